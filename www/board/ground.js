// What is drawn on the ground itself: the cost of each costly cell, and the walls that a route has broken.

import { box, centreOf, valuesInView } from "./geometry.js";

/** What is left of a wall, in a box of 24 x 24: its corners. */
const RUBBLE =
  "M0 0h9L6.5 3.5L4 4L3 7.5L0 9zM24 0v9l-3-2l-1-3.5L16.5 3L15 0zM24 24h-9l2-3l3.5-1l.5-3.5L24 15zM0 24v-9l3.5 2l.5 3l3.5 1L9 24z";

/**
 * A digit in the corner of each costly cell, which leaves the middle to routes and overlays.
 * @type {import("./scene.js").Stage<Set<number>>} The last argument holds the cells of the frontier.
 */
export const drawCosts = (pen, scene, placement, colours, amber) => {
  const { scale } = placement;
  const size = Math.max(8.5, scale * (scene.overlay === "none" ? 0.32 : 0.24));
  for (const [cell, cost] of valuesInView(scene, placement, scene.costs, (cost) => cost > 1)) {
    const [x, y] = centreOf(cell, scene, placement).map((middle) => middle - scale / 2);
    pen.text(`${cost}`, x + size * 0.52, y + size * 0.62, size, amber.has(cell) ? colours.thread : colours.text);
  }
};

/** @type {(scene: import("./scene.js").Scene, placement: import("./geometry.js").Placement) => Map<number, number>} */
export const wallsInView = (scene, placement) => valuesInView(scene, placement, scene.costs, (cost) => cost === 0);

/**
 * A wall that a search has broken into takes the search's colour, so a frame keeps it a wall.
 * @type {import("./scene.js").Stage}
 */
export const drawWallFrames = (pen, scene, placement, colours) => {
  const [{ scale }, hole] = [placement, placement.scale * 0.56];
  let path = "";
  for (const cell of wallsInView(scene, placement).keys()) {
    const [x, y] = centreOf(cell, scene, placement).map((middle) => middle - scale / 2);
    // The hole winds the other way round.
    path += `${box(x, y, scale, scale)}m${(scale - hole) / 2} ${(scale - hole) / 2}v${hole}h${hole}v${-hole}z`;
  }
  pen.path(path, { fill: colours.wall });
};

/** @type {import("./scene.js").Stage<import("./scene.js").Route>} */
export const drawBreaks = (pen, scene, placement, colours, { cells, from = 0, moves }) => {
  const [{ scale }, walls] = [placement, wallsInView(scene, placement)];
  for (const cell of cells.subarray(from, moves + 1).filter((cell) => walls.has(cell))) {
    const [x, y] = centreOf(cell, scene, placement);
    pen.within(x - scale / 2, y - scale / 2, scale / 24, () => drawBrokenWall(pen, colours));
  }
};

/** @type {(pen: import("./pens.js").Pen, colours: import("./colours.js").Colours) => void} In a box of 24 x 24. */
export function drawBrokenWall(pen, colours) {
  pen.path(box(0, 0, 24, 24), { fill: colours.floor });
  pen.path(RUBBLE, { fill: colours.wall });
}
