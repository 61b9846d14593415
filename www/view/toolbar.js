// The editor's palette and tools.

import { LIVE_COLOURS } from "../board/colours.js";
import { letterOf } from "../board/pieces.js";
import { BRUSH_KEYS, EditMode, TOOL_KEYS } from "../core/modes/edit.js";
import { button, h, icon, menu, rebuilder, set } from "./dom.js";
import { swatch, tileIcon } from "./icons.js";

/** More letters than this are chosen from a menu. */
const MOST_LETTER_BUTTONS = 5;

const TOOL_ICONS = {
  brush: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  line: "M5 19L19 5",
  rectangle: "M5 6h14v12H5z",
  fill: "M10 4l7 7-6.5 6.5L4 11l5.5-5.5M4 11h13M19.5 15.5c2 3 1 4 0 4s-2-1 0-4",
  select: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
};

/** @param {import("../board/pieces.js").Piece} piece */
export function brushIcon(piece) {
  if (piece.kind === "floor") return icon("M9 19h11M9 19l-5-5 10-10 6 6-9 9M8.5 9.5l6 6");
  if (piece.kind === "terrain")
    return swatch(["M2 20l7-14 4.5 8 3-4.5L22 20z", { fill: LIVE_COLOURS.terrain, stroke: LIVE_COLOURS.terrain }]);
  return piece.kind === "wall" ? swatch(["M3 3h18v18H3z", { fill: LIVE_COLOURS.wall }]) : tileIcon(piece);
}

