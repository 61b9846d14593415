// The shapes that generators give a fenced block, without the generators.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newContext, ready, server } from "../support/browser.js";

const ROWS = ["S..X", ".X..", "...G"];
const MAZE = `3 4\n${ROWS.join("\n")}\n`;
const each = (shape) => ROWS.map(shape).join("");
const SHAPES = [
  `<pre><code class="language-maze">${ROWS.join("\n")}\n</code></pre>`,
  `<pre class="maze"><code>${ROWS.join("<br>")}</code></pre>`,
  `<pre><code class="maze">${each((row) => `${row}<br>\n`)}</code></pre>`,
  `<div class="highlight-maze"><div><pre><span></span>${ROWS.join("\n")}</pre><button>Copy</button></div></div>`,
  `<div class="language-maze"><span class="lang">maze</span><pre><code>${ROWS.join("\n")}</code></pre></div>`,
  `<div class="language-maze"><pre class="language-maze"><code>${each((row) => `<span>${row}<br></span>`)}</code></pre></div>`,
  `<div class="language-maze"><pre class="language-maze"><code>${each((row) => `<div>${row}<br></div>`)}</code></pre></div>`,
  `<pre data-language="maze"><code>${each((row) => `<div><div>${row}</div></div>`)}</code></pre>`,
];

/** A page with the script loaded twice, to which `html` comes late. */
async function arriveLate(html) {
  const page = await (await newContext()).newPage();
  const tag = `<script data-upgrade src="${server.url}mazelab.js"></script>`;
  await page.setContent(`${tag}${tag}<main></main>`);
  await page.evaluate((html) => document.querySelector("main").insertAdjacentHTML("beforeend", html), html);
  await ready(page);
  return page;
}

test("every shape of fence is upgraded once when it arrives late, with its rows kept", async () => {
  const page = await arriveLate(SHAPES.join(""));
  assert.deepEqual(
    await page.locator("maze-lab").evaluateAll((all) => all.map((it) => [it.textContent.trim(), it.maze])),
    SHAPES.map(() => [ROWS.join("\n"), MAZE]),
  );
});

test("settings may be bare or in either quotes, also before a <br>", async () => {
  const page = await arriveLate(
    `<pre class="maze"><code>algorithm='bfs dfs' step=2 theme="dark" loop<br>S..G</code></pre>`,
  );
  assert.deepEqual(
    await page.locator("maze-lab").evaluate((it) => [it.algorithm, it.step, it.theme, it.loop, it.maze]),
    ["bfs dfs", 2, "dark", true, "1 4\nS..G\n"],
  );
});

test("a fence that someone is editing is left alone", async () => {
  const page = await arriveLate(`<div contenteditable>${SHAPES[0]}</div>${SHAPES[0]}`);
  assert.deepEqual([await page.locator("maze-lab").count(), await page.locator("code").count()], [1, 1]);
});
