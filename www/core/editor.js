// The chosen piece and tool, and the stroke in progress. Rust decides what a stroke does to the maze.

import { phrase } from "../messages/index.js";
import { historyOf } from "./history.js";
import { cellOf, edgesAround, edgesBetween, nearestEdge, nearestPost, nearestRoom } from "./rooms.js";
import { pieceInWords } from "./words.js";

/** @typedef {"brush" | "line" | "rectangle" | "fill" | "select" | "pan"} Tool */
/** @typedef {import("./rooms.js").Point} Point */
/** @typedef {import("../pkg/mazelab.js").Piece} Piece */

/**
 * `draw` and `erase` use the tool, and `trail` the brush whatever the tool. `carry-or-draw` carries a piece that is
 * dragged, and draws over one that is only clicked.
 * @typedef {"draw" | "erase" | "trail" | "carry" | "carry-or-draw"} Intent
 */

/**
 * @typedef {object} Stroke
 * @property {string} shape
 * @property {Piece} piece
 * @property {number} first
 * @property {number} last
 * @property {boolean} drawsIfStill
 * @property {Point[]} [posts] For a thin wall that is dragged along edges: the first post and the last.
 */

/** A brush leaves a trail of these. It would strew keys or ends, so dragging places just one of those. */
const GROUND = ["floor", "wall", "terrain", "guard", "free", "ice", "height"];
const LETTERED = ["key", "door", "portal"];
const COSTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** @type {Record<string, number[] | undefined>} The brushes that paint a number, and the numbers. */
const NUMBERED = { terrain: COSTS, height: [0, ...COSTS] };

