// Standard input, in each way that Node's programs read it: as a file, as a stream and by lines.

import { Buffer } from "./buffer.js";

export function emitter() {
  /** @type {Record<string, Function[]>} */
  const listeners = {};
  const self = {
    /** @type {(name: string, listener: Function) => unknown} */
    on(name, listener) {
      listeners[name] = [...(listeners[name] ?? []), listener];
      return self;
    },
    /** @type {(name: string, listener: Function) => unknown} */
    once(name, listener) {
      const first = (/** @type {unknown} */ value) => {
        self.off(name, first);
        listener(value);
      };
      return self.on(name, first);
    },
    /** @type {(name: string, listener: Function) => unknown} */
    off(name, listener) {
      listeners[name] = listeners[name]?.filter((other) => other !== listener) ?? [];
      return self;
    },
    /** @type {(name?: string) => unknown} */
    removeAllListeners(name) {
      for (const each of name ? [name] : Object.keys(listeners)) listeners[each] = [];
      return self;
    },
    /** @type {(name: string, value?: unknown) => boolean} */
    emit(name, value) {
      for (const listener of listeners[name] ?? []) listener(value);
      return Boolean(listeners[name]?.length);
    },
  };
  return Object.assign(self, { removeListener: self.off });
}

/**
 * @param {string[]} lines Those still unread.
 * @param {(action: () => void) => void} later
 * @param {boolean} isPromised
 */
function createInterface(lines, later, isPromised) {
  const reader = emitter();
  let [isClosed, pulls] = [false, 0];
  const close = () => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  later(() => {
    while (!pulls && !isClosed && lines.length) reader.emit("line", lines.shift());
    if (!pulls) close();
  });
  /** @type {(prompt: string, answer: (line?: string) => void) => void} */
  const question = (_, answer) => {
    pulls++;
    Promise.resolve().then(() => (lines.length ? answer(lines.shift()) : close()));
  };
  return Object.assign(reader, {
    close,
    // Node too goes on with the lines that it has already read.
    pause: () => reader,
    resume: () => reader,
    setPrompt() {},
    prompt() {},
    question: isPromised ? () => new Promise((resolve) => question("", resolve)) : question,
    async *[Symbol.asyncIterator]() {
      pulls++;
      while (lines.length) yield lines.shift();
      later(close);
    },
  });
}

/**
 * @param {string} input
 * @param {(action: () => void) => void} later
 */
export function standardInput(input, later) {
  const [bytes, lines] = [Buffer.from(input), input ? input.replace(/\n$/, "").split("\n") : []];
  let [position, isText, isFlowing] = [0, false, false];
  function take(count = Infinity) {
    const part = bytes.subarray(position, position + count);
    position += part.length;
    return part;
  }
  /** @type {(options: any) => boolean} */
  const namesEncoding = (options) => typeof options === "string" || Boolean(options?.encoding);
  /** Whatever file the program reads, it finds the input there. @type {(path: unknown, options?: unknown) => Uint8Array | string} */
  function readFileSync(path, options) {
    const all = path === 0 || path === "/dev/stdin" ? take() : bytes;
    return namesEncoding(options) ? all.toString() : all;
  }

  const events = emitter();
  const { on } = events;
  const stream = Object.assign(events, {
    fd: 0,
    /** @type {(name: string, listener: Function) => unknown} */
    on(name, listener) {
      if (!isFlowing) later(flow);
      isFlowing = true;
      return on(name, listener);
    },
    setEncoding() {
      isText = true;
      return stream;
    },
    resume: () => stream,
    pause: () => stream,
    destroy: () => stream,
    /** @param {number} [count] */
    read(count) {
      const part = take(count);
      return part.length ? (isText ? part.toString() : part) : null;
    },
    async *[Symbol.asyncIterator]() {
      if (position < bytes.length) yield stream.read();
    },
  });
  function flow() {
    if (!stream.emit("readable") && position < bytes.length) stream.emit("data", stream.read());
    // After any reader of lines has had its turn.
    later(() => {
      for (const name of ["readable", "end", "close"]) stream.emit(name);
    });
  }

  const fs = {
    openSync: () => 0,
    closeSync() {},
    existsSync: () => true,
    fstatSync: () => ({ size: bytes.length }),
    readFileSync,
    /** @type {(path: unknown, ...rest: any[]) => void} */
    readFile: (path, ...rest) => later(() => rest.at(-1)(null, readFileSync(path, rest[0]))),
    promises: { readFile: async (/** @type {[unknown, unknown]} */ ...given) => readFileSync(...given) },
    /** @type {(descriptor: number, target: Uint8Array, place?: any, length?: number) => number} */
    readSync(_, target, place, length = place?.length) {
      const offset = typeof place === "number" ? place : (place?.offset ?? 0);
      const part = take(length ?? target.length - offset);
      target.set(part, offset);
      return part.length;
    },
    /** @type {(path: unknown, options?: any) => unknown} */
    createReadStream: (_, options) => (namesEncoding(options) ? stream.setEncoding() : stream),
  };
  /** @param {boolean} isPromised */
  const readline = (isPromised) => ({
    createInterface: () => createInterface(lines, later, isPromised),
  });
  return { stream, fs, readline, nextLine: () => lines.shift() };
}
