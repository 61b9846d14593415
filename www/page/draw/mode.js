// The playground's edit mode. It is Watch while its tools are put away, and otherwise Draw: one board with no search,
// which also has a selection.

import { EditMode } from "../../core/modes/edit.js";
import { cellOf, roomsWithin } from "../../core/rooms.js";
import { Selection } from "./selection.js";

/** @typedef {import("../../core/rooms.js").Point} Point */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { arrowup: [-1, 0], arrowright: [0, 1], arrowdown: [1, 0], arrowleft: [0, -1] };

export class DrawMode extends EditMode {
  /** @readonly */
  selection = new Selection(this.session, this.editor);
  /** @type {(text: string) => void} Puts text on the clipboard. */
  onCopy = () => {};
  /** @type {{ from: number, point?: Point, corner?: number[] } | null} With a corner, it moves the selection that had that. */
  #drag = null;
  /** The cell from which Shift and the arrows select, or -1. */
  #anchor = -1;

  /** @param {import("../../core/session.js").Session} session */
  constructor(session) {
    super(session);
    this.editor.offersAll = true;
    this.editor.tools = [...this.editor.tools, "select"];
  }

  /** That is no setting: it is neither saved with a maze nor shared. */
  get isDrawing() {
    return !this.showsSearch;
  }

  set isDrawing(isOn) {
    if (isOn === this.isDrawing) return;
    const { session } = this;
    this.interrupt();
    this.showsSearch = !isOn;
    this.editor.refusal = null;
    session.cursor.clear();
    if (session.mode === this) session.solve();
    session.redraw(true);
  }

  get algorithms() {
    return this.isDrawing ? [] : super.algorithms;
  }

  get isBusy() {
    return super.isBusy || this.#drag !== null;
  }

  get #isSelecting() {
    return this.editor.tool === "select";
  }

  interrupt() {
    if (this.#drag) this.release();
    super.interrupt();
  }

  /** @param {number} cell */
  wouldCarry(cell) {
    return this.#isSelecting ? this.selection.has(cell) : super.wouldCarry(cell);
  }

  /**
   * @param {number} cell
   * @param {boolean} isSecondary
   * @param {Point} [point]
   */
  press(cell, isSecondary, point) {
    if (!this.#isSelecting) return super.press(cell, isSecondary, point);
    const { selection } = this;
    this.interrupt();
    [this.editor.refusal, this.#anchor] = [null, -1];
    // What fills the maze has nowhere to go, so a drag in it selects afresh.
    const isMoved = selection.has(cell) && !(selection.has(0) && selection.has(this.#lastCell));
    this.#drag = { from: cell, point, corner: isMoved ? selection.area?.corner : undefined };
    if (!isMoved) selection.select(cell, cell);
  }

  get #lastCell() {
    const { rows = 1, cols = 1 } = this.session.summary ?? {};
    return rows * cols - 1;
  }

  /**
   * @param {number[]} cells
   * @param {Point[]} [points]
   */
  drag(cells, points) {
    if (!this.#drag) return super.drag(cells, points);
    const [{ selection }, { from, point, corner }, cell] = [this, this.#drag, cells[cells.length - 1]];
    const [start, end] = [selection.placeOf(from), selection.placeOf(cell)];
    if (corner) return selection.moveTo(corner.map((at, axis) => at + end[axis] - start[axis]));
    const [{ rows = 0, cols = 0, rooms }, last] = [this.session.summary ?? {}, points?.at(-1)];
    const corners = rooms && point && last ? roomsWithin(point, last, { rows, cols, rooms }) : [];
    const [one = from, other = cell] = corners.map((room) => cellOf(room, { rows, cols }));
    selection.select(one, other);
  }

  release() {
    if (!this.#drag) return super.release();
    this.#drag = null;
    this.session.endStroke();
    this.selection.announce();
  }

  cancel() {
    if (!this.#drag) return super.cancel();
    const { corner } = this.#drag;
    this.#drag = null;
    if (corner) this.selection.cancelMove(corner);
    else this.selection.drop();
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.#isSelecting) return super.pick(cell);
    if (this.selection.area) return this.selection.drop();
    this.selection.select(cell, cell);
    this.selection.announce();
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} shift
   */
  moveCursor(from, to, shift) {
    if (!this.#isSelecting) return super.moveCursor(from, to, shift);
    if (!shift) return;
    if (this.#anchor < 0 || !this.selection.area) this.#anchor = from;
    this.selection.select(this.#anchor, to);
    // After the view has said the cursor's cell.
    queueMicrotask(() => this.selection.announce());
  }

  copy() {
    const { text } = this.selection;
    if (text) this.onCopy(text);
  }

  cut() {
    this.copy();
    this.selection.clear();
  }

  /** @param {import("../../core/modes/view.js").Key} pressed */
  actionFor(pressed) {
    const [{ key, shift, ctrl }, { selection }] = [pressed, this];
    if (this.#drag) return key === "escape" ? () => this.cancel() : undefined;
    if (ctrl && key === "a") return () => selection.selectAll();
    if (!selection.area) return super.actionFor(pressed);
    const arrow = ARROWS[key];
    if (arrow && !shift && !ctrl) {
      return () => {
        this.#anchor = -1;
        selection.nudge(arrow);
        selection.announce();
      };
    }
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      "ctrl c": () => this.copy(),
      "ctrl x": () => this.cut(),
      "ctrl d": () => selection.duplicate(),
      "shift h": () => selection.mirror(true),
      "shift v": () => selection.mirror(false),
      "shift r": () => selection.rotate(),
      delete: () => selection.clear(),
      backspace: () => selection.clear(),
      escape: () => selection.drop(),
    };
    return actions[`${ctrl ? "ctrl " : shift ? "shift " : ""}${key}`] ?? super.actionFor(pressed);
  }
}
