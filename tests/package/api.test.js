import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { generate, judge, read_mazes, solve, solve_rescue, solve_treasure } from "../support/package.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

test("the package's exports are exactly the public ones, and the element's entry needs no DOM", async () => {
  assert.deepEqual(Object.keys(await import("mazelab")), [
    "default",
    "generate",
    "judge",
    "read_image",
    "read_mazes",
    "read_problem",
    "solve",
    "solve_rescue",
    "solve_treasure",
  ]);
  assert.deepEqual(Object.keys(await import("mazelab/element")), ["MazeLab", "upgradeCodeBlocks"]);
});

test("both judges' samples", () => {
  assert.equal(judge(`${file("tests/cases/judge/treasure-sample.txt")}`), "YES\nNO\n");
  assert.equal(solve_rescue(`${file("tests/cases/judge/rescue-sample.txt")}`).cost, 13);
});

test("results have their documented shapes", () => {
  const route = Uint32Array.of(0, 1, 2);
  assert.deepEqual(solve_rescue("rxa"), {
    solved: true,
    answer: "3",
    cost: 3,
    optimal: true,
    route,
    rows: 1,
    cols: 3,
    explored: 3,
    notes: [],
  });
  const { cost, route: none, notes } = solve_treasure("SAG");
  assert.deepEqual(
    [cost, none, notes],
    [
      null,
      new Uint32Array(),
      [{ code: "door_without_key", message: "Door A has no key, so it stays shut.", cells: [1] }],
    ],
  );
  assert.deepEqual(read_mazes("S.G"), [{ puzzle: "treasure", rows: 1, cols: 3, text: "1 3\nS.G\n", notes: [] }]);
  const { answer, labels, regions } = solve("grid 2 3\n..#\n##.", { rules: { question: "regions" } });
  assert.deepEqual([answer, labels], ["2", Uint32Array.of(1, 1, 0, 0, 0, 2)]);
  assert.deepEqual(regions[1], { size: 1, first: 5, touchesBorder: true });
  const filled = solve("@.#.", { rules: { question: "fill", step: 2 } });
  assert.deepEqual([filled.distances, filled.notes.at(-1).cells], [Int32Array.of(0, 2, -1, -1), [3]]);
});

test("errors are Errors with a code and a place, and the module works on after each", () => {
  const attempts = [
    [() => solve_rescue("é\nr.a\n.?."), { code: "unknown_symbol", line: 3, column: 2 }],
    [
      () => solve_rescue("ra", { algoritm: "bfs" }),
      { code: "bad_option", message: /"algoritm".*algorithm, order, .*log/ },
    ],
    [() => solve_rescue("ra", { algorithm: "BFS" }), { code: "bad_option" }],
    [() => solve_rescue("ra", { log: "yes" }), { code: "bad_option", message: /"log" must be true or false/ }],
    [() => solve_rescue("ra", "bfs"), { code: "bad_option" }],
    [() => generate({ rows: 2.5 }), { code: "bad_option" }],
    [() => generate({ rows: 5000, cols: 5000 }), { code: "too_large" }],
    [() => judge(42), { code: "no_maze" }],
    [() => judge("\ud800"), { code: "no_maze" }],
    [() => judge(" ".repeat(2 ** 26 + 1)), { code: "too_large" }],
    [() => judge("迷".repeat(2 ** 25)), { code: "too_large" }],
  ];
  for (const [attempt, expected] of attempts) {
    assert.throws(attempt, (error) => error instanceof Error);
    assert.throws(attempt, expected);
    assert.equal(solve_rescue("r.a", { algorithm: undefined }).cost, 2);
  }
});

test("a call before init says what to do", () => {
  const script = 'import { judge } from "mazelab"; try { judge("ra") } catch (error) { console.log(error.code) }';
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }).trim(),
    "not_ready",
  );
});

test("a seed gives the maze that it gives natively", () => {
  assert.equal(generate({ rows: 5, cols: 7, seed: 4 }).text, "5 7\nSX.....\n.XXXXX.\n.X...X.\n.X.X.X.\n...X..G\n");
});

test("on a large plain grid, a search that records nothing gives what one that records does", () => {
  for (const [layout, order] of Object.entries({ scatter: "URDL", backtracker: "LDRU", rooms: "DULR" })) {
    const { text } = generate({ puzzle: "grid", layout, rows: 91, cols: 131, loops: 0.1 });
    for (const ends of [{}, { start: [90, 130], goal: [0, 0] }, { goal: [0, 0] }])
      for (const algorithm of ["bfs", "dfs", "astar"]) {
        const [plain, recorded] = [false, true].map((visits) => solve(text, { ...ends, algorithm, order, visits }));
        assert.ok(plain.solved);
        assert.deepEqual([plain.route, plain.explored], [recorded.route, recorded.visits.length]);
      }
  }
});

test("a maze at the limit solves, and earlier results outlive the memory's growth", () => {
  const small = solve_rescue("r.a");
  const { text } = generate({ rows: 4096, cols: 4096, layout: "scatter" });
  const { cost } = solve_treasure(text);
  assert.ok(cost >= 8190);
  assert.equal(solve_treasure(text, { algorithm: "bfs", log: true }).cost, cost);
  assert.deepEqual([...small.route], [0, 1, 2]);
});

for (const script of ["mazelab.js", "mazelab-view.js"])
  test(`${script} is under 600 kB gzipped`, () => {
    const bytes = gzipSync(file(`dist/${script}`)).length;
    assert.ok(bytes <= 600_000, `it is ${bytes} bytes gzipped`);
  });

test("wasm-opt has run: the names that it strips are gone", () => {
  for (const path of ["www/pkg/mazelab_bg.wasm", "target/embed/mazelab_bg.wasm"]) {
    const module = new WebAssembly.Module(file(path));
    assert.deepEqual(
      ["name", "producers"].flatMap((section) => WebAssembly.Module.customSections(module, section)),
      [],
    );
  }
});
