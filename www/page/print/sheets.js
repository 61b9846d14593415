// Puzzles laid out on pages, with their solutions on pages of their own. print.css fits a page to any paper.

import { h } from "../../view/dom.js";
import { say } from "../ui.js";
import { PAPER } from "./puzzle.js";

/** @typedef {{ title: string, perPage: number, rules: boolean, name: boolean, rulers: boolean, solutions: boolean }} Layout */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @param {Puzzle} puzzle */
const explanationOf = (puzzle) => [h("p", {}, puzzle.rules), puzzle.legend()];

/**
 * @param {Puzzle[]} puzzles
 * @param {Layout} layout
 */
export function sheetsOf(puzzles, { title, perPage, rules, name, rulers, solutions }) {
  const each = Math.min(perPage, puzzles.length);
  const pages = Array.from({ length: Math.ceil(puzzles.length / each) }, (_, page) =>
    puzzles.slice(page * each, (page + 1) * each),
  );

  /** @type {(puzzle: Puzzle, isSolved: boolean, ...below: Node[]) => HTMLElement} */
  const figure = (puzzle, isSolved, ...below) =>
    h(
      "figure",
      {},
      ...(puzzles.length > 1 ? [h("h3", {}, `${puzzles.indexOf(puzzle) + 1}`)] : []),
      h("div", { class: "maze" }, puzzle.picture({ rulers, isSolved })),
      ...below,
    );

  /** @type {(heading: Node[], figures: Node[]) => HTMLElement} */
  function sheet(heading, figures) {
    const element = h("section", { class: "sheet", "data-mazes": each }, h("div", { class: "heading" }, ...heading));
    element.append(h("div", { class: "mazes" }, ...figures));
    // The legend's icons take their colours from these.
    for (const [colour, value] of Object.entries(PAPER)) element.style.setProperty(`--${colour}`, value);
    return element;
  }

  const headed = (/** @type {string} */ text) => (text ? [h("h2", {}, text)] : []);
  const asking = pages.map((page) => {
    const areAlike = page.every(({ explanation }) => explanation === page[0].explanation);
    const figures = page.map((puzzle) => {
      const question = name ? [h("p", { class: "blank" }, puzzle.question)] : [];
      return figure(puzzle, false, ...(rules && !areAlike ? explanationOf(puzzle) : []), ...question);
    });
    const nameLine = name ? [h("p", { class: "blank" }, say("print.name"))] : [];
    const shared = rules && areAlike ? explanationOf(page[0]) : [];
    return sheet([...headed(title), ...nameLine, h("div", { class: "rules" }, ...shared)], figures);
  });
  const answering = (solutions ? pages : []).map((page) => {
    const heading = say(title ? "print.solutionsOf" : "print.solutions", page.length, title);
    return sheet(
      headed(heading),
      page.map((puzzle) => figure(puzzle, true, h("p", {}, puzzle.answer(name)))),
    );
  });
  return [...asking, ...answering];
}
