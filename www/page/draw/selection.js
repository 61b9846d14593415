// The selected rectangle, and what can be done to it. Each action is one undo step. It knows no DOM.
//
// Among thin walls it holds whole rooms and what lies between them, but not the walls round them.

import { toFault } from "../../core/fault.js";
import { cellOf, nearestRoom } from "../../core/rooms.js";
import { phrase } from "../../messages/index.js";
import { Cases } from "../../pkg/mazelab.js";

/** @typedef {import("../../pkg/mazelab.js").Floating} Floating */
/** @typedef {import("../../pkg/mazelab.js").MazeEditor} MazeEditor */
/** @typedef {{ corner: number[], size: number[] }} Area Each is a pair: down, then across. */

export class Selection {
  #session;
  #editor;
  /** @type {Area | null} */
  #area = null;
  /** @type {Floating | null} Its cells, once they have been moved, and what lies under them. */
  #floating = null;
  /** @type {unknown} The summary of the maze that it is in. Any other change to the maze ends the selection. */
  #subject;

  /**
   * @param {import("../../core/session.js").Session} session
   * @param {import("../../core/editor.js").Editor} editor
   */
  constructor(session, editor) {
    this.#session = session;
    this.#editor = editor;
  }

  get area() {
    return this.#subject === this.#session.summary && this.#editor.tool === "select" ? this.#area : null;
  }

  get #summary() {
    return /** @type {import("../../pkg/mazelab.js").Summary} */ (this.#session.summary);
  }

  get #maze() {
    return /** @type {MazeEditor} */ (this.#session.maze);
  }

  /** The cells from one room to the next. */
  get stride() {
    return this.#summary.rooms ? 2 : 1;
  }

