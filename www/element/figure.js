// What stands behind one element: its session and its view, and the loading of its maze.

import { engine } from "../core/engine.js";
import { fault, toFault } from "../core/fault.js";
import { Session } from "../core/session.js";
import "../messages/en/figures.js";
import { Cases } from "../pkg/mazelab.js";
import { inTurn } from "../view/turns.js";
import { View } from "../view/view.js";
import { needsMore, reflect, settingFrom } from "./attributes.js";
import { languageOf } from "./language.js";
import { fetchText, sizeOf, textOf, whenParsed } from "./source.js";
import { share } from "./sync.js";

const EMPTY_CANVAS = { rows: 9, cols: 15 };

/** @typedef {({ text: string } | { src: string }) & { current?: number }} Source */

/**
 * What a script carries.
 * @typedef {object} Features
 * @property {NonNullable<ConstructorParameters<typeof Session>[0]>} modes
 * @property {ConstructorParameters<typeof View>[2]} parts
 * @property {boolean} isFull
 */

export class Figure {
  #host;
  #features;
  #children = new MutationObserver(() => this.#readChildren());
  /** @type {Source | null} What is still to be loaded; null for the element's own text. */
  #source = null;
  #needsLoading = true;
  #isReplaced = false;
  /** @type {AbortController | undefined} */
  #loading;
  /** @type {(() => void) | undefined} */
  #unshare;
  /** @type {{ row: number, col: number } | undefined} The cell that the reader was last said to be at. */
  #entered;

