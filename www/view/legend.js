// What the board's colours and marks mean.

import { LIVE_COLOURS } from "../board/colours.js";
import { drawBrokenWall } from "../board/ground.js";
import { circle } from "../board/pieces.js";
import { isFlood } from "../core/words.js";
import { h, icon, rebuilder } from "./dom.js";
import { pieceIcon, swatch } from "./icons.js";

const SQUARE = "M2 2h20v20H2z";
const LINE = "M3 12h18";
const { floor, wall, border, early, late, backward, accent, terrain, frontier, thread, text, route, best, repeat } =
  LIVE_COLOURS;

const PICTURES = {
  unexplored: () => swatch([SQUARE, { fill: floor, stroke: border, width: 2 }]),
  frontier: () => swatch([SQUARE, { fill: frontier }], [circle(12, 12, 3), { fill: thread }]),
  path: () => swatch([LINE, { stroke: thread, width: 7 }], [LINE, { stroke: frontier, width: 5 }]),
  explored: () => swatch([SQUARE, { fill: early }], ["M12 2h10v20H12z", { fill: late }]),
  repeat: () =>
    icon((pen) => {
      pen.path(SQUARE, { fill: repeat });
      pen.text("×2", 12, 12, 12, text);
    }),
  backward: () => swatch([SQUARE, { fill: backward }]),
  jump: () => swatch(["M4 20l8-8h9", { stroke: accent, width: 2 }], [circle(20, 12, 3.5), { fill: late }]),
  current: () => swatch([SQUARE, { stroke: text, width: 3 }]),
  route: () => swatch([LINE, { stroke: route, width: 4 }]),
  best: () => swatch([LINE, { stroke: best, width: 4, dash: 5 }]),
  terrain: () =>
    icon((pen) => {
      pen.path(SQUARE, { fill: `color-mix(in srgb, ${terrain} 60%, ${floor})` });
      pen.text("5", 12, 12, 15, text);
    }),
  breached: () => swatch([SQUARE, { fill: wall }], ["M6 6h12v12H6z", { fill: late }]),
  broken: () => icon((pen) => drawBrokenWall(pen, LIVE_COLOURS)),
  guard: () => pieceIcon({ kind: "guard", value: 0 }, { isBusy: true }),
  door: () => pieceIcon({ kind: "door", value: 0 }, { isBusy: true }),
};

/** @type {import("./view.js").Part} */
export const legend = {
  place: "below",
  create({ session }) {
    const element = h("ul", { class: "legend", part: "legend", "aria-label": session.say("legend.label") });
    const rebuild = rebuilder(element);

    function update() {
      // An entry that came in the middle of a stroke could move the board.
      if (session.mode.isBusy) return;
      const { summary, settings, say } = session;
      const searches = session.solver?.searches ?? [];
      const paths = searches.filter(({ descriptor }) => descriptor?.frontier === "path").length;
      const lines = searches.flatMap(({ run }) => run.lines());
      const runs = (/** @type {string} */ name) => searches.some((it) => it.descriptor?.name === name && !it.error);
      const hasGuards = summary?.measure === "time";
      /** @type {Record<string, boolean | undefined>} */
      const isLeftOut = {
        frontier: paths > 0 && paths === searches.length,
        path: paths === 0,
        route: isFlood(session),
        repeat: !searches.some(({ run, steps }) => run.reentries(steps, null, Uint32Array.of(0, 0, 1, 1)).length),
        backward: !runs("bidirectional"),
        jump: !runs("jps"),
        terrain: !summary?.hasCosts || hasGuards,
        breached: !summary?.rules.breaks,
        broken: !summary?.rules.breaks,
        best: !settings.showsBest,
        guard: !lines.includes("fight") || !hasGuards,
        door: !lines.includes("wait"),
      };
      const shown = Object.entries(PICTURES).filter(([name]) => !isLeftOut[name]);
      const showsMovesAsCost = summary?.measure !== "moves" && ["distance", "priority"].includes(settings.overlay);
      const remarks = searches.flatMap(({ name, descriptor }) => [
        ...(descriptor?.name === "iddfs" ? [say("legend.rounds", name)] : []),
        ...(descriptor?.countsMoves && showsMovesAsCost ? [say("legend.countsMoves", name)] : []),
      ]);
      const ends = /** @type {const} */ (["start", "goal"]).filter((kind) => settings[kind]);
      rebuild(`${shown.map(([name]) => name)} ${remarks} ${settings.start} ${settings.goal}`, () => [
        ...ends.map((kind) => h("li", {}, pieceIcon({ kind, value: 1 }), `${settings[kind]}`)),
        ...shown.map(([name, picture]) => h("li", {}, picture(), say(`legend.${name}`))),
        ...remarks.map((remark) => h("li", {}, remark)),
      ]);
    }

    return { element, update };
  },
};
