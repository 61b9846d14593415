import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cellPoint,
  clickCell,
  colourAt,
  drag,
  drawing,
  get,
  goToStep,
  lab,
  PHONE,
  paste,
  pickProblem,
  ready,
  rows,
  rowsBecome,
  textOf,
} from "../support/browser.js";
import { generate } from "../support/package.js";

const FIELD = "S....\n.....\n....G";

test("a fast stroke leaves no gaps, spares the ends, and is one undo step", async () => {
  const page = await drawing(FIELD);
  await drag(page, [0, 4], [0, 0]);
  assert.equal(await rows(page), "SXXXX/...../....G");
  assert.equal(await colourAt(lab(page), 0, 2), "wall");
  assert.equal(await page.locator("#text").inputValue(), "SXXXX\n.....\n....G");
  await drag(page, [0, 2], [0, 3], { button: "right" });
  assert.equal(await rows(page), "SX..X/...../....G");
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await rows(page), "S..../...../....G");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  assert.equal(await rows(page), "SXXXX/...../....G");
});

test("a stroke ends when the button is let go outside the window", async () => {
  const page = await drawing(FIELD);
  const [start, later] = [await cellPoint(lab(page), 1, 1), await cellPoint(lab(page), 0, 3)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(-50, start.y);
  await page.mouse.up();
  await page.mouse.move(later.x, later.y);
  assert.equal(await rows(page), "S..../XX.../....G");
});

test("every tile of both puzzles can be drawn, and pieces can be dragged", async () => {
  const page = await drawing(FIELD);
  const draw = async (names, row, col) => {
    for (const name of names) await button(page, name).click();
    await clickCell(lab(page), row, col);
  };
  await draw(["Key"], 0, 1);
  await page.getByLabel("Letter", { exact: true }).selectOption("E");
  await draw(["Door"], 0, 2);
  await draw(["Start"], 1, 0);
  await draw(["Treasure"], 1, 1);
  await draw(["Eraser"], 2, 4);
  assert.equal(await rows(page), ".aE../SG.../.....");
  await button(page, "Key").click();
  await page.getByLabel("Letter", { exact: true }).press("w");
  assert.equal(await button(page, "Wall").getAttribute("aria-pressed"), "true");
  await drag(page, [1, 1], [2, 3]);
  await drag(page, [0, 1], [0, 4]);
  assert.equal(await rows(page), "..E.a/S..../...G.");
  await pickProblem(page, "rescue");
  await draw(["Guard"], 1, 2);
  await draw(["Friend"], 0, 0);
  await draw(["Angel"], 2, 0);
  assert.equal(await rows(page), "r.x../r.x../a..a.");
});

test("line, rectangle and fill", async () => {
  const page = await drawing(FIELD);
  await button(page, "Rectangle").click();
  await drag(page, [0, 1], [2, 3]);
  assert.equal(await rows(page), "SXXX./.X.X./.XXXG");
  await button(page, "Fill").click();
  await clickCell(lab(page), 1, 4);
  await button(page, "Eraser").click();
  await button(page, "Line").click();
  await drag(page, [1, 0], [1, 4]);
  assert.equal(await rows(page), "SXXXX/...../.XXXG");
});

test("changes to the whole maze can all be undone", async () => {
  const page = await drawing("SaX\n.AG");
  const states = [await rows(page)];
  const record = async (expected) => {
    assert.match(await rows(page), expected);
    states.push(await rows(page));
  };
  await button(page, "Resize").click();
  await page.locator("#resize-dialog").getByLabel("Columns").fill("4");
  await page.keyboard.press("Enter");
  await record(/^SaX\.\/\.AG\.$/);
  await button(page, "Clear walls").click();
  await record(/^Sa\.\./);
  await pickProblem(page, "rescue");
  await record(/^r\.\.\.\/\.xa\.$/);
  states.pop();
  for (const state of states.reverse()) {
    await button(page, "Undo").click();
    assert.equal(await rows(page), state);
  }
  await button(page, "New").click();
  await page.locator("#new-dialog [name=puzzle]").selectOption("rescue");
  await page.locator("#new-dialog [name=layout]").selectOption("prim");
  await page.getByLabel("Seed").fill("9");
  await button(page, "Create").click();
  assert.equal(
    await get(page, "maze"),
    generate({ puzzle: "rescue", layout: "prim", rows: 15, cols: 15, loops: 0.1, friends: 3, seed: 9 }).text,
  );
  assert.ok(await button(page, "Undo").isDisabled());
});

test("a size past the limit is refused in its dialog", async () => {
  const page = await drawing(FIELD);
  await button(page, "Resize").click();
  for (const side of ["Rows", "Columns"]) await page.locator("#resize-dialog").getByLabel(side).fill("5000");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "#resize-dialog .error"), /5000 x 5000 is too large/);
});

