import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  caseFile,
  colourAt,
  dist,
  get,
  goToStep,
  lab,
  newContext,
  openExample,
  paste,
  playground,
  rows,
  site,
  textOf,
  visit,
} from "../support/browser.js";
import { generate } from "../support/package.js";

test("the page opens on a race that is under way, and asks nothing of other hosts", async () => {
  const context = await newContext();
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const page = await visit(site, context);
  assert.equal(await get(page, "algorithm"), "bfs dfs");
  await page.waitForFunction(() => document.querySelector("#lab").step > 2);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(site)),
    [],
  );
});

test("it starts when the host sends the wrong type for wasm", async () => {
  const context = await newContext();
  const body = readFileSync(`${dist}/site/pkg/mazelab_bg.wasm`);
  await context.route("**/*.wasm", (route) => route.fulfill({ body, contentType: "text/plain" }));
  assert.equal((await get(await visit(site, context), "solutions"))[0].solved, true);
});

test("both judges' samples give their answers, with a picker for the cases", async () => {
  const page = await playground(caseFile("judge/rescue-sample.txt"));
  await goToStep(page, "end");
  assert.equal(await textOf(page, ".answer"), "Rescued at time 13, in 12 moves, past 1 guard");
  assert.equal(await textOf(page, "#output"), "13");
  await paste(page, caseFile("judge/treasure-sample.txt"));
  await goToStep(page, "end");
  assert.equal(await textOf(page, "#output"), "YES\nNO");
  await page.getByLabel("Case", { exact: true }).selectOption("Case 2 of 2");
  assert.equal(await rows(page), "S.Xa/.aXB/b.AG");
  await goToStep(page, "end");
  assert.equal(await textOf(page, ".answer"), "No way to the treasure");
});

test("every example opens and is solved", async () => {
  const page = await playground("", { reducedMotion: "reduce" });
  const names = await page.locator("#examples button").allTextContents();
  assert.ok(names.length >= 25);
  for (const name of names) {
    await openExample(page, name);
    assert.match(await textOf(page, ".answer"), /( in|route:( cost)?|There are) \d|never reached/, name);
  }
});

test("the canvas shows the frontier spreading, then the route", async () => {
  const page = await playground("S...G\nXXXXX");
  const colours = async () => [
    await colourAt(lab(page), 0, 1),
    await colourAt(lab(page), 0, 2),
    await colourAt(lab(page), 0, 3),
  ];
  assert.deepEqual([...(await colours()), await colourAt(lab(page), 1, 2)], ["floor", "floor", "floor", "wall"]);
  await button(page, "Step forward").click();
  assert.deepEqual(await colours(), ["frontier", "floor", "floor"]);
  await page.getByRole("slider").fill("3");
  assert.deepEqual(await colours(), ["explored", "explored", "frontier"]);
  await button(page, "Step back").click();
  assert.deepEqual(await colours(), ["explored", "frontier", "floor"]);
  assert.notEqual(await colourAt(lab(page), 0, 2, {}), "route");
  await button(page, "Skip to the result").click();
  assert.equal(await colourAt(lab(page), 0, 2, {}), "route");
});

test("a waiting door and a guard being fought stand out", async () => {
  const page = await playground("a..SAG");
  await button(page, "Wait at locked doors").click();
  await goToStep(page, 3);
  assert.equal(await colourAt(lab(page), 0, 4, { across: 0.06, down: 0.06 }), "frontier");
  await paste(page, "rx.a");
  await goToStep(page, 2);
  assert.equal(await colourAt(lab(page), 0, 1), "frontier");
});

test("play runs to the end and stops; pause holds", async () => {
  const page = await playground("S.........\n.........G");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  const held = await get(page, "step");
  await page.waitForTimeout(400);
  assert.equal(await get(page, "step"), held);
  await page.getByLabel("Speed").selectOption("10");
  await button(page, "Play").click();
  await page.waitForFunction(() => document.querySelector("#lab").step === 20);
  await button(page, "Play").waitFor();
});

test("long work shows progress, can be cancelled, and is dropped when the maze changes", async () => {
  const page = await playground();
  const huge = generate({ rows: 3001, cols: 3001, layout: "prim" }).text;
  await lab(page).evaluate((element) => Object.assign(element, { algorithm: "dijkstra astar greedy bfs" }).ready);
  await page.evaluate((text) => navigator.clipboard.writeText(text), huge);
  await page.keyboard.press("ControlOrMeta+V");
  await page.getByRole("progressbar", { name: "Solving" }).waitFor();
  await button(lab(page), "Cancel").click();
  assert.equal(await textOf(page, ".answer"), "Stopped");
  await button(page, "Solve again").click();
  await paste(page, "S.G");
  assert.deepEqual(
    (await get(page, "solutions")).map(({ cost }) => cost),
    [2, 2, 2, 2],
  );
});
