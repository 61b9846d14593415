// The benchmark's mazes. All are seeded, and run from the top left corner to the bottom right.

import { generate, judge } from "mazelab";

/**
 * @param {import("mazelab").Layout} layout
 * @param {number} side
 * @param {import("mazelab").GenerateOptions} more
 */
export const maze = (layout, side, more = {}) =>
  generate({ puzzle: "rescue", layout, rows: side, cols: side, ...more }).text;

/**
 * Puts `symbol` on about `count` floor cells, evenly spread.
 * @param {string} text
 * @param {string} symbol
 * @param {number} count
 */
export function sprinkle(text, symbol, count) {
  const every = Math.floor((text.split(".").length - 1) / count);
  let seen = 0;
  return text.replace(/\./g, (floor) => (++seen % every === 0 && seen <= every * count ? symbol : floor));
}

/**
 * The hard kind for the proof: five doors in a row before the treasure, and all the keys in reach from the outset.
 * @param {import("mazelab").GenerateOptions} options
 * @param {number} keys
 */
export function keysInTheOpen(options, keys) {
  const cells = [
    ...generate({ ...options, rows: 17, cols: 19 })
      .text.replace(/^.*\n/, "")
      .replace("G", "."),
  ];
  let random = (options.seed ?? 0) + 1;
  for (let placed = 0; placed < keys; ) {
    random = (random * 48271) % 2147483647;
    const cell = random % cells.length;
    const isReachable = () => judge(`17 19\n${cells.with(cell, "G").join("")}`) === "YES\n";
    if (cells[cell] === "." && isReachable()) cells[cell] = "abcde"[placed++ % 5];
  }
  return `19 19\n${cells.join("")}${"X".repeat(18)}.\n${"X".repeat(12)}GEDCBA.\n`;
}

/**
 * The generator's kind: the doors divide the maze, and the keys lie between them.
 * @param {import("mazelab").GenerateOptions} options
 * @param {number} keys
 */
export function keysBetweenDoors(options, keys) {
  const each = Math.ceil(keys / 5);
  const { text } = generate({ ...options, rows: 19, cols: 19, doors: 5, keys: each });
  return [..."abcde".slice(0, each * 5 - keys)].reduce((rest, spare) => rest.replace(spare, "."), text);
}
