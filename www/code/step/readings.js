// Which of a program's numbers are the row and the column. Every likely reading is tried against the maze, and against
// what other variables were doing at the same time.

import { addTo, countUpTo } from "./replay.js";

/**
 * @typedef {object} Maze
 * @property {number} rows Of all its levels together.
 * @property {number} cols
 * @property {number} levels
 * @property {(cell: number) => boolean} isOpen
 * @property {boolean} entersWalls Whether the rules let a walker break them.
 * @property {number[]} starts
 */

/**
 * @typedef {object} Reading
 * @property {number} row Which of the numbers it is.
 * @property {number} col The same as `row` where one number holds both.
 * @property {number} [level]
 * @property {number} origin The number of the first row and column.
 * @property {number} [stride] What one number is divided by.
 * @property {boolean} [isByColumn] Whether that gives the column, and leaves the row.
 * @property {number} prior How much likelier than others it is, before any evidence.
 */

/** @typedef {{ row: number, col: number, floor: number, cell: number }} Place From 0. Off the board, `cell` is -1. */
/** @typedef {{ step: number, numbers: number[] }} Sighting */

/** Sightings enough to tell readings apart. */
const SAMPLE = 300;

/** @type {(maze: Maze, reading: Reading, numbers: number[]) => Place | undefined} */
export function placeOf({ rows, cols, levels }, reading, numbers) {
  const { origin, stride, isByColumn, level } = reading;
  let [row, col] = [numbers[reading.row], numbers[reading.col]];
  if (!Number.isInteger(row) || !Number.isInteger(col)) return;
  if (stride) [row, col] = [Math.floor(row / stride), ((row % stride) + stride) % stride];
  [row, col] = isByColumn ? [col - origin, row - origin] : [row - origin, col - origin];
  const [height, floor] = level === undefined ? [rows, 0] : [rows / levels, numbers[level] - origin];
  if (!(floor >= 0 && floor < levels)) return;
  const isInside = row >= 0 && row < height && col >= 0 && col < cols;
  row += floor * height;
  return { row, col, floor, cell: isInside ? row * cols + col : -1 };
}

/** @type {(reading: Reading) => Reading} With rows for columns. */
export const swapped = (reading) =>
  reading.stride ? { ...reading, isByColumn: !reading.isByColumn } : { ...reading, row: reading.col, col: reading.row };

/** @type {(reading: Reading, numbers: number[]) => number[]} Those that are no part of the cell. */
export const restOf = ({ row, col, level }, numbers) =>
  numbers.filter((_, at) => at !== row && at !== col && at !== level);

/** Places one numbered thing after another, and keeps each as evidence for the next. */
export class Survey {
  /** @type {Map<number, { step: number }[]>} When each cell was seen. */
  #seen = new Map();
  #strides;
  /** Whether the source has the arithmetic to pack a row and a column into one number. */
  packs;

  /**
   * @param {Maze} maze
   * @param {string} source Its constants may be what it multiplies rows by.
   */
  constructor(maze, source) {
    this.maze = maze;
    const factors = [...source.matchAll(/\*\s*(\d+)|<<\s*(\d+)/g)].map(([, factor, bits]) =>
      Number(factor ?? 2 ** +bits),
    );
    this.packs = /\*\s*[\w.()[\]]+\s*\+|\+\s*\w+\s*\*|<<|%|divmod/.test(source);
    this.#strides = new Set([maze.cols + 1, ...factors.filter((factor) => factor > Math.max(maze.cols, 9))]);
  }

  /** How many cells have been seen. */
  get extent() {
    return this.#seen.size;
  }

