// The Print dialog: which mazes, how they are laid out, and a preview. The browser's own Print uses the same choices.

import { fault } from "../../core/fault.js";
import "../../messages/en/export.js";
import { h } from "../../view/dom.js";
import { formDialog } from "../export/form-dialog.js";
import { preference, setPreference } from "../preferences.js";
import { attempt, byId, say, setUpDialog } from "../ui.js";
import { Puzzle } from "./puzzle.js";
import { sheetsOf } from "./sheets.js";

const PER_PAGE = [1, 2, 4, 6];
/** Each option, and whether it is on until the user says otherwise. */
const OPTIONS = { rules: true, solutions: true, name: false, rulers: false };
const [MOST_MAZES, MOST_PREVIEWED] = [120, 6];

/** @typedef {{ maze: import("../../core/mazes.js").Maze, isThin: boolean }} Source */

/** @param {import("../playground.js").Playground} playground */
export function setUpPrint(playground) {
  const { session, workspace, library } = playground;
  const title = h("input", { type: "text", maxlength: 100 });
  const perPage = h("select", {}, ...PER_PAGE.map((value) => h("option", { value }, `${value}`)));
  const boxes = Object.entries(OPTIONS).map(([name, usual]) => {
    const box = h("input", { type: "checkbox", name });
    box.addEventListener("change", () => setPreference(`print.${name}`, `${box.checked}`));
    box.checked = (preference(`print.${name}`) ?? `${usual}`) === "true";
    return box;
  });
  /** @type {(box: HTMLElement, text: string) => HTMLElement} */
  const checked = (box, text) => h("label", { class: "check" }, box, text);
  const [others, preview] = [
    h("div", { class: "others" }),
    h("div", { class: "preview", tabindex: 0, role: "img", "aria-label": say("print.preview") }),
  ];
  const more = h("fieldset", {}, h("legend", {}, say("print.more")), others);
  const perPageLabel = h("label", {}, say("print.perPage"), " ", perPage);
  const choices = h(
    "div",
    { class: "choices" },
    h("label", { class: "title" }, say("print.title"), title),
    ...boxes.map((box) => checked(box, say(`print.option.${box.name}`))),
    more,
    perPageLabel,
  );
  const go = h("button", { type: "button", class: "primary", onclick: () => print() }, say("print.print"));
  const { dialog } = formDialog(
    "print-dialog",
    say("print.print"),
    [h("div", { class: "beside" }, choices, preview)],
    [go],
    () => attempt(dialog, update),
  );

  /** @type {Map<HTMLInputElement, () => Promise<Source[]>>} What each box among the other mazes adds. */
  const offered = new Map();
  /** @type {Source[]} */
  let added = [];
  /** @type {Map<Source["maze"], Puzzle>} Each is solved once while the dialog is open. */
  const puzzles = new Map();
  let titled = "";

  /** @returns {Source[]} The case on the board first. */
  function openCases() {
    const sources = playground.maze.mazes().map((maze) => ({ maze, isThin: session.settings.walls === "lines" }));
    return [...sources.splice(playground.summary.current, 1), ...sources];
  }

  /** A title that was typed stays with its maze. */
  function suggestTitle() {
    const { record, name } = workspace.shown;
    if (titled !== record.id) title.value = library.document(record.id)?.isRenamed ? name : say("export.title");
    titled = record.id;
  }

  function sheets(most = Infinity) {
    const chosen = [openCases()[0], ...added].slice(0, most).map(({ maze, isThin }) => {
      const puzzle = puzzles.get(maze) ?? new Puzzle(maze, isThin);
      puzzles.set(maze, puzzle);
      return puzzle;
    });
    const [rules, solutions, name, rulers] = boxes.map((box) => box.checked);
    return sheetsOf(chosen, {
      title: title.value.trim(),
      perPage: Number(perPage.value),
      rules,
      solutions,
      name,
      rulers,
    });
  }

  let updates = 0;
  async function update() {
    const own = ++updates;
    const loaded = await Promise.all([...offered].map(([box, load]) => (box.checked ? load() : [])));
    if (own !== updates || !dialog.open) return;
    added = loaded.flat();
    [perPageLabel.hidden, go.disabled] = [added.length === 0, added.length >= MOST_MAZES];
    if (go.disabled) {
      added = [];
      throw fault("too_large", "print.tooMany", MOST_MAZES);
    }
    preview.replaceChildren(...sheets(Math.max(MOST_PREVIEWED, 2 * Number(perPage.value))));
  }

  function forget() {
    for (const puzzle of puzzles.values()) puzzle.free();
    puzzles.clear();
    added = [];
    preview.replaceChildren();
  }

  /** @type {(name: string, load: () => Promise<Source[]>) => HTMLElement} */
  function offer(name, load) {
    const box = h("input", { type: "checkbox" });
    /** @type {Promise<Source[]> | undefined} */
    let loading;
    offered.set(box, () => (loading ??= load()));
    return checked(box, name);
  }

  setUpDialog("print-dialog", () => {
    workspace.readTyped();
    session.player.pause();
    suggestTitle();
    offered.clear();
    const { cases } = playground.summary;
    const saved = library
      .entries()
      .filter(({ id, deletedAt, versions }) => !deletedAt && versions[0].cases && id !== workspace.shown.record.id);
    others.replaceChildren(
      ...(cases > 1 ? [offer(say("print.otherCases", cases - 1), async () => openCases().slice(1))] : []),
      ...saved.map(({ name, versions, settings }) =>
        offer(name, async () => {
          const { content } = await library.load(versions[0].id);
          return content.mazes.map((maze) => ({ maze, isThin: settings.walls === "lines" }));
        }),
      ),
    );
    more.hidden = offered.size === 0;
    return update();
  });
  dialog.addEventListener("close", forget);

  const paper = byId("worksheet", HTMLElement);
  addEventListener("beforeprint", () => {
    suggestTitle();
    paper.replaceChildren(...sheets());
  });
  addEventListener("afterprint", () => {
    paper.replaceChildren();
    if (!dialog.open) forget();
  });
}
