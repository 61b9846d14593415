// Runs a compiled C or C++ program.

import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** For local arrays. Calls use the browser's own stack, which is far smaller. */
export const STACK_BYTES = 64 << 20;
/** The exit status of a program that asks for more memory than it may have. */
export const OUT_OF_MEMORY = 137;

/** @type {import("../types.js").Runner["run"]} */
async function run({ module, input = "" }, { print, mustStop }) {
  let hasPrinted = false;
  /** @param {"output" | "errors"} stream */
  const writerTo = (stream, decoder = new TextDecoder()) =>
    new ConsoleStdout((bytes) => {
      hasPrinted ||= stream === "output" && bytes.length > 0;
      print(stream, decoder.decode(bytes, { stream: true }));
      if (mustStop()) throw new Error("stopped");
    });
  const given = new File(new TextEncoder().encode(input));
  const folder = new PreopenDirectory(".", new Map([["input.txt", given]]));
  const descriptors = [new OpenFile(given), writerTo("output"), writerTo("errors"), folder];
  const wasi = new WASI(["program", "input.txt"], [], descriptors, { debug: false });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  const instance = /** @type {any} */ (
    await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (module), imports)
  );
  try {
    const status = wasi.start(instance);
    const written = [...folder.dir.contents.values()].find((file) => file !== given);
    if (written instanceof File && !hasPrinted) print("output", new TextDecoder().decode(written.data));
    if (status === OUT_OF_MEMORY) return { isOutOfMemory: true };
    const megabytes = (instance.exports.memory.buffer.byteLength - STACK_BYTES) / 2 ** 20;
    return { megabytes, error: status ? { text: `exit(${status})` } : undefined };
  } catch (error) {
    return { error: { text: String(error), isOverflow: /call stack|recursion/.test(`${error}`) } };
  }
}

/** @type {import("../types.js").Prepare} */
export const prepare = async () => ({ run });
