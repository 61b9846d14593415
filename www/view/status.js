// The answer in words, with its notes, once the search has reached it; or else the question, the progress or the error.

import { changeSetting } from "../core/questions.js";
import {
  answerInWords,
  comparisonInWords,
  isFlood,
  lacksGoal,
  placeOf,
  regionsInWords,
  rulesInWords,
} from "../core/words.js";
import { phrase } from "../messages/index.js";
import { h, rebuilder, set, setText } from "./dom.js";
import { searchesStates } from "./holding.js";

/** Work shorter than a blink shows no progress bar. */
const BLINK_MILLISECONDS = 200;

/** @param {import("../core/session.js").Session} session */
const isOverBudget = (session) =>
  searchesStates(session) &&
  Boolean(session.solver?.searches.some(({ error }) => error?.phrase?.key === "TOO_MANY_STATES"));

const MOST_PRINTED = 80;

/** @param {import("../core/session.js").Session} session The one that the headline speaks of. */
const headlineSolution = ({ solutions, solver }) =>
  (solutions.length === 1 ? solutions[0] : null) ?? solver?.best.solution ?? solutions.find(Boolean);

/**
 * What the problem's judge prints, where the headline does not say it: it may count cells, or have words of its own.
 * @param {import("../core/session.js").Session} session
 */
export function judgesWords(session) {
  const { summary, solutions, solver } = session;
  if (summary?.puzzle !== "grid" || !summary.problem) return null;
  const settled = [...solutions, solver?.best.solution].find(
    (it) => it?.optimal || (it === solver?.best.solution && !it?.solved),
  );
  const printed = settled?.answer.trim() ?? "";
  if (!printed || Number(printed) === (headlineSolution(session)?.cost ?? -1)) return null;
  if (!Number.isNaN(Number(printed))) return printed;
  const words = printed.slice(0, MOST_PRINTED).replaceAll("\n", " / ");
  return `“${words}${printed.length > MOST_PRINTED ? "…" : ""}”`;
}

/** @param {import("../core/session.js").Session} session Why its walls are not thin, though they are wanted to be. */
export function whyBlocks({ summary, settings }) {
  if (!summary || summary.rooms || settings.walls !== "lines") return undefined;
  if (summary.obstacle === null) return phrase("board.noThinFloors");
  return phrase("board.noRooms", ...placeOf(summary.obstacle, summary.cols, settings.origin));
}

/** @param {import("../core/session.js").Session} session */
function headlineOf(session) {
  const { solver, summary, isSolved, isCancelled, solutions, player } = session;
  if (!solver || !summary || solver.error) return null;
  if (!isSolved) return phrase(isCancelled ? "status.stopped" : "status.solving");
  if (isOverBudget(session) && !solutions.some(Boolean)) return phrase("space.overBudget");
  if (isFlood(session)) return phrase("answer.flood");
  if (player.withholdsAnswer && !lacksGoal(summary))
    return phrase(`question.${summary.question === "route" ? summary.puzzle : summary.question}`);
  const [own, solution] = [solutions.length === 1 && solutions[0], headlineSolution(session)];
  return solution
    ? answerInWords(solution, summary, own && session.mode.algorithms.length ? solver.searches[0].name : "")
    : phrase("status.noAnswer");
}

