// A program's variables, drawn over its maze.

import { translucent } from "../../board/colours.js";
import { areasInView, box, centreOf } from "../../board/geometry.js";
import { circle, drawPiece, hasShape } from "../../board/pieces.js";

/** @typedef {import("../../board/colours.js").Colours} Colours */
/** @typedef {import("./readings.js").Place} Place */

/**
 * @typedef {object} Surface
 * @property {import("../../board/pens.js").Pen} pen
 * @property {import("../../board/scene.js").Scene} scene The bare maze.
 * @property {import("../../board/geometry.js").Placement} placement
 * @property {Colours} colours
 */

/** The colour of each table, in turn. @type {(keyof Colours)[]} */
export const TABLE_COLOURS = ["accent", "best", "repeat", "guard"];
/** The least pixels to a cell for text in it, and for all that stands in its corners. */
const [TEXT_FROM, CORNERS_FROM] = [14, 26];
/** And for a label inside it, clear of its value. */
const LABEL_INSIDE_FROM = 56;
const TICK = "M3 13l6 6L21 6";

/**
 * @param {Surface} surface
 * @param {import("./picture.js").Picture} picture
 * @param {import("./text.js").Writer} write
 * @param {{ cell: number, label: string }[]} alerts
 * @param {number} picked A cell, or -1.
 */
