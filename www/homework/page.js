// What the views of the page share.

import { nameOf } from "../core/search.js";
import "../messages/en/homework.js";
import { say } from "../language/page.js";
import { h } from "../view/dom.js";
import { fragmentOf, LONGEST_TITLE } from "./assignment.js";

/** @typedef {import("./assignment.js").Assignment} Assignment */

/**
 * What a tab shows of the assignment in its address. It is kept in `history.state`, so that the address is always the
 * students' link, and a teacher who copies it gives no answers away.
 * @typedef {{ isTeacher?: boolean, id?: string, index?: number }} Place
 */

/**
 * @typedef {object} View
 * @property {(Node | string)[]} nodes
 * @property {() => void} [refresh] For when another tab has stored something.
 * @property {() => Node[]} [sheets] What the browser's own Print gives.
 */

export { say };

/** @type {(assignment: Assignment, place: Place) => void} */
export function go(assignment, place) {
  history.pushState(place, "", fragmentOf(assignment));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @type {(key: string, onclick: (event: MouseEvent) => unknown, kind?: string) => HTMLButtonElement} */
export const button = (key, onclick, kind = "") => h("button", { type: "button", class: kind, onclick }, say(key));

/** @type {(key: string, ...children: (Node | string)[]) => HTMLElement} */
export const card = (key, ...children) => h("section", { class: "card" }, h("h2", {}, say(key)), ...children);

/** @type {(key: string) => HTMLElement} */
export const hint = (key) => h("p", { class: "hint" }, say(key));

/** @type {(onSubmit: () => void, ...children: Node[]) => HTMLFormElement} */
export function form(onSubmit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { onsubmit, novalidate: "" }, ...children);
}

/** @param {Assignment} assignment */
export const titleOf = ({ title, tag }) => title || say("homework.named", tag);

/** @type {(id: string, name: string) => string} */
export const whoIs = (id, name) => (name ? say("homework.student", id, name) : id);

/** @param {string} value */
export function titleField(value) {
  const input = h("input", { type: "text", value, maxlength: LONGEST_TITLE, autocomplete: "off", dir: "auto" });
  input.placeholder = say("homework.titleExample");
  return { input, label: h("label", {}, say("homework.titleLabel"), input) };
}

/** @type {(title: string, ...children: (Node | string)[]) => HTMLDialogElement} */
export function openDialog(title, ...children) {
  const close = button("homework.close", () => dialog.close());
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "line title" }, h("h2", {}, title), close),
    ...children,
  );
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @param {Assignment} assignment */
export const describe = ({ count, size, algorithms }) => say("homework.summary", count, size, algorithms.map(nameOf));

/** @type {(key: string, source: HTMLElement) => HTMLElement} A button that copies the text of `source`. */
export function copyLine(key, source) {
  const status = h("span", { class: "hint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      status.textContent = say("homework.copied");
    } catch {
      getSelection()?.selectAllChildren(source);
      status.textContent = say("homework.copyRefused");
    }
  };
  new MutationObserver(() => status.replaceChildren()).observe(source, { childList: true });
  return h("div", { class: "line" }, button(key, copy, "primary"), status);
}

/**
 * The first cell of a row is its header.
 * @param {string} label
 * @param {string[]} titles
 * @param {(Node | string)[][]} rows
 */
export function table(label, titles, rows) {
  const head = h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title)));
  const body = rows.map(([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
  );
  const element = h("table", {}, h("thead", {}, head), h("tbody", {}, ...body));
  return h("div", { class: "table", role: "group", "aria-label": label, tabindex: 0 }, element);
}
