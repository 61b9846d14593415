// What the play mode shows: the walker and its route on the board, what it holds, and its buttons.

import { centreOf } from "../board/geometry.js";
import { letterOf } from "../board/pieces.js";
import { h, rebuilder, set } from "./dom.js";
import { badgeElement } from "./holding.js";
import { sceneOf } from "./scenes.js";

/** @typedef {import("../core/modes/play.js").PlayMode} PlayMode */
/** @typedef {import("../board/scene.js").Scene} Scene */

/** Where cells are smaller than the first, the board closes in to the second and follows the walker. */
const [SMALLEST_CELL, FOLLOWED_CELL] = [10, 22];

/**
 * @param {import("./scenes.js").Shown} shown
 * @param {PlayMode} mode
 * @param {NonNullable<PlayMode["walk"]>} walk
 * @returns {Scene}
 */
function walkScene(shown, { best, leaps, chosenLeap }, { route, keys, held, open, cost, parts }) {
  const scene = sceneOf({
    ...shown,
    step: null,
    walked: null,
    best: best ?? null,
    overlay: "none",
    rings: [],
    time: cost,
  });
  const [here, { cols }] = [route[route.length - 1], scene];
  const taken = new Set(keys);
  return {
    ...scene,
    routes: [{ cells: route, moves: route.length - 1, isBest: false, mayDoubleBack: true }, ...scene.routes],
    rings: [
      { cell: here, colour: "route" },
      ...(chosenLeap ? [/** @type {const} */ ({ cell: chosenLeap.cell, colour: "accent" })] : []),
    ],
    targets: leaps.map(({ cell }) => cell),
    heading: parts.heading < 8 ? { cell: here, way: parts.heading } : undefined,
    paint(view, colours, routeColours) {
      const image = scene.paint(view, colours, routeColours?.slice(1) ?? null);
      const [[top, left, rows, width, stride], [rgb]] = [view, routeColours ?? []];
      for (const cell of routeColours ? route : []) {
        const [y, x] = [Math.floor(cell / cols) - top, (cell % cols) - left].map((it) => Math.floor(it / stride));
        if (y >= 0 && y < rows && x >= 0 && x < width)
          image.data.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255], (y * width + x) * 4);
      }
      return image;
    },
    pieces(area, isNear) {
      const placed = scene.pieces(area, isNear).map((it) => {
        const { kind, value } = it.piece;
        const isSpent = kind === "door" ? open.includes(value) : taken.has(it.cell) || /start|friend/.test(kind);
        return { ...it, isSpent, held: Math.min(held[value], it.needed) };
      });
      const walker = { piece: { kind: "start", value: 1 }, cell: here, status: "unseen" };
      return [...placed.filter(({ cell }) => cell !== here), /** @type {(typeof placed)[0]} */ (walker)];
    },
  };
}

/** @type {import("./view.js").Part} */
export const playBoard = {
  place: "column",
  create({ session, camera }, board) {
    const mode = /** @type {PlayMode} */ (session.modes.play);
    /** @type {PlayMode["walk"]} The one that the camera has been moved for. Between moves, it is the user's. */
    let followed;
    let wasOver = true;
    return {
      element: h("span", { hidden: "" }),
      update() {
        if (session.mode === mode || !followed) return;
        [followed, wasOver] = [undefined, true];
        camera.fit();
      },
      sceneOf(shown, width, height) {
        const { walk, isOver } = mode;
        if (session.mode !== mode || board) return undefined;
        if (!walk?.route.length) return sceneOf({ ...shown, step: null, walked: null });
        const hasMoved = walk !== followed;
        if (isOver && !wasOver) camera.fit();
        // Whoever has zoomed out to see the whole maze may walk it so.
        const closesIn = !isOver && (wasOver || (hasMoved && walk.route.length < 2)) && camera.scale < SMALLEST_CELL;
        if (closesIn) camera.zoom(FOLLOWED_CELL / camera.scale);
        const [x, y] = centreOf(walk.route[walk.route.length - 1], shown.summary, camera);
        if (hasMoved && !isOver) camera.pan(width / 2 - x, height / 2 - y);
        [followed, wasOver] = [walk, isOver];
        return walkScene(shown, mode, walk);
      },
    };
  },
};

/** @type {import("./view.js").Part} */
export const playControls = {
  place: "below",
  styles: /* css */ `
.frame.play :is(.transport, .states, .weight, .legend, .inspector, .result, .remarks, .tree-note) { display: none !important; }
.frame.play .status { flex: none; min-height: 4.9em !important; max-height: none !important; position: static !important; }
.frame.play canvas.draws { cursor: pointer; }
.walk { display: flex; flex-wrap: wrap; gap: 0.4em; }
.walk button { padding: 0 0.6em; border-color: var(--border); }
.walk .holding { flex: 1 1 12em; justify-content: end; gap: 0.2em; min-height: 1.6em; }
.walk .share { background: var(--accent); color: var(--background); }
.failed .walk { display: none; }
@container (max-width: 38em) {
  .walk button { flex: auto; }
  .walk .holding { order: -1; flex-basis: 100%; justify-content: start; }
}
`,
  create(view) {
    const { session } = view;
    const { say } = session;
    const mode = /** @type {PlayMode} */ (session.modes.play);
    const [undo, restart, giveUp, share] = /** @type {const} */ ([
      ["undo", "U"],
      ["restart", "R"],
      ["giveUp", ""],
      ["share", ""],
    ]).map(([name, key]) => view.button(`play.${name}`, key, () => mode[name]?.(), say(`play.${name}`)));
    share.className = "share";
    const holding = h("span", { class: "holding", role: "status" });
    const rebuild = rebuilder(holding);
    const element = h("div", { class: "walk", hidden: "" }, undo, restart, giveUp, share, holding);

    function update() {
      const [{ walk, isOver, hasGivenUp }, { summary }] = [mode, session];
      set(element, { hidden: session.mode !== mode });
      if (session.mode !== mode || !walk || !summary) return rebuild("", () => []);
      for (const button of [undo, restart]) set(button, { "aria-disabled": walk.route.length < 2 && !hasGivenUp });
      set(giveUp, { "aria-disabled": isOver });
      set(share, { hidden: !mode.share || !walk.isWon });
      const { hasKeys, rules } = summary;
      set(holding, { hidden: !hasKeys && !rules.breaks && !walk.labels.length });
      const labels = walk.labels.map((label) => say(label));
      rebuild(`${labels} ${walk.held} ${walk.broken} ${hasKeys} ${rules.breaks}`, () => [
        hasKeys ? say(walk.keys.length ? "holding.some" : "holding.none") : "",
        ...walk.held.flatMap((count, letter) =>
          count ? badgeElement({ text: letterOf(letter) + (count > 1 ? `×${count}` : ""), letter, isOn: true }) : [],
        ),
        ...labels.map((text) => badgeElement({ text, isOn: true })),
        h("span", {}, rules.breaks ? say("play.breaks", rules.breaks - walk.broken) : ""),
      ]);
    }

    return { element, update };
  },
};
