// The wasm package against its peers, and against itself on harder input.

import { throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generate, judge, solve, solve_rescue, solve_treasure } from "mazelab";
import { filesIn, root } from "../scripts/shell.js";
import { astar, bfs, collectKeys, dfs, fill, regions } from "./baselines.js";
import { ngraphPath, pathFindingJs } from "./contenders.js";
import { keysBetweenDoors, keysInTheOpen, maze, sprinkle } from "./mazes.js";
import { meanRow, race, rounded } from "./timing.js";

/** @typedef {import("./timing.js").Row} Row */

/** Several, so that one lucky maze decides nothing. */
const SEEDS = [1, 2, 3, 4, 5];
const LAYOUTS = /** @type {const} */ ([
  ["scatter", "Scatter"],
  ["backtracker", "Corridors"],
]);

/**
 * How many times as fast we are as the fastest rival, from text to route.
 * @param {string[]} texts
 * @param {import("mazelab").Options & import("mazelab").ReadOptions} options
 * @param {((text: string) => number | null)[]} rivals
 */
function lead(texts, options, rivals) {
  const finders = [(/** @type {string} */ text) => solve(text, options).cost, ...rivals];
  const [ours, ...theirs] = race(finders.map((finder) => () => `${texts.map((text) => finder(text)?.toFixed(3))}`));
  return Math.min(...theirs) / ours;
}

/** Scatter at 201 and 1001 a side, then corridors. */
const fourKinds = (seeds = SEEDS) =>
  LAYOUTS.flatMap(([layout]) => [201, 1001].map((side) => seeds.map((seed) => maze(layout, side, { seed }))));

/** @returns {Generator<Row>} */
export function* againstBaselines() {
  const kinds = fourKinds();
  for (const [algorithm, rival] of Object.entries({ bfs, dfs, astar })) {
    const ratios = kinds.map((texts) => lead(texts, { algorithm }, [rival]));
    yield meanRow(`\`${algorithm}\` against the same in tuned JavaScript`, ratios);
  }
  const ratios = kinds.map((texts) => lead(texts, {}, [bfs, astar]));
  yield meanRow("The default solve against the faster of that BFS and A*", ratios);
  const ownBfs = (/** @type {string} */ text) => solve(text, { algorithm: "bfs" }).cost;
  yield meanRow(
    "The default solve against our own `bfs`",
    kinds.map((texts) => lead(texts, {}, [ownBfs])),
  );
  for (const [question, rival] of Object.entries({ regions, fill })) {
    const asGrid = (/** @type {string} */ text) =>
      text.replace("r", "@").replace("a", ".").replace(/.*/, `grid $& question=${question}`);
    const ratios = kinds.map((texts) => lead(texts.map(asGrid), {}, [rival]));
    yield meanRow(`\`question=${question}\` against a flood in tuned JavaScript`, ratios);
  }
  const vaults = filesIn("tests/cases/keys").map((file) => readFileSync(join(root, file), "utf8"));
  const branching = vaults.map((rows) => lead([`grid 81 81 win=keys\n${rows}`], {}, [collectKeys]));
  yield meanRow("Collecting 26 keys in `tests/cases/keys`, against BFS over states", branching);
  const chains = [1, 2, 3].map((seed) => generate({ rows: 81, cols: 81, collect: 26, doors: 26, seed }).text);
  const chained = chains.map((text) => lead([text], {}, [collectKeys]));
  yield meanRow("The same in generated mazes, whose doors leave few orders", chained);
}

/** @returns {Generator<Row>} */
export function* againstPeers() {
  const kinds = fourKinds([1, 2]);
  // Its bidirectional A* stops at the first meeting, which need not be least, so it is not entered.
  const finders = ["BreadthFirstFinder", "BiBreadthFirstFinder", "AStarFinder", "JumpPointFinder"];
  const peers = {
    "PathFinding.js": finders.map((finder) => pathFindingJs(finder)),
    "ngraph.path": [ngraphPath("aStar"), ngraphPath("nba")],
  };
  for (const [name, rivals] of Object.entries(peers)) {
    const ratios = kinds.map((texts) => lead(texts, {}, rivals));
    yield meanRow(`The default solve against the fastest finder of ${name}`, ratios);
  }
  const rooms = [201, 1001].map((side) => [1, 2].map((seed) => maze("rooms", side, { seed })));
  const rivals = ["AStarFinder", "JumpPointFinder"].map((finder) => pathFindingJs(finder, true));
  const ratios = rooms.map((texts) => lead(texts, { rules: { moves: "octile" } }, rivals));
  yield meanRow("The default solve against PathFinding.js under `octile`, in rooms of 201 and 1001", ratios);
}

/** @returns {Generator<Row>} */
export function* scaling() {
  // The door stands just before the treasure, so both floods cover the whole maze.
  const open = maze("scatter", 1001, { puzzle: "treasure", loops: 1 });
  const keyed = sprinkle(open.replace(/\.(\n\.+)\.G/, "X$1AG"), "a", 10_000);
  const [none, many] = race([() => judge(open), () => judge(keyed)]);
  yield ["Treasure verdict, 10,000 keys against none", `${rounded(many / none)}x the time`];
  // Squares modulo a prime fall with no pattern. Keys in a lattice are soon put in order.
  const keys = new Set(Array.from({ length: 64 }, (_, index) => (index + 50) ** 2 % 1597));
  const cells = Array.from({ length: 1600 }, (_, cell) => (keys.has(cell) ? "a" : cell ? "." : "@"));
  const field = `grid 40 40 win=keys\n${cells.join("").replace(/.{40}/g, "$&\n")}`;
  const refusals = [undefined, "bfs", "astar"].map(
    (algorithm) => () => throws(() => solve(field, { algorithm }), { code: "budget" }),
  );
  const [best, breadth, directed] = race(refusals).map(rounded);
  yield [
    "Saying that 64 keys in an open 40 x 40 field are too many",
    `${best} ms; with \`bfs\` ${breadth}, with \`astar\` ${directed}`,
  ];
  for (const [layout, label] of LAYOUTS) {
    const sizes = [409, 1295, 4095].map((side) => SEEDS.map((seed) => maze(layout, side, { seed })));
    const tasks = sizes.map((texts) => () => texts.map((text) => solve_rescue(text).cost));
    const times = race(tasks, false).map((time) => time / SEEDS.length);
    const growth = `${rounded(times[1] / times[0])}x, then ${rounded(times[2] / times[1])}x the time (${rounded(times[2])} ms)`;
    yield [`${label}, tenfold steps in cells: 409, 1295, 4095 a side`, growth];
  }
}

/** @returns {Generator<Row>} */
export function* proofs() {
  const layouts = /** @type {const} */ (["backtracker", "prim", "division", "rooms", "scatter"]);
  for (const keys of [16, 20, 25, 30]) {
    const [between, open] = [keysBetweenDoors, keysInTheOpen].map((make) => {
      const results = Array.from({ length: 100 }, (_, seed) => {
        const text = make({ layout: layouts[seed % 5], loops: (seed % 4) * 0.3, seed }, keys);
        const start = performance.now();
        return { optimal: solve_treasure(text).optimal, time: performance.now() - start };
      });
      const slowest = Math.max(...results.map(({ time }) => time));
      return `${results.filter(({ optimal }) => optimal).length}% (slowest ${rounded(slowest)} ms)`;
    });
    yield [`Shortest walks proven, ${keys} keys`, `keys between the doors ${between}; all in the open ${open}`];
  }
}
