// The areas that <maze-lab> can say, which the one-file scripts carry.

import algorithms from "./algorithms.js";
import editor from "./editor.js";
import figures from "./figures.js";
import holding from "./holding.js";
import inspector from "./inspector.js";
import play from "./play.js";
import pseudocode from "./pseudocode.js";
import questions from "./questions.js";
import quiz from "./quiz.js";
import rules from "./rules.js";
import rustGeneral from "./rust/general.js";
import rustProblemFiles from "./rust/problem_files.js";
import rustProblems from "./rust/problems.js";
import rustReading from "./rust/reading.js";
import rustRules from "./rust/rules.js";
import rustSolving from "./rust/solving.js";
import rustSteps from "./rust/steps.js";
import rustWalking from "./rust/walking.js";
import session from "./session.js";
import states from "./states.js";
import terms from "./terms.js";
import tiles from "./tiles.js";
import tree from "./tree.js";
import view from "./view.js";
import weight from "./weight.js";

export default Object.assign(
  {},
  algorithms,
  editor,
  figures,
  holding,
  inspector,
  play,
  pseudocode,
  questions,
  quiz,
  rules,
  session,
  states,
  terms,
  tiles,
  tree,
  view,
  weight,
  rustGeneral,
  rustProblemFiles,
  rustProblems,
  rustReading,
  rustRules,
  rustSolving,
  rustSteps,
  rustWalking,
);
