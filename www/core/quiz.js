// The learner picks the next cell. The engine says why a wrong pick is wrong.
//
// Each step of each search that takes a node is one question. A point is earned only by a first try, made before that
// step has been shown in the quiz.

import "../messages/en/quiz.js";
import { phrase } from "../messages/index.js";

/** @typedef {{ cell: number, isRight: boolean, text: import("../messages/index.js").Phrase }} Feedback */

/** The last right cell again, within the first of these, is ignored unless it is right again. Within the second it costs nothing. */
const [DOUBLE_TAP_MILLISECONDS, SLOW_DOUBLE_TAP_MILLISECONDS] = [500, 1500];

export class Quiz {
  #session;
  /** @type {Feedback | undefined} */
  feedback;
  /** @type {import("./solver.js").Solver | null} Whose searches are asked about. */
  #solver = null;
  /** The step that the quiz is at, which another mode's steps leave alone. */
  #step = 0;
  /** The furthest step that has been shown in the quiz. */
  #seen = 0;
  /** The step of the first pick, from which questions count; -1 before it. */
  #first = -1;
  /** The questions from `#first` to `#seen`. */
  #passed = 0;
  #right = 0;
  /** @type {number[]} By board, the step of the furthest question tried. */
  #tried = [];
  /** @type {number[]} The boards that have been answered at this step, and wait for the others. */
  #answered = [];
  /** @type {{ board: number, asked: number, cell: number, time: number } | undefined} The last pick, if it was right. */
  #last;
  #told = "0,0,false";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  get #searches() {
    return (this.#session.isSolved && this.#session.solver?.searches) || [];
  }

  /** @type {(from: number, to: number) => number} */
  #count = (from, to) => this.#searches.reduce((sum, { run }) => sum + run.questions(from, to), 0);

  /** The search that takes a node soonest, and the step at which it does. Those that tie are asked in turn. */
  get question() {
    const { step } = this.#session.player;
    const open = this.#searches.flatMap((search, board) => {
      const next = search.at(step)?.nextStep;
      return next && !this.#answered.includes(board) ? { search, board, next } : [];
    });
    return open.sort((a, b) => a.next - b.next).at(0);
  }

  get score() {
    const searches = this.#searches;
    return {
      right: this.#right,
      asked: this.#passed + this.#tried.filter((step) => step > this.#seen).length,
      done: searches.length > 0 && !searches.some((search) => search.at(this.#seen)?.nextStep),
    };
  }

  /** Plain data, from which `restore` carries on. Null until there is something to keep. */
  get progress() {
    const [seen, first, right, tried, answered] = [this.#seen, this.#first, this.#right, this.#tried, this.#answered];
    return seen || first >= 0 ? { step: this.#step, seen, first, right, tried, answered } : null;
  }

  /** Back from another mode, a quiz that was begun goes on, or shows its final score. */
  resume() {
    const isBegun = this.#solver === this.#session.solver && this.#first >= 0;
    this.restore(isBegun ? this.progress : null);
  }

  /** @param {Partial<Quiz["progress"]>} [progress] With none, the quiz begins again. */
  restore(progress) {
    const { step = 0, seen = 0, first = -1, right = 0, tried = [], answered = [] } = progress ?? {};
    [this.#seen, this.#first, this.#right, this.#tried] = [seen, first, right, tried];
    [this.#solver, this.#step] = [this.#session.solver, step];
    this.#passed = first < 0 ? 0 : this.#count(first, seen);
    if (this.#session.isSolved) this.#session.player.stopAt(step);
    this.#answered = answered;
    this.feedback = this.#last = undefined;
    this.#tell();
  }

  /** The quiz shows another step, by a pick or by the player. */
  stepped() {
    const { step } = this.#session.player;
    if (this.#solver !== this.#session.solver) return;
    if (step > this.#seen && this.#first >= 0) this.#passed += this.#count(this.#seen, step);
    this.#seen = Math.max(this.#seen, step);
    [this.#step, this.#answered] = [step, []];
    this.feedback = this.#last = undefined;
    this.#tell();
  }

  #tell() {
    const { score } = this;
    const told = `${Object.values(score)}`;
    if (told === this.#told) return;
    this.#told = told;
    this.#session.mode.onScore(score);
  }

  /**
   * Takes a pick of a cell that the search is about to back up to. It is no mistake, and no answer yet.
   * @param {NonNullable<Quiz["question"]>} question
   * @param {number} cell
   */
  #backUp({ search: { run }, next }, cell) {
    const { player } = this.#session;
    const [path, kept] = [run.path(player.step), run.path(next - 1)];
    const length = path.subarray(0, -1).lastIndexOf(cell) + 1;
    if (!length || length < kept.length) return false;
    let step = player.step + path.length - length;
    while (step < next - 1 && run.path(step).length > length) step++;
    // Side by side, a board that has been answered is waiting at this step.
    if (!this.#answered.length) player.stopAt(Math.min(step, next - 1));
    this.feedback = { cell, isRight: true, text: phrase("quiz.backedUp") };
    this.#session.announce(this.feedback.text);
    this.#session.redraw();
    return true;
  }

  /**
   * @param {number} board Where the pick was made. It answers the question that is asked, wherever that is.
   * @param {number} cell
   */
  pick(board, cell) {
    const [session, { question }, last, time] = [this.#session, this, this.#last, performance.now()];
    const { player } = session;
    const since = last?.cell === cell && last.board === board ? time - last.time : Infinity;
    if (!question) return;
    const isRepeat = since < SLOW_DOUBLE_TAP_MILLISECONDS;
    const { search, next } = question;
    const reason = search.run.explain(player.step, cell);
    // A guard's cell is the answer twice running, but one board's answer must not spill over to the next.
    if (since < DOUBLE_TAP_MILLISECONDS && (reason || last?.asked !== question.board)) return;
    if (reason && this.#backUp(question, cell)) return;
    if (this.#first < 0) [this.#first, this.#passed] = [player.step, this.#count(player.step, this.#seen)];
    const isShown = next <= this.#seen;
    if (!isShown && !(next <= this.#tried[question.board]) && !(isRepeat && reason)) {
      this.#tried[question.board] = next;
      if (!reason) this.#right++;
    }
    let text = reason ?? phrase(isShown ? "quiz.rightButShown" : "quiz.right", search.at(next)?.sentence ?? "");
    player.pause();
    if (!reason) {
      this.#answered.push(question.board);
      // With only backing up left, there is nothing more to ask.
      if (this.question?.next !== next)
        player.goTo(this.#searches.some((it) => it.at(next)?.nextStep) ? next : Infinity);
      // A phone shows only the board that is asked about, where the other search's step would mislead.
      const turn = this.question?.search ?? search;
      if (turn !== search) text = phrase(isShown ? "quiz.nextTurnShown" : "quiz.nextTurn", search.name, turn.name);
    }
    this.feedback = { cell, isRight: !reason, text };
    if (!reason || !isRepeat) this.#last = reason ? undefined : { board, asked: question.board, cell, time };
    session.announce(text);
    this.#tell();
  }
}
