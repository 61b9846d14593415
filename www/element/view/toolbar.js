// The editor's palette and tools.

import { LIVE_COLOURS } from "../draw/colours.js";
import { drawPiece } from "../draw/pieces.js";
import { TILE_KEYS, TOOL_KEYS } from "../input/keyboard.js";
import { PALETTES } from "../model/editor.js";
import { FLOOR, KEY, LETTERS, tileName, WALL } from "../model/tiles.js";
import { capitalised } from "../model/words.js";
import { button, h, icon, rebuilder, set } from "./dom.js";

const TOOL_ICONS = {
  brush: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  line: "M5 19L19 5",
  rectangle: "M5 6h14v12H5z",
  fill: "M10 4l7 7-6.5 6.5L4 11l5.5-5.5M4 11h13M19.5 15.5c2 3 1 4 0 4s-2-1 0-4",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
};

/**
 * @param {number} tile
 * @param {string} puzzle
 * @param {import("../draw/pieces.js").PieceState} [state]
 */
export function tileIcon(tile, puzzle, state) {
  if (tile === FLOOR) return icon("M9 19h11M9 19l-5-5 10-10 6 6-9 9M8.5 9.5l6 6");
  if (tile === WALL) return icon((pen) => pen.path("M3 3h18v18H3z", { fill: LIVE_COLOURS.wall }));
  return icon((pen) => drawPiece(pen, tile, puzzle, LIVE_COLOURS, state));
}

/** @param {import("./view.js").View} view */
export function createToolbar(view) {
  const { lab } = view;
  const { editor } = lab;
  /** @type {(choice: Partial<typeof editor>) => void} */
  const choose = (choice) => {
    Object.assign(editor, choice);
    lab.redraw(true);
  };
  /** @type {(label: string, ...children: Node[]) => HTMLElement} */
  const group = (label, ...children) =>
    h("div", { class: `row ${label.toLowerCase()}`, role: "group", "aria-label": label }, ...children);

  const tiles = Object.entries(TILE_KEYS).map(([key, kind]) => {
    const element = h("button", { type: "button", onclick: () => choose({ kind }) });
    return { key: key.toUpperCase(), kind, element, rebuild: rebuilder(element) };
  });
  const letters = [...LETTERS].map((name, letter) =>
    button(`Letter ${name}`, `${letter + 1}`, () => choose({ letter, kind: Math.max(editor.kind, KEY) }), name),
  );
  const tools = Object.entries(TOOL_KEYS).map(([key, tool]) => ({
    tool,
    element: button(capitalised(tool), key.toUpperCase(), () => choose({ tool }), icon(TOOL_ICONS[tool])),
  }));
  const undo = button("Undo", "Ctrl+Z", () => editor.undo(), icon("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2"));
  const redo = button("Redo", "Shift+Ctrl+Z", () => editor.redo(), icon("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2"));
  const letterGroup = group("Letters", ...letters);
  const element = h(
    "div",
    { class: "toolbar", part: "toolbar" },
    group("Tiles", ...tiles.map((tile) => tile.element)),
    group("History", undo, redo),
    letterGroup,
    group("Tools", ...tools.map((tool) => tool.element)),
  );

  function update() {
    set(element, { hidden: !view.isEditing });
    if (!view.isEditing) return;
    const { puzzle = "treasure", canUndo, canRedo } = lab.summary ?? {};
    for (const { key, kind, element, rebuild } of tiles) {
      const name = kind === FLOOR ? "Eraser" : capitalised(tileName(kind, puzzle).split(" ")[0]);
      const tile = kind + (kind >= KEY ? editor.letter : 0);
      rebuild(`${tile} ${puzzle}`, () => [tileIcon(tile, puzzle), h("span", {}, name)]);
      const hidden = !PALETTES[puzzle].includes(kind);
      set(element, { hidden, title: `${name} (${key})`, "aria-pressed": editor.kind === kind });
    }
    set(letterGroup, { hidden: puzzle !== "treasure" });
    for (const [letter, element] of letters.entries())
      set(element, { "aria-pressed": editor.kind >= KEY && editor.letter === letter });
    for (const { tool, element } of tools) set(element, { "aria-pressed": editor.tool === tool });
    // Not `disabled`, which would drop the keyboard's focus on the last undo.
    set(undo, { "aria-disabled": !canUndo });
    set(redo, { "aria-disabled": !canRedo });
  }

  return { element, update };
}
