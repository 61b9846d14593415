// Runs a learner's Python, through harness.py.

import { tracePython } from "./tracing.js";

/** Those that harness.py writes. */
const GIVEN_FILES = ["program.py", "input.txt"];
const SIGINT = 2;
/** Python asks for a signal far more often than the clock is worth reading. */
const ASKS_A_LOOK = 64;

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {string} harness
 * @param {string} tracer
 * @returns {import("../types.js").Runner}
 */
export function pythonRunner(python, harness, tracer) {
  /** @type {import("../types.js").Context["print"]} */
  let onPrint = () => {};
  /** @param {"output" | "errors"} stream */
  const writerTo = (stream, decoder = new TextDecoder()) => ({
    write(/** @type {Uint8Array} */ bytes) {
      onPrint(stream, decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  python.setStdout(writerTo("output"));
  python.setStderr(writerTo("errors"));
  const perform = python.runPython(harness, { filename: "harness.py" });

  /** The heap never shrinks, so this is the most that any run has needed. */
  const megabytes = () => /** @type {any} */ (python)._module.HEAP8.length / 2 ** 20;

  function takeWrittenFiles() {
    const files = /** @type {any} */ (python.FS);
    const isWritten = (/** @type {string} */ name) =>
      !GIVEN_FILES.includes(name) && files.isFile(files.stat(name).mode);
    return /** @type {string[]} */ (files.readdir(".")).filter(isWritten).map((name) => {
      const text = files.readFile(name, { encoding: "utf8" });
      files.unlink(name);
      return text;
    });
  }

  /** @type {import("../types.js").Runner["run"]} */
  function run(task, { problem, print, mustStop }) {
    let hasPrinted = false;
    onPrint = (stream, text) => {
      hasPrinted ||= stream === "output";
      print(stream, text);
    };
    // Python polls this for Ctrl+C. Stopping it so keeps the interpreter, and tells which line was running.
    let [asks, isRunning] = [0, false];
    const signals = {
      get 0() {
        const stops = isRunning && ++asks % ASKS_A_LOOK === 0 && mustStop(megabytes());
        isRunning &&= !stops;
        return stops ? SIGINT : 0;
      },
      set 0(_) {},
    };
    python.setInterruptBuffer(/** @type {any} */ (signals));
    const setRunning = (/** @type {boolean} */ value) => {
      isRunning = value;
    };
    try {
      const result = JSON.parse(perform(JSON.stringify(task), problem, setRunning));
      for (const written of takeWrittenFiles()) if (!hasPrinted) onPrint("output", written);
      return { ...result, megabytes: megabytes(), isSpent: megabytes() > (task.megabytes ?? Infinity) };
    } catch (error) {
      // Such as recursion through C that overflows the browser's own stack.
      return { error: { text: String(error), isOverflow: /call stack|recursion/.test(`${error}`) }, isSpent: true };
    }
  }
  return { run, trace: tracePython(python, tracer, run) };
}
