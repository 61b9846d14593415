// The pieces, each drawn in a box of 24 x 24. Shape and letter tell them apart; colour only helps.

import { letterColour } from "./colours.js";
import { FLAME, FLAME_CORE, GROUNDS } from "./tiles.js";

/** @typedef {import("../pkg/mazelab.js").Piece} Piece */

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
const BATTERY =
  "M9.5 2.5h5v2h2A1.5 1.5 0 0 1 18 6v14.5a1.5 1.5 0 0 1-1.5 1.5h-9A1.5 1.5 0 0 1 6 20.5V6a1.5 1.5 0 0 1 1.5-1.5h2z";
/** On the diagonal, where there is most room. */
const KEY_SHAFT = "M14 14l6.2 6.2M20.2 20.2l-2.2 1.4M17.3 17.3l-2.4 2";
const PERSON = `${circle(12, 8.6, 3)}M6.5 17.5c0-6.5 11-6.5 11 0z`;
const ANGEL = `${circle(12, 10, 2.1)}M12 12l3.2 7H8.8zM12 14.5L4.8 10c0 4 2 6 7.2 6s7.2-2 7.2-6z`;

/** @param {number} letter From 0. A key has this name, and a door its capital. */
export const letterOf = (letter) => String.fromCharCode(97 + letter);

/** @param {Piece} piece Ground is a colour, and has no shape. */
export const hasShape = ({ kind }) => !["floor", "wall", "terrain", "height"].includes(kind) && !GROUNDS[kind];

/** @param {Piece} piece */
export const isEnd = ({ kind }) => ["start", "friend", "goal", "treasure", "angel"].includes(kind);

/**
 * @param {Piece} piece
 * @param {import("./colours.js").Colours} colours
 */
export function pieceColour({ kind, value }, colours) {
  if (kind === "key" || kind === "door" || kind === "portal") return letterColour(value, colours);
  if (kind === "fire" || kind === "refill") return kind === "fire" ? colours.fire : colours.start;
  return kind === "guard" ? colours.guard : kind === "start" || kind === "friend" ? colours.start : colours.goal;
}

/**
 * @typedef {object} PieceState
 * @property {boolean} [isSpent] A key taken, a door open, or a guard beaten.
 * @property {boolean} [isBusy] A door waiting, or a guard being fought.
 * @property {string} [count] A door's keys, as "2/3".
 * @property {number} [ordinal] Which key of its letter.
 */

/**
 * @param {import("./pens.js").Pen} pen
 * @param {Piece} piece
 * @param {import("./colours.js").Colours} colours
 * @param {PieceState} state
 */
export function drawPiece(pen, piece, colours, { isSpent, isBusy, count, ordinal } = {}) {
  const { kind, value } = piece;
  const colour = pieceColour(piece, colours);
  const body = isSpent ? { fill: colours.floor, stroke: colour, width: 1.5 } : { fill: colour, stroke: colours.floor };
  const mark = isSpent ? colours.text : WHITE;
  const letter = letterOf(value);
  if (kind === "door") {
    if (isBusy) pen.path("M0 0h24v24H0z", { fill: colours.frontier });
    pen.path(ARCH, body);
    pen.text(letter.toUpperCase(), 12, count ? 8.8 : 13, count ? 10 : 14, mark);
    if (count) pen.text(count, 12, 17.8, Math.min(8, 26 / count.length), mark);
  } else if (kind === "key") {
    if (!isSpent) pen.path(KEY_SHAFT, { stroke: colours.floor, width: 3.8 });
    pen.path(KEY_SHAFT, { stroke: colour, width: isSpent ? 1.5 : 2.4 });
    pen.path(circle(9.5, 9.5, 7.3), body);
    // A small letter is centred by its own height, which may rise above or hang below the line.
    const lift = "bdfhiklt".includes(letter) ? 0 : "gjpqy".includes(letter) ? 2 : 1;
    pen.text(letter, 9.5, 9.4 - lift, 11.5, mark);
    if (ordinal) {
      pen.path(circle(19.3, 5, 4.2), { fill: colours.floor, stroke: colour });
      pen.text(`${ordinal}`, 19.3, 5, ordinal > 9 ? 5 : 7.5, colours.text);
    }
  } else if (kind === "portal") {
    pen.path(circle(12, 12, 9.8), { fill: colours.floor, stroke: colour, width: 1.8, dash: 4.1 });
    pen.path(circle(12, 12, 7), { fill: colour });
    pen.text(letter.toUpperCase(), 12, 12, 10, WHITE);
  } else if (kind === "fire") {
    pen.path(FLAME, body);
    pen.path(FLAME_CORE, { fill: "#ffe08a" });
  } else if (kind === "refill") {
    pen.path(BATTERY, body);
    pen.path("M13.2 7.5L9 14h2.7l-.9 5L15 12.3h-2.7z", { fill: WHITE });
  } else if (kind === "guard") {
    pen.path(SHIELD, body);
    pen.path(isBusy ? "M8.5 8l7 7M15.5 8l-7 7" : "M12 6.5v10M9 13.5h6", { stroke: isSpent ? colour : WHITE, width: 2 });
  } else {
    pen.path(DISC, body);
    if (kind === "start" || kind === "friend") {
      pen.path(PERSON, { fill: WHITE });
    } else if (kind === "angel") {
      pen.path(ANGEL, { fill: WHITE });
      pen.path("M9 5.8a3 1 0 1 0 6 0a3 1 0 1 0-6 0", { stroke: WHITE });
    } else {
      pen.path("M8.8 18V6.5l8 3-8 3.2", { fill: WHITE, stroke: WHITE, width: 1.6 });
    }
  }
}
