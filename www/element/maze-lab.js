// The custom element: its attributes, properties, events and life cycle.

import { Cases } from "../pkg/mazelab.js";
import { engine } from "./engine.js";
import { toFault } from "./model/fault.js";
import { Lab } from "./model/lab.js";
import { ATTRIBUTES, FLAGS, readSettings } from "./model/settings.js";
import { fetchText, textOf, whenParsed } from "./source.js";
import { View } from "./view/view.js";

const EMPTY_CANVAS = `S${".".repeat(14)}\n${`${".".repeat(15)}\n`.repeat(7)}${".".repeat(14)}G`;

/** @type {WeakMap<Element, View>} */
const views = new WeakMap();

/**
 * The playground's way in. It is not part of the element's public surface.
 * @param {Element} element
 */
export const viewOf = (element) => /** @type {View} */ (views.get(element));

// Server-side rendering imports this module where there is no DOM.
const Base = globalThis.HTMLElement ?? Object;

export class MazeLab extends Base {
  static observedAttributes = ATTRIBUTES;

  #lab = new Lab();
  #view = new View(this, this.#lab);
  #children = new MutationObserver(() => this.#readChildren());
  /** @type {{ text: string } | { src: string } | null} What is still to be loaded; null for the element's own text. */
  #source = null;
  #needsLoading = true;
  /** @type {AbortController | undefined} */
  #loading;

  constructor() {
    super();
    views.set(this, this.#view);
    this.#lab.onEvent = (type, detail) =>
      this.dispatchEvent(new CustomEvent(`mazelab-${type}`, { detail, bubbles: true, composed: true }));
  }

  connectedCallback() {
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of [...ATTRIBUTES, "maze"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#view.connect();
    if (this.#needsLoading) this.#load();
    this.#lab.connect();
  }

  disconnectedCallback() {
    this.#children.disconnect();
    this.#loading?.abort();
    this.#lab.disconnect();
    this.#view.disconnect();
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (name === "step" && value !== null) this.step = value === "end" ? Infinity : Number(value);
    if (old === value) return;
    this.#lab.configure(readSettings(this));
    if (name === "autoplay") this.#lab.player.autoplay(value !== null);
    if (name === "src") this.#setSource(value === null ? null : { src: value });
    // A maze that the old puzzle refused gets another try; otherwise the current one is read again.
    if (name === "puzzle")
      this.#setSource(this.#lab.mazeError || this.#needsLoading ? this.#source : { text: this.maze });
  }

  get maze() {
    const pending = this.#needsLoading && this.#source && "text" in this.#source ? this.#source.text : undefined;
    return pending ?? this.#lab.workbench?.text() ?? "";
  }

  set maze(text) {
    this.#setSource({ text: String(text) });
  }

  get step() {
    return this.#lab.player.step;
  }

  set step(step) {
    this.#lab.player.goTo(Number(step));
  }

  get steps() {
    return this.#lab.steps;
  }

  get solutions() {
    return this.#lab.solutions;
  }

  get ready() {
    return this.#lab.whenSettled();
  }

  play() {
    this.#lab.player.play();
  }

  pause() {
    this.#lab.player.pause();
  }

  #readChildren() {
    if (!this.hasAttribute("src")) this.#setSource(null);
  }

  /** @param {{ text: string } | { src: string } | null} source */
  #setSource(source) {
    [this.#source, this.#needsLoading] = [source, true];
    if (this.#lab.isConnected || (source && "text" in source)) this.#load();
  }

  async #load() {
    const [lab, source] = [this.#lab, this.#source];
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    lab.beginLoading();
    let text = source && "text" in source ? source.text : "";
    try {
      if (!source) {
        await whenParsed();
        text = textOf(this);
      }
      if (!engine.isLoaded) await engine.load();
      if (source && "src" in source) text = await fetchText(source.src, signal);
      if (signal.aborted) return;
      this.#needsLoading = false;
      if (!source && lab.ignoresOwnText) return;
      const isEmptyCanvas = !source && !text.trim() && lab.settings.mode === "edit";
      const puzzle = this.getAttribute("puzzle");
      const canvas = puzzle === "rescue" ? EMPTY_CANVAS.replace("S", "r").replace("G", "a") : EMPTY_CANVAS;
      lab.open(Cases.read(isEmptyCanvas ? canvas : text, puzzle));
    } catch (error) {
      if (signal.aborted) return;
      this.#needsLoading = false;
      lab.refuse(toFault(error), text);
    }
  }
}

for (const name of ATTRIBUTES.filter((name) => name !== "step")) {
  const isFlag = FLAGS.includes(name);
  Object.defineProperty(MazeLab.prototype, name, {
    /** @this {HTMLElement} */
    get() {
      return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
    },
    /** @this {HTMLElement} */
    set(value) {
      if (isFlag) this.toggleAttribute(name, Boolean(value) || value === "");
      else if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, value);
    },
  });
}
