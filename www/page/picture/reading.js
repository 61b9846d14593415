// A picture and how it was last read. This is where the picture's jobs do their work, so it uses no DOM.

import { LIGHT_COLOURS as COLOURS, rgbOf } from "../../board/colours.js";
import { toFault } from "../../core/fault.js";
import { Picture } from "../../pkg/mazelab.js";
import { pixelsOf } from "./pixels.js";

/** @typedef {[x: number, y: number]} Point In the pixels that were read. */
/** @typedef {{ hasLightWalls: boolean, threshold?: number, isTraced: boolean }} Choices */

/** Red, green, blue and alpha over floor, wall, and what is not part of the maze. */
const TINTS = [
  [255, 255, 255, 0],
  [...[16, 8, 0].map((shift) => (rgbOf(COLOURS.accent) >> shift) & 255), 170],
  [128, 128, 128, 110],
];

/** How much of the picture the board shows over each of those. The search shows through floor. */
const OPACITIES = [140, 255, 255];

export class PictureReading {
  #image;
  #picture;
  #width;

  /**
   * @param {ImageBitmap} image
   * @param {number[]} size To read it at.
   */
  constructor(image, size) {
    this.#image = image;
    this.#picture = new Picture(pixelsOf(image, size));
    this.#width = size[0];
  }

  info() {
    return this.#picture.info();
  }

  /**
   * @param {object} request
   * @param {Choices} [request.choices] To read it again with. If that fails, the last reading stands.
   * @param {number[]} [request.backdropSize] To draw the picture at, under the walls that were read from it.
   * @param {(Point | null)[]} request.placed The user's own ends.
   */
  view({ choices, backdropSize, placed }) {
    const picture = this.#picture;
    let error = null;
    try {
      if (choices) picture.read_again(choices.hasLightWalls, choices.threshold, choices.isTraced);
    } catch (cause) {
      error = toFault(cause);
    }
    const info = picture.info();
    const cells = placed.map((point, end) => (point ? picture.cell_near(...point) : info.ends?.[end]));
    const ends = cells.map((cell) =>
      cell === undefined ? null : /** @type {Point} */ ([...picture.points(Uint32Array.of(cell))]),
    );
    const [start, goal] = cells;
    const hasEnds = start !== undefined && goal !== undefined && start !== goal;
    const route = picture.points(hasEnds ? picture.route(start, goal) : new Uint32Array());
    return { info, error, cells, ends, hasEnds, route, backdrop: backdropSize && this.#backdrop(backdropSize) };
  }

  /** @param {number[]} size */
  #backdrop([width, height]) {
    const canvas = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [tints, kinds] = [
      new Uint32Array(Uint8Array.from(TINTS.flat()).buffer),
      this.#picture.preview(width, height),
    ];
    const pixels = new Uint32Array(kinds).map((kind) => tints[kind]);
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
    context.globalCompositeOperation = "destination-over";
    context.imageSmoothingEnabled = width < 3 * this.#width;
    context.drawImage(this.#image, 0, 0, width, height);
    context.fillStyle = this.info().hasLightWalls ? "#000" : "#fff";
    context.fillRect(0, 0, width, height);
    return canvas.transferToImageBitmap();
  }

  /**
   * A traced picture, to lay over the board, and the middles of the first and the last cell in it.
   * @param {number[]} size That it was read at.
   */
  forBoard([width, height]) {
    const { isTraced, hasLightWalls, rows, cols } = this.info();
    if (!isTraced) return null;
    const canvas = new OffscreenCanvas(width, height);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.fillStyle = hasLightWalls ? "#000" : "#fff";
    context.fillRect(0, 0, width, height);
    context.drawImage(this.#image, 0, 0, width, height);
    const pixels = context.getImageData(0, 0, width, height);
    this.#picture.preview(width, height).forEach((kind, at) => {
      pixels.data[at * 4 + 3] = OPACITIES[kind];
    });
    context.putImageData(pixels, 0, 0);
    const corners = [...this.#picture.points(Uint32Array.of(0, rows * cols - 1))];
    return { image: canvas.transferToImageBitmap(), corners };
  }

  /** @param {(number | undefined)[]} ends Cells; without them, the pieces that were found in it stay. */
  packedCases([start, goal]) {
    const cases = this.#picture.cases(start, goal);
    cases.unlabel();
    return cases.pack();
  }

  free() {
    this.#picture.free();
    this.#image.close();
  }
}
