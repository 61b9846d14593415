// A quiz or a walk under way, as plain data. docs/formats.md gives the format.

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("./modes/play.js").PlayMode & import("./modes/predict.js").PredictMode} EitherMode */

const VERSION = 1;

/** @param {string} text */
function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

/** @type {{ summary?: Session["summary"], hash?: number }} A changed maze has another summary. */
let hashed = {};

/** @param {Session} session What an attempt is at. A walk is the same whatever searches its maze. */
export function subjectOf({ settings: { mode, algorithms, order, space, weight }, maze, summary }) {
  if (hashed.summary !== summary) hashed = { summary, hash: hashOf(maze?.text() ?? "") };
  return `${mode} ${mode === "predict" ? [algorithms, order, space, weight] : ""} ${hashed.hash}`;
}

/** @param {Session} session */
export function packAttempt(session) {
  const { quiz, walk, hasGivenUp } = /** @type {EitherMode} */ (session.mode);
  const isWalked = walk && (walk.route.length > 1 || hasGivenUp);
  const progress = session.isSolved && (isWalked ? { route: [...walk.route], hasGivenUp } : quiz?.progress);
  return progress ? { version: VERSION, subject: subjectOf(session), progress } : null;
}

/**
 * An attempt at anything else is ignored.
 * @param {Session} session It is solved.
 * @param {any} kept
 */
export function resumeAttempt(session, kept) {
  if (kept?.version !== VERSION || kept.subject !== subjectOf(session)) return;
  const mode = /** @type {EitherMode} */ (session.mode);
  if (mode.walk) mode.restore(kept.progress.route, kept.progress.hasGivenUp);
  else mode.quiz.restore(kept.progress);
  session.redraw(true);
}
