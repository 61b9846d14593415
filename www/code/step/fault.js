// The first cell that a program gets wrong. It is named only where the recording and the engine's distances prove it.

import { placeOf } from "./readings.js";
import { countUpTo, latest } from "./replay.js";
import { valueAt, writesByCell } from "./tables.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./readings.js").Maze} Maze */
/** @typedef {import("./shapes.js").Shapes} Shapes */

/**
 * @typedef {object} Truth For a maze in which a walker's state is its cell.
 * @property {ArrayLike<number>} distances Each cell's least cost from a start, or -1.
 * @property {number[]} goals
 * @property {(cell: number) => Map<number, number>} movesFrom The cells that are one move away, with its cost.
 */

/**
 * @typedef {object} Fault
 * @property {"wrong" | "unreachable" | "passed" | "untried"} kind The last two are cells that are never reached.
 * @property {number} cell
 * @property {number} step
 * @property {string} name The table's.
 * @property {number} [value] What it ends as.
 * @property {number} [expected] What it should be, counted as the program counts. A table of marks has none.
 * @property {number} [from] The cell from which it should have been reached.
 */

/** @type {(a: number, b: number) => boolean} A program adds diagonals in floating point. */
const isClose = (a, b) => Math.abs(a - b) < 1e-4;

/**
 * Call it only for a run that ended by itself with a wrong answer. A right program may leave cells unfinished.
 * @param {Replay} replay
 * @param {Maze} maze
 * @param {Shapes} shapes
 * @param {Truth} truth
 * @returns {Fault | undefined}
 */
export function findFault(replay, maze, shapes, truth) {
  const { seeds, rounds, tables, frontiers } = shapes;
  const { distances } = truth;
  // The distances are those of one search, from all the starts and from nowhere else.
  const isFromStarts = seeds.size === maze.starts.length && maze.starts.every((start) => seeds.has(start));
  const searches = frontiers.filter(({ variable }) => variable.things.length === 1).length;
  if (!isFromStarts || searches > 1) return;
  const least = Math.min(...truth.goals.map((goal) => distances[goal]).filter((distance) => distance >= 0));
  const matters = (/** @type {number} */ cell) =>
    distances[cell] < least || (truth.goals.includes(cell) && distances[cell] === least);
  const handled = new Set(rounds.map(({ cell }) => cell));
  const hasRunDry = frontiers.every(({ entries }) => entries.every(({ takenAt }) => takenAt !== undefined));

  const kept = tables.flatMap((table) => {
    const cells = writesByCell(maze, table, table.variable.things[0]);
    const isFlat = [...cells.values()].flat().every(({ layer }) => !layer);
    return table.variable.things.length === 1 && isFlat
      ? { table, cells, base: baseOf(replay, maze, shapes, truth, table, cells) }
      : [];
  });
  if (kept.length < tables.length) return;

  /** @type {Fault[]} */
  const faults = [];
  for (const { table, cells, base } of kept)
    for (const [cell, writes] of base === undefined ? [] : cells) {
      const { step, value, isBlank } = writes[writes.length - 1];
      if (isBlank || typeof value !== "number" || seeds.has(cell) || !maze.isOpen(cell)) continue;
      const [expected, { name }] = [Number(base) + distances[cell], table.variable];
      // Until a cell is taken, a greater value may be only the best so far.
      const isSettled = value < expected || hasRunDry || handled.has(cell);
      if (distances[cell] < 0) faults.push({ kind: "unreachable", cell, step, name, value });
      else if (isSettled && !isClose(value, expected) && (matters(cell) || value < expected))
        faults.push({ kind: "wrong", cell, step, name, value, expected });
    }

  const reached = new Set(handled);
  for (const { cells } of kept)
    for (const [cell, writes] of cells) if (writes.some(({ isBlank }) => !isBlank)) reached.add(cell);
  for (const { reading, entries } of frontiers)
    for (const { numbers } of entries) reached.add(placeOf(maze, reading, numbers)?.cell ?? -1);
  const shown = kept.find(({ base }) => base !== undefined) ?? kept[0];
  for (const [index, { cell: from }] of shown ? rounds.entries() : []) {
    if (from < 0 || !(distances[from] >= 0) || truth.goals.includes(from)) continue;
    for (const [cell, cost] of truth.movesFrom(from)) {
      if (reached.has(cell) || !matters(cell) || !isClose(distances[from] + cost, distances[cell])) continue;
      const passing = passingOf(replay, maze, shapes, truth, index, cell);
      const expected = shown.base === undefined ? undefined : shown.base + distances[cell];
      if (passing) faults.push({ ...passing, cell, from, name: shown.table.variable.name, expected });
      if (passing) reached.add(cell);
    }
  }
  return faults.sort((a, b) => a.step - b.step)[0];
}

/**
 * What a table of distances holds for a start. It is one if each value is that of a cell one move before, plus the move.
 * @param {Replay} replay
 * @param {Maze} maze
 * @param {Shapes} shapes
 * @param {Truth} truth
 * @param {Shapes["tables"][number]} table
 * @param {ReturnType<typeof writesByCell>} cells
 */
