// Why the text cannot be read, and the ways to mend it.

import { handOver, languageOf } from "../../code/source.js";
import { padded_text } from "../../pkg/mazelab.js";
import { h, setText } from "../../view/dom.js";
import { isLongText } from "../jobs/run.js";
import { tell } from "../message.js";
import { byId, onClick, say } from "../ui.js";
import { offsetOf } from "./text-box.js";

const EXCERPT_RADIUS = 16;
/** The errors whose place is a symbol that has to go. At any other, typing adds to the text. */
const WRONG_SYMBOL = ["unknown_symbol", "two_starts", "case_lost", "long_row"];
/** The errors that are no fault of the text. */
const UNFINISHED = ["cancelled", "no_worker"];

/**
 * Whether the text is a program with no maze in it. One with a damaged maze is mended as any text is.
 * @param {{ text: string, error: import("../../core/fault.js").Fault | null }} workspace
 */
export const isProgram = ({ text, error }) => error?.code === "no_maze" && Boolean(languageOf(text));

/**
 * Nothing if only the maze's own text can show the new cells, as with a drawing, or if more is wrong than short rows.
 * @param {string} text
 * @param {import("../../library/types.js").ReadOptions} read
 */
function paddedText(text, read) {
  try {
    return isLongText(text) ? undefined : padded_text(text, read);
  } catch {
    return undefined;
  }
}

/**
 * @param {import("../playground.js").Playground} playground
 * @param {import("./text-box.js").TextBox} box
 */
export function setUpTextProblem({ workspace, view }, box) {
  /** @param {import("../../core/fault.js").Fault} error */
  function locate(error) {
    const { text } = workspace;
    const offset = offsetOf(text, error);
    const [symbol = ""] = text.slice(offset, offset + 2);
    return { text, offset, symbol };
  }

  onClick("show-place", async () => {
    workspace.readTyped();
    if (!(await workspace.reading.whenDone())) return;
    const { error } = workspace;
    if (!error) return;
    const { offset, symbol } = locate(error);
    // A short row's place is its last cell, which is a good one.
    if (error.code === "short_row") box.select(offset + symbol.length, 0);
    else box.select(offset, WRONG_SYMBOL.includes(error.code) ? symbol.length : 0);
  });
  onClick("pad", async () => {
    const [{ text }, { read }] = [workspace, workspace.typed.content];
    const padded = paddedText(text, read);
    if (padded) {
      workspace.type(padded);
      workspace.readTyped();
      tell(say("asking.padded"));
    } else workspace.readAs({ ...read, pad: true });
    if ((await workspace.reading.whenDone()) && !workspace.error) view.focus();
  });
  const readAgain = h("button", { type: "button", onclick: () => workspace.readAgain() }, say("text.readAgain"));
  byId("discard", HTMLElement).before(readAgain);
  onClick("test-code", () => {
    handOver(workspace.text);
    location.assign("code/index.html");
  });
  onClick("discard", async () => {
    view.focus();
    const run = await workspace.discardText();
    tell(say("text.discarded"), { label: say("text.undo"), run });
  });

  /** @type {typeof workspace.error} */
  let shown = null;
  workspace.addEventListener("change", () => {
    const { error } = workspace;
    setText(byId("text-apart", HTMLElement), workspace.typed === workspace.shown ? "" : say("saving.apart"));
    if (error === shown) return;
    shown = error;
    byId("text", HTMLElement).ariaInvalid = `${Boolean(error)}`;
    byId("text-problem", HTMLElement).hidden = !error;
    // No line of a program is to blame for its not being a maze.
    const isCode = isProgram(workspace);
    const fault = isCode ? null : error;
    setText(byId("text-error", HTMLElement), fault ? say(fault) : isCode ? say("text.isCode") : "");
    byId("test-code", HTMLElement).hidden = !isCode;
    readAgain.hidden = !UNFINISHED.includes(fault?.code ?? "");
    byId("pad", HTMLElement).hidden = fault?.code !== "short_row";
    byId("show-place", HTMLElement).hidden = !fault?.line;
    byId("text-excerpt", HTMLElement).replaceChildren(...(fault?.line ? excerpt(fault) : []));
  });

  /** @param {import("../../core/fault.js").Fault} error */
  function excerpt(error) {
    const { text, offset, symbol } = locate(error);
    const before = text.slice(Math.max(0, offset - EXCERPT_RADIUS), offset).split(/[\r\n]/);
    const [after] = text.slice(offset + symbol.length, offset + EXCERPT_RADIUS).split(/[\r\n]/);
    return [`${error.line} │ ${before.at(-1)}`, h("mark", {}, symbol.trim() || " "), after];
  }
}
