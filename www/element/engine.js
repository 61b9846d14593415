// Loads the wasm once, however many elements there are.

import init from "../pkg/mazelab.js";
import { fault } from "./model/fault.js";
import { wasmBytes } from "./wasm-bytes.js";

export const engine = {
  isLoaded: false,
  /** @type {Promise<void> | undefined} */
  loading: undefined,

  load() {
    this.loading ??= (async () => {
      try {
        await init({ module_or_path: await wasmBytes() });
        this.isLoaded = true;
      } catch {
        throw fault(
          "no_wasm",
          "The maze is shown as text, because WebAssembly is blocked or could not be loaded here.",
        );
      }
    })();
    return this.loading;
  },
};
