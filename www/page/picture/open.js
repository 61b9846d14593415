// Opens a picture as a maze: at once if nothing is in doubt, and otherwise after asking.

import { toFault } from "../../core/fault.js";
import "../../messages/en/picture.js";
import { say } from "../../language/page.js";
import { Cases } from "../../pkg/mazelab.js";
import { Runner } from "../jobs/runner.js";
import { tell, warn } from "../message.js";
import { showBackdrop } from "./backdrop.js";
import { askAboutPicture } from "./dialog.js";
import { decodeImage, pixelsOf } from "./pixels.js";

/** Pixels along the longer side: enough for thin lines, and few enough to be read again as a slider moves. */
const WORKING_SIDE = 1400;
/** A picture with more pixels is read in the background, as is any SVG: it is drawn at the working size. */
const MOST_PIXELS_AT_ONCE = 100_000;

/** @param {File} file */
const isVector = (file) => file.type === "image/svg+xml";

/**
 * Reads the picture at its own size, and again at a better one if there is a question to ask.
 * @param {File} file
 * @param {HTMLImageElement} image
 * @param {Runner} runner
 */
async function read(file, image, runner) {
  const fitted = WORKING_SIDE / Math.max(image.width, image.height);
  // An SVG with no size of its own gets a tiny one from the browser.
  const hasSize = !isVector(file) || /<svg[^>]*\swidth="\d+"/.test(await file.slice(0, 2000).text());
  const at = async (/** @type {number} */ scale) => {
    const size = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
    // Only a page can draw an SVG.
    const source = isVector(file) ? pixelsOf(image, size) : file;
    return { runner, size, info: await runner.run("openPicture", { source, size }) };
  };
  const first = await at(hasSize ? 1 : Math.max(1, fitted));
  const { isCertain, isTraced, cellSide } = first.info;
  const better = isVector(file) ? Math.max(1, fitted) : isTraced ? Math.min(1, Math.max(fitted, 2 / cellSide)) : 1;
  return isCertain || !hasSize || better === 1 ? first : at(better);
}

/**
 * A picture that is refused or cancelled changes nothing. Returns whether it was opened.
 * @param {import("../playground.js").Playground} playground
 * @param {File} file
 * @param {{ name: string, arrive: () => AbortSignal, signal: AbortSignal, isAdjusting?: boolean }} options `arrive`
 *   gives a new signal, and aborts the last. With `isAdjusting`, it asks even if nothing is in doubt.
 */
export async function openPicture(playground, file, { name, arrive, signal, isAdjusting }) {
  const image = await decodeImage(file);
  const isLong = isVector(file) || image.width * image.height > MOST_PIXELS_AT_ONCE;
  const runner = new Runner({ isLong, label: "picture.reading", signal });
  try {
    const source = await read(file, image, runner);
    const { isCertain } = source.info;
    const ends = isCertain && !isAdjusting ? [] : await askAboutPicture(source, file.name);
    if (!ends) return false;
    const backdrop = await runner.run("pictureForBoard", source.size);
    playground.workspace.addCases(Cases.unpack(await runner.run("packPicture", ends)), name);
    if (backdrop) showBackdrop(playground, backdrop);
    const run = () =>
      openPicture(playground, file, { name, arrive, signal: arrive(), isAdjusting: true }).catch((error) =>
        warn(say(toFault(error))),
      );
    tell(say("picture.opened"), { label: say("picture.adjust"), run });
    return true;
  } catch (error) {
    if (toFault(error).code !== "cancelled") throw error;
    return false;
  } finally {
    runner.stop();
  }
}
