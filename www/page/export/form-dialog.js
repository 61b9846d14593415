// A dialog whose fields change what it shows as they are typed in.

import { h } from "../../view/dom.js";
import { say } from "../ui.js";

/**
 * Adds it to the page.
 * @param {string} id
 * @param {string} title
 * @param {Node[]} content
 * @param {Node[]} buttons After Close.
 * @param {() => unknown} update Hears of every change to a field.
 */
export function formDialog(id, title, content, buttons, update) {
  const error = h("p", { class: "error", role: "alert" });
  const close = h("button", { type: "button", "data-closes": "" }, say("export.close"));
  const dialog = h(
    "dialog",
    { id, class: "wide", "aria-labelledby": `${id}-title`, oninput: update },
    h("h2", { id: `${id}-title`, tabindex: -1, autofocus: "" }, title),
    ...content,
    error,
    h("div", { class: "line end" }, close, ...buttons),
  );
  document.body.append(dialog);
  return { dialog, error };
}
