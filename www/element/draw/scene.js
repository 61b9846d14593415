// Draws one board: the cell layer from the wasm, then lines, pieces and marks, with less detail as cells shrink.

import { Layer } from "../../pkg/mazelab.js";
import { DOOR, EXPLORED, FIGHTING, GUARD, KEY, ON_STACK, QUEUED, UNSEEN, WAITING } from "../model/tiles.js";
import { layerColours } from "./colours.js";
import { canvasPen } from "./pens.js";
import { circle, drawPiece, pieceColour } from "./pieces.js";
import { routePath } from "./route.js";

/**
 * @typedef {object} Scene
 * @property {import("../model/types.js").Summary} summary
 * @property {import("../model/solver.js").Contender} contender
 * @property {number | null} step Null shows the bare maze.
 * @property {number | null} walked How much of the contender's route to draw, from 0 to 1; null for none.
 * @property {import("../model/solver.js").Contender | null} best Whose route to lay over, dashed.
 * @property {string} overlay
 * @property {{ cell: number, colour: string, dash?: number }[]} rings Cells to point at.
 * @property {import("./colours.js").Colours} colours
 * @property {number} x The maze's left edge, in pixels.
 * @property {number} y
 * @property {number} scale Pixels to a cell.
 * @property {number} width
 * @property {number} height
 */

// The least pixels to a cell for each kind of detail.
const LINES_FROM = 4;
const GRID_FROM = 9;
const OVERLAY_FROM = 15;
const COUNTS_FROM = 24;

const MOST_FEATURES = 30_000;
const MOST_DOTS = 2000;
const NO_STATUS = 7;
/** From a cell towards the one it was reached from, for each move: up, right, down, left. */
const BACK = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
];

/** @type {{ layer: Layer, canvas: HTMLCanvasElement } | undefined} Boards are drawn one at a time, so they share it. */
let shared;

/** @param {Scene} scene */
function areaInView({ summary, x, y, scale, width, height }) {
  const [top, left] = [y, x].map((edge) => Math.max(0, Math.floor(-edge / scale)));
  const rows = Math.min(summary.rows, Math.ceil((height - y) / scale)) - top;
  return Uint32Array.of(
    top,
    left,
    Math.max(rows, 1),
    Math.max(Math.min(summary.cols, Math.ceil((width - x) / scale)) - left, 1),
  );
}

/**
 * The routes to draw, each with its number of moves.
 * @param {Scene} scene
 */
function routesOf({ contender, best, walked }) {
  return [walked === null ? null : contender, best].map((whose, index) => {
    const route = whose?.solution?.route;
    return whose && route?.length
      ? { run: whose.run, route, moves: Math.floor((route.length - 1) * (index ? 1 : (walked ?? 0))) }
      : null;
  });
}

/**
 * Paints the cells in view, at a pixel each, and says where that picture belongs.
 * @param {Scene} scene
 * @returns {[HTMLCanvasElement, number, number, number, number]}
 */
