// The chosen tile and tool, and the stroke in progress. Rust decides what a stroke does to the maze.

import { DOOR, FLOOR, GOAL, GUARD, KEY, START, WALL } from "./tiles.js";

/** @typedef {"brush" | "line" | "rectangle" | "fill" | "pan"} Tool */

/**
 * The tiles that each puzzle's palette offers. Keys and doors take the chosen letter.
 * @type {Record<string, number[]>}
 */
export const PALETTES = { treasure: [WALL, FLOOR, START, GOAL, KEY, DOOR], rescue: [WALL, FLOOR, START, GOAL, GUARD] };

export class Editor {
  /** @type {Tool} */
  tool = "brush";
  letter = 0;
  #kind = WALL;
  #lab;
  /** @type {{ shape: string, tile: number, first: number, last: number, hasMoved: boolean } | null} */
  #stroke = null;

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  /** The chosen palette entry; the wall if the puzzle has changed under it. */
  get kind() {
    return PALETTES[this.#lab.summary?.puzzle ?? "treasure"].includes(this.#kind) ? this.#kind : WALL;
  }

  set kind(kind) {
    this.#kind = kind;
    if (this.tool === "pan" || kind > GUARD) this.tool = "brush";
  }

  get tile() {
    return this.kind + (this.kind >= KEY ? this.letter : 0);
  }

  get isDrawing() {
    return this.#stroke !== null;
  }

  /** @param {number} cell */
  wouldCarry(cell) {
    return this.tool === "brush" && this.kind !== FLOOR && (this.#lab.workbench?.tile(cell) ?? FLOOR) >= GUARD;
  }

  /**
   * @param {number} cell
   * @param {"draw" | "erase" | "carry"} intent A drawing stroke that begins on a piece carries it instead.
   */
  begin(cell, intent) {
    this.end();
    const carries = intent === "carry" || (intent === "draw" && this.wouldCarry(cell));
    const tool = this.tool === "pan" ? "brush" : this.tool;
    const tile = intent === "erase" ? FLOOR : this.tile;
    this.#stroke = { shape: carries ? "move" : tool, tile, first: cell, last: cell, hasMoved: false };
    if (!carries) this.#draw([cell]);
  }

  /** @param {number[]} path The cells that the pointer has passed since the last call. */
  extend(path) {
    const stroke = this.#stroke;
    if (!stroke || stroke.shape === "fill" || path.every((cell) => cell === stroke.last)) return;
    stroke.hasMoved = true;
    this.#draw(path);
  }

  /** @param {number[]} path */
  #draw(path) {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#lab.edit((workbench) => {
      const { shape, tile, first } = stroke;
      // A brush of keys or ends would strew them; dragging places just one.
      const isTrail = shape === "brush" && tile <= GUARD;
      for (const cell of isTrail ? path : path.slice(-1)) {
        if (!isTrail) workbench.rewind_stroke();
        if (shape === "brush") workbench.draw("line", tile, isTrail ? stroke.last : cell, cell);
        else workbench.draw(shape, tile, first, cell);
        stroke.last = cell;
      }
    }, false);
  }

  end() {
    const stroke = this.#stroke;
    if (!stroke) return;
    // A click on a piece, with no drag, draws over it.
    if (stroke.shape === "move" && !stroke.hasMoved) {
      stroke.shape = "brush";
      this.#draw([stroke.first]);
    }
    this.#stroke = null;
    if (this.#lab.workbench?.end_stroke()) this.#lab.finishEdit();
    else this.#lab.redraw();
  }

  cancel() {
    if (!this.#stroke) return;
    this.#stroke = null;
    this.#lab.edit((workbench) => workbench.rewind_stroke(), false);
  }

  undo() {
    this.end();
    if (this.#lab.summary?.canUndo) this.#lab.edit((workbench) => workbench.undo());
  }

  redo() {
    this.end();
    if (this.#lab.summary?.canRedo) this.#lab.edit((workbench) => workbench.redo());
  }
}
