import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, clickCell, drag, newContext, PHONE, ready, reload, site, visit } from "../support/browser.js";

/** For each lesson, a tile and the cells to put it on that meet the challenge. */
const ANSWERS = {
  rings: ["Wall", [0, 2, 1, 2, 2, 2, 3, 2, 1, 4, 2, 4, 3, 4, 4, 4, 0, 6, 1, 6, 2, 6, 3, 6, 3, 7]],
  dives: ["Wall", [1, 1, 1, 2, 1, 3, 1, 4, 1, 5, 1, 6, 1, 7, 1, 8]],
  versus: ["Wall", [2, 2]],
  guards: ["Guard", [2, 2, 2, 3, 2, 4, 2, 5, 2, 6]],
  doors: ["Key", [0, 4, 4, 4]],
  pruning: ["Guard", [2, 1, 2, 2, 2, 3, 2, 4, 2, 5, 2, 6]],
  costs: ["Terrain", [1, 4, 2, 4, 3, 4, 2, 5, 1, 5, 3, 5]],
  visited: ["Wall", [0, 2, 1, 2, 2, 2, 3, 2, 0, 6, 1, 6, 2, 6, 3, 6, 4, 6]],
};

for (const [lesson, [tile, cells]] of Object.entries(ANSWERS)) {
  test(`${lesson}: the figures show no error, and the challenge can be met`, async () => {
    const page = await visit(`${site}lessons/${lesson}.html`);
    assert.deepEqual(await page.locator("maze-lab .error:not(:empty)").allTextContents(), []);
    assert.match(await page.locator("#predict .answer").innerText(), /^Which cell/);

    const [challenge, verdict] = [page.locator("#challenge"), page.locator(".verdict")];
    assert.match(await verdict.innerText(), /^Not yet/);
    assert.equal(await button(challenge, tile).getAttribute("aria-pressed"), "true");
    for (let at = 0; at < cells.length; at += 2) await clickCell(challenge, cells[at], cells[at + 1]);
    await ready(page);
    assert.match(await verdict.innerText(), /^Done!/);
    if (lesson !== "rings") return;
    // The route is as long, but the treasure has been moved.
    await drag(page, [2, 7], [2, 8], undefined, challenge);
    await ready(page);
    assert.match(await verdict.innerText(), /^Not yet/);
  });
}

test("a challenge outlasts a reload and a change of language, and can be started again", async () => {
  const page = await visit(`${site}lessons/versus.html`);
  const challenge = page.locator("#challenge");
  const says = (text) => page.locator(".verdict", { hasText: text }).waitFor();
  // What is kept is still held against the lesson's own maze.
  await drag(page, [1, 2], [1, 3], undefined, challenge);
  await reload(page);
  await says("Only add walls");
  await button(page, "Start again").click();
  await reload(page);
  await says("BFS takes 2 moves, and DFS 2");
  await clickCell(challenge, 2, 2);
  await button(page, "中文").click();
  await says(/^完成/);
});

test("a version 1 challenge carries on", async () => {
  const page = await visit(`${site}lessons/index.html`);
  const kept = readFileSync(new URL("../fixtures/challenge-v1.json", import.meta.url), "utf8");
  await page.evaluate((kept) => sessionStorage.setItem("mazelab.challenge.threeTimes", kept), kept);
  await page.goto(`${site}lessons/versus.html`);
  await page.locator(".verdict", { hasText: /^Done!/ }).waitFor();
});

test("on a phone, a challenge's verdict stays in view and does not move the board", async () => {
  const viewport = { width: 320, height: 568 };
  const page = await visit(`${site}lessons/versus.html`, await newContext({ ...PHONE, viewport }));
  const challenge = page.locator("#challenge");
  const top = () => challenge.evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const before = await top();
  await challenge.evaluate((it) => it.scrollIntoView());
  await drag(page, [1, 2], [1, 3], undefined, challenge);
  const { y, height } = await page.locator(".verdict", { hasText: "Only add walls" }).boundingBox();
  assert.ok(y >= 0 && y + height <= viewport.height);
  assert.equal(await top(), before);
});

test("visited: a BFS that marks cells alone finds no route in either figure", () => {
  const html = readFileSync(new URL("../../www/lessons/visited.html", import.meta.url), "utf8");
  const figures = [...html.matchAll(/view="layers"[^>]*><pre>\n(.*)\n([^<]*)/g)];
  assert.equal(figures.length, 2);
  for (const [, header, cells] of figures) {
    const width = cells.indexOf("\n") + 1;
    const reaches = (nameOf) => {
      const queue = [{ at: cells.indexOf("@"), hasKey: false, breaks: Number(header.includes("breaks=1")) }];
      const seen = new Set(queue.map(nameOf));
      for (const { at, hasKey, breaks } of queue) {
        for (const to of [at - width, at + 1, at + width, at - 1]) {
          const tile = cells[to] ?? "\n";
          const next = { at: to, hasKey: hasKey || tile === "a", breaks: breaks - Number(tile === "#") };
          if (tile === "\n" || next.breaks < 0 || (tile === "A" && !hasKey) || seen.has(nameOf(next))) continue;
          seen.add(nameOf(next));
          queue.push(next);
        }
      }
      return queue.some(({ at }) => cells[at] === "$");
    };
    assert.deepEqual([reaches(({ at }) => at), reaches((state) => JSON.stringify(state))], [false, true]);
  }
});

test("a lesson's quiz outlasts a reload and a change of language", async () => {
  const page = await visit(`${site}lessons/visited.html`);
  for (const col of [2, 3]) await clickCell(page.locator("#predict"), 0, col);
  const detail = (text) => page.locator("#predict .detail", { hasText: text }).waitFor();
  await reload(page);
  await detail("Score: 1 of 2.");
  await button(page, "中文").click();
  await detail("得分：1 / 2。");
});
