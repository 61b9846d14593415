// The public face of the wasm module, which also holds classes that only the element uses.

import load, * as wasm from "../www/pkg/mazelab.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

/** @type {typeof import("./index.d.ts").default} */
const init = (source) => {
  loading ??= load({ module_or_path: /** @type {import("../www/pkg/mazelab.js").InitInput} */ (source) }).then(
    () => {
      isLoaded = true;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
};
export default init;

/**
 * @template {(...args: any[]) => unknown} Call
 * @param {Call} call
 * @returns {Call}
 */
function afterInit(call) {
  return /** @type {Call} */ (
    (...args) => {
      if (!isLoaded) throw Object.assign(new Error("Call `await init()` before using mazelab."), { code: "not_ready" });
      return call(...args);
    }
  );
}

export const solve = afterInit(wasm.solve);
export const solve_treasure = afterInit(wasm.solve_treasure);
export const solve_rescue = afterInit(wasm.solve_rescue);
export const read_mazes = afterInit(wasm.read_mazes);
export const read_image = afterInit(wasm.read_image);
export const read_problem = afterInit(wasm.read_problem);
export const judge = afterInit(wasm.judge);
export const generate = afterInit(wasm.generate);
