import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  downloaded,
  get,
  goToStep,
  lab,
  openDialog,
  openExample,
  playground,
  rows,
  textOf,
} from "../support/browser.js";

test("BFS is shortest on the opening maze, and the switch shows what searching cells only costs", async () => {
  const page = await playground();
  await goToStep(page, "end");
  assert.equal(await textOf(page, ".answer"), "BFS reaches the treasure in 155 moves");
  await button(page, "Wait at locked doors").click();
  assert.equal(await textOf(page, ".detail"), "BFS: 163 moves. Shortest: 155.");
  assert.match(await textOf(page, ".states p"), /visits each cell once/);
  assert.ok(await button(page, "Layers").isHidden());
  await openExample(page, "BFS against DFS");
  await button(page, "Wait at locked doors").waitFor({ state: "hidden" });
});

test("the board and the queue say which keys are held", async () => {
  const page = await playground("a.S.AG");
  await button(page, "Inspect").click();
  await goToStep(page, 3);
  assert.equal(await textOf(page, ".holding"), "Holding no keys");
  await goToStep(page, 5);
  assert.equal(await textOf(page, ".holding .badge"), "a");
  assert.deepEqual(await page.locator(".entries li").allTextContents(), ["1,3a"]);
});

test("the layers are only for looking, and go into pictures and the snippet", async () => {
  const page = await playground("a.S.AG");
  await button(page, "Layers").click();
  await goToStep(page, "end");
  await page.locator("canvas").click();
  assert.deepEqual([await rows(page), await button(page, "Wall").isVisible()], ["a.S.AG", false]);
  await openDialog(page, "Export");
  assert.match(`${(await downloaded(page, "SVG")).bytes}`, />no keys</);
  await page.keyboard.press("Escape");
  await openDialog(page, "Embed");
  assert.match(await page.locator("#snippet").inputValue(), /space="states" view="layers"/);
});

test("past its budget a search over states says so, and offers cells", async () => {
  const page = await playground(`S${".".repeat(7)}\n${"a.a.a.a.\n".repeat(8)}XXXXXXXA\nXXXXXXXG`);
  assert.equal(await textOf(page, ".answer"), "Too many states to search");
  await button(lab(page), "Use the quick search, which waits at doors").click();
  await goToStep(page, "end");
  assert.match(await textOf(page, ".answer"), /^BFS reaches the treasure/);
  assert.equal(await get(page, "space"), "cells");
});
