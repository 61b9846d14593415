// The native figures, read from what divan and the memory test print.

import { fail, output } from "../scripts/shell.js";
import { meanRow } from "./timing.js";

/** @type {Record<string, number>} */
const SECONDS = { ns: 1e-9, µs: 1e-6, ms: 1e-3, s: 1 };

/** @returns {Generator<import("./timing.js").Row>} */
export function* native() {
  const table =
    output("cargo", ["bench", "--bench", "native"]) ?? fail("this command failed: cargo bench --bench native");
  // Divan lists the contenders by name: the crate's A* and BFS, then ours. Its third column is the median.
  const medians = [...table.matchAll(/\w+-\d+ [^│]+│[^│]+│ ([\d.]+) (\S+)/g)].map(
    ([, value, unit]) => Number(value) * SECONDS[unit],
  );
  for (const [algorithm, first] of Object.entries({ bfs: 4, astar: 0 })) {
    // It lists corridors before scatter.
    const ratios = [2, 3, 0, 1].map((maze) => medians[first + maze] / medians[8 + first + maze]);
    yield meanRow(`Native \`${algorithm}\` against the same in the \`pathfinding\` crate`, ratios);
  }

  const memory = output("cargo", ["test", "--test", "memory", "--", "--nocapture"]) ?? fail("the memory test failed");
  const [solve, keyed, bfs, dfs] = [...memory.matchAll(/limit \d+: ([\d.]+)/g)].map(([, bytes]) => bytes);
  yield [
    "Peak memory a cell, worst of 16 mazes",
    `${solve} bytes to solve, and ${keyed} past doors; ${bfs} with a bfs log, ${dfs} with dfs`,
  ];
}
