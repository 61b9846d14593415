// The controls for each kind of question. Each changes the answers and then calls `changed`.

import { h } from "../../view/dom.js";
import { say } from "../ui.js";

/** @typedef {import("./answers.js").Answers} Answers */

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const COSTS = [..."23456789"];
/** Other symbols than letters are offered this many keys and doors. */
const LETTERS_OFFERED = 6;
const ENCODINGS = ["utf-8", "gb18030", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1251", "ibm866"];

/** @type {(value: string, text: string) => HTMLOptionElement} */
const option = (value, text) => h("option", { value }, text);

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} choose
 * @param {Node[]} options
 */
function menu(label, value, choose, ...options) {
  /** @type {HTMLSelectElement} */
  const select = h("select", { "aria-label": label, onchange: () => choose(select.value) }, ...options);
  select.value = value;
  return select;
}

/** @type {(answers: Answers, changed: () => void) => Node[]} */
export function symbolFields({ symbols, legend }, changed) {
  if (!legend) return [];
  const inUse = [...Object.keys(legend), ...Object.values(legend).map((meaning) => meaning.split(" ")[1])];
  const letters = LETTERS.filter(
    (letter, index) => index < LETTERS_OFFERED || inUse.includes(letter) || inUse.includes(letter.toUpperCase()),
  );
  /** @type {(kind: string, values: string[], valueOf: (value: string) => string) => Node} */
  const group = (kind, values, meaningOf) =>
    h(
      "optgroup",
      { label: say(`asking.${kind}s`) },
      ...values.map((value) =>
        option(meaningOf(value), say(`asking.${kind}`, kind === "door" ? value.toUpperCase() : value)),
      ),
    );
  const fields = symbols.map(({ symbol, count }) => {
    const name = symbol.trim() ? symbol : say(symbol ? "asking.space" : "asking.empty");
    const choose = (/** @type {string} */ meaning) => {
      legend[symbol] = meaning;
      changed();
    };
    return h(
      "li",
      {},
      h(symbol.trim() ? "kbd" : "em", { title: name }, name),
      h("span", { class: "hint" }, say("asking.count", count)),
      menu(
        say("asking.meaningOf", name),
        legend[symbol],
        choose,
        ...["wall", "floor", "start", "goal"].map((meaning) => option(meaning, say(`asking.${meaning}`))),
        group("cost", COSTS, (cost) => cost),
        group("key", letters, (letter) => `key ${letter}`),
        group("door", letters, (letter) => `door ${letter}`),
      ),
    );
  });
  return [h("ul", { class: "symbols" }, ...fields)];
}

/**
 * A row and a column for each end, counting from 1 as the page does. They serve the keyboard, and very large mazes.
 * @param {Answers} answers
 * @param {("start" | "goal")[]} ends
 * @param {() => void} changed
 */
export function placeFields(answers, ends, changed) {
  const groups = ends.map((end) => {
    const inputs = ["Row", "Column"].map((axis) => {
      const label = say(`asking.${end}${axis}`);
      return h("input", { type: "number", min: 1, "aria-label": label });
    });
    const labelled = inputs.flatMap((input, axis) => [say(axis ? "asking.shortColumn" : "asking.shortRow"), input]);
    const oninput = () => {
      const [row, col] = inputs.map((input) => input.valueAsNumber - 1);
      const { [end]: _, ...other } = answers.ends;
      answers.ends = Number.isNaN(row + col) ? other : { ...other, [end]: [row, col] };
      changed();
    };
    return {
      end,
      inputs,
      element: h("div", { class: "line", oninput }, h("b", {}, say(`asking.${end}`)), ...labelled),
    };
  });
  const hint = h("p", { class: "hint" }, say("asking.fromOne"));
  const show = () => {
    for (const { end, inputs, element } of groups) {
      const isHalfTyped = element.contains(document.activeElement) || inputs.some((input) => !input.value);
      if (isHalfTyped && !answers.ends[end]) continue;
      for (const [axis, input] of inputs.entries())
        input.value = `${answers.ends[end]?.map((at) => at + 1)[axis] ?? ""}`;
    }
  };
  return { elements: [...groups.map(({ element }) => element), ...(ends.length ? [hint] : [])], show };
}

/**
 * @param {string} encoding
 * @param {(encoding: string) => unknown} choose
 */
export const encodingField = (encoding, choose) =>
  h(
    "label",
    { class: "grow" },
    say("asking.encoding"),
    menu(say("asking.encoding"), encoding, choose, ...ENCODINGS.map((name) => option(name, say(`encoding.${name}`)))),
  );
