// Values as the program's own language writes them.

/** @typedef {import("./recording.js").Value} Value */
/** @typedef {import("./replay.js").Thing} Thing */

const PLAIN_TYPES = new Set(["list", "dict", "set", "Array", "Object"]);

/**
 * @param {import("./replay.js").Replay} replay Its current step is what is written.
 * @param {string} language
 */
export function writerFor(replay, language) {
  const isPython = language === "python";
  /**
   * @param {Value | undefined} value
   * @param {number} room About how many characters it may take.
   * @param {Set<Thing>} met Gains each thing that is written.
   * @returns {string}
   */
  function write(value, room = 80, met = new Set(), depth = 0) {
    if (typeof value === "string")
      return JSON.stringify(value.length > room ? `${value.slice(0, Math.max(room, 8))}…` : value);
    if (value === null) return isPython ? "None" : "null";
    if (typeof value === "boolean") return isPython ? (value ? "True" : "False") : `${value}`;
    if (typeof value !== "object") return `${value}`;
    if ("text" in value) return value.text;
    /** @type {<Item>(items: Iterable<Item>, each: (item: Item, inner: (value: Value) => string) => string) => string} */
    const list = (items, each) => {
      let text = "";
      for (const item of items) {
        if (text.length >= room || depth > 3) return text ? `${text}, …` : "…";
        text += (text && ", ") + each(item, (part) => write(part, room - text.length, met, depth + 1));
      }
      return text;
    };
    if (Array.isArray(value)) return `(${list(value, (item, inner) => inner(item))}${value.length === 1 ? "," : ""})`;
    const thing = replay.things[value.ref];
    const { kind, type, items, entries } = thing;
    met.add(thing);
    const name = PLAIN_TYPES.has(type) ? "" : `${type} `;
    if (kind === "list") return `${name}[${list(items, (item, inner) => inner(item))}]`;
    if (kind === "set" && isPython && !entries.size) return "set()";
    const each = list(entries.values(), ([key, item], inner) =>
      kind === "set" ? inner(key) : `${kind === "object" ? key : inner(key)}: ${inner(item)}`,
    );
    return `${name}{${each}}`;
  }
  return write;
}

/** @typedef {ReturnType<typeof writerFor>} Writer */
