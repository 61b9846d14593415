// Parses JavaScript. A browser does not say on which line code fails to parse, and acorn does.

import { parse as parseAs } from "acorn";

/**
 * The tree of a script, or else of a module. Throws a SyntaxError with `loc`, from the reading that got further.
 * @param {string} code
 */
export function parse(code) {
  /** @type {import("acorn").Options} */
  const options = { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true };
  try {
    return parseAs(code, options);
  } catch (/** @type {any} */ asScript) {
    try {
      return parseAs(code, { ...options, sourceType: "module" });
    } catch (/** @type {any} */ asModule) {
      throw asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

/** @type {(code: string) => import("../types.js").Thrown | undefined} */
export function syntaxErrorIn(code) {
  try {
    parse(code.trimEnd());
  } catch (/** @type {any} */ error) {
    const message = error.pos < code.trimEnd().length ? error.message : "Unexpected end of input";
    return { text: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`, line: error.loc?.line, isUnparsed: true };
  }
}
