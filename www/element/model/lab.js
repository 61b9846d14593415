// The state behind one element: its mazes, their solving, and what is selected. It knows nothing of the DOM.

import { Workbench } from "../../pkg/mazelab.js";
import { Editor } from "./editor.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";
import { readSettings } from "./settings.js";
import { Solver } from "./solver.js";

const SLICE_MILLISECONDS = 10;
/** Up to the judges' sizes, an answer is worth holding a frame for. */
const JUDGE_CELLS = 50_000;
const JUDGE_MILLISECONDS = 50;

export class Lab {
  settings = readSettings({ getAttribute: () => null });
  player = new Player(this);
  editor = new Editor(this);
  quiz = new Quiz(this);
  /** @type {Workbench | null} */
  workbench = null;
  /** @type {import("./types.js").Summary | null} */
  summary = null;
  /** @type {Solver | null} */
  solver = null;
  /** @type {(import("./types.js").Solution | null)[]} */
  solutions = [];
  steps = 0;
  /** @type {import("./fault.js").Fault | null} */
  mazeError = null;
  /** The text that could not be shown as a maze. */
  refusedText = "";
  /** Set by a page that will open the first maze itself. */
  ignoresOwnText = false;
  isConnected = false;
  isOnScreen = true;
  isLoading = true;
  isCancelled = false;
  /** When the solving now under way began. */
  solvingSince = 0;
  showsBest = false;
  /** The cell under the pointer, on a board or in a frontier's list; -1 for none. */
  pointed = -1;
  /** The keyboard's cell; -1 until a key moves it. */
  cursor = -1;

  /** @type {(type: string, detail?: unknown) => void} */
  onEvent = () => {};
  /** @type {(now?: boolean) => void} */
  redraw = () => {};
  /** @type {(message: string) => void} */
  announce = () => {};

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextSlice;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @returns {import("./fault.js").Fault | null} */
  get error() {
    const { problem } = this.settings;
    return this.mazeError ?? this.solver?.error ?? (problem ? { code: "bad_option", message: problem } : null);
  }

  get isSolved() {
    return this.solutions.length > 0;
  }

  get isWorking() {
    return Boolean(this.solver && !this.solver.isDone && !this.isCancelled);
  }

