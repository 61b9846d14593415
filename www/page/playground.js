// The page's hold on its element.

import { viewOf } from "../element/maze-lab.js";

export class Playground extends EventTarget {
  element = /** @type {HTMLElement & { ready: Promise<void> }} */ (document.querySelector("maze-lab"));
  view = viewOf(this.element);
  lab = this.view.lab;

  constructor() {
    super();
    // The page supplies the first maze, so that `ready` waits for it and Undo stops at it.
    this.lab.ignoresOwnText = true;
    const main = /** @type {HTMLElement} */ (this.element.parentElement);
    const scrolls = (/** @type {HTMLElement} */ box) => box.scrollHeight > box.clientHeight + 1;
    this.view.ownsWheel = () => !scrolls(document.documentElement) && !scrolls(main);
  }

  /** The page always has a maze, from before its controls are set up. */
  get workbench() {
    return /** @type {import("../pkg/mazelab.js").Workbench} */ (this.lab.workbench);
  }

  get summary() {
    return /** @type {import("../element/model/types.js").Summary} */ (this.lab.summary);
  }

  /**
   * Shows other mazes and plays their search. The element's change event comes between "opening" and "opened".
   * @param {import("../pkg/mazelab.js").Cases} cases
   * @param {boolean} isUsersOwn False for what can be had again, such as an example.
   */
  open(cases, isUsersOwn) {
    this.dispatchEvent(new Event("opening"));
    this.lab.open(cases);
    this.dispatchEvent(new CustomEvent("opened", { detail: isUsersOwn }));
    this.view.camera.fit();
    if (this.lab.settings.mode !== "predict") this.lab.player.autoplay(true);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.element.addEventListener("mazelab-change", listener);
  }

  /** @param {() => void} listener */
  onSettings(listener) {
    new MutationObserver(listener).observe(this.element, { attributes: true });
  }
}
