import type { Algorithm, Doors, Layout, Log, Moves, Puzzle, Question, SearchSpace, Win } from "../www/pkg/names.js";

export type { Algorithm, Layout, Log, Puzzle };

export type Notation =
  | "treasure"
  | "rescue"
  | "rescue-at"
  | "a-to-b"
  | "s-to-e"
  | "hash-walls"
  | "pacman"
  | "binary"
  | "moving-ai"
  | "line-art"
  | "grid"
  | "digits";

export interface Options {
  /** With none, the best route is found the fastest way. */
  algorithm?: Algorithm | (string & {});
  /** The order in which a named algorithm tries neighbours. The default is `"URDL"`. */
  order?: string;
  /** What a named algorithm's nodes are. The default is `"states"`, or `"cells"` if there are too many. */
  space?: SearchSpace | (string & {});
  /** Multiplies the estimate of `astar`, by 0 to 100. Above 1, the default, the route is not called optimal. */
  weight?: number;
  /** Lists the nodes explored as `Solution.visits`. With no algorithm, this and the next record `bfs`. */
  visits?: boolean;
  /** Records the search as `Solution.log`. */
  log?: boolean;
}

/** The settings of a `grid` header. */
export interface Rules {
  question?: Question | (string & {});
  moves?: Moves | (string & {});
  /** What each of those moves costs. */
  step?: number;
  /** More moves, such as `"knight"` or `"0,2;2,0:3"`. */
  jumps?: string;
  levels?: number;
  doors?: Doors | (string & {});
  win?: Win | (string & {});
  breaks?: number;
  /** What a change of direction costs. */
  turn?: number;
  facing?: "any" | "up" | "right" | "down" | "left";
  reverse?: "twice" | "once" | "never";
  spend?: "nothing" | "moves" | "jumps" | "walls";
  counter?: number;
  refill?: "tile" | "floor" | "turns";
  ice?: "tiles" | "all";
  slide?: "cells" | "move";
  teleport?: "forced" | "optional";
  numbers?: "costs" | "heights";
  climb?: number | "any";
  drop?: number | "any";
  cost?: "sum" | "steepest" | "highest";
  /** A route counts only if it costs less than this. */
  limit?: number | "any";
}

export interface ReadOptions {
  /** Reads the text in this problem's format, and answers as its judge does. `mazelab problems` lists the names. */
  problem?: string | Problem;
  /** Detected unless given. */
  puzzle?: Puzzle;
  /** Detected unless given. */
  notation?: Notation;
  /** Swaps walls and floor. */
  swap?: boolean;
  /** Fills short rows with floor instead of refusing them. */
  pad?: boolean;
  /** Overrules the text's own rules. Like `start` and `goal`, it makes the maze a `grid` one. */
  rules?: Rules;
  /**
   * What the symbols mean; a number is a cost from 1 to 9. A key is one symbol as a person sees it, or a whole cell
   * such as `"-1"`. `"key"` and `"door"` are for letters; other symbols say `"key a"` or `"door a"`. Symbols that are
   * left out mean what they do in a `grid` maze, which this makes it.
   */
  legend?: Record<string, "wall" | "floor" | "start" | "goal" | `key${string}` | `door${string}` | number>;
  /** The only start, counting from 0. */
  start?: [row: number, col: number];
  /** The only goal, counting from 0. */
  goal?: [row: number, col: number];
}

export interface GenerateOptions {
  /** The default is `"treasure"`. */
  puzzle?: Puzzle;
  /** The default is `"backtracker"`. */
  layout?: Layout;
  /** The default is 21. */
  rows?: number;
  /** The default is 21. */
  cols?: number;
  /** The share, from 0 (the default) to 1, of the walls between two paths that are opened. */
  loops?: number;
  /** From 0 to 2^32 - 1. The default is 1. */
  seed?: number;
  /** From 0 (the default) to 5, or to 26 in `grid`. Every door on the way to a goal is needed. */
  doors?: number;
  /** Keys to a door. The default is 2. */
  keys?: number;
  /** Rescue: the default is 1. With more there are guards, and the route of fewest moves is not the fastest. */
  friends?: number;
  /** The highest cost of the ground, from 1 (the default) to 9. Above 1 there are hills, and the maze is a `grid` one. */
  costs?: number;
  /** Up to 26 keys to collect, in place of a goal, in a `grid` maze. The first `doors` letters have a door. */
  collect?: number;
}

