// Variables that stand for one cell at a time: the cell being handled, and the neighbour being tried.

import { takenFrom } from "./frontiers.js";
import { placeOf } from "./readings.js";
import { addTo, countUpTo, latest } from "./replay.js";
import { numbersIn } from "./variables.js";

/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./variables.js").Variable} Variable */
/** @typedef {import("./readings.js").Reading} Reading */
/** @typedef {import("./readings.js").Survey} Survey */
/** @typedef {import("./frontiers.js").Frontier} Frontier */

/**
 * A step after which the variables, all together, stand for a cell. With no numbers, only some of them have moved on.
 * @typedef {{ step: number, call: import("./replay.js").Call, numbers: number[], isRepeat: boolean }} Moment
 */

/**
 * @typedef {object} Candidate
 * @property {string[]} names
 * @property {string} scope
 * @property {Moment[]} timeline
 * @property {Moment[]} moments Those that have numbers.
 * @property {boolean} isIndex Whether the source has them as `[a][b]`.
 * @property {boolean} isMoved Whether it works out a neighbour from each, as in `a + da` or `a - 1`.
 */

/** @typedef {Candidate & { role: "cell" | "neighbour", reading: Reading, drives?: boolean, isPath?: boolean }} Pointer */

/** Names that stand side by side: `a, b`, `a][b`, `${a},${b}`, `a + "," + b`, `a * cols + b`. */
const BETWEEN =
  /^[\s\]["'`+${}()_:|#;,-]*(\]\s*\[|[,_:|#;-]["'`{$]|,)[\s\]["'`+${}()_:|#;,-]*$|^\s*\*\s*[\w.]+\s*\+\s*$/;
/** Before and after a name that is only a part of a number, as both are in `r + dr, c + dc`. */
const [BEGUN, CONTINUED] = [/[\w)\]] *[-+*/%.] *$/, /^ *([-+*/%] *[\w(]|[([.])/];
const MOVED = /(\w+)(?= *(?:\+ *[a-z_]|- *1\b))|(?<=[\w\]] *\+ *)([a-z_]\w*)/gi;
const SAMPLE = 300;

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, it) => sum + it, 0) / (numbers.length || 1);

/**
 * Runs of whole-number variables that the source uses together, and variables that hold a cell alone.
 * @param {Replay} replay
 * @param {Variable[]} variables
 * @param {string} source
 * @param {number} size How many numbers make a cell.
 * @param {boolean} hasPacked Whether one number may be a cell.
 * @returns {Candidate[]}
 */
export function candidatesIn(replay, variables, source, size, hasPacked) {
  const plain = variables.filter(({ name }) => !name.includes("."));
  /** @type {Map<string, boolean>} */
  const runs = new Map();
  const words = [...source.matchAll(/[\p{L}_][\p{L}\d_]*/gu)];
  /** @type {(from: number, length: number, names: string[], isIndex: boolean) => void} */
  const extend = (from, length, names, isIndex) => {
    const end = words[from].index + words[from][0].length;
    if (!length && !CONTINUED.test(source.slice(end, end + 8)))
      runs.set(`${names}`, isIndex || Boolean(runs.get(`${names}`)));
    if (!length) return;
    for (const next of [from + 1, from + 2].filter((it) => words[it])) {
      const gap = source.slice(end, words[next].index);
      if (BETWEEN.test(gap) && !gap.includes("\n"))
        extend(next, length - 1, [...names, words[next][0]], isIndex && /^\]\s*\[$|\*/.test(gap));
    }
  };
  for (const [at, { 0: word, index }] of words.entries())
    if (!BEGUN.test(source.slice(Math.max(0, index - 8), index))) extend(at, size - 1, [word], true);
  /** @type {Map<string, Variable[]>} */
  const scopes = new Map();
  for (const variable of plain) addTo(scopes, variable.scope, variable);
  const groups = [...scopes.values()].flatMap((own) => {
    const whole = own.filter(({ holds }) => holds.some(({ value }) => Number.isInteger(value)));
    const together = [...runs].flatMap(([run, isIndex]) => {
      const group = [...new Set(run.split(","))].flatMap((name) => whole.find((it) => it.name === name) ?? []);
      return group.length === size ? { group, isIndex } : [];
    });
    // A list that goes on changing is a container, and no cell.
    const isSteady = (/** @type {import("./replay.js").Thing} */ { kind, born, edits }) =>
      kind !== "list" || edits.every(({ step, removed, added }) => step === born || removed.length === added.length);
    const alone = own.filter((it) => (hasPacked || !whole.includes(it)) && it.things.every(isSteady));
    return [...together, ...alone.map((variable) => ({ group: [variable], isIndex: false }))];
  });
  const operands = new Set([...source.matchAll(MOVED)].map(([, left, right]) => left ?? right));
  return groups.flatMap(({ group, isIndex }) => {
    const timeline = timelineOf(replay, group);
    const moments = timeline.filter(({ numbers }) => numbers.length);
    const names = group.map(({ name }) => name);
    const isMoved = names.every((name) => operands.has(name));
    return moments.length ? { names, scope: group[0].scope, timeline, moments, isIndex, isMoved } : [];
  });
}

/** @type {(replay: Replay, group: Variable[]) => Moment[]} */
function timelineOf(replay, group) {
  // An assignment that changes nothing is not recorded, but its line is known from the times when it did.
  const writers = group.map(
    ({ holds }) => new Set(holds.flatMap(({ step, value }) => (value === undefined ? [] : replay.steps[step].line))),
  );
  const anyWriter = new Set(writers.flatMap((lines) => [...lines]));
  const written = (/** @type {number} */ step) => writers.map((lines) => lines.has(replay.steps[step]?.line));
  /** @type {Moment[]} */
  const timeline = [];
  for (const call of new Set(group[0].holds.map(({ call }) => call))) {
    const own = group.map(({ name }) => call.frame.edits.filter(({ key }) => key === name));
    /** @type {unknown[]} */
    let before = [];
    for (const [at, step] of call.steps.entries()) {
      if (!anyWriter.has(replay.steps[step].line)) continue;
      const now = written(step);
      const values = own.map((edits) => latest(edits, step)?.added[0]);
      const isWhole = group.length === 1 || values.every(Number.isInteger);
      const isHalfway = written(call.steps[at + 1]).some((isNext, which) => isNext && !now[which]);
      const isRepeat = values.every((value, which) => value === before[which]);
      // It is still waiting for a call that will give it its value.
      if (isRepeat && replay.steps[step + 1]?.call.caller === call) continue;
      const numbers = isWhole && !isHalfway ? values.flatMap((value) => numbersIn(replay, value)) : [];
      if (numbers.length) before = values;
      timeline.push({ step, call, numbers, isRepeat });
    }
  }
  return timeline.sort((a, b) => a.step - b.step);
}

/** @type {(candidate: Candidate) => Moment[]} */
export const movesOf = ({ moments }) => moments.filter(({ isRepeat }) => !isRepeat);

/**
 * The reading that scores highest, over all candidates, if that is `least` or more.
 * @param {Survey} survey
 * @param {Candidate[]} candidates
 * @param {number} least
 * @param {(candidate: Candidate, reading: Reading) => number} score From 0 to 1.
 */
function bestOf(survey, candidates, least, score) {
  const scored = candidates.flatMap((candidate) =>
    survey.readings(candidate.moments[0].numbers.length).flatMap((reading) => {
      if (reading.stride && candidate.names.length > 1) return [];
      const own = score(candidate, reading);
      // Of two that agree, the one whose names the code indexes by says more.
      const { isIndex, isMoved, names } = candidate;
      const liking =
        0.15 * Number(isIndex) + 0.05 * (Number(isMoved) + Number(names.length > 1)) + 0.02 * reading.prior;
      return own >= least ? { ...candidate, reading, score: own + liking } : [];
    }),
  );
  return scored.sort((a, b) => b.score - a.score).at(0);
}

/** @type {(survey: Survey, reading: Reading, sighting: { numbers: number[] } | undefined) => string | undefined} */
const where = ({ maze }, reading, sighting) => {
  const place = sighting && placeOf(maze, reading, sighting.numbers);
  return place && `${place.row} ${place.col}`;
};

/**
 * The variables that receive what is taken from a frontier.
 * @type {(survey: Survey, candidates: Candidate[], frontier: Frontier) => Pointer | undefined}
 */
export function takerOf(survey, candidates, frontier) {
  const taken = takenFrom(frontier.entries).slice(0, SAMPLE);
  const found = bestOf(survey, candidates, 0.5, ({ moments }, reading) => {
    if (reading.stride && !frontier.reading.stride) return 0;
    const hits = taken.map((entry) => {
      const at = countUpTo(moments, entry.step - 1);
      const wanted = where(survey, frontier.reading, entry);
      // `q[0]` may be read before it is removed.
      const near = [moments[at], moments[at - 1]?.step > entry.step - 8 ? moments[at - 1] : undefined];
      const gap = Math.abs(Number(near.find((moment) => where(survey, reading, moment) === wanted)?.step) - entry.step);
      return gap >= 0 ? 1 - (0.35 * gap) / (gap + 2) : 0;
    });
    // A neighbour moves far more often than entries are taken.
    const moves = countUpTo(moments, taken[taken.length - 1].step);
    return mean(hits) - 0.3 * Math.max(0, 1 - (2 * taken.length) / (moves || 1));
  });
  return found && { ...found, role: "cell", drives: true };
}

/**
 * For a collection that nothing is removed from: the variables that go through it. It gives its entries their `takenAt`.
 * @type {(replay: Replay, survey: Survey, candidates: Candidate[], frontier: Frontier) => Pointer | undefined}
 */
export function readerOf(replay, survey, candidates, frontier) {
  /** @type {(moments: Moment[], reading: Reading) => Map<import("./frontiers.js").Entry, number>} */
  const match = (moments, reading) => {
    const [taken, waiting] = [new Map(), new Map()];
    let added = 0;
    for (const moment of moments) {
      for (const { entries } = frontier; entries[added]?.step < moment.step; added++)
        addTo(waiting, where(survey, frontier.reading, entries[added]), entries[added]);
      const entry = waiting.get(where(survey, reading, moment))?.shift();
      if (entry) taken.set(entry, moment.step);
    }
    return taken;
  };
  const found = bestOf(survey, candidates, 0.75, (candidate, reading) => {
    if (reading.stride && !frontier.reading.stride) return 0;
    const moves = movesOf(candidate)
      .filter(({ step }) => step > frontier.entries[0].step)
      .slice(0, SAMPLE);
    const steps = [...match(moves, reading).values()];
    const size = steps.length;
    // The same names may also serve a loop over the board, on another line.
    const lines = new Set(steps.map((step) => replay.steps[step].line));
    const own = moves.filter(({ step }) => lines.has(replay.steps[step].line));
    // A constant that happens to be the start is outdone by what goes through more.
    return size && (size / own.length) * (0.75 + (0.25 * size) / Math.min(frontier.entries.length, SAMPLE));
  });
  if (!found) return;
  const fresh = found.moments.filter(
    (it, at) => !it.isRepeat || frontier.entries.some(({ step }) => at === 1 && step < it.step),
  );
  for (const [entry, step] of match(fresh, found.reading)) entry.takenAt = step;
  return { ...found, role: "cell", drives: true };
}

/**
 * The parameters of a function that calls itself, or the indices of a loop over the board.
 * @type {(survey: Survey, candidates: Candidate[], isPath: boolean, origin?: number) => Pointer | undefined}
 */
export function wandererAmong(survey, candidates, isPath, origin) {
  const isParameter = (/** @type {Candidate} */ { timeline }) =>
    timeline.filter(({ step, call }) => step === call.frame.born).length * 2 >= timeline.length;
  const own = candidates.filter((it) =>
    isPath ? isParameter(it) : it.isIndex && (isParameter(it) || movesOf(it).length > 1),
  );
  const found = bestOf(survey, own, 0.5, (candidate, reading) => {
    if (reading.origin !== (origin ?? reading.origin)) return 0;
    const { places, outside, agreement, score } = survey.weigh(reading, movesOf(candidate));
    if ((reading.stride && (outside || agreement < places / 4)) || (!isPath && outside) || outside === places) return 0;
    return (
      (isPath ? adjacency(survey, candidate, reading) : 0.8) +
      Math.min(0.3, (0.01 * score) / Math.sqrt(places)) +
      (0.2 * agreement) / places
    );
  });
  return found && { ...found, role: "cell", drives: isPath, isPath };
}

/** @type {(a: import("./readings.js").Place | undefined, b: typeof a) => number} How like a move it is from one to the other. */
function likeAMove(a, b) {
  if (!a || !b) return 0;
  const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.col - b.col)];
  if (down + across <= 1) return down + across ? 1 : 0.4;
  // Diagonals, then jumps, and slides or stairs.
  return Math.max(down, across) === 1 ? 0.9 : Math.max(down, across) === 2 || !down || !across ? 0.75 : 0;
}

/** @type {(survey: Survey, candidate: Candidate, reading: Reading) => number} Of each call's cell to its caller's. */
function adjacency({ maze }, { moments }, reading) {
  const places = new Map(moments.slice(0, SAMPLE).map(({ call, numbers }) => [call, placeOf(maze, reading, numbers)]));
  const moves = [...places].flatMap(([{ caller }, place]) => {
    const from = [caller, caller?.caller].find((it) => it && places.has(it));
    return from ? likeAMove(places.get(from), place) : [];
  });
  return mean(moves);
}

/**
 * The cell that is being handled at a step, if any of these pointers has one.
 * @param {Replay} replay
 * @param {(Pointer & { byCall: Map<import("./replay.js").Call, Moment[]> })[]} pointers
 * @param {number} step
 */
export function handledAt(replay, pointers, step) {
  for (
    let call = /** @type {import("./replay.js").Call | undefined} */ (replay.steps[step].call);
    call;
    call = call.caller
  ) {
    const own = call;
    const found = pointers.flatMap((pointer) => {
      const moment = latest(pointer.byCall.get(own) ?? [], step);
      return moment ? { pointer, moment } : [];
    });
    if (found.length) return found.sort((a, b) => b.moment.step - a.moment.step)[0];
  }
}

/** @type {<Kind extends Candidate>(pointer: Kind) => Kind & { byCall: Map<import("./replay.js").Call, Moment[]> }} */
export function indexed(pointer) {
  const byCall = new Map();
  for (const moment of pointer.timeline) addTo(byCall, moment.call, moment);
  return { ...pointer, byCall };
}

/** @param {Reading} reading */
const orderOf = ({ row, col, level = -1 }) => `${row < col} ${level < row}`;

/**
 * The variables that keep a move away from the cell being handled.
 * @type {(replay: Replay, survey: Survey, candidates: Candidate[], cells: Pointer[]) => Pointer | undefined}
 */
export function neighbourAmong(replay, survey, candidates, cells) {
  const [{ maze }, handlers] = [survey, cells.map(indexed)];
  const origins = new Map(
    candidates.map((candidate) => {
      const moves = movesOf(candidate).slice(0, SAMPLE);
      const places = moves.map(({ step }) => {
        const { pointer, moment } = handledAt(replay, handlers, step) ?? {};
        return pointer && moment && placeOf(maze, pointer.reading, moment.numbers);
      });
      return [candidate, { moves, places }];
    }),
  );
  const found = bestOf(survey, candidates, 0.7, (candidate, reading) => {
    const { moves = [], places = [] } = origins.get(candidate) ?? {};
    // What moves before any cell is handled is a loop round the search.
    if (!places[0] || cells.every((it) => it.reading.origin !== reading.origin)) return 0;
    if (reading.stride && !cells.some((it) => it.reading.stride)) return 0;
    const likeness = mean(moves.map((it, at) => likeAMove(places[at], placeOf(maze, reading, it.numbers))));
    const { agreement, open, places: count } = survey.weigh(reading, moves);
    // On a small board a direction, or a constant, is often a move away by chance.
    const isDirection = likeness < 0.93 && moves.some(({ numbers }) => numbers.some((it) => it < 0));
    if (!candidate.isIndex && (isDirection || count < 2 || agreement < 0.25 * Math.max(open, 1))) return 0;
    const isAlike = cells.some((cell) => orderOf(cell.reading) === orderOf(reading));
    return likeness + (0.1 * agreement) / (open || 1) + 0.1 * Number(isAlike);
  });
  return found && { ...found, role: "neighbour" };
}
