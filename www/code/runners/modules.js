// The modules that programs require and that have nothing to do with their input or output.

import { Deque } from "@datastructures-js/deque";
import { MaxPriorityQueue, MinPriorityQueue, PriorityQueue } from "@datastructures-js/priority-queue";
import { Queue } from "@datastructures-js/queue";
import lodash from "lodash-es/lodash.default.js";
import * as path from "pathe";

const QUEUES = { Deque, MaxPriorityQueue, MinPriorityQueue, PriorityQueue, Queue };

/** LeetCode gives these unasked. */
export const LEETCODE = { ...QUEUES, _: lodash };

/** @type {(holds: unknown, message?: string) => void} */
function ok(holds, message = "Assertion failed") {
  if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
}

/** @type {(test: (one: unknown, other: unknown) => boolean) => (one: unknown, other: unknown, message?: string) => void} */
const asserting = (test) => (one, other, message) => ok(test(one, other), message);
const assert = Object.assign(ok, {
  ok,
  strict: ok,
  // biome-ignore lint/suspicious/noDoubleEquals: as in Node
  equal: asserting((one, other) => one == other),
  strictEqual: asserting(Object.is),
  notStrictEqual: asserting((one, other) => !Object.is(one, other)),
  deepEqual: asserting(lodash.isEqual),
  deepStrictEqual: asserting(lodash.isEqual),
});

export const MODULES = {
  "@datastructures-js/deque": QUEUES,
  "@datastructures-js/priority-queue": QUEUES,
  "@datastructures-js/queue": QUEUES,
  assert,
  "assert/strict": assert,
  lodash,
  os: { EOL: "\n" },
  path,
  perf_hooks: { performance },
};
