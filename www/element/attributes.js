// The element's attributes, to and from the settings of its session.

import { CHOICES, checkSetting } from "../core/settings.js";

export const FLAGS = ["autoplay", "loop", "inspect", "rulers"];
/** Each is the setting of the same name, but for `algorithm`, which lists `algorithms`. */
const SETTINGS = [
  "algorithm",
  "mode",
  "speed",
  "order",
  "theme",
  "overlay",
  "walls",
  "space",
  "weight",
  "view",
  "case",
  "marks",
  "controls",
  "origin",
  "start",
  "goal",
  ...FLAGS,
];
export const ATTRIBUTES = ["puzzle", "problem", "legend", "src", "step", "sync", "lang", "brush", ...SETTINGS];

/** The settings that a view's own controls change. The attribute follows them. */
const REFLECTED = /** @type {const} */ (["speed", "overlay", "space", "weight", "view", "inspect"]);

/**
 * @param {string} name
 * @param {string | null} text
 * @returns {Record<string, string | string[] | boolean | null>}
 */
export function settingFrom(name, text) {
  if (FLAGS.includes(name)) return { [name]: text !== null };
  return name === "algorithm" ? { algorithms: text?.match(/[^\s,]+/g) ?? null } : { [name]: text || null };
}

/**
 * Whether an attribute asks for what only the full script has.
 * @param {string} name
 * @param {string | null} text
 * @param {import("./figure.js").Features} features
 */
export function needsMore(name, text, { modes, parts, isFull }) {
  if (isFull || text === null) return false;
  if (name === "mode") return /^(edit|predict|play|drag)$/.test(text) && !modes[text];
  const isDrawn = text === "board" || parts.some((part) => part.place === "stage" && part.name === text);
  return name === "view" ? CHOICES.view.includes(text) && !isDrawn : name === "inspect";
}

/**
 * @param {Element} element
 * @param {import("../core/settings.js").Settings} settings
 * @param {string[]} changed
 */
export function reflect(element, settings, changed) {
  for (const name of REFLECTED.filter((name) => changed.includes(name))) {
    const value = settings[name];
    // An attribute that already leads to the setting stays as its author wrote it, even if it is not valid.
    if (checkSetting(name, settingFrom(name, element.getAttribute(name))[name], []).value === value) continue;
    if (typeof value === "boolean") element.toggleAttribute(name, value);
    else element.setAttribute(name, `${value}`);
  }
}
