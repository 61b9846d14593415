// The Copy as dialog: the maze as an array in the user's own symbols, or as a problem's input.

import { toFault } from "../../core/fault.js";
import { casesOf } from "../../core/mazes.js";
import { pieceInWords } from "../../core/words.js";
import "../../messages/en/export.js";
import { problems } from "../../pkg/mazelab.js";
import { titleOf } from "../../problems/words.js";
import { h } from "../../view/dom.js";
import { MOST_CHARACTERS_SHOWN } from "../input/text-box.js";
import { downloadText, say, setUpCopy, setUpDialog } from "../ui.js";
import { formDialog } from "./form-dialog.js";

/** Each format, with the extension of its file. `grid` is the maze's own text. */
const FORMATS = { python: "py", c: "h", java: "java", json: "json", csv: "csv", "line-art": "txt", grid: "txt" };

/** @param {import("../playground.js").Playground} playground */
export function setUpCopyAs(playground) {
  const { session, workspace } = playground;
  const format = h("select", { name: "format" });
  const scope = h(
    "select",
    { name: "cases" },
    ...["one", "all"].map((value) => h("option", { value }, say(`copy.${value}`))),
  );
  const presets = /** @type {const} */ (["letter", "number"]).map((kind) =>
    h("button", { type: "button", onclick: () => suggest(kind) }, say(`copy.${kind}s`)),
  );
  const fields = h("div", { class: "symbols" });
  const symbols = h(
    "fieldset",
    {},
    h("legend", {}, say("copy.symbols")),
    h("div", { class: "line" }, ...presets),
    fields,
  );
  const output = h("textarea", {
    id: "copied-text",
    readonly: "",
    wrap: "off",
    rows: 11,
    "aria-label": say("copy.text"),
  });
  const [advice, save] = [h("p", { class: "hint" }), h("button", { type: "button" }, say("library.download"))];
  const copy = h("button", { type: "button", id: "copy-as", class: "primary" }, say("select.copy"));
  const scopeLabel = h("label", {}, say("copy.cases"), " ", scope);
  const choices = h("div", { class: "line" }, h("label", { class: "grow" }, say("copy.format"), format), scopeLabel);
  const { error } = formDialog(
    "copy-dialog",
    say("copy.title"),
    [choices, symbols, output, advice],
    [save, copy],
    update,
  );

  /** @type {Map<string, string>} What the user has typed, by the tile's name. It lasts from one maze to the next. */
  const typed = new Map();
  /** @type {"letter" | "number"} */
  let preset = "letter";
  let text = "";

  function showSymbols() {
    const field = (/** @type {import("../../pkg/mazelab.js").UsedTile} */ tile) => {
      const name = say(pieceInWords(tile.piece));
      const input = h("input", {
        type: "text",
        value: typed.get(name) ?? tile[preset],
        autocapitalize: "off",
        spellcheck: "false",
      });
      input.addEventListener("input", () => typed.set(name, input.value));
      input.addEventListener("focus", () => input.select());
      return h("label", {}, input, name);
    };
    fields.replaceChildren(...playground.maze.tiles().map(field));
  }

  /** @param {typeof preset} kind */
  function suggest(kind) {
    typed.clear();
    preset = kind;
    showSymbols();
    update();
  }

  /**
   * @template Result
   * @param {(cases: import("../../pkg/mazelab.js").Cases) => Result} use
   */
  function withCases(use) {
    const mazes = playground.maze.mazes();
    const cases = casesOf(scope.value === "all" ? mazes : [mazes[playground.summary.current]]);
    try {
      return use(cases);
    } finally {
      cases.free();
    }
  }

  /** The problems whose input can hold the maze with its rules. */
  const fitting = () =>
    withCases((cases) =>
      problems().filter(({ name }) => {
        try {
          return cases.problem_input(name);
        } catch {
          return false;
        }
      }),
    );

  function write() {
    if (!(format.value in FORMATS)) return { text: withCases((cases) => cases.problem_input(format.value)) };
    if (format.value === "grid") return { text: withCases((cases) => cases.judge_input()) };
    const written = playground.maze.write(
      format.value,
      [...fields.querySelectorAll("input")].map(({ value }) => value),
    );
    return { text: written.text, note: !written.readsBack ? "copy.oneWay" : written.hasCaption && "copy.caption" };
  }

  function update() {
    const isArray = format.value in FORMATS && format.value !== "grid";
    [symbols.hidden, scopeLabel.hidden] = [!isArray, isArray || playground.summary.cases === 1];
    [text, advice.textContent, error.textContent] = ["", "", ""];
    try {
      const written = write();
      [text, advice.textContent] = [written.text, written.note ? say(written.note) : ""];
    } catch (cause) {
      error.textContent = say(toFault(cause));
    }
    output.value = text.length > MOST_CHARACTERS_SHOWN ? say("copy.long") : text;
    copy.disabled = save.disabled = !text;
  }

  setUpDialog("copy-dialog", () => {
    workspace.readTyped();
    session.player.pause();
    const chosen = format.value;
    scope.value = "one";
    const inputs = fitting().map((problem) => h("option", { value: problem.name }, titleOf(problem)));
    format.replaceChildren(
      ...Object.keys(FORMATS).map((value) => h("option", { value }, say(`format.${value}`))),
      ...(inputs.length ? [h("optgroup", { label: say("copy.inputs") }, ...inputs)] : []),
    );
    format.value = chosen;
    format.value ||= "python";
    showSymbols();
    update();
  });
  setUpCopy("copy-as", () => text);
  save.addEventListener("click", () => downloadText(workspace.name, text, Reflect.get(FORMATS, format.value)));
}
