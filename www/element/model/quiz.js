// Predict mode: the learner picks the next cell, and a wrong pick is explained from the real frontier.

import { describe } from "./algorithms.js";
import { DOOR, EXPLORED, ON_STACK, UNSEEN, WAITING, WALL } from "./tiles.js";
import { narrate, orderInWords, placeOf } from "./words.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

export class Quiz {
  right = 0;
  asked = 0;
  /** @type {{ step: number, text: string, wrongCell: number } | null} It is shown only at its own step. */
  #feedback = null;
  /** The steps already scored: neither a second try nor rewinding earns a point. */
  #scored = new Set();
  #lab;

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  get feedback() {
    return this.#feedback?.step === this.#lab.player.step ? this.#feedback : null;
  }

  reset() {
    [this.right, this.asked, this.#feedback] = [0, 0, null];
    this.#scored.clear();
  }

  /**
   * @param {number} board
   * @param {number} cell
   */
  pick(board, cell) {
    const { solver, player } = this.#lab;
    const contender = solver?.contenders[board];
    const moment = this.#lab.isSolved ? contender?.at(player.step) : null;
    if (!contender || !moment?.nextStep) return;
    const isRight = cell === moment.nextCell;
    const question = `${board} ${moment.nextStep}`;
    if (!this.#scored.has(question)) [this.asked, this.right] = [this.asked + 1, this.right + Number(isRight)];
    this.#scored.add(question);
    player.stopAt(isRight ? moment.nextStep : player.step);
    const text = isRight ? `Right. ${narrate(this.#lab, contender)[0]}` : this.#explain(contender, cell, moment);
    // With only backing up left, there is nothing more to ask.
    if (isRight && contender.steps === this.#lab.steps && !contender.at(player.step)?.nextStep) player.goTo(Infinity);
    this.#feedback = { step: player.step, text, wrongCell: isRight ? -1 : cell };
    this.#lab.announce(text);
  }

  /**
   * @param {import("./solver.js").Contender} contender
   * @param {number} cell
   * @param {import("./types.js").Moment} moment
   */
  #explain({ run, algorithm, usesStack }, cell, moment) {
    const { workbench, summary, settings } = this.#lab;
    const { name, frontier, rule, rank } = describe(algorithm);
    const status = run.status(cell);
    if (workbench?.tile(cell) === WALL) return "That is a wall.";
    if (status === WAITING) return "That door is set aside until all its keys are held.";
    const entries = run.frontier(moment.frontier);
    const place = entries.findIndex((entry, index) => index % 2 === 0 && entry === cell) / 2;
    if (usesStack) {
      if (!moment.frontier)
        return `The stack is empty, so ${name} begins at the first start not yet tried, in reading order.`;
      if (status === ON_STACK || status === EXPLORED) {
        return `That cell is ${status === ON_STACK ? "on the stack" : "finished"} already; ${name} ${rule}.`;
      }
      if (run.status(moment.nextCell ?? 0) > ON_STACK) return `A door has just opened, and ${name} enters it first.`;
      const [from, to] = [entries[0], cell].map((at) => placeOf(at, summary?.cols ?? 1));
      const order = orderInWords(settings.order ?? "URDL");
      if (Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) > 1) {
        return `That cell is not next to the top of the stack, (${from.join(", ")}); ${name} ${rule}.`;
      }
      const isShutDoor = algorithm === "backtracking" && (workbench?.tile(cell) ?? 0) >= DOOR;
      return `That is a neighbour, but ${name} tries ${order}, in that order${isShutDoor ? ", and skips shut doors" : ""}.`;
    }
    if (status === UNSEEN)
      return `That cell is not in the ${frontier} yet; ${name} takes only cells that it has found.`;
    if (place < 0) return "That cell has been explored already.";
    const position = `That cell is ${ORDINALS[place] ?? `number ${place + 1}`} in the ${frontier}`;
    if (!rank) return `${position}; ${name} ${rule}.`;
    const [own, least] = [entries[place * 2 + 1], entries[1]];
    if (own > least) return `${position}: its ${rank} is ${own}, and another's is ${least}.`;
    return `${position}: it ties at ${own}, and a tie goes to ${algorithm === "astar" ? "the cell nearer the goal, then " : ""}the oldest.`;
  }
}
