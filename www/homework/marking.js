// From the codes that were found to each student's score, and to how the class did on each question.

import "../messages/en/homework.js";
import { phrase } from "../messages/index.js";
import { questionsFor } from "./assignment.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */
/** @typedef {import("./paste.js").Found} Found */
/** @typedef {import("../messages/index.js").Phrase} Phrase */

/**
 * @typedef {object} Student
 * @property {string} id
 * @property {string} name From the class list.
 * @property {number} line
 * @property {string} text What stood beside the code.
 * @property {number[]} picks
 * @property {import("./assignment.js").Question[]} questions
 * @property {number} score
 * @property {Phrase[]} notes
 */

/**
 * A code that does not count.
 * @typedef {object} Flag
 * @property {"damaged" | "newer" | "other" | "duplicate" | "repeated" | "replaced"} kind
 * @property {number} line
 * @property {string} id Empty where it cannot be read.
 * @property {string} name
 * @property {string} text
 * @property {Phrase} note
 */

/** @type {(assignment: Assignment, work: import("./code.js").Work) => boolean} */
export const belongsTo = ({ tag, count }, work) => work.tag === tag && work.picks.length === count;

/**
 * Of one student's different codes the last counts. A repeat changes nothing, since a reply may quote an old code.
 * @param {Assignment} assignment
 * @param {Found[]} found
 * @param {Map<string, string>} roster Names by ID.
 */
export function mark(assignment, found, roster = new Map()) {
  /** @type {Map<string, Student[]>} */
  const attempts = new Map();
  /** @type {Flag[]} */
  const flags = [];
  for (const { line, kind, text, work } of found) {
    const name = roster.get(work?.id ?? "") ?? "";
    /** @type {(kind: Flag["kind"], ...args: (string | number)[]) => void} */
    const flag = (kind, ...args) => {
      flags.push({ kind, line, id: work?.id ?? "", name, text, note: phrase(`homework.flag.${kind}`, ...args) });
    };
    if (kind === "damaged" || kind === "newer") flag(kind);
    if (!work) continue;
    if (!belongsTo(assignment, work)) {
      flag("other", work.tag);
      continue;
    }
    const { id, picks } = work;
    const [questions, earlier] = [questionsFor(assignment, id), attempts.get(id) ?? []];
    const same = earlier.find((it) => `${it.picks}` === `${picks}`);
    const score = questions.filter(({ answer }, index) => answer === picks[index]).length;
    if (same && same === earlier.at(-1)) flag("duplicate", same.line);
    else if (same) flag("repeated", same.line, earlier[earlier.length - 1].line, score);
    else attempts.set(id, [...earlier, { id, name, line, text, picks, questions, score, notes: [] }]);
  }
  const students = [...attempts.values()].map((own) => {
    const [last, ...replaced] = [...own].reverse();
    for (const { id, name, line, text, score } of replaced)
      flags.push({ kind: "replaced", line, id, name, text, note: phrase("homework.flag.replaced", last.line, score) });
    if (roster.size && !roster.has(last.id)) last.notes.push(phrase("homework.notListed"));
    if (replaced.length) last.notes.push(phrase("homework.lastOfSeveral", own.length));
    return last;
  });
  students.sort((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }));
  flags.sort((one, other) => one.line - other.line);
  const missing = [...roster].flatMap(([id, name]) => (attempts.has(id) ? [] : { id, name }));
  return { students, missing, flags, unused: found.filter(({ kind }) => kind === "text") };
}

/** @typedef {ReturnType<typeof mark>} Marks */

/**
 * For each question: how many were right, wrong or blank, and the algorithm that explains the most wrong picks.
 * @param {Student[]} students At least one.
 */
export const byQuestion = (students) =>
  students[0].questions.map(({ algorithm }, index) => {
    const tally = { right: 0, wrong: 0, blank: 0 };
    /** @type {Map<string, number>} */
    const mistakenFor = new Map();
    for (const { picks, questions } of students) {
      const [pick, { answer, choices }] = [picks[index], questions[index]];
      tally[pick === answer ? "right" : pick ? "wrong" : "blank"]++;
      if (pick !== answer)
        for (const name of choices[pick - 1]?.algorithms ?? []) mistakenFor.set(name, (mistakenFor.get(name) ?? 0) + 1);
    }
    return { algorithm, ...tally, mistakenFor: [...mistakenFor].sort((one, other) => other[1] - one[1]).at(0) };
  });
