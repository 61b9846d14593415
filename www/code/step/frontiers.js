// Whatever cells wait in: a queue, a stack or a heap, be it a list, a linked list or a map from tickets to cells.

import { placeOf } from "./readings.js";
import { addTo, keyOf } from "./replay.js";
import { heldBy, isLike, numbersIn } from "./variables.js";

/** @typedef {import("./recording.js").Value} Value */
/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./replay.js").Thing} Thing */
/** @typedef {import("./variables.js").Variable} Variable */
/** @typedef {{ step: number, numbers: number[], value: Value, thing: Thing, takenAt?: number }} Entry */

/**
 * @typedef {object} Frontier
 * @property {"frontier"} role
 * @property {Variable} variable
 * @property {import("./readings.js").Reading} reading
 * @property {Entry[]} entries In the order in which they were added.
 * @property {"first" | "last" | "least" | "any"} takes Which entry goes next.
 * @property {boolean} [isLinked]
 * @property {boolean} [keepsTaken] Entries stay where they are, and an index or a loop passes over them.
 * @property {number} [priority] Which of an entry's numbers a heap goes by.
 */

/** @type {(replay: Replay, variable: Variable) => Pick<Frontier, "entries" | "takes" | "isLinked"> | undefined} */
function asLinkedList(replay, { name, holds, things }) {
  if (!name.includes(".") || things[0].kind !== "object") return;
  /** @type {(node: Thing | undefined, isWanted?: (next: Thing | undefined) => boolean) => import("./replay.js").Edit | undefined} */
  const linkFrom = (node, isWanted = (next) => isLike(node, next) && Number(next?.born) > Number(node?.born)) =>
    node?.edits.find(({ added }) => isWanted(replay.thingOf(added[0])));
  // The head follows a link that another call made. The tail follows the one that it has just made.
  const isHead = holds.some(({ step, value }, at) => {
    const link = linkFrom(
      replay.thingOf(holds[at - 1]?.value),
      (next) => next !== undefined && next === replay.thingOf(value),
    );
    return link && link.step < step && replay.steps[link.step].call !== replay.steps[step].call;
  });
  if (!isHead) return;
  const nodes = new Set(things);
  for (const node of nodes) nodes.add(replay.thingOf(linkFrom(node)?.added[0]) ?? node);
  const left = new Map(holds.map(({ value }, at) => [replay.thingOf(value), holds[at + 1]?.step]));
  const entries = [...nodes].map((thing) => {
    const value = { ref: thing.id };
    return { step: thing.born, numbers: numbersIn(replay, value), value, thing, takenAt: left.get(thing) };
  });
  return { entries: entries.sort((a, b) => a.step - b.step), takes: "first", isLinked: true };
}

/** @type {(replay: Replay, variable: Variable) => Pick<Frontier, "entries" | "takes" | "isLinked"> | undefined} */
function asCollection(replay, { things }) {
  /** @type {Entry[]} */
  const entries = [];
  const counts = { first: 0, last: 0, moved: 0 };
  for (const thing of things) {
    const isSet = thing.kind === "set";
    if (!isSet && thing.kind !== "list" && !thing.edits.every(({ key }) => /^-?\d+$/.test(`${key}`))) return;
    /** @type {Map<string, Entry[]>} */
    const present = new Map();
    /** @type {Map<string, number>} A heap that swaps two entries holds one of them twice, and the other not at all. */
    const copies = new Map();
    let length = 0;
    for (const [at, edit] of thing.edits.entries()) {
      const { step, key } = edit;
      const [removed, added] = [edit.removed, edit.added].map((values) =>
        (isSet ? values.map(() => key) : values).filter(
          (it) => it !== null && keyOf(it) !== keyOf({ text: "undefined" }),
        ),
      );
      if (removed.length && added.length) counts.moved++;
      else if (removed.length && length > removed.length && thing.kind === "list") counts[key ? "last" : "first"]++;
      length += added.length - removed.length;
      for (const value of added) {
        const id = keyOf(value);
        copies.set(id, (copies.get(id) ?? 0) + 1);
        const known = present.get(id)?.at(-1);
        if (known && (replay.thingOf(value) || known.takenAt === step)) known.takenAt = undefined;
        else if (known && thing.edits.slice(at, at + 40).some((it) => it.step === step && keyOf(it.removed[0]) === id))
          continue;
        else {
          entries.push({ step, numbers: numbersIn(replay, value), value, thing });
          addTo(present, id, entries[entries.length - 1]);
        }
      }
      for (const id of removed.map(keyOf)) {
        copies.set(id, (copies.get(id) ?? 1) - 1);
        const waiting = present.get(id)?.filter(({ takenAt }) => takenAt === undefined) ?? [];
        if (waiting.length > (copies.get(id) ?? 0)) waiting[0].takenAt = step;
        present.set(id, waiting);
      }
    }
  }
  const isUnordered = things.some(({ kind }) => kind === "set");
  const takes = isUnordered ? "any" : counts.moved ? "least" : counts.last > counts.first ? "last" : "first";
  return { entries: entries.sort((a, b) => a.step - b.step), takes };
}

