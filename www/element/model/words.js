// Results and steps, put into sentences.

import { describe } from "./algorithms.js";
import { DOOR, GOAL, KEY, letterOf, START, tileName } from "./tiles.js";

/** @typedef {import("./types.js").Solution} Solution */

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Row and column, from 1.
 * @param {number} cell
 * @param {number} cols
 */
export const placeOf = (cell, cols) => [Math.floor(cell / cols) + 1, (cell % cols) + 1];

/**
 * @param {Solution} solution
 * @param {string} puzzle
 */
export function costInWords({ cost }, puzzle) {
  if (cost === null) return "no route";
  return puzzle === "rescue" ? `time ${figure(cost)}` : counted(cost, "move");
}

/**
 * @param {Solution} solution
 * @param {string} puzzle
 * @param {string} algorithm Whose route it is; empty for the best.
 */
export function answerInWords({ cost, route }, puzzle, algorithm = "") {
  if (cost === null) return puzzle === "rescue" ? "The angel cannot be rescued" : "No way to the treasure";
  const moves = route.length - 1;
  const claim = algorithm ? `${describe(algorithm).name} reaches the treasure` : "The treasure can be reached";
  if (puzzle !== "rescue") return `${claim} in ${counted(moves, "move")}`;
  const guards = cost > moves ? counted(cost - moves, "guard") : "no guards";
  return `Rescued in ${figure(cost)}: ${counted(moves, "move")} and ${guards}`;
}

/**
 * "DFS: 46 moves. Shortest: 18.", or nothing when every algorithm found the best.
 * @param {import("./solver.js").Solver} solver
 * @param {string} puzzle
 */
export function comparisonInWords({ contenders, best: { solution: best } }, puzzle) {
  if (!best?.cost) return "";
  const least = best.cost;
  const beaten = contenders.flatMap(({ algorithm, solution }) =>
    solution && (solution.cost ?? 0) > least ? `${describe(algorithm).name}: ${costInWords(solution, puzzle)}. ` : [],
  );
  const label = best.optimal ? (puzzle === "rescue" ? "Fastest" : "Shortest") : "Best found";
  return beaten.length ? `${beaten.join("")}${label}: ${figure(least)}.` : "";
}

/**
 * One sentence for the current step, and the kinds of pseudocode line that it lights.
 * @param {import("./lab.js").Lab} lab
 * @param {import("./solver.js").Contender} contender
 * @returns {[string, string[]]}
 */
export function narrate({ workbench, summary, player }, contender) {
  const moment = contender.at(player.step);
  if (!moment || !workbench || !summary) return ["", []];
  const { kind, cell, held, added, released, frontier } = moment;
  const ranOut = player.step >= contender.steps && !contender.solution?.solved;
  const ending = ranOut ? ` The ${describe(contender.algorithm).frontier} is empty: there is no route.` : "";
  if (cell === null) {
    const waiting = frontier === 1 ? "The queue holds the start." : `The queue holds ${counted(frontier, "start")}.`;
    return [ending || (contender.usesStack ? "The stack is empty; the start goes on first." : waiting), ["begin"]];
  }
  const tile = workbench.tile(cell);
  const [name, place] = [tileName(tile, summary.puzzle), `(${placeOf(cell, summary.cols).join(", ")})`];
  const keys = tile >= KEY ? `${held[tile & 7]} of ${counted(summary.keys[tile & 7], "key")}` : "";
  /** @type {(sentence: string, ...lines: string[]) => [string, string[]]} */
  const say = (sentence, ...lines) => [sentence + ending, ranOut ? [...lines, "empty"] : lines];
  if (kind === "wait")
    return say(`${capitalised(name)} ${summary.keys[tile & 7] ? `waits: ${keys}` : "has no key"}.`, kind);
  if (kind === "fight") return say(`The guard at ${place} costs one more, so it goes round the queue again.`, kind);
  if (kind === "back") return say(`Nothing new from ${place}: back up.`, kind);
  if (tile === GOAL) return say(`Reached the ${name} at ${place}.`, "goal");
  if (tile >= KEY && tile < DOOR && !(moment.isRevisit && contender.usesStack)) {
    return say(`Picked up ${name}: ${keys}.${released ? ` Door ${letterOf(tile)} opens.` : ""}`, "key", kind);
  }
  const what = tile >= DOOR ? `open ${name} at ${place}` : tile === START ? `the ${name} at ${place}` : place;
  if (kind === "expand")
    return say(`Took ${what} and added ${added ? counted(added, "neighbour") : "nothing new"}.`, kind);
  const why = summary.puzzle === "rescue" ? "sooner than before" : "with other keys";
  return say(moment.isRevisit ? `Entered ${what} again, ${why}.` : `Entered ${what}.`, kind);
}

/**
 * @param {import("./lab.js").Lab} lab
 * @param {number} cell
 */
export function describeCell({ summary, workbench }, cell) {
  if (!summary || !workbench || cell < 0) return "";
  const [row, col] = placeOf(cell, summary.cols);
  return `Row ${row}, column ${col}: ${tileName(workbench.tile(cell), summary.puzzle)}`;
}

/** @type {Record<string, string>} */
const DIRECTIONS = { U: "up", R: "right", D: "down", L: "left" };

/** @param {string} order Such as "URDL". */
export const orderInWords = (order) => [...order.toUpperCase()].map((initial) => DIRECTIONS[initial]).join(", ");
