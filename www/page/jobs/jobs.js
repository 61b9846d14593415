// Work that may take long and cannot be sliced. The page and its Worker both run these, so what goes in and comes out is
// plain data: mazes travel packed.

import { readNow } from "../../library/reading.js";
import { Cases, MazeEditor, problems_fitting, questions } from "../../pkg/mazelab.js";

/** @typedef {import("../../library/types.js").ReadOptions} ReadOptions */
/** @typedef {import("../picture/reading.js").PictureReading} PictureReading */

/** The jobs of one runner. */
export class Jobs {
  #report;
  /** @type {PictureReading | undefined} The one that was last opened. */
  #picture;

  /** @param {(share: number) => void} report Told how much of a job is done, by those that know. */
  constructor(report) {
    this.#report = report;
  }

  /**
   * @param {keyof Jobs} name
   * @param {unknown} input
   * @returns {Promise<any>}
   */
  async run(name, input) {
    return Reflect.apply(this[name], this, [input]);
  }

  /** @param {import("../../library/reading.js").Request} request */
  read(request) {
    const { cases, read } = readNow(request);
    return { packed: cases.pack(), read };
  }

  /** @param {{ text: string, read: ReadOptions }} subject */
  questions({ text, read }) {
    return questions(text, read);
  }

  /** @param {string} text */
  problemsFitting(text) {
    return problems_fitting(text);
  }

  /** @param {{ text: string, id: string }} subject */
  fitsProblem({ text, id }) {
    try {
      Cases.read_with(text, { problem: id }).free();
      return true;
    } catch {
      return false;
    }
  }

  /** @param {object} options */
  generate(options) {
    return Cases.generate(options).pack();
  }

  /** @param {Uint8Array} packed */
  judge(packed) {
    const mazes = new MazeEditor(Cases.unpack(packed));
    try {
      return mazes.judge_output(this.#report);
    } finally {
      mazes.free();
    }
  }

  /** @param {{ source: Blob | ImageData, size: number[] }} picture The size is the one to read it at. */
  async openPicture({ source, size }) {
    const [{ PictureReading }, image] = await Promise.all([import("../picture/reading.js"), createImageBitmap(source)]);
    this.free();
    this.#picture = new PictureReading(image, size);
    return this.#picture.info();
  }

  /** @param {Parameters<PictureReading["view"]>[0]} request */
  viewPicture(request) {
    return /** @type {PictureReading} */ (this.#picture).view(request);
  }

  /** @param {number[]} size */
  pictureForBoard(size) {
    return /** @type {PictureReading} */ (this.#picture).forBoard(size);
  }

  /** @param {(number | undefined)[]} ends */
  packPicture(ends) {
    return /** @type {PictureReading} */ (this.#picture).packedCases(ends);
  }

  free() {
    this.#picture?.free();
    this.#picture = undefined;
  }
}
