// What a tracer records, in any language. It holds changes, never copies.

/** An array is a tuple. What can change is a `ref` to a thing. A `text` is only for showing, such as `inf`. */
export type Value = number | string | boolean | null | Value[] | { ref: number } | { text: string };

/** A list has items. The others have entries: a set's members are its keys, and a frame's are its variables. */
export type Kind = "list" | "set" | "map" | "object" | "frame";

export type Change =
  /** Ids count from 0. A new frame is a call, whose `type` is the function's name. */
  | [op: "new", id: number, kind: Kind, type: string]
  /** The innermost call has ended. */
  | [op: "return"]
  | [op: "splice", id: number, at: number, removed: number, added: Value[]]
  | [op: "put", id: number, key: Value, value: Value]
  | [op: "drop", id: number, key: Value]
  | [op: "print", text: string];

/** A line that ran, from 1, and what it changed. */
export type Step = [line: number, ...changes: Change[]];

export interface Recording {
  version: 1;
  steps: Step[];
  /** It ends before the program does. */
  isCut: boolean;
  /** Where it threw what ended it. For an index that does not exist, also the source of what was indexed. */
  crash?: { step: number; indexed?: string; index?: Value } | null;
}
