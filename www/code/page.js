// What the parts of the page share: its elements and its storage.

import "../messages/en/code.js";
import { say } from "../language/page.js";
import { h } from "../view/dom.js";
import { Drafts } from "./drafts.js";

export { say };

export const drafts = new Drafts(() => localStorage);
addEventListener("beforeunload", (event) => drafts.hasUnsaved && event.preventDefault());

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, id: string) => HTMLElementTagNameMap[Tag]} */
export const find = (tag, id) => /** @type {any} */ (document.querySelector(`${tag}#${id}`));

/** @type {(value: string, text: string) => HTMLOptionElement} */
export const option = (value, text) => h("option", { value }, text);

/** @type {(text: string, onclick: () => unknown) => HTMLButtonElement} */
export const linkButton = (text, onclick) => h("button", { type: "button", class: "quiet", onclick }, text);

/**
 * The buttons that put a draft back to its original, and that bring back what this replaced.
 * @param {string} name
 * @param {string} original
 * @param {[reset: string, bringBack: string]} keys
 * @param {() => void} onReplaced
 */
export function resetButtons(name, original, keys, onReplaced) {
  const { text, earlier } = drafts.get(name, original);
  return [original, earlier].flatMap((other, index) => {
    if (other === undefined || other === text) return [];
    return linkButton(say(keys[index]), () => {
      drafts.replace(name, other, original);
      onReplaced();
    });
  });
}
