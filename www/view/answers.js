// What a board shows of regions and of a fill, over the search that finds them.

/** @typedef {import("../pkg/mazelab.js").Outcome} Solution */
/** @typedef {import("../board/scene.js").Scene} Scene */

const MOST_LABELS = 5000;

/** @type {WeakMap<Solution, number[]>} */
const middles = new WeakMap();

/** @type {(solution: Solution) => number[]} For each region, the cell of it that is nearest its centre of mass. */
function middlesOf({ labels = new Uint32Array(), regions = [], cols }) {
  const found = regions.map(({ first }) => ({ cell: first, distance: Infinity, row: 0, col: 0 }));
  labels.forEach((label, cell) => {
    if (!label) return;
    found[label - 1].row += Math.floor(cell / cols) / regions[label - 1].size;
    found[label - 1].col += (cell % cols) / regions[label - 1].size;
  });
  labels.forEach((label, cell) => {
    const own = found[label - 1];
    const distance = label ? (Math.floor(cell / cols) - own.row) ** 2 + ((cell % cols) - own.col) ** 2 : Infinity;
    if (distance < own?.distance - 1e-6) Object.assign(own, { cell, distance });
  });
  return found.map(({ cell }) => cell);
}

/**
 * The sizes of the regions found so far, and the stretch of the scan that led to the latest.
 * @param {Solution} solution
 * @param {import("../pkg/mazelab.js").Moment | null} moment Null once all are found.
 * @returns {Pick<Scene, "regions" | "scan">}
 */
export function regionsAt(solution, moment) {
  const { regions = [], labels = [] } = solution;
  const count = !moment ? regions.length : moment.cell === null ? 0 : labels[moment.cell];
  if (regions.length > MOST_LABELS) return {};
  if (!middles.has(solution)) middles.set(solution, middlesOf(solution));
  const cells = middles.get(solution) ?? [];
  const found = regions.slice(0, count).map(({ size }, at) => ({ cell: cells[at], size, isDone: true }));
  if (!moment || !count) return { regions: found };
  const { first, size } = regions[count - 1];
  const soFar = moment.explored - found.slice(0, -1).reduce((sum, { size }) => sum + size, 0);
  if (soFar < size) found[count - 1] = { cell: first, size: soFar, isDone: false };
  const scan = moment.lines.includes("scan") ? [regions[count - 2]?.first ?? 0, first] : undefined;
  return { regions: found.filter(({ size }) => size > 0), scan };
}

/**
 * A finished fill's distances. Over states a cell is reached more than once, and only the least counts.
 * @type {(solution: Solution, area: Uint32Array) => import("../board/scene.js").Mark[]}
 */
export function distancesIn({ distances = [], cols }, [top, left, rows, width]) {
  const blank = { parent: -1, estimate: 0, priority: 0, order: 0, discovered: 0, finished: 0 };
  return Array.from({ length: rows * width }, (_, at) => (top + Math.floor(at / width)) * cols + left + (at % width))
    .filter((cell) => distances[cell] >= 0)
    .map((cell) => ({ ...blank, cell, status: "explored", cost: distances[cell] }));
}
