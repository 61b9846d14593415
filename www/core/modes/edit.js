// The mode in which the pointer and the keys draw.

import "../../messages/en/editor.js";
import { phrase } from "../../messages/index.js";
import { Editor } from "../editor.js";
import { cellInWords, pieceInWords } from "../words.js";
import { ViewMode } from "./view.js";

/** @type {Record<string, string | undefined>} The key that chooses each kind of piece. */
export const BRUSH_KEYS = {
  wall: "w",
  floor: "e",
  start: "s",
  friend: "s",
  goal: "g",
  treasure: "g",
  angel: "g",
  key: "k",
  door: "d",
  guard: "x",
  terrain: "t",
};
/** @type {Record<string, import("../editor.js").Tool>} */
export const TOOL_KEYS = { b: "brush", l: "line", r: "rectangle", f: "fill", v: "select", h: "pan" };

export class EditMode extends ViewMode {
  hasCursor = true;
  changesMaze = true;
  /** @readonly */
  editor = new Editor(this.session);
  /** Whether the stroke lasts as long as Shift is held. */
  #isShiftStroke = false;

  get takesDrags() {
    return this.editor.tool !== "pan";
  }

  get isBusy() {
    return this.editor.isDrawing;
  }

  get prompt() {
    const { refusal } = this.editor;
    return refusal ? { feedback: { text: refusal.text, isRight: false } } : {};
  }

  get wrongCells() {
    return this.editor.refusal ? [this.editor.refusal.cell] : [];
  }

  /**
   * @param {number} cell
   * @param {import("../rooms.js").Point} point
   */
  aim(cell, point) {
    return this.editor.aim(cell, point);
  }

  interrupt() {
    this.#isShiftStroke = false;
    this.editor.interrupt();
  }

  /** @param {number} cell */
  wouldCarry(cell) {
    return this.editor.wouldCarry(cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} isSecondary
   * @param {import("../rooms.js").Point} [point]
   */
  press(cell, isSecondary, point) {
    this.interrupt();
    this.editor.begin(cell, isSecondary ? "erase" : this.wouldCarry(cell) ? "carry-or-draw" : "draw", point);
  }

  /**
   * @param {number[]} cells
   * @param {import("../rooms.js").Point[]} [points]
   */
  drag(cells, points) {
    this.editor.extend(cells, points);
  }

  release() {
    this.editor.end();
  }

  cancel() {
    this.editor.cancel();
  }

  /** @param {number} cell */
  pick(cell) {
    const { editor } = this;
    if (cell !== this.session.cursor.cell) return;
    this.releaseKeys();
    const takesTwoPresses = !editor.isDrawing && (editor.tool === "line" || editor.tool === "rectangle");
    if (!editor.isDrawing) editor.begin(cell, "draw");
    if (!takesTwoPresses) editor.end();
    this.#announceCursor(takesTwoPresses ? "editor.otherEnd" : "sentences");
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} shift
   */
  moveCursor(from, to, shift) {
    if (!shift) this.releaseKeys();
    else if (!this.editor.isDrawing) {
      this.editor.begin(from, "trail");
      this.#isShiftStroke = true;
    }
    this.editor.extend([to]);
  }

  releaseKeys() {
    if (this.#isShiftStroke) this.editor.end();
    this.#isShiftStroke = false;
  }

  /**
   * @param {import("./view.js").Key} pressed
   * @returns {(() => unknown) | undefined}
   */
  actionFor({ key, shift, ctrl }) {
    const { editor } = this;
    const { maze, cursor } = this.session;
    if (ctrl) return /^[zy]$/.test(key) ? () => (shift || key === "y" ? editor.redo() : editor.undo()) : undefined;
    const kind = editor.kinds.find((kind) => BRUSH_KEYS[kind] === key);
    if (kind) return () => this.#choose({ kind });
    if (editor.tools.includes(TOOL_KEYS[key])) return () => this.#choose({ tool: TOOL_KEYS[key] });
    if (/^\d$/.test(key) && editor.numbers?.includes(Number(key))) return () => this.#choose({ number: Number(key) });
    const letter = editor.letters[Number(key) - 1];
    if (letter !== undefined) return () => this.#choose({ letter });
    if (key === "escape" && editor.isDrawing) return () => editor.cancel();
    if (cursor.cell < 0) return undefined;
    if (key === "delete" || key === "backspace") return () => this.#erase(cursor.cell);
    if (key === "m" && (editor.isCarrying || maze?.is_movable(cursor.cell))) return () => this.#carry(cursor.cell);
    return undefined;
  }

  /** @param {Parameters<Editor["choose"]>[0]} choice */
  #choose(choice) {
    this.editor.choose(choice);
    const { tool, piece } = this.editor;
    const brush = piece.kind === "floor" ? phrase("brush.floor") : pieceInWords(piece);
    this.session.announce(phrase("editor.chosen", phrase(`tool.${tool}`), brush));
  }

  /** @param {number} cell */
  #erase(cell) {
    this.press(cell, true);
    this.editor.end();
    this.#announceCursor("sentences");
  }

  /** @param {number} cell */
  #carry(cell) {
    if (this.editor.isCarrying) this.editor.end();
    else {
      this.interrupt();
      this.editor.begin(cell, "carry");
    }
    this.#announceCursor(this.editor.isCarrying ? "editor.carrying" : "sentences");
  }

  /** @param {string} key Of a sentence that holds the cell's description. */
  #announceCursor(key) {
    this.session.announce(phrase(key, cellInWords(this.session, this.session.cursor.cell)));
  }
}
