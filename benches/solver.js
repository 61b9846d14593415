// The wasm package against its peers, and against itself on harder input.

import { judge, solve_rescue, solve_treasure } from "mazelab";
import { ngraphPath, pathFindingJs, plainBfs } from "./contenders.js";
import { keysBetweenDoors, keysInTheOpen, maze, sprinkle } from "./mazes.js";
import { geometricMean, race, rounded } from "./timing.js";

/** @typedef {import("./timing.js").Row} Row */

/** Several, so that one lucky maze decides nothing. */
const SEEDS = [1, 2, 3, 4, 5];
const LAYOUTS = /** @type {const} */ ([
  ["scatter", "Scatter"],
  ["backtracker", "Corridors"],
]);

/** @returns {Generator<Row>} */
export function* againstPeers() {
  const peers = {
    "PathFinding.js": [pathFindingJs("BreadthFirstFinder"), pathFindingJs("AStarFinder")],
    "ngraph.path": [ngraphPath("aStar"), ngraphPath("nba")],
    "plain BFS": [plainBfs],
  };
  /** @type {(texts: string[], names: string[]) => [number, number[]]} Our time, and each peer's faster finder over it. */
  const compare = (texts, names) => {
    const entrants = Object.entries(peers)
      .filter(([name]) => names.includes(name))
      .map(([, finders]) => finders);
    const finders = [(/** @type {string} */ text) => solve_rescue(text).cost, ...entrants.flat()];
    const [ours, ...theirs] = race(finders.map((finder) => () => `${texts.map(finder)}`));
    return [ours / texts.length, entrants.map((finders) => Math.min(...theirs.splice(0, finders.length)) / ours)];
  };
  /** @type {(label: string, names: string[], result: [number, number[]]) => Row} */
  const row = (label, names, [ours, ratios]) => [
    label,
    `${rounded(ours)} ms; ${names.map((name, at) => `${rounded(ratios[at])}x ${name}`).join(", ")}`,
  ];
  const names = Object.keys(peers);
  /** @type {number[][]} */
  const ratios = [];
  for (const [layout, label] of LAYOUTS) {
    for (const side of [201, 1001]) {
      const result = compare(
        SEEDS.map((seed) => maze(layout, side, { seed })),
        names,
      );
      ratios.push(result[1]);
      yield row(`${label}, ${side}`, names, result);
    }
  }
  for (const [at, target] of ["15x or more", "", "2.5x or more"].entries()) {
    yield [
      `Against ${names[at]}, geometric mean of those four`,
      `${rounded(geometricMean(ratios.map((each) => each[at])))}x`,
      target,
    ];
  }
  const guarded = sprinkle(maze("scatter", 1001), "x", 100_000);
  yield row("Scatter with 100,000 guards, 1001", names.slice(1), compare([guarded], names.slice(1)));
  for (const side of [201, 1001]) {
    const locked = maze("backtracker", side, { puzzle: "treasure", doors: 3, keys: 2 });
    const [verdict, route] = race([() => judge(locked), () => `${solve_treasure(locked).answer}\n`]);
    yield [
      `Corridors with 3 doors, ${side} (no peer has doors)`,
      `verdict ${rounded(verdict)} ms, route ${rounded(route)} ms`,
    ];
  }
}

/** @returns {Generator<Row>} */
export function* scaling() {
  // The door stands just before the treasure, so both floods cover the whole maze.
  const open = maze("scatter", 1001, { puzzle: "treasure", loops: 1 });
  const keyed = sprinkle(open.replace(/\.(\n\.+)\.G/, "X$1AG"), "a", 10_000);
  const [none, many] = race([() => judge(open), () => judge(keyed)]);
  yield ["Treasure verdict, 10,000 keys against none", `${rounded(many / none)}x the time`, "1.5x at most"];
  for (const [layout, label] of LAYOUTS) {
    const sizes = [409, 1295, 4095].map((side) => SEEDS.map((seed) => maze(layout, side, { seed })));
    const tasks = sizes.map((texts) => () => texts.map((text) => solve_rescue(text).cost));
    const times = race(tasks, false).map((time) => time / SEEDS.length);
    const growth = `${rounded(times[1] / times[0])}x, then ${rounded(times[2] / times[1])}x the time (${rounded(times[2])} ms)`;
    yield [`${label}, 10x the cells twice: 409, 1295, 4095`, growth, "20x at most"];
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
    const target = { 16: "all, within 250 ms", 25: "most, within 1 s" }[keys];
    yield [`Shortest walks proven, ${keys} keys`, `keys between the doors ${between}; all in the open ${open}`, target];
  }
}
