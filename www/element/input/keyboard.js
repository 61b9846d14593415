// The keys. They work only while the element has the focus, and then the host page does not see them.

import { PALETTES } from "../model/editor.js";
import { DOOR, FLOOR, GOAL, GUARD, KEY, LETTERS, START, tileName, WALL } from "../model/tiles.js";
import { describeCell, placeOf } from "../model/words.js";

/** @type {Record<string, number>} */
export const TILE_KEYS = { w: WALL, e: FLOOR, s: START, g: GOAL, k: KEY, d: DOOR, x: GUARD };
/** @type {Record<string, import("../model/editor.js").Tool>} */
export const TOOL_KEYS = { b: "brush", l: "line", r: "rectangle", f: "fill", h: "pan" };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { arrowup: [-1, 0], arrowright: [0, 1], arrowdown: [1, 0], arrowleft: [0, -1] };
const PAN_PIXELS = 60;

/** @typedef {import("../view/view.js").View} View */

/**
 * @param {KeyboardEvent} event
 * @param {View} view
 */
export function handleKey(event, view) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  const key = event.key.toLowerCase();
  const isPaging = key.startsWith("page") && view.isPresenting;
  const isControlsOwn =
    (target.tagName === "SELECT" && !event.ctrlKey && !event.metaKey) ||
    (target.tagName === "INPUT" && /^(arrow|page|home|end)/.test(key)) ||
    (target.tagName === "BUTTON" && (key === " " || key === "enter"));
  if (isControlsOwn && !isPaging) {
    if (key !== "tab") event.stopPropagation();
    return;
  }
  const action = actionFor(event, key, view, Number(target.dataset?.board ?? 0));
  if (action || ARROWS[key]) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  action();
  view.lab.redraw();
}

/**
 * @param {KeyboardEvent} event
 * @param {string} key
 * @param {View} view
 * @param {number} board
 * @returns {(() => unknown) | undefined}
 */
function actionFor({ ctrlKey, metaKey, altKey, shiftKey }, key, view, board) {
  const { lab, camera } = view;
  const { editor, player } = lab;
  const arrow = ARROWS[key];
  if (altKey || !lab.summary) return undefined;
  if (ctrlKey || metaKey) {
    if (arrow) return () => camera.pan(-arrow[1] * PAN_PIXELS, -arrow[0] * PAN_PIXELS);
    if (view.isEditing && (key === "z" || key === "y"))
      return () => (shiftKey || key === "y" ? editor.redo() : editor.undo());
    return undefined;
  }
  const hasCursor = view.isEditing || lab.settings.mode === "predict";
  if (hasCursor && arrow) return () => moveCursor(view, arrow, shiftKey);
  if (hasCursor && (key === "enter" || (key === " " && lab.cursor >= 0))) return () => pressCursor(view, board);
  const editing = view.isEditing ? editingAction(key, view) : undefined;
  /** @type {(steps: number) => () => void} */
  const stepBy = (steps) => () => (shiftKey ? player.jump(true, steps > 0) : player.stopAt(player.step + steps));
  const toggle = () => player.toggle();
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    " ": toggle,
    p: toggle,
    arrowright: stepBy(1),
    arrowleft: stepBy(-1),
    ".": stepBy(1),
    ",": stepBy(-1),
    "]": () => player.jump(true, true),
    "[": () => player.jump(true, false),
    n: () => player.jump(false, !shiftKey),
    home: () => player.stopAt(0),
    end: () => player.stopAt(Infinity),
    "+": () => camera.zoom(1.5),
    "=": () => camera.zoom(1.5),
    "-": () => camera.zoom(1 / 1.5),
    0: () => camera.fit(),
    i: () => view.toggleInspector(),
    // A slide clicker sends these. Its "blank screen" button sends B or a full stop, and its "start" button F5.
    ...(view.isPresenting && {
      pagedown: stepBy(1),
      pageup: stepBy(-1),
      arrowdown: stepBy(1),
      arrowup: stepBy(-1),
      b: toggle,
      ".": toggle,
      f5: toggle,
      escape: () => view.present(false),
    }),
  };
  return editing ?? actions[key];
}

/**
 * @param {string} key
 * @param {View} view
 * @returns {(() => unknown) | undefined}
 */
function editingAction(key, { lab }) {
  const { editor, summary } = lab;
  const puzzle = summary?.puzzle ?? "treasure";
  /** @type {(choice: Partial<typeof editor>) => () => void} */
  const choose = (choice) => () => {
    Object.assign(editor, choice);
    lab.announce(`${editor.tool}, ${editor.tile === FLOOR ? "eraser" : tileName(editor.tile, puzzle)}`);
  };
  if (PALETTES[puzzle].includes(TILE_KEYS[key])) return choose({ kind: TILE_KEYS[key] });
  if (TOOL_KEYS[key]) return choose({ tool: TOOL_KEYS[key] });
  const letter = Number(key) - 1;
  if (LETTERS[letter] && puzzle === "treasure") return choose({ letter, kind: Math.max(editor.kind, KEY) });
  if (key === "escape" && editor.isDrawing) return () => editor.cancel();
  if (lab.cursor < 0) return undefined;
  if (key === "delete" || key === "backspace") return () => stroke(lab, "erase", [lab.cursor]);
  if (key !== "m" || (lab.workbench?.tile(lab.cursor) ?? FLOOR) < GUARD) return undefined;
  return () => {
    if (editor.isDrawing) editor.end();
    else editor.begin(lab.cursor, "carry");
    announceCursor(lab, editor.isDrawing ? "Move it with the arrows, then press Enter. " : "");
  };
}

/**
 * @param {import("../model/lab.js").Lab} lab
 * @param {"draw" | "erase"} intent
 * @param {number[]} path
 */
function stroke(lab, intent, [first, ...rest]) {
  lab.editor.begin(first, intent);
  lab.editor.extend(rest);
  lab.editor.end();
  announceCursor(lab, "");
}

/**
 * @param {View} view
 * @param {number[]} arrow
 * @param {boolean} draws
 */
function moveCursor({ lab, camera, isEditing }, [down, right], draws) {
  if (!lab.summary) return;
  const { rows, cols, start } = lab.summary;
  const [row, col] = placeOf(lab.cursor < 0 ? start : lab.cursor, cols);
  lab.cursor = (Math.max(1, Math.min(row + down, rows)) - 1) * cols + Math.max(1, Math.min(col + right, cols)) - 1;
  camera.reveal(lab.cursor);
  if (lab.editor.isDrawing) lab.editor.extend([lab.cursor]);
  else if (draws && isEditing) stroke(lab, "draw", [lab.cursor]);
  announceCursor(lab, "");
}

/**
 * @param {View} view
 * @param {number} board
 */
function pressCursor({ lab, isEditing }, board) {
  const { editor } = lab;
  if (lab.cursor < 0) lab.cursor = lab.summary?.start ?? 0;
  if (!isEditing) return lab.quiz.pick(board, lab.cursor);
  const takesTwoPresses = !editor.isDrawing && (editor.tool === "line" || editor.tool === "rectangle");
  if (!editor.isDrawing) editor.begin(lab.cursor, "draw");
  if (!takesTwoPresses) editor.end();
  announceCursor(lab, takesTwoPresses ? "Move to the other end, then press Enter. " : "");
}

/**
 * @param {import("../model/lab.js").Lab} lab
 * @param {string} advice
 */
function announceCursor(lab, advice) {
  lab.announce(advice + describeCell(lab, lab.cursor));
}
