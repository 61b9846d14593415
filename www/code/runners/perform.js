// One task, in any language: its clock, its output and how it ended.

import { Cases, MazeEditor, Source, WatchedProblem } from "../../pkg/mazelab.js";

/** Of what is only shown, and never judged. */
const MOST_CHARACTERS_SHOWN = 20_000;

const now = performance.now.bind(performance);

/**
 * @param {import("../types.js").Runner} runner
 * @param {import("../types.js").Task} task
 * @param {(text: string) => void} onPrint For what a watched search prints.
 * @returns {Promise<import("../types.js").Outcome>}
 */
export async function perform(runner, task, onPrint) {
  const editor = task.maze === undefined ? undefined : new MazeEditor(Cases.read(task.maze, task.puzzle));
  const problem = editor && new WatchedProblem(editor);
  const [printed, began] = [{ output: "", errors: "" }, now()];
  const seconds = () => (now() - began) / 1000;
  /** @type {"timed_out" | "flooded" | "out_of_memory" | undefined} */
  let stop;
  const run = (task.traces && runner.trace) || runner.run;
  const { route, isOutOfMemory, ...result } = await run(task, {
    problem,
    print(given, text) {
      const stream = task.kind === "program" ? given : "errors";
      const room = (stream === "output" ? Source.most_output() : MOST_CHARACTERS_SHOWN) - printed[stream].length;
      if (stream === "output" && text.length > room) stop ??= "flooded";
      if (room < 0) return;
      const kept = text.length > room ? `${text.slice(0, room)}…` : text;
      printed[stream] += kept;
      // At once, since a Worker that has to be stopped tells nothing more.
      if (problem) onPrint(kept);
    },
    mustStop(megabytes = 0) {
      if (megabytes > (task.megabytes ?? Infinity)) stop ??= "out_of_memory";
      if (seconds() > task.seconds) stop ??= "timed_out";
      return Boolean(stop);
    },
  });
  const cells = problem && Uint32Array.from(route ?? [], ([row, col]) => problem.cell(row, col));
  const expanded = problem?.expanded();
  problem?.free();
  editor?.free();
  if (result.error?.key === "exhausted") return { ending: "exhausted", ...printed, expanded };
  const ending = stop ?? (isOutOfMemory ? "out_of_memory" : result.error ? "crashed" : "finished");
  return { ending, ...printed, ...result, expanded, route: cells, seconds: seconds() };
}
