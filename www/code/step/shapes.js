// Finds a program's tables, frontiers and cells by how they behave, never by what they are called. It knows no DOM.

import { asFrontier, isSearched, sightingsOf, takenFrom } from "./frontiers.js";
import { candidatesIn, indexed, movesOf, neighbourAmong, readerOf, takerOf, wandererAmong } from "./pointers.js";
import { placeOf, Survey } from "./readings.js";
import { countUpTo } from "./replay.js";
import { asTable, findBlanks } from "./tables.js";
import { ownersAmong, variablesOf } from "./variables.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./tables.js").Table} Table */
/** @typedef {import("./frontiers.js").Frontier} Frontier */
/** @typedef {ReturnType<typeof indexed<import("./pointers.js").Pointer>>} Pointer */

/**
 * @typedef {object} Shapes
 * @property {Table[]} tables
 * @property {Frontier[]} frontiers
 * @property {Pointer[]} pointers
 * @property {{ step: number, cell: number }[]} rounds Each time that the main loop, or the recursion, takes up a cell.
 * @property {Set<number>} seeds The cells that the search begins from.
 * @property {string[]} lines The source's.
 */

/**
 * @param {Replay} replay It is left at its last step.
 * @param {import("./readings.js").Maze} maze
 * @param {string} source
 * @returns {Shapes}
 */
export function recognise(replay, maze, source) {
  replay.seek(Infinity);
  const survey = new Survey(maze, source);
  const variables = variablesOf(replay);
  const owners = ownersAmong(variables);
  // Nested lists go first: their lengths tell rows from columns.
  const isNested = (/** @type {import("./variables.js").Variable} */ { things }) =>
    Number(things[0].items.some((item) => replay.thingOf(item)));
  /** @type {Table[]} */
  let tables = [];
  for (const variable of owners.toSorted((a, b) => isNested(b) - isNested(a))) {
    const table =
      isRowOf(replay, tables, variable) || losesItems(variable) ? undefined : asTable(replay, survey, variable);
    if (table) survey.remember(table.reading, table.writes);
    if (table) tables.push(table);
  }
  const isTable = (/** @type {import("./variables.js").Variable} */ variable) =>
    isRowOf(replay, tables, variable) ||
    tables.some(
      (it) => it.variable === variable && it.writes.some(({ root, isNew }) => root.kind === "list" && !isNew),
    );
  const collections = owners.flatMap((variable) =>
    isTable(variable) ? [] : (asFrontier(replay, survey, variable) ?? []),
  );
  const hasPacked = [...tables, ...collections].some(({ reading }) => reading.stride);
  const candidates = candidatesIn(replay, variables, source, maze.levels > 1 ? 3 : 2, hasPacked);
  const { frontiers, cells } = findSearches(replay, survey, collections, candidates);

  const scopes = [...new Set(candidates.map(({ scope }) => scope))];
  /** @type {(scope: string, pointers: import("./pointers.js").Pointer[]) => typeof candidates} */
  const unused = (scope, pointers) =>
    candidates.filter(
      (it) =>
        it.scope === scope &&
        !pointers.some((other) => other.scope === scope && other.names.some((name) => it.names.includes(name))),
    );
  const neighbours = scopes.flatMap((scope) => neighbourAmong(replay, survey, unused(scope, cells), cells) ?? []);
  const origin = [...cells, ...tables][0]?.reading.origin;
  const scans = scopes.flatMap(
    (scope) => wandererAmong(survey, unused(scope, [...cells, ...neighbours]), false, origin) ?? [],
  );

  const taken = frontiers.flatMap(({ reading, entries }) => takenFrom(entries).map((it) => ({ ...it, reading })));
  const handled = (cells.length ? cells : scans).flatMap((pointer) =>
    movesOf(pointer).map((it) => ({ ...it, reading: pointer.reading })),
  );
  const rounds = (taken.length ? taken : handled)
    .map(({ step, reading, numbers }) => ({ step, cell: placeOf(maze, reading, numbers)?.cell ?? -1 }))
    .sort((a, b) => a.step - b.step);
  const seeds = new Set(rounds.slice(0, 1).map(({ cell }) => cell));
  for (const { reading, entries } of frontiers)
    for (const { step, numbers } of entries)
      if (step < rounds[0].step) seeds.add(placeOf(maze, reading, numbers)?.cell ?? -1);

  const searched = new Set(frontiers.flatMap(({ variable }) => variable.things));
  tables = tables.filter(({ variable }) => !variable.things.some((thing) => searched.has(thing)));
  const lists = collections.filter((it) => ![...frontiers, ...tables].some(({ variable }) => variable === it.variable));
  const beginning = taken.length || cells.length ? { step: rounds[0].step, cells: seeds } : undefined;
  if (beginning) tables.push(...lists.flatMap((list) => asMarks(list, beginning.step)));
  for (const table of tables) findBlanks(replay, maze, table, beginning);
  const marking = tables.filter(({ writes }) => writes.some(({ isBlank }) => !isBlank));
  // That a table is never written may be the very mistake.
  const blank = tables.filter(({ writes, variable }) => !writes.length && variable.things[0].kind === "list");
  const pointers = [...cells, ...neighbours, ...scans].map(indexed);
  return { tables: marking.length ? marking : blank, frontiers, pointers, rounds, seeds, lines: source.split("\n") };
}

/** @type {(variable: import("./variables.js").Variable) => boolean} */
const losesItems = ({ things }) =>
  things.some(
    ({ kind, edits }) => kind === "list" && edits.some(({ removed, added }) => removed.length === added.length + 1),
  );

