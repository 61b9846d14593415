// How long a reader waits for a figure, and how large its script is.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { root } from "../scripts/shell.js";
import { median, rounded } from "./timing.js";

const SCRIPTS = ["mazelab.js", "mazelab-view.js"];
const VISITS = 21;
const BODY = '<h1>A figure</h1><maze-lab step="end"><pre>S...X...\n.XX.X.X.\n.X....X.\n...XXX.G</pre></maze-lab>';

/** Runs in each page: the time from the start of navigation until a frame shows the figure, or its text. */
function timeToFigure() {
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const time = loaded.then(async () => {
    const figure = /** @type {import("../lib/element.js").MazeLab} */ (document.querySelector("maze-lab"));
    await figure.ready;
    if (document.scripts.length && !figure.solutions[0]?.solved) throw new Error("the figure was not solved");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now();
  });
  Object.assign(window, { time });
}

/** @returns {AsyncGenerator<import("./timing.js").Row>} */
export async function* firstFigure() {
  const folder = mkdtempSync(join(tmpdir(), "mazelab-bench-"));
  const sizes = SCRIPTS.map((file) => {
    const script = readFileSync(join(root, "dist", file));
    writeFileSync(join(folder, file), script);
    return `${Math.round(script.length / 1000)} kB; ${Math.round(gzipSync(script).length / 1000)} kB gzipped`;
  });
  const tags = ["", ...SCRIPTS.map((file) => `<script defer src="${file}"></script>`)];
  for (const [index, tag] of tags.entries())
    writeFileSync(join(folder, `${index}.html`), `<!doctype html>${tag}${BODY}`);

  const server = await serve(folder, 0);
  const browser = await chromium.launch({ executablePath: await findChromium() });
  /** @type {number[][]} */
  const times = tags.map(() => []);
  try {
    for (let visit = 0; visit < VISITS; visit++) {
      for (const index of tags.keys()) {
        // Each has a context of its own, so nothing is cached.
        const page = await browser.newPage();
        await page.addInitScript(timeToFigure);
        await page.goto(`${server.url}${index}.html`);
        times[index].push(await page.evaluate(() => Reflect.get(window, "time")));
        await page.close();
      }
    }
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
  const [bare, ...drawn] = times.map(median);
  for (const [index, file] of SCRIPTS.entries()) {
    const spans = `${Math.round(drawn[index])} ms against ${Math.round(bare)}`;
    yield [`${file}: time to a drawn figure, against no script`, `${rounded(drawn[index] / bare)}x (${spans})`];
    yield [`${file}: size`, sizes[index]];
  }
}