export function drawPicture(surface, picture, write, alerts, picked) {
  const { pen, scene, placement, colours } = surface;
  const [{ scale }, { tables, frontiers, maze }] = [placement, picture];
  const { cell, neighbour, path } = picture.pointersAt();
  /** @type {(cell: number, share?: number) => string} A wall keeps a rim, so that it is still seen to be one. */
  const square = (cell, share = maze.isOpen(cell) ? 1 : 0.76) =>
    squareAt(centreOf(cell, scene, placement), scale * share);
  /** @type {Map<number, number>} */
  const waiting = new Map();
  // Only the first is numbered, since two cells cannot both be next.
  for (const [index, { entries }] of frontiers.filter(({ entries }) => entries.length).entries())
    for (const [at, { place }] of entries.entries())
      if (place && place.cell >= 0 && !waiting.has(place.cell)) waiting.set(place.cell, index ? Infinity : at + 1);
  const tinted = new Set(waiting.keys());
  const layers = [{ cells: [...tinted], fill: translucent(colours.frontier, "88") }];
  for (const { index, marks } of tables) {
    layers.push({
      cells: [...marks.keys()].filter((it) => !tinted.has(it)),
      fill: translucent(colourOf(index, colours), "38"),
    });
    for (const marked of marks.keys()) tinted.add(marked);
  }
  pen.path([...tinted].map((it) => (maze.isOpen(it) ? "" : square(it))).join(""), { fill: colours.floor });
  for (const { cells, fill } of layers) pen.path(cells.map((it) => square(it)).join(""), { fill });

  const line = path.map((place, at) => `${at ? "L" : "M"}${centre(surface, place)}`).join("");
  pen.path(line, { stroke: translucent(colours.frontier, "88"), width: Math.max(2, Math.min(scale * 0.16, 10)) });
  const areas = areasInView(scene, placement);
  for (const { cell, piece } of areas.flatMap((area) => scene.pieces(area, scale >= 7))) {
    const [[x, y], side] = [centreOf(cell, scene, placement), scale < CORNERS_FROM ? Math.max(scale, 6) : scale * 0.38];
    const [left, top] = side >= scale ? [x - side / 2, y - side / 2] : [x - scale * 0.46, y + scale * 0.46 - side];
    if (hasShape(piece) && (scale >= CORNERS_FROM || scale < TEXT_FROM || !tinted.has(cell)))
      pen.within(left, top, side / 24, () => drawPiece(pen, piece, colours));
  }
  for (const [top, left, rows, cols] of scale >= TEXT_FROM ? areas : [])
    for (let at = 0; at < rows * cols; at++) {
      const own = (top + Math.floor(at / cols)) * scene.cols + left + (at % cols);
      if (maze.isOpen(own) || tinted.has(own)) drawValues(surface, tables, own, write);
    }
  for (const [own, order] of scale >= CORNERS_FROM ? waiting : []) {
    if (order > 99) continue;
    const [[x, y], radius] = [centreOf(own, scene, placement), Math.max(6, Math.min(scale * 0.15, 11))];
    const corner = scale * 0.47 - radius;
    pen.path(circle(x + corner, y + corner, radius), { fill: colours.thread });
    pen.text(`${order}`, x + corner, y + corner, radius * Math.min(1.4, 2.4 / `${order}`.length), "#fff");
  }

  const width = Math.max(2, Math.min(scale / 14, 4));
  if (picked >= 0) pen.path(square(picked, 0.88), { stroke: colours.accent, width: width / 2 });
  for (const { cell } of alerts)
    pen.path(square(cell, Math.max(0.8, 12 / scale)), { stroke: colours.error, width, dash: width });
  const [from, to] = [cell, neighbour].map((place) => place && centre(surface, place));
  if (from) pen.path(squareAt(from, Math.max(scale, 9)), { stroke: colours.text, width });
  if (to) pen.path(squareAt(to, Math.max(scale, 9)), { stroke: colours.route, width });
  if (from && to) drawArrow(surface, from, to, width);
  if (scale < TEXT_FROM) return;
  // Each name stands on the side that is away from the other. Off the board it has the cell to itself.
  const isBelow = Boolean(from && to && to[1] < from[1]);
  if (cell && from) drawTag(surface, cell.name, from, cell.cell < 0 ? 0 : isBelow ? 1 : -1, colours.text);
  if (neighbour && to) drawTag(surface, neighbour.name, to, neighbour.cell < 0 ? 0 : isBelow ? -1 : 1, colours.route);
  for (const { cell: own, label } of alerts) {
    // Where the cell has a name already, this stands beyond it.
    const side =
      own === neighbour?.cell ? (isBelow ? -2 : 2) : own === cell?.cell ? (isBelow ? 2 : -2) : isBelow ? -1 : 1;
    if (!label) continue;
    const [x, y] = centreOf(own, scene, placement);
    // Outside, it can seem to speak of the next cell. Inside, it keeps clear of an arrow from above.
    const inside = (scale / 2 - 11) * (own === neighbour?.cell && from && from[1] < y ? 1 : -1);
    if (scale >= LABEL_INSIDE_FROM) drawTag(surface, label, [x, y + inside], 0, colours.error);
    else drawTag(surface, label, [x, y], side, colours.error);
  }
}

/** @type {(index: number, colours: Colours) => string} */
const colourOf = (index, colours) => colours[TABLE_COLOURS[index % TABLE_COLOURS.length]];

/** @type {(middle: number[], side: number) => string} */
const squareAt = ([x, y], side) => box(x - side / 2, y - side / 2, side, side);

/** @type {(surface: Surface, place: Place) => number[]} A place that is far off the board is drawn just beside it. */
function centre({ scene, placement }, { row, col, cell, floor }) {
  if (cell >= 0) return centreOf(cell, scene, placement);
  const height = scene.rows / (scene.levels ?? 1);
  const [x, y] = centreOf(floor * height * scene.cols, scene, placement);
  const [down, across] = [
    Math.max(-1, Math.min(row - floor * height, height)),
    Math.max(-1, Math.min(col, scene.cols)),
  ];
  return [x + across * placement.scale, y + down * placement.scale];
}

/**
 * Ticks stand in the corner, and values one above another. What is still as the table began is faint.
 * @type {(surface: Surface, tables: import("./picture.js").Picture["tables"], cell: number, write: import("./text.js").Writer) => void}
 */
