// The element's shadow tree. Changes are drawn on the next frame, or at once when `ready` settles or is read.

import { Camera } from "../draw/camera.js";
import { coloursBy } from "../draw/colours.js";
import { handleKey } from "../input/keyboard.js";
import { narrate } from "../model/words.js";
import { createBoard } from "./board.js";
import { h, set, setText } from "./dom.js";
import { createLegend } from "./legend.js";
import { createStatus } from "./status.js";
import { styleSheet } from "./styles.js";
import { createToolbar } from "./toolbar.js";
import { createTransport } from "./transport.js";

/** Faster than this, a screen reader could not keep up with the steps. */
const MOST_SPOKEN_STEPS_A_SECOND = 1;
const LONGEST_TEXT_SHOWN = 20_000;

export class View {
  camera = new Camera();
  isPresenting = false;
  /** @type {boolean | null} Whether the inspector shows pseudocode; null leaves that to the room there is. */
  codeChoice = null;
  /** Whether a plain wheel zooms. Only a page that has nothing to scroll should say yes. */
  ownsWheel = () => false;
  colours = coloursBy((_, [light]) => light);
  /** @type {ReturnType<typeof createBoard>[]} */
  boards = [];

  #boardRow = h("div", { class: "boards" });
  #text = h("pre", { class: "text", tabindex: 0, part: "text" });
  #speech = h("div", { class: "unseen", "aria-live": "polite" });
  /** Its shadows list the palette, so any change of colour, from any source, ends in a transition event. */
  #colourProbe = h("div", { class: "probe", ontransitionend: () => this.#recolour() });
  #parts;
  #frame;
  #resizes = new ResizeObserver(() => this.#render());
  #sightings = new IntersectionObserver((entries) => {
    this.lab.isOnScreen = entries[entries.length - 1].isIntersecting;
    this.lab.resume();
    if (this.#isStale || this.lab.player.isPlaying) this.lab.redraw();
  });
  #isConnected = false;
  #isStale = true;
  #request = 0;
  #spokenStep = 0;

  /**
   * @param {HTMLElement} host
   * @param {import("../model/lab.js").Lab} lab
   */
  constructor(host, lab) {
    this.host = host;
    this.lab = lab;
    this.#parts = [createToolbar(this), createTransport(this), createStatus(this), createLegend(this)];
    const [toolbar, ...below] = this.#parts.map(({ element }) => element);
    this.#frame = h(
      "div",
      { class: "frame", part: "frame" },
      toolbar,
      this.#boardRow,
      this.#text,
      ...below,
      this.#speech,
      this.#colourProbe,
    );
    const shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    shadow.adoptedStyleSheets = [styleSheet()];
    shadow.append(this.#frame);
    this.#frame.addEventListener("keydown", (event) => handleKey(event, this));
    this.#frame.addEventListener("fullscreenchange", () => {
      if (!shadow.fullscreenElement) this.present(false);
    });
    lab.announce = (message) => setText(this.#speech, message);
    lab.redraw = (now) => this.#redraw(now);
  }

  get isEditing() {
    return this.lab.settings.mode === "edit" && !this.isPresenting;
  }

  get showsCode() {
    const isRoomy = this.boards.length === 1 || (this.boards.length === 2 && innerHeight > 850 && innerWidth > 1000);
    return this.codeChoice ?? (isRoomy && !(this.isPresenting && this.boards.length > 1));
  }

  connect() {
    this.#isConnected = true;
    this.#sightings.observe(this.host);
    for (const { stage } of this.boards) this.#resizes.observe(stage);
    this.#render();
  }

  disconnect() {
    [this.#isConnected, this.isPresenting] = [false, false];
    this.#sightings.disconnect();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  /** @param {number} cell */
  point(cell) {
    if (cell !== this.lab.pointed) this.#redraw();
    this.lab.pointed = cell;
  }

  toggleInspector() {
    this.host.toggleAttribute("inspect");
  }

  /** @param {boolean} on */
  present(on) {
    if (on === this.isPresenting) return;
    this.isPresenting = on;
    // Where full screen is refused, as on an iPhone, the frame still covers the window.
    if (on) this.#frame.requestFullscreen?.().catch(() => {});
    else if (this.host.shadowRoot?.fullscreenElement) document.exitFullscreen();
    this.#render();
    this.boards[0].canvas.focus();
  }

  #redraw(now = false) {
    if (now) return this.#render();
    this.#isStale = true;
    if (this.#isConnected && !this.#request && (this.lab.isOnScreen || this.isPresenting)) {
      this.#request = requestAnimationFrame((time) => this.#onFrame(time));
    }
  }

  /** @param {number} time */
  #onFrame(time) {
    const { lab } = this;
    const isMoving = () => lab.player.isPlaying && lab.isSolved;
    if (isMoving()) lab.player.tick(time);
    this.#request = 0;
    if (this.#isStale || isMoving()) this.#render();
    if (isMoving()) this.#redraw();
  }

  #recolour() {
    this.#readColours();
    this.#redraw();
  }

  #readColours() {
    const style = getComputedStyle(this.#frame);
    const colours = coloursBy((name, [light]) => style.getPropertyValue(`--${name}`) || light);
    if (`${Object.values(colours)}` !== `${Object.values(this.colours)}`) this.colours = colours;
  }

  #render() {
    const { lab, boards } = this;
    if (!this.#isConnected) return;
    this.#isStale = false;
    const { algorithms, theme, inspect, mode } = lab.settings;
    while (boards.length < algorithms.length) {
      const board = createBoard(this, boards.length);
      boards.push(board);
      this.#boardRow.append(board.element);
      this.#resizes.observe(board.stage);
    }
    for (const { element, stage } of boards.splice(algorithms.length)) {
      this.#resizes.unobserve(stage);
      element.remove();
    }
    const showsText = Boolean(lab.mazeError && !lab.workbench);
    const classes = [
      "frame",
      theme,
      mode,
      `boards-${boards.length}`,
      inspect && "inspecting",
      this.showsCode && "with-code",
      this.isPresenting && "presenting",
      showsText && "failed",
    ];
    set(this.#frame, { class: classes.filter(Boolean).join(" ") });
    setText(this.#text, showsText ? dedented(lab.refusedText.slice(0, LONGEST_TEXT_SHOWN)) : "");
    for (const part of [...this.#parts, ...boards]) part.update();
    if (!lab.player.isPlaying || lab.player.step === 0) this.#readColours();
    for (const board of boards) board.draw();
    this.#speakStep();
  }

  #speakStep() {
    const { lab } = this;
    const { step, isPlaying, stepsPerSecond } = lab.player;
    const isSlow = !isPlaying || stepsPerSecond <= MOST_SPOKEN_STEPS_A_SECOND;
    // An edit moves the step too, and then the cell and the answer are the news.
    const isStepping = step !== this.#spokenStep && !(this.isEditing && step === lab.steps) && !lab.quiz.feedback;
    if (isStepping && isSlow)
      lab.announce(lab.solver?.contenders.map((contender) => narrate(lab, contender)[0]).join(" ") ?? "");
    this.#spokenStep = step;
  }
}

/** @param {string} text */
function dedented(text) {
  const indent = Math.min(...(text.match(/^ *(?=\S)/gm) ?? [""]).map((spaces) => spaces.length));
  return text.replace(new RegExp(`^ {${indent}}`, "gm"), "").replace(/^\s*\n|\s+$/g, "");
}
