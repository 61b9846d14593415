// As much of Node as judges' programs use: standard input, standard output, and a clock that knows when they are done.

import { Buffer } from "./buffer.js";
import { LEETCODE, MODULES } from "./modules.js";
import { emitter, standardInput } from "./stdin.js";

/** Thrown to unwind a program that must end. */
export const EXIT = Symbol("exit");

/** @type {(value: any, depth?: number) => string} Near enough to Node's, for debugging by. */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || !value || value instanceof Error || Object.hasOwn(value, "toString"))
    return String(value);
  if (depth > 3) return "…";
  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value).slice(0, 100).map(inner).join(", ")} ]`;
  const fields = Object.entries(value).slice(0, 100);
  return `{ ${fields.map(([name, item]) => `${name}: ${inner(item)}`).join(", ")} }`;
}

/** A key of the page's catalogue, and its argument. */
export class Misuse extends Error {
  /** @param {string} key @param {unknown} value */
  constructor(key, value) {
    super(inspect(value).slice(0, 200));
    this.key = key;
  }
}

/** @param {unknown[]} values */
function format(...values) {
  const rest = values.slice(1);
  const fill = (/** @type {string} */ slot) => (rest.length ? inspect(rest.shift()) : slot);
  const first = typeof values[0] === "string" ? values[0].replace(/%[sdif]/g, fill) : inspect(values[0]);
  return values.length ? [first, ...rest.map((value) => inspect(value))].join(" ") : "";
}

/**
 * The globals of one run.
 * @param {string} input
 * @param {import("../types.js").Context} context
 * @param {(action: () => void, delay?: number) => number} later The run lasts until all of these are done.
 * @param {(status: number) => void} exit
 */
export function nodeGlobals(input, { print, mustStop }, later, exit) {
  const stdin = standardInput(input, later);
  let [isExiting, hasExited] = [false, false];
  /** @type {(stream: "output" | "errors", data: unknown) => number} */
  const write = (stream, data) => {
    const text = data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);
    // A program may catch what `process.exit` throws.
    if (!hasExited) print(stream, text);
    if (hasExited || mustStop()) throw EXIT;
    return Buffer.byteLength(text);
  };
  /** @type {(to: unknown, data: unknown) => number} */
  const writeFile = (to, data) => write(to === 2 || to === "/dev/stderr" ? "errors" : "output", data);
  /** @param {number} fd */
  const writable = (fd) => {
    /** @type {(data?: unknown, ...rest: any[]) => boolean} */
    const send = (data = "", ...rest) => {
      writeFile(fd, data);
      if (typeof rest.at(-1) === "function") later(rest.at(-1));
      return true;
    };
    return Object.assign(emitter(), { fd, write: send, end: send });
  };
  /** @type {(stream: "output" | "errors") => (...values: unknown[]) => void} */
  const logTo =
    (stream) =>
    (...values) =>
      void write(stream, `${format(...values)}\n`);
  const process = Object.assign(emitter(), {
    stdin: stdin.stream,
    openStdin: () => stdin.stream,
    stdout: writable(1),
    stderr: writable(2),
    platform: "linux",
    argv: ["node", "program.js", "input.txt"],
    env: { ONLINE_JUDGE: "true" },
    exitCode: 0,
    cwd: () => "/",
    /** @type {(action: Function, ...values: unknown[]) => void} */
    nextTick: (action, ...values) => void Promise.resolve().then(() => action(...values)),
    /** @type {(status?: number) => never} */
    exit(status) {
      const isFirst = !isExiting;
      isExiting = true;
      process.exitCode = status ?? process.exitCode;
      if (isFirst) process.emit("exit", process.exitCode);
      hasExited = true;
      exit(process.exitCode);
      throw EXIT;
    },
  });
  /** @type {Record<string, object>} */
  const modules = {
    ...MODULES,
    fs: {
      ...stdin.fs,
      writeFileSync: writeFile,
      /** @type {(to: number, data: unknown, offset?: number, length?: number) => number} */
      writeSync: (to, data, offset = 0, length = Infinity) =>
        writeFile(to, data instanceof Uint8Array ? data.subarray(offset, offset + length) : data),
    },
    "fs/promises": stdin.fs.promises,
    buffer: { Buffer },
    readline: stdin.readline(false),
    "readline/promises": stdin.readline(true),
    util: { format, inspect: (/** @type {unknown} */ value) => inspect(value, 1) },
    process,
  };
  const module = { exports: {} };
  function require(/** @type {string} */ name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Misuse("run.needsCommand", name);
    return found;
  }
  const [log, error] = [logTo("output"), logTo("errors")];
  return {
    ...LEETCODE,
    __dirname: "/",
    __filename: "/program.js",
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    global: globalThis,
    process,
    Buffer,
    console: { ...console, log, info: log, debug: log, table: log, error, warn: error },
    setImmediate: later,
    // Some judges give these two in place of Node.
    readline: stdin.nextLine,
    print: log,
  };
}
