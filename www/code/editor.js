// CodeMirror. This module is loaded when there is first some code to show.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const WIDE = indentUnit.of("    ");
/** @type {Record<string, import("@codemirror/state").Extension>} */
const LANGUAGES = {
  python: [python(), WIDE],
  javascript: javascript(),
  cpp: [cpp(), WIDE],
  c: [cpp(), WIDE],
  java: [java(), WIDE],
};

/** @type {import("@codemirror/state").StateEffectType<number[]>} Where each line to mark begins. */
const markAt = StateEffect.define();

/** The lines of the last errors, until the code changes. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const starts = effects.find((effect) => effect.is(markAt))?.value;
    const mark = (/** @type {number} */ start) => Decoration.line({ class: "thrown" }).range(start);
    if (starts) return Decoration.set(starts.map(mark), true);
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {import("@codemirror/state").StateEffectType<[start: number, name: string][]>} */
const lightAt = StateEffect.define();

/** The line that the stepper is at and those that called it, until the code changes. */
const litLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const lines = effects.find((effect) => effect.is(lightAt))?.value;
    const ranges = lines?.map(([start, name]) => Decoration.line({ class: name }).range(start));
    return ranges ? Decoration.set(ranges, true) : docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class CodeEditor {
  #view;
  #onEdit;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string, pastedOver?: string) => void} onEdit When a paste is most of the text, also what was there before.
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#onEdit = onEdit;
  }

  /**
   * Shows another text, with a history of its own.
   * @param {string} doc
   * @param {string} language
   * @param {{ label: string, hint: string }} words The hint shows while there is no code.
   */
  open(doc, language, { label, hint }) {
    const extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter), markedLine],
      LANGUAGES[language] ?? [],
      litLines,
      placeholder(hint),
      // The page runs the code on Ctrl+Enter.
      keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, startState, transactions, changes }) => {
        if (!docChanged) return;
        let inserted = 0;
        changes.iterChanges((_from, _to, from, to) => {
          inserted += to - from;
        });
        const isPaste =
          inserted > Math.max(20, state.doc.length / 2) && transactions.some((it) => it.isUserEvent("input"));
        this.#onEdit(state.doc.toString(), isPaste ? startState.doc.toString() : undefined);
      }),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /**
   * @param {number} [line] From 1. With none, no line is lit.
   * @param {number[]} callers
   */
  light(line, callers = []) {
    const view = this.#view;
    const startOf = (/** @type {number} */ it) =>
      view.state.doc.line(Math.max(1, Math.min(it, view.state.doc.lines))).from;
    const lines = line ? [line, ...callers.filter((it) => it !== line)] : [];
    view.dispatch({ effects: lightAt.of(lines.map((it, at) => [startOf(it), at ? "caller" : "lit"])) });
    if (!line) return;
    // Only the editor scrolls. On a phone the page would move the stepper's buttons from under the finger.
    const [{ top, bottom }, { scrollDOM }] = [view.lineBlockAt(startOf(line)), view];
    const margin = Math.min(60, scrollDOM.clientHeight / 3);
    scrollDOM.scrollTop = Math.max(
      bottom + margin - scrollDOM.clientHeight,
      Math.min(scrollDOM.scrollTop, top - margin),
    );
  }

  /**
   * @param {number[]} lines From 1. The first is brought into view.
   * @param {boolean} goesThere Whether the cursor goes there too.
   */
  mark(lines, goesThere = false) {
    const { doc } = this.#view.state;
    const places = [...new Set(lines)].map((line) => doc.line(Math.max(1, Math.min(line, doc.lines))));
    this.#view.dispatch({ effects: markAt.of(places.map(({ from }) => from)) });
    if (!places.length) return;
    const effects = EditorView.scrollIntoView(places[0].from, { y: "nearest", yMargin: 40 });
    this.#view.dispatch({ effects, selection: goesThere ? { anchor: places[0].to } : undefined });
    if (goesThere) this.#view.focus();
  }
}
