// The work that the site's pages keep in localStorage, as a backup carries it: each value under its key, as it stands.

import { mergeSaved, PREFIX as PROBLEMS } from "../problems/own.js";
import { keysOf } from "./journal.js";

/**
 * @typedef {object} Kind
 * @property {string} prefix Of its keys.
 * @property {(value: string) => boolean} isWhole It may throw instead.
 * @property {(own: string, theirs: string, key: string) => string | undefined} merge
 *   For a key that has another value here: one that holds both, or nothing if there is none.
 */

/** @type {Kind[]} A page that keeps a new kind of work adds it here. */
const KINDS = [
  { prefix: PROBLEMS, isWhole: (value) => Number.isInteger(JSON.parse(value).version), merge: mergeSaved },
  {
    prefix: "mazelab.code.",
    isWhole: (value) => Number.isInteger(JSON.parse(value).version),
    merge(own, theirs) {
      const [draft, { text }] = [JSON.parse(own), JSON.parse(theirs)];
      if (!text || text === draft.text || text === draft.earlier) return own;
      if (!draft.text) return JSON.stringify({ ...draft, text });
      // The page offers to bring back a draft's earlier text.
      return draft.earlier ? undefined : JSON.stringify({ ...draft, earlier: text });
    },
  },
  {
    prefix: "mazelab.homework.",
    isWhole: () => true,
    merge(own, theirs, key) {
      if (key.endsWith("/set")) return [...new Set(`${own} ${theirs}`.split(" "))].join(" ").trim();
      // The class list and the codes are pasted a line for each student.
      if (!/\/(codes|roster)$/.test(key)) return undefined;
      const known = new Set(own.split("\n"));
      const added = theirs.split("\n").filter((line) => line && !known.has(line));
      return added.length ? [own.trimEnd(), ...added].join("\n").trimStart() : own;
    },
  },
];

/** @param {string} key */
const kindOf = (key) => KINDS.find(({ prefix }) => key.startsWith(prefix));

/** @type {(entry: [string, unknown]) => boolean} A kind that this release does not know is passed over. */
export function isWhole([key, value]) {
  try {
    return typeof value === "string" && kindOf(key)?.isWhole(value) !== false;
  } catch {
    return false;
  }
}

/**
 * @param {Storage} storage
 * @returns {[string, string][]}
 */
export const keptIn = (storage) =>
  KINDS.flatMap(({ prefix }) => keysOf(storage, prefix)).map((key) => [key, storage.getItem(key) ?? ""]);

/**
 * Nothing that is here is replaced. Counts the entries that brought something new, and those that could not be taken.
 * @param {() => Storage} storage Throws where storage is blocked.
 * @param {[string, string][]} entries
 */
export function addKept(storage, entries) {
  const counts = { others: 0, leftOut: 0 };
  for (const [key, theirs] of entries) {
    const kind = kindOf(key);
    if (!kind) continue;
    try {
      const own = storage().getItem(key);
      const both = own === null || own === theirs ? theirs : kind.merge(own, theirs, key);
      if (both === undefined) counts.leftOut++;
      else if (both !== own) {
        storage().setItem(key, both);
        counts.others++;
      }
    } catch {
      counts.leftOut++;
    }
  }
  return counts;
}
