// What the caption over a board says: how its search stands, and what its numbers are.

import { costInWords, isFlood } from "../core/words.js";
import "../messages/en/view.js";
import { phrase } from "../messages/index.js";

/** @typedef {import("../core/session.js").Session} Session */
/** @typedef {import("../core/search.js").Search} Search */

/**
 * What a board shows for an overlay: only numbers that its own algorithm uses.
 * @type {(search: Search, overlay: string) => string}
 */
export function overlayFor(search, overlay) {
  const rank = search.descriptor?.rank;
  if (overlay === "times") return search.shows("times") ? overlay : "none";
  if (overlay === "estimate") return rank && rank !== "cost" ? overlay : "none";
  if (overlay === "priority") return !rank ? "none" : rank === "cost" ? "distance" : overlay;
  return overlay;
}

/** @type {(session: Session, search?: Search) => string} What a search's g counts: moves, time or cost. */
export const measureOf = ({ summary }, search) =>
  search?.run.counts_moves() ? "moves" : (summary?.measure ?? "moves");

/** @type {(session: Session, search?: Search) => import("../messages/index.js").Phrase} */
export function progressInWords(session, search) {
  const { summary, player, isSolved } = session;
  if (search?.error) return phrase(search.error.code === "budget" ? "board.gaveUp" : "board.unsuited");
  const moment = isSolved ? search?.at(player.step) : null;
  if (!moment || !search?.solution || !summary) return phrase("sentences");
  const { explored, repeats, depthLimit } = moment;
  // A search in rounds enters everything again each time, and tells its round instead.
  const work = phrase(repeats && depthLimit === null ? "board.reentered" : "board.explored", explored, repeats);
  if (player.step >= search.steps && !isFlood(session))
    return phrase("board.result", work, costInWords(search.solution, summary));
  return depthLimit === null ? work : phrase("board.round", work, depthLimit);
}

/** @type {(session: Session, search?: Search) => import("../messages/index.js").Phrase | null} */
export function overlayInWords(session, search) {
  const { overlay, weight } = session.settings;
  if (!search || overlay === "none") return null;
  const shown = overlayFor(search, overlay);
  if (shown === "none") return phrase(`numbers.no.${overlay}`, search.name);
  const { rank, takesWeight } = search.descriptor ?? {};
  const weighted = takesWeight && (weight ?? 1) !== 1 ? `g + ${weight} × h` : "g + h";
  const sum = rank === "estimate" ? "h" : rank === "cost" ? "g" : weighted;
  const kind = shown === "distance" && search.shows("two-sides") ? "fromEnds" : overlay;
  return phrase(`numbers.${kind}`, phrase(`measure.${measureOf(session, search)}`), sum);
}
