import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, cellPoint, clickCell, dist, newContext, ready, scratch, visit } from "../support/browser.js";

const MAZE = "<pre>S..X....\n.X....XG</pre>";
const scriptUrl = (name) => pathToFileURL(join(dist, name)).href;

async function hostPage(html, options) {
  const file = join(scratch, "figures.html");
  writeFileSync(
    file,
    `<!doctype html><script defer data-upgrade src="${scriptUrl("mazelab-view.js")}"></script>${html}`,
  );
  return visit(pathToFileURL(file).href, await newContext(options));
}

test("bare figures fit their places, and take the page's colour scheme before the system's", async () => {
  const page = await hostPage(
    `<maze-lab id="bare" controls="none" style="width: 332px">${MAZE}</maze-lab>
    <div style="width: 200px"><maze-lab id="narrow" step="end">S...</maze-lab></div>
    <div style="display: flex; width: 700px"><maze-lab id="flex" controls="slider">${MAZE}</maze-lab></div>
    <div style="display: grid; grid-template: 300px / 1fr 1fr; width: 300px"><maze-lab id="grid" controls="none">${MAZE}</maze-lab></div>`,
    { colorScheme: "dark" },
  );
  const sizeOf = (id) => page.locator(`#${id} .frame`).evaluate((it) => [it.scrollWidth, it.offsetHeight]);
  const [bare, narrow, flex, grid] = await Promise.all(["bare", "narrow", "flex", "grid"].map(sizeOf));
  assert.deepEqual([bare, narrow[0] <= 200, flex[0], grid], [[332, 2 * 40 + 13], true, 700, [150, 300]]);
  const shown = (id) => page.locator(`#${id} :is(button, input, select, .caption, .legend, .status):visible`).count();
  assert.deepEqual([await shown("bare"), await shown("flex")], [0, 2]);
  assert.doesNotMatch(await page.locator("#narrow .frame").innerText(), /\bno (way|route|treasure)/i);

  const schemeIs = (scheme) =>
    page.waitForFunction(
      (scheme) => getComputedStyle(window.bare.shadowRoot.querySelector(".frame")).colorScheme === scheme,
      scheme,
    );
  await schemeIs("dark");
  for (const [said, scheme] of [
    ["light", "light"],
    ["light dark", "dark"],
  ]) {
    await page.evaluate((said) => document.body.style.setProperty("color-scheme", said), said);
    await schemeIs(scheme);
  }
});

test("a figure is as tall in a page with no doctype as in one with", async () => {
  const heights = [];
  for (const doctype of ["<!doctype html>", ""]) {
    const file = join(scratch, "doctype.html");
    writeFileSync(
      file,
      `${doctype}<script defer src="${scriptUrl("mazelab.js")}"></script><maze-lab>${MAZE}</maze-lab>`,
    );
    const page = await visit(pathToFileURL(file).href, await newContext());
    heights.push(await page.locator("maze-lab").evaluate((it) => it.offsetHeight));
  }
  assert.equal(heights[1], heights[0]);
});

