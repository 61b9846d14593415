/** The languages that the page runs. Starters and traces exist for the first two. */
export type Language = "python" | "javascript";
export type RunnableLanguage = Language | "cpp" | "c";

/** What a Worker is asked to do with a learner's code. */
export interface Task {
  /** A program is given `input`. A watched `search(problem)` is given `maze`. */
  kind: "program" | "watch";
  code: string;
  seconds: number;
  megabytes?: number;
  input?: string;
  maze?: string;
  puzzle?: string;
  /** The driver: see `DrivenCode`. */
  before?: string;
  after?: string;
  /** For the compiler, and then what it made. */
  language?: RunnableLanguage;
  module?: WebAssembly.Module;
  /** Use the runner's `trace`, if it has one. */
  traces?: boolean;
}

/** An exception. With a `key`, it is a misuse that the page has a sentence for, and `text` is that sentence's argument. */
export interface Thrown {
  text: string;
  line?: number;
  /** Of all a compiler's errors. */
  lines?: number[];
  key?: string;
  /** The code did not compile, so none of it ran. */
  isUnparsed?: boolean;
  /** The browser's stack is full. A judge's is far larger. */
  isOverflow?: boolean;
}

/** What a language makes of a task. */
export interface Result {
  error?: Thrown;
  /** The row and the column of each state that a search returned. */
  route?: [number, number][];
  module?: WebAssembly.Module;
  /** Peak memory, where the language can tell. */
  megabytes?: number;
  isOutOfMemory?: boolean;
  /** From `trace`: a `Recording`, as JSON. */
  recording?: string;
  /** The runner cannot be used again. */
  isSpent?: boolean;
}

export interface Outcome extends Omit<Result, "route" | "isOutOfMemory"> {
  ending: "finished" | "crashed" | "timed_out" | "flooded" | "out_of_memory" | "exhausted";
  output: string;
  errors: string;
  /** How long it ran, if it ended by itself. */
  seconds?: number;
  /** What a function returned, as JSON. */
  answer?: string;
  /** For a search: the nodes that it expanded, and the cells of its route. */
  expanded?: Uint32Array;
  route?: Uint32Array;
}

/** One run, as a language sees it. */
export interface Context {
  problem?: import("../pkg/mazelab.js").WatchedProblem;
  print(stream: "output" | "errors", text: string): void;
  /** Whether the run is out of time or of memory, or has printed too much. */
  mustStop(megabytes?: number): boolean;
}

/** A language, inside its Worker. */
export interface Runner {
  run(task: Task, context: Context): Result | Promise<Result>;
  trace?(task: Task, context: Context): Result | Promise<Result>;
}

/** Loads a language, and reports the share that has come. */
export type Prepare = (onProgress: (share: number) => void) => Promise<Runner>;
