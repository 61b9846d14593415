// Where a maze's cells lie on a surface.

/**
 * @typedef {object} Placement
 * @property {number} x The maze's left edge, in pixels.
 * @property {number} y
 * @property {number} scale Pixels to a cell.
 * @property {number} width Of the surface. What lies beyond it is not drawn.
 * @property {number} height
 */

/**
 * @typedef {object} Size
 * @property {number} rows With several levels, those of all.
 * @property {number} cols
 * @property {number} [levels]
 * @property {number[] | null} [rooms] The row and the column of the first room, if the walls are thin.
 */

/** @param {Size} size Where there is no outer wall, rooms reach half a cell past the maze's own cells. */
const overhangOf = ({ rows, cols, rooms }) => (rooms && !(rooms[0] && rooms[1] && rows % 2 && cols % 2) ? 0.5 : 0);

/** The width over the height that floors side by side should come near. */
const FLOORS_SHAPE = 2.6;

/**
 * How the floors stand: so many side by side, each with a gap to its right and room for its name below.
 * @param {Size} size
 */
function layoutOf({ rows, cols, levels = 1 }) {
  if (levels < 2) return { each: rows, gap: 0, across: 1 };
  const each = rows / levels;
  const gap = Math.ceil(Math.max(each, cols) / 8);
  const widest = Math.ceil(Math.sqrt((levels * FLOORS_SHAPE * (each + gap)) / (cols + gap)));
  return { each, gap, across: Math.ceil(levels / Math.ceil(levels / widest)) };
}

/** @param {Size} size How many cells' worth of room the maze takes when it is drawn. */
export function extentOf(size) {
  const { each, gap, across } = layoutOf(size);
  const more = 2 * overhangOf(size);
  return {
    rows: Math.ceil((size.levels ?? 1) / across) * (each + gap) + more,
    cols: across * (size.cols + gap) - gap + more,
  };
}

/**
 * Each floor, as a maze of its own: its size, its placement, and its first row in the whole.
 * @template {{ x: number, y: number, scale: number }} Corner
 * @param {Size} size
 * @param {Corner} placement
 */
export function floorsOf(size, placement) {
  const [{ each, gap, across }, { cols, levels = 1 }, { x, y, scale }] = [layoutOf(size), size, placement];
  return Array.from({ length: levels }, (_, level) => {
    const [right, down] = [(level % across) * (cols + gap), Math.floor(level / across) * (each + gap)];
    const own = { ...placement, x: x + (right + overhangOf(size)) * scale, y: y + (down + overhangOf(size)) * scale };
    return { size: { rows: each, cols }, placement: own, firstRow: level * each, gap };
  });
}

/** @type {(cell: number, size: Size, corner: { x: number, y: number, scale: number }) => [number, number]} */
export function centreOf(cell, size, { x, y, scale }) {
  let [row, col] = [Math.floor(cell / size.cols), cell % size.cols];
  if ((size.levels ?? 1) > 1) {
    const { each, gap, across } = layoutOf(size);
    const level = Math.floor(row / each);
    row = (row % each) + Math.floor(level / across) * (each + gap);
    col += (level % across) * (size.cols + gap);
  }
  const inset = 0.5 + overhangOf(size);
  return [x + (col + inset) * scale, y + (row + inset) * scale];
}

/**
 * The top row, the left column, and how many of each are on the surface, for a maze of one floor.
 * @param {Size} size
 * @param {Placement} placement
 */
export function areaInView(size, { x, y, scale, width, height }) {
  const [top, left] = [y, x].map((edge) => Math.max(0, Math.floor(-edge / scale)));
  const rows = Math.min(size.rows, Math.ceil((height - y) / scale)) - top;
  const cols = Math.min(size.cols, Math.ceil((width - x) / scale)) - left;
  return Uint32Array.of(top, left, Math.max(rows, 1), Math.max(cols, 1));
}

/**
 * An area for each floor that is on the surface.
 * @param {Size} size
 * @param {Placement} placement
 */
export const areasInView = (size, placement) =>
  floorsOf(size, placement).flatMap((floor) => {
    const { x, y, scale, width, height } = floor.placement;
    if (x >= width || y >= height || x + size.cols * scale <= 0 || y + floor.size.rows * scale <= 0) return [];
    const [top, left, rows, cols] = areaInView(floor.size, floor.placement);
    return [Uint32Array.of(floor.firstRow + top, left, rows, cols)];
  });

/**
 * A number for each cell on the surface.
 * @param {Size} size
 * @param {Placement} placement
 * @param {(area: Uint32Array) => ArrayLike<number>} read Gives an area's numbers, row by row.
 * @param {(value: number) => boolean} isWanted
 */
export function valuesInView(size, placement, read, isWanted) {
  /** @type {Map<number, number>} */
  const found = new Map();
  for (const area of areasInView(size, placement)) {
    const [[top, left, , cols], values] = [area, read(area)];
    for (let at = 0; at < values.length; at++)
      if (isWanted(values[at])) found.set((top + Math.floor(at / cols)) * size.cols + left + (at % cols), values[at]);
  }
  return found;
}

/**
 * The cell nearest a point, and whether the point is on it.
 * @param {number} pointX
 * @param {number} pointY
 * @param {Size} size
 * @param {{ x: number, y: number, scale: number }} placement
 * @returns {[number, boolean]}
 */
export function cellAt(pointX, pointY, size, placement) {
  const nearest = floorsOf(size, placement).map(({ size: { rows, cols }, placement: { x, y, scale }, firstRow }) => {
    const [row, col] = [Math.floor((pointY - y) / scale), Math.floor((pointX - x) / scale)];
    const [nearRow, nearCol] = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    return { cell: (firstRow + nearRow) * cols + nearCol, distance: Math.hypot(row - nearRow, col - nearCol) };
  });
  const { cell, distance } = nearest.reduce((best, other) => (other.distance < best.distance ? other : best));
  return [cell, distance === 0];
}

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => string} */
export function box(x, y, width, height, radius = 0) {
  const turn = (/** @type {number} */ right, /** @type {number} */ down) =>
    radius ? `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}` : "";
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}
