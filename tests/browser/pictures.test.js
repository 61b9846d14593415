import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  cellPoint,
  downloaded,
  get,
  goToStep,
  lab,
  openDialog,
  PHONE,
  paste,
  playground,
  ready,
  rows,
  rowsBecome,
} from "../support/browser.js";

const svg = (body) => ({
  name: "drawn.svg",
  mimeType: "image/svg+xml",
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="none" stroke="#000">${body}</svg>`,
  ),
});
const ROOMS = svg('<path d="M35 5H95V95M65 95H5V5M35 5V65M65 95V35"/>');
/** Two rings, open at the top and at the bottom. */
const ROUND = svg('<path d="M56 5.4A45 45 0 1 1 44 5.4M44 74.3A25 25 0 1 1 56 74.3"/>');

const choose = (page, file) => page.locator("#file").setInputFiles(file);

test("a picture with both ends opens with no question, and can be checked", async () => {
  const page = await playground("r.a");
  await choose(page, ROOMS);
  await rowsBecome(page, "#@#####/#.#...#/#.#.#.#/#.#.#.#/#.#.#.#/#...#.#/#####$#");
  await button(page, "Check against the picture").click();
  await page.getByText("Here is the route").waitFor();
});

test("a round maze asks for its ends, and cancelling changes nothing", async () => {
  const page = await playground("r.a", PHONE);
  const dialog = page.locator("#picture-dialog");
  await choose(page, ROUND);
  await button(dialog, "Cancel").click();
  await dialog.waitFor({ state: "detached" });
  assert.equal(await rows(page), "r.a");

  await choose(page, ROUND);
  const canvas = dialog.locator("canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.tap({ position: { x: width / 2, y: 3 } });
  await dialog.getByText("Now click where it ends").waitFor();
  assert.ok(await button(dialog, "Open").isDisabled());
  await canvas.tap({ position: { x: width / 2, y: height / 2 } });
  await dialog.getByLabel("Threshold").fill("40");
  await dialog.getByText("Here is the route").waitFor();
  await button(dialog, "Open").click();
  await page.waitForFunction(() => session.maze.text().length > 1000);
  await ready(page);
  // Down to the inner ring's gap and back up to the middle is further than the whole height.
  const [[solution], side] = [await get(page, "solutions"), await page.evaluate(() => session.summary.rows)];
  assert.ok(solution.cost > side, `${solution.cost} moves in ${side} rows`);
  // Beyond the outer ring the cells are wall, and the picture is white paper.
  await goToStep(page, 0);
  await paste(page, "r.a");
  await page.goBack();
  await page.waitForFunction(() => session.maze.text().length > 1000);
  const { canvas: board, inCanvas } = await cellPoint(lab(page), 8, 8);
  await page.waitForFunction(
    ([board, [x, y]]) =>
      board
        .getContext("2d")
        .getImageData(x, y, 1, 1)
        .data.every((channel) => channel === 255),
    [await board.elementHandle(), inCanvas],
  );
});

test("our own exports open as the maze that they show", async () => {
  for (const [maze, colorScheme] of [
    ["3 6/S.aX.b/.X.A.B/e.X.EG", "light"],
    ["grid 3 5 moves=eight/@.3.#/.#z.$/Z...#", "dark"],
  ]) {
    const page = await playground(maze.replaceAll("/", "\n"), { colorScheme });
    await goToStep(page, "end");
    await openDialog(page, "Export");
    await page.getByLabel("The picture shows").selectOption("solution");
    for (const { path } of [await downloaded(page, "PNG"), await downloaded(page, "SVG")]) {
      await choose(page, { name: "other.txt", mimeType: "text/plain", buffer: Buffer.from("S.G") });
      await rowsBecome(page, "S.G");
      await choose(page, path);
      await page.waitForFunction(() => session.maze.text().length > 10);
      assert.equal(await page.evaluate(() => session.maze.text()), `${maze.replaceAll("/", "\n")}\n`);
    }
  }
});
