// The teacher's view of one assignment: its link, its class list and worksheets, and the marking.

import { phrase } from "../messages/index.js";
import { h, setText } from "../view/dom.js";
import { fragmentOf, prepare } from "./assignment.js";
import { belongsTo, mark } from "./marking.js";
import { keep, ownLinks, withOwnTitle } from "./own.js";
import { button, card, copyLine, describe, hint, say, titleField, titleOf, whoIs } from "./page.js";
import { findCodes } from "./paste.js";
import { results } from "./results.js";
import { readRoster } from "./roster.js";
import { answerKey, worksheet } from "./sheets.js";
import { rowsOf, toCsv } from "./spreadsheet.js";
import { storage } from "./storage.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */
/** @typedef {Map<string, string>} Students Names by ID. */

/** So many are named under the class list, to show how it was read. */
const SHOWN_STUDENTS = 3;

/**
 * A text box whose text is stored, and follows other tabs.
 * @param {Assignment} assignment
 * @param {"codes" | "roster"} part
 * @param {number} rows
 * @param {() => unknown} onChange
 */
function storedText(assignment, part, rows, onChange) {
  const key = `${assignment.link}/${part}`;
  const box = h("textarea", { rows, wrap: "off", spellcheck: "false", autocomplete: "off" });
  box.addEventListener("input", () => {
    // Another tab may have deleted the homework.
    if (!ownLinks().includes(assignment.link)) keep(assignment);
    storage.set(key, box.value);
    onChange();
  });
  const refresh = () => {
    if (box.value === storage.get(key)) return;
    box.value = storage.get(key);
    onChange();
  };
  return { box, refresh };
}

/** @param {Assignment} assignment */
function marking(assignment) {
  const [status, tables] = [h("p", { id: "tally", role: "status" }), h("div", { id: "results" })];
  const save = h("a", { class: "primary", download: `homework-${assignment.tag}.csv` }, say("homework.csv"));
  const files = h("div", { class: "line", hidden: "" }, save, hint("homework.csvAbout"));
  const { box, refresh } = storedText(assignment, "codes", 6, update);
  /** @type {Students} */
  let roster = new Map();
  let updates = 0;

  async function update() {
    const [found, turn] = [findCodes(box.value), ++updates];
    const ids = found.flatMap(({ work }) => (work && belongsTo(assignment, work) ? work.id : []));
    await prepare(assignment, ids, (done) => {
      if (turn !== updates) return;
      files.hidden = true;
      setText(status, say("homework.progress", done, ids.length));
    });
    if (turn !== updates) return;
    const marks = mark(assignment, found, roster);
    const { students, flags, unused, missing } = marks;
    const tally = phrase("homework.tally", students.length, flags.length, unused.length);
    const absent = roster.size ? [phrase("homework.missingCount", missing.length)] : [];
    setText(status, found.length ? say("sentences", tally, ...absent) : "");
    tables.replaceChildren(...(found.length ? results(marks, showLine) : []));
    URL.revokeObjectURL(save.href);
    save.href = URL.createObjectURL(new Blob([toCsv(rowsOf(marks, assignment.count, say))], { type: "text/csv" }));
    files.hidden = !students.length && !flags.length;
  }

  /** @param {number} line */
  function showLine(line) {
    const lines = box.value.split(/[\n\u2028\u2029]/);
    const end = lines.slice(0, line).join("\n").length;
    box.focus();
    box.setSelectionRange(end - lines[line - 1].length, end);
    box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
  }

  /** @param {Students} students */
  function setRoster(students) {
    roster = students;
    update();
  }

  const field = h("label", {}, say("homework.codesLabel"), box);
  return { refresh, setRoster, element: card("homework.mark", field, status, files, tables) };
}

/**
 * @param {Assignment} assignment
 * @param {(students: Students) => void} onChange
 */
function classList(assignment, onChange) {
  const [status, remarkList] = [h("p", { role: "status" }), h("ul", { class: "remarks" })];
  const { box, refresh } = storedText(assignment, "roster", 4, () => {
    const { students, remarks } = readRoster(box.value);
    showCount(students);
    remarkList.replaceChildren(
      ...remarks.map(({ kind, line, id }) =>
        h("li", { class: kind === "heading" ? "hint" : "bad" }, say(`homework.roster.${kind}`, line, id)),
      ),
    );
    onChange(students);
  });
  box.placeholder = say("homework.rosterExample");

  /** @param {Students} students */
  function showCount(students) {
    const first = [...students].slice(0, SHOWN_STUDENTS).map(([id, name]) => whoIs(id, name));
    if (students.size > SHOWN_STUDENTS) first.push("…");
    setText(status, students.size ? say("homework.rosterCount", students.size, first) : "");
  }

  let isBusy = false;
  /** @param {(students: Students) => Node[]} build */
  async function printSheets(build) {
    const { students } = readRoster(box.value);
    if (!students.size) return setText(status, say("homework.noRoster"));
    if (isBusy) return;
    isBusy = true;
    await prepare(assignment, [...students.keys()], (done) =>
      setText(status, say("homework.progress", done, students.size)),
    );
    isBusy = false;
    showCount(students);
    document.getElementById("sheets")?.replaceChildren(...build(students));
    print();
  }
  const buttons = [
    button("homework.printSheets", () => printSheets((all) => [...all].map((it) => worksheet(assignment, ...it)))),
    button("homework.printKey", () => printSheets((all) => [answerKey(assignment, all)])),
  ];
  const field = h("label", {}, say("homework.rosterLabel"), box);
  return {
    refresh,
    element: card("homework.roster", field, status, remarkList, h("div", { class: "line" }, ...buttons)),
  };
}

/** @type {(linked: Assignment) => import("./page.js").View} */
export function teacherView(linked) {
  const assignment = withOwnTitle(linked);
  const [heading, link] = [h("h1"), h("code", { id: "link", class: "copy" })];
  const tryIt = h("a", { target: "_blank" }, say("homework.try"));
  const copy = copyLine("homework.copyLink", link);
  copy.firstElementChild?.after(tryIt);
  function showTitle() {
    tryIt.href = fragmentOf(assignment);
    setText(heading, titleOf(assignment));
    setText(link, tryIt.href);
  }
  const title = titleField(assignment.title);
  title.input.addEventListener("input", () => {
    assignment.title = title.input.value.trim();
    keep(assignment);
    showTitle();
  });
  // Not at each key: Safari throws after a hundred quick changes of address.
  title.input.addEventListener("change", () => history.replaceState(history.state, "", tryIt.href));

  const marks = marking(assignment);
  const roster = classList(assignment, marks.setRoster);
  const refresh = () => {
    roster.refresh();
    marks.refresh();
  };
  showTitle();
  refresh();
  const sending = card("homework.send", title.label, hint("homework.linkAbout"), link, copy);
  return {
    nodes: [
      h("div", { class: "line title" }, heading, h("a", { href: "index.html" }, say("homework.all"))),
      h("p", { class: "lead" }, describe(assignment)),
      h("div", { class: "columns" }, sending, roster.element),
      marks.element,
      hint("homework.practice"),
    ],
    refresh,
  };
}
