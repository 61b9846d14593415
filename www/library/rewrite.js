// Carrying a change on the board into the user's text, so that comments and layout outlive a stroke.

import { areSameMazes, casesOf } from "../core/mazes.js";
import { areSameShape, drawn } from "./content.js";
import { readNow } from "./reading.js";

/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./types.js").Maze} Maze */

/** A longer text is too slow to read again after each stroke. */
const LONGEST_REWRITTEN = 200_000;

/**
 * Replaces each line of `before` with that of `after`, wherever it next stands in the text.
 * @param {string} text
 * @param {Maze[]} before
 * @param {Maze[]} after As many.
 */
function replaceRows(text, before, after) {
  let [result, done] = ["", 0];
  /** @type {(old: string, next: string) => boolean} */
  const replace = (old, next) => {
    const at = text.indexOf(old, done);
    if (at >= 0) [result, done] = [result + text.slice(done, at) + next, at + old.length];
    return at >= 0;
  };
  for (const [index, maze] of before.entries()) {
    const [old, next] = [maze.text.trimEnd(), after[index].text.trimEnd()];
    if (replace(old, next)) continue;
    const rows = next.split("\n");
    // The size line is often left out.
    if (!old.split("\n").every((row, line) => line === 0 || replace(row, rows[line] ?? ""))) return null;
  }
  return result + text.slice(done);
}

/**
 * The content once the board shows `mazes`. The user's text is kept only if, rewritten, it reads as exactly those.
 * @param {Content} content
 * @param {Maze[]} mazes
 * @returns {Content}
 */
export function withMazes(content, mazes) {
  if (content.isDraft) return { ...content, mazes, base: content.base ?? content.mazes };
  // A problem's input is written by its own format, and not row for row.
  if (content.read.problem) return drawn(mazes);
  if (content.text !== null && content.text.length <= LONGEST_REWRITTEN && content.mazes.length === mazes.length) {
    const text = replaceRows(content.text, content.mazes, mazes);
    try {
      const { cases } = readNow({ text: text ?? "", read: content.read });
      const isSame = areSameMazes(cases.mazes(), mazes);
      cases.free();
      if (isSame) return { ...content, mazes, text };
    } catch {}
  }
  return drawn(mazes);
}

/**
 * Adds what was drawn under a draft to the mazes that it gives once mended. Where both changed a cell, the text wins.
 * Null if they do not fit together.
 * @param {Content} draft
 * @param {Maze[]} mended
 */
export function mergeDrawing({ base, mazes }, mended) {
  if (!base || !areSameShape(base, mazes) || !areSameShape(base, mended)) return null;
  const merged = mended.map((maze, index) => {
    const [was, now] = [base[index].text, mazes[index].text];
    if (was === now) return maze;
    return { ...maze, text: maze.text.replace(/./g, (symbol, at) => (symbol === was[at] ? now[at] : symbol)) };
  });
  try {
    return casesOf(merged);
  } catch {
    // Each side put the start somewhere else.
    return null;
  }
}
