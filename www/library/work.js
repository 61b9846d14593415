// Checks saved work that comes from outside, and brings older versions up to date. Rust checks the mazes and names in
// it when they are used.

import { shareable } from "../core/mazes.js";
import { readingOf } from "./content.js";
import { damaged, newerVersion } from "./errors.js";
import { parseSettings } from "./settings.js";

export const VERSION = 2;

/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./types.js").Work} Work */

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";
/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {unknown} list */
const areMazes = (list) =>
  Array.isArray(list) &&
  list.every((maze) => [maze?.puzzle, maze?.text, maze?.problem ?? ""].every(isText) && isCount(maze.limit ?? 0));

/** @param {string} json */
export function parseJson(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw damaged();
  }
}

/** @param {any} given Anything with a `version`. */
export function checkVersion(given) {
  if (given?.version > VERSION) throw newerVersion();
  if (given?.version !== VERSION) throw damaged();
}

/**
 * @param {any} given
 * @returns {Content}
 */
export function parseContent(given) {
  const { mazes, text = null, read = {}, isDraft = false, base = null } = given ?? {};
  const isWhole =
    areMazes(mazes) &&
    (base === null || areMazes(base)) &&
    (text === null ? !isDraft : isText(text)) &&
    typeof isDraft === "boolean" &&
    (mazes.length > 0 || isDraft) &&
    read?.constructor === Object;
  if (!isWhole) throw damaged();
  const { pad, ...lasting } = read;
  return { mazes, text, read: text === null ? readingOf(mazes) : lasting, isDraft, base };
}

/**
 * Version 1 knew only the space of cells. Its draft may be any text, not an edit of its mazes.
 * @param {any} old
 */
function fromVersion1({ mazes, current, algorithms, order, step, draft }) {
  if (!algorithms || !order) throw damaged();
  const content = draft ? { text: draft, isDraft: true, base: [] } : {};
  return { version: 2, mazes, ...content, case: current, settings: { algorithms, order, space: "cells" }, step };
}

/**
 * @param {any} given Of any version.
 * @returns {Work}
 */
export function parseWork(given) {
  const work = given?.version === 1 ? fromVersion1(given) : given;
  checkVersion(work);
  const { name = "", case: index, settings, step, challenge } = work;
  const content = parseContent(work);
  if (!(isText(name) && isCount(step ?? 0) && isCount(index) && index < content.mazes.length)) throw damaged();
  if (challenge && !(isCount(challenge.case) && Number.isFinite(challenge.cost) && challenge.cost >= 0))
    throw damaged();
  const optional = challenge && { challenge: { case: challenge.case, cost: challenge.cost } };
  return { name, content, case: index, settings: parseSettings(settings), step: step ?? undefined, ...optional };
}

/**
 * What is shared is the board. The text that it was read from may hold anything, such as a name or a program.
 * @param {Work} work
 */
export const packWork = ({ content: { mazes }, ...rest }) => ({
  version: VERSION,
  mazes: mazes.map(shareable),
  ...rest,
});
