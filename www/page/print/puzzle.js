// One maze as a puzzle on paper: its pictures, and the sentences that name just what it has.

import { LIGHT_COLOURS } from "../../board/colours.js";
import { casesOf } from "../../core/mazes.js";
import { Search } from "../../core/search.js";
import { answerInWords, isOverLimit, pieceInWords, rulesInWords } from "../../core/words.js";
import "../../messages/en/export.js";
import { phrase } from "../../messages/index.js";
import { MazeEditor } from "../../pkg/mazelab.js";
import { h } from "../../view/dom.js";
import { bare, blameRings } from "../../view/scenes.js";
import { brushIcon } from "../../view/toolbar.js";
import { Picture } from "../export/picture.js";
import { say } from "../ui.js";

export const PAPER = { ...LIGHT_COLOURS, floor: "#ffffff", wall: "#30343f", grid: "#b9bfcc" };
const PICTURE_SIDE = 800;
/** At fewer pixels to a cell, pieces are dots and thin walls are blocks. */
const [DETAILED_CELL, MOST_DETAILED_CELLS] = [9, 100_000];

/** @typedef {import("../../pkg/mazelab.js").Piece} Piece */

/** @param {Piece} piece Costly ground is shown as it is on the board: a tinted square with its number. */
const iconOf = (piece) => brushIcon(piece.kind === "terrain" ? { ...piece, kind: "height" } : piece);

export class Puzzle {
  /** @type {import("../../pkg/mazelab.js").Summary} */
  #summary;
  /** @type {Search} */
  #search;
  /** @type {Search} It is never run, so it has no route to show. */
  #unsolved;
  /** @type {Piece[]} One of each kind that it has. */
  #pieces;
  /** @type {Set<string>} The kinds of which it has more than one. */
  #several;

  /**
   * @param {import("../../core/mazes.js").Maze} maze
   * @param {boolean} isThin
   */
  constructor(maze, isThin) {
    const editor = new MazeEditor(casesOf([maze]));
    editor.want_lines(isThin);
    const tiles = editor.tiles();
    [this.#summary, this.#search, this.#unsolved] = [editor.summary(), new Search(editor), new Search(editor)];
    editor.free();
    this.#pieces = tiles
      .map(({ piece }) => piece)
      .filter(({ kind }, at) => tiles.findIndex((it) => it.piece.kind === kind) === at);
    this.#several = new Set(tiles.flatMap(({ piece, count }) => (count > 1 ? piece.kind : [])));
  }

  free() {
    for (const { run } of [this.#search, this.#unsolved]) run.free();
  }

  /** @param {string[]} kinds The first of them that it has, if any. */
  #find(...kinds) {
    return this.#pieces.find(({ kind }) => kinds.includes(kind))?.kind;
  }

  /** What to do, and the rules that bear on this maze. */
  get rules() {
    const { question, rules, hasDoors, hasCosts, measure, limit } = this.#summary;
    const [start, goal] = [
      this.#find("start", "friend") ?? "start",
      this.#find("goal", "treasure", "angel") ?? "goal",
    ].map((kind) => phrase(this.#several.has(kind) ? "print.any" : "print.the", pieceInWords({ kind, value: 0 })));
    const task = question === "route" ? `print.win.${rules.win}` : `print.${question}`;
    const needsAll = rules.doors === "all-keys" && this.#several.has("key");
    const changes = this.#summary.changes.filter(([name]) => name !== "win");
    const listed = rulesInWords({ ...this.#summary, changes, hasDoors: false, limit: null, problem: null });
    const isPlain = say(listed) === say("used.rules", [phrase("used.moves.four")]);
    const sentences = [
      phrase(task, start, goal),
      hasDoors ? phrase(!this.#find("key") ? "print.shutDoors" : needsAll ? "print.allKeys" : "print.oneKey") : [],
      hasCosts && this.#find("guard", "terrain") ? phrase(measure === "time" ? "print.guards" : "print.costs") : [],
      limit === null ? [] : phrase("print.limit", limit),
      isPlain ? [] : phrase("print.sentence", listed),
    ];
    return say("sentences", ...sentences.flat());
  }

  /** Thin walls need no explaining. */
  get #explained() {
    return this.#pieces.filter(({ kind }) => kind !== "floor" && !(kind === "wall" && this.#summary.rooms));
  }

  /** Puzzles that have the same can share their rules and legend. */
  get explanation() {
    return `${this.rules} ${this.#explained.map(({ kind }) => kind)}`;
  }

  legend() {
    const entry = (/** @type {Piece} */ piece) => h("li", {}, iconOf(piece), say(`brush.${piece.kind}`));
    return h("ul", { class: "key" }, ...this.#explained.map(entry));
  }

  get question() {
    const { question, measure, rooms } = this.#summary;
    const asked = phrase(`print.ask.${question === "route" ? measure : question}`);
    return say("sentences", ...[rooms && question !== "regions" ? phrase("print.twoMoves") : [], asked].flat());
  }

  /** Printing cannot wait for slices, and the work has a fixed budget. */
  get #solution() {
    while (!this.#search.isDone) this.#search.advance();
    return this.#search.solution;
  }

  /** @param {boolean} isAsked Without a question, a route is its own answer. */
  answer(isAsked) {
    const solution = this.#solution;
    if (!solution) return say(this.#search.error ?? "sentences");
    const { problem, puzzle, question } = this.#summary;
    if (!isAsked && solution.solved && !isOverLimit(solution, this.#summary) && question === "route") return "";
    const said = phrase(
      solution.solved && !solution.optimal ? "worksheet.unproven" : "print.sentence",
      answerInWords(solution, this.#summary),
    );
    const isJudged = problem && puzzle === "grid" && !solution.answer.trim().includes("\n");
    return say("sentences", said, ...(isJudged ? [phrase("print.judged", solution.answer.trim())] : []));
  }

  /** @param {{ rulers: boolean, isSolved: boolean }} options */
  picture({ rulers, isSolved }) {
    const { rows, cols, rooms } = this.#summary;
    const rings = isSolved ? blameRings(this.#solution) : [];
    // With no walk at all, a door would count its keys.
    const shown = { ...bare(this.#summary, isSolved ? this.#search : this.#unsolved), walked: 1, rulers, rings, say };
    const colours = rooms ? { ...PAPER, grid: "#ffffff00" } : PAPER;
    return new Picture([shown], colours, PICTURE_SIDE, rows * cols > MOST_DETAILED_CELLS ? 1 : DETAILED_CELL).toSvg();
  }
}