function drawValues({ pen, scene, placement, colours }, tables, cell, write) {
  const [[x, y], { scale }] = [centreOf(cell, scene, placement), placement];
  const [ticks, valued] = [tables.filter(({ isTicks }) => isTicks), tables.filter(({ isTicks }) => !isTicks)];
  for (const [at, { index, marks }] of valued.entries()) {
    const mark = marks.get(cell);
    const value = mark ? mark.value : valued[at].blankAt(cell);
    if (!mark && (value === undefined || scale < CORNERS_FROM)) continue;
    const text = value === undefined ? "✕" : shortened(typeof value === "string" ? value : write(value, 6));
    const size = scale * Math.min(mark ? 0.42 : 0.26, 0.72 / valued.length, 1.25 / text.length);
    const middle = y + (at - (valued.length - 1) / 2) * scale * (0.76 / valued.length);
    const colour = colourOf(index, colours);
    if (mark?.isFresh) {
      const across = size * (text.length * 0.62 + 0.6);
      pen.path(box(x - across / 2, middle - size * 0.6, across, size * 1.2, size / 4), { fill: colour });
    }
    pen.text(
      text,
      x,
      middle,
      size,
      !mark
        ? translucent(colours.muted, "aa")
        : mark.isFresh
          ? colours.background
          : valued.length > 1
            ? colour
            : colours.text,
    );
  }
  for (const [at, { index, marks }] of ticks.entries()) {
    const mark = marks.get(cell);
    const side = scale * (valued.length || at ? 0.22 : 0.36);
    const [left, top] =
      valued.length || at ? [x + scale * 0.44 - side * (at + 1), y - scale * 0.44] : [x - side / 2, y - side / 2];
    if (mark)
      pen.within(left, top, side / 24, () =>
        pen.path(TICK, { stroke: colourOf(index, colours), width: mark.isFresh ? 7 : 4 }),
      );
  }
}

/** @param {string} text */
function shortened(text) {
  if (/^inf(inity)?$/i.test(text)) return "∞";
  const number = Number(text);
  if (text.length > 6 && Number.isFinite(number))
    return Math.abs(number) < 1e5 ? number.toFixed(2) : number.toExponential(0).replace("+", "");
  const tight = text.replaceAll(" ", "");
  return tight.length > 7 ? `${tight.slice(0, 6)}…` : tight;
}

/** @type {(surface: Surface, from: number[], to: number[], width: number) => void} */
function drawArrow({ pen, placement: { scale }, colours }, [x, y], [toX, toY], width) {
  const length = Math.hypot(toX - x, toY - y);
  if (!length || scale < TEXT_FROM) return;
  const [right, down] = [((toX - x) / length) * scale, ((toY - y) / length) * scale];
  const [tip, barb] = [`${toX - right * 0.3} ${toY - down * 0.3}`, 0.11];
  const head = `m${(down - right) * barb} ${(-down - right) * barb}L${tip}l${(-right - down) * barb} ${(right - down) * barb}`;
  const arrow = `M${x + right * 0.3} ${y + down * 0.3}L${tip}${head}`;
  pen.path(arrow, { stroke: colours.floor, width: width + 3 });
  pen.path(arrow, { stroke: colours.route, width });
}

/** @type {(surface: Surface, text: string, middle: number[], side: number, colour: string) => void} Above or below a cell, by so many lines. */
function drawTag({ pen, placement: { scale, width }, colours }, text, [x, y], side, colour) {
  const size = Math.max(10, Math.min(scale * 0.22, 13));
  const across =
    [...text].reduce(
      (sum, character) => sum + (character > "\u2e7f" ? 1.05 : /[A-Zmw]/.test(character) ? 0.9 : 0.58),
      0.8,
    ) * size;
  const [left, middle] = [
    Math.max(0, Math.min(x - across / 2, width - across)),
    y + (Math.sign(side) * (scale - 2 * size)) / 2 + side * size * 1.45,
  ];
  pen.path(box(left, middle - size * 0.7, across, size * 1.4, 4), { fill: colour });
  pen.text(text, left + across / 2, middle, size, colours.background);
}