/** A repair, a guess, an oddity, or a reason why a maze has no solution. */
export interface Note {
  code: string;
  message: string;
  /** Up to 64 cells that it is about, as `row * cols + col`. */
  cells: number[];
}

export interface Maze {
  puzzle: Puzzle;
  rows: number;
  cols: number;
  /** Canonical: `"rows cols\n"`, then each row and `"\n"`. */
  text: string;
  notes: Note[];
}

export interface Region {
  size: number;
  /** Its first cell in reading order. */
  first: number;
  touchesBorder: boolean;
}

export interface Solution {
  solved: boolean;
  /** This result as the judge would print it. */
  answer: string;
  /** The cost of `route`, the number of regions, or the greatest distance of a fill. It is fractional under `octile` moves. */
  cost: number | null;
  /** True only when `cost` is proven least. */
  optimal: boolean;
  /** Each cell entered as `row * cols + col`, start first and goal last; empty when there is no route. */
  route: Uint32Array;
  /** For regions: each cell's region from 1, in reading order, or 0 for a wall. */
  labels?: Uint32Array;
  /** For regions: each of them, in that order. */
  regions?: Region[];
  /** For a fill: each cell's distance from the nearest start, or -1. */
  distances?: Int32Array | Float64Array;
  rows: number;
  cols: number;
  /** How many different nodes the search explored: cells, or states. */
  explored: number;
  notes: Note[];
  /** The cell of each node, in the order explored. */
  visits?: Uint32Array;
  log?: Log;
}

/** A problem that was read from its file. It is plain data, so it can be stored or sent to a Worker. */
export interface Problem {
  /** What the option `problem` goes by: the text of the file. */
  id: string;
  /** By the code of each language that the file has, such as `en`. */
  title: Record<string, string>;
  statement: Record<string, string>;
  example: string;
}

/** What every function throws. `line` and `column` count from 1, in the text as given. */
export interface MazeError extends Error {
  code: string;
  line?: number;
  column?: number;
  /** With `unknown_symbol` and `case_lost`: each different symbol of the maze, with its count. */
  symbols?: Record<string, number>;
}

/** Loads the wasm. `source` is needed only if the file is not where the package keeps it. */
export default function init(source?: string | URL | Uint8Array | ArrayBuffer): Promise<void>;

/** Solves the one maze in `text`, of any puzzle. */
export function solve(text: string, options?: Options & ReadOptions): Solution;

/** Solves the one Treasure maze in `text`. */
export function solve_treasure(text: string, options?: Options): Solution;

/** Solves the one Rescue maze in `text`. */
export function solve_rescue(text: string, options?: Options): Solution;

/** Reads every maze in `text`. */
export function read_mazes(text: string, options?: ReadOptions): Maze[];

/**
 * Reads a picture of a maze from its RGBA pixels, such as an `ImageData`. The notes say how it was read; among them,
 * `no_ends` and `no_route` mean that a verdict on the maze would say nothing of the picture.
 */
export function read_image(
  image: { data: Uint8Array | Uint8ClampedArray; width: number; height: number },
  options?: ReadOptions,
): Maze;

/** Reads the text of a problem file, for the option `problem`. A mistake in it is `bad_problem`, with its line. */
export function read_problem(text: string): Problem;

/** The judge's output for every maze in `text`, with `"\n"` after each line. */
export function judge(text: string, options?: ReadOptions): string;

/** Makes a maze that can be solved. The same options give the same maze. */
export function generate(options?: GenerateOptions): Maze;
