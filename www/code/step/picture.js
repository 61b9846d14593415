// What the board shows of a program's variables at the current step, and the learner's choices about that. No DOM.

import { waitingIn } from "./frontiers.js";
import { handledAt } from "./pointers.js";
import { placeOf, swapped } from "./readings.js";
import { countUpTo, keyOf, latest } from "./replay.js";
import { valueAt, writesByCell } from "./tables.js";
import { heldBy } from "./variables.js";

/** @typedef {import("./shapes.js").Table} Table */
/** @typedef {import("./shapes.js").Pointer} Pointer */
/** @typedef {Table | import("./shapes.js").Frontier | Pointer} Shape */
/** @typedef {import("./readings.js").Place} Place */
/** @typedef {import("./recording.js").Value} Value */
/** @typedef {{ value: Value | undefined, isFresh: boolean }} Mark */

/** More would not fit in a cell. */
const MOST_TABLES_AT_FIRST = 3;

/** @param {Shape} shape */
export const nameOf = (shape) => ("names" in shape ? shape.names.join(", ") : shape.variable.name);

export class Picture {
  /** @type {Set<Shape>} */
  hidden;
  /** @type {Map<Table, string>} The layer that is shown. With none, a cell shows its latest in any layer. */
  layers = new Map();
  /** @type {Map<Table, { root: unknown, reading: unknown, cells: ReturnType<typeof writesByCell> }>} */
  #grouped = new Map();

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {import("./readings.js").Maze} maze
   * @param {import("./shapes.js").Shapes} shapes
   */
  constructor(replay, maze, shapes) {
    this.replay = replay;
    this.maze = maze;
    this.shapes = shapes;
    this.hidden = new Set(shapes.tables.slice(MOST_TABLES_AT_FIRST));
  }

  /** The number that the code gives to the first row. */
  get origin() {
    const { pointers, tables, frontiers } = this.shapes;
    return [...pointers, ...frontiers, ...tables][0]?.reading.origin ?? 0;
  }

  /** @param {number} cell As the code counts, with its floor first if there are several. */
  nameOfCell(cell) {
    const { rows, cols, levels } = this.maze;
    const [row, height] = [Math.floor(cell / cols), rows / levels];
    const numbers = [...(levels > 1 ? [Math.floor(row / height)] : []), row % height, cell % cols];
    return `(${numbers.map((number) => number + this.origin).join(",\u00a0")})`;
  }

  /** @param {Shape} shape */
  swap(shape) {
    shape.reading = swapped(shape.reading);
  }

  /** @param {Table} table The writes to each cell, of what the table's variable holds now. */
  #cellsOf(table) {
    const [root, known, { reading }] = [heldBy(this.replay, table.variable), this.#grouped.get(table), table];
    if (known && known.root === root && known.reading === reading) return known.cells;
    const cells = writesByCell(this.maze, table, root);
    this.#grouped.set(table, { root, reading, cells });
    return cells;
  }

