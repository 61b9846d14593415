// What a node of a search over states holds besides its cell: keys, walls broken, and whatever else the rules keep.

import { LIVE_COLOURS, letterColour } from "../board/colours.js";
import { letterOf } from "../board/pieces.js";
import "../messages/en/holding.js";
import { h } from "./dom.js";

/** @typedef {import("../pkg/mazelab.js").Holding} Holding */

/** Long enough for every letter once. */
const LONGEST_BADGE = 26;

/** @param {{ letter: number, ordinal: number }} key Such as "a", or "a₂" where a letter has several keys. */
export const keyLabel = ({ letter, ordinal }) =>
  letterOf(letter) + `${ordinal || ""}`.replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);

/** @param {import("../core/session.js").Session} session Whether its nodes are more than cells. */
export const searchesStates = ({ solver }) => Boolean(solver?.searches.some(({ hasStates }) => hasStates));

/** @type {(a: Holding["keys"][0], b: Holding["keys"][0]) => number} */
export const byLetter = (a, b) => a.letter - b.letter || a.ordinal - b.ordinal;

/**
 * What is held, as badges: one for each key or, for more than `most`, one for them all.
 * @param {Holding} held
 * @param {import("../core/session.js").Session["summary"]} summary
 * @param {import("../messages/index.js").Say} say
 * @param {number} most
 * @returns {import("../board/layers.js").Badge[]}
 */
export function badgesOf({ keys, broken, labels }, summary, say, most) {
  const each = [...keys].sort(byLetter).map((key) => ({ text: keyLabel(key), letter: key.letter, isOn: true }));
  const joined = each.map(({ text }) => text).join("");
  const text = joined.length > LONGEST_BADGE ? say("holding.count", keys.length) : joined;
  const shown = keys.length > most ? [{ text, isOn: true }] : each;
  const others = [...(summary?.rules.breaks ? [say("holding.broken", broken)] : []), ...labels.map((it) => say(it))];
  return [...shown, ...others.map((text) => ({ text, isOn: true }))];
}

/** @param {import("../board/layers.js").Badge} badge */
export function badgeElement({ text, letter }) {
  const element = h("span", { class: "badge" }, text);
  if (letter !== undefined)
    Object.assign(element.style, { background: letterColour(letter, LIVE_COLOURS), color: "#fff" });
  return element;
}
