// From a session's searches to what a board draws. The screen and the exports share this.

import { REGION_COLOURS } from "../board/regions.js";
import { GROUNDS } from "../board/tiles.js";
import { isBeaten } from "../core/words.js";
import "../messages/en/tiles.js";
import { sayInEnglish } from "../messages/index.js";
import { Raster } from "../pkg/mazelab.js";
import { distancesIn, regionsAt } from "./answers.js";
import { overlayFor } from "./captions.js";

/** @typedef {import("../core/search.js").Search} Search */
/** @typedef {import("../board/scene.js").Ring} Ring */

/**
 * What one board shows, as plain choices that an export may change.
 * @typedef {object} Shown
 * @property {import("../pkg/mazelab.js").Summary} summary
 * @property {Search} search
 * @property {number | null} step Null shows the bare maze.
 * @property {number | null} walked How much of the search's route to draw, back from its goal, from 0 to 1; null for none.
 * @property {Search | null} best Whose route to lay over, dashed.
 * @property {string} overlay
 * @property {Ring[]} rings
 * @property {import("../board/scene.js").Scene["highlights"]} highlights The setting `marks`.
 * @property {boolean} rulers Whoever places the board makes room for them, and draws them.
 * @property {number} origin What they count from.
 * @property {import("../messages/index.js").Say} say
 * @property {number} [time] How far the fire has spread, if not as far as at the search's current cell.
 */

const MOST_PIECES = 30_000;
const MOST_DOTS = 2000;

/** @type {Raster | undefined} Boards are drawn one at a time, so they share it. */
let raster;

/**
 * A maze with nothing on it. The search need not have been run.
 * @type {(summary: Shown["summary"], search: Search) => Shown}
 */
export const bare = (summary, search) => ({
  summary,
  search,
  step: null,
  walked: null,
  best: null,
  overlay: "none",
  rings: [],
  highlights: [],
  rulers: false,
  origin: 1,
  say: sayInEnglish,
});

/**
 * The cells that are the reason for there being no route.
 * @param {Search["solution"] | undefined} solution
 * @returns {Ring[]}
 */
export const blameRings = (solution) =>
  solution && !solution.solved && !solution.distances
    ? solution.notes.flatMap(({ cells }) => cells).map((cell) => ({ cell, colour: "error", isAlert: true }))
    : [];

/**
 * @param {import("../core/session.js").Session} session
 * @param {number} index
 * @returns {Shown | null}
 */
export function shownOn({ solver, summary, player, settings, steps, isSolved, solutions, say }, index) {
  if (!solver || !summary) return null;
  const search = solver.searches[index] ?? solver.best;
  const { withholdsAnswer } = player;
  return {
    summary,
    search,
    step: isSolved && search.solution && search.descriptor ? player.step : null,
    walked: !isSolved || player.step < search.steps ? null : search.steps < steps ? 1 : player.walked,
    best: settings.showsBest && !withholdsAnswer && isBeaten(search, solver.best) ? solver.best : null,
    overlay:
      summary.question === "fill" && settings.overlay === "none" ? "distance" : overlayFor(search, settings.overlay),
    rings: withholdsAnswer ? [] : blameRings(solutions.find(Boolean)),
    highlights: settings.marks,
    rulers: settings.rulers,
    origin: settings.origin,
    say,
  };
}

/**
 * @param {Search} search
 * @param {Parameters<Search["run"]["marks"]>} query
 * @returns {import("../board/scene.js").Mark[]}
 */
function marksOf({ run }, ...query) {
  const { statuses, cell, status, parent, cost, estimate, priority, order, discovered, finished } = run.marks(...query);
  return Array.from(cell, (cell, at) => ({
    cell,
    status: statuses[status[at]],
    parent: parent[at],
    cost: cost[at],
    estimate: estimate[at],
    priority: priority[at],
    order: order[at],
    discovered: discovered[at],
    finished: finished[at],
  }));
}

/**
 * With all the layers on one board, a cell of the route shows the route's last pass, and not what came later elsewhere.
 * @param {Search} search
 * @param {number} step
 * @param {Uint32Array} area
 */
function marksAlongRoute(search, step, area) {
  const layers = search.run.route_layers();
  const lastLayers = new Map(Array.from(search.solution?.route ?? [], (cell, at) => [cell, layers[at]]));
  return [undefined, ...new Set(lastLayers.values())].flatMap((layer) =>
    marksOf(search, step, layer, area, false).filter(({ cell }) => lastLayers.get(cell) === layer),
  );
}

