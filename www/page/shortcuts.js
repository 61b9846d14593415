// Lets the view's keys work wherever the focus is, unless it is in a field.

import { handleKey, handleKeyUp } from "../view/keyboard.js";
import { setUpDialog } from "./ui.js";

/** @param {import("./playground.js").Playground} playground */
export function setUpShortcuts({ view, workspace }) {
  const help = setUpDialog("help-dialog");
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (document.querySelector("dialog[open]") || target.matches("textarea, input:not([type=checkbox], [type=radio])"))
      return;
    if (event.key === "?") return help.showModal();
    const isUndo = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    // The text and the rules can be changed while only watching.
    if (isUndo && !view.mode.changesMaze && view.session.mode.changesMaze && !view.isPresenting) {
      event.preventDefault();
      return workspace[event.shiftKey || /y/i.test(event.key) ? "redo" : "undo"]();
    }
    // Outside the view, keys that scroll the page or work a control are left alone.
    const isFree = !/^(Arrow|Page|Home|End|Enter| )/.test(event.key) && !target.matches("select");
    if (target !== view.host && (isUndo || isFree || (target === document.body && view.ownsWheel()))) {
      handleKey(event, view);
    }
  });
  document.addEventListener("keyup", (event) => handleKeyUp(event, view));
}