/** @type {(replay: Replay, tables: Table[], variable: import("./variables.js").Variable) => boolean} */
const isRowOf = (replay, tables, { things: [thing] }) =>
  tables.some(({ variable }) =>
    variable.things.some(({ items }) => items.some((item) => replay.thingOf(item) === thing)),
  );

/**
 * The frontiers, and the variables that hold the cell being handled.
 * @param {Replay} replay
 * @param {Survey} survey
 * @param {Frontier[]} collections
 * @param {import("./pointers.js").Candidate[]} candidates
 */
function findSearches(replay, survey, collections, candidates) {
  /** @type {import("./pointers.js").Pointer[]} */
  const cells = [];
  const add = (/** @type {import("./pointers.js").Pointer | undefined} */ pointer) => {
    if (!pointer || cells.some(({ timeline }) => timeline === pointer.timeline)) return;
    cells.push(pointer);
    survey.remember(pointer.reading, movesOf(pointer));
  };
  const recursive = new Set(
    replay.calls.flatMap(({ scope, caller }) =>
      [caller, caller?.caller].some((it) => it?.scope === scope) ? scope : [],
    ),
  );
  for (const scope of recursive)
    add(
      wandererAmong(
        survey,
        candidates.filter((it) => it.scope === scope),
        true,
      ),
    );
  // A recursion's own list or set of the path grows and shrinks too, and is shown as marks.
  const rest = collections.filter(
    ({ entries }) => !cells.some(({ scope }) => scope === replay.steps[entries[entries.length - 1].step].call.scope),
  );
  const emptied = rest.filter((it) => isSearched(survey.maze, it));
  const frontiers = emptied.some(({ takes }) => takes !== "any")
    ? emptied.filter(({ takes }) => takes !== "any")
    : emptied;
  for (const frontier of frontiers) survey.remember(frontier.reading, sightingsOf(frontier.entries));
  for (const frontier of frontiers) add(takerOf(survey, candidates, frontier));
  const lasting = rest.filter((it) => mayBeRunAlong(replay, survey, it));
  const hasStarts = survey.maze.starts.length > 0;
  const most = Math.max(...lasting.map(({ entries }) => entries.length));
  // A level comes before the next level, and a list of starts is short.
  const rank = (/** @type {Frontier} */ { entries }) =>
    2 * entries.length >= most ? entries[0].step : Number.MAX_VALUE;
  for (const frontier of lasting.sort((a, b) => rank(a) - rank(b))) {
    const isNextLevel = frontiers.some((level) => feeds(survey.maze, frontier, level));
    const isApart = frontiers.every(({ variable }) => variable.scope !== frontier.variable.scope);
    const reader =
      !isNextLevel &&
      isApart &&
      readerOf(
        replay,
        survey,
        candidates.filter((it) => !cells.some(({ timeline }) => timeline === it.timeline)),
        frontier,
      );
    const isSearch = reader && isSearched(survey.maze, frontier, frontiers.length + cells.length > 0 || !hasStarts);
    if (!isNextLevel && !isSearch) continue;
    frontiers.push({ ...frontier, keepsTaken: true });
    survey.remember(frontier.reading, sightingsOf(frontier.entries));
    if (reader) add(reader);
  }
  return { frontiers, cells };
}

/** @type {(replay: Replay, survey: Survey, collection: Frontier) => boolean} As a frontier that nothing is removed from. */
function mayBeRunAlong({ steps }, { maze, packs }, { takes, variable, entries, reading }) {
  if (takenFrom(entries).length || (reading.stride && (entries[0].numbers.length > 1 || !packs))) return false;
  if (variable.things.length > 1) return true;
  // A set that lasts the whole search is its marks. A list that one line fills with the maze's rows is the maze.
  const lines = new Set(entries.map(({ step }) => `${steps[step].line} ${steps[step].call.callerLine}`));
  const isMaze =
    lines.size === 1 && entries.length === maze.rows && entries[0].numbers.length >= Math.min(maze.cols, 8);
  return takes !== "any" && !(isMaze && maze.rows > 1);
}

/** @type {(maze: import("./readings.js").Maze, next: Frontier, level: Frontier) => boolean} Whether one is filled to become the other. */
function feeds(maze, next, level) {
  const things = new Set(level.variable.things);
  if (next.variable.things.some((thing) => things.has(thing))) return true;
  const added = new Map(level.entries.map(({ step, numbers }) => [placeOf(maze, level.reading, numbers)?.cell, step]));
  const later = next.entries.filter(
    ({ step, numbers }) => step < Number(added.get(placeOf(maze, next.reading, numbers)?.cell)),
  );
  // A list of a cell's neighbours is whole from the start, and is never kept until the frontier is empty.
  const taken = takenFrom(level.entries);
  const lasts = next.entries.some(({ step, thing }) => countUpTo(taken, step) > countUpTo(taken, thing.born));
  return next.variable.things.length > 1 && lasts && 2 * later.length >= next.entries.length;
}

/**
 * A list that the search adds cells to is a set of them.
 * @param {Frontier} list
 * @param {number} begins
 * @returns {Table[]}
 */
function asMarks({ variable, reading, entries }, begins) {
  const grows = entries.some(({ step, thing }) => step > begins && step > thing.born);
  if (!grows || reading.stride || variable.things[0].kind !== "list") return [];
  const writes = entries.flatMap(({ step, numbers, value, thing, takenAt }) => {
    const write = { step, root: thing, keys: [value], numbers, value: true, old: undefined, isNew: true };
    return takenAt === undefined ? write : [write, { ...write, step: takenAt, value: undefined, old: true }];
  });
  return [{ role: "table", variable, reading, writes: writes.sort((a, b) => a.step - b.step) }];
}
