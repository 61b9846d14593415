// The clock: which step is shown, and how it moves on.

/** At speed 1 a search takes about this long, unless that would be slower than the least rate. */
const SEARCH_SECONDS = 9;
const LEAST_STEPS_A_SECOND = 6;
const WALK_SECONDS = 1.8;
const REST_SECONDS = 1.5;

const stillness = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");
const prefersStillness = () => stillness.matches;

export class Player {
  step = 0;
  isPlaying = false;
  /** How much of the route has been walked at the last step, from 0 to 1. It counts on while a loop rests. */
  walked = 1;
  #lab;
  /** @type {number | null} A step asked for before the maze was solved. */
  #wanted = null;
  #partStep = 0;
  #lastTick = 0;

  /** @param {import("./lab.js").Lab} lab */
  constructor(lab) {
    this.#lab = lab;
  }

  get stepsPerSecond() {
    return this.#lab.settings.speed * Math.max(LEAST_STEPS_A_SECOND, this.#lab.steps / SEARCH_SECONDS);
  }

  get #canMove() {
    return this.#lab.isSolved && !this.#lab.isLoading;
  }

  play() {
    if (this.#canMove && this.step >= this.#lab.steps && this.walked >= 1) this.#show(0);
    if (this.#wanted === Infinity) this.#wanted = 0;
    [this.isPlaying, this.#lastTick] = [true, 0];
    this.#lab.redraw();
  }

  pause() {
    [this.isPlaying, this.walked] = [false, 1];
    this.#lab.redraw();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /**
   * Motion that nobody asked for gives way to the result when the user prefers stillness.
   * @param {boolean} on
   */
  autoplay(on) {
    if (!on) this.pause();
    else if (prefersStillness()) this.goTo(this.#wanted ?? Infinity);
    else this.play();
  }

  /** @param {number} step */
  goTo(step) {
    this.walked = 1;
    if (this.#canMove) this.#show(step || 0);
    else this.#wanted = step || 0;
  }

  /** @param {number} step */
  stopAt(step) {
    this.pause();
    this.goTo(step);
  }

  /**
   * Goes to the nearest end of a layer, or to the nearest key, door or guard, on any board.
   * @param {boolean} byLayer
   * @param {boolean} forwards
   */
  jump(byLayer, forwards) {
    const marks =
      this.#lab.solver?.contenders.flatMap(({ run }) => run.mark_from(this.step, byLayer, forwards) ?? []) ?? [];
    // Side by side, the first board sets the layers: a stack's are too short to follow a queue's by.
    const steps = byLayer ? marks.slice(0, 1) : marks;
    this.stopAt(forwards ? Math.min(this.#lab.steps, ...steps) : Math.max(0, ...steps));
  }

  /** @param {boolean} isFirst The `step` attribute and an early `play()` are meant for the first maze. */
  rewindForNewMaze(isFirst) {
    this.#wanted ??= 0;
    if (this.#lab.settings.autoplay && !isFirst) {
      [this.isPlaying, this.#wanted] = prefersStillness() ? [false, Infinity] : [true, 0];
    }
  }

  goToResultWhenSolved() {
    [this.#wanted, this.isPlaying] = [Infinity, false];
  }

  /** Before a change of algorithm: the result stays the result. */
  keepPlace() {
    if (this.#canMove && this.step >= this.#lab.steps)
      this.#wanted = this.#lab.settings.mode === "predict" ? 0 : Infinity;
  }

  mazeSolved() {
    const wanted = this.#wanted ?? this.step;
    [this.#wanted, this.walked] = [null, 1];
    this.#show(wanted);
  }

  /** @param {number} now In milliseconds. */
  tick(now) {
    const { steps, settings } = this.#lab;
    // Time spent off screen or in a hidden tab does not count.
    const seconds = this.#lastTick ? Math.min(now - this.#lastTick, 100) / 1000 : 0;
    this.#lastTick = now;
    if (this.step < steps) {
      this.#partStep += seconds * this.stepsPerSecond;
      const whole = Math.floor(this.#partStep);
      this.#partStep -= whole;
      this.walked = prefersStillness() ? 1 : 0;
      this.#show(this.step + whole);
    } else if (this.walked < 1 + (settings.loop ? REST_SECONDS / WALK_SECONDS : 0)) {
      this.walked += (seconds * (this.walked < 1 ? Math.sqrt(settings.speed) : 1)) / WALK_SECONDS;
    } else if (settings.loop) {
      this.#show(0);
    } else {
      this.pause();
    }
  }

  /** @param {number} wanted */
  #show(wanted) {
    const { steps } = this.#lab;
    const step = Math.max(0, Math.min(Math.floor(wanted), steps));
    this.#lab.redraw();
    if (step === this.step) return;
    this.step = step;
    this.#lab.onEvent("step", { step, steps });
  }
}
