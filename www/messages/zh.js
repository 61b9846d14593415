// Simplified Chinese, model-translated. zh/ mirrors en/, zh/rust mirrors src/messages, and zh/pages the HTML files.

import algorithms from "./zh/algorithms.js";
import asking from "./zh/asking.js";
import challenge from "./zh/challenge.js";
import code from "./zh/code.js";
import docs from "./zh/docs.js";
import editor from "./zh/editor.js";
import examples from "./zh/examples.js";
import exporting from "./zh/export.js";
import figures from "./zh/figures.js";
import holding from "./zh/holding.js";
import homework from "./zh/homework.js";
import input from "./zh/input.js";
import inspector from "./zh/inspector.js";
import jobs from "./zh/jobs.js";
import lessons from "./zh/lessons.js";
import library from "./zh/library.js";
import own from "./zh/own.js";
import page from "./zh/page.js";
import codeHtml from "./zh/pages/code.js";
import homeworkHtml from "./zh/pages/homework.js";
import lessonsHtml from "./zh/pages/lessons.js";
import playgroundHtml from "./zh/pages/playground.js";
import problemsHtml from "./zh/pages/problems.js";
import sharedHtml from "./zh/pages/shared.js";
import picker from "./zh/picker.js";
import picture from "./zh/picture.js";
import play from "./zh/play.js";
import problems from "./zh/problems.js";
import pseudocode from "./zh/pseudocode.js";
import questions from "./zh/questions.js";
import quiz from "./zh/quiz.js";
import rulePanel from "./zh/rule-panel.js";
import rules from "./zh/rules.js";
import rustChecking from "./zh/rust/checking.js";
import rustGeneral from "./zh/rust/general.js";
import rustOptions from "./zh/rust/options.js";
import rustPictures from "./zh/rust/pictures.js";
import rustProblemFiles from "./zh/rust/problem_files.js";
import rustProblems from "./zh/rust/problems.js";
import rustReading from "./zh/rust/reading.js";
import rustRules from "./zh/rust/rules.js";
import rustSolving from "./zh/rust/solving.js";
import rustSteps from "./zh/rust/steps.js";
import rustWalking from "./zh/rust/walking.js";
import rustWatching from "./zh/rust/watching.js";
import session from "./zh/session.js";
import states from "./zh/states.js";
import stepping from "./zh/stepping.js";
import terms from "./zh/terms.js";
import tiles from "./zh/tiles.js";
import tree from "./zh/tree.js";
import view from "./zh/view.js";
import weight from "./zh/weight.js";

/** By key. @type {Record<string, import("./index.js").Entry>} */
export const messages = Object.assign(
  {},
  algorithms,
  asking,
  challenge,
  code,
  docs,
  editor,
  exporting,
  figures,
  holding,
  homework,
  input,
  inspector,
  jobs,
  lessons,
  library,
  own,
  page,
  picker,
  picture,
  play,
  problems,
  pseudocode,
  quiz,
  rules,
  rustChecking,
  rustGeneral,
  rustOptions,
  rustPictures,
  rustProblemFiles,
  rustProblems,
  rustReading,
  rustRules,
  rustSolving,
  rustSteps,
  rustWalking,
  rustWatching,
  session,
  states,
  stepping,
  terms,
  rulePanel,
  questions,
  tiles,
  examples,
  tree,
  view,
  weight,
);

/** By the English of each text in an HTML file. @type {Record<string, string>} */
export const pages = /* @__PURE__ */ Object.assign(
  {},
  codeHtml,
  homeworkHtml,
  lessonsHtml,
  playgroundHtml,
  problemsHtml,
  sharedHtml,
);
