// dist/mazelab-view.js. Its wasm is not the package's, so its searches are compared with those of the package.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, lab, newContext, ready, scratch } from "../support/browser.js";
import { solve } from "../support/package.js";

const ALGORITHMS = "bfs bfs-naive dfs backtracking dijkstra astar greedy bidirectional iddfs jps dfs-stack".split(" ");
const MAZES = [
  "3 5\nS.X.a\n..A..\na.X.G\n",
  "2 5\nrxxxa\n.....\n",
  "grid 3 4 moves=octile\n@...\n.##.\n...$\n",
  "grid 3 5 breaks=1\n@3#.$\n.9#..\n..#..\n",
  "2 3\nSAG\nXXa\n",
];
const POLICY = "default-src 'none'; script-src 'nonce-n' 'wasm-unsafe-eval'";

/** From file://, under a strict policy. */
async function open(body) {
  const file = join(scratch, "figures.html");
  const script = `<script nonce="n" src="${pathToFileURL(join(dist, "mazelab-view.js"))}"></script>`;
  writeFileSync(file, `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${script}${body}`);
  const page = await (await newContext()).newPage();
  await page.goto(pathToFileURL(file).href);
  await ready(page);
  return page;
}

function expected(maze, algorithm, space) {
  try {
    const { answer, route, explored, optimal } = solve(maze, { algorithm, space });
    return [answer, [...route], explored, optimal];
  } catch {
    return null;
  }
}

test("the view script plays every algorithm as the package does, and names the full script for more", async () => {
  const page = await open(`<maze-lab rulers marks='[{"row":0,"col":1,"label":"x"}]'>${MAZES[0]}</maze-lab>`);
  const runs = MAZES.flatMap((maze) =>
    ALGORITHMS.flatMap((algorithm) => ["cells", "states"].map((space) => [maze, algorithm, space])),
  );
  const results = await lab(page).evaluate(async (element, runs) => {
    const overlays = ["distance", "estimate", "priority", "order", "tree"];
    const results = [];
    for (const [maze, algorithm, space] of runs) {
      Object.assign(element, { algorithm, space, maze, overlay: overlays[results.length % overlays.length] });
      await element.ready;
      element.step = element.steps >> 1;
      await element.ready;
      const [found] = element.solutions;
      results.push(found && [found.answer, [...found.route], found.explored, found.optimal]);
    }
    return results;
  }, runs);
  assert.deepEqual(
    results,
    runs.map(([maze, algorithm, space]) => expected(maze, algorithm, maze.includes("breaks") ? "states" : space)),
  );

  const shown = async (part, properties) => {
    await lab(page).evaluate((element, properties) => Object.assign(element, properties).ready, properties);
    return page.locator(`[part=${part}]`).innerText();
  };
  assert.match(await shown("notes", { step: "end" }), /Door A needs 1 key/);
  assert.match(await shown("status", { maze: MAZES[1], algorithm: "bfs-naive", step: "end" }), /\b7\b.*\b6\b/s);
  for (const more of [{ mode: "edit" }, { mode: "predict" }, { view: "layers" }, { inspect: true }])
    assert.match(await shown("error", { mode: null, view: null, ...more }), /mazelab\.js/);
  const pasted = { inspect: false, maze: '["S.", ".G"]', algorithm: "bfs", step: "end", lang: "zh" };
  assert.match(await shown("status", pasted), /2 步/);
});
