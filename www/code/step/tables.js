// Whatever keeps a value for each cell: nested or flat lists, and sets and maps of cells.

import { placeOf, restOf } from "./readings.js";
import { addTo, keyOf } from "./replay.js";
import { numbersIn } from "./variables.js";

/** @typedef {import("./recording.js").Value} Value */
/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./replay.js").Thing} Thing */
/** @typedef {import("./readings.js").Reading} Reading */
/** @typedef {import("./readings.js").Maze} Maze */

/**
 * @typedef {object} Write
 * @property {number} step
 * @property {Thing} root The outermost container.
 * @property {Value[]} keys From there to the value.
 * @property {number[]} numbers Those in the keys.
 * @property {Value | undefined} value Undefined once the key is removed.
 * @property {Value | undefined} old
 * @property {boolean} isNew Whether the key is.
 * @property {boolean} [isBlank] The value is the one that the table began with, and so marks nothing.
 */

/**
 * @typedef {object} Table
 * @property {"table"} role
 * @property {import("./variables.js").Variable} variable
 * @property {Reading} reading
 * @property {Write[]} writes In order.
 */

const DEEPEST = 4;

/** @type {(replay: Replay, root: Thing) => Write[]} */
function writesTo(replay, root) {
  /** @type {Write[]} */
  const writes = [];
  /** @type {(thing: Thing, keys: Value[], numbers: number[], since: number) => void} */
  function visit(thing, outerKeys, outerNumbers, since) {
    for (const { step, key, removed, added } of thing.edits) {
      const isList = thing.kind === "list";
      for (const [offset, value] of (added.length || isList ? added : [undefined]).entries()) {
        const inner = replay.thingOf(value);
        // A list is made with its blanks in it.
        if (isList && !inner && (step <= since || step === thing.born || keyOf(value) === HOLE)) continue;
        const own = isList ? Number(key) + offset : key;
        // A field is a variable of its own.
        if (thing.kind === "object" && !numbersIn(replay, own).length) continue;
        const [keys, numbers] = [
          [...outerKeys, own],
          [...outerNumbers, ...numbersIn(replay, own)],
        ];
        // What never changes and is put in place of a blank, such as a cell's parent, is a value and not a row.
        const isValue = inner && step > thing.born && numbers.length > 1 && inner.edits.every((it) => it.step <= step);
        if (inner && !isValue && keys.length < DEEPEST) visit(inner, keys, numbers, step);
        else if (numbers.length && (!isList || step > thing.born))
          writes.push({
            step: Math.max(step, since),
            root,
            keys,
            numbers,
            value,
            old: removed[offset],
            isNew: offset >= removed.length,
          });
      }
    }
  }
  visit(root, [], [], root.born);
  return writes;
}

/** A place in a JavaScript array that holds nothing yet. */
const HOLE = keyOf({ text: "undefined" });

/** @type {(replay: Replay, thing: Thing | undefined, depth?: number) => number[]} The lengths of nested lists, outermost first. */
function sizesOf(replay, thing, depth = 0) {
  if (thing?.kind !== "list" || depth >= DEEPEST) return [];
  // It may have been cleared for the next case.
  const items = thing.items.length ? thing.items : (thing.edits.at(-1)?.removed ?? []);
  return [items.length, ...sizesOf(replay, replay.thingOf(items[items.length >> 1]), depth + 1)];
}

/**
 * How well lists of these lengths suit a reading, from 0 to 1. Undefined where they are too short for it.
 * @param {Maze} maze
 * @param {Reading} reading
 * @param {number[]} sizes
 */
function snugness({ rows, cols, levels }, { row, col, origin, stride, isByColumn }, sizes) {
  const slack = stride
    ? [sizes[row] / stride - (isByColumn ? cols : rows)]
    : [sizes[row] - rows / levels, sizes[col] - cols];
  if (stride && sizes.length > 1 && slack[0] !== 0) return;
  if (slack.some((it) => it < origin)) return stride || origin ? undefined : -0.5;
  return slack.every((it) => it === 2 * origin || it === origin) ? 1 : 0;
}

/**
 * @param {Replay} replay
 * @param {import("./readings.js").Survey} survey
 * @param {import("./variables.js").Variable} variable
 * @returns {Table | undefined}
 */
export function asTable(replay, survey, variable) {
  const { things } = variable;
  const writes = things.flatMap((thing) => writesTo(replay, thing)).sort((a, b) => a.step - b.step);
  const sizes = sizesOf(replay, things.at(-1));
  const isFlat = sizes.length === 1 && writes.every(({ keys }) => keys.length === 1);
  // A flat list that only grows is a list of results, and one that is never written is a constant.
  if (isFlat && writes.every(({ isNew }) => isNew)) return;
  if (!writes.length && (sizes.length < 2 || !isUniform(replay, things[0]))) return;
  const count = writes.length ? Math.max(...writes.slice(-100).map(({ numbers }) => numbers.length)) : sizes.length;
  const readings = survey.readings(count, sizes.length > 1 ? [0, 1, 2] : [0, 1]).flatMap((reading) => {
    if (Math.max(reading.row, reading.col) >= sizes.length) return reading;
    const snug = snugness(survey.maze, reading, sizes);
    return snug === undefined || (!writes.length && snug < 1) ? [] : { ...reading, prior: reading.prior + 3 * snug };
  });
  const reading = writes.length
    ? survey.best(readings, writes)?.reading
    : readings.sort((a, b) => b.prior - a.prior)[0];
  return reading && { role: "table", variable, reading, writes };
}

