// The settings that are saved and shared with a maze. Rust and the session check their values.

import { damaged } from "./errors.js";

/** To save one more setting, add it here. Work saved without it gets the default. */
export const DEFAULT_SETTINGS = {
  algorithms: ["bfs"],
  order: "URDL",
  space: "states",
  weight: 1,
  view: "board",
  overlay: "none",
  mode: "edit",
  walls: "blocks",
};

const OWN_SETTINGS = "mazelab.settings";

/** @typedef {import("./types.js").Settings} Settings */

/** @type {(value: unknown, example: unknown) => boolean} */
const isLike = (value, example) =>
  Array.isArray(example)
    ? Array.isArray(value) && value.length > 0 && value.every((item) => isLike(item, example[0]))
    : typeof value === typeof example;

/**
 * @param {any} given From outside.
 * @returns {Settings}
 */
export function parseSettings(given) {
  if (typeof given !== "object" || given === null) throw damaged();
  const entries = Object.entries(DEFAULT_SETTINGS).map(([name, example]) => {
    const value = given[name] ?? example;
    if (!isLike(value, example)) throw damaged();
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {Settings} before
 * @param {Settings} after
 * @returns {Partial<Settings>}
 */
export const changedSettings = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([name, value]) => `${value}` !== `${Reflect.get(before, name)}`));

/** What the user last chose, as against what came with a link or an example. New work starts with it. */
export class OwnSettings {
  #storage;
  #settings = DEFAULT_SETTINGS;

  /** @param {() => Storage} storage Throws where storage is blocked. */
  constructor(storage) {
    this.#storage = storage;
    // The library reports blocked storage, and forgotten settings are no loss of work.
    try {
      this.#settings = parseSettings(JSON.parse(storage().getItem(OWN_SETTINGS) ?? "{}"));
    } catch {}
  }

  /**
   * A space, a weight, an overlay or a look that suited one maze may be wrong for the next. The tree cannot be drawn on, and a
   * walk shows no search.
   */
  forNewWork() {
    const { space, weight, overlay, walls, view, mode } = DEFAULT_SETTINGS;
    const own = this.#settings;
    return {
      ...own,
      space,
      weight,
      overlay,
      walls,
      ...(own.view === "tree" && { view }),
      ...(own.mode === "play" && { mode }),
    };
  }

  /** @param {Partial<Settings>} chosen */
  choose(chosen) {
    this.#settings = { ...this.#settings, ...chosen };
    try {
      this.#storage().setItem(OWN_SETTINGS, JSON.stringify(this.#settings));
    } catch {}
  }
}
