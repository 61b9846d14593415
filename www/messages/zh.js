// Simplified Chinese, model-translated. zh/ mirrors en/, zh/rust mirrors src/messages, and zh/pages the HTML files.

import asking from "./zh/asking.js";
import challenge from "./zh/challenge.js";
import code from "./zh/code.js";
import docs from "./zh/docs.js";
import element from "./zh/element.js";
import examples from "./zh/examples.js";
import exporting from "./zh/export.js";
import homework from "./zh/homework.js";
import input from "./zh/input.js";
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
import problems from "./zh/problems.js";
import rulePanel from "./zh/rule-panel.js";
import rustChecking from "./zh/rust/checking.js";
import rustOptions from "./zh/rust/options.js";
import rustPictures from "./zh/rust/pictures.js";
import rustWatching from "./zh/rust/watching.js";
import stepping from "./zh/stepping.js";

/** By key. @type {Record<string, import("./index.js").Entry>} */
export const messages = Object.assign(
  {},
  element,
  asking,
  challenge,
  code,
  docs,
  exporting,
  homework,
  input,
  jobs,
  lessons,
  library,
  own,
  page,
  picker,
  picture,
  problems,
  rustChecking,
  rustOptions,
  rustPictures,
  rustWatching,
  stepping,
  rulePanel,
  examples,
);

/** By the English of each text in an HTML file. @type {Record<string, string>} */
export const pages = Object.assign({}, codeHtml, homeworkHtml, lessonsHtml, playgroundHtml, problemsHtml, sharedHtml);
