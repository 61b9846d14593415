// An assignment, and the link that holds it. docs/formats.md gives the format.

import { fault } from "../core/fault.js";
import "../messages/en/homework.js";
import { homework_offer, homework_questions } from "../pkg/mazelab.js";
import { bitReader, bitsOf, CHECK_LENGTH, foldSymbols, isIntact, toSymbols, withCheck } from "./symbols.js";

/** @typedef {import("../pkg/mazelab.js").HomeworkQuestion} Question */
/** @typedef {{ algorithms: string[], size: number, count: number, seed: number }} Choices */
/**
 * `link` follows the `#`, and `tag` names it in a code. The title decides nothing, so it may change or be empty.
 * @typedef {Choices & { link: string, tag: string, title: string }} Assignment
 */

export const SEED_BITS = 25;
export const TAG_LENGTH = 4;
export const LONGEST_TITLE = 80;
const LINK_LENGTH = 8 + CHECK_LENGTH;

/** @param {Choices} choices */
export function writeLink({ algorithms, size, count, seed }) {
  const chosen = homework_offer().algorithms.map((name) => Number(algorithms.includes(name)));
  return `set1-${withCheck(toSymbols(chosen.join("") + bitsOf(size, 4) + bitsOf(count, 5) + bitsOf(seed, SEED_BITS)))}`;
}

/**
 * @param {string} text A link, or any text around one.
 * @returns {Assignment}
 */
export function readLink(text) {
  const [, version, rest = ""] = /(?:^|#|%23)SET(\d+)-([0-9A-Z]*)/.exec(foldSymbols(text).replace(/\s/g, "")) ?? [];
  if (Number(version) > 1) throw fault("newer", "homework.linkNewer");
  const symbols = rest.slice(0, LINK_LENGTH);
  const [take, offer] = [bitReader(symbols), homework_offer()];
  const algorithms = offer.algorithms.filter(() => take(1));
  const [size, count, seed] = [take(4), take(5), take(SEED_BITS)];
  const isOffered = algorithms.length && offer.sizes.includes(size) && count >= 1 && count <= offer.mostQuestions;
  if (version !== "1" || symbols.length < LINK_LENGTH || !isIntact(symbols) || !isOffered)
    throw fault("damaged", "homework.linkDamaged");
  const tag = symbols.slice(-CHECK_LENGTH).slice(0, TAG_LENGTH);
  const title = new URLSearchParams(/&title=\S*/.exec(text)?.[0]).get("title")?.slice(0, LONGEST_TITLE) ?? "";
  return { algorithms, size, count, seed, link: `set1-${symbols}`, tag, title };
}

/** @param {Assignment} assignment */
export const fragmentOf = ({ link, title }) => `#${link}${title && `&${new URLSearchParams({ title })}`}`;

/** @type {Map<string, Question[]>} A class is marked again at every change to the pasted text. */
const made = new Map();

/** @type {(assignment: Assignment, id: string) => Question[]} */
export function questionsFor({ link, algorithms, size, count, seed }, id) {
  const questions = made.get(`${link} ${id}`) ?? homework_questions(algorithms, size, count, seed, id);
  made.set(`${link} ${id}`, questions);
  return questions;
}

/**
 * Makes the questions of a class, and lets the page breathe meanwhile.
 * @param {Assignment} assignment
 * @param {string[]} ids
 * @param {(done: number) => void} onProgress
 */
export async function prepare(assignment, ids, onProgress) {
  let pause = performance.now() + 50;
  for (const [done, id] of ids.entries()) {
    questionsFor(assignment, id);
    if (performance.now() < pause) continue;
    onProgress(done);
    await new Promise((resolve) => setTimeout(resolve));
    pause = performance.now() + 50;
  }
}

/** @param {number} choice From 1. 0 is no pick. */
export const letterOf = (choice) => "-ABCDEFG"[choice];
