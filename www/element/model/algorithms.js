// How each algorithm is presented: its name, its frontier, and its pseudocode.

/**
 * @typedef {object} Description
 * @property {string} name
 * @property {string} frontier
 * @property {string} rule Which cell it takes next.
 * @property {string} [rank] What a priority queue sorts by.
 * @property {[string, string][]} code Lines, each with the kinds of step that light it.
 */

/** @type {[string, string]} */
const DOOR_LINE = ["wait", "  if it is a shut door: set it aside"];
/** @type {[string, string]} */
const GOAL_LINE = ["goal", "  if it is the goal: stop"];
/** @type {[string, string]} */
const KEY_LINE = ["key", "  if it is a key: take it; free doors"];

/**
 * @param {string} take
 * @param {string} add
 * @param {[string, string][]} guardLines
 * @returns {[string, string][]}
 */
const queueCode = (take, add, guardLines = []) => [
  ["begin", "put the start in the queue"],
  ["empty", `repeat: take ${take}`],
  DOOR_LINE,
  ...guardLines,
  GOAL_LINE,
  KEY_LINE,
  ["expand", `  add its ${add} neighbours`],
];

/**
 * @param {string} name
 * @param {string} rank
 * @param {string} add
 * @returns {Description}
 */
const ranked = (name, rank, add) => ({
  name,
  rank,
  frontier: "priority queue",
  rule: `takes the least ${rank}`,
  code: queueCode(`the least ${rank}`, add),
});

/** @type {Record<string, Description>} */
export const ALGORITHMS = {
  bfs: {
    name: "BFS",
    frontier: "queue",
    rule: "takes the oldest",
    code: queueCode("the oldest cell", "unseen", [["fight", "  if it is a new guard: queue it again"]]),
  },
  dfs: {
    name: "DFS",
    frontier: "stack",
    rule: "goes on from the newest cell that has an unseen neighbour",
    code: [
      ["begin enter", "visit(cell): push it"],
      GOAL_LINE,
      KEY_LINE,
      ["", "  for each unseen neighbour:"],
      ["wait", "    shut door: set it aside"],
      ["enter", "    visit(neighbour)"],
      ["back", "  pop it"],
    ],
  },
  "bfs-naive": {
    name: "Naive BFS",
    frontier: "queue",
    rule: "takes the oldest",
    code: queueCode("the oldest cell", "unseen"),
  },
  backtracking: {
    name: "Backtracking",
    frontier: "stack",
    rule: "goes on from the newest cell that has a neighbour worth entering",
    code: [
      ["begin enter", "visit(cell): push it"],
      ["goal", "  if it is the goal: note the route"],
      ["key", "  if it is a key: take it"],
      ["", "  for each open neighbour:"],
      ["enter", "    if sooner, or with new keys: visit"],
      ["back", "  pop it"],
    ],
  },
  dijkstra: ranked("Dijkstra", "cost", "unseen or cheaper"),
  astar: ranked("A*", "cost + distance", "unseen or cheaper"),
  greedy: ranked("Greedy", "distance", "unseen"),
};

/**
 * A name that Rust will refuse is still shown, as it was typed.
 * @param {string} algorithm
 */
export const describe = (algorithm) =>
  Object.hasOwn(ALGORITHMS, algorithm) ? ALGORITHMS[algorithm] : { ...ALGORITHMS.bfs, name: algorithm };
