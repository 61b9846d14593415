// Where a pointer is in a maze of rooms: by which room, edge between two rooms, or post where edges meet.

/** @typedef {number[]} Point A row and a column, with fractions. A cell's centre is at whole numbers. */
/** @typedef {{ rows: number, cols: number, rooms: number[] }} Rooms `rooms` is the row and the column of the first. */

/** @type {(value: number, parity: number) => number} */
const nearest = (value, parity) => 2 * Math.round((value - parity) / 2) + parity;

/** @type {(point: Point, maze: Rooms) => Point} Where the maze has no outer wall, it may lie just outside. */
export const nearestPost = (point, { rows, cols, rooms }) =>
  point.map((value, axis) => nearest(Math.max(-0.6, Math.min(value, [rows, cols][axis] - 0.4)), 1 - rooms[axis]));

/** @type {(point: Point, maze: Rooms) => Point} */
export const nearestRoom = (point, { rows, cols, rooms }) =>
  point.map((value, axis) => nearest(Math.max(0.1, Math.min(value, [rows, cols][axis] - 1.1)), rooms[axis]));

/**
 * The rooms in two opposite corners of a dragged rectangle. A drag that ends on a wall, or a little beyond it, does not
 * take the room behind.
 * @type {(from: Point, to: Point, maze: Rooms) => Point[]}
 */
export function roomsWithin(from, to, maze) {
  const inset = from.map((at, axis) => Math.max(-0.5, Math.min((to[axis] - at) / 2, 0.5)));
  const corners = [from.map((at, axis) => at + inset[axis]), to.map((at, axis) => at - inset[axis])];
  return corners.map((corner) => nearestRoom(corner, maze));
}

/** @type {(point: Point, maze: Rooms) => { edge: Point, distance: number }} */
export function nearestEdge(point, maze) {
  const [post, room] = [nearestPost(point, maze), nearestRoom(point, maze)];
  const [down, across] = point.map((value, axis) => Math.abs(value - post[axis]));
  return { edge: down < across ? [post[0], room[1]] : [room[0], post[1]], distance: Math.min(down, across) };
}

/** @type {(point: Point, maze: Omit<Rooms, "rooms">) => number | undefined} The cell at a whole point, if there is one. */
export const cellOf = ([row, col], { rows, cols }) =>
  row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;

/** @type {(from: Point, to: Point) => Point[]} The edges from one post to another, as straight as steps allow. */
export function edgesBetween(from, to) {
  const [at, whole] = [[...from], to.map((end, axis) => Math.abs(end - from[axis]))];
  const edges = [];
  while (at[0] !== to[0] || at[1] !== to[1]) {
    const [down, across] = at.map((value, axis) => Math.abs(value - from[axis]) + 1);
    const axis = down * whole[1] < across * whole[0] ? 0 : 1;
    const step = Math.sign(to[axis] - at[axis]);
    edges.push(at.with(axis, at[axis] + step));
    at[axis] += 2 * step;
  }
  return edges;
}

/** @type {(from: Point, to: Point) => Point[]} The edges round the rectangle between two posts. */
export function edgesAround(from, to) {
  const corners = [from, [from[0], to[1]], to, [to[0], from[1]], from];
  return corners.slice(1).flatMap((corner, index) => edgesBetween(corners[index], corner));
}