export function paintCells(scene) {
  const { contender, step, x, y, scale } = scene;
  shared ??= { layer: new Layer(), canvas: document.createElement("canvas") };
  const { layer, canvas } = shared;
  const [top, left, rows, cols] = areaInView(scene);
  // An even stride would sample only the rooms of a corridor maze, or only its posts.
  const stride = Math.floor(1 / scale + 0.7) | 1;
  const [height, width] = [Math.ceil(rows / stride), Math.ceil(cols / stride)];
  const colours = layerColours(scene.colours).slice();
  // Close up, a guard is a shape on plain floor; far out, it is the colour of its cell.
  if (scale >= GRID_FROM) colours.copyWithin(8, 0, 4);
  contender.at(step ?? 0);
  layer.paint(contender.run, Uint32Array.of(top, left, height, width, stride), colours, step !== null);
  for (const [index, shown] of routesOf(scene).entries()) {
    if (shown && scale < LINES_FROM) layer.paint_route(shown.run, shown.moves + 1, colours.subarray(24 + 4 * index));
  }
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  layer.put(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return [canvas, x + left * scale, y + top * scale, cols * scale, rows * scale];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Scene} scene
 */
export function drawOnCanvas(context, scene) {
  context.imageSmoothingEnabled = scene.scale < 1.5 && !Number.isInteger(scene.scale);
  context.drawImage(...paintCells(scene));
  drawDetails(canvasPen(context), scene);
}

/**
 * Everything above the cell layer.
 * @param {import("./pens.js").Pen} pen
 * @param {Scene} scene
 */
export function drawDetails(pen, scene) {
  const { summary, contender, step, colours, x, y, scale } = scene;
  const moment = step === null ? null : contender.at(step);
  const overlay = moment && scale >= OVERLAY_FROM ? scene.overlay : "none";
  const least = scale < GRID_FROM ? NO_STATUS + 1 : !moment ? NO_STATUS : overlay === "none" ? ON_STACK : WAITING;
  const numbers = contender.run.features(areaInView(scene), least, scale < GRID_FROM ? MOST_DOTS : MOST_FEATURES);
  /** @type {(cell: number) => [number, number]} */
  const centreOf = (cell) => [
    x + ((cell % summary.cols) + 0.5) * scale,
    y + (Math.floor(cell / summary.cols) + 0.5) * scale,
  ];
  const features = Array.from({ length: numbers.length / 4 }, (_, index) => {
    const [cell, bits, cost, order] = numbers.subarray(index * 4, index * 4 + 4);
    return {
      cell,
      at: centreOf(cell),
      tile: bits & 255,
      status: moment ? (bits >> 8) & 7 : UNSEEN,
      back: BACK[bits >> 11],
      cost,
      order,
    };
  });

  drawGrid(pen, scene);
  if (scale >= GRID_FROM) drawSearchLines(pen, scene, features, overlay);
  for (const [isBest, shown] of routesOf(scene).entries()) {
    if (!shown || scale < LINES_FROM) continue;
    const [path, endX, endY, arrows] = routePath(shown.route, shown.moves, scene);
    const width = Math.max(2, Math.min(scale * (summary.hasDoors || isBest ? 0.11 : 0.2), 10));
    if (scale >= GRID_FROM) pen.path(path, { stroke: colours.floor, width: width * 1.7, dash: isBest * width * 1.3 });
    pen.path(path, isBest ? { stroke: colours.best, width, dash: width * 1.65 } : { stroke: colours.route, width });
    if (scale >= OVERLAY_FROM && !isBest) pen.path(arrows, { fill: colours.route });
    if (shown.moves < shown.route.length - 1) pen.path(circle(endX, endY, width * 1.8), { fill: colours.route });
  }
  const onRoute = new Set(overlay !== "none" && scene.walked !== null ? contender.solution?.route : []);
  for (const { cell, at, tile, status, cost, order } of features) {
    if (tile < GUARD) {
      const label = overlay === "distance" ? cost : overlay === "order" && status <= ON_STACK ? order : null;
      const size = Math.min(scale * 0.42, (scale * 1.35) / `${label}`.length);
      if (label !== null && onRoute.has(cell))
        pen.path(circle(...at, scale * 0.34), { fill: colours.floor, stroke: colours.route, width: 2 });
      if (label !== null)
        pen.text(`${label}`, ...at, size, status >= ON_STACK && !onRoute.has(cell) ? colours.thread : colours.text);
    } else if (scale < GRID_FROM) {
      const radius = Math.max(scale * 0.45, tile < KEY && tile > GUARD ? 5 : 2);
      pen.path(circle(...at, radius), { fill: pieceColour(tile, colours), stroke: colours.floor });
    } else {
      const [held, needed] = [moment?.held[tile & 7] ?? 0, summary.keys[tile & 7]];
      const isPassed = status === ON_STACK || (status === EXPLORED && contender.algorithm !== "backtracking");
      const showsCount = (scale >= COUNTS_FROM && (moment || scene.walked === null)) || status === WAITING;
      const state = {
        isSpent: tile >= DOOR ? needed > 0 && held === needed : isPassed && (tile >= KEY || tile === GUARD),
        isBusy: status === WAITING || status === FIGHTING,
        count: showsCount && needed ? `${held}/${needed}` : "",
      };
      pen.within(at[0] - scale / 2, at[1] - scale / 2, scale / 24, () =>
        drawPiece(pen, tile, summary.puzzle, colours, state),
      );
    }
  }
  const isSearching = moment && moment.cell !== null && (step ?? 0) < contender.steps;
  const current = isSearching ? [{ cell: moment.cell ?? 0, colour: colours.text, dash: 0 }] : [];
  for (const { cell, colour, dash } of [...current, ...scene.rings]) {
    const [[centreX, centreY], side, width] = [
      centreOf(cell),
      Math.max(scale, 9),
      Math.max(2, Math.min(scale / 11, 5)),
    ];
    pen.path(`M${centreX - side / 2} ${centreY - side / 2}h${side}v${side}h${-side}z`, {
      stroke: colour,
      width,
      dash: (dash ?? 0) * width,
    });
  }
}

/**
 * @param {import("./pens.js").Pen} pen
 * @param {Scene} scene
 */
function drawGrid(pen, scene) {
  const { summary, colours, x, y, scale } = scene;
  const [top, left, rows, cols] = areaInView(scene);
  let path = "";
  for (let row = top + 1; scale >= GRID_FROM && row < top + rows; row++)
    path += `M${x + left * scale} ${y + row * scale}h${cols * scale}`;
  for (let col = left + 1; scale >= GRID_FROM && col < left + cols; col++)
    path += `M${x + col * scale} ${y + top * scale}v${rows * scale}`;
  pen.path(path, { stroke: colours.grid });
  const [width, height] = [summary.cols * scale + 3, summary.rows * scale + 3];
  pen.path(`M${x - 1.5} ${y - 1.5}h${width}v${height}h${-width}z`, { stroke: colours.wall, width: 3 });
}

/**
 * The dots on queued cells, the thread through a stack, and the search tree's arrows.
 * @param {import("./pens.js").Pen} pen
 * @param {Scene} scene
 * @param {{ at: [number, number], status: number, back?: number[] }[]} features
 * @param {string} overlay
 */
function drawSearchLines(pen, { colours, scale, contender, step }, features, overlay) {
  let [dots, thread, arrows] = ["", "", ""];
  const isOver = (step ?? 0) >= contender.steps;
  for (const { at, status, back } of features) {
    if (status >= QUEUED && overlay === "none") dots += circle(...at, scale * 0.1);
    if (!back || status === UNSEEN) continue;
    const [right, down] = back.map((unit) => unit * scale);
    if (status === ON_STACK && overlay === "none" && !isOver) thread += `M${at.join(" ")}l${right} ${down}`;
    if (overlay === "tree") {
      const [tipX, tipY, barb] = [at[0] + right * 0.2, at[1] + down * 0.2, 0.13];
      arrows += `M${tipX + right * 0.6} ${tipY + down * 0.6}L${tipX} ${tipY}`;
      arrows += `m${(right + down) * barb} ${(down + right) * barb}L${tipX} ${tipY}l${(right - down) * barb} ${(down - right) * barb}`;
    }
  }
  pen.path(dots, { fill: colours.thread });
  pen.path(thread, { stroke: colours.thread, width: Math.max(1.5, scale * 0.07) });
  pen.path(arrows, { stroke: colours.text, width: Math.max(1, scale * 0.04) });
}
