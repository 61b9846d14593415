// The pseudocode of one search: only the lines that its maze, its rules and its space call for.

import "../messages/en/inspector.js";
import "../messages/en/pseudocode.js";
import "../messages/en/view.js";
import { isDefined, phrase } from "../messages/index.js";

/** @typedef {import("../core/search.js").Search} Search */
/** @typedef {import("../core/session.js").Session} Session */

/** @type {(session: Session, search?: Search) => import("../messages/index.js").Argument} What its queue sorts by. */
export function rankInWords({ settings: { weight }, summary }, search) {
  const { rank, takesWeight } = search?.descriptor ?? {};
  if (!rank) return "";
  const cost = phrase(summary?.measure === "time" ? "measure.time" : "measure.cost");
  return phrase(takesWeight && (weight ?? 1) !== 1 ? "rank.weighted" : `rank.${rank}`, cost, weight ?? 1);
}

/** @type {(search: Search) => import("../messages/index.js").Phrase[]} What its nodes hold besides a cell. */
export const partsInWords = ({ parts }) => parts.map((name) => phrase(`part.${name}`));

/** @type {(session: Session, search?: Search) => { tags: string[], text: string }[]} */
export function pseudocodeOf(session, search) {
  const { summary, settings, say } = session;
  if (!summary || !search?.solution) return [];
  const { question, rules, hasKeys, switches } = summary;
  const key = [`code.${search.descriptor?.name}.${question}`, `code.${search.descriptor?.name}`].find(isDefined);
  if (!key) return [];
  const keeps = hasKeys && !search.hasStates ? "keys-apart" : "nodes-alone";
  const facts = [question, keeps, question === "route" && `win-${rules.win}`];
  const possible = ["", "walk", "done", ...search.run.lines()];
  const lines = say(key, rankInWords(session, search))
    .split("\n")
    .flatMap((line) => {
      const [names, text, condition] = line.split("|");
      const [tags, holds] = [names.split(" "), condition?.split(" ").every((word) => facts.includes(word)) ?? true];
      return holds && tags.some((tag) => possible.includes(tag)) ? { tags, text } : [];
    });
  const state = settings.space === "cell-marks" ? "remark.marksCells" : "remark.state";
  const remarks = [search.parts.length ? state : [], switches.map((name) => `remark.${name}`)].flat().filter(isDefined);
  return [...lines, ...remarks.map((key) => ({ tags: [], text: say(key, partsInWords(search)) }))];
}

/** @type {(session: Session, search: Search) => string[]} The tags of the lines that are lit. */
export function litTags({ player: { step } }, search) {
  const own = search.at(step)?.lines ?? [];
  return step < search.steps ? own : [...own, search.solution?.route.length ? "walk" : "done"];
}
