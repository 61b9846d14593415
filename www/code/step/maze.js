// What the engine knows of the maze that a program is run on.

import { TrueDistances } from "../../pkg/mazelab.js";
import { findFault } from "./fault.js";

/** @typedef {import("../../pkg/mazelab.js").MazeEditor} MazeEditor */

/** @type {(editor: MazeEditor) => import("./readings.js").Maze} */
export function mazeOf(editor) {
  const { rows, cols, levels, entersWalls } = editor.summary();
  const walls = editor.walls();
  return { rows, cols, levels, entersWalls, starts: [...editor.starts()], isOpen: (cell) => !walls[cell] };
}

/**
 * For a run that ended by itself with a wrong answer.
 * @param {MazeEditor} editor
 * @param {import("./picture.js").Picture} picture
 */
export function faultOn(editor, { replay, maze, shapes }) {
  const truth = TrueDistances.of(editor);
  if (!truth) return;
  const movesFrom = (/** @type {number} */ cell) => {
    const found = truth.moves_from(cell);
    return new Map(Array.from({ length: found.length / 2 }, (_, at) => [found[2 * at], found[2 * at + 1]]));
  };
  try {
    return findFault(replay, maze, shapes, { distances: truth.distances(), goals: [...truth.goals()], movesFrom });
  } finally {
    truth.free();
  }
}
