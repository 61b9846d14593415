// A maze of rooms, with its walls as lines. Every cell's centre stays where it is: a room spreads over the halves of
// the cells around it, and a wall is a line through the centres of its cells.

import { translucent } from "./colours.js";
import { areaInView, box, centreOf, floorsOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Size} Size */

/** With fewer pixels to a cell, a line is no thinner than a block. */
export const THIN_FROM = 3;
const DOTS_FROM = 7;

/**
 * How many cells wide and high a cell is shown.
 * @param {number} cell
 * @param {Size} maze
 */
export const spanOf = (cell, { cols, rooms }) =>
  rooms
    ? [(cell % cols) % 2 === rooms[1], Math.floor(cell / cols) % 2 === rooms[0]].map((is) => (is ? 2 : 0.7))
    : [1, 1];

/**
 * Rooms in their colours, and a bar across each open edge whose colour is not that of a room beside it.
 * @type {import("./scene.js").Stage<(view: Uint32Array) => ImageData>}
 */
export const drawRooms = (pen, scene, placement, colours, paint) => {
  const { scale } = placement;
  const [top, left, rows, cols] = around(scene, placement);
  const [firstRow, firstCol] = [top, left].map((first, axis) => first + ((first + (scene.rooms?.[axis] ?? 0)) % 2));
  const [down, across] = [(top + rows - firstRow + 1) >> 1, (left + cols - firstCol + 1) >> 1];
  const [x, y] = centreOf(firstRow * scene.cols + firstCol, scene, placement);
  const rooms = paint(Uint32Array.of(firstRow, firstCol, down, across, 2));
  pen.image(rooms, x - scale, y - scale, 2 * across * scale, 2 * down * scale);
  if (scale < DOTS_FROM) return;
  const area = Uint32Array.of(top, left, rows, cols);
  const costs = scene.costs(area);
  const { data } = paint(Uint32Array.of(...area, 1));
  const pixels = new DataView(data.buffer, data.byteOffset);
  const colourAt = (/** @type {number} */ at) => (at >= 0 && at < rows * cols ? pixels.getUint32(at * 4) >>> 8 : -1);
  /** @type {Map<number, string>} */
  const bars = new Map();
  let dots = "";
  for (let at = 0; at < rows * cols; at++) {
    const cell = (top + Math.floor(at / cols)) * scene.cols + left + (at % cols);
    const [width, height] = spanOf(cell, scene);
    const [x, y] = centreOf(cell, scene, placement);
    if (width + height < 2) dots += `M${x} ${y}h0`;
    if (width + height === 4 || !costs[at]) continue;
    const beside = width > height ? cols : 1;
    if (colourAt(at) === colourAt(at - beside) || colourAt(at) === colourAt(at + beside)) continue;
    const [wide, high] = [width * scale, height * scale];
    bars.set(colourAt(at), `${bars.get(colourAt(at)) ?? ""}${box(x - wide / 2, y - high / 2, wide, high)}`);
  }
  for (const [colour, path] of bars) pen.path(path, { fill: `#${colour.toString(16).padStart(6, "0")}` });
  pen.path(dots, { stroke: translucent(colours.grid, "90"), width: Math.max(1.5, scale * 0.18) });
};

/** @type {import("./scene.js").Stage} */
export const drawThinWalls = (pen, scene, placement, colours) => {
  const { scale } = placement;
  const [top, left, rows, cols] = around(scene, placement);
  const costs = scene.costs(Uint32Array.of(top, left, rows, cols));
  const [x, y] = centreOf(top * scene.cols + left, scene, placement);
  const [firstRoom, counts, firsts] = [scene.rooms ?? [0, 0], [rows, cols], [top, left]];
  const isRoomLine = (/** @type {number} */ axis, /** @type {number} */ line) =>
    (firsts[axis] + line) % 2 === firstRoom[axis];
  let path = "";
  // Along rows, then along columns. A side with no outer wall is closed all the same, one cell out.
  for (const axis of [0, 1]) {
    const [lines, length] = [counts[axis], counts[1 - axis]];
    const isWall = (/** @type {number} */ line, /** @type {number} */ at) =>
      line < 0 || line === lines || !costs[axis ? at * cols + line : line * cols + at];
    const point = (/** @type {number} */ line, /** @type {number} */ at) =>
      axis ? `${x + line * scale} ${y + at * scale}` : `${x + at * scale} ${y + line * scale}`;
    /** A wall ends at the centre of its post. One with no post ends with its own cell, or at the maze's side. */
    const reach = (/** @type {number} */ at, /** @type {number} */ way) =>
      at + way * (!isRoomLine(1 - axis, at) ? 0 : at + way < 0 || at + way === length ? 1 : 0.5);
    for (
      let line = firsts[axis] ? 0 : -1;
      line < lines + Number(firsts[axis] + lines === [scene.rows, scene.cols][axis]);
      line++
    ) {
      if (isRoomLine(axis, line + 2)) continue;
      for (let at = 0; at < length; at++) {
        const from = at;
        while (at < length && isWall(line, at)) at++;
        // A post that stands alone is only a dot of the paper.
        if (at - from > 1 || (at > from && isRoomLine(1 - axis, from)))
          path += `M${point(line, reach(from, -1))}L${point(line, reach(at - 1, 1))}`;
      }
    }
  }
  pen.path(path, { stroke: colours.wall, width: Math.max(1.5, scale * 0.2) });
};

/**
 * The area in view, and a cell more on each side, whose rooms and walls reach into it.
 * @type {(maze: Size, placement: import("./geometry.js").Placement) => number[]}
 */
function around(maze, placement) {
  const [top, left, rows, cols] = areaInView(maze, floorsOf(maze, placement)[0].placement);
  const [first, leftmost] = [Math.max(0, top - 1), Math.max(0, left - 1)];
  return [
    first,
    leftmost,
    Math.min(maze.rows, top + rows + 1) - first,
    Math.min(maze.cols, left + cols + 1) - leftmost,
  ];
}
