/** @typedef {{ code: string, message: string, line?: number, column?: number }} Fault */

/**
 * An error shaped like those that the wasm throws.
 * @param {string} code
 * @param {string} message
 */
export const fault = (code, message) => Object.assign(new Error(message), { code });

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function toFault(error) {
  const { code, message = String(error), line, column } = /** @type {Partial<Fault>} */ (error);
  return { code: typeof code === "string" ? code : "unexpected", message, line, column };
}