/** @type {import("./view.js").Part} It needs a session that has the edit mode. */
export const toolbar = {
  place: "above",
  styles: /* css */ `
.toolbar { justify-content: start; column-gap: 0.7em; padding-bottom: 0.5em; border-bottom: 1px solid var(--border); }
.history { order: 1; margin-left: auto; }
.letters button { min-width: 1.9em; font-weight: 700; }
.letters:not(.many) select, .letters.many button { display: none; }
.letters select { width: 3.7em; font-weight: 700; }
@container (max-width: 65em) {
  .tiles span { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
}
@container (max-width: 38em) {
  .toolbar { column-gap: 0; justify-content: space-between; }
  .history { order: 0; }
  .tiles button, .tools button, .history button { min-width: 2.2em; padding: 0; }
  .letters.letters select { display: block; width: 2.45em; appearance: none; padding: 0; text-align: center; font-weight: 700; }
  .letters button { display: none; }
  .toolbar .row { gap: 0; }
  .letters, .tools { order: -1; }
  .tiles { order: -2; }
}
@container (max-width: 18em) { .toolbar .row { flex-wrap: wrap; } }
@media (pointer: coarse) {
  @container (max-width: 65em) {
    .letters.letters select { display: block; }
    .letters button { display: none; }
  }
  /* Seven buttons fit a row, so the letter shows only while the brush uses it. */
  @container (max-width: 25em) {
    .letters.idle { display: none; }
    .tiles { flex-wrap: wrap; }
  }
  @container (max-width: 22em) { .toolbar { margin-inline: -0.6em; } }
}
`,
  create(view) {
    const { session } = view;
    const { say } = session;
    const { editor } = /** @type {EditMode} */ (session.modes.edit);
    /** @type {(name: string, ...children: Node[]) => HTMLElement} */
    const group = (name, ...children) =>
      h("div", { class: `row ${name}`, role: "group", "aria-label": say(`editor.${name}`) }, ...children);
    const [brushes, letters] = [group("tiles"), group("letters")];
    const [rebuildBrushes, rebuildLetters] = [rebuilder(brushes), rebuilder(letters)];
    const choice = menu("", (value) => editor.choose({ [editor.numbers ? "number" : "letter"]: Number(value) }));
    // A menu would take a typed letter for one of its own. Here the keys choose tiles and tools wherever the focus is.
    choice.element.addEventListener("keydown", (event) => {
      if (!/^[a-z]$/i.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      const action = view.mode.actionFor({ key: event.key.toLowerCase(), shift: false, ctrl: false });
      if (action) view.focus();
      action?.();
    });
    const offered = Object.entries(TOOL_KEYS).filter(([, tool]) => editor.tools.includes(tool));
    const tools = offered.map(([key, tool]) => ({
      tool,
      element: view.button(`tool.${tool}`, key.toUpperCase(), () => editor.choose({ tool }), icon(TOOL_ICONS[tool])),
    }));
    const [undo, redo] = [
      view.button("editor.undo", "Ctrl+Z", () => editor.undo(), icon("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2")),
      view.button("editor.redo", "Shift+Ctrl+Z", () => editor.redo(), icon("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2")),
    ];
    const toolGroup = group("tools", ...tools.map((tool) => tool.element));
    const element = h("div", { class: "toolbar", part: "toolbar" }, brushes, group("history", undo, redo));
    element.append(letters, toolGroup);
    let drawn = "";

    /** @param {import("../core/editor.js").Piece["kind"][]} kinds */
    function updateBrushes(kinds) {
      rebuildBrushes(`${kinds}`, () =>
        kinds.map((kind) => {
          const face = [icon(""), h("span", {}, say(`brush.${kind}`))];
          const [name, key] = [say(`brush.${kind}`), BRUSH_KEYS[kind]?.toUpperCase()];
          const title = key ? say("shortcut", name, key) : name;
          return h("button", { type: "button", title, onclick: () => editor.choose({ kind }) }, ...face);
        }),
      );
      // Only the icons follow the letter: a button that is made anew loses the focus.
      const values = `${kinds.map((kind) => kind + editor.pieceOf(kind).value)}`;
      const isDrawn = drawn === values;
      drawn = values;
      for (const [at, kind] of kinds.entries()) {
        if (!isDrawn) brushes.children[at].firstChild?.replaceWith(brushIcon(editor.pieceOf(kind)));
        set(brushes.children[at], { "aria-pressed": editor.kind === kind && editor.tool !== "select" });
      }
    }

    /** The letter of a key or a door; with terrain or a height, its number in the same place. */
    function updateChoice() {
      const { letters: all, numbers } = editor;
      const nameOf = (/** @type {number} */ letter) => letterOf(letter).toUpperCase();
      const shown = all.length > MOST_LETTER_BUTTONS || numbers ? [] : all;
      rebuildLetters(`${shown}`, () => [
        ...shown.map((letter, at) => {
          const label = say("editor.letter", nameOf(letter));
          return button(label, say("shortcut", label, at + 1), () => editor.choose({ letter }), nameOf(letter));
        }),
        choice.element,
      ]);
      if (numbers) choice.show(editor.piece.value, numbers, (number) => `${number}`, "number");
      else choice.show(editor.letter, all, nameOf);
      const label = say(editor.kind === "height" ? "brush.height" : numbers ? "editor.cost" : "editor.letterMenu");
      set(choice.element, { "aria-label": label, title: label });
      for (const [at, letter] of shown.entries())
        set(letters.children[at], { "aria-pressed": editor.usesLetter && editor.letter === letter });
      set(letters, { hidden: !all.length && !numbers, class: shown.length ? "row letters" : "row letters many" });
      letters.classList.toggle("idle", !editor.usesLetter && !numbers);
    }

    function update() {
      const isEditing = view.mode instanceof EditMode;
      set(element, { hidden: !isEditing });
      // A stroke can change the puzzle, and other buttons would move the board under it.
      if (!isEditing || editor.isDrawing) return;
      updateBrushes(editor.kinds);
      updateChoice();
      for (const { tool, element } of tools) set(element, { "aria-pressed": editor.tool === tool, class: tool });
      // Not `disabled`, which would drop the keyboard's focus on the last undo.
      set(undo, { "aria-disabled": !editor.history.canUndo });
      set(redo, { "aria-disabled": !editor.history.canRedo });
    }

    return { element, update };
  },
};
