// The custom element: its properties and its life cycle. The figure behind it may come from another script.

import { packAttempt, resumeAttempt } from "../core/attempt.js";
import { inTurn } from "../view/turns.js";
import { ATTRIBUTES, FLAGS } from "./attributes.js";
import { watchLanguages } from "./language.js";
import { listenToProse } from "./prose.js";

/** @typedef {import("./figure.js").Figure} Figure */

/** By this key, a script gives its figures to whichever script has defined the element. */
export const OFFER = Symbol.for("mazelab.offer");

// Server-side rendering imports this module where there is no DOM.
const Base = globalThis.HTMLElement ?? Object;

/** @type {Set<MazeLab>} */
const connected = new Set();
/** @type {(host: HTMLElement) => Figure} */
let createFigure;
let isFull = false;

export class MazeLab extends Base {
  static observedAttributes = ATTRIBUTES;

  #madeBy = createFigure;
  #figure = createFigure(this);

  /**
   * The first offer is taken, and so is the full script's after the smaller one's.
   * @param {typeof createFigure} create
   * @param {boolean} offersAll
   */
  static [OFFER](create, offersAll) {
    if (!createFigure) MazeLab.#listenToPage();
    else if (isFull || !offersAll) return;
    [createFigure, isFull] = [create, offersAll];
    for (const element of connected) element.connectedCallback();
  }

  static #listenToPage() {
    watchLanguages(() => {
      for (const element of connected) element.#figure.readLanguage();
    });
    listenToProse((names, cells, step) => {
      for (const element of connected) {
        const { view, session } = element.#figure;
        const isNamed = names.some((name) => name === element.id || name === element.getAttribute("sync"));
        view.light(isNamed ? cells : []);
        if (!isNamed || step === undefined) continue;
        session.player.pause();
        element.#figure.readStep(step);
      }
    });
  }

  connectedCallback() {
    if (this.#madeBy !== createFigure) this.#replaceFigure();
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of [...ATTRIBUTES, "maze", "attempt"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    connected.add(this);
    this.#figure.connect();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#figure.disconnect();
  }

  #replaceFigure() {
    const { source, marks, step, isPlaying } = this.#figure.handOver();
    [this.#madeBy, this.#figure] = [createFigure, createFigure(this)];
    for (const { name, value } of [...this.attributes])
      if (ATTRIBUTES.includes(name)) this.#figure.readAttribute(name, value);
    this.#figure.setSource(source);
    if (marks.length) this.marks = marks;
    if (step !== null) this.step = step;
    if (isPlaying) this.play();
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    // The step and the marks may have moved on from what their attributes say.
    if (old !== value || name === "step" || name === "marks") this.#figure.readAttribute(name, value);
  }

  get maze() {
    return this.#figure.maze;
  }

  set maze(text) {
    this.#figure.setSource({ text: String(text) });
  }

  get step() {
    return this.#figure.session.player.step;
  }

  /** @param {number | string} step React and Vue give a property the text of its attribute. */
  set step(step) {
    if (typeof step === "string") this.#figure.readStep(step);
    else this.#figure.moveTo(Number(step));
  }

  get marks() {
    return structuredClone(this.#figure.session.settings.marks);
  }

  /** @param {import("../core/settings.js").Settings["marks"] | string | null} marks */
  set marks(marks) {
    this.#figure.session.configure({ marks: marks || null });
  }

  get attempt() {
    return structuredClone(packAttempt(this.#figure.session));
  }

  /** @param {unknown} kept */
  set attempt(kept) {
    this.ready.then(() => resumeAttempt(this.#figure.session, structuredClone(kept)));
  }

  get steps() {
    return this.#figure.session.steps;
  }

  get solutions() {
    return this.#figure.session.solutions;
  }

  /** @returns {Promise<void>} */
  get ready() {
    const figure = this.#figure;
    return new Promise((resolve) => inTurn(() => resolve(figure.session.whenSettled()))).then(() =>
      figure === this.#figure ? undefined : this.ready,
    );
  }

  play() {
    this.#figure.session.player.play();
  }

  pause() {
    this.#figure.session.player.pause();
  }
}

// Every element has a `lang` already.
for (const name of ATTRIBUTES.filter((name) => name !== "lang" && !Object.hasOwn(MazeLab.prototype, name))) {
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
