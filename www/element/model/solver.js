// Runs the algorithms on one maze, a slice at a time, and then looks for the best route if none of them found it.

import { Run } from "../../pkg/mazelab.js";
import { toFault } from "./fault.js";

/** Cells' worth of work between two looks at the clock. */
const WORK = 20_000;

/** One algorithm's search, or with no algorithm the search for the best route. */
export class Contender {
  /** @type {import("./types.js").Solution | null} */
  solution = null;
  /** @type {import("./fault.js").Fault | null} */
  error = null;
  steps = 0;
  #step = -1;
  /** @type {import("./types.js").Moment | null} */
  #moment = null;

  /**
   * @param {import("../../pkg/mazelab.js").Workbench} workbench
   * @param {string} algorithm
   * @param {string | null} order
   */
  constructor(workbench, algorithm, order) {
    this.algorithm = algorithm;
    this.run = new Run(workbench, algorithm || null, order);
  }

  get isDone() {
    return Boolean(this.solution ?? this.error);
  }

  get usesStack() {
    return this.algorithm === "dfs" || this.algorithm === "backtracking";
  }

  advance() {
    try {
      if (this.run.advance(WORK)) [this.solution, this.steps] = [this.run.solution(), this.run.steps()];
    } catch (error) {
      this.error = toFault(error);
    }
  }

  /**
   * Puts the run at `step`, or at its end if it is shorter, and says what happens there.
   * @param {number} step
   */
  at(step) {
    if (this.solution && this.#step !== Math.min(step, this.steps)) {
      this.#step = Math.min(step, this.steps);
      this.run.seek(this.#step);
      this.#moment = this.run.moment();
    }
    return this.#moment;
  }
}

export class Solver {
  /** @type {Contender[]} */
  contenders = [];
  /** @type {import("./fault.js").Fault | null} A name that Rust does not know. */
  error = null;

  /**
   * @param {import("../../pkg/mazelab.js").Workbench} workbench
   * @param {import("./settings.js").Settings} settings
   */
  constructor(workbench, { algorithms, order }) {
    this.ownBest = new Contender(workbench, "", null);
    try {
      for (const algorithm of algorithms) this.contenders.push(new Contender(workbench, algorithm, order));
    } catch (error) {
      this.error = toFault(error);
      for (const { run } of this.contenders.splice(0)) run.free();
    }
  }

  get hasSearched() {
    return !this.error && this.contenders.every((contender) => contender.isDone);
  }

  /** Whoever settles the best route: an algorithm that proved its own or found none, or else a search of its own. */
  get best() {
    return this.contenders.find(({ solution }) => solution && (solution.optimal || !solution.solved)) ?? this.ownBest;
  }

  get #unfinished() {
    return this.error ? undefined : [...this.contenders, this.best].find((contender) => !contender.isDone);
  }

  get isDone() {
    return !this.#unfinished;
  }

  get progress() {
    const running = this.hasSearched ? [this.best] : this.contenders;
    return running.reduce((sum, { run }) => sum + run.progress(), 0) / running.length;
  }

  /** @param {number} milliseconds */
  work(milliseconds) {
    const deadline = performance.now() + milliseconds;
    do this.#unfinished?.advance();
    while (!this.isDone && performance.now() < deadline);
  }

  free() {
    for (const { run } of [...this.contenders, this.ownBest]) run.free();
  }
}
