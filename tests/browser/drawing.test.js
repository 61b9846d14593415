// Draw as a maker of mazes uses it. editing.test.js has the strokes, and tests/core the selection's logic.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cellPoint,
  chooseMode,
  clickCell,
  colourAt,
  drag,
  drawing,
  get,
  lab,
  newContext,
  openDialog,
  PHONE,
  paste,
  ready,
  reload,
  rows,
  rowsBecome,
  site,
  textOf,
  visit,
} from "../support/browser.js";

const CONTROLS = "a[href], button, select, input, textarea, summary, [tabindex='0']";
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function blank(options) {
  const page = await (await newContext(options)).newPage();
  await page.goto(site);
  await button(page, "Draw").click();
  await ready(page);
  return page;
}

async function createBlank(page) {
  await button(page, "New").click();
  await button(page, "Create").click();
}

test("Draw opens an empty maze on one large board, which keeps still and uncovered as pieces are added", async () => {
  for (const [width, height, least, device] of [
    [1366, 768, 540],
    [390, 720, 330, PHONE],
    [740, 360, 260, PHONE],
  ]) {
    const page = await blank({ ...device, viewport: { width, height } });
    assert.match(await get(page, "maze"), /^grid 15 15\n@[.\n]+\$\n$/);
    const frame = async () => [await page.locator("#lab canvas").boundingBox(), (await cellPoint(lab(page), 14, 14)).y];
    const before = await frame();
    for (const [name, col] of [
      ["Wall", 3],
      ["Terrain", 4],
      ["Door", 5],
      ["Key", 6],
    ]) {
      await button(page, name).click();
      await clickCell(lab(page), 0, col);
      assert.deepEqual(await frame(), before, name);
    }
    const [board, bottom] = before;
    const [first, answer] = [await cellPoint(lab(page), 0, 0), await page.locator(".answer").boundingBox()];
    assert.ok(((bottom - first.y) * 15) / 14 >= least, `${width}: the maze is ${((bottom - first.y) * 15) / 14} high`);
    assert.ok(answer.y >= board.y + board.height - 1 || answer.x >= board.x + board.width);
    assert.ok(answer.y + answer.height <= height && board.y + board.height <= height);
    if (device) continue;
    const controls = await page.locator(CONTROLS).filter({ visible: true }).count();
    assert.ok(controls <= 30, `${controls} controls`);
    await button(page, "Text and rules").click();
    assert.doesNotMatch(await page.locator("#panel").innerText(), /Judge's output/);
  }
});

test("the route can be hidden, and Watch plays the search", async () => {
  const page = await drawing("S...G");
  const middle = () => colourAt(lab(page), 0, 2, { across: 0.5, down: 0.5 });
  assert.equal(await middle(), "route");
  await button(page, "Show route").click();
  assert.equal(await middle(), "floor");
  await chooseMode(page, "Watch");
  await page.waitForFunction(() => session.player.step > 0);
  await page.getByRole("slider").press("End");
  assert.deepEqual(
    [await button(page, "Skip to the answer").isVisible(), await textOf(page, "#output")],
    [false, "YES"],
  );
});

test("undo never reaches another maze, and Back and Forward move between them", async () => {
  const page = await blank();
  for (let row = 1; row <= 7; row++) await drag(page, [row, 1], [row, 5]);
  const first = await rows(page);
  await createBlank(page);
  for (const col of [1, 2, 3]) await clickCell(lab(page), 9, col);
  for (let step = 0; step < 9; step++) await page.keyboard.press("ControlOrMeta+Z");
  await clickCell(lab(page), 12, 12);
  const second = await rows(page);
  assert.equal(second.match(/#/g).length, 1);
  await page.goBack();
  await rowsBecome(page, first);
  await page.goForward();
  await rowsBecome(page, second);
  await reload(page);
  await page.goBack();
  await rowsBecome(page, first);
});

test("a piece that is copied in one tab is pasted into the maze of another, and other text is a new maze", async () => {
  const page = await drawing("SXa.\n...G");
  await button(page, "Select").click();
  await drag(page, [0, 1], [0, 2]);
  await page.keyboard.press("ControlOrMeta+C");
  await page.waitForFunction(async () => (await navigator.clipboard.readText()) === "grid 1 2\n#a\n");
  const piece = await clipboard(page);
  const other = await visit(site, page.context());
  await paste(other, "S...\n....\n...G");
  const { x, y } = await cellPoint(lab(other), 1, 1);
  await other.mouse.move(x, y);
  await paste(other, piece);
  await rowsBecome(other, "S.../.Xa./...G");
});

test("half a maze of thin walls is mirrored, given a key and a door, copied as Python and printed", async () => {
  const page = await blank();
  await button(page, "New").click();
  await page.getByLabel("Thin walls, as lines").check();
  await page.locator("#new-dialog").getByLabel("Rows").fill("2");
  await page.locator("#new-dialog").getByLabel("Columns").fill("4");
  await button(page, "Create").click();
  await drag(page, [0, 2], [2, 2]);
  await drag(page, [2, 2], [2, 4]);
  await button(page, "Select").click();
  await drag(page, [1, 1], [3, 3]);
  for (const name of ["Duplicate", "Mirror", "Key"]) await button(page, name).click();
  await clickCell(lab(page), 3, 1, { across: 1.1 });
  await button(page, "Door").click();
  await clickCell(lab(page), 3, 4);
  const made = "#########/#@#...#.#/#.#####.#/#a..A..$#/#########";
  assert.deepEqual([await rows(page), await textOf(page, ".answer")], [made, "There is a route: 8 moves"]);

  await button(page, "Copy as…").click();
  await page.locator("#copy-dialog").getByLabel("wall", { exact: true }).fill("o");
  await page.locator("#copy-as").click();
  const python = await clipboard(page);
  assert.match(python, /^maze = \[\n {4}"o{9}",\n {4}"oSo\.\.\.o\.o",/m);
  await page.keyboard.press("Escape");

  await button(page, "Print…").click();
  await page.getByLabel("Title", { exact: true }).fill("<b>Twins</b>");
  const [puzzle, solution] = [0, 1].map((index) => page.locator(".preview .sheet").nth(index));
  assert.deepEqual(
    (await puzzle.innerText()).split("\n").filter((line) => line.length > 1),
    [
      "<b>Twins</b>",
      "Find a way from the start to the goal. A door opens once you hold a key with its letter.",
      ...["Start", "Goal", "Key", "Door"],
    ],
  );
  const routes = (sheet) => sheet.locator('.maze path[stroke="#cf1360"][d*=L]').count();
  assert.deepEqual([await routes(puzzle), await routes(solution)], [0, 1]);
  await page.keyboard.press("Escape");

  await paste(page, `import sys\n\n${python}\nprint(len(maze))\n`);
  assert.deepEqual([await rows(page), await page.evaluate(() => workspace.name)], [made, "Maze 3"]);
});

test("a maze that cannot have thin walls says why, and an embed keeps those of one that can", async () => {
  const page = await drawing("S...\n.XX.\n.XX.\n...G");
  await button(page, "Thin walls").click();
  assert.match(await textOf(page, "#messages"), /row 3, column 3 is a wall/);
  await paste(page, "S..\nXX.\nG..");
  await button(page, "Thin walls").click();
  await openDialog(page, "Embed");
  const figure = page.frameLocator("#embed-preview").locator("maze-lab[walls=lines]");
  await figure.evaluate((element) => element.ready);
  await page.waitForFunction(() => {
    const { contentDocument, clientHeight } = document.querySelector("#embed-preview");
    return contentDocument.querySelector("maze-lab").getBoundingClientRect().bottom <= clientHeight;
  });
});

test("several mazes fit any paper either way up, with their solutions apart", async () => {
  const page = await drawing("r.x\n#.a");
  await paste(page, "Notes to skip.\n1 3\nS.G\n3 1\nS\n.\nG\n0 0");
  await button(page, "Print…").click();
  for (const box of await page.locator(".others input").all()) await box.check();
  await page.getByLabel("Mazes to a page").selectOption("2");
  await page.locator(".preview figure").nth(5).waitFor();
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true])
      assert.equal(`${await page.pdf({ format, landscape })}`.match(/\/Type\s*\/Page\b/g).length, 4);
  }
});

test("a worksheet keeps to its problem's limit, and prints no note of the reader's", async () => {
  const page = await drawing("S.G");
  await paste(page, "Sample Input\n2 3 1\n@.^\n...\n");
  await page.evaluate(() => workspace.readAs({ problem: "hdu-1429" }));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const [question, answer] = await page.locator("#worksheet .sheet").allInnerTexts();
  assert.match(question, /The route must cost less than 1\./);
  assert.match(answer, /^Maze: solution\s+No route is within the limit\. The best is 2 moves\. The judge prints -1\.$/);
  assert.ok(await lab(page).isHidden());
});
