// Generated mazes, and the sight of them being carved. The maze is opened and saved at once: the carving only covers it.

import { rgbOf } from "../board/colours.js";
import { canvasPen } from "../board/pens.js";
import { Carving } from "../pkg/mazelab.js";
import { setText } from "../view/dom.js";
import { generateCases } from "./jobs/run.js";
import { byId, onClick, say } from "./ui.js";

/** @typedef {{ rows: number, cols: number, layout?: string, [more: string]: unknown }} Options */

/** Past this a cell is about a pixel, and generating it a second time would hold up the page. */
const MOST_CELLS_CARVED = 250_000;
const LONGEST_MILLISECONDS = 3500;
const MILLISECONDS_A_CELL = 14;
/** The cells last changed stand out: so many of them, as a share of all. */
const FRESH_SHARE = 0.012;

/** @type {Parameters<import("../view/view.js").View["drawsOver"]["add"]>[0] | undefined} Draws the carving under way. */
let covering;

/** @param {import("./playground.js").Playground} playground */
function endCarving({ view }) {
  if (covering) view.drawsOver.delete(covering);
  covering = undefined;
  view.host.classList.remove("carving");
  byId("carving", HTMLElement).hidden = true;
}

/**
 * Ends the carving, and lets the search that it held back begin.
 * @param {import("./playground.js").Playground} playground
 */
function skipCarving(playground) {
  const { view, session } = playground;
  if (!covering) return;
  const hadFocus = document.activeElement?.id === "skip-carving";
  endCarving(playground);
  if (!session.mode.hidesAnswer) session.player.autoplay(true);
  session.redraw();
  if (hadFocus) view.focus();
}

/**
 * @param {import("./playground.js").Playground} playground
 * @param {Options} options
 */
function carve(playground, options) {
  const { view, session } = playground;
  const { rows, cols, layout = "backtracker" } = options;
  const carving = new Carving(options);
  const [walls, flips] = [carving.walls(), carving.flips()];
  carving.free();
  if (flips.length === 0) return;
  const duration = Math.min(LONGEST_MILLISECONDS, flips.length * MILLISECONDS_A_CELL);
  const image = new ImageData(cols, rows);
  const pixels = new DataView(image.data.buffer);
  let done = 0;

  /** @type {NonNullable<typeof covering>} */
  function cover(context, _scene, { x, y, scale }) {
    const { colours } = view;
    const [floor, wall, fresh] = [colours.floor, colours.wall, colours.frontier].map((it) => rgbOf(it) * 256 + 255);
    for (let cell = 0; cell < walls.length; cell++) pixels.setUint32(cell * 4, walls[cell] ? wall : floor);
    for (const cell of flips.subarray(Math.max(0, done - 2 - Math.floor(flips.length * FRESH_SHARE)), done))
      pixels.setUint32(cell * 4, fresh);
    canvasPen(context).image(image, x, y, cols * scale, rows * scale);
  }

  let [elapsed, last] = [0, 0];
  /** @param {number} now */
  function advance(now) {
    if (covering !== cover) return;
    // Time spent in a hidden tab does not count.
    [elapsed, last] = [elapsed + (last && Math.min(now - last, 100)), now];
    if (elapsed >= duration) return skipCarving(playground);
    for (; done < (flips.length * elapsed) / duration; done++) walls[flips[done]] ^= 1;
    session.redraw();
    requestAnimationFrame(advance);
  }

  session.player.stopAt(0);
  endCarving(playground);
  covering = cover;
  view.drawsOver.add(cover);
  view.host.classList.add("carving");
  const note = byId("carving", HTMLElement);
  note.hidden = false;
  setText(note.children[0], say(`carving.${layout}`));
  requestAnimationFrame(advance);
}

/**
 * @param {import("./playground.js").Playground} playground
 * @param {Options} options
 * @param {(cases: import("../pkg/mazelab.js").Cases) => void} open Puts the maze on the board.
 */
export async function openGenerated(playground, options, open) {
  open(await generateCases(options));
  const isWatchable = options.rows * options.cols <= MOST_CELLS_CARVED && options.layout !== "open";
  const { view, session } = playground;
  if (isWatchable && !view.diagram && !session.summary?.rooms && !session.player.prefersStillness())
    carve(playground, options);
}

/** @param {import("./playground.js").Playground} playground */
export function setUpCarving(playground) {
  const { view, session } = playground;
  onClick("skip-carving", () => skipCarving(playground));
  session.on("change", () => endCarving(playground));
  session.on("settings", () => skipCarving(playground));
  session.on("step", ({ step }) => step > 0 && endCarving(playground));
  // What is exported or shared is the finished maze.
  document.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("[data-opens]") && skipCarving(playground),
    true,
  );

  /** @param {Event} event It only skips: nobody means to draw on a maze that they cannot see. */
  function skipInstead(event) {
    if (!covering) return;
    event.stopPropagation();
    event.preventDefault();
    skipCarving(playground);
  }
  view.host.addEventListener("pointerdown", skipInstead, true);
  document.addEventListener(
    "keydown",
    (event) => {
      const isOnBoard = event.target === view.host || event.target === document.body;
      if (event.key === "Escape" || (isOnBoard && /^(Enter| |Arrow.*)$/.test(event.key))) skipInstead(event);
    },
    true,
  );
}
