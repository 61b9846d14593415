// Undo and redo for one maze, over its whole states.

import { areSameMazes, casesOf } from "./mazes.js";

/** Past this many cells or characters, the oldest steps are forgotten. */
const MOST_LENGTH = 256 << 20;

/** @template {{ length: number }} State */
export class History {
  /** @type {State[]} */
  #undoable = [];
  /** @type {State[]} */
  #redoable = [];

  get canUndo() {
    return this.#undoable.length > 0;
  }

  get canRedo() {
    return this.#redoable.length > 0;
  }

  /** How many steps could be redone. */
  get undone() {
    return this.#redoable.length;
  }

  /** @param {State} state As it is before a step. */
  record(state) {
    this.#redoable = [];
    this.#undoable.push(state);
    let length = this.#undoable.reduce((sum, it) => sum + it.length, 0);
    while (length > MOST_LENGTH && this.#undoable.length > 1) length -= this.#undoable.shift()?.length ?? 0;
  }

  /** @param {State} present */
  undo(present) {
    if (this.canUndo) this.#redoable.push(present);
    return this.#undoable.pop();
  }

  /** @param {State} present */
  redo(present) {
    if (this.canRedo) this.#undoable.push(present);
    return this.#redoable.pop();
  }
}

/** @typedef {{ canUndo: boolean, canRedo: boolean, undo(): void, redo(): void }} Undoable */

/**
 * The history of a session whose mazes nothing else holds, from when they can first be changed.
 * @param {import("./session.js").Session} session
 * @returns {Undoable & { stop(): void }}
 */
export function historyOf(session) {
  /** @typedef {{ mazes: import("./mazes.js").Maze[], case: number, length: number }} State */
  /** @type {History<State>} */
  const history = new History();
  /** @type {State | undefined} */
  let present;

  function follow() {
    const { maze, summary, mode } = session;
    if (!maze || !summary || !(mode.changesMaze || present)) return;
    const mazes = maze.mazes();
    if (present && !areSameMazes(mazes, present.mazes)) history.record(present);
    present = { mazes, case: summary.current, length: summary.cellsInAll };
  }

  /** @param {"undo" | "redo"} direction */
  function travel(direction) {
    const state = present && history[direction](present);
    if (!state) return;
    present = state;
    session.edit((maze) => {
      maze.replace(casesOf(state.mazes));
      maze.select(state.case);
    });
  }

  const stops = [session.on("change", follow), session.on("settings", () => present ?? follow())];
  return {
    get canUndo() {
      return history.canUndo;
    },
    get canRedo() {
      return history.canRedo;
    },
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    stop() {
      for (const stop of stops) stop();
    },
  };
}
