// What the page prints: the maze to solve by hand, then its answer on a second page.

import { coloursBy } from "../../element/draw/colours.js";
import { answerInWords, capitalised } from "../../element/model/words.js";
import { h } from "../../element/view/dom.js";
import { RULES } from "../maze-panel.js";
import { byId } from "../ui.js";
import { Picture } from "./picture.js";

const PAPER = { ...coloursBy((_, [light]) => light), floor: "#ffffff", wall: "#4a5060", grid: "#b9bfcc" };
const QUESTIONS = {
  treasure: "Can the treasure be reached? In how few moves? ____________",
  rescue: "How soon can the angel be rescued? ____________",
};

/** @param {import("../playground.js").Playground} playground */
export function fillWorksheet({ lab: { solver }, summary }) {
  if (!solver) return;
  const { best } = solver;
  // Printing cannot wait for slices, and the work has a fixed budget.
  while (!best.isDone) best.advance();
  const board = { summary, contender: best, step: null, best: null, overlay: "none" };
  const draw = (/** @type {number | null} */ walked) => new Picture([{ ...board, walked }], PAPER, 1400, 1).toSvg();
  const { puzzle } = summary;
  const { solution } = best;
  const caveat = solution?.solved && !solution.optimal ? " This is the best route found; a shorter one may exist." : "";
  const reasons = solution?.solved ? [] : (solution?.notes ?? []);
  byId("worksheet", HTMLElement).replaceChildren(
    h(
      "section",
      {},
      h("h2", {}, capitalised(puzzle)),
      h("p", {}, "Name: ______________________________"),
      h("p", {}, RULES[puzzle]),
      draw(null),
      h("p", {}, QUESTIONS[puzzle]),
    ),
    h(
      "section",
      {},
      h("h2", {}, "Answer"),
      h("p", {}, solution ? `${answerInWords(solution, puzzle)}.${caveat}` : ""),
      ...reasons.map(({ message }) => h("p", {}, message)),
      draw(1),
    ),
  );
}
