// Where the layers' boards go. The places do not depend on the step, so that nothing moves as the search goes on.

import { extentOf } from "./geometry.js";

/** @typedef {{ x: number, y: number, width: number, height: number, rulers?: { left: number, top: number } }} Box */
/** @typedef {{ x: number, y: number, scale: number, label: number }} Slot A board's corner, and its label's height above. */
/** @typedef {import("./geometry.js").Size} Size */

const LARGEST_CELL = 56;
/** A stack by the number of keys explains more than a plain grid, so it may have cells this much smaller. */
const STACK_ALLOWANCE = 0.72;

/** @type {(least: number, value: number, most: number) => number} */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * Boards in lines, each line centred.
 * @param {number[]} lines How many boards each has.
 * @param {boolean} areColumns
 * @param {Size} size
 * @param {Box} box
 * @param {boolean} interlock Each line reaches half way into gaps left in the one before, as in a diamond.
 * @returns {Slot[]}
 */
function inLines(lines, areColumns, size, box, interlock = false) {
  const { rows, cols } = extentOf(size);
  const [stretch, squeeze] = interlock ? [2, 0.5] : [1, 1];
  const [length, breadth] = [(Math.max(...lines) - 1) * stretch + 1, (lines.length - 1) * squeeze + 1];
  const [across, down] = areColumns ? [breadth, length] : [length, breadth];
  const { left, top } = box.rulers ?? { left: 0, top: 0 };
  const [roomX, roomY] = [box.width / across - left, box.height / down - top];
  const label = Math.round(clamp(15, Math.min(roomX / 7, roomY / 8), 30));
  const [gapX, gapY] = [clamp(6, roomX * 0.1, 44), clamp(5, roomY * 0.06, 22)];
  const exact = clamp(1e-6, Math.min((roomX - gapX) / cols, (roomY - gapY - label) / rows), LARGEST_CELL);
  const scale = exact < 3 ? exact : Math.floor(exact * devicePixelRatio) / devicePixelRatio;
  const [width, height] = [cols * scale, rows * scale + label];
  // Room to spare parts the boards a little further, and then goes round the whole.
  const [pitchX, pitchY] = [Math.min(roomX, width + 3 * gapX) + left, Math.min(roomY, height + 2 * gapY) + top];
  return lines.flatMap((length, line) =>
    Array.from({ length }, (_, place) => {
      const [along, between] = [(place - (length - 1) / 2) * stretch, (line - (lines.length - 1) / 2) * squeeze];
      const [right, below] = areColumns ? [between, along] : [along, between];
      const x = Math.round(box.x + box.width / 2 + right * pitchX - (width - left) / 2);
      return { x, y: Math.round(box.y + box.height / 2 + below * pitchY - (height - top) / 2) + label, scale, label };
    }),
  );
}

/** @type {(layouts: Slot[][]) => Slot[]} The first of those with the largest cells. */
const largest = (layouts) => layouts.reduce((best, slots) => (slots[0].scale > best[0].scale ? slots : best));

/** @type {(count: number, size: Size, box: Box) => Slot[]} In reading order. */
function inGrid(count, size, box) {
  const grids = Array.from({ length: count }, (_, index) => {
    const across = count - index;
    const lines = Array.from({ length: Math.ceil(count / across) }, (_, line) =>
      Math.min(across, count - line * across),
    );
    return inLines(lines, false, size, box);
  });
  return largest(grids);
}

/**
 * Layers of one depth share a column, or on a tall surface a row, if that leaves them large enough.
 * @param {number[]} depths Of each layer, in rising order.
 * @param {Size} size
 * @param {Box} box
 */
export function byDepth(depths, size, box) {
  const lines = [...new Set(depths)].map((depth) => depths.filter((other) => other === depth).length);
  const canInterlock = lines.every((length, line) => line === 0 || (length + lines[line - 1]) % 2 === 1);
  const stacks = [false, canInterlock].flatMap((interlock) =>
    [true, false].map((areColumns) => inLines(lines, areColumns, size, box, interlock)),
  );
  const stack = largest(stacks);
  const grid = inGrid(depths.length, size, box);
  return stack[0].scale >= grid[0].scale * STACK_ALLOWANCE ? stack : grid;
}

/**
 * One large board, and then some small ones beside or below it.
 * @param {number} count Of the small ones.
 * @param {Size} size
 * @param {Box} box
 */
export function oneLarge(count, size, box) {
  if (!count) return inGrid(1, size, box);
  const [width, height] = [box.width * 0.56, box.height * 0.56];
  const splits = [
    [
      { ...box, width },
      { ...box, x: box.x + width, width: box.width - width, rulers: undefined },
    ],
    [
      { ...box, height },
      { ...box, y: box.y + height, height: box.height - height, rulers: undefined },
    ],
  ];
  return largest(splits.map(([large, small]) => [...inGrid(1, size, large), ...winding(inGrid(count, size, small))]));
}

/** @param {Slot[]} slots Every other line runs backwards, so that each board lies beside the next. */
const winding = (slots) =>
  [...new Set(slots.map(({ y }) => y))].flatMap((top, line) => {
    const own = slots.filter(({ y }) => y === top);
    return line % 2 ? own.reverse() : own;
  });
