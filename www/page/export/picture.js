// The boards as a picture, drawn by the same code that draws them on screen.

import { extentOf } from "../../board/geometry.js";
import { canvasOf, canvasPen, svgElement, svgPen } from "../../board/pens.js";
import { drawRulers, roomForRulers } from "../../board/rulers.js";
import { drawScene } from "../../board/scene.js";
import { fault } from "../../core/fault.js";
import "../../messages/en/export.js";
import { sceneOf } from "../../view/scenes.js";
import { say } from "../ui.js";

const MARGIN = 12;
const CAPTION = 34;
/** A tiny maze is not blown up to fill the picture. */
const LARGEST_CELL = 160;
/** Its height over its width. */
const DIAGRAM_SHAPE = 0.625;
/** Past this, an SVG carries its cells as a bitmap: shapes would make it too heavy to open. */
const MOST_VECTOR_CELLS = 100_000;

export class Picture {
  #boards;
  #colours;
  #diagram;
  #rulerSize;
  #left;

  /**
   * @param {import("../../view/scenes.js").Shown[]} boards
   * @param {import("../../board/colours.js").Colours} colours
   * @param {number} side About how many pixels the longer side should have.
   * @param {number} leastScale The fewest pixels to a cell.
   * @param {import("../../view/view.js").Diagram} [diagram] What to draw in place of each board.
   */
  constructor(boards, colours, side, leastScale = 0, diagram = undefined) {
    this.#boards = boards;
    this.#colours = colours;
    this.#diagram = diagram;
    const { rows, cols } = extentOf(boards[0].summary);
    const fitted = Math.max(Math.min(side / rows, side / cols / boards.length, LARGEST_CELL), leastScale);
    this.scale = fitted < 1 ? fitted : Math.floor(fitted);
    this.#rulerSize = boards[0].rulers && !diagram ? Math.max(14, Math.min(Math.round(this.scale * 0.4), 32)) : 0;
    const rulers = roomForRulers(boards[0].summary, this.#rulerSize);
    this.#left = MARGIN + rulers.left;
    this.top = MARGIN + (boards.length > 1 ? CAPTION : 0) + rulers.top;
    this.boardWidth =
      (diagram ? Math.round(side / Math.sqrt(boards.length)) : Math.ceil(cols * this.scale)) + this.#left + MARGIN;
    this.width = this.boardWidth * boards.length;
    this.height =
      (diagram ? Math.round(this.boardWidth * DIAGRAM_SHAPE) : Math.ceil(rows * this.scale)) + this.top + MARGIN;
  }

  /** @param {import("../../board/pens.js").BoardPen} pen */
  #draw(pen) {
    const { width, height, scale, top, boardWidth } = this;
    const colours = this.#colours;
    pen.path(`M0 0h${width}v${height}H0z`, { fill: colours.background });
    for (const [index, board] of this.#boards.entries()) {
      const left = index * boardWidth;
      if (this.#boards.length > 1)
        pen.text(say(board.search.name), left + boardWidth / 2, (MARGIN + CAPTION) / 2, 18, colours.text);
      const box = { x: left + MARGIN, y: top, width: boardWidth - 2 * MARGIN, height: height - top - MARGIN };
      const placement = { x: left + this.#left, y: top, scale, width, height };
      if (this.#diagram?.suits(board)) this.#diagram.draw(pen, board, box, colours, say);
      else drawScene(pen, sceneOf(board), placement, colours);
      if (this.#rulerSize) drawRulers(pen, board.summary, placement, colours, this.#rulerSize, board);
    }
  }

  toContext() {
    const canvas = Object.assign(document.createElement("canvas"), { width: this.width, height: this.height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw fault("too_large", "export.tooLarge");
    this.#draw(canvasPen(context));
    return context;
  }

  toSvg() {
    const { width, height } = this;
    const svg = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" });
    svg.appendChild(svgElement("title", {})).append(say("export.title"));
    const pen = svgPen(svg);
    this.#draw({ ...pen, image: (...image) => pen.append(cellsAsSvg(...image)) });
    return svg;
  }
}

/**
 * @param {ImageData} cells One pixel for each.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
function cellsAsSvg(cells, x, y, width, height) {
  if (cells.width * cells.height > MOST_VECTOR_CELLS) {
    return svgElement("image", {
      x,
      y,
      width,
      height,
      href: canvasOf(cells).toDataURL(),
      preserveAspectRatio: "none",
      "image-rendering": "pixelated",
    });
  }
  const pixels = new DataView(cells.data.buffer, cells.data.byteOffset);
  const colourAt = (/** @type {number} */ row, /** @type {number} */ col) =>
    pixels.getUint32((row * cells.width + col) * 4);
  /** @type {Map<number, string>} */
  const paths = new Map();
  for (let row = 0; row < cells.height; row++) {
    for (let col = 0, length = 1; col < cells.width; col += length, length = 1) {
      const colour = colourAt(row, col);
      while (col + length < cells.width && colourAt(row, col + length) === colour) length++;
      paths.set(colour, `${paths.get(colour) ?? ""}M${col} ${row}h${length}v1h${-length}z`);
    }
  }
  const transform = `matrix(${width / cells.width} 0 0 ${height / cells.height} ${x} ${y})`;
  const group = svgElement("g", { transform, "shape-rendering": "crispEdges" });
  for (const [colour, d] of paths)
    group.append(svgElement("path", { d, fill: `#${(colour >>> 8).toString(16).padStart(6, "0")}` }));
  return group;
}
