import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";

const scratch = mkdtempSync(join(tmpdir(), "mazelab-test-"));
copyFileSync(join(root, "dist", "mazelab.js"), join(scratch, "mazelab.js"));
const tags =
  '<script defer src="mazelab.js"></script><maze-lab mode="edit" algorithm="bfs dfs" theme="light"><pre>S..\n...\n..G</pre></maze-lab>';
const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'">`;
writeFileSync(join(scratch, "plain.html"), `<!doctype html>${tags}`);
writeFileSync(join(scratch, "strict.html"), `<!doctype html>${policy}${tags}`);

const [host, site] = [await serve(scratch, 0), await serve(join(root, "dist", "site"), 0)];
const browser = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
after(async () => {
  await browser.close();
  host.close();
  site.close();
  rmSync(scratch, { recursive: true });
});

async function open(url) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(url);
  await page.evaluate(() =>
    customElements.whenDefined("maze-lab").then(() => document.querySelector("maze-lab").ready),
  );
  return page;
}

const places = {
  "file://": pathToFileURL(join(scratch, "plain.html")).href,
  "a strict policy": `${host.url}strict.html`,
};
for (const [name, url] of Object.entries(places)) {
  test(`Firefox draws, edits and steps the embed under ${name}`, async () => {
    const page = await open(url);
    await (await page.$("maze-lab >>> canvas")).click();
    await page.keyboard.press("Home");
    await page.keyboard.press(".");
    const found = await page.evaluate(async () => {
      const element = document.querySelector("maze-lab");
      await element.ready;
      const canvas = element.shadowRoot.querySelector("canvas");
      const middle = [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
      return [element.maze, element.step, element.solutions.map(({ cost }) => cost), middle];
    });
    assert.deepEqual(found, ["3 3\nS..\n.X.\n..G\n", 1, [4, 4], [0x32, 0x3a, 0x4e, 255]]);
  });
}

test("Firefox runs the playground", async () => {
  const page = await open(site.url);
  assert.equal(await page.$eval("#output", (output) => output.value), "YES");
});
