// Builds a tiny site with a real generator, by its recipe in docs/hosts.md, and reads it as a visitor would.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { serve } from "../../scripts/serve.js";
import { dist, newContext, ready, scratch } from "../support/browser.js";
import { doc, examplesIn } from "../support/docs.js";

export const script = readFileSync(join(dist, "mazelab.js"));

/** The code blocks under a host's heading. */
export function recipe(host) {
  const section = doc("hosts.md")
    .split(/^## /m)
    .find((it) => it.split(/\r?\n/)[0] === host);
  return [...section.matchAll(/```\w+\r?\n(.*?)```/gs)].map(([, code]) => code);
}

export const MAZE = "3 4\nS..X\n.X..\n...G\n";
/** Markdown would make headings of these rows. */
const RESCUE = "#####\n#rxa#\n#####\n";
const withRescueToo = (example) => `${example}\nAnd:\n\n${example.replace("S..X\n.X..\n...G\n", RESCUE)}\nThe end.\n`;

export const [fence] = examplesIn("hosts.md", "markdown");
export const snippet = examplesIn("../README.md", "html").find((it) => it.includes("<maze-lab"));
export const fences = `# Fences\n\n${withRescueToo(fence)}`;
export const snippets = `# Snippets\n\n${withRescueToo(snippet)}`;

export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

async function assertBothMazes(page) {
  await page.locator("maze-lab canvas").nth(3).waitFor();
  await ready(page);
  // A note would mean that the generator had damaged the rows, and the reader repaired them.
  assert.deepEqual(await page.locator("[part~=notes] li").allTextContents(), []);
  const shown = await page
    .locator("maze-lab")
    .evaluateAll((all) => all.map((it) => [it.maze, it.solutions.map(({ cost }) => cost), it.offsetWidth > 400]));
  assert.deepEqual(shown, [
    [MAZE, [5, 5], true],
    [`3 5\n${RESCUE}`, [3, 3], true],
  ]);
}

/**
 * Each site is built into out/blog, and so published under /blog/.
 * `paths` are those of its two pages, `fences` and `snippets`.
 * `swapsPages`: its home page links to "Fences", and following a link loads no new document.
 * `siteWide`: the path of the recipe's script, if the snippet should work without that.
 */
export function testGenerator(name, { command, files, paths, prepare, swapsPages, siteWide }) {
  test(`${name}: fences and the snippet become live mazes that keep their arrow keys`, async (context) => {
    const folder = join(scratch, name.replace(" ", "-"));
    writeFiles(folder, files);
    prepare?.(folder);
    const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", NO_UPDATE_NOTIFIER: "1" };
    const server = await serve(join(folder, "out"), 0);
    context.after(server.close);
    const home = `${server.url}blog/`;
    await promisify(execFile)(command[0], command.slice(1), { cwd: folder, env: { ...env, SITE_URL: home } });

    const page = await (await newContext()).newPage();
    await page.route(
      (url) => !url.href.startsWith(server.url),
      (route) => route.abort(),
    );
    const complaints = [];
    page.on("console", (it) => /hydrat|react/i.test(it.text()) && complaints.push(it.text()));
    await page.goto(home + paths.fences);
    await assertBothMazes(page);
    await page.locator("maze-lab canvas").first().click();
    await page.keyboard.press("ArrowRight");
    const step = await page.evaluate(() => document.querySelector("maze-lab").step);
    assert.deepEqual([step, page.url()], [1, home + paths.fences]);

    if (swapsPages) {
      await page.goto(home, { waitUntil: "networkidle" });
      await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
      for (let visit = 0; visit < 2; visit++) {
        await page.getByRole("link", { name: "To the fences" }).click();
        await assertBothMazes(page);
        await page.goBack();
        await page.locator("maze-lab").first().waitFor({ state: "detached" });
      }
      assert.equal(await page.evaluate(() => window.isSameDocument), true);
    }

    let isAlone = false;
    if (siteWide) {
      await page.route(home + siteWide, (route) => {
        isAlone = true;
        return route.abort();
      });
    }
    await page.goto(home + paths.snippets, { waitUntil: "networkidle" });
    await assertBothMazes(page);
    assert.deepEqual([complaints, isAlone], [[], Boolean(siteWide)]);
  });
}
