// A class list, typed or copied from a spreadsheet: who is on it, and what became of each line that is not a student.

import Papa from "papaparse";
import { LONGEST_ID, normalId } from "./id.js";

/** @typedef {{ line: number, cells: string[] }} Row */
/** @typedef {{ id: number, names: number[] }} Columns */
/** @typedef {"heading" | "unusable" | "rounded" | "repeated" | "joined" | "quote" | "columns"} RemarkKind */
/** @typedef {{ line: number, id: string, kind: RemarkKind }} Remark */

/** What ends a row's first cell. A typed list may change its separator from line to line. */
const SEPARATOR = /^ *(?:"(?:[^"]|"")*")?[^\n\t,;|，；]*([\t,;|，；])/;
/** Tested on a heading's letters alone. Where a list has several, the earlier pattern wins. */
const ID_HEADINGS = [
  /^(student|matric\w*|roll|candidate|sisuser)(id|number|num|no)$|^idnumber$|^(学生|学籍|学工)?[学學编]?[号號]$|^考号$/,
  /^(user|login)?id$|^(username|login)$/,
  /^(seat)?(number|no)$|^seat$|^座位?号$/,
];
const NAME_HEADING =
  /^(student|full|first|last|given|family|fore|sur)?names?$|^(student|pupil|learner)$|^(学生)?(姓名|姓|名|名字)$/;
/** A spreadsheet's long number, such as 2.02401E+11. */
const ROUNDED = /^\d[.,]\d+E\+\d+$/;

const hasDigit = (text = "") => /\p{Nd}/u.test(text);

/** @param {string[]} cells @returns {Columns | null} Null unless the row is a header. */
function columnsOf(cells) {
  const words = cells.map((cell) =>
    normalId(cell)
      .toLowerCase()
      .replace(/[^\p{L}\p{Nd}]/gu, ""),
  );
  // Any first heading such as `Reg no` or `Exam number`.
  if (/\p{L}\.?\s+(id|no|nr|num|number)\.?$/iu.test(cells[0] ?? ""))
    words[0] = ID_HEADINGS.some((it) => it.test(words[0])) ? words[0] : "id";
  const names = words.flatMap((word, at) => (NAME_HEADING.test(word) ? at : []));
  const id = ID_HEADINGS.map((heading) => words.findIndex((word) => heading.test(word))).find((at) => at >= 0);
  // No is a surname too, and Student a role, so neither makes a header by itself.
  const signs = words.filter(
    (word, at) => (at === id || names.includes(at)) && !/^(no|student|pupil|learner)$/.test(word),
  );
  if (hasDigit(cells[0]) || (!signs.length && id !== 0)) return null;
  const column = id ?? words.findIndex((word, at) => word && !names.includes(at));
  return { id: Math.max(0, column), names: names.length ? names : [column + 1] };
}

/** @param {string[]} cells Whether they name both an ID and a name, as no student's row does. */
const isFullHeader = (cells) => cells.filter((cell) => columnsOf([cell])).length > 1;

/** @type {(cells: string[], above: Row[]) => boolean} A header comes before the students, though after any titles. */
function mayBeHeader(cells, above) {
  const ids = above.map((row) => row.cells[0]).filter((cell) => /^[\p{L}\p{N}._@-]+$/u.test(cell));
  return (
    !ids.length || (isFullHeader(cells) && !above.some((row) => row.cells[1] && /^\S*\p{Nd}$/u.test(row.cells[0])))
  );
}

/**
 * The rows that are not blank, and the header's, if there is one.
 * @param {string} text
 * @param {Remark[]} remarks
 */
