// Numbers on cells: those of an overlay, and how often a cell has been entered.

import { box, centreOf, valuesInView } from "./geometry.js";
import { wallsInView } from "./ground.js";

/** @typedef {import("./scene.js").Mark} Mark */

const LEAST_TYPE_SIZE = 5.5;

/** @param {number} number */
const rounded = (number) => `${Math.round(number * 10) / 10}`;

/** @type {Record<string, ((mark: Mark) => string) | undefined>} What each overlay writes in a cell, if anything. */
export const LABELS = {
  distance: ({ cost }) => rounded(cost),
  estimate: ({ estimate }) => rounded(estimate),
  priority: ({ priority }) => rounded(priority),
  order: ({ order }) => `${order || ""}`,
  times: ({ discovered, finished }) => (discovered ? `${discovered}/${finished || ""}` : ""),
};

/** @type {(status: string) => boolean} Such a cell is amber in both themes, so what is drawn on it is dark in both. */
export const isAmber = (status) => status === "queued" || status === "delayed";

/**
 * @param {import("./pens.js").Pen} pen
 * @param {import("./scene.js").Scene} scene
 * @param {import("./geometry.js").Placement} placement
 * @param {import("./colours.js").Colours} colours
 * @param {Mark[]} marks
 * @param {Set<number>} taken The cells with a piece, which stands above its number.
 * @returns {boolean} Whether all are large enough to read.
 */
export function drawNumbers(pen, scene, placement, colours, marks, taken) {
  const { scale } = placement;
  const onRoute = new Set(scene.routes.find(({ isBest }) => !isBest)?.cells);
  const walls = scene.hasBreaks ? wallsInView(scene, placement) : undefined;
  let isLegible = true;
  for (const mark of marks) {
    const { cell, status } = mark;
    const label = LABELS[scene.overlay]?.(mark) ?? "";
    const [x, middle] = centreOf(cell, scene, placement);
    const ring = onRoute.has(cell) ? colours.route : status === "path" && scene.path ? colours.frontier : undefined;
    const isWall = Boolean(walls?.has(cell));
    const hasPiece = taken.has(cell);
    const [isBacked, y] = [Boolean(ring) || isWall || hasPiece, hasPiece ? middle + scale * 0.25 : middle];
    const size = scale * Math.min(hasPiece ? 0.37 : 0.42, (isBacked ? 1.25 : 1.35) / label.length);
    if (isBacked) {
      const height = scale * (hasPiece ? 0.44 : label.length > 2 ? 0.54 : 0.68);
      const width = Math.max(height, Math.min(scale * 0.94, size * (label.length * 0.68 + 0.4)));
      const ink = { fill: colours.floor, stroke: ring, width: Math.min(2, scale / 14) };
      pen.path(box(x - width / 2, y - height / 2, width, height, height / 2), ink);
    }
    isLegible &&= size >= LEAST_TYPE_SIZE;
    pen.text(label, x, y, size, isAmber(status) && !isBacked ? colours.thread : colours.text);
  }
  return isLegible;
}

/** @type {import("./scene.js").Stage} In the corner of each cell that has been entered more than once. */
export const drawEntries = (pen, scene, placement, colours) => {
  const [{ scale }, size] = [placement, Math.max(8, placement.scale * 0.22)];
  for (const [cell, again] of valuesInView(scene, placement, scene.reentries, Boolean)) {
    const [label, [x, y]] = [`×${again + 1}`, centreOf(cell, scene, placement)];
    pen.text(label, x + scale / 2 - size * (label.length * 0.37 + 0.1), y - scale / 2 + size * 0.6, size, colours.text);
  }
};
