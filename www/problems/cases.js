// A few generated cases of a problem, with their answers: by its rules at once, or by its reference when that is run.

import { Program } from "../code/program.js";
import { Runner } from "../code/runner.js";
import { toFault } from "../core/fault.js";
import { say } from "../language/page.js";
import { problem_samples } from "../pkg/mazelab.js";
import { h } from "../view/dom.js";
import { pictureOf } from "./picture.js";

const COUNT = 5;
const SECONDS = 2;
const CHARACTERS_SHOWN = 1500;

/** @type {Map<string, Runner>} */
const runners = new Map();

/** @param {string} text */
const shortened = (text) => (text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text);

export class CaseList {
  element = h("ul", { class: "cases" });
  /** @type {{ input: string, answer: HTMLElement }[]} */
  #cases = [];
  /** @type {AbortController | undefined} */
  #running;

  clear() {
    this.#running?.abort();
    this.#cases = [];
    this.element.replaceChildren();
  }

  /**
   * The example comes first. Throws if no input keeps the problem's promises.
   * @param {import("../pkg/mazelab.js").ProblemInfo} problem
   * @param {number} seed
   */
  show(problem, seed) {
    this.clear();
    for (const [index, { input, output }] of problem_samples(problem.id, seed, COUNT).entries()) {
      const answer = h("pre", { class: output === null ? "answer hint" : "answer" }, shortened(output ?? "?"));
      const picture = problem.reference ? [] : [pictureOf(problem, input)];
      const texts = h(
        "div",
        {},
        h("h3", {}, say(index ? "own.input" : "own.sampleInput")),
        h("pre", {}, shortened(input)),
      );
      this.element.append(
        h("li", {}, texts, ...picture, h("div", { class: "output" }, h("h3", {}, say("own.output")), answer)),
      );
      this.#cases.push({ input, answer });
    }
  }

  /**
   * @param {import("../pkg/mazelab.js").ProblemInfo} problem
   * @param {(status: string) => void} report
   */
  async answerByReference({ id, reference }, report) {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    /** @type {import("../code/program.js").Perform} */
    const perform = (name, task) => {
      const runner = runners.get(name) ?? new Runner(name);
      runners.set(name, runner);
      runner.onLoading = (share) => report(`${say(`run.loading.${name}`)} ${Math.round((share ?? 0) * 100)}%`);
      runner.onReady = () => report(say(name === "compiler" ? "run.compiling" : "run.running"));
      return runner.run(task, signal);
    };
    const language = /** @type {import("../code/types.js").RunnableLanguage} */ (reference?.language);
    try {
      const program = new Program(id, language, reference?.source ?? "", perform);
      for (const { input, answer } of this.#cases) {
        const outcome = await program.run(input, { seconds: SECONDS });
        if (outcome.error?.isUnparsed)
          return report(`${say("own.doesNotCompile")}\n${outcome.errors}${outcome.error.text}`);
        const isAnswered = outcome.ending === "finished";
        const failure = `${say("own.dropped")}\n${outcome.error?.text ?? outcome.errors}`;
        answer.textContent = shortened(isAnswered ? (outcome.answer ?? outcome.output) : failure);
        answer.className = isAnswered ? "answer" : "answer bad";
      }
      report("");
    } catch (error) {
      report(signal.aborted ? "" : say(toFault(error)));
    } finally {
      runners.get("javascript")?.close();
    }
  }
}
