// Draws one maze many times over, each with a label, and the hops of a route from one to the next.

import { letterColour, translucent } from "./colours.js";
import { box, centreOf, extentOf } from "./geometry.js";
import { circle, drawPiece } from "./pieces.js";
import { drawScene } from "./scene.js";

/** @typedef {import("./colours.js").Colours} Colours */
/** @typedef {import("./layers-layout.js").Slot} Slot */
/** @typedef {import("./pens.js").BoardPen} Pen */

/** @typedef {{ text: string, letter?: number, isOn: boolean }} Badge With a letter, it takes that letter's colour. */

/**
 * @typedef {object} Pane
 * @property {Slot} slot
 * @property {import("./scene.js").Scene | null} scene Null for a place that is still empty.
 * @property {Badge[]} badges
 * @property {keyof Colours | null} frame The colour to pick it out in.
 * @property {boolean} isFaded
 * @property {number} lift The room between the board and its badges, for a ruler.
 */

/** @typedef {{ from: Slot, to: Slot, cell: number, piece?: import("./pieces.js").Piece, ordinal: number }} Hop */

/**
 * @param {Pen} pen
 * @param {{ panes: Pane[], hops: Hop[] }} layers
 * @param {import("./geometry.js").Size} size
 * @param {{ width: number, height: number }} surface
 * @param {Colours} colours
 */
export function drawLayers(pen, { panes, hops }, size, surface, colours) {
  const { rows, cols } = extentOf(size);
  for (const { slot, scene, frame, isFaded } of panes) {
    const { x, y, scale } = slot;
    const [width, height] = [cols * scale, rows * scale];
    if (!scene) {
      pen.path(box(x, y, width, height, Math.min(6, width / 4, height / 4)), { stroke: colours.border, dash: 3 });
      continue;
    }
    drawScene(pen, scene, { x, y, scale, ...surface }, colours);
    if (frame) pen.path(box(x - 1.5, y - 1.5, width + 3, height + 3), { stroke: colours[frame], width: 3 });
    if (isFaded) pen.path(box(x - 2, y - 2, width + 4, height + 4), { fill: translucent(colours.background, "a0") });
  }
  for (const hop of hops) drawHop(pen, hop, size, colours);
  for (const { slot, scene, badges, lift } of panes)
    if (scene) drawBadges(pen, badges, { ...slot, y: slot.y - lift }, cols * slot.scale, colours);
}

/**
 * @param {Pen} pen
 * @param {Badge[]} badges
 * @param {Slot} slot
 * @param {number} room The board's width. Badges that would pass it shrink.
 * @param {Colours} colours
 */
function drawBadges(pen, badges, { x, y, label }, room, colours) {
  // In units of a badge's height. A character outside Latin script may be twice as wide as a letter.
  const widths = badges.map(({ text }) => Math.max(1, 0.42 + 0.43 * (text.length + text.replace(/[ -₉]/g, "").length)));
  const [gap, total] = [0.14, widths.reduce((sum, width) => sum + width, 0)];
  const height = Math.min(label * 0.84 - 1, (room + 4) / (total + gap * (badges.length - 1)));
  const top = y - height - Math.max(3, label * 0.16);
  let left = x - 1;
  for (const [index, { text, letter, isOn }] of badges.entries()) {
    const width = widths[index] * height;
    const fill = letter === undefined ? colours.panel : letterColour(letter, colours);
    pen.path(
      box(left, top, width, height, height / 2),
      isOn ? { fill } : { fill: colours.background, stroke: colours.border },
    );
    const ink = !isOn ? translucent(colours.muted, "90") : letter === undefined ? colours.text : "#fff";
    pen.text(text, left + width / 2, top + height * 0.45, height * 0.74, ink);
    left += width + gap * height;
  }
}

/**
 * An arc from a cell of one board to the same cell of another, from the piece that causes it.
 * @param {Pen} pen
 * @param {Hop} hop
 * @param {import("./geometry.js").Size} size
 * @param {Colours} colours
 */
function drawHop(pen, { from, to, cell, piece, ordinal }, size, colours) {
  const [[fromX, fromY], [toX, toY]] = [from, to].map((slot) => centreOf(cell, size, slot));
  const length = Math.hypot(toX - fromX, toY - fromY);
  const [unitX, unitY] = [(toX - fromX) / length, (toY - fromY) / length];
  const { rows, cols } = extentOf(size);
  // It bows towards the middle of the maze, so that it stays on the surface.
  const [middleX, middleY] = [from.x + (cols * from.scale) / 2, from.y + (rows * from.scale) / 2];
  const bow = (Math.sign((middleX - fromX) * -unitY + (middleY - fromY) * unitX) || -1) * Math.min(length * 0.16, 48);
  const [bendX, bendY] = [(fromX + toX) / 2 - unitY * bow, (fromY + toY) / 2 + unitX * bow];
  const width = Math.max(1.5, Math.min(from.label / 11, 3));
  const arc = `M${fromX} ${fromY}Q${bendX} ${bendY} ${toX} ${toY}`;
  pen.path(arc, { stroke: translucent(colours.background, "c0"), width: width * 2.4 });
  pen.path(arc, { stroke: colours.route, width, dash: width * 1.4 });
  pen.path(circle(fromX, fromY, width * 1.3), { fill: colours.route, stroke: colours.background });

  const reach = (width * 5.5) / Math.hypot(toX - bendX, toY - bendY);
  const [backX, backY] = [(bendX - toX) * reach, (bendY - toY) * reach];
  const head = `M${toX} ${toY}l${backX + backY / 2} ${backY - backX / 2}l${-backY} ${backX}z`;
  pen.path(head, { fill: colours.route, stroke: colours.background });

  if (!piece) return;
  const side = Math.max(Math.min(from.label * 0.85, from.scale * 3), from.scale * 0.7);
  pen.path(circle(fromX, fromY, side * 0.66), { fill: colours.background, stroke: colours.route, width });
  const state = { ordinal: side > 18 ? ordinal : 0 };
  pen.within(fromX - side / 2, fromY - side / 2, side / 24, () => drawPiece(pen, piece, colours, state));
}
