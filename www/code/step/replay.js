// A recording, played forwards or backwards to any step, with the history of everything in it.

/** @typedef {import("./recording.js").Value} Value */

/**
 * At `key`, a list's index or another thing's key, what was `removed` gave way to what was `added`.
 * @typedef {{ step: number, thing: Thing, key: Value, removed: Value[], added: Value[] }} Edit
 */

/**
 * @typedef {object} Thing
 * @property {number} id
 * @property {import("./recording.js").Kind} kind
 * @property {string} type
 * @property {number} born The step that first saw it.
 * @property {Value[]} items A list's, at the current step.
 * @property {Map<string, [key: Value, value: Value]>} entries Any other's, by `keyOf` the key.
 * @property {Edit[]} edits
 */

/**
 * @typedef {object} Call
 * @property {Thing} frame
 * @property {string} scope The same for all calls of one function.
 * @property {Call | undefined} caller
 * @property {number} callerLine
 * @property {number} depth
 * @property {number[]} steps Those in which it is the innermost.
 */

/** @type {(value: Value | undefined) => string} Equal for equal values. */
export const keyOf = (value) => (typeof value === "string" ? `"${value}` : `${JSON.stringify(value)}`);

/** @type {(list: { step: number }[], step: number) => number} How many of a sorted list have happened by a step. */
export function countUpTo(list, step) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {<Item extends { step: number }>(list: Item[], step: number) => Item | undefined} */
export const latest = (list, step) => list[countUpTo(list, step) - 1];

/** @type {<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item) => void} */
export function addTo(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** @type {(edit: Edit, from: Value[], to: Value[]) => void} */
function apply({ thing, key }, from, to) {
  const at = Number(key);
  if (thing.kind !== "list" && to.length) thing.entries.set(keyOf(key), [key, to[0]]);
  else if (thing.kind !== "list") thing.entries.delete(keyOf(key));
  else if (to.length < 100) thing.items.splice(at, from.length, ...to);
  else thing.items = thing.items.slice(0, at).concat(to, thing.items.slice(at + from.length));
}

export class Replay {
  /** From 0. All is as this step left it. */
  step = -1;
  /** @type {Thing[]} */
  things = [];
  /** @type {Call[]} */
  calls = [];
  /** @type {{ line: number, call: Call, edits: Edit[] }[]} */
  steps = [];
  /** @type {{ step: number, text: string }[]} */
  prints = [];

  /** @param {import("./recording.js").Recording} recording It is left at its last step. */
  constructor(recording) {
    /** @type {Call | undefined} */
    let call;
    for (const [line, ...changes] of recording.steps) {
      const step = ++this.step;
      /** @type {Edit[]} */
      const edits = [];
      for (const change of changes) {
        if (change[0] === "return") call = call?.caller;
        else if (change[0] === "print") this.prints.push({ step, text: change[1] });
        else if (change[0] !== "new") edits.push(...this.#edit(change));
        else {
          const [, id, kind, type] = change;
          const frame = { id, kind, type, born: step, items: [], entries: new Map(), edits: [] };
          this.things[id] = frame;
          if (kind !== "frame") continue;
          const [scope, depth] = call ? [`${type}:${line}`, call.depth + 1] : ["", 0];
          const callerLine = this.steps[call?.steps.at(-1) ?? -1]?.line ?? 0;
          call = { frame, scope, caller: call, callerLine, depth, steps: [] };
          this.calls.push(call);
        }
      }
      call?.steps.push(step);
      this.steps.push({ line, call: /** @type {Call} */ (call), edits });
    }
  }

  /** @param {Extract<import("./recording.js").Change, { 0: "splice" | "put" | "drop" }>} change */
  #edit(change) {
    const [thing, key] = [this.things[change[1]], change[2]];
    const removed =
      change[0] === "splice"
        ? thing.items.slice(change[2], change[2] + change[3])
        : (thing.entries.get(keyOf(key))?.slice(1) ?? []);
    const added = change[0] === "splice" ? change[4] : change[0] === "put" ? [change[3]] : [];
    if (!removed.length && !added.length) return [];
    const edit = { step: this.step, thing, key, removed, added };
    apply(edit, removed, added);
    thing.edits.push(edit);
    return [edit];
  }

  /** @param {number} wanted */
  seek(wanted) {
    const step = Math.max(0, Math.min(wanted, this.steps.length - 1));
    while (this.step < step) for (const edit of this.steps[++this.step].edits) apply(edit, edit.removed, edit.added);
    while (this.step > step)
      for (const edit of this.steps[this.step--].edits.toReversed()) apply(edit, edit.added, edit.removed);
  }

  /** @type {(value: Value | undefined) => Thing | undefined} */
  thingOf(value) {
    return typeof value === "object" && value && "ref" in value ? this.things[value.ref] : undefined;
  }

  /** The calls under way, innermost first. */
  stack(step = this.step) {
    const stack = [];
    for (let call = /** @type {Call | undefined} */ (this.steps[step].call); call; call = call.caller) stack.push(call);
    return stack;
  }
}
