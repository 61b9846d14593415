// The reading of a workspace's text: at once if it is short, and otherwise in the background, one text at a time.

import { toFault } from "../core/fault.js";
import { Cases, problems_fitting } from "../pkg/mazelab.js";
import { cancelled } from "./errors.js";

/** @typedef {import("./types.js").ReadOptions} ReadOptions */
/** @typedef {{ text: string, read: ReadOptions, likelyProblem?: string }} Request */
/** @typedef {{ cases: Cases, read: ReadOptions }} Read */
/** @typedef {(Read & { error: null }) | { cases: null, read: ReadOptions, error: import("../core/fault.js").Fault }} Outcome */

/** @param {Request} request */
export function isReadable({ text, read }) {
  try {
    Cases.read_with(text, read).free();
    return true;
  } catch {
    return false;
  }
}

/** @type {(text: string, problem: string) => boolean} A user's own problem is its file's text, and is in no catalogue. */
const fits = (text, problem) =>
  problem.includes("\n") ? isReadable({ text, read: { problem } }) : problems_fitting(text).includes(problem);

/**
 * @param {Request} request If the text is in the format of `likelyProblem`, it is taken for input to that.
 * @returns {Read}
 */
export function readNow({ text, read: given, likelyProblem }) {
  const read = likelyProblem && fits(text, likelyProblem) ? { problem: likelyProblem } : given;
  const cases = Cases.read_with(text, read);
  cases.unlabel();
  return { cases, read };
}

export class Reading {
  /** @type {(request: Request, signal: AbortSignal) => Promise<Read> | null} Null leaves the text to be read at once. */
  inBackground = () => null;
  /** @type {{ stop(): void, done: Promise<boolean> } | null} */
  #pending = null;
  #inTurn;

  /** @param {(action: () => void) => void} inTurn Runs what follows a reading that has ended in the background. */
  constructor(inTurn) {
    this.#inTurn = inTurn;
  }

  get isPending() {
    return this.#pending !== null;
  }

  /** Resolves once no text is being read: to false if one was stopped on the way, for the sake of something newer. */
  async whenDone() {
    while (this.#pending) if (!(await this.#pending.done)) return false;
    return true;
  }

  /**
   * @param {Request} request
   * @param {(outcome: Outcome) => void} conclude Called exactly once, whatever happens.
   */
  begin(request, conclude) {
    this.stop();
    /** @type {(error: unknown) => Outcome} */
    const failure = (error) => ({ cases: null, read: request.read, error: toFault(error) });
    const controller = new AbortController();
    const later = this.inBackground(request, controller.signal);
    if (!later) {
      /** @type {Outcome} */
      let outcome;
      try {
        outcome = { ...readNow(request), error: null };
      } catch (error) {
        outcome = failure(error);
      }
      return conclude(outcome);
    }
    /** @type {(outcome: Outcome) => boolean} */
    const arrive = (outcome) => {
      if (controller.signal.aborted) outcome.cases?.free();
      else {
        this.#pending = null;
        this.#inTurn(() => conclude(outcome));
      }
      return !controller.signal.aborted;
    };
    const stop = () => {
      this.#pending = null;
      controller.abort();
      conclude(failure(cancelled()));
    };
    this.#pending = { stop, done: later.then((read) => ({ ...read, error: null }), failure).then(arrive) };
  }

  /** The text that is being read, if any, becomes one that could not be. */
  stop() {
    this.#pending?.stop();
  }
}
