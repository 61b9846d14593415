// Turns a key and its arguments into a sentence of one language.
//
// An area's file calls `define`, and whoever says its keys imports that file, so a bundle carries only what it can say.

/** @typedef {{ key: string, args: Argument[], template?: string }} Phrase One from Rust brings its own English. */
/** @typedef {number | string | Phrase | ArgumentList} Argument */
/** @typedef {Array<Argument>} ArgumentList */
/** @typedef {{ message?: string, phrase?: Phrase }} Worded A note or an error. */
/** @typedef {(what: string | Phrase | Worded, ...args: Argument[]) => string} Say */

/**
 * A sentence with slots such as `{0}`, or a function that picks one by the arguments. The function must leave the
 * arguments to the slots: a user's text may hold braces.
 * @typedef {string | ((...args: any[]) => string)} Entry
 */

/** @type {Map<string, Map<string, Entry>>} */
const catalogues = new Map();

/**
 * @param {string} language
 * @param {Record<string, Entry>} entries
 */
export function define(language, entries) {
  const catalogue = catalogues.get(language) ?? new Map();
  for (const [key, entry] of Object.entries(entries)) catalogue.set(key, entry);
  catalogues.set(language, catalogue);
}

/** @param {string} language */
export const keysOf = (language) => [...(catalogues.get(language)?.keys() ?? [])];

/** @param {string} key */
export const isDefined = (key) => Boolean(catalogues.get("en")?.has(key));

/** @type {(key: string, ...args: Argument[]) => Phrase} */
export const phrase = (key, ...args) => ({ key, args });

/** @type {(one: string, many: string, slot?: number) => Entry} */
export const plural =
  (one, many, slot = 0) =>
  (...args) =>
    args[slot] === 1 ? one : many;

/** `{0}` is an argument, and `{0|key|keys}` the word that agrees with it. */
const SLOT = /\{(\d+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/** @type {Intl.NumberFormat | undefined} Made when first needed, since that would hold up a first figure. */
let numbers;

/** @param {number} number Four digits are not grouped, or a place such as (1024, 3) would read as three numbers. */
function formatNumber(number) {
  if (Number.isInteger(number) && Math.abs(number) < 10_000) return `${number}`;
  numbers ??= new Intl.NumberFormat("en", { useGrouping: "min2", maximumFractionDigits: 4 });
  return numbers.format(number);
}

/**
 * What a language lacks is said in English, and a key that English lacks is shown as it is.
 * @param {() => string} getLanguage A tag such as `zh-CN`, of which the first part counts.
 * @param {(said: Phrase) => Phrase} reword Gives what to say in place of a phrase, or of any phrase inside it.
 * @returns {Say}
 */
export function translator(getLanguage, reword = (said) => said) {
  /** @type {Say} */
  function say(what, ...given) {
    if (typeof what === "object" && !("key" in what)) return what.phrase ? say(what.phrase) : (what.message ?? "");
    const { key, args, template } = reword(typeof what === "object" ? what : phrase(what, ...given));
    const own = catalogues.get(getLanguage().toLowerCase().split("-")[0]);
    const entry = own?.get(key) ?? template ?? catalogues.get("en")?.get(key) ?? key;
    return (typeof entry === "string" ? entry : entry(...args)).replace(SLOT, (_, slot, one, many) => {
      const value = args[slot] ?? "";
      if (one !== undefined) return value === 1 ? one : many;
      if (Array.isArray(value)) return say("list", ...value);
      return typeof value === "object" ? say(value) : typeof value === "number" ? formatNumber(value) : value;
    });
  }
  return say;
}

export const sayInEnglish = translator(() => "en");
