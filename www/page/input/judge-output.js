// What the judge would print for the mazes on the board.

import { toFault } from "../../core/fault.js";
import "../../messages/en/problems.js";
import { h, set, setText } from "../../view/dom.js";
import { nextTask, runJob } from "../jobs/run.js";
import { byId, onClick, say } from "../ui.js";

/** In cells. Up to this much work, the output is there in the same frame as the change. */
const MOST_WORK_AT_ONCE = 400_000;
/** jobs.css has the same number. */
const BLOCK_OF_LINES = /(?:.*\n){1,500}/g;
const NOT_YET = "…";

/** @param {import("../playground.js").Playground} playground */
export function setUpJudgeOutput(playground) {
  const { session, workspace } = playground;
  const [output, judgeAll] = [byId("output", HTMLOutputElement), byId("judge-all", HTMLButtonElement)];
  /** @type {AbortController | undefined} */
  let judging;
  /** @type {unknown} The mazes that the output is for. Turning to another case leaves them the same. */
  let judged;
  /** One long maze is left to the session, which is solving it anyway. */
  let followsSession = false;

  /** @param {string} lines */
  function show(lines) {
    const blocks = lines.match(BLOCK_OF_LINES) ?? [];
    if (blocks.length > 1) output.replaceChildren(...blocks.map((block) => h("span", {}, block)));
    else output.value = lines.trimEnd();
  }

  async function judge() {
    const { maze, summary } = playground;
    judging?.abort();
    judging = new AbortController();
    const isLong = summary.cellsInAll > MOST_WORK_AT_ONCE || maze.judge_work() > MOST_WORK_AT_ONCE;
    [followsSession, judgeAll.hidden] = [isLong && summary.cases === 1, true];
    if (!isLong) return show(maze.judge_output());
    output.value = NOT_YET;
    if (followsSession) return followSession();
    const [{ signal }, host] = [judging, output.parentElement ?? undefined];
    // The change has had this task's share of time.
    await nextTask();
    if (signal.aborted) return;
    try {
      show(await runJob("judge", maze.pack(), { isLong, label: "job.judging", host, signal }));
    } catch (error) {
      if (!signal.aborted) [output.value, judgeAll.hidden] = [say(toFault(error)), false];
    }
  }

  function followSession() {
    const { summary, solver } = session;
    if (!followsSession || summary?.cases !== 1 || !solver) return;
    const settled = [...session.solutions, solver.best.solution].find(
      (it) => it && (it.optimal || !it.solved || summary.puzzle === "treasure"),
    );
    setText(output, settled?.answer ?? (solver.best.isDone ? say("problem.unproven") : NOT_YET));
  }

  workspace.addEventListener("change", () => {
    const { mazes } = workspace.shown.content;
    if (mazes !== judged) judge();
    judged = mazes;
    // A plain maze has no judge, and a text with an error has no answer: the one on the board is not for it.
    const { puzzle, problem, cases } = playground.summary;
    const isPlain = puzzle === "grid" && !problem && cases === 1;
    byId("judged", HTMLElement).hidden = isPlain || Boolean(workspace.error) || workspace.typed !== workspace.shown;
  });
  session.on("redraw", followSession);
  onClick("judge-all", judge);

  const onclick = () => {
    session.player.stopAt(Infinity);
    output.hidden = false;
    output.focus();
  };
  const reveal = h("button", { type: "button", onclick }, say("page.skipToOutput"));
  output.after(reveal);
  session.on("redraw", () => {
    const { withholdsAnswer } = session.player;
    set(output, { hidden: withholdsAnswer });
    set(reveal, { hidden: !withholdsAnswer, disabled: session.mode.hidesAnswer });
  });
}
