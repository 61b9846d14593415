// The element's attributes, read into plain values. Rust checks the names of algorithms, orders and puzzles.

export const FLAGS = ["autoplay", "loop", "inspect"];
export const ATTRIBUTES = [
  "puzzle",
  "algorithm",
  "mode",
  "step",
  "speed",
  "order",
  "src",
  "theme",
  "overlay",
  "case",
  ...FLAGS,
];
export const MOST_BOARDS = 4;

/**
 * @typedef {object} Settings
 * @property {number} firstCase Which of several mazes to show, from 0.
 * @property {string[]} algorithms
 * @property {string | null} order
 * @property {string} mode
 * @property {string} theme
 * @property {string} overlay
 * @property {number} speed
 * @property {boolean} loop
 * @property {boolean} autoplay
 * @property {boolean} inspect
 * @property {string} problem What is wrong with the attributes, if anything.
 */

/**
 * @param {Pick<Element, "getAttribute">} element
 * @returns {Settings}
 */
export function readSettings(element) {
  let problem = "";
  const read = (/** @type {string} */ name) => element.getAttribute(name);
  const check = (/** @type {string} */ name, /** @type {boolean} */ isValid, /** @type {string} */ rule) => {
    if (!isValid) problem ||= `${name}="${read(name)}" is not valid: it must be ${rule}.`;
    return isValid;
  };
  /** @type {(name: string, choices: string[]) => string} The first choice is the default. */
  const oneOf = (name, choices) => {
    const value = read(name) || choices[0];
    return check(name, choices.includes(value), `one of ${choices.join(", ")}`) ? value : choices[0];
  };
  const algorithms = read("algorithm")?.match(/[^\s,]+/g) ?? ["bfs"];
  const speed = Number(read("speed") ?? 1);
  check("algorithm", algorithms.length <= MOST_BOARDS, "four algorithms at most");
  check("step", /^(\d*|end)$/.test(read("step") ?? ""), "a whole number or end");
  check("case", /^([1-9]\d*)?$/.test(read("case") ?? ""), "a whole number from 1");
  return {
    firstCase: Math.max(0, Number(read("case")) - 1) || 0,
    algorithms: algorithms.slice(0, MOST_BOARDS),
    order: read("order") || null,
    mode: oneOf("mode", ["view", "edit", "predict"]),
    theme: oneOf("theme", ["auto", "light", "dark"]),
    overlay: oneOf("overlay", ["none", "distance", "order", "tree"]),
    speed: check("speed", speed > 0 && speed < Infinity, "a number above 0") ? speed : 1,
    loop: read("loop") !== null,
    autoplay: read("autoplay") !== null,
    inspect: read("inspect") !== null,
    problem,
  };
}
