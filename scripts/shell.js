// Running other programs, the same way on Linux, macOS and Windows.

import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Tools are kept outside the checkout, so that a fresh clone finds them again. */
export const cache =
  process.env.MAZELAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "mazelab");

/** @param {string} directory */
export function addToPath(directory) {
  process.env.PATH = directory + delimiter + process.env.PATH;
}

/** @param {string} message */
export function say(message) {
  // Not standard output: `npm pack --json` runs the build, and prints its own result there.
  console.error(`mazelab: ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn(command, args, options) {
  // On Windows, programs that come from npm are batch files, which only a shell can start.
  const shell = process.platform === "win32" && ["npm", "biome", "tsc"].includes(command);
  return spawnSync(command, args, { cwd: root, shell, ...options });
}

/**
 * Shows the program's output, and returns whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt(command, args, env = {}) {
  return spawn(command, args, { stdio: ["ignore", 2, 2], env: { ...process.env, ...env } }).status === 0;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(command, args, env = {}) {
  if (!attempt(command, args, env)) fail(`this command failed: ${command} ${args.join(" ")}`);
}

/**
 * The program's output, or null if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, args) {
  const result = spawn(command, args, { encoding: "utf8" });
  return result.status === 0 ? String(result.stdout).trim() : null;
}
