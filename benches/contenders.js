// Other ways to get from a maze's text to its route. Each returns the route's cost.

import { createRequire } from "node:module";

/** @type {(name: string) => any} The peers are CommonJS, and not all have types. */
const load = createRequire(import.meta.url);
const PathFinding = load("pathfinding");
const { aStar, nba } = load("ngraph.path");
const createGraph = load("ngraph.graph");

/** @param {string} text */
const rowsOf = (text) => text.trimEnd().split("\n").slice(1);

/** @param {"BreadthFirstFinder" | "AStarFinder"} finder */
export const pathFindingJs = (finder) => (/** @type {string} */ text) => {
  const rows = rowsOf(text);
  const grid = new PathFinding.Grid(rows.map((row) => row.split("").map((symbol) => Number(symbol === "#"))));
  return new PathFinding[finder]().findPath(0, 0, rows[0].length - 1, rows.length - 1, grid).length - 1;
};

/** @param {"aStar" | "nba"} finder */
export const ngraphPath = (finder) => (/** @type {string} */ text) => {
  const rows = rowsOf(text);
  const [cols, graph] = [rows[0].length, (createGraph.default ?? createGraph)()];
  const cells = rows.join("");
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === "#") continue;
    if ((cell + 1) % cols && cells[cell + 1] !== "#") graph.addLink(cell, cell + 1);
    if (cell + cols < cells.length && cells[cell + cols] !== "#") graph.addLink(cell, cell + cols);
  }
  /** @typedef {{ id: number }} Node */
  // Half of a guard's toll on the way in and half on the way out, so that links cost the same both ways.
  const toll = (/** @type {Node} */ { id }) => (cells[id] === "x" ? 0.5 : 0);
  /** @type {(from: Node, to: Node) => number} */
  const distance = (from, to) => 1 + toll(from) + toll(to);
  /** @type {(from: Node, to: Node) => number} */
  const heuristic = (from, to) =>
    Math.abs((from.id % cols) - (to.id % cols)) + Math.abs(Math.floor(from.id / cols) - Math.floor(to.id / cols));
  /** @type {Node[]} */
  const route = { aStar, nba }[finder](graph, { distance, heuristic }).find(0, cells.length - 1);
  return route.reduce((cost, node) => cost + 1 + 2 * toll(node), -1);
};

const encoder = new TextEncoder();
const [ROAD, GUARD] = encoder.encode(".x");
const FOUGHT = 8;

/**
 * BFS as fast as plain JavaScript goes. The text's own bytes are the grid, with line feeds as its side walls, and each
 * visited cell is overwritten by the move that reached it.
 * @param {string} text
 */
export function plainBfs(text) {
  const body = text.slice(text.indexOf("\n") + 1);
  const stride = body.indexOf("\n") + 1;
  const grid = new Uint8Array(body.length + 2 * stride);
  encoder.encodeInto(body, grid.subarray(stride));
  const hasGuards = body.includes("x");
  const queue = new Int32Array(hasGuards ? 2 * body.length : body.length);
  const [start, goal] = [body.indexOf("r") + stride, body.indexOf("a") + stride];
  grid[goal] = ROAD;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail && grid[goal] === ROAD; ) {
    const cell = queue[head++];
    if (cell < 0) {
      queue[tail++] = -cell;
      continue;
    }
    if (hasGuards) {
      if (grid[cell - stride] === GUARD) [grid[cell - stride], queue[tail++]] = [FOUGHT, stride - cell];
      if (grid[cell + 1] === GUARD) [grid[cell + 1], queue[tail++]] = [FOUGHT + 1, -cell - 1];
      if (grid[cell + stride] === GUARD) [grid[cell + stride], queue[tail++]] = [FOUGHT + 2, -cell - stride];
      if (grid[cell - 1] === GUARD) [grid[cell - 1], queue[tail++]] = [FOUGHT + 3, 1 - cell];
    }
    if (grid[cell - stride] === ROAD) {
      grid[cell - stride] = 0;
      queue[tail++] = cell - stride;
    }
    if (grid[cell + 1] === ROAD) {
      grid[cell + 1] = 1;
      queue[tail++] = cell + 1;
    }
    if (grid[cell + stride] === ROAD) {
      grid[cell + stride] = 2;
      queue[tail++] = cell + stride;
    }
    if (grid[cell - 1] === ROAD) {
      grid[cell - 1] = 3;
      queue[tail++] = cell - 1;
    }
  }
  const back = Int32Array.of(stride, -1, -stride, 1);
  let [length, guards] = [0, 0];
  for (let cell = goal; cell !== start; cell += back[grid[cell] & 3]) {
    queue[length++] = cell;
    guards += grid[cell] >> 3;
  }
  queue[length++] = start;
  return queue.slice(0, length).reverse().length - 1 + guards;
}
