// A document's content: making it, comparing it, and telling when a change to it throws something away.

import { areAlike, kindOf } from "../core/mazes.js";

/** @typedef {import("./types.js").Content} Content */
/** @typedef {import("./types.js").Maze} Maze */

/** Removing this many characters at once is more than mending a word. */
const MANY_CHARACTERS = 16;
/** Texts are compared this many characters at a time, which the engine does far faster than a loop over them. */
const STRETCH = 4096;

/**
 * Content that is the board alone, with no text of the user's.
 * @param {Maze[]} mazes
 * @returns {Content}
 */
export const drawn = (mazes) => ({ mazes, text: null, read: readingOf(mazes), isDraft: false, base: null });

/** @param {Maze[]} mazes How the board's own text for them is read. */
export const readingOf = ([first]) => (first?.problem ? { problem: first.problem } : {});

/** @param {Maze} maze */
const sizeLine = ({ text }) => text.slice(0, text.indexOf("\n") + 1);

/** @type {(a: Maze[], b: Maze[]) => boolean} The same puzzles, sizes and rules. */
export const areSameShape = (a, b) => areAlike(a, b, sizeLine);

/**
 * How many characters two texts share at their start, and then at their end.
 * @param {string} a
 * @param {string} b
 */
export function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  const isSame = (/** @type {number} */ from, /** @type {number} */ to) => a.slice(from, to) === b.slice(from, to);
  while (start + STRETCH <= most && isSame(start, start + STRETCH)) start += STRETCH;
  while (start < most && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  while (start + end + STRETCH <= most && isSame(-end - STRETCH, -end || Infinity)) end += STRETCH;
  while (start + end < most && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  return [start, end];
}

/** @type {(before: string, after: string) => boolean} */
export function discardsText(before, after) {
  const [start, end] = sharedEnds(before, after);
  const removed = before.slice(start, before.length - end);
  const isMuch = removed.length >= MANY_CHARACTERS || removed.length * 2 >= before.length || removed.includes("\n");
  return removed.length > 1 && isMuch;
}

/**
 * Calls `visit` with each index at which two texts of one length differ, in order. It halves the stretches that do.
 * @type {(a: string, b: string, visit: (at: number) => void, from?: number, to?: number) => void}
 */
export function forEachDifference(a, b, visit, from = 0, to = a.length) {
  if (to - from <= 32) {
    for (let at = from; at < to; at++) if (a.charCodeAt(at) !== b.charCodeAt(at)) visit(at);
  } else if (a.slice(from, to) !== b.slice(from, to)) {
    const middle = (from + to) >> 1;
    forEachDifference(a, b, visit, from, middle);
    forEachDifference(a, b, visit, middle, to);
  }
}

/** @type {(maze: Maze, symbol: string, count: number) => boolean} */
function hasAtLeast(maze, symbol, count) {
  for (let at = sizeLine(maze).length; count > 0; count--) {
    at = maze.text.indexOf(symbol, at) + 1;
    if (!at) return false;
  }
  return true;
}

/** @type {(before: Maze[], after: Maze[]) => boolean} The shape changes, or most of one kind of tile goes. */
function discardsCells(before, after) {
  if (!areSameShape(before, after)) return true;
  return before.some(({ text: was }, index) => {
    const now = after[index].text;
    if (was === now) return false;
    const lost = new Int32Array(128);
    forEachDifference(was, now, (at) => {
      lost[was.charCodeAt(at)]++;
      lost[now.charCodeAt(at)]--;
    });
    return lost.some((count, code) => !hasAtLeast(after[index], String.fromCharCode(code), count));
  });
}

/** @type {(a: string, b: string) => number} */
function countDifferences(a, b) {
  let count = 0;
  forEachDifference(a, b, () => count++);
  return count;
}

/** @type {(before: Content, after: Content) => boolean} A stroke changes the text in many rows, a character a cell. */
function isOnlyRedrawn(before, after) {
  if (before.text?.length !== after.text?.length || !areSameShape(before.mazes, after.mazes)) return false;
  const cells = before.mazes.reduce((sum, { text }, index) => sum + countDifferences(text, after.mazes[index].text), 0);
  return countDifferences(before.text ?? "", after.text ?? "") <= cells;
}

/**
 * Whether `before` should stay as an earlier version. It is judged from the contents, so no caller has to say.
 * @param {Content} before
 * @param {Content} after
 */
export function discards(before, after) {
  // An empty box is nobody's work.
  if (before.text?.trim() === "") return discardsCells(before.mazes, after.mazes);
  if (before.base && !after.base) return true;
  if (before.text !== null && after.text === null) return true;
  if (discardsText(before.text ?? "", after.text ?? "") && !isOnlyRedrawn(before, after)) return true;
  if (before.mazes.length > 0 && JSON.stringify(before.read) !== JSON.stringify(after.read)) return true;
  return discardsCells(before.mazes, after.mazes);
}

const encoder = new TextEncoder();
const words = new Int32Array(1 << 14);
const bytes = new Uint8Array(words.buffer);

/** @param {string} text A 64-bit hash of its UTF-8, which is taken four bytes at a time. */
function hashOf(text) {
  let [low, high] = [0x811c9dc5 ^ text.length, 0x9e3779b9 | 0];
  for (let done = 0; done < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(done, done + bytes.length), bytes);
    bytes.fill(0, written, written + 3);
    for (let at = 0; at < (written + 3) >> 2; at++) {
      low = Math.imul(low ^ (low >>> 13) ^ words[at], 0xcc9e2d51);
      high = Math.imul(high ^ (high >>> 15) ^ words[at], 0x85ebca6b);
    }
    done += read;
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @type {WeakMap<Content | Maze, string>} Neither is ever changed. */
const digests = new WeakMap();

/** @type {(of: Content | Maze, make: () => string) => string} */
function remembered(of, make) {
  const digest = digests.get(of) ?? make();
  digests.set(of, digest);
  return digest;
}

/** @param {Maze} maze */
export const digestOfMaze = (maze) => remembered(maze, () => `${kindOf(maze)} ${hashOf(maze.text)}`);

/**
 * To spot equal contents. It has to be synchronous, which the browser's own hashes are not.
 * @param {Content} content
 */
const digestOf = (content) =>
  remembered(content, () => {
    const { mazes, text, read } = content;
    return hashOf([...mazes.map(digestOfMaze), text === null ? "" : hashOf(text), JSON.stringify(read)].join());
  });

/**
 * What a list shows of a content.
 * @param {Content} content
 */
export function outlineOf(content) {
  const { mazes, isDraft } = content;
  const [rows = 0, cols = 0] = (mazes[0] && sizeLine(mazes[0]).match(/\d+/g)?.map(Number)) ?? [];
  return { digest: digestOf(content), puzzle: mazes[0]?.puzzle ?? null, rows, cols, cases: mazes.length, isDraft };
}

/** @param {Content} content About how many characters it holds. */
export const lengthOf = ({ mazes, text, base }) =>
  [...mazes, ...(base ?? [])].reduce((sum, maze) => sum + maze.text.length, text?.length ?? 0);
