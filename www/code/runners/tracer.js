// Records a run of instrumented JavaScript, in the format of step/recording.d.ts.
//
// Each container that has been seen has a shadow: a shallow copy from when it was last compared. After a step, only the
// containers that it touched are compared.

import { Deque } from "@datastructures-js/deque";
import { MaxPriorityQueue, MinPriorityQueue, PriorityQueue } from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";

/** @typedef {import("../step/recording.js").Value} Value */
/** @typedef {import("../step/recording.js").Change} Change */
/** @typedef {Record<string, () => unknown>} Readers One for each variable in sight. */

/**
 * @typedef {object} Call
 * @property {number} id
 * @property {string} name
 * @property {number} line
 * @property {Call | undefined} outer The call in whose text its function stands.
 * @property {Readers} readers
 * @property {Map<string, unknown>} variables
 * @property {Set<unknown>} touched By its statement.
 * @property {number} depth Its place among the calls, while it has one.
 * @property {boolean} hasEnded
 */

const QUEUES = [Deque, MaxPriorityQueue, MinPriorityQueue, PriorityQueue, Queue];
const LONGEST_TEXT = 200;

/** @type {(thing: any) => boolean} */
const isList = (thing) =>
  Array.isArray(thing) || (ArrayBuffer.isView(thing) && "length" in thing) || QUEUES.some((it) => thing instanceof it);

/** @type {(thing: object) => [string, unknown][]} With no getter run. */
const fieldsOf = (thing) => Object.keys(thing).map((key) => [key, Object.getOwnPropertyDescriptor(thing, key)?.value]);

/** @type {(list: ArrayLike<unknown>) => unknown[]} */
function itemsOf(list) {
  const items = new Array(list.length);
  for (let at = 0; at < items.length; at++) items[at] = list[at];
  return items;
}

/**
 * With no subclass's iterator run, since that may change what it goes through.
 * @type {(thing: any) => unknown[] | Map<unknown, unknown>}
 */
function contentsOf(thing) {
  if (isList(thing)) return "length" in thing ? itemsOf(thing) : thing.toArray?.();
  if (thing instanceof Set) return new Map(Array.from(Set.prototype.values.call(thing), (member) => [member, true]));
  if (thing instanceof Map) return new Map(Map.prototype.entries.call(thing));
  return new Map(fieldsOf(thing).filter(([, value]) => typeof value !== "function"));
}

export class Tracer {
  /** @type {import("../step/recording.js").Step[]} */
  #steps = [];
  /** @type {Call[]} */
  #calls = [];
  /** @type {Map<unknown, { id: number, shadow: any }>} */
  #known = new Map();
  /** @type {unknown[]} */
  #unread = [];
  #ids = 0;
  #values = 0;
  #isCut = false;
  /** While it reads a priority queue, which may call the program's own comparison. */
  #isReading = false;
  /** @type {unknown} */
  #index;
  /** @type {{ step: number, indexed: string, index: unknown } | undefined} */
  #missing;
  #isFull;
  top = this.#newCall(undefined, "", 1, {});

  /** @param {(steps: number, values: number) => boolean} isFull Once it is, every step throws. */
  constructor(isFull) {
    this.#isFull = isFull;
  }

  /** @type {(outer: Call, name: string, line: number, readers: Readers) => Call} */
  call(outer, name, line, readers) {
    const call = this.#newCall(outer, name, line, readers);
    this.step(call, line, readers);
    return call;
  }

