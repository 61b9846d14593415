// What the page keeps in localStorage. docs/formats.md gives the keys.
//
// Each pick has a key of its own, so two tabs never write over each other's.

const PREFIX = "mazelab.homework.1/";

/** @type {Map<string, string>} What could not be stored is still here until the page closes. */
const unsaved = new Map();

export const storage = {
  onChange() {},
  hasUnsaved: () => unsaved.size > 0,

  /** @param {string} key */
  get(key) {
    try {
      return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
    } catch {
      return "";
    }
  },

  /** @type {(key: string, value: string) => void} An empty value removes the key. */
  set(key, value) {
    try {
      if (value) localStorage.setItem(PREFIX + key, value);
      else localStorage.removeItem(PREFIX + key);
      unsaved.delete(key);
    } catch {
      if (value) unsaved.set(key, value);
      else unsaved.delete(key);
    }
    storage.onChange();
  },
};
