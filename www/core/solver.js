// Runs the algorithms on one maze, a slice at a time, and then looks for the best route if none of them found it.

import { toFault } from "./fault.js";
import { Search } from "./search.js";

export class Solver {
  /** @type {Search[]} */
  searches = [];
  /** @type {import("./fault.js").Fault | null} A name that Rust does not know. */
  error = null;
  startedAt = performance.now();
  #ownBest;
  #mayMissRoutes;

  /**
   * @param {import("../pkg/mazelab.js").MazeEditor} maze
   * @param {Pick<import("./settings.js").Settings, "algorithms" | "order" | "space" | "weight">} settings
   * @param {import("./session.js").Session["outsideRun"]} [outsideRun]
   */
  constructor(maze, { algorithms, order, space, weight }, outsideRun) {
    this.#ownBest = new Search(maze);
    this.#mayMissRoutes = space === "cell-marks";
    if (algorithms.length === 0) this.searches.push(this.#ownBest);
    try {
      for (const algorithm of algorithms)
        this.searches.push(new Search(maze, { algorithm, order, space, weight }, outsideRun?.(algorithm)));
    } catch (error) {
      this.error = toFault(error);
      for (const { run } of this.searches.splice(0)) run.free();
    }
  }

  get hasSearched() {
    return !this.error && this.searches.every((search) => search.isDone);
  }

  /** Whoever settles the best route: an algorithm that proved its own or found none, or else a search of its own. */
  get best() {
    const own = this.searches.filter(({ isOutside }) => !isOutside && !this.#mayMissRoutes);
    return own.find(({ solution }) => solution && (solution.optimal || !solution.solved)) ?? this.#ownBest;
  }

  get #unfinished() {
    return this.error ? undefined : [...this.searches, this.best].find((search) => !search.isDone);
  }

  get isDone() {
    return !this.#unfinished;
  }

  get progress() {
    const running = this.hasSearched ? [this.best] : this.searches;
    return running.reduce((sum, { run }) => sum + run.progress(), 0) / running.length;
  }

  /** @param {number} milliseconds */
  work(milliseconds) {
    const deadline = performance.now() + milliseconds;
    do this.#unfinished?.advance();
    while (!this.isDone && performance.now() < deadline);
  }

  free() {
    for (const { run } of new Set([...this.searches, this.#ownBest])) run.free();
  }
}