test("prose, sync and cell events link figures, and the full script takes over from the smaller", async () => {
  const page = await hostPage(
    `<p><span data-mazelab="fenced" data-cells="1,2" data-step="4">here</span></p>
    <pre><code class="language-maze">id=fenced sync=pair controls=none rulers marks='[{"row":0,"col":1}]'\nS..X....\n.X....XG</code></pre>
    <maze-lab id="other" sync="pair" controls="none" mode="drag">${MAZE}</maze-lab>`,
    { hasTouch: true },
  );
  const [fence, other, span] = ["#fenced", "#other", "[data-cells]"].map((selector) => page.locator(selector));
  assert.match(await other.locator(".error").innerText(), /mode="drag" needs the full script/);
  assert.equal(await button(other, "Inspect").count(), 0);
  await page.addScriptTag({ url: scriptUrl("mazelab.js") });
  await ready(page);
  assert.equal(await other.locator(".error").textContent(), "");
  assert.deepEqual(await fence.evaluate((it) => [it.marks, it.rulers]), [[{ row: 0, col: 1 }], true]);

  const { inCanvas } = await cellPoint(fence, 1, 2, { across: 0.05 });
  const isLit = (wanted) =>
    page.waitForFunction(
      ([[x, y], wanted]) => {
        const { data } = window.fenced.shadowRoot.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1);
        return (`${data}` === "112,56,216,255") === wanted;
      },
      [inCanvas, wanted],
    );
  for (const point of [() => page.keyboard.press("Tab"), () => span.tap(), () => span.hover()]) {
    await other.evaluate((it) => Object.assign(it, { step: "0" }).ready);
    await point();
    await isLit(true);
    assert.deepEqual(await page.evaluate(() => [window.fenced.step, window.other.step]), [4, 4]);
    await span.blur();
    await page.mouse.move(900, 800);
    await isLit(false);
  }

  await page.evaluate(() => {
    window.cells = [];
    document.addEventListener("mazelab-cell", ({ detail }) => cells.push(Object.values(detail).join(" ")));
  });
  await clickCell(fence, 1, 4);
  await page.mouse.move(900, 800);
  assert.deepEqual(await page.evaluate(() => cells), ["1 4 enter", "1 4 pick", "1 4 leave"]);

  const dragOther = async (...places) => {
    for (const [index, place] of places.entries()) {
      const { x, y } = await cellPoint(other, ...place);
      await page.mouse.move(x, y);
      if (!index) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await dragOther([1, 7], [0, 2], [0, 3]);
  await dragOther([1, 1], [1, 4]);
  assert.deepEqual(await other.evaluate((it) => [it.maze, it.solutions[0].cost]), ["2 8\nS.GX....\n.X....X.\n", 2]);
});

test("what a script asks for early or around a move holds, and a figure off screen keeps its partner playing", async () => {
  const long = `<pre>S${".".repeat(60)}G</pre>`;
  const page = await hostPage(
    `<script defer src="${scriptUrl("mazelab.js")}"></script>
    <maze-lab id="early" mode="edit">S..G</maze-lab><maze-lab id="near" sync="a" autoplay>S.....G</maze-lab>
    <div style="height: 300vh"></div><maze-lab sync="a" autoplay>${long}</maze-lab>
    <script>early.step = "end"; errors = []; addEventListener("mazelab-error", ({ detail }) => errors.push(detail.message))</script>`,
  );
  assert.deepEqual(await page.evaluate(() => [early.step, errors]), [4, []]);
  await page.waitForFunction(() => near.step === near.steps);
  const mazes = await page.locator("#early").evaluate(async (it) => {
    const after = async (change) => {
      it.remove();
      change();
      document.body.append(it);
      await it.ready;
      return it.maze;
    };
    return [
      await after(() => Object.assign(it, { textContent: "r.a" })),
      await after(() => Object.assign(it, { textContent: "ra", maze: "SG" })),
    ];
  });
  assert.deepEqual(mazes, ["1 3\nr.a\n", "1 2\nSG\n"]);
  await page.evaluate(() => Object.assign(early, { step: "soon" }).ready);
  assert.match((await page.evaluate(() => errors))[0], /step="soon" is not valid/);
});

test("fifty figures are solved over many tasks, and have their room before that", async () => {
  const page = await hostPage(
    `${`<maze-lab controls="none">${MAZE}</maze-lab>`.repeat(50)}<script>
    // Each takes 10 ms longer, so the count does not depend on the machine's speed.
    let inThisTask = 0;
    most = 0;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { inThisTask = 0; };
    addEventListener("mazelab-solve", () => {
      window.heights ??= [...document.querySelectorAll("maze-lab")].map((it) => it.offsetHeight);
      for (const end = performance.now() + 10; performance.now() < end; );
      most = Math.max(most, ++inThisTask);
      port2.postMessage(0);
    });</script>`,
  );
  const [most, heights, now] = await page.evaluate(() => [
    most,
    heights,
    [...document.querySelectorAll("maze-lab")].map((it) => it.offsetHeight),
  ]);
  assert.ok(most > 0 && most <= 6, `${most} were solved in one task`);
  assert.deepEqual(heights, now);
});
