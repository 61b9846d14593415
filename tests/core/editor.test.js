import assert from "node:assert/strict";
import { test } from "node:test";
import { Cases } from "../../www/pkg/mazelab.js";
import { eventsOf, rowsOf, sessionOf } from "../support/session.js";

const ARROWS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/** A session in edit mode, and a function that presses keys as a view does. A plus sign stands for Shift. */
function editing(text) {
  const session = sessionOf(text, { mode: "edit" });
  const { mode, cursor } = session;
  const press = (keys) => {
    for (const name of keys.split(" ")) {
      const [key, shift] = [name.replace("+", ""), name.startsWith("+")];
      if (ARROWS[key]) mode.moveCursor(cursor.move(), cursor.move(...ARROWS[key]), shift);
      else if (key === "enter") mode.pick(cursor.move(), 0);
      else if (key === "undo") mode.editor.undo();
      else mode.actionFor({ key, shift, ctrl: false })();
    }
    return rowsOf(session);
  };
  return { session, mode, press };
}

test("a piece that is picked up and not moved is put back", () => {
  for (const keys of ["m m", "m enter", "m right left m", "m escape"]) {
    const { mode, press } = editing("Sa.AG");
    assert.deepEqual([press(`right ${keys}`), mode.editor.history.canUndo], ["Sa.AG", false], keys);
  }
  assert.equal(editing("Sa.AG").press("right m right m"), "S.aAG");
});

test("a click on a piece draws over it, and a drag carries it", () => {
  const { session, mode } = editing("Sa.aG");
  mode.press(1, false);
  mode.drag([2]);
  mode.release();
  mode.press(3, false);
  mode.release();
  assert.equal(rowsOf(session), "S.aXG");
});

test("under Fill, Delete and the right button erase one cell, and the eraser still fills", () => {
  const { session, mode, press } = editing("SXXXXG");
  assert.equal(press("f right delete"), "S.XXXG");
  mode.press(4, true);
  mode.release();
  assert.equal(rowsOf(session), "S.XX.G");
  assert.equal(press("e right enter"), "S....G");
});

test("a line that waits for its other end is dropped when the maze changes under it", () => {
  const changes = [
    [(session) => session.edit((maze) => maze.resize(2, 2)), "S./.G"],
    [(session) => session.open(Cases.read("S.\n.G")), "S./.G"],
  ];
  for (const [change, expected] of changes) {
    const { session, press } = editing("S.../..../...G");
    assert.equal(press("l down down right enter right"), "S.../..../.XXG");
    change(session);
    assert.equal(press("right"), expected);
    assert.equal(press("undo"), "S.../..../...G");
  }
});

test("Shift and the arrows draw one stroke, from the cell that the cursor was on", () => {
  const { session, mode, press } = editing("S.../...G");
  assert.doesNotMatch(
    eventsOf(session, () => press("right +right +right")),
    /change/,
  );
  assert.equal(
    eventsOf(session, () => mode.releaseKeys()),
    "change",
  );
  assert.equal(press("down left +left +left up"), "SXXX/XXXG");
  assert.equal(press("undo"), "SXXX/...G");
  assert.equal(press("undo"), "S.../...G");
});

test("a piece that is dropped on another stays where it was, and the status says why until the next change", () => {
  const { session, mode, press } = editing("Sa.AG");
  assert.equal(press("right m right right m"), "Sa.AG");
  assert.deepEqual(
    [session.say(mode.prompt.feedback.text).split(".")[0], mode.wrongCells],
    ["That cell is taken: door A", [3]],
  );
  press("left enter");
  assert.deepEqual(mode.prompt, {});
});

test("what Treasure does not allow is no longer mentioned once it is erased", () => {
  const { session, mode, press } = editing("S..G");
  mode.editor.offersAll = true;
  press("right 9 enter");
  assert.equal(session.summary.notes[0].code, "converted");
  press("delete");
  assert.deepEqual(session.summary.notes, []);
});

test("thin walls follow the edges under a wobbling pointer, and change no answer", async () => {
  const { session, mode, press } = editing("S..../...../...../...../....G");
  session.configure({ walls: "lines" });
  const stroke = (isSecondary, ...points) => {
    const aim = (point) => mode.aim(Math.max(0, Math.round(point[0])) * 5 + Math.max(0, Math.round(point[1])), point);
    mode.press(aim(points[0]), isSecondary, points[0]);
    for (const point of points) mode.drag([aim(point)], [point]);
    mode.release();
    return rowsOf(session);
  };
  assert.equal(
    stroke(false, [1.2, -0.9], [0.4, 0.7], [1.7, 1.9], [0.6, 3.1], [2.8, 3.4]),
    "S..../XXXX./...X./...X./....G",
  );
  assert.equal(stroke(false, [3.2, 0.1]), "S..../XXXX./...X./XX.X./....G");
  assert.equal(stroke(true, [0.1, 2.2], [1.1, 1.8], [2, 2]), "S..../XX.X./...X./XX.X./....G");
  assert.equal(press("undo undo"), "S..../XXXX./...X./...X./....G");
  await session.whenSettled();
  assert.equal(session.solutions[0].cost, 8);
});
