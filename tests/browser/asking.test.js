import assert from "node:assert/strict";
import { test } from "node:test";
import { button, get, paste, playground, reload, rows, rowsBecome, textOf } from "../support/browser.js";

const dialogOf = (page) => page.locator("#asking-dialog");
const accept = (page) => button(page, "Open this maze").click();

async function clickPreview(page, [row, col], [rows, cols]) {
  const canvas = dialogOf(page).locator("canvas.picking");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: ((col + 0.5) * width) / cols, y: ((row + 0.5) * height) / rows } });
}

test("unknown symbols are guessed, accepted in one click, remembered, and can be changed", async () => {
  const page = await playground("r.a");
  await paste(page, "🧱🧱🧱🧱\n🐭⬜⬜🧀\n🧱🧱🧱🧱");
  assert.equal(await rows(page), "r.a");
  await accept(page);
  await rowsBecome(page, "####/@..$/####");

  await reload(page);
  await paste(page, "🐭⬜🧀\n🧱⬜🧱");
  await rowsBecome(page, "@.$/#.#");
  await button(page, "Change").click();
  await page.getByLabel("Meaning of ⬜").selectOption("3");
  await accept(page);
  await rowsBecome(page, "@3$/#3#");
});

test("a map with no goal is offered the questions that need none", async () => {
  const page = await playground("..#..\n.##.#\n###.#");
  await button(page, "Count its regions").click();
  await rowsBecome(page, "..#../.##.#/###.#");
  assert.match(await get(page, "maze"), /^grid 3 5 question=regions\n/);

  await paste(page, "#####\n#...#\n#####");
  await clickPreview(page, [1, 1], [3, 5]);
  await button(page, "Fill it from the start").click();
  await rowsBecome(page, "#####/#...#/#####");
  assert.match(await get(page, "maze"), /^grid 3 5 question=fill start=1,1\n/);
});

test("missing ends take two clicks, or come from letters or from numbers", async () => {
  const page = await playground("#####\n#...#\n#####");
  assert.ok(await button(page, "Open this maze").isDisabled());
  await clickPreview(page, [0, 0], [3, 5]);
  assert.match(await textOf(page, "#asking-dialog .error"), /wall/);
  await clickPreview(page, [1, 3], [3, 5]);
  await clickPreview(page, [1, 1], [3, 5]);
  await accept(page);
  assert.match(await get(page, "maze"), /^grid 3 5 start=1,3 goal=1,1\n/);

  await paste(page, "3 3\nA..\n...\n..B");
  await accept(page);
  await rowsBecome(page, "@../.../..$");

  await paste(page, "3 4\n1 2\n3 1\n....\n.#..\n....");
  await page.getByLabel("Column first, from 0").check();
  await page.getByLabel("Row of the start").fill("0");
  await page.getByLabel("Row of the goal").focus();
  assert.match(await textOf(page, "#asking-dialog .error"), /outside/);
  assert.equal(await page.getByLabel("Row of the start").inputValue(), "0");
  await page.getByLabel("Row of the start").fill("3");
  await accept(page);
  assert.match(await get(page, "maze"), /^grid 3 4 start=2,1 goal=1,3\n/);

  await paste(page, 'maze = ["...", ".#.", "..."]\nprint(bfs(maze, (2, 0), (0, 1)))');
  assert.ok(await page.getByLabel("Row first, from 0").isChecked());
  await page.getByLabel("Column first, from 0").check();
  await accept(page);
  assert.match(await get(page, "maze"), /^grid 3 3 start=0,2 goal=1,0\n/);
});

test("a guess never overrides a known notation, and is not remembered", async () => {
  const page = await playground("type octile\nheight 3\nwidth 3\nmap\n.@.\n.T.\nTT.");
  await clickPreview(page, [0, 0], [3, 3]);
  await clickPreview(page, [2, 2], [3, 3]);
  await accept(page);
  await rowsBecome(page, ".#./.#./##.");

  await paste(page, "S.X\n..D");
  await accept(page);
  await rowsBecome(page, "@.#/..$");
  assert.equal(await page.evaluate(() => localStorage.getItem("mazelab-legends-1")), null);
});

test("a short row in a program has its place, and is padded where it stands", async () => {
  const program = (row) =>
    `import sys\ndef main():\n    maze = [[0, 1, 0],  # top\n  [${row}],\n  [1, 1, 0]]\n    print(maze)\n`;
  const page = await playground(program("0, 1"));
  assert.match(await textOf(page, "#text-error"), /^Line 4, column 7/);
  await button(page, "Pad with floor").click();
  await rowsBecome(page, "@#./.#./##$");
  assert.equal(await page.locator("#text").inputValue(), program("0, 1, 0"));
});

test("a 0/1 matrix shows both readings, and a legacy file offers its encoding", async () => {
  const page = await playground("110\n011");
  assert.equal(await dialogOf(page).locator("canvas").count(), 2);
  assert.ok(await page.getByLabel("1 is floor").isChecked());
  await accept(page);
  await rowsBecome(page, "@.#/#.$");

  await paste(page, "0S000\n01110\n00010\n0E110\n00000");
  await page.getByLabel("1 is floor").check();
  await accept(page);
  await rowsBecome(page, "#@###/#...#/###.#/#$..#/#####");

  const buffer = Buffer.from("53a1f5a1f60aa1f5a1f5470a", "hex");
  await page.locator("#file").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
  await dialogOf(page).getByRole("combobox").first().selectOption("gb18030");
  await accept(page);
  await rowsBecome(page, "@.#/..$");
  await page.waitForFunction(() => document.querySelector("#text").value === "S□■\n□□G\n");
});
