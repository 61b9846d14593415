// Every problem that can be picked: the catalogue's and the user's own.

import "../messages/en/picker.js";
import { problem_info, problems } from "../pkg/mazelab.js";
import { OwnProblems } from "./own.js";

/** @typedef {import("../pkg/mazelab.js").ProblemInfo & { key: string }} Problem Its key is its name, or where it is saved. */

export const ownProblems = new OwnProblems(() => localStorage);

/** @type {Problem[] | undefined} */
let known;
export function catalogue() {
  known ??= problems().map((problem) => ({ ...problem, key: problem.name }));
  return known;
}

/**
 * Nothing if it is no problem's, as the text of an unfinished file is not.
 * @param {string | null | undefined} id A name, or a file's text.
 * @returns {Problem | undefined}
 */
export function problemWith(id, key = "") {
  try {
    return id?.includes("\n") ? { ...problem_info(id), key } : catalogue().find(({ name }) => name === id);
  } catch {
    return undefined;
  }
}

/** @param {unknown} key */
export const problemAt = (key) =>
  catalogue().find((problem) => problem.key === key) ?? problemWith(ownProblems.get(`${key}`)?.text, `${key}`);

/** The problem that an address such as `index.html#problem=leetcode-994` names. */
export const problemInAddress = () => problemAt(/^#problem=(.+)/.exec(location.hash)?.[1]);

/**
 * Those that have every word of `query` in their number, title, statement or ideas, in any language. Titles rank first.
 * @param {Problem[]} all
 * @param {string} query
 * @param {(idea: string) => string} wordsFor
 */
export function search(all, query, wordsFor) {
  const words =
    query
      .normalize("NFKC")
      .toLowerCase()
      .match(/\d+|[^\s\d\p{P}]+/gu) ?? [];
  const rankOf = (/** @type {Problem} */ { name, title, statement, ideas, function: called }) => {
    const head = [name, ...Object.values(title)].join(" ").toLowerCase();
    const body = [...Object.values(statement), called?.name, ...ideas, ...ideas.map(wordsFor)].join(" ").toLowerCase();
    const numbers = Array.from(head.match(/\d+/g) ?? [], Number);
    const rankOfWord = (/** @type {string} */ word) => {
      if (/^\d/.test(word) && numbers.includes(Number(word))) return 0;
      return head.includes(word) ? 1 : body.includes(word) ? 2 : Number.POSITIVE_INFINITY;
    };
    return words.reduce((sum, word) => sum + rankOfWord(word), 0);
  };
  const ranked = all.map((problem) => ({ problem, rank: rankOf(problem) })).filter(({ rank }) => Number.isFinite(rank));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ problem }) => problem);
}
