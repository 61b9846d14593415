// What the board's colours and marks mean.

import { LIVE_COLOURS } from "../draw/colours.js";
import { circle } from "../draw/pieces.js";
import { DOOR, GUARD } from "../model/tiles.js";
import { h, icon, rebuilder } from "./dom.js";
import { tileIcon } from "./toolbar.js";

const SQUARE = "M2 2h20v20H2z";

/** @param {import("./view.js").View} view */
export function createLegend({ lab }) {
  const element = h("ul", { class: "legend", part: "legend", "aria-label": "Legend" });
  const rebuild = rebuilder(element);
  const { floor, border, early, late, frontier, thread, text, route, best } = LIVE_COLOURS;
  /** @type {(...shapes: [string, import("../draw/pens.js").Ink][]) => SVGElement} */
  const swatch = (...shapes) =>
    icon((pen) => {
      for (const shape of shapes) pen.path(...shape);
    });

  function update() {
    const puzzle = lab.summary?.puzzle ?? "treasure";
    const isRescue = puzzle === "rescue";
    const hasDelays = isRescue || lab.summary?.hasDoors;
    rebuild(`${puzzle} ${hasDelays} ${lab.showsBest}`, () =>
      Object.entries({
        Unexplored: swatch([SQUARE, { fill: floor, stroke: border, width: 2 }]),
        Frontier: swatch([SQUARE, { fill: frontier }], [circle(12, 12, 3), { fill: thread }]),
        Explored: swatch([SQUARE, { fill: early }], ["M12 2h10v20H12z", { fill: late }]),
        Current: swatch([SQUARE, { stroke: text, width: 3 }]),
        Route: swatch(["M2 12h20", { stroke: route, width: 4 }]),
        ...(lab.showsBest && { Best: swatch(["M2 12h20", { stroke: best, width: 4, dash: 5 }]) }),
        ...(hasDelays && {
          [isRescue ? "Guard being fought" : "Door waiting"]: tileIcon(isRescue ? GUARD : DOOR, puzzle, {
            isBusy: true,
          }),
        }),
      }).map(([name, picture]) => h("li", {}, picture, name)),
    );
  }

  return { element, update };
}
