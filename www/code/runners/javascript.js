// Runs a learner's JavaScript as a judge would, each time from fresh globals.

import { guardIntrinsics } from "./intrinsics.js";
import { EXIT, inspect, Misuse, nodeGlobals } from "./node.js";
import { syntaxErrorIn } from "./syntax.js";
import { traceJavaScript } from "./tracing.js";

/**
 * Each state is made once, so it can be kept in a Set or a Map, and its text differs from every other's.
 * @param {import("../../pkg/mazelab.js").WatchedProblem} engine
 */
function makeProblem(engine) {
  const [states, nodes] = [new Map(), new Map()];
  const textOf = (/** @type {object} */ state) => `(${Object.values(state ?? {}).join(", ")})`;
  function stateOf(/** @type {number} */ node) {
    if (!states.has(node)) {
      const state = engine.state(node);
      states.set(node, Object.freeze(Object.defineProperty(state, "toString", { value: () => textOf(state) })));
      nodes.set(textOf(state), node);
    }
    return states.get(node);
  }
  function nodeOf(/** @type {object} */ state) {
    if (!nodes.has(textOf(state))) throw new Misuse("run.notAState", state);
    return nodes.get(textOf(state));
  }
  const starts = Array.from(engine.starts(), stateOf);
  return {
    start: starts[0],
    starts,
    is_goal: (/** @type {object} */ state) => engine.is_goal(nodeOf(state)),
    estimate: (/** @type {object} */ state) => engine.estimate(nodeOf(state)),
    successors(/** @type {object} */ state) {
      const found = engine.expand(nodeOf(state));
      if (!found) throw new Misuse("exhausted", "");
      return Array.from({ length: found.length / 2 }, (_, at) => [stateOf(found[2 * at]), found[2 * at + 1]]);
    },
  };
}

/** @type {(route: any) => [number, number][]} */
function placesOf(route) {
  if (route && !route[Symbol.iterator]) throw new Misuse("run.notARoute", route);
  return Array.from(route || [], (/** @type {any} */ state) => {
    const [row, col] = Array.isArray(state) ? state : [state?.row, state?.col];
    if (!Number.isInteger(row) || !Number.isInteger(col)) throw new Misuse("run.notInRoute", state);
    return [row, col];
  });
}

/** A module's imports become calls of `require`, and every line stays where it is. @param {string} code */
const asScript = (code) =>
  code
    .replace(/^#!.*/, "")
    .replace(/^export (default )?/gm, "")
    .replace(
      /^import\s+(?:\* as )?(\w+|\{[^}]*\})\s+from\s+(["'].*?["'])/gm,
      (_, names, path) => `const ${names.replaceAll(" as ", ": ")} = require(${path})`,
    );

/** @type {(error: any, code: string) => import("../types.js").Thrown} */
function describe(error, code) {
  // The lines after the code's last are the driver's.
  const lines = Array.from(`${error?.stack}`.matchAll(/program\.js:(\d+)/g), ([, line]) => Number(line));
  const line = lines.find((it) => it <= code.split("\n").length);
  if (error instanceof Misuse) return { key: error.key, text: error.message, line };
  return { text: inspect(error), line, isOverflow: /call stack size|too much recursion/.test(error?.message) };
}

/** The last code that parsed, which is run on every input of a check. */
let parsed = "";

/**
 * @param {import("../types.js").Task} task
 * @param {object} globals
 * @param {import("../types.js").Context} context
 * @returns {Promise<import("../types.js").Result>}
 */
async function evaluate({ code, before = "", after = "" }, globals, { problem }) {
  const error = code === parsed ? undefined : syntaxErrorIn(code);
  if (error) return { error };
  parsed = code;
  const body = `${before}${asScript(code)}${after}\n;return typeof search === "function" && search`;
  // The inner function lets a program declare any of the globals' names for itself.
  const source = `(({${Object.keys(globals)}}) => async function () {${body}})\n//# sourceURL=program.js`;
  // biome-ignore lint/security/noGlobalEval: running the learner's code is this Worker's job
  const search = await globalThis.eval(source)(globals)();
  if (!problem) return {};
  if (!search) throw new Misuse("run.noFunction", "search(problem)");
  return { route: placesOf(await search(makeProblem(problem))) };
}

/**
 * @param {import("../types.js").Task} task
 * @param {import("../types.js").Context} context
 * @param {object} globals More for the code to see.
 * @returns {Promise<import("../types.js").Result>}
 */
export function run(task, context, globals = {}) {
  const [known, timers, listening] = [new Set(Object.keys(globalThis)), new Set(), new AbortController()];
  const restore = guardIntrinsics();
  const { signal } = listening;
  return new Promise((resolve) => {
    /** @param {import("../types.js").Result} last */
    function end(last) {
      if (signal.aborted) return;
      listening.abort();
      restore();
      timers.forEach(clearTimeout);
      for (const name of Object.keys(globalThis)) if (!known.has(name)) Reflect.deleteProperty(globalThis, name);
      resolve(last);
    }
    const fail = (/** @type {unknown} */ error) => end(error === EXIT ? {} : { error: describe(error, task.code) });
    // A rejection that nothing handles is reported a task later.
    const endIfIdle = () =>
      setTimeout(() => setTimeout(() => timers.size || signal.aborted || attempt(node.process.exit)));
    /** @type {(action: Function, ...values: unknown[]) => void} */
    function attempt(action, ...values) {
      try {
        action(...values);
      } catch (error) {
        fail(error);
      }
    }
    /** @type {(action: Function, delay?: number, ...values: unknown[]) => any} */
    function later(action, delay = 0, ...values) {
      const timer = setTimeout(() => {
        cancel(timer);
        attempt(action, ...values);
      }, delay);
      timers.add(timer);
      return timer;
    }
    function cancel(/** @type {any} */ timer) {
      clearTimeout(timer);
      if (timers.delete(timer) && !timers.size) endIfIdle();
    }
    /** @param {PromiseRejectionEvent} event */
    function onRejection(event) {
      event.preventDefault();
      fail(event.reason);
    }
    addEventListener("unhandledrejection", onRejection, { signal });
    const exit = (/** @type {number} */ status) => end(status ? { error: { text: `process.exit(${status})` } } : {});
    const node = nodeGlobals(task.input ?? "", context, later, exit);
    endIfIdle();
    evaluate(task, { ...node, setTimeout: later, clearTimeout: cancel, ...globals }, context).then((result) => {
      if (task.kind !== "program" || result.error) end(result);
    }, fail);
  });
}

/** @type {import("../types.js").Prepare} */
export const prepare = async () => ({ run, trace: traceJavaScript(run) });
