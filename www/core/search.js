// One algorithm's search of one maze or, with no algorithm, the search for the best route.

import "../messages/en/algorithms.js";
import { isDefined, phrase } from "../messages/index.js";
import { algorithms, Run } from "../pkg/mazelab.js";
import { toFault } from "./fault.js";

/** Cells' worth of work between two looks at the clock. */
const WORK = 20_000;

/**
 * A name that Rust will refuse is still shown, as it was typed.
 * @param {string} algorithm
 */
export const nameOf = (algorithm) =>
  phrase(isDefined(`algorithm.${algorithm}`) ? `algorithm.${algorithm}` : "sentences", algorithm);

export class Search {
  /** @type {import("../pkg/mazelab.js").Outcome | null} */
  solution = null;
  /** @type {import("./fault.js").Fault | null} */
  error = null;
  /** @type {import("../pkg/mazelab.js").WordedNote[]} The solution's, for any language. */
  notes = [];
  steps = 0;
  /** @type {string[]} The names of what its nodes hold besides a cell. */
  parts = [];
  #step = -1;
  /** @type {import("../pkg/mazelab.js").Moment | null} */
  #moment = null;

  /**
   * Throws for a name that Rust does not know. An algorithm that does not suit the maze is only this search's error.
   * @param {import("../pkg/mazelab.js").MazeEditor} maze
   * @param {{ algorithm?: string, order?: string | null, space?: string | null, weight?: number | null }} options
   * @param {Run} [outside] A search that was made elsewhere, to play in the algorithm's place.
   */
  constructor(maze, { algorithm, order, space, weight } = {}, outside = undefined) {
    try {
      this.run = outside ?? new Run(maze, algorithm, order, space, weight);
    } catch (error) {
      this.error = toFault(error);
      if (this.error.code !== "not_applicable") throw error;
      // Its board still shows the maze.
      this.run = new Run(maze);
    }
    this.name = nameOf(algorithm ?? "");
    this.isOutside = Boolean(outside);
    /** @type {Partial<import("../pkg/mazelab.js").AlgorithmInfo> | undefined} */
    this.descriptor = outside ? { frontier: "unordered" } : algorithms().find(({ name }) => name === algorithm);
    /** Whether its nodes are more than cells. */
    this.hasStates = Boolean(algorithm) && !this.error && this.run.space() !== "cells";
  }

  /** @param {import("../pkg/mazelab.js").Shows} feature */
  shows(feature) {
    return !this.error && Boolean(this.descriptor?.shows?.includes(feature));
  }

  get isDone() {
    return Boolean(this.solution ?? this.error);
  }

  advance() {
    try {
      if (!this.run.advance(WORK)) return;
      [this.solution, this.notes, this.steps] = [this.run.solution(), this.run.notes(), this.run.steps()];
      this.parts = this.hasStates ? this.run.parts() : [];
      this.hasStates &&= this.run.space() !== "cells" && this.parts.length > 0;
    } catch (error) {
      this.error = toFault(error);
    }
  }

  /**
   * What happens at `step`, or at the search's end if it is shorter. The same step gives the same object.
   * @param {number} step
   */
  at(step) {
    if (this.solution && this.#step !== Math.min(step, this.steps)) {
      this.#step = Math.min(step, this.steps);
      this.#moment = this.run.moment(this.#step);
    }
    return this.#moment;
  }
}