/** @type {import("./view.js").Part} */
export const status = {
  place: "below",
  create(view) {
    const { session } = view;
    const { say } = session;
    const answer = h("b", { class: "answer", part: "answer" });
    const detail = h("span", { class: "detail" });
    const rules = h("span", { class: "rules" });
    const toggleBest = () => session.configure({ showsBest: !session.settings.showsBest });
    const showBest = h("button", { type: "button", onclick: toggleBest }, say("status.showBest"));
    const progress = h("progress", { "aria-label": say("status.progress") });
    const stopOrStart = () => (session.isCancelled ? session.solve() : session.cancel());
    const stop = h("button", { type: "button", onclick: stopOrStart });
    const useCells = () => session.configure({ space: "cells" });
    const fallBack = h("button", { type: "button", onclick: useCells }, say("space.useCells"));
    const act = () => {
      session.mode.prompt.action?.run();
      view.focus();
    };
    const action = h("button", { type: "button", onclick: act });
    const offers = ["regions", "fill"].map((question) =>
      h(
        "button",
        { type: "button", onclick: () => changeSetting(session, "question", question) },
        say(`ask.${question}`),
      ),
    );
    const error = h("p", { class: "error", part: "error", role: "alert" });
    const notes = h("ul", { class: "notes", part: "notes" });
    const spoken = h("span", { role: "status" }, answer);
    const headline = h(
      "div",
      { class: "headline" },
      spoken,
      detail,
      action,
      ...offers,
      showBest,
      fallBack,
      progress,
      stop,
      rules,
    );
    const rebuildNotes = rebuilder(notes);

    function update() {
      const { solver, summary, settings, player, isSolved, isWorking, isCancelled } = session;
      const prompt = isSolved || !session.mode.showsSearch ? session.mode.prompt : {};
      const isUnasked = isSolved && !prompt.headline;
      const tellsAnswer = isUnasked && !player.withholdsAnswer;
      const comparison = tellsAnswer && solver && summary ? comparisonInWords(solver, summary) : null;
      const proving = tellsAnswer && isWorking && !player.isPlaying ? phrase("status.proving") : null;
      const said = prompt.headline ?? headlineOf(session) ?? phrase("sentences");
      const judged = tellsAnswer && judgesWords(session);
      setText(answer, judged ? say("status.judged", said, judged) : say(said));
      const regions = tellsAnswer && solver?.best.solution ? regionsInWords(solver.best.solution) : null;
      setText(detail, say("sentences", ...[prompt.detail ?? [], regions ?? [], comparison ?? proving ?? []].flat()));
      // Where Treasure or Rescue is only watched, the answer's own words name the rules.
      const tellsRules = summary && isUnasked && (summary.puzzle === "grid" || session.mode.changesMaze);
      setText(rules, say(tellsRules ? rulesInWords(summary) : (prompt.rules ?? "sentences")));
      set(action, { hidden: !prompt.action });
      setText(action, say(prompt.action?.label ?? "sentences"));
      const offersMore = isUnasked && lacksGoal(summary) && session.mode.changesMaze && !summary?.isBound;
      for (const offer of offers) set(offer, { hidden: !offersMore });
      set(showBest, { hidden: !comparison || summary?.question !== "route", "aria-pressed": settings.showsBest });

      const isSlow = Boolean(solver && isWorking && performance.now() - solver.startedAt > BLINK_MILLISECONDS);
      set(progress, { hidden: !isSlow, value: isSlow ? (solver?.progress ?? 0) : 0 });
      set(stop, { hidden: !isSlow && !isCancelled });
      setText(stop, say(isCancelled ? "status.again" : "status.cancel"));
      set(fallBack, { hidden: !isUnasked || !summary?.hasStates || !isOverBudget(session) });
      const fault =
        session.error ??
        summary?.conflict ??
        solver?.searches.find((search) => search.error && session.mode.showsSearch)?.error;
      setText(error, fault ? say(fault) : "");

      // Why a maze is unsolvable comes last in the notes, and matters most.
      const own = summary?.notes ?? [];
      const reasons = tellsAnswer
        ? (solver?.searches.find(({ solution }) => solution)?.notes.slice(own.length) ?? [])
        : [];
      const why = comparison && summary?.hasDoors && !searchesStates(session) ? "status.whyLonger" : [];
      const oddities = own.filter(({ code }) => code !== "no_goal" || !(isFlood(session) || offersMore));
      const lines = [prompt.feedback?.text ?? [], why, reasons, oddities, whyBlocks(session) ?? []]
        .flat()
        .map((line) => say(line));
      rebuildNotes(lines.join("\n"), () => lines.map((line) => h("li", {}, line)));
      set(notes, { class: prompt.feedback ? `notes ${prompt.feedback.isRight ? "right" : "wrong"}` : "notes" });
    }

    return { element: h("div", { class: "status", part: "status", tabindex: 0 }, headline, error, notes), update };
  },
};