  get #isSettled() {
    return !this.isLoading && !this.isWorking;
  }

  connect() {
    this.isConnected = true;
    if (!this.solver) this.solve();
  }

  /** The mazes and their history stay, and are collected with the element; the searches are freed at once. */
  disconnect() {
    this.editor.end();
    this.isConnected = false;
    this.#dropSolver();
  }

  /** @param {import("./settings.js").Settings} settings */
  configure(settings) {
    const old = this.settings;
    this.settings = settings;
    if (settings.mode !== old.mode) {
      this.editor.end();
      this.quiz.reset();
      if (settings.mode === "predict" && this.isSolved) this.player.goTo(0);
    }
    if (`${old.algorithms} ${old.order}` !== `${settings.algorithms} ${settings.order}`) {
      this.quiz.reset();
      this.player.keepPlace();
      this.solve();
    }
    if (settings.firstCase !== old.firstCase && this.workbench) this.selectCase(settings.firstCase);
    if (settings.problem && settings.problem !== old.problem)
      this.onEvent("error", { code: "bad_option", message: settings.problem });
    this.redraw();
  }

  beginLoading() {
    this.isLoading = true;
  }

  /**
   * Shows new mazes from their first step. It can be undone.
   * @param {import("../../pkg/mazelab.js").Cases} cases
   */
  open(cases) {
    this.editor.end();
    this.player.rewindForNewMaze(!this.workbench);
    if (this.workbench) this.workbench.replace(cases);
    else this.workbench = new Workbench(cases);
    if (this.settings.firstCase) this.workbench.select(this.settings.firstCase);
    [this.isLoading, this.showsBest] = [false, false];
    this.#mazeChanged(true);
  }

  /**
   * @param {import("./fault.js").Fault} error
   * @param {string} text
   */
  refuse(error, text) {
    [this.mazeError, this.refusedText, this.isLoading] = [error, text, false];
    this.onEvent("error", error);
    this.#settle();
  }

  /**
   * Changes the maze, and shows the new result at once.
   * @param {(workbench: Workbench) => void} change
   * @param {boolean} isFinished False in the middle of a stroke.
   */
  edit(change, isFinished = true) {
    if (!this.workbench) return;
    change(this.workbench);
    this.player.goToResultWhenSolved();
    this.#mazeChanged(isFinished);
  }

  /** @param {number} index */
  selectCase(index) {
    this.workbench?.select(index);
    this.player.rewindForNewMaze(false);
    this.#mazeChanged(true);
  }

  /** @param {boolean} isFinished */
  #mazeChanged(isFinished) {
    const old = this.summary;
    this.summary = this.workbench?.summary();
    if (old?.rows !== this.summary?.rows || old?.cols !== this.summary?.cols) [this.cursor, this.pointed] = [-1, -1];
    this.mazeError = null;
    this.quiz.reset();
    this.solve(isFinished);
  }

  /** Called when a stroke ends: the maze is already solved as it stands. */
  finishEdit() {
    this.summary = this.workbench?.summary();
    this.onEvent("change", null);
    this.redraw();
  }

  /** Drops the work in hand and starts again. */
  solve(mazeIsNew = false) {
    this.#dropSolver();
    [this.solutions, this.steps, this.isCancelled] = [[], 0, false];
    if (!this.workbench || !this.summary) return;
    const solver = new Solver(this.workbench, this.settings);
    [this.solver, this.solvingSince] = [solver, performance.now()];
    if (mazeIsNew) this.onEvent("change", null);
    if (solver.error) this.onEvent("error", solver.error);
    // A listener may have set another maze by now.
    if (this.solver !== solver) return;
    if (this.summary.rows * this.summary.cols <= JUDGE_CELLS) return this.#work(true);
    // Reading a large maze has had this task's share of time already.
    this.resume();
    this.#settle();
  }

  cancel() {
    clearTimeout(this.#nextSlice);
    this.isCancelled = true;
    this.#settle();
  }

  /** Long work pauses off screen, unless someone is waiting for it. */
  resume() {
    clearTimeout(this.#nextSlice);
    if (this.isWorking && ((this.isOnScreen && this.isConnected) || this.#waiting.length)) {
      this.#nextSlice = setTimeout(() => this.#work(false));
    }
  }

  /** @param {boolean} isUrgent */
  #work(isUrgent) {
    const { solver } = this;
    if (!solver) return;
    const deadline = performance.now() + (isUrgent ? JUDGE_MILLISECONDS : 0);
    do solver.work(SLICE_MILLISECONDS);
    while (!solver.isDone && !solver.hasSearched && performance.now() < deadline);
    if (solver.hasSearched && !this.isSolved) {
      this.solutions = solver.contenders.map(({ solution }) => solution);
      this.steps = Math.max(...solver.contenders.map(({ steps }) => steps));
      this.player.mazeSolved();
      for (const { error } of solver.contenders) if (error) this.onEvent("error", error);
      if (this.solver === solver) this.onEvent("solve", { solutions: this.solutions });
    }
    this.resume();
    this.#settle();
  }

  #settle() {
    const isSettled = this.#isSettled;
    this.redraw(isSettled && !this.editor.isDrawing);
    if (isSettled) for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @returns {Promise<void>} */
  whenSettled() {
    if (this.#isSettled) {
      this.redraw(true);
      return Promise.resolve();
    }
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.resume();
    });
  }

  #dropSolver() {
    clearTimeout(this.#nextSlice);
    this.solver?.free();
    this.solver = null;
  }
}
