// The shapes of what the wasm classes return as plain objects.

import type { Note, Puzzle } from "../../../lib/index.js";

export type { Note, Puzzle, Solution } from "../../../lib/index.js";

export interface Summary {
  puzzle: Puzzle;
  rows: number;
  cols: number;
  cases: number;
  current: number;
  cellsInAll: number;
  notation: string | null;
  notes: Note[];
  /** How many keys each letter has. */
  keys: number[];
  start: number;
  hasDoors: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Moment {
  kind: "begin" | "expand" | "fight" | "wait" | "enter" | "back";
  cell: number | null;
  cost: number | null;
  isRevisit: boolean;
  added: number;
  released: number;
  /** How many keys of each letter are held. */
  held: number[];
  explored: number;
  frontier: number;
  peak: number;
  nextCell: number | null;
  nextStep: number | null;
}
