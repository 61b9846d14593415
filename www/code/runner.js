// The page's side of the Worker: it starts one when code is first run, and ends it to stop that code.

import { fault } from "../core/fault.js";

/** @typedef {"python" | "javascript" | "cpp" | "compiler"} RunnerName */

/** Python stops itself at the time limit. This is how long it is given to do so. */
const GRACE_SECONDS = 2;
const MOST_MEGABYTES_KEPT = 100;

export class Runner {
  /** @type {(share: number) => void} While the language loads, from 0 to 1. */
  onLoading = () => {};
  /** Before each task. */
  onReady = () => {};
  /** @type {(text: string) => void} What a watched search prints. */
  onPrint = () => {};
  #name;
  #megabytes = 0;
  /** @type {Worker | null} */
  #worker = null;

  /** @param {RunnerName} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Rejects with the signal's reason if it is aborted, and with a fault if the language cannot be loaded.
   * @param {import("./types.js").Task} task
   * @param {AbortSignal} signal
   * @returns {Promise<import("./types.js").Outcome>}
   */
  async run(task, signal) {
    signal.throwIfAborted();
    if (!this.#worker) {
      this.#worker = new Worker(new URL("./run.worker.js", import.meta.url), { type: "module" });
      const { failure } = await this.#ask(this.#worker, this.#name, signal);
      if (failure !== undefined) throw fault("unexpected", "run.cannotLoad");
    }
    this.onReady();
    const seconds = task.seconds + (this.#name === "python" ? GRACE_SECONDS : 0);
    const { outcome, failure } = await this.#ask(/** @type {Worker} */ (this.#worker), task, signal, seconds);
    this.#megabytes = outcome?.megabytes ?? 0;
    if (outcome?.isSpent) this.close();
    const error = failure === undefined ? undefined : { text: failure };
    return outcome ?? { ending: error ? "crashed" : "timed_out", output: "", errors: "", error };
  }

  /** Python's memory never shrinks, and would count against the next program. */
  closeIfLarge() {
    if (this.#megabytes > MOST_MEGABYTES_KEPT) this.close();
  }

  close() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /**
   * The Worker's answer. If it fails, or gives none in time, it is ended.
   * @param {Worker} worker
   * @param {unknown} message
   * @param {AbortSignal} signal
   * @param {number} [seconds]
   * @returns {Promise<{ outcome?: import("./types.js").Outcome, failure?: string }>}
   */
  #ask(worker, message, signal, seconds) {
    return new Promise((resolve, reject) => {
      /** @type {(answer: object, keepsWorker?: boolean) => void} */
      const settle = (answer, keepsWorker = false) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
        [worker.onmessage, worker.onerror] = [null, null];
        if (!keepsWorker) this.close();
        if (signal.aborted) reject(signal.reason);
        else resolve(answer);
      };
      const abort = () => settle({});
      const timer = seconds && setTimeout(abort, seconds * 1000);
      signal.addEventListener("abort", abort);
      worker.onerror = (event) => {
        event.preventDefault();
        settle({ failure: event.message ?? "" });
      };
      worker.onmessage = ({ data }) => {
        if ("share" in data) this.onLoading(data.share);
        else if ("printed" in data) this.onPrint(data.printed);
        else settle(data, !("failure" in data));
      };
      worker.postMessage(message);
    });
  }
}
