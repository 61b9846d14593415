// The pieces, each drawn in a box of 24 x 24. Shape and letter tell them apart; colour only helps.

import { DOOR, GOAL, GUARD, KEY, letterOf, START } from "../model/tiles.js";

const WHITE = "#fff";

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const DISC = circle(12, 12, 10);
const SHIELD = "M12 2.5l8 2.8v6c0 5-3.4 8.4-8 10.2-4.6-1.8-8-5.2-8-10.2v-6z";
const ARCH = "M3 22.5V9c0-5 4-7.5 9-7.5s9 2.5 9 7.5v13.5z";
const KEY_SHAFT = "M15 12h7v4M18.6 12v3";

/**
 * @param {number} tile
 * @param {import("./colours.js").Colours} colours
 */
export function pieceColour(tile, { a, b, c, d, e, start, goal, guard }) {
  return tile >= KEY ? [a, b, c, d, e][tile & 7] : tile === START ? start : tile === GOAL ? goal : guard;
}

/**
 * @typedef {object} PieceState
 * @property {boolean} [isSpent] A key taken, a door open, or a guard beaten.
 * @property {boolean} [isBusy] A door waiting, or a guard being fought.
 * @property {string} [count] A door's keys, as "2/3".
 */

/**
 * @param {import("./pens.js").Pen} pen
 * @param {number} tile
 * @param {string} puzzle
 * @param {import("./colours.js").Colours} colours
 * @param {PieceState} state
 */
export function drawPiece(pen, tile, puzzle, colours, { isSpent, isBusy, count } = {}) {
  const colour = pieceColour(tile, colours);
  const body = isSpent ? { fill: colours.floor, stroke: colour, width: 1.5 } : { fill: colour, stroke: colours.floor };
  const mark = isSpent ? colours.text : WHITE;
  if (tile >= DOOR) {
    if (isBusy) pen.path("M0 0h24v24H0z", { fill: colours.frontier });
    pen.path(ARCH, body);
    pen.text(letterOf(tile), 12, count ? 8.8 : 13, count ? 10 : 14, mark);
    if (count) pen.text(count, 12, 17.8, Math.min(8, 26 / count.length), mark);
  } else if (tile >= KEY) {
    if (!isSpent) pen.path(KEY_SHAFT, { stroke: colours.floor, width: 4.4 });
    pen.path(KEY_SHAFT, { stroke: colour, width: isSpent ? 1.5 : 2.6 });
    pen.path(circle(8.4, 12, 6.8), body);
    pen.text(letterOf(tile).toLowerCase(), 8.4, "BD".includes(letterOf(tile)) ? 11.8 : 11, 11, mark);
  } else if (tile === GUARD) {
    pen.path(SHIELD, body);
    pen.path(isBusy ? "M8.5 8l7 7M15.5 8l-7 7" : "M12 6.5v10M9 13.5h6", { stroke: isSpent ? colour : WHITE, width: 2 });
  } else {
    pen.path(DISC, body);
    if (tile === GOAL && puzzle !== "rescue") {
      pen.path("M8.8 18V6.5l8 3-8 3.2", { fill: WHITE, stroke: WHITE, width: 1.6 });
    } else if (tile === GOAL) {
      pen.path(`${circle(12, 10, 2.1)}M12 12l3.2 7H8.8zM12 14.5L4.8 10c0 4 2 6 7.2 6s7.2-2 7.2-6z`, { fill: WHITE });
      pen.path("M9 5.8a3 1 0 1 0 6 0a3 1 0 1 0-6 0", { stroke: WHITE });
    } else {
      pen.path(`${circle(12, 8.6, 3)}M6.5 17.5c0-6.5 11-6.5 11 0z`, { fill: WHITE });
    }
  }
}
