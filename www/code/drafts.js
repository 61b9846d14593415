// The learner's code and mazes, kept in localStorage. docs/checking.md gives the format.
//
// Each starter, problem and language has a draft of its own, so choosing another never overwrites anything.

const VERSION = 1;
export const PREFIX = "mazelab.code.";

/** @typedef {{ text: string, earlier?: string }} Draft `earlier` is what the last replacement took the place of. */

export class Drafts {
  /** Called when something could not be kept. It is still here until the page closes. */
  onUnsaved = () => {};
  #getStorage;
  /** @type {Map<string, object>} */
  #unsaved = new Map();

  /** @param {() => Pick<Storage, "getItem" | "setItem">} getStorage It throws where storage is blocked. */
  constructor(getStorage) {
    this.#getStorage = getStorage;
  }

  /** Whether closing the page now would lose code. */
  get hasUnsaved() {
    return [...this.#unsaved.values()].some((record) => "text" in record);
  }

  /**
   * @param {string} name
   * @returns {Record<string, unknown> | null}
   */
  read(name) {
    try {
      const record = this.#unsaved.get(name) ?? JSON.parse(this.#getStorage().getItem(PREFIX + name) ?? "null");
      return record?.version === VERSION ? record : null;
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {object} fields
   */
  write(name, fields) {
    const record = { version: VERSION, ...fields };
    try {
      const storage = this.#getStorage();
      // What a newer mazelab wrote is left as it is.
      if (Number(/^\{"version":(\d+)/.exec(storage.getItem(PREFIX + name) ?? "")?.[1]) > VERSION) throw new Error();
      storage.setItem(PREFIX + name, JSON.stringify(record));
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, record);
      this.onUnsaved();
    }
  }

  /**
   * @param {string} name
   * @param {string} original What it holds until it is changed.
   * @returns {Draft}
   */
  get(name, original) {
    const { text, earlier } = this.read(name) ?? {};
    return {
      text: typeof text === "string" ? text : original,
      earlier: typeof earlier === "string" ? earlier : undefined,
    };
  }

  /** @type {(name: string, text: string) => void} */
  edit = (name, text) => this.write(name, { ...this.get(name, ""), text });

  /** @type {(name: string, text: string, original: string) => void} Keeps the learner's own text, to bring back. */
  replace = (name, text, original) => {
    const old = this.get(name, original);
    if (old.text !== text) this.write(name, { text, earlier: old.text === original ? old.earlier : old.text });
  };
}
