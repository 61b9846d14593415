// Changes to the whole maze.

import { Cases } from "../pkg/mazelab.js";
import { setText } from "../view/dom.js";
import { openGenerated } from "./generating.js";
import { chooseMode } from "./modes.js";
import { attempt, byId, onClick, say, setUpDialog } from "./ui.js";

/** The kinds of new maze that can also be begun blank. */
const PUZZLES = ["grid", "treasure", "rescue"];

/** @param {import("../pkg/mazelab.js").Summary} summary That of one floor, in rooms where the walls are thin. */
const sizeOf = ({ rows, cols, levels, rooms }) =>
  [rows / levels, cols].map((cells, axis) => (rooms ? Math.ceil((cells - rooms[axis]) / 2) : cells));

/** @param {import("./playground.js").Playground} playground */
export function setUpMazePanel(playground) {
  const { session } = playground;
  onClick("clear-walls", () => session.edit((maze) => maze.clear_walls()));
  const showSize = () => {
    const { summary } = session;
    if (summary)
      setText(byId("size", HTMLElement), say(summary.rooms ? "page.rooms" : "page.size", ...sizeOf(summary)));
  };
  for (const type of /** @type {const} */ (["change", "settings"])) session.on(type, showSize);
  const showName = () => setText(byId("maze-name", HTMLElement), playground.workspace.name);
  for (const source of [playground.workspace, playground.library]) source.addEventListener("change", showName);
  setUpResize(playground);
  setUpNew(playground);
}

/**
 * @param {import("./playground.js").Playground} playground
 * @param {HTMLDialogElement} dialog
 * @param {(field: (name: string) => HTMLInputElement) => unknown} submit The dialog stays open if this throws.
 */
function setUpForm({ view }, dialog, submit) {
  const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(dialog, async () => {
      await submit(field);
      dialog.close();
      view.focus();
    });
  });
  return field;
}

/** @param {import("./playground.js").Playground} playground */
function setUpResize(playground) {
  const dialog = setUpDialog("resize-dialog", () => {
    [field("rows").valueAsNumber, field("cols").valueAsNumber] = sizeOf(playground.summary);
  });
  const field = setUpForm(playground, dialog, () =>
    playground.session.edit((maze) => maze.resize(field("rows").valueAsNumber, field("cols").valueAsNumber)),
  );
}

/** @param {import("./playground.js").Playground} playground */
function setUpNew(playground) {
  const dialog = setUpDialog("new-dialog", showRelevantFields);
  const field = setUpForm(playground, dialog, () => {
    const [kind, layout] = [field("puzzle").value, field("layout").value];
    const number = (/** @type {string} */ name) => field(name).valueAsNumber;
    const isThin = field("thin").checked && !field("thin").disabled;
    const settings = { walls: isThin ? "lines" : "blocks" };
    if (!isGenerated()) {
      playground.workspace.addCases(
        (isThin ? Cases.blank_rooms : Cases.blank)(kind, number("rows"), number("cols")),
        "",
        settings,
      );
      playground.draw.editor.choose({ kind: "wall", tool: "brush" });
      return chooseMode(playground, "edit");
    }
    // With thin walls the user counts rooms, and a line lies between each two.
    const [rows, cols] = [number("rows"), number("cols")].map((count) => (isThin ? 2 * count - 1 : count));
    const seed = field("seed").value ? number("seed") : Math.floor(Math.random() * 100_000);
    const pieces = {
      grid: { puzzle: kind },
      treasure: { doors: number("doors"), keys: number("keys") },
      rescue: { puzzle: kind, friends: number("friends") },
      terrain: { costs: number("costs") },
      collect: { collect: number("collect"), doors: number("locks") },
    }[kind];
    const walls = layout ? { layout, loops: number("loops") / 100 } : { layout: "open" };
    const name = say("page.generated", say(`layout.${walls.layout}`), `${seed}`);
    return openGenerated(playground, { rows, cols, seed, ...walls, ...pieces }, (cases) => {
      const wasWalking = playground.session.settings.mode === "play";
      playground.workspace.addCases(cases, name, settings);
      if (wasWalking) chooseMode(playground, "play");
    });
  });
  const isGenerated = () => Boolean(field("layout").value) || !PUZZLES.includes(field("puzzle").value);

  /** In an open field, doors shut nothing off. */
  function suggestWalls() {
    if (field("puzzle").value === "collect") field("layout").value ||= "backtracker";
  }
  field("puzzle").addEventListener("change", suggestWalls);

  function showRelevantFields() {
    const relevant = isGenerated() ? ["generated", field("puzzle").value, field("layout").value && "walls"] : [];
    if (field("layout").value !== "scatter") relevant.push("rooms");
    for (const label of dialog.querySelectorAll("[data-for]")) {
      const isHidden = !relevant.includes(label.getAttribute("data-for") ?? "");
      label.toggleAttribute("hidden", isHidden);
      label.querySelector("input")?.toggleAttribute("disabled", isHidden);
    }
  }
  dialog.addEventListener("change", showRelevantFields);
}
