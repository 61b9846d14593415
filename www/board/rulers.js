// Row and column numbers beside a board.

import { areaInView, box, floorsOf } from "./geometry.js";

/** A digit's width, over the size of the type. */
const DIGIT = 0.7;
/** Where not every number fits, every second, fifth, tenth and so on is written. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 1e4, 1e5, 1e6, 1e7];

/**
 * The pixels that rulers take, left of a maze and above it.
 * @param {import("./geometry.js").Size} maze
 * @param {number} size Of the type.
 */
export const roomForRulers = ({ rows, levels = 1 }, size) => ({
  left: Math.ceil((`${rows / levels}`.length * DIGIT + 0.3) * size),
  top: Math.ceil(size * 1.2),
});

/**
 * They follow the maze's edges, and stay at the surface's once it is zoomed past them.
 * @param {import("./pens.js").Pen} pen
 * @param {import("./geometry.js").Size} maze
 * @param {import("./geometry.js").Placement} placement
 * @param {import("./colours.js").Colours} colours
 * @param {number} size Of the type.
 * @param {{ pointed?: number, origin?: number }} options A cell whose numbers stand out, and the first row's number.
 */
export function drawRulers(pen, maze, placement, colours, size, { pointed = -1, origin = 1 } = {}) {
  const { x, y, scale, width, height } = placement;
  const { left, top } = roomForRulers(maze, size);
  if (x < left) pen.path(box(0, 0, left, height), { fill: colours.background });
  if (y < top) pen.path(box(0, 0, width, top), { fill: colours.background });
  /** @type {(first: number, count: number, room: number, own: number) => [number, string][]} */
  const numbers = (first, count, room, own) => {
    const stride = STRIDES.find((stride) => stride * scale >= room) ?? Infinity;
    const all = origin > 0 && stride > 1 && !first && (stride - 1) * scale >= room ? [0] : [];
    for (let index = Math.ceil((first + origin) / stride) * stride - origin; index < first + count; index += stride)
      all.push(index);
    const clear = all.filter((index) => own < 0 || Math.abs(index - own) * scale >= room);
    return [...clear, own].flatMap((index) =>
      index < 0 ? [] : [[index, index === own ? colours.accent : colours.muted]],
    );
  };
  const floors = floorsOf(maze, placement);
  // Each floor counts its own rows. Those at the left carry the rows' numbers, and those at the top the columns'.
  for (const { size: own, placement: at } of floors) {
    const [firstRow, firstCol, rows, cols] = areaInView(own, at);
    const home = floors[Math.floor(pointed / maze.cols / own.rows)];
    const ownRow = home?.placement.y === at.y ? Math.floor(pointed / maze.cols) - home.firstRow : -1;
    const ownCol = home?.placement.x === at.x ? pointed % maze.cols : -1;
    for (const [row, colour] of at.x === floors[0].placement.x ? numbers(firstRow, rows, size * 1.1, ownRow) : []) {
      const middle = at.y + (row + 0.5) * scale;
      if (middle > top + size / 3) pen.text(`${row + origin}`, Math.max(x - 4, left) - left / 2, middle, size, colour);
    }
    const room = (`${firstCol + cols}`.length * DIGIT + 0.5) * size;
    for (const [col, colour] of at.y === floors[0].placement.y ? numbers(firstCol, cols, room, ownCol) : []) {
      const [middle, half] = [at.x + (col + 0.5) * scale, (`${col + origin}`.length * DIGIT * size) / 2];
      if (middle > left && middle + half <= width)
        pen.text(`${col + origin}`, middle, Math.max(y - 4, top) - top / 2, size, colour);
    }
  }
}
