// The numbers by which the wasm names tiles and cell states, and their names in words.

export const FLOOR = 0;
export const WALL = 1;
export const GUARD = 2;
export const START = 4;
export const GOAL = 5;
export const KEY = 8;
export const DOOR = 16;
export const LETTERS = "ABCDE";

export const UNSEEN = 0;
export const WAITING = 1;
export const EXPLORED = 2;
export const ON_STACK = 3;
export const QUEUED = 4;
export const FIGHTING = 5;

/** @param {number} tile A key or a door. */
export const letterOf = (tile) => LETTERS[tile & 7];

/**
 * @param {number} tile
 * @param {string} puzzle
 */
export function tileName(tile, puzzle) {
  if (tile >= KEY) return tile >= DOOR ? `door ${letterOf(tile)}` : `key ${letterOf(tile).toLowerCase()}`;
  const ends = puzzle === "rescue" ? ["friend", "angel"] : ["start", "treasure"];
  return ["floor", "wall", "guard", "", ...ends][tile];
}
