// Programs through the tracers, and what the stepper makes of their recordings.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faultOn, mazeOf } from "../../www/code/step/maze.js";
import { nameOf, Picture } from "../../www/code/step/picture.js";
import { Replay } from "../../www/code/step/replay.js";
import { recognise } from "../../www/code/step/shapes.js";
import { writerFor } from "../../www/code/step/text.js";
import { Cases, MazeEditor } from "../../www/pkg/mazelab.js";
import { programOf } from "../support/runners.js";

const PROBLEM = "baekjoon-2178";
const INPUT = "3 4\n1111\n1001\n1101\n";
/** The open cells, in the order in which a search that tries down before right reaches them. */
const ORDER = [0, 4, 1, 8, 2, 9, 3, 7, 11];

async function trace(language, code, input = INPUT) {
  const outcome = await programOf(PROBLEM, language, code).run(input, { seconds: 60, traces: true });
  const recording = JSON.parse(outcome.recording);
  const editor = new MazeEditor(Cases.read_with(input, { problem: PROBLEM }));
  const [replay, maze] = [new Replay(recording), mazeOf(editor)];
  const picture = new Picture(replay, maze, recognise(replay, maze, code));
  return { outcome, recording, replay, picture, editor, write: writerFor(replay, language) };
}

/** A search whose parts can each be written another way. */
function python(parts = {}) {
  const {
    make = "a = [[0] * m for _ in range(n)]",
    at = "a[R][C]",
    has = at,
    mark = `${at} = D`,
    frontier = "b = deque()",
    push = "b.append((R, C, D))",
    pop = "u, v, d = b.popleft()",
    bounds = "0 <= s < n and 0 <= t < m",
    moves = "(1, 0), (0, 1), (-1, 0), (0, -1)",
  } = parts;
  const fill = (text, row, col, depth) => text.replace(/\b[RCD]\b/g, (slot) => ({ R: row, C: col, D: depth })[slot]);
  return `from collections import *
from heapq import *
n, m = map(int, input().split())
g = [input() for _ in range(n)]
${make}
${frontier}
${fill(mark, 0, 0, 1)}
${fill(push, 0, 0, 1)}
answer = 0
while b:
    ${pop}
    if (u, v) == (n - 1, m - 1):
        answer = d
    for e, f in ${moves}:
        s = u + e
        t = v + f
        if ${bounds} and g[s][t] == "1" and not ${fill(has, "s", "t")}:
            ${fill(mark, "s", "t", "d + 1")}
            ${fill(push, "s", "t", "d + 1")}
print(answer)
`;
}

function javascript(parts = {}) {
  const {
    make = "const a = Array.from({ length: n }, () => Array(m).fill(0))",
    at = "a[R][C]",
    has = at,
    mark = `${at} = D`,
    frontier = "const b = []",
    push = "b.push([R, C, D])",
    loop = "while (b.length)",
    pop = "const [u, v, d] = b.shift()",
    bounds = "s >= 0 && s < n && t >= 0 && t < m",
  } = parts;
  const fill = (text, row, col, depth) => text.replace(/\b[RCD]\b/g, (slot) => ({ R: row, C: col, D: depth })[slot]);
  return `const [size, ...g] = require("fs").readFileSync(0, "utf8").split("\\n")
const [n, m] = size.split(" ").map(Number);
${make};
${frontier};
${fill(mark, 0, 0, 1)};
${fill(push, 0, 0, 1)};
${loop} {
  ${pop};
  if (u === n - 1 && v === m - 1) console.log(d);
  for (const [e, f] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    const s = u + e;
    const t = v + f;
    if (!(${bounds}) || g[s][t] !== "1" || ${fill(has, "s", "t")}) continue;
    ${fill(mark, "s", "t", "d + 1")};
    ${fill(push, "s", "t", "d + 1")};
  }
}`;
}

const LINKED = `class Line {
  push(value) { const node = { value, next: null }; if (this.head) this.tail.next = node; else this.head = node; this.tail = node; }
  shift() { const { value, next } = this.head; this.head = next; return value; }
}; const b = new Line()`;
const TICKETS = `const b = { items: {}, head: 0, tail: 0,
  push(it) { this.items[this.tail++] = it; },
  shift() { const it = this.items[this.head]; delete this.items[this.head++]; return it; } }`;