  /**
   * A row and a column stand side by side, or are packed into one number.
   * @param {number} count How many numbers there are.
   * @param {number[]} origins
   * @returns {Reading[]}
   */
  readings(count, origins = [0, 1]) {
    const { rows, cols, levels } = this.maze;
    /** @type {Reading[]} */
    const all = [];
    for (let at = 0; at < count; at++) {
      for (const origin of at + 1 < count ? origins : []) {
        const [first, second] = [at, at + 1];
        const floors = levels > 1 ? [at - 1, at + 2].filter((level) => level >= 0 && level < count) : [undefined];
        for (const level of floors) {
          all.push({ row: first, col: second, level, origin, prior: 1 - origin / 4 - at / 100 });
          all.push({ row: second, col: first, level, origin, prior: -origin / 4 - at / 100 });
        }
      }
      if (count > 1 && !this.packs) continue;
      const packed = { row: at, col: at, origin: 0, prior: count > 1 ? -1.5 : 0 };
      all.push({ ...packed, stride: cols, prior: packed.prior + 1 }, { ...packed, stride: rows, isByColumn: true });
      all.push(
        { ...packed, stride: cols + 2, origin: 1 },
        ...[...this.#strides].map((stride) => ({ ...packed, stride })),
      );
    }
    return all;
  }

  /**
   * @param {Reading} reading
   * @param {Sighting[]} sightings
   * @param {boolean} mayStray Some programs queue every neighbour, and look at the walls and the edges later.
   */
  weigh(reading, sightings, mayStray = false) {
    /** @type {Map<string, { cell: number, nearness: number }>} */
    const places = new Map();
    for (const { step, numbers } of sightings.slice(-SAMPLE)) {
      const { row, col, cell = -1 } = placeOf(this.maze, reading, numbers) ?? {};
      const seen = this.#seen.get(cell) ?? [];
      const at = countUpTo(seen, step);
      const gap = Math.min(...seen.slice(Math.max(at - 1, 0), at + 1).map((it) => Math.abs(it.step - step)));
      const nearness = Math.max(4 / (4 + gap), places.get(`${row} ${col}`)?.nearness ?? 0);
      places.set(`${row} ${col}`, { cell, nearness });
    }
    const all = [...places.values()];
    const outside = all.filter(({ cell }) => cell < 0).length;
    const open = all.filter(({ cell }) => cell >= 0 && this.maze.isOpen(cell)).length;
    const walls = all.length - open - outside;
    const agreement = all.reduce((sum, { nearness }) => sum + nearness, 0);
    const first = placeOf(this.maze, reading, sightings[0]?.numbers ?? [])?.cell ?? -1;
    const fit =
      open -
      (this.maze.entersWalls ? -walls : walls / 2) -
      (mayStray ? 0.5 : 2) * outside +
      2 * Number(this.maze.starts.includes(first));
    return { reading, score: reading.prior + fit + 3 * agreement, agreement, places: all.length, open, outside };
  }

  /**
   * @param {Reading[]} readings
   * @param {Sighting[]} sightings
   * @param {boolean} [mayStray]
   * @returns {ReturnType<Survey["weigh"]> | undefined} Undefined if they are not cells.
   */
  best(readings, sightings, mayStray) {
    const weighed = readings.map((reading) => this.weigh(reading, sightings, mayStray));
    // Any small number is a cell under some stride, so a packed one has to fit without fault.
    const fitting = weighed.filter(({ reading, places, open, outside }) =>
      reading.stride && reading.prior < 2
        ? !outside && (open === places || this.maze.entersWalls) && 2 * places >= Math.min(this.extent, SAMPLE / 4)
        : 2 * outside <= places + 3 && outside < places,
    );
    return fitting.sort((a, b) => b.score - a.score)[0];
  }

  /**
   * @param {Reading} reading
   * @param {Sighting[]} sightings
   */
  remember(reading, sightings) {
    for (const { step, numbers } of sightings) {
      const cell = placeOf(this.maze, reading, numbers)?.cell ?? -1;
      if (cell >= 0) addTo(this.#seen, cell, { step });
    }
    for (const steps of this.#seen.values()) steps.sort((a, b) => a.step - b.step);
  }
}
