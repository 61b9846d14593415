// What is printed: a worksheet for each student, or the key to them all.

import { nameOf } from "../core/search.js";
import { h } from "../view/dom.js";
import { letterOf, questionsFor } from "./assignment.js";
import { figure, legend, placeIn, rule } from "./figure.js";
import { describe, say, table, titleOf } from "./page.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */

/** @type {(assignment: Assignment, id: string, name?: string) => HTMLElement} */
export function worksheet(assignment, id, name = "") {
  const questions = questionsFor(assignment, id);
  const figures = questions.map((question, index) =>
    h(
      "figure",
      {},
      h("figcaption", {}, say("homework.sheetQuestion", index + 1, nameOf(question.algorithm))),
      figure(question),
      // Under each maze, so that every page has it, wherever the paper's size puts the breaks.
      h("small", {}, say("homework.who", id)),
    ),
  );
  return h(
    "section",
    { class: "sheet" },
    h("h2", {}, titleOf(assignment)),
    h("p", { class: "who" }, say("homework.sheetStudent", id, name || "_".repeat(30))),
    h("p", {}, say("homework.sheetTask")),
    h("p", {}, say("homework.conventions")),
    ...[...new Set(questions.map(({ algorithm }) => algorithm))].map(rule),
    legend(questions),
    h("div", { class: "figures" }, ...figures),
  );
}

/** @type {(assignment: Assignment, students: Map<string, string>) => HTMLElement} `students` has names by ID. */
export function answerKey(assignment, students) {
  const numbers = Array.from({ length: assignment.count }, (_, index) => `${index + 1}`);
  const rows = [...students].map(([id, name]) => [
    h("span", {}, h("bdi", {}, id), h("small", {}, name)),
    ...questionsFor(assignment, id).map((question) => {
      const place = placeIn(question, question.choices[question.answer - 1].cell);
      return h("span", {}, letterOf(question.answer), h("small", {}, say(place)));
    }),
  ]);
  const title = say("homework.keyTitle", titleOf(assignment));
  return h(
    "section",
    { class: "sheet key" },
    h("h2", {}, title),
    h("p", {}, describe(assignment)),
    h("p", {}, say("homework.keyAbout")),
    table(title, [say("homework.column.id"), ...numbers], rows),
  );
}
