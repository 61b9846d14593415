// Choosing whose rules the maze is played by: a puzzle's, a judge's problem's, or its own.

import { toFault } from "../core/fault.js";
import "../messages/en/problems.js";
import { Cases, problems, problems_fitting } from "../pkg/mazelab.js";
import { statementOf, titleOf } from "../problems/words.js";
import { h, rebuilder, set, setText } from "../view/dom.js";
import { isLongText, runJob } from "./jobs/run.js";
import { tell } from "./message.js";
import { attempt, byId, onClick, say } from "./ui.js";

/** @typedef {import("../pkg/mazelab.js").ProblemInfo} ProblemInfo */

/** @param {string[]} names Of those, the judges' problems other than the two puzzles. */
export const judgesAmong = (names) =>
  names
    .flatMap((name) => problemNamed(name) ?? [])
    .filter(({ puzzle }) => puzzle === "grid")
    .slice(0, 3);

/** @param {string | null} name */
function problemNamed(name) {
  known ??= problems();
  return known.find((problem) => problem.name === name);
}
/** @type {ProblemInfo[] | undefined} */
let known;

/**
 * The problem that holds the maze to its format. Treasure and Rescue hold nothing: they give way.
 * @param {import("../pkg/mazelab.js").Summary} summary
 */
export const boundProblem = ({ puzzle, problem }) => (puzzle === "grid" ? problemNamed(problem) : undefined);

/** @param {import("./playground.js").Playground} playground */
export function setUpProblemPicker(playground) {
  const { session, workspace } = playground;
  const [select, offers] = [byId("puzzle", HTMLSelectElement), byId("fitting", HTMLElement)];
  const option = (/** @type {ProblemInfo} */ problem) => h("option", { value: problem.name }, titleOf(problem));
  const [judges, puzzles] = [true, false].map((is) => problems().filter(({ puzzle }) => (puzzle === "grid") === is));
  select.append(
    ...puzzles.map(option),
    h("option", { value: "grid" }, say("problem.own")),
    h("optgroup", { label: say("problem.judges") }, ...judges.map(option)),
  );

  /** @param {ProblemInfo} problem */
  const showExample = (problem) =>
    workspace.showExample({ name: titleOf(problem), cases: Cases.read_with(problem.example, { problem: problem.id }) });

  /** The user's own maze is kept where it can be. An untouched example gives way to the problem's. */
  async function choose(/** @type {string} */ name) {
    const [problem, { content }] = [problemNamed(name), workspace.typed];
    const { text, read, isDraft } = content;
    const isUntouched = !workspace.shown.version;
    if (problem?.puzzle !== "grid") {
      if (isDraft && read.problem) return workspace.readAs({});
      if (problem && isUntouched && boundProblem(playground.summary)) return showExample(problem);
      return session.edit((maze) => maze.switch_puzzle(name));
    }
    // A text that cannot be read yet is most helped by this format's own error.
    if (isDraft) return workspace.readAs({ problem: name });
    const fitting = text
      ? await runJob("problemsFitting", text, { isLong: isLongText(text), label: "job.reading" })
      : [];
    if (workspace.typed.content !== content) return;
    if (fitting.includes(name)) return workspace.readAs({ problem: name });
    if (isUntouched) return showExample(problem);
    try {
      session.edit((maze) => maze.switch_problem(name));
    } catch (error) {
      showExample(problem);
      tell(say("problem.exampleInstead", say(toFault(error))));
    }
  }

  const chooseAndShow = (/** @type {string} */ name) => attempt(select, () => choose(name)).then(update);
  select.addEventListener("change", () => chooseAndShow(select.value));
  onClick("leave-problem", () => choose("grid"));
  onClick("problem-example", () => showExample(problemNamed(select.value) ?? puzzles[0]));

  const rebuildOffers = rebuilder(offers);
  function update() {
    const { summary } = playground;
    const { text, read } = workspace.typed.content;
    const problem = problemNamed(`${read.problem}`) ?? boundProblem(summary) ?? problemNamed(summary.puzzle);
    select.value = problem?.name ?? "grid";
    const rule = problem ? statementOf(problem) : say("rules.grid");
    setText(byId("rules", HTMLElement), problem?.count_from === 0 ? say("problem.withEntrance", rule) : rule);
    set(byId("problem-example", HTMLElement), { hidden: !problem });
    set(byId("leave-problem", HTMLElement), { hidden: problem?.puzzle !== "grid" });

    // A long text is not tried against every format after each change.
    const offered = text && !read.problem && !isLongText(text) ? judgesAmong(problems_fitting(text)) : [];
    set(offers, { hidden: offered.length === 0 });
    rebuildOffers(`${offered.map(({ name }) => name)}`, () => [
      say("problem.fitting"),
      ...offered.map((it) =>
        h("button", { type: "button", title: titleOf(it), onclick: () => chooseAndShow(it.name) }, it.name),
      ),
    ]);
  }
  workspace.addEventListener("change", update);
}