const SEARCHES = {
  "a table": python(),
  "a padded table": python({ make: "a = [[0] * (m + 2) for _ in range(n + 2)]", at: "a[R + 1][C + 1]" }),
  "a table of the greatest size": python({ make: "a = [[0] * 101 for _ in range(101)]" }),
  "a transposed table": python({ make: "a = [[0] * n for _ in range(m)]", at: "a[C][R]" }),
  "a flat table": python({ make: "a = [0] * (n * m)", at: "a[R * m + C]" }),
  "a table with layers first": python({ make: "a = [[[0] * m for _ in g] for _ in range(2)]", at: "a[1][R][C]" }),
  "a set of tuples": python({ make: "a = set()", has: "(R, C) in a", mark: "a.add((R, C))" }),
  "a set of complex numbers": python({ make: "a = set()", has: "C + R * 1j in a", mark: "a.add(C + R * 1j)" }),
  "a list as a set": python({ make: "a = []", has: "[R, C] in a", mark: "a.append([R, C])" }),
  "a defaultdict": python({ make: "a = defaultdict(int)", at: "a[R, C]" }),
  "columns first in the queue": python({ push: "b.append((C, R, D))", pop: "v, u, d = b.popleft()" }),
  "an array": javascript(),
  "a typed array": javascript({ make: "const a = new Int32Array(n * m)", at: "a[R * m + C]" }),
  "rows that begin empty": javascript({ make: "const a = g.map(() => [])" }),
  "a set of strings": javascript({
    make: "const a = new Set()",
    has: "a.has(R + ',' + C)",
    mark: "a.add(R + ',' + C)",
  }),
  "a map of numbers": javascript({
    make: "const a = new Map()",
    has: "a.has(R * 100 + C)",
    mark: "a.set(R * 100 + C, D)",
  }),
  "an object as a map": javascript({ make: "a = {}", at: "a[R + '-' + C]" }),
  "objects in the queue": javascript({ push: "b.push({ d: D, v: C, u: R })", pop: "const { u, v, d } = b.shift()" }),
  "an index into the queue": javascript({ loop: "for (let i = 0; i < b.length; i++)", pop: "const [u, v, d] = b[i]" }),
  "a linked list": javascript({ frontier: LINKED, loop: "while (b.head)" }),
  "a map from tickets": javascript({ frontier: TICKETS, loop: "while (b.head < b.tail)" }),
};

const languageOf = (code) => (code.includes("require(") ? "javascript" : "python");
const waiting = (picture) => picture.frontiers[0].entries.map(({ place }) => place.cell);
const marked = (picture) => [...picture.tables[0].marks.keys()].sort((a, b) => a - b);

test("marks, the frontier, the cell and the neighbour are found by their shapes alone", async () => {
  for (const [name, code] of Object.entries(SEARCHES)) {
    const { outcome, picture, replay } = await trace(languageOf(code), code);
    const { tables, frontiers, pointers, rounds } = picture.shapes;
    assert.equal(outcome.output, "6\n", name);
    const roles = [...tables, ...frontiers, ...pointers].map(
      (it) =>
        `${it.role} ${
          nameOf(it)
            .split(/[.,] ?/)
            .sort()[0]
        }`,
    );
    assert.deepEqual(roles, ["table a", "frontier b", "cell u", "neighbour s"], name);
    assert.deepEqual(
      rounds.map(({ cell }) => cell),
      ORDER,
      name,
    );
    replay.seek(pointers[1].moments[6].step);
    const { cell, neighbour } = picture.pointersAt();
    assert.deepEqual(
      [marked(picture), waiting(picture), cell.cell, neighbour.cell],
      [[0, 1, 4, 8], [1, 8], 4, 0],
      name,
    );
    replay.seek(pointers[1].moments[2].step);
    assert.deepEqual(picture.pointersAt().neighbour, { row: -1, col: 0, floor: 0, cell: -1, name: "s, t" }, name);
  }
});

test("a search that never leaves (0, 0) has its row and column told from its other zeros", async () => {
  const parts = { push: "b.append((D - 1, R, C))", pop: "d, u, v = b.popleft()", bounds: "0 < s < n and 0 <= t < m" };
  const { picture } = await trace(
    "python",
    python(parts).replace("(u, v) == (n - 1, m - 1)", "False"),
    "2 2\n11\n01\n",
  );
  assert.deepEqual(picture.shapes.pointers.map(nameOf), ["u, v", "s, t"]);
});

test("a stack and a heap show their entries in the order in which they will be taken", async () => {
  const heap = { frontier: "b = []", push: "heappush(b, (D, R, C))", pop: "d, u, v = heappop(b)" };
  for (const code of [python({ pop: "u, v, d = b.pop()" }), python(heap)]) {
    const { picture, replay } = await trace("python", code, "4 5\n11111\n11111\n11111\n11111\n");
    for (const { step, cell } of picture.shapes.rounds) {
      replay.seek(step - 1);
      assert.equal(waiting(picture)[0], cell);
    }
  }
});