/** @type {(replay: Replay, thing: Thing) => boolean} */
function isUniform(replay, thing) {
  /** @type {(list: Thing, depth: number) => string[]} */
  const leaves = ({ items }, depth) =>
    items.slice(0, 50).flatMap((item) => {
      const inner = replay.thingOf(item);
      return inner && depth < DEEPEST ? leaves(inner, depth + 1) : keyOf(item);
    });
  return new Set(leaves(thing, 1)).size === 1;
}

/**
 * Tells the writes that mark a cell from those that set the table up. A line sets it up if, before the search began, it
 * wrote to a cell that the search did not begin from.
 * @param {Replay} replay
 * @param {Maze} maze
 * @param {Table} table
 * @param {{ step: number, cells: Set<number> } | undefined} beginning
 */
export function findBlanks(replay, maze, { reading, writes }, beginning) {
  const lineOf = (/** @type {Write} */ { step }) => replay.steps[step].line;
  /** @type {(write: Write) => boolean} */
  const setsUp = ({ step, numbers, root, isNew }) =>
    beginning
      ? step < beginning.step && !beginning.cells.has(placeOf(maze, reading, numbers)?.cell ?? -1)
      : isNew && (root.kind === "list" || step === root.born);
  const lines = new Set(writes.filter(setsUp).map(lineOf));
  /** @type {Map<Thing, Map<string, string>>} */
  const blanks = new Map();
  for (const write of writes) {
    const own = blanks.get(write.root) ?? new Map();
    const key = keyOf(write.keys);
    if (lines.has(lineOf(write))) own.set(key, keyOf(write.value));
    else if (!own.has(key)) own.set(key, keyOf(write.old));
    blanks.set(write.root, own);
    write.isBlank = own.get(key) === keyOf(write.value);
  }
}

/**
 * The writes to each cell of one of the things that a table's variable held.
 * @param {Maze} maze
 * @param {Table} table
 * @param {Thing | undefined} root
 */
export function writesByCell(maze, { reading, writes }, root) {
  /** @type {Map<number, (Write & { layer: string })[]>} */
  const cells = new Map();
  for (const write of writes) {
    const cell = write.root === root ? (placeOf(maze, reading, write.numbers)?.cell ?? -1) : -1;
    if (cell >= 0) addTo(cells, cell, { ...write, layer: layerOf(reading, write) });
  }
  return cells;
}

/** @type {(reading: Reading, write: Write) => string} All of its keys but the cell. */
function layerOf(reading, { keys, numbers }) {
  /** @type {(key: Value) => string[]} */
  const words = (key) => {
    if (Array.isArray(key)) return key.flatMap(words);
    if (typeof key === "string") return key.match(/\p{L}+/gu) ?? [];
    const text =
      typeof key === "object" ? (key && "text" in key ? key.text : "") : typeof key === "boolean" ? `${key}` : "";
    return text && !/\dj\)?$/.test(text) ? [text] : [];
  };
  return [...restOf(reading, numbers), ...words(keys)].join(", ");
}

/**
 * What nested lists hold for a cell at the current step, written or not.
 * @param {Replay} replay
 * @param {Maze} maze
 * @param {Reading} reading
 * @param {Thing | undefined} root
 * @param {number} cell
 * @param {number[]} layer
 */
export function valueAt(replay, { rows, cols, levels }, reading, root, cell, layer) {
  const { origin, stride, isByColumn, level } = reading;
  const height = level === undefined ? rows : rows / levels;
  const [row, col] = [(Math.floor(cell / cols) % height) + origin, (cell % cols) + origin];
  /** @type {number[]} */
  const known = [];
  [known[reading.row], known[reading.col]] = [row, col];
  if (stride) known[reading.row] = isByColumn ? col * stride + row : row * stride + col;
  if (level !== undefined) known[level] = Math.floor(cell / cols / height) + origin;
  /** @type {Value | undefined} */
  let value;
  const rest = [...layer];
  for (let [thing, depth] = [root, 0]; thing?.kind === "list" && depth < DEEPEST; depth++) {
    value = thing.items[known[depth] ?? rest.shift()];
    thing = replay.thingOf(value);
    if (!thing && depth + 1 < known.length) return;
  }
  return replay.thingOf(value) || keyOf(value) === HOLE ? undefined : value;
}