export class Editor {
  #session;
  #ownHistory;
  /** @type {import("./history.js").Undoable} */
  #history;
  /** @type {Tool} */
  #tool = "brush";
  /** @type {Piece["kind"]} */
  #kind = "wall";
  #letter = 0;
  #number = 5;
  /** @type {Set<Piece["kind"]>} A rule's tile that has been chosen stays in the palette, even while the maze has none. */
  offered = new Set();
  /** Whether it also offers what would make a Treasure or Rescue maze a `grid` one. */
  offersAll = false;
  /** @type {Tool[]} */
  tools = ["brush", "line", "rectangle", "fill", "pan"];
  /** @type {{ text: import("../messages/index.js").Phrase, cell: number } | null} Why the last stroke did nothing. */
  refusal = null;
  /** @type {Stroke | null} */
  #stroke = null;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#ownHistory = historyOf(session);
    this.#history = this.#ownHistory;
    session.on("change", () => {
      this.refusal = null;
    });
  }

  get history() {
    return this.#history;
  }

  /** A client that holds the mazes itself gives its history here. */
  set history(history) {
    this.#ownHistory.stop();
    this.#history = history;
  }

  get tool() {
    return this.#tool;
  }

  /** @returns {Piece["kind"][]} */
  get kinds() {
    const { summary } = this.#session;
    if (!summary) return ["wall", "floor"];
    const own = summary[this.offersAll ? "allBrushes" : "brushes"];
    return [...own, ...summary.spareBrushes.filter((kind) => this.offered.has(kind))];
  }

  /** Those that keys and doors can have, where A is 0. */
  get letters() {
    return Array.from(
      this.#session.summary?.[this.offersAll ? "allLetters" : "letters"] ?? "",
      (name) => name.charCodeAt(0) - 65,
    );
  }

  /** The chosen kind of piece. If the puzzle has changed under it: the wall, or where there is none, terrain. */
  get kind() {
    return [this.#kind, /** @type {const} */ ("wall")].find((kind) => this.kinds.includes(kind)) ?? "terrain";
  }

  get letter() {
    return this.letters.includes(this.#letter) ? this.#letter : (this.letters[0] ?? 0);
  }

  /** The costs or heights that the chosen kind can have, if it has any. */
  get numbers() {
    return NUMBERED[this.kind];
  }

  get usesLetter() {
    return LETTERED.includes(this.kind);
  }

  get piece() {
    return this.pieceOf(this.kind);
  }

  /**
   * What choosing a kind would draw.
   * @param {Piece["kind"]} kind
   * @returns {Piece}
   */
  pieceOf(kind) {
    const number = NUMBERED[kind] ? Math.max(this.#number, NUMBERED[kind][0]) : 0;
    return { kind, value: LETTERED.includes(kind) ? this.letter : number };
  }

  get isDrawing() {
    return this.#stroke !== null;
  }

  get isCarrying() {
    return this.#stroke?.shape === "move";
  }

  /** @param {{ tool?: Tool, kind?: Piece["kind"], letter?: number, number?: number }} choice A letter alone chooses its key. */
  choose({
    tool,
    letter,
    number = this.#number,
    kind = letter === undefined ? undefined : this.usesLetter ? this.kind : "key",
  }) {
    if (kind && (this.#tool === "pan" || this.#tool === "select" || !GROUND.includes(kind))) this.#tool = "brush";
    [this.#tool, this.#kind, this.#letter] = [tool ?? this.#tool, kind ?? this.#kind, letter ?? this.#letter];
    [this.#number, this.refusal] = [number, null];
    if (kind) this.offered.add(kind);
    this.#session.redraw(true);
  }

  /** @param {number} cell */
  wouldCarry(cell) {
    return this.#tool === "brush" && this.kind !== "floor" && Boolean(this.#session.maze?.is_movable(cell));
  }

  /** The maze, while its walls are thin. */
  get #rooms() {
    const { summary } = this.#session;
    return summary?.rooms ? { rows: summary.rows, cols: summary.cols, rooms: summary.rooms } : null;
  }

  /**
   * The cell that the pointer means. Among thin walls, a wall or a door means an edge, and other pieces a room.
   * @param {number} cell The one that it is on.
   * @param {Point} [point]
   */
  aim(cell, point) {
    const maze = this.#rooms;
    const { kind } = this.#stroke?.piece ?? this.piece;
    if (!maze || !point || (!this.#stroke && this.wouldCarry(cell))) return cell;
    const { edge, distance } = nearestEdge(point, maze);
    const isWall = kind === "wall" && !this.isCarrying;
    const reach = isWall ? 1 : kind === "door" || this.isCarrying || GROUND.includes(kind) ? 0.5 : 0.25;
    const meansEdge = distance <= reach && this.#tool !== "select" && !(isWall && this.#tool === "fill");
    // An eraser that runs along a wall passes its posts, and must not bite into the walls that cross it.
    if (kind === "floor" && Math.max(...nearestPost(point, maze).map((at, axis) => Math.abs(at - point[axis]))) <= 0.5)
      return cellOf(nearestPost(point, maze), maze) ?? cell;
    return (meansEdge ? cellOf(edge, maze) : undefined) ?? cellOf(nearestRoom(point, maze), maze) ?? cell;
  }

  /**
   * @param {number} cell
   * @param {Intent} intent
   * @param {Point} [point] Where the pointer is, if it is the pointer that draws.
   */
  begin(cell, intent, point) {
    this.end();
    const [carries, maze] = [intent.startsWith("carry"), this.#rooms];
    // Erasing is for mending a slip, so it never floods.
    const isShaped =
      this.#tool === "line" || this.#tool === "rectangle" || (this.#tool === "fill" && intent !== "erase");
    const shape = carries ? "move" : isShaped && intent !== "trail" ? this.#tool : "brush";
    const piece = intent === "erase" ? this.pieceOf("floor") : this.piece;
    const stroke = { shape, piece, first: cell, last: cell, drawsIfStill: intent === "carry-or-draw" };
    [this.#stroke, this.refusal] = [stroke, null];
    if (carries) return;
    if (maze && point && piece.kind === "wall" && shape !== "fill") {
      const post = nearestPost(point, maze);
      this.#stroke = { ...stroke, drawsIfStill: true, posts: [post, post] };
      return;
    }
    if (intent === "erase") stroke.first = stroke.last = this.aim(cell, point);
    this.#draw([stroke.first]);
  }

  /**
   * @param {number[]} path The cells passed since the last call.
   * @param {Point[]} [points] Where the pointer was in each.
   */
  extend(path, points = []) {
    const stroke = this.#stroke;
    if (stroke?.posts) return this.#drawEdges(stroke, stroke.posts, points);
    if (!stroke || stroke.shape === "fill" || path.every((cell) => cell === stroke.last)) return;
    stroke.drawsIfStill = false;
    this.#draw(path);
  }

  /** @type {(stroke: Stroke, posts: Point[], points: Point[]) => void} */
  #drawEdges = (stroke, posts, points) => {
    const [rooms, isTrail] = [this.#rooms, stroke.shape === "brush"];
    for (const point of isTrail ? points : points.slice(-1)) {
      const post = rooms && nearestPost(point, rooms);
      if (!post || `${post}` === `${posts[1]}`) continue;
      const edges = (stroke.shape === "rectangle" ? edgesAround : edgesBetween)(posts[isTrail ? 1 : 0], post);
      [posts[1], stroke.drawsIfStill] = [post, false];
      this.#session.stroke((maze) => {
        if (!isTrail) maze.rewind_stroke();
        for (const cell of edges.flatMap((edge) => cellOf(edge, rooms) ?? [])) maze.draw("line", "wall", 0, cell, cell);
      });
    }
  };

  /** @param {number[]} path */
  #draw(path) {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#session.stroke((maze) => {
      const { shape, piece, first } = stroke;
      const isTrail = shape === "brush" && GROUND.includes(piece.kind);
      for (const cell of isTrail ? path : path.slice(-1)) {
        if (!isTrail) maze.rewind_stroke();
        if (shape === "brush") maze.draw("line", piece.kind, piece.value, isTrail ? stroke.last : cell, cell);
        else maze.draw(shape, piece.kind, piece.value, first, cell);
        stroke.last = cell;
      }
    });
  }

  end() {
    const stroke = this.#stroke;
    if (!stroke) return;
    if (stroke.drawsIfStill) {
      stroke.shape = "brush";
      this.#draw([stroke.first]);
    }
    this.#stroke = null;
    if (!this.#session.endStroke()) this.#explain(stroke);
  }

  /** @param {Stroke} stroke It has changed nothing. */
  #explain({ shape, piece, first, last }) {
    const { maze } = this.#session;
    const isDropped = shape === "move" ? first !== last : first === last && piece.kind !== "floor";
    if (!maze || !isDropped) return;
    const there = maze.piece(last);
    if (shape !== "move" && there.kind === piece.kind) return;
    const isTaken = piece.kind !== "height" && !["floor", "wall", "terrain", "free", "ice"].includes(there.kind);
    if (isTaken) this.refusal = { text: phrase("editor.taken", pieceInWords(there)), cell: last };
    else if (this.#rooms) this.refusal = { text: phrase("editor.betweenRooms"), cell: last };
    if (this.refusal) this.#session.announce(this.refusal.text);
  }

  cancel() {
    if (!this.#stroke) return;
    this.#stroke = null;
    this.#session.stroke((maze) => maze.rewind_stroke());
  }

  /** Keeps what has been painted, and drops a line, a rectangle or a move that still waits for its other end. */
  interrupt() {
    if (this.#stroke?.shape === "brush" || this.#stroke?.shape === "fill") this.end();
    else this.cancel();
  }

  undo() {
    this.end();
    this.#history.undo();
  }

  redo() {
    this.end();
    this.#history.redo();
  }
}