function rowsOf(text, remarks) {
  /** @type {Row[]} */
  const rows = [];
  /** @type {(Columns & { line: number, delimiter: string }) | undefined} */
  let header;
  let rest = text.replaceAll("\ufeff", "").replace(/\r\n?/g, "\n");
  for (let line = 1; rest; ) {
    const delimiter = header?.delimiter ?? SEPARATOR.exec(rest)?.[1] ?? ",";
    /** @type {Papa.ParseResult<string[]>} */
    const { data, errors, meta } = Papa.parse(rest, { delimiter, newline: "\n", preview: 1, fastMode: false });
    const cells = errors.length ? [] : data[0].map((cell) => cell.trim().replace(/^=?"(.*)"$|^'(?=\d)/s, "$1"));
    if (errors.length) remarks.push({ line, id: "", kind: "quote" });
    const columns = header ? null : columnsOf(cells);
    if (columns && mayBeHeader(cells, rows)) header = { ...columns, line, delimiter };
    if (cells.some(Boolean)) rows.push({ line, cells });
    // An open quote would take all the lines after it.
    const end = errors.length ? rest.indexOf("\n") + 1 || rest.length : meta.cursor;
    line += rest.slice(0, end).split("\n").length - 1;
    rest = rest.slice(end);
  }
  return { rows, header };
}

/** @param {Row[]} rows With no header. Whether a later column looks more like IDs than the first does. */
function isAmbiguous(rows) {
  const column = (/** @type {number} */ at) => rows.map(({ cells }) => cells[at] ?? "");
  const isLikeIds = (/** @type {number} */ at) =>
    column(at).every((cell) => hasDigit(cell) && !/[\s@]/.test(cell)) && new Set(column(at)).size === rows.length;
  if (column(0).every((cell, index) => cell === `${index + 1}`)) return isLikeIds(1);
  return !column(0).some(hasDigit) && rows[0].cells.some((_, at) => isLikeIds(at));
}

/**
 * Counts the titles: rows of several words and no number, above IDs that differ only in their numbers.
 * @param {Row[]} rows With no header.
 */
function titlesIn(rows) {
  const first = rows.findIndex(({ cells }) => hasDigit(cells[0]));
  if (first <= 0 || first > rows.length - first) return 0;
  const shapes = new Set(
    rows.slice(first).flatMap(({ cells }) => normalId(cells[0].split(/\s/)[0]).replace(/\d+/g, "0") || []),
  );
  const isOneWord = (/** @type {Row} */ { cells }) => cells.length === 1 && /^[\p{L}._@-]+$/u.test(cells[0]);
  const isNumbered = shapes.size === 1 && (shapes.has("0") || rows.length - first > 1);
  return isNumbered && !rows.slice(0, first).some(isOneWord) ? first : 0;
}

/** @param {string} text */
export function readRoster(text) {
  /** @type {Map<string, string>} Names by ID. */
  const students = new Map();
  /** @type {Remark[]} */
  const remarks = [];
  const { rows, header } = rowsOf(text, remarks);
  const titles = rows.splice(0, header ? rows.findIndex(({ line }) => line === header.line) + 1 : titlesIn(rows));
  for (const { line } of titles) remarks.push({ line, id: "", kind: "heading" });
  if (!header && rows.length && isAmbiguous(rows))
    remarks.push({ line: rows.splice(0)[0].line, id: "", kind: "columns" });

  for (const { line, cells } of rows) {
    // As in `20240001 Ann Lee`.
    const spaced = cells.length === 1 && /^(\S*\p{Nd})\s+(\p{L}\P{Nd}+)$/u.exec(cells[0])?.slice(1);
    const others = header ? header.names.map((at) => cells[at]) : cells.slice(1);
    const [typed = "", ...names] = spaced || [cells[header?.id ?? 0], ...others];
    const id = normalId(typed);
    const remark = (/** @type {RemarkKind} */ kind) => remarks.push({ line, id, kind });
    if (isFullHeader(cells) || (header && `${cells}` === `${titles.at(-1)?.cells}`)) remark("heading");
    else if (!/[\p{L}\p{N}]/u.test(id) || [...id].length > LONGEST_ID || /[,;|:]/.test(id)) remark("unusable");
    else if (ROUNDED.test(id)) remark("rounded");
    else if (students.has(id)) remark("repeated");
    else if (/\p{Nd}\s+\p{L}{2}|\p{L}{2}\s+\p{Nd}/u.test(typed) && !header) remark("joined");
    else
      students.set(
        id,
        names
          .filter(Boolean)
          .join(" ")
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim(),
      );
  }
  return { students, remarks: remarks.sort((one, other) => one.line - other.line) };
}
