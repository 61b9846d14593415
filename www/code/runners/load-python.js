// CPython, from the site's own copy of Pyodide. Its modules are bundled, since not every host knows `.mjs`.

import { serveFiles } from "./fetching.js";
import harness from "./harness.py";
import { pythonRunner } from "./python.js";
import tracer from "./tracer.py";

/** Naming a file here is what copies it into the site. */
const FILES = [
  new URL("../../../node_modules/pyodide/pyodide.asm.wasm", import.meta.url),
  new URL("../../../node_modules/pyodide/pyodide-lock.json", import.meta.url),
  new URL("../../../node_modules/pyodide/python_stdlib.zip", import.meta.url),
];

/** @type {import("../types.js").Prepare} */
export async function prepare(onProgress) {
  const [{ loadPyodide, version }, { default: createPyodideModule }] = await Promise.all([
    import("pyodide"),
    import("pyodide/pyodide.asm.mjs"),
  ]);
  const python = await Promise.race([
    serveFiles(FILES, { bytes: 12_300_000, version }, onProgress),
    loadPyodide({ indexURL: new URL(".", FILES[0]).href, createPyodideModule }),
  ]);
  return pythonRunner(python, harness, tracer);
}
