// The recipes in docs/hosts.md for pages that scripts draw: React, Vue and reveal.js.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { ensureNpmPackages } from "../../scripts/hosts.js";
import { serve } from "../../scripts/serve.js";
import { dist, newContext, ready, scratch } from "../support/browser.js";
import { fence, MAZE, recipe, script, snippet, writeFiles } from "./generator.js";

const packages = join(ensureNpmPackages("libraries"), "node_modules");
const server = await serve(scratch, 0);
after(server.close);

async function open(folder, files) {
  writeFiles(join(scratch, folder), files);
  const page = await (await newContext()).newPage();
  await page.goto(`${server.url}${folder}/`);
  await page.locator("maze-lab").first().waitFor({ state: "attached" });
  await ready(page);
  return page;
}

const nextFrame = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

const APPS = {
  React: `import { createRoot } from "react-dom/client";
    const root = createRoot(document.querySelector("main"));
    window.show = (props) => root.render(props && <Figure {...props} onSolve={count} />);`,
  Vue: `import { createApp, h, shallowRef } from "vue";
    const props = shallowRef(null);
    createApp(() => props.value && h(Figure, { ...props.value, onSolve: count })).mount("main");
    window.show = (next) => (props.value = next);`,
};

for (const [name, app] of Object.entries(APPS)) {
  test(`${name} sets the maze and the step, hears events, and mounts again`, async () => {
    const folder = join(scratch, name);
    writeFiles(folder, {
      "figure.jsx": recipe(name)[0],
      "main.jsx": `import Figure from "./figure.jsx";
        window.solved = 0;
        const count = () => solved++;
        ${app}
        show({ maze: ${JSON.stringify(MAZE)} });`,
    });
    await build({
      entryPoints: [join(folder, "main.jsx")],
      outdir: folder,
      bundle: true,
      jsx: "automatic",
      nodePaths: [packages],
      alias: { "mazelab/element": join(dist, "element.js"), vue: join(packages, "vue/dist/vue.esm-browser.js") },
    });
    const page = await open(name, { "index.html": '<!doctype html><main></main><script src="main.js"></script>' });
    const show = async (props) => {
      await page.evaluate((props) => show(props), props);
      await nextFrame(page);
      await ready(page);
    };
    const state = () =>
      page.evaluate(() => {
        const { maze, step, steps, inspect, solutions } = document.querySelector("maze-lab");
        return [maze, step === steps && steps > 0 ? "end" : step, inspect, solutions.length, solved];
      });
    assert.deepEqual(await state(), [MAZE, "end", true, 2, 1]);
    await show({ maze: MAZE, step: "2" });
    assert.deepEqual(await state(), [MAZE, 2, true, 2, 1]);
    await show({ maze: "r.a", step: "2" });
    assert.deepEqual(await state(), ["1 3\nr.a\n", 0, true, 2, 2]);
    await show(null);
    await show({ maze: MAZE, step: 3 });
    assert.deepEqual(await state(), [MAZE, 3, true, 2, 3]);
  });
}

test("a string does the same in a property as in its attribute, for every attribute", async () => {
  const page = await open("strings", {
    "index.html": '<!doctype html><script src="mazelab.js"></script><maze-lab>ra</maze-lab>',
    "mazelab.js": script,
  });
  const differences = await page.evaluate(async () => {
    async function effectOf(name, set) {
      const element = Object.assign(document.createElement("maze-lab"), { textContent: "S...G" });
      const errors = [];
      element.addEventListener("mazelab-error", ({ detail }) => errors.push(detail.code));
      set(element);
      document.body.append(element);
      await element.ready;
      const effect = errors.length ? "an error" : JSON.stringify(element[name]);
      element.remove();
      return effect;
    }
    const found = [];
    // Setting `src` would only ask for files that are not there.
    for (const name of customElements.get("maze-lab").observedAttributes.filter((it) => it !== "src")) {
      for (const value of ["", "2", "end", '[{"row":0,"col":1}]']) {
        const byAttribute = await effectOf(name, (it) => it.setAttribute(name, value));
        const byProperty = await effectOf(name, (it) => Reflect.set(it, name, value));
        if (byAttribute !== "an error" && byAttribute !== byProperty)
          found.push(`${name}="${value}": ${byAttribute}, not ${byProperty}`);
      }
    }
    return found;
  });
  assert.deepEqual(differences, []);
});

test("reveal.js: fences work, and the deck and the maze share the keys", async () => {
  cpSync(join(packages, "reveal.js", "dist"), join(scratch, "deck", "dist"), { recursive: true });
  const markdown = (text) => `<section data-markdown><textarea data-template>\n${text}</textarea></section>`;
  const page = await open("deck", {
    "mazelab.js": script,
    "index.html": `<!doctype html><meta charset="utf-8">
      <link rel="stylesheet" href="dist/reveal.css">${recipe("reveal.js")[0]}
      <div class="reveal"><div class="slides">
        <section>Title</section>${markdown(fence)}${markdown(snippet)}<section>The end</section>
      </div></div>
      <script src="dist/reveal.js"></script>
      <script src="dist/plugin/markdown.js"></script><script src="dist/plugin/highlight.js"></script>
      <script>Reveal.initialize({ plugins: [RevealMarkdown, RevealHighlight] })</script>`,
  });
  await page.waitForFunction(() => Reveal.isReady());
  const mazes = page.locator("maze-lab");
  assert.deepEqual(await mazes.evaluateAll((all) => all.map((it) => it.maze)), [MAZE, MAZE]);
  /** The slide, and the first maze's step. */
  const press = async (key) => {
    await page.keyboard.press(key);
    await nextFrame(page);
    return page.evaluate(() => [Reveal.getIndices().h, document.querySelector("maze-lab").step]);
  };

  assert.deepEqual(await press("ArrowRight"), [1, 0]);
  await mazes.first().locator("canvas").first().click();
  assert.deepEqual(await press("ArrowRight"), [1, 1]);
  assert.deepEqual(await press("."), [1, 2]);
  assert.equal(await page.evaluate(() => Reveal.isPaused()), false);
  assert.deepEqual(await press("PageDown"), [2, 2]);
  assert.deepEqual(await press("ArrowRight"), [3, 2]);
  await press("PageUp");
  assert.deepEqual(await press("PageUp"), [1, 2]);

  const slider = mazes.first().getByRole("slider").first();
  // Hovering waits for the slide to come to rest.
  await slider.hover();
  await slider.focus();
  assert.deepEqual(await press("ArrowRight"), [1, 3]);
  assert.deepEqual(await press("PageDown"), [2, 3]);
  assert.deepEqual(await press("ArrowLeft"), [1, 3]);
});
