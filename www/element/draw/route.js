// A route as a line. Where it doubles back it keeps to the right, so that every pass can be seen.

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
      const edge = Math.min(route[move - 1], route[move]) * 2 + Number(Math.abs(route[move] - route[move - 1]) > 1);
      const first = firstMoves.get(edge);
      if (first === undefined) firstMoves.set(edge, move);
      else [lanes[first], lanes[move]] = [LANE, LANE * (++passes[first] > 1 ? 2.6 : 1)];
    }
    lanesByRoute.set(route, lanes);
  }
  return lanes;
}

/**
 * The path data for the first `moves` of a route, leaving out what is off the board, the point where it ends,
 * and arrowheads for the stretches that are walked both ways.
 * @param {Uint32Array} route
 * @param {number} moves
 * @param {import("./scene.js").Scene} scene
 * @returns {[string, number, number, string]}
 */
export function routePath(route, moves, { summary: { cols, hasDoors }, x, y, scale, width, height }) {
  const lanes = hasDoors ? lanesOf(route) : null;
  /** @type {(move: number) => number[]} */
  const shiftOf = (move) => {
    if (!lanes?.[move]) return [0, 0];
    const change = route[move] - route[move - 1];
    const lane = Math.sign(change) * lanes[move];
    return Math.abs(change) === cols ? [-lane, 0] : [0, lane];
  };
  let [path, arrows, isDown, endX, endY] = ["", "", false, 0, 0];
  for (let index = 0; index <= moves; index++) {
    const centreX = x + ((route[index] % cols) + 0.5) * scale;
    const centreY = y + (Math.floor(route[index] / cols) + 0.5) * scale;
    const isInView = centreX > -scale && centreY > -scale && centreX < width + scale && centreY < height + scale;
    if (isInView || index === moves) {
      const [before, after] = [shiftOf(index), shiftOf(index + 1)];
      if (lanes?.[index] && index % 3 === 0) {
        // Travel is a quarter turn to the left of the shift.
        const [right, down] = [Math.sign(before[1]) * scale, -Math.sign(before[0]) * scale];
        const [tipX, tipY] = [centreX + before[0] * scale - right * 0.35, centreY + before[1] * scale - down * 0.35];
        arrows += `M${tipX} ${tipY}l${-right * 0.3 + down * 0.15} ${-down * 0.3 + right * 0.15}l${-down * 0.3} ${-right * 0.3}z`;
      }
      const isCorner = Math.abs(route[index] - route[index - 1]) !== Math.abs(route[index + 1] - route[index]);
      for (const [right, down] of isCorner || !lanes
        ? [[before[0] + after[0], before[1] + after[1]]]
        : [before, after]) {
        [endX, endY] = [centreX + right * scale, centreY + down * scale];
        path += `${isDown ? "L" : "M"}${endX.toFixed(1)} ${endY.toFixed(1)}`;
        isDown = true;
      }
    }
    isDown = isInView;
  }
  return [path, endX, endY, arrows];
}