const RECURSION = `n, m = map(int, input().split())
g = [list(input()) for _ in range(n)]
def go(x, y):
    if 0 <= y < n and 0 <= x < m and g[y][x] == "1":
        g[y][x] = "#"
        go(x + 1, y); go(x, y + 1)
go(0, 0)
`;

test("a recursion shows its path of calls, and marks that are made in the maze itself", async () => {
  const { picture, replay, write } = await trace("python", RECURSION);
  const [{ step, name, value }] = picture.historyOf(7, write);
  assert.deepEqual([name, value, replay.steps[step].line], ["g[1][3]", '"#"', 5]);
  replay.seek(step);
  assert.deepEqual(
    picture.pointersAt().path.map(({ cell }) => cell),
    [0, 1, 2, 3, 7],
  );
  assert.deepEqual(marked(picture), [0, 1, 2, 3, 7]);
});

test("layers are shown one at a time, and rows can be swapped for columns", async () => {
  const code = python({ make: "a = set()", has: "(R, C, R % 2) in a", mark: "a.add((R, C, R % 2))" });
  const { picture } = await trace("python", code);
  const [table] = picture.shapes.tables;
  assert.deepEqual(picture.layersOf(table), ["0", "1"]);
  picture.layers.set(table, "1");
  assert.deepEqual(marked(picture), [4, 7]);
  picture.swap(table);
  assert.deepEqual(marked(picture), [1]);
});

test("the first wrong cell is named with its line, and only where that is proved", async () => {
  const faultIn = async (code, input) => {
    const { editor, picture, replay } = await trace(languageOf(code), code, input);
    const fault = faultOn(editor, picture);
    return fault && [fault.kind, fault.cell, fault.expected, replay.steps[fault.step].line];
  };
  const [corner, open] = ["2 2\n11\n01\n", "3 3\n111\n111\n111\n"];
  assert.deepEqual(await faultIn(python({ bounds: "0 < s < n and 0 <= t < m" })), ["passed", 1, 2, 17]);
  assert.deepEqual(await faultIn(python({ bounds: "0 < s < n and 0 <= t < m" }), corner), ["passed", 1, undefined, 17]);
  assert.deepEqual(await faultIn(javascript({ bounds: "s > 0 && s < n && t >= 0 && t < m" }), corner), [
    "passed",
    1,
    undefined,
    13,
  ]);
  assert.deepEqual(await faultIn(python({ moves: "(1, 0), (-1, 0)" })), ["untried", 1, 2, 11]);
  assert.deepEqual(await faultIn(python({ moves: "(1, 0), (0, 1), (1, 1)" }), open), ["wrong", 4, 3, 18]);
  const ring = "4 4\n1111\n1001\n1111\n0011\n";
  assert.deepEqual(await faultIn(python({ pop: "u, v, d = b.pop()" }), ring), ["wrong", 10, 5, 18]);

  // Each of these leaves cells unreached, or holds numbers that are no distances, and is right to.
  const stopsAtSight = python().replace(
    "        if 0 <=",
    "        if (s, t) == (n - 1, m - 1): exit()\n        if 0 <=",
  );
  const fromGoal = python().replace("a[0][0] = 1", "a[2][2] = 1").replace("(0, 0, 1)", "(2, 2, 1)");
  const inOrder = python({ mark: "a[R][C] = len(b) + 1" });
  const marksLate = python({
    mark: "pass",
    has: "(a[R][C] or (R, C, d + 1) in b)",
    pop: "u, v, d = b.popleft(); a[u][v] = 1",
  });
  for (const code of [stopsAtSight, fromGoal, inOrder, marksLate, ...Object.values(SEARCHES)])
    assert.equal(await faultIn(code, open), undefined, code);
  for (const code of [stopsAtSight, stopsAtSight.replace("exit()", "answer = d; break")])
    assert.equal(await faultIn(code, corner), undefined);
});

test("a crash stops at its line, with the index that does not exist", async () => {
  for (const [code, line] of [
    [python({ bounds: "s >= 0 and 0 <= t < m" }), 17],
    [javascript({ bounds: "s < n && t < m" }), 13],
  ]) {
    const { outcome, recording, replay } = await trace(languageOf(code), code);
    const { step, indexed, index } = recording.crash;
    assert.deepEqual(
      [outcome.ending, replay.steps[step].line, indexed, index],
      ["crashed", line, "g", line === 17 ? 3 : -1],
    );
  }
});

