// The benchmark's mazes. All are seeded, and run from the top left corner to the bottom right.

import { generate } from "mazelab";

/**
 * @param {import("mazelab").Layout} layout
 * @param {number} side
 * @param {import("mazelab").GenerateOptions} more
 */
export const maze = (layout, side, more = {}) => generate({ puzzle: "rescue", layout, rows: side, cols: side, ...more }).text;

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