/**
 * Any collection of cells. Whether a search takes its cells from it is for `isSearched` to say.
 * @param {Replay} replay
 * @param {import("./readings.js").Survey} survey
 * @param {Variable} variable
 * @returns {Frontier | undefined}
 */
export function asFrontier(replay, survey, variable) {
  const found = asLinkedList(replay, variable) ?? asCollection(replay, variable);
  const entries = found?.entries.filter(({ numbers }) => numbers.length) ?? [];
  if (!found || !entries.length || 2 * entries.length < found.entries.length) return;
  const count = Math.min(...entries.slice(0, 100).map(({ numbers }) => numbers.length));
  const reading = survey.best(survey.readings(count), sightingsOf(entries), true)?.reading;
  if (!reading) return;
  const taken = takenFrom(entries).slice(0, 300);
  // Dijkstra and A* take entries in an order in which the priority never falls.
  const rises = (/** @type {number} */ at) =>
    taken.filter((it, index) => index && it.numbers[at] < taken[index - 1].numbers[at]).length;
  const others = [...Array(count).keys()].filter((at) => at !== reading.row && at !== reading.col);
  const [priority] = others.sort((a, b) => rises(a) - rises(b));
  return { role: "frontier", variable, reading, ...found, entries, priority };
}

/** @type {(entries: Entry[]) => { step: number, numbers: number[] }[]} In order. */
export const takenFrom = (entries) =>
  entries
    .flatMap(({ takenAt, numbers }) => (takenAt === undefined ? [] : { step: takenAt, numbers }))
    .sort((a, b) => a.step - b.step);

/** @param {Entry[]} entries */
export const sightingsOf = (entries) => [...entries, ...takenFrom(entries)].sort((a, b) => a.step - b.step);

/**
 * Lines of input are also taken one by one, but none is added meanwhile. A search that stops at once has only its starts.
 * @param {import("./readings.js").Maze} maze
 * @param {Frontier} frontier
 * @param {boolean} mustGrow
 */
export function isSearched(maze, { entries, reading }, mustGrow = false) {
  const [first] = takenFrom(entries);
  if (!first) return false;
  if (entries.some(({ step }) => step > first.step)) return true;
  const isStart = (/** @type {Entry} */ { numbers, value }) => {
    const cell = placeOf(maze, reading, numbers)?.cell ?? -1;
    return maze.starts.length ? maze.starts.includes(cell) : cell >= 0 && typeof value !== "string" && !reading.stride;
  };
  return !mustGrow && entries.length <= (maze.starts.length || Infinity) && entries.every(isStart);
}

/**
 * What waits at the current step, the next to be taken first.
 * @param {Replay} replay
 * @param {Frontier} frontier
 * @returns {{ value: Value, numbers: number[] }[]}
 */
export function waitingIn(replay, { variable, entries, takes, isLinked, keepsTaken, priority }) {
  const thing = heldBy(replay, variable);
  if (isLinked || keepsTaken)
    return entries.filter(
      (it) => (isLinked || it.thing === thing) && it.step <= replay.step && !(Number(it.takenAt) <= replay.step),
    );
  if (!thing) return [];
  const values =
    thing.kind === "list"
      ? thing.items
      : [...thing.entries.values()]
          .sort(([a], [b]) => Number(a) - Number(b) || 0)
          .map(([key, value]) => (thing.kind === "set" ? key : value));
  const known = new Map(entries.map(({ value, numbers }) => [replay.thingOf(value) ?? value, numbers]));
  const waiting = values.flatMap((value) => {
    const numbers = known.get(replay.thingOf(value) ?? value) ?? numbersIn(replay, value);
    return numbers.length ? { value, numbers } : [];
  });
  if (takes === "last") return waiting.reverse();
  if (takes !== "least" || priority === undefined) return waiting;
  // Tuples that tie are compared part by part.
  const tie = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
    a.map((it, at) => it - b[at]).find(Boolean) ?? 0;
  return waiting.sort(
    ({ value, numbers: a }, { numbers: b }) => a[priority] - b[priority] || (Array.isArray(value) ? tie(a, b) : 0),
  );
}
