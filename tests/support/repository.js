// A copy of the project for tests to install from.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, target } from "../../scripts/shell.js";
import { scratch } from "./browser.js";

export const run = (cwd, command, args, options) =>
  execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    shell: command === "npm" && process.platform === "win32",
    ...options,
  });

/** The working tree as a repository of its own, so that changes not yet committed are tested too. */
export const repository = join(scratch, "repository");
for (const file of run(root, "git", ["ls-files", "-co", "--exclude-standard", "-z"]).split("\0").filter(Boolean)) {
  if (existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
}
for (const args of [
  ["init"],
  ["add", "."],
  ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Snapshot"],
]) {
  run(repository, "git", args);
}
// With the checkout's own target folder, nothing is compiled again: the wasm there was built from the same sources.
export const env = { ...process.env, CARGO_TARGET_DIR: target };

/** A project that installs the npm package from `source`, and runs it. */
export function consumer(name, ...source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...source], { env });
  const program =
    'import init, { judge } from "mazelab"; import "mazelab/element"; await init(); console.log(judge("rxa"));';
  assert.equal(run(folder, process.execPath, ["--input-type=module", "-e", program]).trim(), "3");
  return folder;
}
