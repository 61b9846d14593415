// The marks as tables, and one student's picks.

import { nameOf } from "../core/search.js";
import { h } from "../view/dom.js";
import { letterOf } from "./assignment.js";
import { figure, legend } from "./figure.js";
import { byQuestion } from "./marking.js";
import { openDialog, say, table, whoIs } from "./page.js";

/** @typedef {import("./marking.js").Student} Student */

const LONGEST_EXCERPT = 160;

/** @param {string} text */
const excerpt = (text) =>
  h("bdi", { class: "excerpt" }, text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text);

/** @type {(key: string, columns: string[], rows: (Node | string)[][]) => Node[]} Names get a column if there are any. */
function titledTable(key, columns, rows) {
  const isShown = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    columns[at] !== "name" || rows.some((row) => row[at]);
  const titles = columns.filter(isShown).map((name) => say(`homework.column.${name}`));
  const cells = rows.map((row) => row.filter(isShown));
  return rows.length ? [h("h3", {}, say(key)), table(say(key), titles, cells)] : [];
}

/** @param {Student} student */
function openPicks({ id, name, score, picks, questions }) {
  const figures = questions.map((question, index) => {
    const [pick, { answer, choices, algorithm }] = [picks[index], question];
    const others = choices[pick - 1]?.algorithms ?? [];
    const verdict = pick === answer ? "right" : !pick ? "blank" : others.length ? "mistaken" : "wrong";
    const words = say(`homework.verdict.${verdict}`, letterOf(pick), letterOf(answer), others.map(nameOf));
    const caption = h(
      "figcaption",
      {},
      h("b", {}, say("homework.numbered", index + 1, nameOf(algorithm))),
      h("p", { class: pick === answer ? "good" : "bad" }, words),
    );
    return h("figure", {}, figure(question, { pick, showsAnswer: true }), caption);
  });
  const title = say("homework.picksTitle", whoIs(id, name), score, questions.length);
  openDialog(title, legend(questions, ["picked", "right"]), h("div", { class: "figures" }, ...figures));
}

/** @param {Student} student */
function studentRow(student) {
  const { id, name, score, picks, questions, line, text, notes } = student;
  const wrong = questions.flatMap(({ answer }, index) => (answer === picks[index] ? [] : index + 1));
  return [
    h("button", { type: "button", class: "quiet", onclick: () => openPicks(student) }, h("bdi", {}, id)),
    name && h("bdi", {}, name),
    h("span", { class: "score" }, say("homework.score", score, questions.length)),
    say("list", ...wrong),
    `${line}`,
    h("span", {}, excerpt(text), ...notes.map((note) => h("p", { class: "bad" }, say(note)))),
  ];
}

/**
 * @param {import("./marking.js").Marks} marks
 * @param {(line: number) => void} showLine Selects it in the pasted text.
 */
export function results({ students, missing, flags, unused }, showLine) {
  const lineButton = (/** @type {number} */ line) =>
    h("button", { type: "button", class: "quiet", onclick: () => showLine(line) }, `${line}`);
  const flagRows = flags.map(({ line, id, note, text }) => [
    lineButton(line),
    h("span", { class: "why" }, say(note)),
    h("bdi", {}, id),
    excerpt(text),
  ]);
  const absent = say("list", ...missing.map(({ id, name }) => whoIs(id, name)));
  const unusedRows = unused.map(({ line, text }) => [lineButton(line), excerpt(text)]);
  const questionRows = (students.length ? byQuestion(students) : []).map((tally, index) => {
    const { algorithm, right, wrong, blank, mistakenFor } = tally;
    const bar = h("progress", { max: students.length, value: right, "aria-hidden": "true" });
    return [
      say("homework.numbered", index + 1, nameOf(algorithm)),
      h("span", { class: "score" }, bar, `${right}`),
      `${wrong}`,
      `${blank}`,
      mistakenFor
        ? h("span", { class: "why" }, say("homework.mistakenFor", mistakenFor[1], nameOf(mistakenFor[0])))
        : "",
    ];
  });
  const summary = h("summary", {}, say("homework.unused", unused.length));
  return [
    ...titledTable("homework.flags", ["line", "note", "id", "text"], flagRows),
    ...(unused.length
      ? [h("details", {}, summary, ...titledTable("homework.lines", ["line", "text"], unusedRows))]
      : []),
    ...(absent ? [h("h3", {}, say("homework.missing")), h("p", { class: "who" }, absent)] : []),
    ...titledTable("homework.byQuestion", ["question", "right", "wrong", "blank", "mistake"], questionRows),
    ...titledTable("homework.byStudent", ["id", "name", "score", "missed", "line", "beside"], students.map(studentRow)),
  ];
}