test("at the judges' size the answer follows the stroke before the pointer's event is over", async () => {
  const page = await drawing(`r${".".repeat(199)}\n${`${".".repeat(200)}\n`.repeat(198)}${".".repeat(199)}a`);
  const [left, right] = [await cellPoint(lab(page), 100, 0), await cellPoint(lab(page), 100, 199)];
  await page.mouse.move(left.x + 30, left.y);
  await page.mouse.down();
  await page.mouse.move(left.x - 150, left.y);
  await page.evaluate(() =>
    addEventListener("pointermove", () =>
      Object.assign(window, { seen: document.querySelector("#lab").solutions[0]?.solved }),
    ),
  );
  await page.mouse.move(right.x + 150, left.y);
  assert.equal(await page.evaluate(() => window.seen), false);
  assert.equal(await textOf(page, ".answer"), "The angel cannot be rescued");
});

test("an unsolvable maze says why, and marks the cells", async () => {
  const page = await drawing("aBaaSAG\nbXXXXXX");
  await goToStep(page, "end");
  assert.match(
    await textOf(page, ".notes"),
    /Door A needs 3 keys and you can reach 2; the key at row 1, column 1 is behind door B/,
  );
  const edge = async (col) =>
    Promise.all([0.2, 0.26, 0.32].map((across) => colourAt(lab(page), 0, col, { across, down: 0.99 })));
  assert.ok((await edge(0)).includes("b3261e") && !(await edge(2)).includes("b3261e"));
});

test("typing changes the board", async () => {
  const page = await drawing(FIELD);
  await page.locator("#text").fill("");
  await page.locator("#text").pressSequentially("r.x\n..a");
  await page.waitForFunction(() => document.querySelector("#lab").maze === "2 3\nr.x\n..a\n");
  assert.equal(await page.locator("#text").inputValue(), "r.x\n..a");
});

test("a maze opened right after typing stays", async () => {
  const page = await drawing();
  await paste(page, FIELD);
  await page.evaluate(() => {
    const [text, example] = [document.querySelector("#text"), document.querySelector("#examples [value=rescue]")];
    text.value = "r.a";
    text.dispatchEvent(new InputEvent("input", { inputType: "insertText", data: "a" }));
    example.click();
  });
  await page.waitForTimeout(500);
  assert.equal(await textOf(page, "#output"), "13");
  await page.goBack();
  await rowsBecome(page, "r.a");
});

test("wheel and keys zoom about the pointer, and a huge maze can be drawn on", async () => {
  const page = await drawing();
  await paste(page, generate({ rows: 2001, cols: 2001, layout: "prim" }).text);
  assert.match(await page.locator("#text").getAttribute("placeholder"), /Too large/);
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  // The maze is centred in what the rulers leave.
  const [left, top] = (await page.locator("canvas").getAttribute("data-rulers")).split(",").map(Number);
  const place = async (right) => {
    await page.mouse.move(x + (width + left) / 2 + right, y + (height + top) / 2);
    return Number(/column (\d+)/.exec(await textOf(page, ".place"))[1]);
  };
  const span = async () => (await place(100)) - (await place(0));
  const fitted = await span();
  for (let turn = 0; turn < 14; turn++) await page.mouse.wheel(0, -120);
  assert.ok((await span()) < fitted / 20 && Math.abs((await place(0)) - 1001) < 20);
  const [aside, zoomed] = [await place(300), await span()];
  await place(300);
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -120);
  assert.ok((await span()) < zoomed && Math.abs((await place(300)) - aside) <= 1);
  const before = await get(page, "maze");
  await page.mouse.down();
  await place(80);
  await page.mouse.up();
  assert.ok((await get(page, "maze")) !== before);
  await page.keyboard.press("0");
  assert.equal(await span(), fitted);
});

test("a finger and a pen draw, and two fingers zoom without drawing", async () => {
  const page = await drawing(FIELD, PHONE);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  const at = (row, col) => cellPoint(lab(page), row, col);
  await touch("touchStart", await at(1, 0));
  await touch("touchMove", await at(1, 2));
  await touch("touchEnd");
  const { x, y } = await at(0, 3);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await input.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, pointerType: "pen" });
  }
  assert.equal(await rows(page), "S..X./XXX../....G");
  assert.ok(await page.locator("canvas").evaluate((canvas) => canvas.width === canvas.clientWidth * 2));
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const [fitted, near, far] = [await picture(), [await at(2, 1), await at(2, 2)], [await at(2, 0), await at(2, 4)]];
  await touch("touchStart", near[0]);
  await touch("touchStart", ...near);
  await touch("touchMove", ...far);
  await touch("touchEnd");
  await ready(page);
  assert.equal(await rows(page), "S..X./XXX../....G");
  assert.ok((await picture()) !== fitted);
});

test("the keyboard alone draws, moves pieces and hears each cell", async () => {
  const page = await drawing(FIELD);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.locator("canvas").focus();
  await press("ArrowRight", "Shift+ArrowDown");
  assert.equal(await page.locator("#lab [aria-live]").textContent(), "Row 2, column 2: wall");
  await press("ArrowRight", "d", "2", "Enter", "m", "ArrowUp", "Enter");
  assert.equal(await rows(page), "SXB../.X.../....G");
  await press("Delete", "ArrowRight", "w", "l", "Enter", "ArrowDown", "ArrowDown", "Enter");
  assert.equal(await rows(page), "SX.X./.X.X./...XG");
  await press("?");
  assert.ok(await page.getByRole("dialog", { name: "Shortcuts" }).isVisible());
});
