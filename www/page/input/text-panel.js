// The workspace's text and the way it is read, as controls. The workspace keeps both; this only shows and reports.

import "../../messages/en/input.js";
import { h } from "../../view/dom.js";
import { byId, downloadText, onClick, say, setUpCopy } from "../ui.js";
import { MOST_CHARACTERS_SHOWN, offsetOf, TextBox } from "./text-box.js";
import { setUpTextProblem } from "./text-problem.js";

const TYPING_PAUSE_MILLISECONDS = 250;
/** The others are known by their shape, so they cannot be chosen. */
const NOTATIONS = [
  "treasure",
  "rescue",
  "rescue-at",
  "hash-walls",
  "s-to-e",
  "a-to-b",
  "pacman",
  "binary",
  "digits",
  "grid",
];

/** @param {import("../playground.js").Playground} playground */
export function setUpTextPanel(playground) {
  const { workspace } = playground;
  const field = byId("text", HTMLTextAreaElement);
  const box = new TextBox(field);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  field.addEventListener("input", () => {
    workspace.type(box.readField());
    clearTimeout(pause);
    pause = setTimeout(() => workspace.readTyped(), TYPING_PAUSE_MILLISECONDS);
  });

  workspace.addEventListener("change", () => {
    const { error, typed } = workspace;
    const own = typed.content.text;
    const isLong = (own?.length ?? playground.summary.cellsInAll) > MOST_CHARACTERS_SHOWN;
    // A long text is shown while it needs mending, and for as long as the user goes on typing in it.
    const text = isLong && !error && (own === null || own !== box.text) ? null : workspace.text;
    if (text !== box.text) box.show(text, text && error ? offsetOf(text, error) : 0);
    field.placeholder = say(text === null ? "text.tooLarge" : "text.placeholder");
    const { firstLine } = box;
    Object.assign(byId("text-part", HTMLElement), { hidden: !firstLine, textContent: say("text.part", firstLine) });
  });
  setUpCopy("copy-text", () => workspace.text);
  onClick("download-text", () => {
    workspace.readTyped();
    const { name, content } = workspace.typed;
    // A text that cannot be read has no cases to give.
    downloadText(name, content.isDraft ? workspace.text : playground.maze.judge_input());
  });
  setUpReadOptions(playground);
  setUpTextProblem(playground, box);
}

/** @param {import("../playground.js").Playground} playground */
function setUpReadOptions(playground) {
  const { workspace } = playground;
  const [notation, swap] = [byId("notation", HTMLSelectElement), byId("swap", HTMLInputElement)];
  notation.append(
    h("option", { value: "" }),
    ...NOTATIONS.map((value) => h("option", { value }, say(`notation.${value}`))),
  );
  for (const control of [notation, swap]) {
    control.addEventListener("change", () => {
      const read = { ...workspace.typed.content.read, notation: notation.value, swap: swap.checked };
      workspace.readAs(Object.fromEntries(Object.entries(read).filter(([, value]) => value !== "" && value !== false)));
    });
  }
  workspace.addEventListener("change", () => {
    const { read, text } = workspace.typed.content;
    const { summary } = playground;
    // A problem or a legend has its own symbols.
    notation.closest(".line")?.toggleAttribute("hidden", Boolean(read.problem || read.legend));
    const detected = (text !== null && summary.notation) || summary.puzzle;
    [notation.value, swap.checked] = [`${read.notation ?? ""}`, Boolean(read.swap)];
    const isKnown = !notation.value && !workspace.error && !workspace.reading.isPending;
    notation.options[0].text = isKnown ? say("text.detected", say(`notation.${detected}`)) : say("text.detect");
    notation.disabled = isKnown && !NOTATIONS.includes(detected);
  });
}
