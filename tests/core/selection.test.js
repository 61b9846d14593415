import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../www/core/session.js";
import { DrawMode } from "../../www/page/draw/mode.js";
import { Cases } from "../../www/pkg/mazelab.js";
import { rowsOf } from "../support/session.js";

/** Draw with the selection tool. `drag` takes cells as [row, col], and `press` keys such as "ctrl+d". */
function selecting(text, walls = "blocks", problem = undefined) {
  const session = new Session({ edit: DrawMode });
  session.configure({ mode: "edit", walls });
  session.open(Cases.read(text.replaceAll("/", "\n"), undefined, problem));
  const { mode } = session;
  mode.isDrawing = true;
  mode.editor.choose({ tool: "select" });
  const drag = (...places) => {
    const [first, ...others] = places.map(([row, col]) => row * session.summary.cols + col);
    mode.press(first, false);
    for (const cell of others) mode.drag([cell]);
    mode.release();
    return rowsOf(session);
  };
  const press = (keys) => {
    for (const name of keys.split(" "))
      mode.actionFor({ key: name.split("+").at(-1), shift: name.startsWith("shift"), ctrl: name.startsWith("ctrl") })();
    return rowsOf(session);
  };
  return { session, mode, selection: mode.selection, drag, press };
}

test("a selection that is moved on gives back what it covered, and each move is one step", () => {
  const { drag, press, selection } = selecting("SXa.b../......G");
  drag([0, 1], [0, 2]);
  assert.equal(drag([0, 1], [0, 2], [0, 3]), "S..Xa../......G");
  assert.equal(drag([0, 4], [1, 1]), "S...b../Xa....G");
  assert.equal(press("arrowleft arrowright"), "S...b../.Xa...G");
  assert.equal(press("ctrl+z ctrl+z"), "S..Xa../......G");
  assert.equal(selection.area, null);
});

test("a move that is cancelled changes nothing", () => {
  const { session, mode, drag, press } = selecting("SX...G");
  drag([0, 1]);
  mode.press(1, false);
  mode.drag([3]);
  assert.deepEqual([rowsOf(session), press("escape"), mode.editor.history.canUndo], ["S..X.G", "SX...G", false]);
  assert.equal(press("arrowright"), "S.X..G");
});

test("half a maze is mirrored by a duplicate, whether its width is even or odd or still to grow", () => {
  for (const [half, whole] of [
    ["SXa.../.X...G", "SXaaX./.X..XG"],
    ["SXa../.X..G", "SXaX./.X.XG"],
    ["SXa/.XG", "SXaaX./.XG.X."],
  ]) {
    const { drag, press } = selecting(half);
    drag([0, 0], [1, 2]);
    assert.equal(press("ctrl+d shift+h"), whole);
  }
});

test("the whole maze turns with its outer wall, and stays one of rooms", () => {
  const { session, press } = selecting("XSXXXXX/X.X..aX/X.X.XXX/X.....G/XXXXXXX", "lines");
  assert.equal(press("ctrl+a shift+r"), "XXXXX/X...S/X.XXX/X...X/X.X.X/X.XaX/XGXXX");
  assert.equal(press("shift+r shift+r shift+r"), "XSXXXXX/X.X..aX/X.X.XXX/X.....G/XXXXXXX");
  assert.deepEqual(session.summary.rooms, [1, 1]);
});

test("a piece that is cut goes into another maze, as text", () => {
  const [from, to] = [selecting("grid 2 3/@5a/.#$"), selecting("S.../...G")];
  let copied;
  from.mode.onCopy = (text) => (copied = text);
  from.drag([0, 1], [0, 2]);
  assert.deepEqual([from.press("ctrl+x"), copied], ["@../.#$", "grid 1 2\n5a\n"]);
  to.drag([1, 0]);
  to.selection.paste(copied);
  assert.equal(rowsOf(to.session), "@.../5a.$");
});

test("among thin walls, rows and columns are rooms", () => {
  const rooms = "XXXXX/XSXaX/X.X.X/X..GX/XXXXX";
  for (const [place, axis, action, expected] of [
    [[1, 3], 1, "before", "XXXXXXX/XSX..aX/X.X.X.X/X....GX/XXXXXXX"],
    [[1, 3], 1, "after", "XXXXXXX/XSXa..X/X.X.X.X/X..G..X/XXXXXXX"],
    [[3, 1], 0, "delete", "XXXXX/XSXaX/XXXGX"],
    [[1, 3], 1, "delete", "XXX/XSX/X.X/XGX/XXX"],
  ]) {
    const { session, selection, drag } = selecting(rooms, "lines");
    drag(place);
    selection.splice(axis, action);
    assert.equal(rowsOf(session), expected);
  }
});

test("among thin walls, a drag from wall to wall takes only the rooms between them", () => {
  const { session, mode, selection } = selecting("XXXXXXXXX/XS......X/X.X.X.X.X/X......GX/XXXXXXXXX", "lines");
  const aim = (point) => mode.aim(Math.round(point[0]) * session.summary.cols + Math.round(point[1]), point);
  for (const [from, to, corner, size] of [
    [
      [0, 0],
      [4, 4],
      [1, 1],
      [3, 3],
    ],
    [
      [4, 4.3],
      [0, 0],
      [1, 1],
      [3, 3],
    ],
    [
      [1.8, 1.8],
      [4, 6.2],
      [3, 3],
      [1, 3],
    ],
    [
      [1, 1],
      [1, 5],
      [1, 1],
      [1, 5],
    ],
    [
      [1, 3.7],
      [1.1, 3.8],
      [1, 3],
      [1, 1],
    ],
  ]) {
    selection.drop();
    mode.press(aim(from), false, from);
    mode.drag([aim(to)], [to]);
    mode.release();
    assert.deepEqual(selection.area, { corner, size });
  }
});

test("heights move with their cells, and every floor gains a row", () => {
  const hills = selecting("grid 1 3 numbers=heights/@1 20 $3");
  assert.equal(hills.press("ctrl+a shift+h"), "$3 20 @1");
  const floors = selecting("grid 2 2 levels=2/@#/.$");
  floors.drag([1, 0]);
  floors.selection.splice(0, "before");
  assert.equal(rowsOf(floors.session), "../@#//../.$");
});

test("what cannot be done leaves the maze as it is, and says why", () => {
  const [all, held] = [selecting("S.G"), selecting("1 3/0.1", "blocks", "baekjoon-1194")];
  all.press("ctrl+a");
  all.selection.splice(0, "delete");
  held.selection.paste("grid 1 1\n7", [0, 1]);
  for (const [{ session, mode }, rows, reason] of [
    [all, "S.G", /at least one row/],
    [held, "@.$", /baekjoon-1194/],
  ]) {
    assert.equal(rowsOf(session), rows);
    assert.match(session.say(mode.prompt.feedback.text), reason);
  }
});