  /** @param {Table} table Those that it ever marks a cell in. */
  layersOf(table) {
    const marks = [...this.#cellsOf(table).values()].flat().filter(({ isBlank }) => !isBlank);
    return [...new Set(marks.map(({ layer }) => layer))].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  /** @param {Table} table */
  #marksOf(table) {
    const [{ step }, chosen] = [this.replay, this.layers.get(table)];
    /** @type {Map<number, Mark>} */
    const marks = new Map();
    for (const [cell, writes] of this.#cellsOf(table)) {
      const passed = new Set();
      for (let at = countUpTo(writes, step) - 1; at >= 0 && !marks.has(cell); at--) {
        const { layer, isBlank, value } = writes[at];
        if (passed.has(layer) || layer !== (chosen ?? layer)) continue;
        if (isBlank) passed.add(layer);
        else marks.set(cell, { value, isFresh: writes[at].step === step });
      }
    }
    return marks;
  }

  get tables() {
    const { replay, maze } = this;
    return this.shapes.tables.flatMap((table, index) => {
      const root = heldBy(replay, table.variable);
      if (this.hidden.has(table) || !root) return [];
      const layer = this.layers.get(table)?.split(", ").map(Number) ?? [];
      const blankAt = (/** @type {number} */ cell) => valueAt(replay, maze, table.reading, root, cell, layer);
      const isTicks = table.writes.length > 0 && table.writes.every(({ value, isBlank }) => isBlank || value === true);
      return { index, marks: this.#marksOf(table), blankAt, isTicks };
    });
  }

  /** Each with its entries, the next to be taken first. */
  get frontiers() {
    const shown = this.shapes.frontiers.filter((it) => !this.hidden.has(it));
    const held = shown.map(({ variable }) => heldBy(this.replay, variable));
    return shown.flatMap((frontier, at) => {
      const waiting = held.indexOf(held[at]) < at && held[at] ? [] : waitingIn(this.replay, frontier);
      const entries = waiting.map(({ value, numbers }) => ({
        value,
        place: placeOf(this.maze, frontier.reading, numbers),
      }));
      return { frontier, entries };
    });
  }

  /** The cell being handled, the neighbour being tried, and in a recursion the cells of the calls under way. */
  pointersAt(step = this.replay.step) {
    const { replay, maze } = this;
    const shown = this.shapes.pointers.filter((it) => !this.hidden.has(it));
    const [handled, tried] = ["cell", "neighbour"].map((role) =>
      handledAt(
        replay,
        shown.filter((it) => it.role === role),
        step,
      ),
    );
    /** @param {typeof handled} found */
    const placed = (found) => {
      const place = found && placeOf(maze, found.pointer.reading, found.moment.numbers);
      return found && place && { ...place, name: nameOf(found.pointer) };
    };
    const path = handled?.pointer.isPath ? replay.stack(step).reverse() : [];
    return {
      cell: placed(handled),
      // Until it is assigned again, it still holds a neighbour of the cell before.
      neighbour: Number(tried?.moment.step) >= (handled?.moment.step ?? 0) ? placed(tried) : undefined,
      path: path.flatMap((call) => {
        const moment = latest(handled?.pointer.byCall.get(call) ?? [], step);
        return (handled && moment && placeOf(maze, handled.pointer.reading, moment.numbers)) ?? [];
      }),
    };
  }

  /**
   * The steps that wrote to a cell, added it to a frontier or took it from there.
   * @param {number} cell
   * @param {import("./text.js").Writer} write
   * @returns {{ step: number, what: "wrote" | "removed" | "added" | "taken", name: string, value: string }[]}
   */
  historyOf(cell, write) {
    const { tables, frontiers } = this.shapes;
    /** @type {(shape: Shape, event: { numbers: number[] }) => boolean} */
    const isHere = (shape, { numbers }) =>
      !this.hidden.has(shape) && placeOf(this.maze, shape.reading, numbers)?.cell === cell;
    /** @type {ReturnType<Picture["historyOf"]>} */
    const history = [];
    for (const table of tables)
      for (const { step, keys, value, root, isNew } of table.writes.filter((it) => isHere(table, it))) {
        const [name, isMember] = [
          nameOf(table),
          root.kind === "set" || (root.kind === "list" && keyOf(keys[0]) !== `${keys[0]}`),
        ];
        const indices = keys.map((key) => `[${write(key)}]`).join("");
        if (value === undefined) history.push({ step, what: "removed", name, value: write(keys.at(-1)) });
        else if (isMember && isNew) history.push({ step, what: "added", name, value: write(keys[0]) });
        else history.push({ step, what: "wrote", name: name + indices, value: write(value) });
      }
    for (const frontier of frontiers)
      for (const { step, takenAt, value } of frontier.entries.filter((it) => isHere(frontier, it))) {
        const about = { name: nameOf(frontier), value: write(value, 30) };
        history.push({ step, what: "added", ...about });
        if (takenAt !== undefined) history.push({ step: takenAt, what: "taken", ...about });
      }
    return history.sort((a, b) => a.step - b.step);
  }
}
