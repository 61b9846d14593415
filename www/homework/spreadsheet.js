// The marks as files for a spreadsheet, in which text stays text.

import Papa from "papaparse";
import "../messages/en/homework.js";
import { letterOf } from "./assignment.js";

/** @typedef {(string | number)[][]} Rows */

/**
 * A row for each student who handed in, for each who did not, and for each code that does not count.
 * @param {import("./marking.js").Marks} marks
 * @param {number} count Of questions.
 * @param {import("../messages/index.js").Say} say
 * @returns {Rows}
 */
export function rowsOf({ students, missing, flags }, count, say) {
  const numbers = Array.from({ length: count }, (_, index) => say("homework.column.numbered", index + 1));
  const titles = ["id", "name", "score", "outOf", "line", "beside", "note", "picks", "answers"];
  const letters = (/** @type {number[]} */ choices) => choices.map((it) => (it ? letterOf(it) : "_")).join("");
  const blanks = Array(count + 2).fill("");
  return [
    [...titles.map((name) => say(`homework.column.${name}`)), ...numbers],
    ...students.map(({ id, name, score, line, text, notes, picks, questions }) => [
      ...[id, name, score, count, line, text, say("sentences", ...notes)],
      ...[picks, questions.map(({ answer }) => answer)].map(letters),
      ...questions.map(({ answer }, index) => Number(answer === picks[index])),
    ]),
    ...missing.map(({ id, name }) => [id, name, "", "", "", "", say("homework.noCode"), ...blanks]),
    ...flags.map(({ id, name, line, text, note }) => [id, name, "", "", line, text, say(note), ...blanks]),
  ];
}

/** @param {string | number} cell Where the list separator is a semicolon, Excel begins a cell after each one. */
const guardSemicolons = (cell) => (typeof cell === "string" ? cell.replace(/;(?=[\s"]*[=+\-@])/g, ";'") : cell);

/**
 * Text that a spreadsheet would run gets an apostrophe before it. The byte-order mark tells Excel that it is UTF-8.
 * @param {Rows} rows
 */
export function toCsv(rows) {
  const guarded = rows.map((cells) => cells.map(guardSemicolons));
  return `\ufeff${Papa.unparse(guarded, { escapeFormulae: /^\s*[=+\-@＝＋－＠]/ })}\r\n`;
}
