// Node cannot fetch a file: URL, so here the wasm is read from disk.

import { readFileSync } from "node:fs";
import load from "./browser.js";

export * from "./browser.js";

/** @type {typeof import("./index.d.ts").default} */
const init = async (source) => load(source ?? readFileSync(new URL("../www/pkg/mazelab_bg.wasm", import.meta.url)));
export default init;
