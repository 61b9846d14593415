// The editor with its draft, and under it what the code threw and printed.

import { h } from "../view/dom.js";
import { PREFIX } from "./drafts.js";
import { drafts, find, linkButton, resetButtons, say } from "./page.js";

/** @typedef {{ name: string, original: string, language: string, hint: string }} Slot */

export class CodePanel {
  /** @type {(text: string, pastedOver?: string) => void} See `CodeEditor`. Also called when the code is reset. */
  onEdit = () => {};
  /** @type {import("./editor.js").CodeEditor | undefined} */
  #editor;
  /** @type {Slot | undefined} */
  #slot;

  constructor() {
    // Another tab's edits show here at once, so that neither writes over the other's.
    addEventListener("storage", ({ key }) => this.#slot && key === PREFIX + this.#slot.name && this.open(this.#slot));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#slot && this.open(this.#slot));
  }

  get text() {
    return this.#slot ? drafts.get(this.#slot.name, this.#slot.original).text : "";
  }

  /** @param {Slot} slot */
  async open(slot) {
    this.#slot = slot;
    const { CodeEditor } = await import("./editor.js");
    if (slot !== this.#slot) return;
    const parent = find("div", "editor");
    if (!this.#editor) parent.replaceChildren();
    this.#editor ??= new CodeEditor(parent, (text, pastedOver) => {
      if (this.#slot) drafts.edit(this.#slot.name, text);
      this.#showResets();
      // The editor cannot be given another text while it is telling of this one.
      queueMicrotask(() => this.onEdit(text, pastedOver));
    });
    this.#editor.open(this.text, slot.language, { label: say("test.editor"), hint: slot.hint });
    this.#showResets();
  }

  #showResets() {
    const slot = this.#slot;
    if (!slot) return;
    const reset = slot.original ? "test.reset" : "test.clear";
    const buttons = resetButtons(slot.name, slot.original, [reset, "test.bringBack"], () => {
      this.open(slot);
      this.onEdit(this.text);
    });
    find("span", "code-resets").replaceChildren(...buttons);
  }

  clearOutput() {
    this.mark([]);
    find("div", "thrown").replaceChildren();
    find("pre", "printed").replaceChildren();
  }

  /** @param {number[]} lines */
  mark(lines) {
    this.#editor?.mark(lines);
  }

  /** @type {import("./editor.js").CodeEditor["light"]} */
  light = (line, callers) => this.#editor?.light(line, callers);

  /** @param {string} text */
  print(text) {
    find("pre", "printed").append(text);
  }

  /** @param {import("./types.js").Outcome} outcome */
  showThrown({ error, ending }) {
    if (!error || (ending !== "crashed" && !error.line)) return;
    const { line, lines = line ? [line] : [] } = error;
    this.mark(lines);
    const place = ending === "crashed" ? "run.atLine" : "run.stoppedAtLine";
    const text = error.key ? h("p", {}, say(error.key, error.text)) : h("pre", { tabindex: 0 }, error.text.trim());
    find("div", "thrown").replaceChildren(
      line ? linkButton(say(place, line), () => this.#editor?.mark(lines, true)) : "",
      ending === "crashed" ? text : "",
    );
  }
}