  /** @type {(call: Call, line: number, readers: Readers) => void} */
  step(call, line, readers) {
    if (this.#isReading) return;
    this.#settle();
    this.#begin(call, line);
    call.touched.clear();
    Object.assign(call, { line, readers });
  }

  /** @type {(call: Call, readers: Readers) => void} Other variables have come in sight, within a step. */
  look(call, readers) {
    call.readers = readers;
  }

  /** @type {<Result>(call: Call, result: Result) => Result} */
  leave(call, result) {
    if (this.#isReading || this.#calls[call.depth] !== call) return result;
    if (this.#calls.at(-1) === call) this.#assign(call, "return", result);
    this.#settle();
    call.hasEnded = true;
    const caller = this.#calls[call.depth - 1];
    if (caller && !caller.hasEnded) this.#begin(caller, caller.line);
    return result;
  }

  /** @type {<Thing>(thing: Thing) => Thing} */
  touch(thing) {
    if (!this.#isReading && this.#known.has(thing)) this.#calls.at(-1)?.touched.add(thing);
    return thing;
  }

  /** @type {<Index>(index: Index) => Index} */
  index(index) {
    this.#index = index;
    return index;
  }

  /** @type {<Row>(row: Row, indexed: string) => Row} What the last index gave, and is about to be indexed itself. */
  row(row, indexed) {
    if (row === undefined) this.#missing = { step: this.#steps.length - 1, indexed, index: this.#index };
    return row;
  }

  /** @param {string} text */
  print(text) {
    if (!this.#isCut) this.#emit(["print", text]);
  }

  /** @returns {import("../step/recording.js").Recording} It has a `crash`, in case that is how it ended. */
  finish() {
    this.#settle();
    const step = this.#steps.length - 1;
    const missing = this.#missing?.step === step ? this.#missing : undefined;
    const crash = { step, indexed: missing?.indexed, index: missing && this.#encode(missing.index) };
    return { version: 1, steps: this.#steps, isCut: this.#isCut, crash };
  }

  /** @type {(outer: Call | undefined, name: string, line: number, readers: Readers) => Call} */
  #newCall(outer, name, line, readers) {
    return { id: -1, name, line, outer, readers, variables: new Map(), touched: new Set(), depth: 0, hasEnded: false };
  }

  /** @param {Change} change */
  #emit(change) {
    this.#steps.at(-1)?.push(change);
  }

  /**
   * Calls above this one have returned, thrown or yielded. One that is not among the calls is entered, or resumed.
   * @type {(call: Call, line: number) => void}
   */
  #begin(call, line) {
    this.#isCut ||= this.#isFull(this.#steps.length, this.#values);
    if (this.#isCut) throw new Error("The recording is full");
    this.#steps.push([line]);
    const calls = this.#calls;
    const isEntered = calls[call.depth] === call;
    while (calls.length > 1 && (isEntered ? calls.at(-1) !== call : calls.at(-1)?.hasEnded)) {
      calls.pop();
      this.#emit(["return"]);
    }
    call.hasEnded = false;
    if (isEntered) return;
    if (!calls.length && call !== this.top) this.#enter(this.top);
    this.#enter(call);
  }

  /** @param {Call} call */
  #enter(call) {
    Object.assign(call, { id: this.#ids++, depth: this.#calls.push(call) - 1, variables: new Map() });
    this.#emit(["new", call.id, "frame", call.name]);
  }

  /** Records what the innermost statement has changed so far. */
  #settle() {
    const innermost = this.#calls.at(-1);
    this.#isReading = true;
    try {
      for (let call = innermost; call; call = call.outer) if (this.#calls[call.depth] === call) this.#read(call);
      this.#unread.push(...(innermost?.touched ?? []));
      while (this.#unread.length && !this.#isFull(0, this.#values)) this.#compare(this.#unread.pop());
    } finally {
      this.#isReading = false;
    }
  }

  /** @param {Call} call */
  #read(call) {
    const { readers, variables } = call;
    for (const name of variables.keys())
      if (name !== "return" && !Object.hasOwn(readers, name)) this.#assign(call, name, undefined);
    for (const name of Object.keys(readers)) {
      let value;
      try {
        value = readers[name]();
      } catch {
        // Its declaration has not finished.
        continue;
      }
      this.#assign(call, name, value);
    }
  }

  /** @type {(call: Call, name: string, value: any) => void} */
  #assign({ id, variables }, name, value) {
    if (Object.is(value, variables.get(name))) return;
    if (value === undefined) variables.delete(name);
    else variables.set(name, value);
    if (value === undefined || this.#isCode(value)) this.#emit(["drop", id, name]);
    else this.#emit(["put", id, name, this.#encode(value)]);
  }

  /** @param {any} value A function is no data, nor is a module such as `fs`. */
  #isCode(value) {
    if (typeof value !== "object" || !value || this.#known.has(value) || isList(value))
      return typeof value === "function";
    const fields = fieldsOf(value);
    return fields.length > 0 && fields.filter(([, it]) => typeof it === "function").length > fields.length * 0.7;
  }

  /** @type {(value: any) => Value} */
  #encode(value) {
    this.#values++;
    if (typeof value === "string") return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value;
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
    if (typeof value === "function") return { text: "function" };
    if (typeof value !== "object") return { text: String(value).slice(0, LONGEST_TEXT) };
    let known = this.#known.get(value);
    if (!known) {
      const kind = isList(value) ? "list" : value instanceof Set ? "set" : value instanceof Map ? "map" : "object";
      known = { id: this.#ids++, shadow: kind === "list" ? [] : new Map() };
      this.#known.set(value, known);
      this.#unread.push(value);
      this.#emit(["new", known.id, kind, `${Object.getPrototypeOf(value)?.constructor?.name ?? "Object"}`]);
    }
    return { ref: known.id };
  }

  /** @param {unknown} thing */
  #compare(thing) {
    const known = /** @type {{ id: number, shadow: any }} */ (this.#known.get(thing));
    const [{ id, shadow: before }, now] = [known, contentsOf(thing)];
    known.shadow = now;
    if (Array.isArray(now)) return this.#compareItems(id, before, now);
    for (const key of before.keys()) if (!now.has(key)) this.#emit(["drop", id, this.#encode(key)]);
    for (const [key, value] of now)
      if (!before.has(key) || !Object.is(before.get(key), value))
        this.#emit(["put", id, this.#encode(key), this.#encode(value)]);
  }

  /** @type {(id: number, before: unknown[], now: unknown[]) => void} */
  #compareItems(id, before, now) {
    /** @type {(at: number, removed: number, added: unknown[]) => void} */
    const splice = (at, removed, added) => this.#emit(["splice", id, at, removed, added.map((it) => this.#encode(it))]);
    const shared = Math.min(before.length, now.length);
    let [first, rest] = [0, 0];
    while (first < shared && Object.is(before[first], now[first])) first++;
    while (first + rest < shared && Object.is(before[before.length - 1 - rest], now[now.length - 1 - rest])) rest++;
    // Items that were only added or removed at one place, as at the front of a queue.
    if (rest && first + rest === shared && before.length !== now.length)
      return splice(first, before.length - shared, now.slice(first, -rest));
    for (let at = first; at < shared; at++) if (!Object.is(before[at], now[at])) splice(at, 1, [now[at]]);
    if (before.length !== now.length) splice(shared, before.length - shared, now.slice(shared));
  }
}
