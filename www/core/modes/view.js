// The mode in which a reader only watches, and the base of every other.
//
// A mode decides what the pointer and the keys do to cells. The view finds the cells, and shows what the mode asks.

import { cellOf, nearestEdge, nearestRoom } from "../rooms.js";

/** @typedef {import("../../messages/index.js").Phrase} Phrase */
/** @typedef {{ key: string, shift: boolean, ctrl: boolean }} Key `key` is in lower case, and `ctrl` includes Cmd. */

/**
 * What a mode adds to the status.
 * @typedef {object} Prompt
 * @property {Phrase} [headline] In place of the answer.
 * @property {Phrase} [detail]
 * @property {Phrase} [rules]
 * @property {{ text: Phrase, isRight: boolean }} [feedback]
 * @property {{ label: Phrase, run(): void }} [action] A button.
 */

export class ViewMode {
  /** Whether the arrows move a cell cursor, rather than step. */
  hasCursor = false;
  /** Such a mode is set aside while presenting, and in views other than the board. */
  changesMaze = false;
  /** Otherwise there is one board, and no steps to go through. */
  showsSearch = true;
  /** @type {(score: { right: number, asked: number, done: boolean }) => void} Hears each change of a quiz's score. */
  onScore = () => {};

  /** @param {import("../session.js").Session} session */
  constructor(session) {
    /** @protected */
    this.session = session;
  }

  /** Whether a drag on the board is this mode's. Otherwise it pans, or scrolls the page. */
  get takesDrags() {
    return false;
  }

  /** Whether a drag or its like is under way, so that the board must keep still. */
  get isBusy() {
    return false;
  }

  /** Whether the user works through the search, which then starts at its first step and keeps its answer hidden. */
  get hidesAnswer() {
    return false;
  }

  /** @returns {readonly string[]} Those to run. With none, there is only the search for the best answer. */
  get algorithms() {
    return this.session.settings.algorithms;
  }

  /** @returns {Prompt} */
  get prompt() {
    return {};
  }

  /** @returns {number[]} Cells to ring as mistakes. */
  get wrongCells() {
    return [];
  }

  /** It has become the session's mode. */
  enter() {}

  /** The maze or the search has changed. */
  reset() {}

  /** Something else is about to change the maze or the mode, so whatever is under way must end. */
  interrupt() {}

  /** @param {number} _cell Whether a drag from there would carry something. */
  wouldCarry(_cell) {
    return false;
  }

  /**
   * The cell that the pointer means among thin walls: a gap that it is close to, or else the room that it is in.
   * @param {number} cell The one that it is on.
   * @param {import("../rooms.js").Point} point
   */
  aim(cell, point) {
    const { summary, maze } = this.session;
    if (!summary?.rooms) return cell;
    const rooms = { ...summary, rooms: summary.rooms };
    const { edge, distance } = nearestEdge(point, rooms);
    const gap = distance <= 0.5 ? cellOf(edge, rooms) : undefined;
    return gap !== undefined && maze?.piece(gap).kind !== "wall"
      ? gap
      : (cellOf(nearestRoom(point, rooms), rooms) ?? cell);
  }

  /**
   * A drag begins. It goes on with `drag`, and ends with `release` or `cancel`.
   * @param {number} _cell
   * @param {boolean} _isSecondary The right button.
   * @param {import("../rooms.js").Point} [_point]
   */
  press(_cell, _isSecondary, _point) {}

  /**
   * @param {number[]} _cells Those passed since the last call.
   * @param {import("../rooms.js").Point[]} [_points]
   */
  drag(_cells, _points) {}

  /** @param {number[]} [_offset] How many pixels right and down it went, unless the browser broke it off. */
  release(_offset) {}

  cancel() {}

  /**
   * A click that was no drag of this mode's, or Enter on the cursor's cell.
   * @param {number} _cell
   * @param {number} _board
   */
  pick(_cell, _board) {}

  /**
   * An arrow has moved the cursor.
   * @param {number} _from
   * @param {number} _to
   * @param {boolean} _shift
   */
  moveCursor(_from, _to, _shift) {}

  /** Shift has been let go, or the focus has left. */
  releaseKeys() {}

  /**
   * What a key would do, if it is this mode's. The mode has the first choice.
   * @param {Key} _key
   * @returns {(() => unknown) | undefined}
   */
  actionFor(_key) {
    return undefined;
  }
}
