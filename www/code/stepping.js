// The way from a verdict to the stepper, which takes the verdict's place and is loaded when it is first opened.

import { h } from "../view/dom.js";
import { find, say } from "./page.js";

export class Stepping {
  /** @type {import("./step/stepper.js").Stepper | undefined} */
  #stepper;
  #page;
  #host = find("section", "stepper");

  /** @param {Omit<import("./step/stepper.js").Page, "close">} page */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Adds its button to a verdict.
   * @param {import("./step/input.js").Subject} subject
   * @param {boolean} traces Whether the language can be stepped through, and not only run.
   * @param {() => void} onUnloadable
   */
  offer(subject, traces, onUnloadable) {
    const onclick = () => this.#open(subject).catch(onUnloadable);
    const button = h("button", { type: "button", class: "primary", onclick }, say(traces ? "step.open" : "step.runOn"));
    find("div", "next")?.append(button);
  }

  /** @param {import("./step/input.js").Subject} subject */
  async #open(subject) {
    const { Stepper } = await import("./step/stepper.js");
    const close = () => {
      this.#page.stop();
      this.close();
      find("div", "next")?.querySelector("button")?.focus();
    };
    this.#stepper ??= new Stepper(this.#host, { ...this.#page, close });
    this.#host.hidden = false;
    this.#stepper.open(subject);
  }

  close() {
    this.#stepper?.close();
    this.#host.hidden = true;
  }

  codeChanged() {
    this.#stepper?.codeChanged();
  }
}
