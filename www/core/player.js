// The clock: which step is shown, and how it moves on.

/** At speed 1 a search takes about this long, unless that would be slower than the least rate. */
const SEARCH_SECONDS = 9;
const LEAST_STEPS_A_SECOND = 6;
const WALK_SECONDS = 1.8;
const REST_SECONDS = 1.5;

export class Player {
  /** Whether the user has asked for less motion. A view knows that, and sets this. */
  prefersStillness = () => false;
  #step = 0;
  #isPlaying = false;
  /** It counts on past 1 while a loop rests. */
  #walked = 1;
  #session;
  #onStep;
  /** @type {number | null} A step asked for before the maze was solved. */
  #wanted = null;
  #isMazeNew = false;
  #partStep = 0;
  #lastTick = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {(step: number) => void} onStep
   */
  constructor(session, onStep) {
    this.#session = session;
    this.#onStep = onStep;
  }

  get step() {
    return this.#step;
  }

  /** The step that was asked for before the maze was solved, if any. */
  get wanted() {
    return this.#wanted;
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  /** How much of the route has been walked at the last step, from 0 to 1. */
  get walked() {
    return Math.min(this.#walked, 1);
  }

  get stepsPerSecond() {
    return this.#session.settings.speed * Math.max(LEAST_STEPS_A_SECOND, this.#session.steps / SEARCH_SECONDS);
  }

  /** Whether the searches have yet to reach their answer. After an edit they show it at once, so it follows a stroke. */
  get withholdsAnswer() {
    const { isSolved, isCancelled, steps } = this.#session;
    return isSolved ? this.#step < steps : this.#wanted !== Infinity && !isCancelled;
  }

  get #canMove() {
    return this.#session.isSolved && !this.#session.isLoading;
  }

  play() {
    if (this.#canMove && this.#step >= this.#session.steps && this.#walked >= 1) this.#show(0);
    if (this.#wanted === Infinity) this.#wanted = 0;
    [this.#isPlaying, this.#lastTick] = [true, 0];
    this.#session.redraw();
  }

  pause() {
    [this.#isPlaying, this.#walked] = [false, 1];
    this.#session.redraw();
  }

  toggle() {
    if (this.#isPlaying) this.pause();
    else this.play();
  }

  /**
   * Motion that nobody asked for gives way to the result when the user prefers stillness.
   * @param {boolean} on
   */
  autoplay(on) {
    if (!on) this.pause();
    else if (this.prefersStillness()) this.goTo(this.#wanted ?? Infinity);
    else this.play();
  }

  /** @param {number} step */
  goTo(step) {
    this.#walked = 1;
    if (this.#canMove) this.#show(step || 0);
    else this.#wanted = step || 0;
  }

  /** @param {number} step */
  stopAt(step) {
    this.pause();
    this.goTo(step);
  }

  /**
   * Goes to the nearest end of a level, or to the nearest key, door or guard, on any board.
   * @param {boolean} byLevel
   * @param {boolean} forwards
   */
  jump(byLevel, forwards) {
    const marks =
      this.#session.solver?.searches.flatMap(({ run }) => run.mark_from(this.#step, byLevel, forwards) ?? []) ?? [];
    // Side by side, the first board sets the levels: a stack's are too short to follow a queue's by.
    const steps = byLevel ? marks.slice(0, 1) : marks;
    this.stopAt(forwards ? Math.min(this.#session.steps, ...steps) : Math.max(0, ...steps));
  }

  // The session calls the next four, as its maze and its search change.

  /** @param {boolean} isFirst The `step` attribute and an early `play()` are meant for the first maze. */
  rewindForNewMaze(isFirst) {
    this.#isMazeNew = true;
    if (this.#session.settings.autoplay && !isFirst) {
      [this.#isPlaying, this.#wanted] = this.prefersStillness() ? [false, Infinity] : [true, 0];
    }
  }

  /** Unless the user is to work it out. */
  goToResultWhenSolved() {
    [this.#wanted, this.#isPlaying] = [this.#session.mode.hidesAnswer ? 0 : Infinity, false];
  }

  /** Before a change of algorithm: the result stays the result, and a quiz begins again. */
  keepPlace() {
    if (!this.#canMove) return;
    if (this.#session.mode.hidesAnswer) this.#wanted = 0;
    else if (this.#step >= this.#session.steps) this.#wanted = Infinity;
  }

  mazeSolved() {
    const wanted = this.#wanted ?? (this.#isMazeNew ? 0 : this.#step);
    [this.#wanted, this.#walked, this.#isMazeNew] = [null, 1, false];
    this.#show(wanted);
  }

  /** @param {number} now In milliseconds. */
  tick(now) {
    const { steps, settings } = this.#session;
    // Time spent off screen or in a hidden tab does not count.
    const seconds = this.#lastTick ? Math.min(now - this.#lastTick, 100) / 1000 : 0;
    this.#lastTick = now;
    if (this.#step < steps) {
      this.#partStep += seconds * this.stepsPerSecond;
      const whole = Math.floor(this.#partStep);
      this.#partStep -= whole;
      this.#walked = this.prefersStillness() ? 1 : 0;
      this.#show(this.#step + whole);
    } else if (this.#walked < 1 + (settings.loop ? REST_SECONDS / WALK_SECONDS : 0)) {
      this.#walked += (seconds * (this.#walked < 1 ? Math.sqrt(settings.speed) : 1)) / WALK_SECONDS;
    } else if (settings.loop) {
      this.#show(0);
    } else {
      this.pause();
    }
  }

  /** @param {number} wanted */
  #show(wanted) {
    const { steps } = this.#session;
    const step = Math.max(0, Math.min(Math.floor(wanted), steps));
    const hasMoved = step !== this.#step;
    this.#step = step;
    this.#session.redraw();
    if (hasMoved) this.#onStep(step);
  }
}
