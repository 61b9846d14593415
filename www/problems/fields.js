// A problem file's fields, as the form edits them. Rust turns them into the file's text and back.

import { draft_problem, problem_fields, problem_file } from "../pkg/mazelab.js";

/** @typedef {import("../pkg/mazelab.js").FileField} Field */

/** What a draft works out from a sample. All else is the user's. */
const DRAFTED = ["input", "function", "count_from", "promises", "example", "symbols", "counts", "bounds"];

export class Fields {
  /** @type {Map<string, Field["value"]>} Bounds whose number has left the layout, which may be only for a keystroke. */
  #spareBounds = new Map();

  /** @param {string} text Throws if it is not TOML. */
  constructor(text) {
    /** @type {Field[]} */
    this.all = problem_fields(text);
    if (!this.get("", "version")) this.put("", "version", "1");
  }

  get text() {
    return problem_file(this.all);
  }

  /** @param {string} table */
  in(table) {
    return this.all.filter((field) => field.table === table && field.key);
  }

  /** @type {(table: string, key: string) => string} */
  get = (table, key) => `${this.in(table).find((field) => field.key === key)?.value ?? ""}`;

  /** @type {(table: string, key: string, value: Field["value"]) => void} An empty value removes the field. */
  put = (table, key, value) => {
    const at = this.all.findIndex((field) => field.table === table && field.key === key);
    const fields = `${value}` === "" ? [] : [{ table, key, value }];
    this.all.splice(at < 0 ? this.all.length : at, at < 0 ? 0 : 1, ...fields);
  };

  /**
   * Where the title or the statement is. Of several languages, the form edits the page's.
   * @param {"title" | "statement"} name
   * @param {string} language
   * @returns {[string, string]}
   */
  placeOf(name, language) {
    const keys = this.in(name).map(({ key }) => key);
    return keys.length ? [name, keys.includes(language) ? language : keys[0]] : ["", name];
  }

  get promises() {
    const value = this.in("").find(({ key }) => key === "promises")?.value;
    return Array.isArray(value) ? value : [];
  }

  get hasReference() {
    return this.all.some(({ table }) => table === "reference");
  }

  /** @param {{ language: string, source: string } | null} reference */
  setReference(reference) {
    this.all = this.all.filter(({ table }) => table !== "reference");
    if (!reference) return;
    this.all.push({ table: "reference", key: "", value: "" });
    for (const [key, value] of Object.entries(reference)) this.put("reference", key, value);
  }

  /** @param {string} layout The bounds follow its numbers. */
  setLayout(layout) {
    const boundsOf = (/** @type {string} */ text) => {
      const names = Array.from(text.matchAll(/\{(\w+)\}/g), ([, name]) => name);
      const sides = names.includes("size") ? [] : ["rows", "cols"];
      return [...new Set([...sides, ...names])].filter((name) => name !== "grid" && name !== "cases");
    };
    const [before, after] = [boundsOf(this.get("", "input")), boundsOf(layout)];
    for (const name of before.filter((name) => !after.includes(name))) {
      this.#spareBounds.set(name, this.get("bounds", name));
      this.put("bounds", name, "");
    }
    for (const name of after.filter((name) => !this.get("bounds", name)))
      this.put("bounds", name, this.#spareBounds.get(name) || "1 to 10");
    this.put("", "input", layout);
  }

  /**
   * Drafts the layout, the symbols and the bounds from the sample. A symbol that has a meaning already keeps it.
   * Returns what was assumed. Throws if no layout fits.
   */
  draft(keepsMeanings = true) {
    const { fields, assumptions } = draft_problem(this.get("", "example"), this.get("reference", "source"));
    const isCorner = (/** @type {Field} */ { table, key }) => table === "rules" && ["start", "goal"].includes(key);
    const isDrafted = (/** @type {Field} */ field) => DRAFTED.includes(field.table || field.key) || isCorner(field);
    const withMeaning = (/** @type {Field} */ field) =>
      field.table === "symbols" && keepsMeanings
        ? { ...field, value: this.get("symbols", field.key) || field.value }
        : field;
    this.all = [...this.all.filter((field) => !isDrafted(field)), ...fields.filter(isDrafted).map(withMeaning)];
    return assumptions;
  }
}
