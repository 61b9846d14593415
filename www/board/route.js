// A route as a line. Where it doubles back it keeps to the right, so that every pass can be seen.

import { centreOf } from "./geometry.js";

const LANE = 0.13;

/** @type {WeakMap<Uint32Array, Float32Array>} */
const lanesByRoute = new WeakMap();

/**
 * How far to the right of the centre each move is drawn, in cells.
 * @param {Uint32Array} route
 */
function lanesOf(route) {
  let lanes = lanesByRoute.get(route);
  if (!lanes) {
    lanes = new Float32Array(route.length);
    /** @type {Map<number, number>} The first move along each edge. */
    const firstMoves = new Map();
    const passes = new Uint8Array(route.length);
    for (let move = 1; move < route.length; move++) {
      const edge = Math.min(route[move - 1], route[move]) + Math.abs(route[move] - route[move - 1]) * 2 ** 24;
      const first = firstMoves.get(edge);
      if (first === undefined) firstMoves.set(edge, move);
      else [lanes[first], lanes[move]] = [LANE, LANE * (++passes[first] > 1 ? 2.6 : 1)];
    }
    lanesByRoute.set(route, lanes);
  }
  return lanes;
}

/**
 * An arc from one point to another. It bows to the left of its way, so that a leap there and one back both show.
 * @type {(from: number[], to: number[], scale: number) => string}
 */
function arcOf([fromX, fromY], [toX, toY], scale) {
  const length = Math.hypot(toX - fromX, toY - fromY) || 1;
  const bow = Math.min(0.22, (scale * 1.6) / length);
  return `M${fromX} ${fromY}Q${(fromX + toX) / 2 + (toY - fromY) * bow} ${(fromY + toY) / 2 - (toX - fromX) * bow} ${toX} ${toY}`;
}

/**
 * The path data for a route from the cell at index `from` to that at `moves`, less what is off the board.
 * @param {{ cells: Uint32Array, from?: number, moves: number, mayDoubleBack?: boolean, slides?: boolean }} route With
 *   `slides`, two cells of one row or column are joined by a line however far apart they are.
 * @param {import("./geometry.js").Size} size
 * @param {import("./geometry.js").Placement} placement
 * @returns {{ path: string, arrows: string, leaps: string, landings: [number, number][] }} `arrows` are heads for the
 *   stretches that are walked both ways, and `leaps` arcs between cells that do not touch.
 */
export function routePath({ cells, from = 0, moves, mayDoubleBack, slides }, size, placement) {
  const { scale, width, height } = placement;
  const lanes = mayDoubleBack ? lanesOf(cells) : null;
  const centre = (/** @type {number} */ index) => centreOf(cells[index], size, placement);
  const floorOf = (/** @type {number} */ index) =>
    Math.floor(cells[index] / ((size.rows * size.cols) / (size.levels ?? 1)));
  /** @type {(move: number) => number[]} Which way a move goes, right and down; nothing for a leap. */
  const stepOf = (move) => {
    const right = (cells[move] % size.cols) - (cells[move - 1] % size.cols);
    const down = Math.floor(cells[move] / size.cols) - Math.floor(cells[move - 1] / size.cols);
    const isLine = Math.max(Math.abs(right), Math.abs(down)) === 1 || (slides && right * down === 0);
    return isLine && floorOf(move) === floorOf(move - 1) ? [Math.sign(right), Math.sign(down)] : [0, 0];
  };
  /** @type {(move: number, step: number[]) => number[]} */
  const shiftOf = (move, [right, down]) => (lanes?.[move] ? [-down * lanes[move], right * lanes[move]] : [0, 0]);
  /** @type {[number, number][]} */
  const landings = [];
  let [path, arrows, leaps, wasInView] = ["", "", "", false];
  for (let index = from; index <= moves; index++) {
    const [x, y] = centre(index);
    const isInView = x > -scale && y > -scale && x < width + scale && y < height + scale;
    if (isInView || wasInView) {
      const [stepIn, stepOut] = [stepOf(index), stepOf(index + 1)];
      const [before, after] = [shiftOf(index, stepIn), shiftOf(index + 1, stepOut)];
      let isDown = index > from && stepIn.some(Boolean);
      if (index > from && !isDown && cells[index] !== cells[index - 1]) {
        leaps += arcOf(centre(index - 1), [x, y], scale);
        landings.push([x, y]);
      }
      if (isDown && !wasInView) path += `M${centre(index - 1)}`;
      if (isDown && lanes?.[index] && index % 3 === 0) {
        const [right, down] = stepIn.map((unit) => unit * scale);
        const [tipX, tipY] = [x + before[0] * scale - right * 0.35, y + before[1] * scale - down * 0.35];
        arrows += `M${tipX} ${tipY}l${-right * 0.3 + down * 0.15} ${-down * 0.3 - right * 0.15}l${-down * 0.3} ${right * 0.3}z`;
      }
      const isCorner = stepIn[0] * stepOut[0] + stepIn[1] * stepOut[1] === 0;
      const shifts = isCorner || !lanes ? [[before[0] + after[0], before[1] + after[1]]] : [before, after];
      for (const [right, down] of shifts) {
        path += `${isDown ? "L" : "M"}${(x + right * scale).toFixed(1)} ${(y + down * scale).toFixed(1)}${isDown ? "" : "h0"}`;
        isDown = true;
      }
    }
    wasInView = isInView;
  }
  return { path, arrows, leaps, landings };
}
