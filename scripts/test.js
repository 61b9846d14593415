// `node scripts/test.js [--apt] [SUITE...]`. With --apt, missing system packages are installed.
//
// main   Formats, lints, types, and every test that needs only Rust, Python, g++ and Chromium. This is `npm test`.
// slow   tests/slow, which takes minutes to install and seldom fails: other browsers, site generators and installs.

import { availableParallelism } from "node:os";
import { sep } from "node:path";
import { parseArgs } from "node:util";
import { ensurePrograms } from "./browsers.js";
import { ensureGenerators, ensureNpmPackages, ensurePythonLinters } from "./hosts.js";
import { rustfmtArguments } from "./rustfmt.js";
import { attempt, fail, filesIn, say, step } from "./shell.js";
import { ensureBuildTools, ensureRustLinters } from "./tools.js";

/** @type {Record<string, import("./browsers.js").Program[]>} */
const NEEDS = {
  main: ["chromium", "python", "g++"],
  slow: ["chromium", "firefox", "hugo", "jekyll", "python"],
};
if (process.platform === "linux") NEEDS.slow.push("webkit");

/** @param {string} file */
const suiteOf = (file) => (file.split(sep)[1] === "slow" ? "slow" : "main");

const { values, positionals } = parseArgs({ options: { apt: { type: "boolean" } }, allowPositionals: true });
// The test of Java sources is skipped where there is no JDK, but never in CI.
if (values.apt) NEEDS.main.push("java");
const suites = positionals.length ? positionals : ["main"];
const needs = suites.flatMap(
  (it) => NEEDS[it] ?? fail(`unknown suite "${it}". Choose from: ${Object.keys(NEEDS).join(", ")}`),
);

await ensureBuildTools();
await ensurePrograms([...new Set(needs)], values.apt);
if (suites.includes("slow")) {
  ensureGenerators();
  ensureNpmPackages("libraries");
}

const strictly = ["--", "-D", "warnings"];
const wasm = ["--lib", "--all-features", "--target", "wasm32-unknown-unknown"];
/** Steps, in two lanes that run side by side. @type {[string, string, string[]][][]} */
const lanes = [[["build", process.execPath, ["scripts/build.js"]]]];
if (suites.includes("main")) {
  ensureRustLinters();
  ensurePythonLinters();
  lanes[0].push(["types", "tsc", []]);
  lanes.push([
    ["rustfmt", "rustfmt", ["--check", ...rustfmtArguments()]],
    ["Biome", "biome", ["ci", "--error-on-warnings"]],
    ["Ruff's format", "ruff", ["format", "--check", "--quiet"]],
    ["Ruff", "ruff", ["check", "--quiet"]],
    ["mypy", "mypy", ["--no-error-summary"]],
    ["clippy", "cargo", ["clippy", "--quiet", "--all-targets", ...strictly]],
    ["clippy for wasm", "cargo", ["clippy", "--quiet", ...wasm, ...strictly]],
    ["Rust tests", "cargo", ["test", "--quiet"]],
  ]);
}

say(`running: ${lanes.flatMap((lane) => lane.map(([name]) => name)).join(", ")}`);
/** @type {string[]} */
const failed = [];
await Promise.all(
  lanes.map(async (lane) => {
    for (const [name, command, args] of lane) if (!(await step(name, command, args))) failed.push(name);
  }),
);

if (!failed.includes("build")) {
  const files = filesIn("tests").filter((file) => file.endsWith(".test.js") && suites.includes(suiteOf(file)));
  // Node would leave one core unused.
  const options = ["--test-reporter=spec", `--test-concurrency=${Math.min(availableParallelism(), 4)}`];
  if (!attempt(process.execPath, ["--test", ...options, ...files])) failed.push("JavaScript tests");
}
if (failed.length) fail(`these failed: ${failed.join(", ")}`);
say("all checks passed");
