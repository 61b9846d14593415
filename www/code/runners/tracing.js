// Each language's `trace`: its `run`, with a tracer round it.

import { instrument } from "./instrument.js";
import { Tracer } from "./tracer.js";

/** @typedef {import("../types.js").Runner["run"]} Run */
/** @typedef {import("../types.js").Result} Result */

const MOST_STEPS = 100_000;
/** Room for a few tables of 1,000 x 1,000. */
const MOST_VALUES = 4_000_000;
/** A JavaScript Worker that overruns its time is ended with all that it holds, so the recording stops before that. */
const SHARE_OF_TIME = 0.8;

/** @type {(result: Result, recording: string, isCut: boolean) => Result} To be stopped by the tracer is no error. */
const recorded = (result, recording, isCut) => ({ ...result, error: isCut ? undefined : result.error, recording });

/** @type {(run: typeof import("./javascript.js").run) => Run} */
export const traceJavaScript = (run) => async (task, context) => {
  let code;
  try {
    code = instrument(task.code);
  } catch {
    // The runner words a syntax error.
    return run(task, context);
  }
  const deadline = performance.now() + task.seconds * 1000 * SHARE_OF_TIME;
  const isLate = (/** @type {number} */ steps) => steps % 64 === 63 && performance.now() > deadline;
  const $trace = new Tracer((steps, values) => steps >= MOST_STEPS || values > MOST_VALUES || isLate(steps));
  /** @type {typeof context.print} */
  const print = (stream, text) => {
    $trace.print(text);
    context.print(stream, text);
  };
  const result = await run({ ...task, code }, { ...context, print }, { $trace });
  const recording = $trace.finish();
  return recorded(result, JSON.stringify(recording), recording.isCut);
};

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {string} source That of tracer.py.
 * @param {Run} run
 * @returns {Run}
 */
export function tracePython(python, source, run) {
  python.FS.writeFile(`${python.runPython("__import__('site').getsitepackages()[0]")}/mazelab_tracer.py`, source);
  return async (task, context) => {
    const tracer = python.pyimport("mazelab_tracer").Tracer(task.code, "program.py", MOST_STEPS, MOST_VALUES);
    tracer.start();
    const result = await run(task, context);
    try {
      return recorded(result, tracer.finish(), tracer.is_cut);
    } catch {
      // The program has taken the interpreter down with it.
      return { ...result, isSpent: true };
    } finally {
      tracer.destroy();
    }
  };
}
