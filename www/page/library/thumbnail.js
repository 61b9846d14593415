// A version's first maze, drawn small by the code that draws the board. It is loaded once it scrolls into view.

import { toFault } from "../../core/fault.js";
import { casesOf } from "../../core/mazes.js";
import { Search } from "../../core/search.js";
import { MazeEditor } from "../../pkg/mazelab.js";
import { h } from "../../view/dom.js";
import { bare } from "../../view/scenes.js";
import { Picture } from "../export/picture.js";

const SIDE = 300;
const CHARACTERS_SHOWN = 400;

/**
 * @param {import("../../library/types.js").Content} content
 * @param {import("../../board/colours.js").Colours} colours
 */
function draw({ mazes, text }, colours, isThin = false) {
  if (mazes.length === 0) return h("pre", { "data-text": (text ?? "").slice(0, CHARACTERS_SHOWN) });
  const maze = new MazeEditor(casesOf(mazes.slice(0, 1)));
  maze.want_lines(isThin);
  const [summary, search] = [maze.summary(), new Search(maze)];
  try {
    return new Picture([bare(summary, search)], colours, SIDE).toContext().canvas;
  } finally {
    search.run.free();
    maze.free();
  }
}

/**
 * @param {HTMLElement} frame
 * @param {string} versionId
 * @param {import("../playground.js").Playground} playground
 */
export function fillThumbnail(frame, versionId, { library, view }) {
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    try {
      const { version, content } = await library.load(versionId);
      const picture = draw(content, view.colours, library.document(version.documentId)?.settings.walls === "lines");
      picture.ariaHidden = "true";
      frame.append(picture);
    } catch (error) {
      // Opening it says what is wrong with a version that is damaged.
      if (toFault(error).code === "unexpected") throw error;
    }
  });
  observer.observe(frame);
}
