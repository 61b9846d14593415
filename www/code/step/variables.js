// A program's variables, each with all that it ever held.

import { addTo, latest } from "./replay.js";

/** @typedef {import("./recording.js").Value} Value */
/** @typedef {import("./replay.js").Replay} Replay */
/** @typedef {import("./replay.js").Thing} Thing */
/** @typedef {import("./replay.js").Call} Call */
/** @typedef {{ step: number, value: Value | undefined, call: Call }} Hold */

/**
 * One name in all the calls of one function, or a field of what that name holds.
 * @typedef {object} Variable
 * @property {string} name Such as `self.seen`.
 * @property {string} scope
 * @property {Hold[]} holds In order.
 * @property {Thing[]} things Those that it held.
 */

const FIELD = /^[A-Za-z_$][\w$]*$/;
const DEEPEST_FIELD = 2;
/** A variable that holds more objects than this walks over them, and does not own their fields. */
const MOST_OWNED = 500;

/** @param {Replay} replay */
export function variablesOf(replay) {
  /** @type {Variable[]} */
  const variables = [];
  /** @type {(prefix: string, scope: string, owners: { thing: Thing, call: Call }[], depth: number) => void} */
  function addFields(prefix, scope, owners, depth) {
    /** @type {Map<string, Hold[]>} */
    const fields = new Map();
    // What a node links to is reached through the first node.
    for (const { thing, call } of owners)
      for (const { step, key, added } of thing.edits.filter(({ added }) => !isLike(thing, replay.thingOf(added[0]))))
        if (key !== "return" && (!depth || FIELD.test(`${key}`)))
          addTo(fields, `${key}`, { step, value: added[0], call });
    for (const [field, holds] of fields) {
      holds.sort((a, b) => a.step - b.step);
      /** @type {Map<Thing, Call>} */
      const held = new Map();
      for (const { value, call } of holds) {
        const thing = replay.thingOf(value);
        if (thing && !held.has(thing)) held.set(thing, call);
      }
      variables.push({ name: prefix + field, scope, holds, things: [...held.keys()] });
      const objects = [...held].flatMap(([thing, call]) => (thing.kind === "object" ? { thing, call } : []));
      if (depth < DEEPEST_FIELD && objects.length <= MOST_OWNED)
        addFields(`${prefix}${field}.`, scope, objects, depth + 1);
    }
  }
  /** @type {Map<string, { thing: Thing, call: Call }[]>} */
  const scopes = new Map();
  for (const call of replay.calls) addTo(scopes, call.scope, { thing: call.frame, call });
  for (const [scope, frames] of scopes) addFields("", scope, frames, 0);
  return variables;
}

/**
 * Those that hold containers, less the ones that are only another name for one, as a parameter is.
 * @param {Variable[]} variables
 */
export function ownersAmong(variables) {
  /** @type {(variable: Variable) => [isLate: number, depth: number, step: number]} */
  const rank = ({ name, holds, things: [thing] }) => {
    const { step, call } = /** @type {Hold} */ (holds.find(({ step }) => step >= thing.born) ?? holds[0]);
    // What a function returns is named only after its work is done.
    return [Number(!name.includes(".") && call.steps[0] < thing.born && step > lastEdit(thing)), call.depth, step];
  };
  const ranked = variables
    .filter(({ things }) => things.length)
    .map((variable) => ({ variable, rank: rank(variable) }));
  ranked.sort(({ rank: a }, { rank: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  /** @type {Map<Thing, Variable>} */
  const owners = new Map();
  return ranked.flatMap(({ variable }) => {
    // A level's queue is handed on to another name, which then has things of its own as well.
    const isAlias = variable.things.every((thing) => {
      const owner = owners.get(thing);
      return owner && (owner.scope !== variable.scope || owner.things.length === 1 || variable.things.length === 1);
    });
    for (const thing of variable.things) if (!owners.has(thing)) owners.set(thing, variable);
    return isAlias ? [] : variable;
  });
}

/** @param {Thing} thing */
const lastEdit = (thing) => thing.edits.at(-1)?.step ?? thing.born;

/**
 * What a variable holds at the current step. Once its function has returned, what it held last.
 * @param {Replay} replay
 * @param {Variable} variable
 */
export function heldBy(replay, { name, scope, holds }) {
  let thing = replay.stack().find((call) => call.scope === scope)?.frame;
  for (const field of name.split(".")) thing = replay.thingOf(thing?.entries.get(`"${field}`)?.[1]);
  const last = latest(holds, replay.step);
  return thing ?? replay.thingOf(last?.value ?? (last && latest(holds, last.step - 1))?.value);
}

const MOST_NUMBERS = 8;

/**
 * The numbers in a value that may stand for a cell: `(3, (1, 2))`, `[1, 2]`, `{x: 1, y: 2}`, `"1,2"` or `7`.
 * @param {Replay} replay
 * @param {Value | undefined} value
 * @returns {number[]}
 */
export function numbersIn(replay, value, depth = 0) {
  if (typeof value === "number") return [value];
  if (typeof value === "string") return (value.match(/(?<!\d)-?\d+/g) ?? []).map(Number);
  if (typeof value !== "object" || !value || depth > 2) return [];
  if ("text" in value) {
    // Python writes a complex number as `(1+2j)`, or as `2j`.
    const [, real = 0, imaginary] = /^\(?(-?\d+(?=[-+]))?([-+]?\d+)j\)?$/.exec(value.text) ?? [];
    return imaginary ? [Number(real) || 0, Number(imaginary) || 0] : [];
  }
  const thing = replay.thingOf(value);
  const fields = thing?.kind === "object" ? [...thing.entries.values()].map(([, field]) => field) : [];
  // A node's parent or successor is no part of it.
  const own = fields.filter((field) => !isLike(thing, replay.thingOf(field)));
  const parts = Array.isArray(value) ? value : thing?.kind === "list" ? thing.items : own;
  const numbers = parts.slice(0, MOST_NUMBERS).flatMap((part) => numbersIn(replay, part, depth + 1));
  return numbers.slice(0, MOST_NUMBERS);
}

/** @type {(a: Thing | undefined, b: Thing | undefined) => boolean} Whether both are objects with the same first field. */
export const isLike = (a, b) =>
  a?.kind === "object" && b?.kind === "object" && a.entries.keys().next().value === b.entries.keys().next().value;
