import type { MazeError, Puzzle, Solution } from "./index.js";

export interface Mark {
  /** From 0. */
  row: number;
  col: number;
  label?: string | number;
  /** Any CSS colour but a `var()`. */
  color?: string;
}

export interface MazeLabEvents {
  /** The maze has changed: by a stroke, an undo, or a new text. */
  "mazelab-change": CustomEvent<null>;
  /** Every algorithm has finished on the current maze. */
  "mazelab-solve": CustomEvent<{ solutions: (Solution | null)[] }>;
  "mazelab-step": CustomEvent<{ step: number; steps: number }>;
  /** The pointer or the keyboard's cursor has entered or left a cell, or picked it. Rows and columns count from 0. */
  "mazelab-cell": CustomEvent<{ row: number; col: number; action: "enter" | "leave" | "pick" }>;
  /** The score of a quiz has changed. It is `done` once no question is left unseen. */
  "mazelab-score": CustomEvent<{ right: number; asked: number; done: boolean }>;
  "mazelab-error": CustomEvent<Pick<MazeError, "code" | "message" | "line" | "column">>;
}

/** `<maze-lab>`. Importing this module defines it, where there is a DOM. */
export class MazeLab extends HTMLElement {
  /** Reads as canonical text, and takes any text that `read_mazes` does. */
  maze: string;
  /** From 0 to `steps`, where the route is shown. */
  get step(): number;
  set step(step: number | "end" | `${number}`);
  /** The author's own highlights. A text is read as JSON. */
  get marks(): Mark[];
  set marks(marks: readonly Mark[] | string | null);
  /** The quiz or the walk under way, as JSON data, or null. Set it to carry on; one for another maze is ignored. */
  attempt: object | null;
  /** The steps of the longest search. */
  readonly steps: number;
  /** One for each algorithm; empty until all have finished. Null for one past its budget, or that does not suit the maze. */
  readonly solutions: (Solution | null)[];
  /** Resolves once the current maze is solved and drawn, or its error is shown. */
  readonly ready: Promise<void>;

  // These mirror the attributes of the same names.
  puzzle: Puzzle | null;
  problem: string | null;
  legend: string | null;
  walls: "blocks" | "lines" | null;
  algorithm: string | null;
  mode: "view" | "edit" | "predict" | "play" | "drag" | null;
  controls: "full" | "slider" | "none" | null;
  sync: string | null;
  speed: string | number | null;
  order: string | null;
  case: string | number | null;
  src: string | null;
  theme: "light" | "dark" | "auto" | null;
  autoplay: boolean;
  loop: boolean;
  inspect: boolean;
  rulers: boolean;
  origin: "0" | "1" | 0 | 1 | null;
  start: string | null;
  goal: string | null;
  brush: string | null;
  space: "cells" | "states" | "cell-marks" | null;
  weight: string | number | null;
  view: "board" | "layers" | "tree" | null;
  overlay: "none" | "distance" | "estimate" | "priority" | "order" | "tree" | "times" | null;

  play(): void;
  pause(): void;

  addEventListener<Name extends keyof (MazeLabEvents & HTMLElementEventMap)>(
    name: Name,
    listener: (this: MazeLab, event: (MazeLabEvents & HTMLElementEventMap)[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    name: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

/** Turns each fenced code block of language `maze` under `root` into a `<maze-lab>`. */
export function upgradeCodeBlocks(root?: ParentNode): void;

declare global {
  interface HTMLElementTagNameMap {
    "maze-lab": MazeLab;
  }
}
