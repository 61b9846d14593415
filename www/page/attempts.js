// Quizzes and walks under way. Each comes back with its maze and search, and a won walk can be shared as a challenge.

import { packAttempt, resumeAttempt, subjectOf } from "../core/attempt.js";
import { unlessBlocked } from "../language/choice.js";
import { byId } from "./ui.js";

/** In the tab's own storage, so that another tab, or another day, begins afresh. */
const KEY = "mazelab.attempt";
const MOST_KEPT = 20;

/** @param {import("./playground.js").Playground} playground */
export function setUpAttempts({ session, view, workspace }) {
  const play = /** @type {import("../core/modes/play.js").PlayMode} */ (session.modes.play);

  play.share = () => /** @type {HTMLElement} */ (document.querySelector("header [data-opens=share-dialog]")).click();
  workspace.addEventListener("change", () => {
    play.toBeat = workspace.shown.costToBeat;
    if (session.settings.mode === "predict") requestAnimationFrame(() => view.makeRoomForQuestion());
    if (session.mode === play && document.activeElement === document.body) requestAnimationFrame(() => view.focus());
  });
  // The arrows are the radio buttons' own, so the focus moves only for someone who points.
  byId("modes", HTMLElement).addEventListener("pointerup", () =>
    setTimeout(() => session.mode === play && view.focus()),
  );

  /** @type {Map<string, { attempt: unknown, solver?: unknown }>} By subject, oldest first. */
  const kept = new Map();
  let isDue = false;

  /** A mode holds its attempt only as long as the solver lasts. After that it is brought back from here. */
  function follow() {
    isDue = false;
    if (!session.isSolved || !session.mode.hidesAnswer) return;
    const [subject, { solver }] = [subjectOf(session), session];
    const earlier = kept.get(subject);
    kept.delete(subject);
    try {
      if (earlier && earlier.solver !== solver) resumeAttempt(session, earlier.attempt);
    } catch {}
    const attempt = packAttempt(session);
    if (attempt) kept.set(subject, { attempt, solver });
    for (const old of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(old);
  }

  // Where storage is blocked or full, a reload only begins again.
  function store() {
    unlessBlocked(() => sessionStorage.setItem(KEY, JSON.stringify([...kept.values()].map(({ attempt }) => attempt))));
  }

  /** Call it once the page has opened what it had before. */
  return async function resume() {
    unlessBlocked(() => {
      for (const attempt of JSON.parse(sessionStorage.getItem(KEY) ?? "[]")) kept.set(attempt.subject, { attempt });
    });
    addEventListener("pagehide", store);
    document.addEventListener("visibilitychange", store);
    if (session.mode.hidesAnswer) await session.whenSettled();
    // A redraw can come in the middle of a change.
    session.on("redraw", () => {
      if (!isDue) queueMicrotask(follow);
      isDue = true;
    });
    follow();
  };
}