function baseOf(replay, maze, { seeds, rounds }, truth, table, cells) {
  /** @type {(cell: number, step: number) => unknown} */
  const valueBy = (cell, step) => {
    const writes = cells.get(cell) ?? [];
    if (writes.length) return latest(writes, step)?.value ?? writes[0].old;
    return valueAt(replay, maze, table.reading, table.variable.things[0], cell, []);
  };
  const writes = [...cells].flatMap(([cell, own]) =>
    own.flatMap((it) => (seeds.has(cell) || it.step < rounds[0].step ? [] : { ...it, cell })),
  );
  writes.sort((a, b) => a.step - b.step);
  const [base, ...others] = [...seeds].map((seed) => valueBy(seed, (writes[0]?.step ?? Infinity) - 1));
  if (!writes.length || typeof base !== "number" || others.some((other) => other !== base)) return;
  /** @type {Map<number, [from: number, cost: number][]>} */
  const ways = new Map();
  for (const { cell: from } of rounds.filter(({ cell }, at) => cell >= 0 && rounds[at - 1]?.cell !== cell))
    for (const [to, cost] of truth.movesFrom(from))
      ways.set(to, [...(ways.get(to) ?? []).filter(([it]) => it !== from), [from, cost]]);
  const isUnit = [...ways.values()].flat().every(([, cost]) => cost === 1);
  const follows = writes.every(({ cell, step, value }) => {
    // A move that breaks the rules is still counted as one.
    const own = isUnit ? [[latest(rounds, step)?.cell ?? -1, 1]] : [];
    return [...(ways.get(cell) ?? []), ...own].some(([from, cost]) => {
      const known = latest(cells.get(from) ?? [], step - 1);
      const before = [seeds.has(from) && base, from !== cell && known && !known.isBlank && known.value];
      return typeof value === "number" && before.some((it) => typeof it === "number" && isClose(it + cost, value));
    });
  });
  return follows ? base : undefined;
}

/**
 * The step at which a round passed a cell by. There is none if the round may have been cut short, as by reaching the goal.
 * @param {Replay} replay
 * @param {Maze} maze
 * @param {Shapes} shapes
 * @param {Truth} truth
 * @param {number} index The round's.
 * @param {number} cell
 * @returns {Pick<Fault, "kind" | "step"> | undefined}
 */
function passingOf(replay, maze, { rounds, pointers, frontiers, lines }, truth, index, cell) {
  const { steps } = replay;
  const [begins, own] = [rounds[index].step, steps[rounds[index].step].call];
  // A recursion that has seen the goal unwinds at once, and leaves the other neighbours untried.
  const seesGoal = (/** @type {number} */ at) =>
    truth.goals.some((goal) => goal === at || truth.movesFrom(at).has(goal));
  if (!frontiers.length && rounds.some((round) => round.cell >= 0 && seesGoal(round.cell))) return;
  const looping = pointers.find(({ drives }) => drives)?.moments.at(-1)?.call ?? own;
  const ends = frontiers.length
    ? (rounds[index + 1]?.step ?? returnToTest(replay, looping, begins))
    : Number(own.steps.at(-1)) + 1;
  if (ends === undefined) return;
  const tries = pointers
    .filter(({ role }) => role === "neighbour")
    .flatMap((pointer) =>
      pointer.moments
        .slice(countUpTo(pointer.moments, begins), countUpTo(pointer.moments, ends - 1))
        .filter(({ call }) => frontiers.length || [call, call.caller].includes(own))
        .map((moment) => ({ ...moment, cell: placeOf(maze, pointer.reading, moment.numbers)?.cell })),
    );
  const tried = tries.find((it) => it.cell === cell);
  if (!tried)
    return tries.length || !truth.goals.includes(cell)
      ? { kind: tries.length ? "untried" : "passed", step: begins }
      : undefined;
  // The try lasts while its lines go forwards.
  const later = tried.call.steps.filter((step) => step >= tried.step && step < ends);
  const last = later.findIndex((step, at) => !(steps[later[at + 1]]?.line >= steps[step].line));
  // A goal need not be marked, if the program takes note of it in another way.
  const isNoted = (/** @type {number} */ step) =>
    steps[step].edits.some(({ added }) => added.length) || replay.prints.some((print) => print.step === step);
  if (truth.goals.includes(cell) && later.slice(1, last + 1).some(isNoted)) return;
  // A `continue` only carries out what the line before it decided.
  const onlyLeaves =
    last > 0 && /^\W*(continue|pass|return( False| false)?)\W*$/.test(lines[steps[later[last]].line - 1]);
  return { kind: "passed", step: later[last - Number(onlyLeaves)] };
}

/**
 * The step at which a loop comes back to its test after its last round, unless it is left before.
 * @type {(replay: Replay, call: import("./replay.js").Call, begins: number) => number | undefined}
 */
function returnToTest({ steps }, call, begins) {
  const { line } = steps[call.steps.findLast((step) => step <= begins) ?? begins];
  const body = call.steps.find((step) => step > begins && steps[step].line > line) ?? Infinity;
  return call.steps.find((step) => step > body && steps[step].line <= line);
}
