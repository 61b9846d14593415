// The ground that rules add, each drawn in a box of 24 x 24 over its cell's colour.

import { centreOf, valuesInView } from "./geometry.js";

/** @typedef {import("./colours.js").Colours} Colours */
/** @typedef {{ colour: keyof Colours, isFaint?: boolean, draw: (pen: import("./pens.js").Pen, colours: Colours) => void }} Ground */

export const FLAME =
  "M12.5 2.5c.5 4-6.5 7-6.5 12.5a6 6 0 0 0 12 0c0-2.5-1-4-2-5.5-.5 1.5-1 2-2 2.5 1-3.5 .5-7-1.5-9.5z";
export const FLAME_CORE = "M12 13c-1.5 1.5-2.7 2.7-2.7 4.3a2.7 2.7 0 0 0 5.4 0c0-1.6-1.2-2.8-2.7-4.3z";

/** @type {Record<string, Ground | undefined>} By kind of tile. A cell that a fill never reaches is drawn as one too. */
export const GROUNDS = {
  ice: {
    colour: "ice",
    draw(pen, { shine }) {
      pen.path("M3.5 9l5.5-5.5M3.5 12.5l2-2", { stroke: shine, width: 1.1 });
      pen.path("M19 16.5l.7 1.8 1.8 .7-1.8 .7-.7 1.8-.7-1.8-1.8-.7 1.8-.7z", { fill: shine });
    },
  },
  free: { colour: "free", draw: (pen, { start }) => pen.path("M0 0h8L0 8z", { fill: start }) },
  unreached: {
    colour: "error",
    isFaint: true,
    draw: (pen, { error }) => pen.path("M8.5 8.5l7 7M15.5 8.5l-7 7", { stroke: error, width: 1.8 }),
  },
};

/**
 * @param {import("./pens.js").Pen} pen
 * @param {number} cell
 * @param {import("./geometry.js").Size} size
 * @param {import("./geometry.js").Placement} placement
 * @param {() => void} draw
 */
export function inCell(pen, cell, size, placement, draw) {
  const [[x, y], { scale }] = [centreOf(cell, size, placement), placement];
  pen.within(x - scale / 2, y - scale / 2, scale / 24, draw);
}

/** @type {(colours: Colours, isAmber: boolean) => string} What is written on amber is dark in both themes. */
const inkFor = (colours, isAmber) => (isAmber ? colours.thread : colours.text);

/** @type {import("./scene.js").Stage} */
export const drawGrounds = (pen, scene, placement, colours) => {
  for (const [kind, isThere] of Object.entries(scene.grounds ?? {}))
    for (const cell of valuesInView(scene, placement, isThere, Boolean).keys())
      inCell(pen, cell, scene, placement, () => GROUNDS[kind]?.draw(pen, colours));
};

/** @type {import("./scene.js").Stage<{ withTimes: boolean, amber: Set<number> }>} A flame on each burning cell and, if asked, the time at which it caught. */
export const drawFire = (pen, scene, placement, colours, { withTimes, amber }) => {
  if (!scene.burning) return;
  for (const [cell, time] of valuesInView(scene, placement, scene.burning, (time) => time > 0))
    inCell(pen, cell, scene, placement, () => {
      pen.within(withTimes ? 14 : 5, withTimes ? 0.5 : 5, withTimes ? 0.4 : 0.58, () =>
        pen.path(FLAME, { fill: colours.fire }),
      );
      if (withTimes) pen.text(`${time}`, 15 - `${time}`.length * 2, 5.5, 6, inkFor(colours, amber.has(cell)));
    });
};

/** @type {import("./scene.js").Stage<{ taken: Set<number>, amber: Set<number> }>} In the middle, unless that is taken. */
export const drawHeights = (pen, scene, placement, colours, { taken, amber }) => {
  if (!scene.heights) return;
  const crossed = new Set([...(scene.path?.() ?? []), ...scene.routes.flatMap(({ cells }) => [...cells])]);
  for (const [cell, height] of valuesInView(scene, placement, scene.heights, (height) => height >= 0)) {
    const [{ length }, isAside] = [`${height}`, taken.has(cell) || crossed.has(cell) || scene.overlay !== "none"];
    const size = Math.min(isAside ? 7 : 9, 32 / length);
    const [x, y] = isAside ? [23.3 - length * size * 0.35, 23 - size * 0.42] : [12, 12];
    inCell(pen, cell, scene, placement, () => pen.text(`${height}`, x, y, size, inkFor(colours, amber.has(cell))));
  }
};

/** @type {(pen: import("./pens.js").Pen, way: number, colours: Colours) => void} At the cell's edge; 0 is up, 1 right. */
export function drawHeading(pen, way, { text, floor }) {
  // The four straight ways go clockwise from up, and then the diagonals from up-right.
  const angle = (way < 4 ? way : way - 3.5) * (Math.PI / 2);
  const [right, down] = [Math.sin(angle), -Math.cos(angle)];
  const at = (/** @type {number} */ ahead, /** @type {number} */ aside) =>
    `${12 + right * ahead - down * aside} ${12 + down * ahead + right * aside}`;
  pen.path(`M${at(16, 0)}L${at(9.5, 4.5)}L${at(9.5, -4.5)}z`, { fill: text, stroke: floor });
}