/**
 * @param {Shown} shown
 * @param {number | null} layer Null lays all the layers over one another.
 * @returns {import("../board/scene.js").Scene}
 */
export function sceneOf(shown, layer = null) {
  const { summary, search, step, walked, best, overlay, rings, highlights, rulers, origin, say } = shown;
  const { run, solution } = search;
  const moment = step === null ? null : search.at(step);
  const isSearching = step !== null && step < search.steps;
  const routes = [walked === null ? null : search, best].flatMap((whose, index) => {
    const cells = whose?.solution?.route;
    if (!whose || !cells?.length) return [];
    const moves = cells.length - 1;
    const from = index ? 0 : Math.ceil(moves * (1 - (walked ?? 0)));
    return {
      run: whose.run,
      cells,
      from,
      moves,
      isBest: index > 0,
      mayDoubleBack: summary.hasKeys || summary.needsStates,
    };
  });
  const isHere = isSearching && moment && (layer === null || layer === moment.layer);
  const current = isHere && moment.cell !== null ? [moment.cell] : [];
  const isAnswered = walked !== null && Boolean(solution);
  const time = shown.time ?? (isAnswered && solution?.route.length ? solution.cost : moment?.cost) ?? 0;
  const kinds = [
    ...summary.tiles.filter((kind) => GROUNDS[kind]),
    ...(isAnswered && solution?.distances ? ["unreached"] : []),
  ];
  const facing = current.length
    ? { cell: current[0], way: moment?.held.parts.heading }
    : { cell: summary.start, way: summary.facing };
  return {
    rows: summary.rows,
    cols: summary.cols,
    rooms: summary.rooms,
    levels: summary.levels,
    nameOfFloor: (level) => say("floor.name", level + origin),
    paint(view, colours, routeColours) {
      raster ??= new Raster();
      raster.set_colours({ ...colours, regions: REGION_COLOURS });
      raster.paint(run, step, layer, view, time, isAnswered);
      for (const [index, { run, from }] of routes.entries())
        if (routeColours?.length) raster.paint_route(run, from, layer, routeColours[index]);
      return raster.image();
    },
    pieces: (area, isNear) => run.pieces(step, layer, area, isNear, isNear ? MOST_PIECES : MOST_DOTS),
    marks(area, isFrontierOnly) {
      if (isAnswered && solution?.distances && overlay === "distance" && layer === null)
        return distancesIn(solution, area);
      if (step === null) return [];
      const followsRoute = !isFrontierOnly && !isSearching && layer === null && search.hasStates;
      return followsRoute ? marksAlongRoute(search, step, area) : marksOf(search, step, layer, area, isFrontierOnly);
    },
    costs: (area) => run.costs(area),
    reentries: (area) => (step !== null && moment?.repeats ? run.reentries(step, layer, area) : new Uint32Array()),
    grounds: Object.fromEntries(
      kinds.map((kind) => [kind, (/** @type {Uint32Array} */ area) => run.has_ground(kind, area)]),
    ),
    heights: summary.tiles.includes("height") ? (area) => run.heights(area) : undefined,
    burning: summary.tiles.includes("fire") ? (area) => run.burning(time, area) : undefined,
    ...(solution?.regions && (isAnswered || moment) && regionsAt(solution, isAnswered ? null : moment)),
    heading: typeof facing.way === "number" && facing.way < 8 ? { cell: facing.cell, way: facing.way } : undefined,
    hasLeaps: summary.hasLeaps,
    slides: summary.tiles.includes("ice"),
    hasCosts: summary.hasCosts && summary.measure !== "time",
    hasBreaks: summary.entersWalls,
    hasJumps: search.shows("jumps") || (summary.tiles.includes("ice") && !summary.hasLeaps && !isAnswered),
    path: isSearching && search.descriptor?.frontier === "path" ? () => run.path(step, layer) : null,
    routes,
    overlay,
    highlights,
    rulers,
    showsCounts: Boolean(moment) || walked === null,
    showsOrdinals: Boolean(moment) && search.hasStates,
    rings: [...current.map((cell) => /** @type {Ring} */ ({ cell, colour: "text" })), ...rings],
  };
}
