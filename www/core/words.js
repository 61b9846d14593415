// Cells and results as phrases, which `session.say` puts into a language.

import "../messages/en/rules.js";
import "../messages/en/session.js";
import { phrase } from "../messages/index.js";

/** @typedef {import("../pkg/mazelab.js").Outcome} Solution */
/** @typedef {import("../pkg/mazelab.js").Summary} Summary */

/**
 * Row and column.
 * @param {number} cell
 * @param {number} cols
 */
export const placeOf = (cell, cols, origin = 1) => [Math.floor(cell / cols) + origin, (cell % cols) + origin];

/** @param {import("../pkg/mazelab.js").Piece} piece */
export function pieceInWords({ kind, value }) {
  const letter = String.fromCharCode(97 + value);
  return phrase(`piece.${kind}`, kind === "key" ? letter : kind === "door" ? letter.toUpperCase() : value);
}

/**
 * @param {import("./session.js").Session} session
 * @param {number} cell
 */
export function cellInWords({ summary, maze }, cell) {
  if (!summary || !maze || cell < 0) return phrase("sentences");
  return phrase("cell", ...placeOf(cell, summary.cols), pieceInWords(maze.piece(cell)));
}

/**
 * @param {Pick<Solution, "cost">} solution
 * @param {Summary} summary
 */
export const costInWords = ({ cost }, { measure }) =>
  cost === null ? phrase("cost.none") : phrase(`cost.${measure}`, cost);

/**
 * @param {Solution} solution
 * @param {Summary} summary
 * @param {import("../messages/index.js").Argument} algorithm Whose route it is; empty for the best.
 */
export function answerInWords(solution, summary, algorithm = "") {
  const { cost, route } = solution;
  const missingEnds = summary.notes.filter(({ code }) => code === "no_start" || code === "no_goal");
  if (missingEnds.length === 2) return phrase("answer.noEnds");
  if (cost === null) return phrase(`answer.${summary.puzzle}.none`);
  const moves = route.length - 1;
  const key = `answer.${summary.puzzle}.${algorithm ? "own" : "best"}`;
  return phrase(key, algorithm, cost, moves, cost - moves, costInWords(solution, summary));
}

/**
 * A maze with a start and no goal is shown for how the search spreads. Only whoever draws one is told of the lack.
 * @param {import("./session.js").Session} session
 */
export function isFlood({ summary, settings }) {
  const lacks = summary?.notes.filter(({ code }) => code === "no_start" || code === "no_goal") ?? [];
  return settings.mode !== "edit" && lacks.length === 1 && lacks[0].code === "no_goal" && !lacks[0].cells.length;
}

/**
 * The rules that bear on the maze, such as "Rules: 8 directions, break up to 1 wall".
 * @param {Summary} summary
 */
export function rulesInWords({ rules, hasDoors, limit, problem, puzzle }) {
  const used = [
    phrase(`used.${rules.moves}`),
    hasDoors ? phrase(`used.${rules.doors}`) : [],
    rules.win === "goal" ? [] : phrase(`used.${rules.win}`),
    rules.breaks ? phrase("used.breaks", rules.breaks) : [],
    limit === null ? [] : phrase("used.limit", limit),
  ].flat();
  return problem && puzzle === "grid" ? phrase("used.rulesOf", used, problem) : phrase("used.rules", used);
}

/**
 * Whether a search's route costs more than the best. Fractional costs differ by rounding, which does not count.
 * @param {import("./search.js").Search} search
 * @param {import("./search.js").Search} best
 */
export const isBeaten = (search, best) => (search.solution?.cost ?? 0) > (best.solution?.cost ?? Infinity) + 1e-6;

/**
 * "DFS: 46 moves. Shortest: 18.", or null when every algorithm found the best.
 * @param {import("./solver.js").Solver} solver
 * @param {Summary} summary
 */
export function comparisonInWords({ searches, best }, summary) {
  const beaten = searches.flatMap((search) =>
    search.solution && isBeaten(search, best)
      ? phrase("compare.own", search.name, costInWords(search.solution, summary))
      : [],
  );
  const least = phrase(`compare.${best.solution?.optimal ? summary.measure : "unproven"}`, best.solution?.cost ?? 0);
  return beaten.length ? phrase("sentences", ...beaten, least) : null;
}
