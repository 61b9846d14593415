// A figure's own terms: where its rows and columns count from, and what its ends are called.

import "../messages/en/terms.js";
import { phrase } from "../messages/index.js";

/** Their first two arguments are a row and a column, from 1. */
const PLACES = /^(cell|PLACE)$/;

/** @type {[RegExp, "start" | "goal", string][]} Sentences that name an end, and what is said with its own name. */
const NAMING = [
  [/^piece\.(start|friend)$/, "start", "named.piece"],
  [/^START_AT$/, "start", "named.at"],
  [/^piece\.(goal|treasure|angel)$/, "goal", "named.piece"],
  [/^question\.(grid|treasure|rescue)$/, "goal", "named.question"],
  [/^answer\.\w+\.none$/, "goal", "named.none"],
  [/^answer\.\w+\.own$/, "goal", "named.own"],
  [/^answer\.\w+\.best$/, "goal", "named.best"],
  [/^play\.(goal|treasure|rescue)$/, "goal", "named.walk"],
  [/^REACHED_(GOAL|TREASURE|ANGEL)$/, "goal", "named.reached"],
  [/^(GOAL|TREASURE|ANGEL)_WALLED_OFF$/, "goal", "named.walledOff"],
];

/**
 * @param {import("../messages/index.js").Phrase} said
 * @param {import("./settings.js").Settings} settings
 * @returns {import("../messages/index.js").Phrase}
 */
export function inOwnTerms(said, settings) {
  const { key, args } = said;
  if (settings.origin === 0 && PLACES.test(key))
    return { ...said, args: args.map((value, slot) => (slot < 2 ? Number(value) - 1 : value)) };
  const [, end, named] = NAMING.find(([keys, end]) => settings[end] && keys.test(key)) ?? [];
  return end && named ? phrase(named, `${settings[end]}`, ...args) : said;
}