  /**
   * @param {HTMLElement} host
   * @param {Features} features
   */
  constructor(host, features) {
    this.#host = host;
    this.#features = features;
    const session = new Session(features.modes);
    /** @readonly */
    this.session = session;
    /** @readonly */
    this.view = new View(host, session, features.parts);
    this.view.hasInspector = features.isFull;
    this.view.onPick = (cell) => this.#emit("cell", { ...this.#placeOf(cell), action: "pick" });
    for (const type of /** @type {const} */ (["change", "solve", "step", "error"]))
      session.on(type, (detail) => this.#emit(type, detail));
    for (const mode of Object.values(session.modes)) mode.onScore = (score) => this.#emit("score", score);
    session.on("settings", (names) => reflect(host, session.settings, names));
    session.on("redraw", () => this.#followCursor());
    this.#children.observe(host, { childList: true, characterData: true, subtree: true });
  }

  /** @type {(type: string, detail: unknown) => void} */
  #emit = (type, detail) =>
    void this.#host.dispatchEvent(new CustomEvent(`mazelab-${type}`, { detail, bubbles: true, composed: true }));

  /** @param {number} cell */
  #placeOf(cell) {
    const cols = this.session.summary?.cols ?? 1;
    return { row: Math.floor(cell / cols), col: cell % cols };
  }

  #followCursor() {
    const { pointed, cell } = this.session.cursor;
    const at = pointed < 0 ? cell : pointed;
    const [old, place] = [this.#entered, at < 0 ? undefined : this.#placeOf(at)];
    if (old?.row === place?.row && old?.col === place?.col) return;
    this.#entered = place;
    if (old) this.#emit("cell", { ...old, action: "leave" });
    if (place) this.#emit("cell", { ...place, action: "enter" });
  }

  #readChildren() {
    if (!this.#host.hasAttribute("src")) this.setSource(null);
  }

  connect() {
    if (this.#children.takeRecords().length) this.#readChildren();
    this.readLanguage();
    this.view.connect();
    this.#readSync();
    if (this.#needsLoading) this.#load();
    if (!this.session.solver) this.session.solve();
  }

  disconnect() {
    this.#loading?.abort();
    this.session.suspend();
    this.view.disconnect();
    this.#readSync();
  }

  /**
   * @param {string} name
   * @param {string | null} value
   */
  readAttribute(name, value) {
    if (name === "step") this.readStep(value);
    else if (name === "src") this.setSource(value === null ? null : { src: value });
    else if (name === "puzzle") this.#readAgain();
    else if (name === "problem" || name === "legend") this.setSource(this.#source);
    else if (name === "sync") this.#readSync();
    else if (name === "lang") this.readLanguage();
    else if (name === "brush") this.#readBrush(value);
    else {
      const isLacking = needsMore(name, value, this.#features);
      this.session.configure(settingFrom(name, isLacking ? null : value));
      if (isLacking) this.#reportLack(name, value);
    }
  }

  /**
   * It waits for the wasm, since the full script may be the next to run.
   * @param {string} name
   * @param {string | null} value
   */
  async #reportLack(name, value) {
    if (!engine.isLoaded) await engine.load().catch(() => {});
    if (this.#isReplaced || this.#host.getAttribute(name) !== value) return;
    const asked = value ? `${name}="${value}"` : name;
    this.session.reportProblem(name, toFault(fault("bad_option", "figure.needsFull", asked)));
  }

  /** @param {number} step */
  moveTo(step) {
    this.session.player.goTo(step);
    this.session.reportProblem("step");
  }

  /** @param {string | null} value */
  readStep(value) {
    if (value !== null) this.session.player.goTo(value === "end" ? Infinity : Number(value));
    const isValid = /^(\d*|end)$/.test(value ?? "");
    const problem = isValid ? undefined : toFault(fault("bad_option", "setting.step", "step", `${value}`));
    this.session.reportProblem("step", problem);
  }

  /** @param {string | null} value Drawing begins with this tile, where the maze has it. */
  #readBrush(value) {
    const mode = /** @type {import("../core/modes/edit.js").EditMode | undefined} */ (this.session.modes.edit);
    mode?.editor.choose({ kind: /** @type {import("../pkg/mazelab.js").PieceKind} */ (value || "wall") });
  }

  readLanguage() {
    this.session.configure({ lang: languageOf(this.#host) });
  }

  #readSync() {
    const name = this.view.isConnected && this.#host.getAttribute("sync");
    this.#unshare?.();
    this.#unshare = name ? share(this.session, name) : undefined;
  }

  /** A text that the old puzzle refused gets another try; otherwise the cases are read again as they stand. */
  #readAgain() {
    if (this.#children.takeRecords().length) this.#readChildren();
    const { refusal, summary } = this.session;
    const hasOwnSymbols = this.#host.matches("[problem], [legend]");
    if (refusal || this.#needsLoading || !summary || hasOwnSymbols) this.setSource(this.#source);
    else this.setSource({ text: this.session.textOfAllCases(), current: summary.current });
  }

  get maze() {
    return (this.#needsLoading ? this.#givenText : undefined) ?? this.session.maze?.text() ?? "";
  }

  get #givenText() {
    return this.#source && "text" in this.#source ? this.#source.text : undefined;
  }

  /** Ends its work, and tells what another script needs to carry on from here. */
  handOver() {
    const { isSolved, player, settings } = this.session;
    const step = player.wanted ?? (isSolved ? player.step : null);
    this.#isReplaced = true;
    this.#children.disconnect();
    this.disconnect();
    return { source: this.#source, marks: settings.marks, step, isPlaying: player.isPlaying };
  }

  /** @param {Source | null} source */
  setSource(source) {
    // Changes to the element's text that came before this no longer count.
    this.#children.takeRecords();
    [this.#source, this.#needsLoading] = [source, true];
    if (this.view.isConnected || this.#givenText !== undefined) this.#load();
  }

  /** The page need not jump when the wasm has loaded. */
  #guessSize() {
    if (!this.session.maze) this.view.expect(sizeOf(this.#source ? (this.#givenText ?? "") : textOf(this.#host)));
  }

  async #load() {
    const [host, session, source] = [this.#host, this.session, this.#source];
    this.#loading?.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    session.beginLoading();
    this.#guessSize();
    let text = this.#givenText ?? "";
    const refuse = (/** @type {unknown} */ error) => {
      if (signal.aborted) return;
      this.#needsLoading = false;
      session.refuse(toFault(error), text);
    };
    const open = () => {
      if (signal.aborted) return;
      this.#needsLoading = false;
      const isEmptyCanvas = !source && !text.trim() && session.settings.mode === "edit";
      const [puzzle, problem, legend] = ["puzzle", "problem", "legend"].map(
        (name) => host.getAttribute(name) || undefined,
      );
      const { rows, cols } = EMPTY_CANVAS;
      try {
        const cases = isEmptyCanvas
          ? Cases.blank(puzzle ?? "treasure", rows, cols)
          : Cases.read(text, puzzle, problem, legend);
        session.open(cases, source?.current);
      } catch (error) {
        refuse(error);
      }
    };
    try {
      if (!source) {
        await whenParsed();
        text = textOf(host);
      }
      // React and Vue set a new element's properties one by one, and may add its listeners last.
      if (!engine.isLoaded || !host.isConnected) await engine.load();
      if (source && "src" in source) text = await fetchText(source.src, signal);
      // A page's figures all load at once. A later maze is a script's own doing, and is shown without delay.
      if (session.maze) open();
      else inTurn(open);
    } catch (error) {
      inTurn(() => refuse(error));
    }
  }
}
