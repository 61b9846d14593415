// The Worker's own runners, with no browser.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import "./package.js";
import { Program } from "../../www/code/program.js";
import * as javascript from "../../www/code/runners/javascript.js";
import { perform } from "../../www/code/runners/perform.js";
import { pythonRunner } from "../../www/code/runners/python.js";

// A Worker has this, for rejections that nothing handles.
globalThis.addEventListener = () => {};
const source = (name) => readFileSync(new URL(`../../www/code/runners/${name}`, import.meta.url), "utf8");

export const runners = {
  python: pythonRunner(await loadPyodide(), source("harness.py"), source("tracer.py")),
  javascript: await javascript.prepare(),
};

export const programOf = (problem, language, code) =>
  new Program(problem, language, code, (name, task) => perform(runners[name], { ...task, seconds: 60 }));