  get #floorRows() {
    return this.#summary.rows / this.#summary.levels;
  }

  /** The area that a selection may take, which leaves out an outer thin wall. */
  get #bounds() {
    const { rows, cols, rooms } = this.#summary;
    return {
      corner: rooms ?? [0, 0],
      size: [rows, cols].map((count, axis) => (rooms ? (count - rooms[axis] - 1) | 1 : count)),
    };
  }

  /** @param {number} cell Its row and column, or those of the nearest room. */
  placeOf(cell) {
    const { rows, cols, rooms } = this.#summary;
    const place = [Math.floor(cell / cols), cell % cols];
    return rooms ? nearestRoom(place, { rows, cols, rooms }) : place;
  }

  /** @param {number} cell */
  has(cell) {
    const { area } = this;
    const isWithin = (/** @type {number} */ at, /** @type {number} */ axis) =>
      area && at >= area.corner[axis] && at < area.corner[axis] + area.size[axis];
    return this.placeOf(cell).every(isWithin);
  }

  /** @type {(from: number, to: number) => void} From one cell to another, on the first one's floor. */
  select = (from, to) => {
    const [one, other] = [this.placeOf(from), this.placeOf(to)];
    const firstRow = one[0] - (one[0] % this.#floorRows);
    other[0] = Math.max(firstRow, Math.min(other[0], firstRow + this.#floorRows - 1));
    const corner = one.map((at, axis) => Math.min(at, other[axis]));
    this.#set({ corner, size: one.map((at, axis) => Math.abs(at - other[axis]) + 1) }, null);
  };

  selectAll() {
    this.#editor.choose({ tool: "select" });
    this.#set(this.#bounds, null);
  }

  drop() {
    this.#set(null, null);
  }

  /** @type {(area: Area | null, floating: Floating | null) => void} */
  #set = (area, floating) => {
    if (floating !== this.#floating) this.#floating?.free();
    [this.#area, this.#floating, this.#subject] = [area, floating, this.#summary];
    this.#session.redraw();
  };

  /** @param {Area} area Where all is selected, an outer wall goes with it. */
  #lift({ corner, size }) {
    const { rows, cols } = this.#summary;
    return this.#maze.lift(Uint32Array.from(this.#isAll(size) ? [0, 0, rows, cols] : [...corner, ...size]));
  }

  /** @param {number[]} size */
  #isAll(size) {
    return `${size}` === `${this.#bounds.size}`;
  }

  /** @type {(corner: number[], size: number[]) => number[]} The nearest corner from which that size fits, if any. */
  #within = (corner, size) => {
    const [bounds, each] = [this.#bounds, this.#floorRows];
    if (each < this.#summary.rows && size[0] <= each) {
      const middle = Math.max(0, Math.min(corner[0] + (size[0] >> 1), this.#summary.rows - 1));
      [bounds.corner[0], bounds.size[0]] = [middle - (middle % each), each];
    }
    const last = bounds.corner.map((first, axis) => first + bounds.size[axis] - size[axis]);
    return corner.map((at, axis) =>
      Math.max(bounds.corner[axis], Math.min(at, last[axis] - ((last[axis] - at) & (this.stride - 1)))),
    );
  };

  /** @param {(maze: MazeEditor) => void} change If the maze's problem refuses it, the status says why. */
  #stroke(change) {
    try {
      this.#session.stroke(change);
      return true;
    } catch (error) {
      const fault = toFault(error);
      if (!fault.phrase) throw error;
      this.#editor.refusal = { text: fault.phrase, cell: cellOf(this.#area?.corner ?? [0, 0], this.#summary) ?? 0 };
      this.#session.announce(fault.phrase);
      this.#session.redraw();
      return false;
    }
  }

  /** @type {(floating: Floating, corner: number[], isAll?: boolean) => boolean} As a part of the stroke in progress. */
  #place = (floating, corner, isAll = false) => {
    const isPlaced = this.#stroke((maze) => maze.place(floating, corner[0], corner[1]));
    if (isPlaced && !isAll) this.#set({ corner, size: [...floating.size()] }, floating);
    else this.#set(isPlaced ? this.#bounds : this.area, null);
    return isPlaced;
  };

  /** @param {number[]} corner As a part of the stroke in progress, which the caller ends. */
  moveTo(corner) {
    const { area } = this;
    const to = area && this.#within(corner, area.size);
    if (to && `${to}` !== `${area.corner}`) this.#place(this.#floating ?? this.#lift(area), to);
  }

  /** @param {number[]} corner Where it was before the drag, which is taken back. */
  cancelMove(corner) {
    const { area } = this;
    this.#session.stroke((maze) => maze.rewind_stroke());
    this.#set(area && { ...area, corner }, this.#floating);
  }

  /** @param {number[]} offset Rooms or cells, down and across. */
  nudge(offset) {
    this.moveTo(this.area?.corner.map((at, axis) => at + offset[axis] * this.stride) ?? []);
    this.#session.endStroke();
  }

  /** @param {(floating: Floating) => void} turn It is turned about its middle. */
  #turn(turn) {
    const { area, stride } = this;
    if (!area) return;
    const isAll = !this.#floating && this.#isAll(area.size);
    const floating = this.#floating ?? this.#lift(area);
    turn(floating);
    const size = [...floating.size()];
    const corner = area.corner.map((at, axis) => at + Math.trunc((area.size[axis] - size[axis]) / 2 / stride) * stride);
    this.#place(floating, `${size}` === `${area.size}` ? corner : this.#within(corner, size), isAll);
    this.#session.endStroke();
  }

  /** @param {boolean} isSideways */
  mirror(isSideways) {
    this.#turn((floating) => floating.mirror(isSideways));
  }

  rotate() {
    this.#turn((floating) => floating.rotate());
  }

  clear() {
    const { area } = this;
    if (!area) return;
    const floating = this.#floating ?? this.#lift(area);
    if (this.#stroke((maze) => maze.remove(floating))) this.#session.endStroke();
    const { rows, cols } = this.#summary;
    const isInside = area.corner.every((at, axis) => at + area.size[axis] <= [rows, cols][axis]);
    this.#set(isInside ? area : null, null);
  }

  /** Its cells, as a maze's text. */
  get text() {
    const { area } = this;
    return area && (this.#floating ?? this.#lift(area)).text();
  }

  /**
   * Lays a maze's text over this maze, and selects it. Throws if the text is no maze.
   * @param {string} text
   * @param {number[]} [corner] Without one, it goes at the selection, or else at the pointer or the cursor.
   */
  paste(text, corner) {
    this.#session.mode.interrupt();
    const floating = this.#maze.float(Cases.read(text));
    const { pointed, cell } = this.#session.cursor;
    const wanted = this.area?.corner ?? this.placeOf(Math.max(pointed < 0 ? cell : pointed, 0));
    this.#editor.choose({ tool: "select" });
    this.#place(floating, corner ?? this.#within(wanted, [...floating.size()]));
    this.#session.endStroke();
  }

  /**
   * The copy goes to the right or, if it fits only there, below. Where it nearly fits it lies against the maze's side,
   * so that the halves of an odd width share their middle. Where it does not fit at all, the maze grows.
   */
  duplicate() {
    const { area, text, stride } = this;
    if (!area || !text) return;
    const beside = [1, 0].map((axis) => area.corner.with(axis, area.corner[axis] + area.size[axis] + stride - 1));
    const fitted = beside.map((corner) => this.#within(corner, area.size));
    const fits = fitted.find(
      (corner, way) => `${corner}` !== `${area.corner}` && corner.every((at, axis) => beside[way][axis] - at <= stride),
    );
    this.paste(text, fits ?? beside[0]);
  }

  /**
   * @param {number} axis 0 for rows, and 1 for columns.
   * @param {"before" | "after" | "delete"} action One is inserted, or those of the selection go.
   */
  splice(axis, action) {
    const { area, stride } = this;
    if (!area) return;
    const [first, count, bounds] = [area.corner[axis], area.size[axis], this.#bounds];
    // Rooms take the line after them along, or the one before if they are the last.
    const isLast = first + count === bounds.corner[axis] + bounds.size[axis];
    const [at, removed, added] = {
      before: [first, 0, stride],
      after: [first + count, 0, stride],
      delete: [Math.max(0, first - (isLast ? stride - 1 : 0)), count + stride - 1, 0],
    }[action];
    const isAll = action === "delete" && count === bounds.size[axis];
    // Every floor gains or loses the same rows.
    const own = axis ? at : Math.min(at - (first - (first % this.#floorRows)), this.#floorRows);
    if (!this.#stroke((maze) => maze.splice(axis === 1, own, isAll ? 2 ** 31 : removed, added))) return;
    const corner = area.corner.with(axis, first + (action === "before" ? stride : 0));
    this.#set(action === "delete" || (!axis && this.#summary.levels > 1) ? null : { ...area, corner }, null);
    this.#session.endStroke();
  }

  announce() {
    const { area, stride } = this;
    if (!area) return;
    const { origin } = this.#session.settings;
    const [size, corner] = [area.size.map((cells) => Math.ceil(cells / stride)), area.corner.map((at) => at + origin)];
    this.#session.announce(phrase("select.area", ...size, ...corner));
  }
}
