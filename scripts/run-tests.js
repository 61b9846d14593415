import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

/** @param {string} folder One of the folders in `tests`. */
export function runTests(folder) {
  const files = readdirSync(join(root, "tests", folder)).filter((name) => name.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((name) => join("tests", folder, name))]);
}