test("an endless search gives its first 100,000 steps, as changes", async () => {
  for (const code of [python({ has: "False" }), javascript({ has: "false" })]) {
    const { outcome, recording, picture } = await trace(languageOf(code), code);
    assert.deepEqual([recording.isCut, recording.steps.length, outcome.error], [true, 100_000, undefined]);
    assert.ok(outcome.recording.length < 60 * 100_000);
    assert.ok(waiting(picture).length > 1000);
  }
});

const AWKWARD = {
  python: `import sys, heapq, queue
from functools import cache
from collections import defaultdict
class Node:
    __slots__ = ("cost", "rest")
    def __init__(self, cost): self.cost, self.rest = cost, []
    def __lt__(self, other): return self.cost < other.cost
def pairs(limit):
    for low in range(limit): yield low, limit
@cache
def fib(k): return k if k < 2 else fib(k - 1) + fib(k - 2)
def deep(k): return k if k == 985 else deep(k + 1)
def count():
    global total
    total += 1
    def inner():
        nonlocal own
        own += 1
    own = 0; inner()
    return own
total, heap, rows, later, lists = 0, [], [[0] * 2] * 2, queue.Queue(), defaultdict(list)
push = heap.append
for cost in (3, 1, 2): heapq.heappush(heap, Node(cost))
push(Node(9)); heapq.heappop(heap).rest += [1]
rows[0][1] = count(); later.put(fib(9)); lists["a"].append(1); lists["b"]
[rows[at].append(at) for at in range(2)]
print(deep(0), file=sys.stderr)
try: rows[5]
except IndexError: pass
sys.setrecursionlimit(2**31 - 1)
class Draining(list):
    def __iter__(self):
        while self: yield self.pop()
draining = Draining([1, 2]); draining.append(3)
costs = [it.cost for it in heap]
print(len(draining), costs, rows, total, list(pairs(2)), later.qsize(), dict(lists))`,
  javascript: `"use strict"
import fs from "fs"
const { MinPriorityQueue } = require("@datastructures-js/priority-queue")
class Base { constructor(k) { this.k = k } get twice() { return this.k * 2 } }
class Own extends Base { #own = [1]; constructor() { super(2); this.#own.push(2); super.toString() } }
function* pairs(limit) { for (var low = 0; ; low++) { if (low === limit) return; yield [low, limit] } }
const rows = [[0, 0], [0, 0]], none = null, kinds = [{ Own }]
const heap = new MinPriorityQueue((it) => { return it[0] })
outer: for (const [low] of pairs(3)) for (;;) { heap.enqueue([-low]); continue outer }
let total = 0
do total++; while (total < 2)
switch (total) { case 2: let two = 2; total += two; default: total++ }
if (!total) total = 9; else if (none?.a.b.push(1)) total = 8
;[rows[0][1], rows[1][0]] = [1, 2]
try { (() => { rows[5][0] = 1 })() } catch { rows.push([new kinds[0].Own().twice]) }
const strict = (function () { "use strict"; return this })()
class Draining extends Array { *[Symbol.iterator]() { while (this.length) yield this.pop() } }
const draining = new Draining(1, 2)
draining.push(3)
const costs = heap.toArray().map(([it]) => it)
;(async () => { await 0; console.log(JSON.stringify([draining.length, costs, rows, total, strict, { total }])) })()`,
};

test("tracing changes no output, and its changes add up to the program's own values", async () => {
  const values = {
    python: {
      costs: "[2, 3, 9]",
      rows: "[[0, 1, 0, 1], [0, 1, 0, 1]]",
      total: "1",
      later: "Queue [34]",
      lists: 'defaultdict {"a": [1], "b": []}',
    },
    javascript: { rows: "[[0, 1], [2, 0], [4]]", total: "5", heap: "MinPriorityQueue [[-2], [-1], [0]]" },
  };
  for (const [language, code] of Object.entries(AWKWARD)) {
    const plain = await programOf(PROBLEM, language, code).run(INPUT, { seconds: 60 });
    const { outcome, replay, write } = await trace(language, code);
    assert.deepEqual(
      [plain.error, outcome.error, outcome.output, outcome.errors],
      [undefined, undefined, plain.output, plain.errors],
    );
    assert.equal(replay.prints.map(({ text }) => text).join(""), plain.errors + plain.output);
    replay.seek(0);
    replay.seek(Infinity);
    const { entries } = replay.calls[0].frame;
    for (const [name, text] of Object.entries(values[language]))
      assert.equal(write(entries.get(`"${name}`)?.[1]), text, name);
  }
});
