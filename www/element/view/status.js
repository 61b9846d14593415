// The answer in words, with its notes; or else the question, the progress or the error.

import { describe } from "../model/algorithms.js";
import { answerInWords, comparisonInWords } from "../model/words.js";
import { h, rebuilder, set, setText } from "./dom.js";

/** Work shorter than a blink shows no progress bar. */
const BLINK_MILLISECONDS = 200;

/** @param {import("./view.js").View} view */
export function createStatus({ lab }) {
  const answer = h("b", { class: "answer", part: "answer" });
  const detail = h("span", { class: "detail" });
  const toggleBest = () => {
    lab.showsBest = !lab.showsBest;
    lab.redraw();
  };
  const showBest = h("button", { type: "button", onclick: toggleBest }, "Show it");
  const progress = h("progress", { "aria-label": "Solving" });
  const stop = h("button", { type: "button", onclick: () => (lab.isCancelled ? lab.solve() : lab.cancel()) });
  const error = h("p", { class: "error", part: "error", role: "alert" });
  const notes = h("ul", { class: "notes", part: "notes" });
  const headline = h(
    "div",
    { class: "headline" },
    h("span", { role: "status" }, answer),
    detail,
    showBest,
    progress,
    stop,
  );
  const rebuildNotes = rebuilder(notes);

  /** @returns {[string, string]} */
  function words() {
    const { solver, summary, settings, player, quiz } = lab;
    if (!solver || !summary || solver.error) return ["", ""];
    if (!lab.isSolved) return [lab.isCancelled ? "Stopped" : "Solving…", ""];
    const score = quiz.asked ? `Score: ${quiz.right} of ${quiz.asked}.` : "";
    if (isAsking()) {
      const subject = settings.algorithms.length > 1 ? "either search" : describe(settings.algorithms[0]).name;
      const hint = player.step
        ? "Pick it on the board."
        : "Pick it on the board. Every search begins by taking a start.";
      return [`Which cell does ${subject} take next?`, score || hint];
    }
    const own = solver.contenders.length === 1 ? lab.solutions[0] : null;
    const solution = own ?? solver.best.solution ?? lab.solutions.find(Boolean);
    const isProving = lab.isWorking && !player.isPlaying ? "Looking for the best route…" : "";
    const comparison = comparisonInWords(solver, summary.puzzle) || isProving;
    return [
      solution ? answerInWords(solution, summary.puzzle, own ? settings.algorithms[0] : "") : "No answer yet",
      `${score} ${comparison}`.trim(),
    ];
  }

  const isAsking = () => lab.settings.mode === "predict" && lab.player.step < lab.steps;

  function update() {
    const { solver, summary, quiz } = lab;
    const [headlineText, detailText] = words();
    setText(answer, headlineText);
    setText(detail, detailText);
    const isBeaten = Boolean(solver && lab.isSolved && !isAsking() && comparisonInWords(solver, ""));
    set(showBest, { hidden: !isBeaten, "aria-pressed": lab.showsBest });
    const isSlow = lab.isWorking && performance.now() - lab.solvingSince > BLINK_MILLISECONDS;
    set(progress, { hidden: !isSlow, value: isSlow ? (solver?.progress ?? 0) : 0 });
    set(stop, { hidden: !isSlow && !lab.isCancelled });
    setText(stop, lab.isCancelled ? "Solve again" : "Cancel");
    setText(error, (lab.error ?? solver?.contenders.find((contender) => contender.error)?.error)?.message ?? "");

    // Why a maze is unsolvable comes last in the notes, and matters most.
    const own = summary?.notes ?? [];
    const reasons = isAsking() ? [] : (lab.solutions.find(Boolean)?.notes.slice(own.length) ?? []);
    const why =
      isBeaten && summary?.hasDoors ? "A search fetches keys as it meets them; the best route plans their order." : [];
    const lines = [
      quiz.feedback?.text ?? [],
      why,
      reasons.map(({ message }) => message),
      own.map(({ message }) => message),
    ].flat();
    rebuildNotes(lines.join("\n"), () => lines.map((line) => h("li", {}, line)));
    set(notes, { class: quiz.feedback ? `notes ${quiz.feedback.wrongCell < 0 ? "right" : "wrong"}` : "notes" });
  }

  return { element: h("div", { class: "status", part: "status", tabindex: 0 }, headline, error, notes), update };
}
