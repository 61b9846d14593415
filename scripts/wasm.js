// Builds the crate to wasm: once for the package and the site, and once for the one-file scripts.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { fail, filesIn, output, root, run, say, step, target } from "./shell.js";
import { WASM_TARGET } from "./tools.js";

/** The package's is built for speed. The embed's is built for size, and exports less: it has no feature `package`. */
const VARIANTS = {
  package: (/** @type {Job} */ job) => (isQuick ? buildWithCargo(job, "quick", "package") : buildWithWasmPack(job)),
  embed: buildEmbed,
};
/** @typedef {keyof typeof VARIANTS} Variant */
/** @typedef {{ name: string, folder: string, env: NodeJS.ProcessEnv }} Job */

const RUSTC = ["rustc", "--quiet", "--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--no-default-features"];

/** For work on the code: one unoptimised wasm, in seconds, serves as every variant. */
export const isQuick = Boolean(process.env.MAZELAB_QUICK);

/** The package's wasm, where the source imports it from. */
const PKG = join(root, "www", "pkg");
const STAMP = "sources.sha256";

/** @param {Variant} variant */
export const wasmFolder = (variant) => (isQuick ? PKG : join(target, variant));

export async function buildWasm() {
  const sources = hashOfSources();
  const variants = /** @type {Variant[]} */ (isQuick ? ["package"] : Object.keys(VARIANTS));
  const stale = variants.filter((variant) => {
    const stamp = join(wasmFolder(variant), STAMP);
    return !existsSync(stamp) || readFileSync(stamp, "utf8") !== sources;
  });
  if (stale.length) {
    say(`building the wasm: ${stale.join(", ")}`);
    const flags = rustFlags();
    const results = await Promise.all(stale.map((variant) => build(variant, flags, sources)));
    if (results.includes(false)) fail("the wasm did not build");
  }
  if (isQuick) return;
  rmSync(PKG, { recursive: true, force: true });
  cpSync(wasmFolder("package"), PKG, { recursive: true });
}

/**
 * @param {Variant} variant
 * @param {string[]} flags
 * @param {string} sources
 */
async function build(variant, flags, sources) {
  const folder = wasmFolder(variant);
  rmSync(join(folder, STAMP), { force: true });
  const env = { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  if (!(await VARIANTS[variant]({ name: `${variant} wasm`, folder, env }))) return false;
  writeFileSync(join(folder, "names.d.ts"), publicTypes(readFileSync(join(folder, "mazelab.d.ts"), "utf8")));
  writeFileSync(join(folder, STAMP), sources);
  return true;
}

/** @param {Job} job */
async function buildWithWasmPack({ name, folder, env }) {
  // wasm-pack would skip wasm-opt in silence.
  if (output("wasm-opt", ["--version"]) === null) fail("wasm-opt is missing. Run: npm ci --ignore-scripts");
  const options = ["--mode", "no-install", "--target", "web", "--no-pack", "--out-dir", folder];
  const cargo = ["--quiet", "--no-default-features", "--features", "package"];
  // At any other level, wasm-pack reports on its search for a newer version of itself.
  const isBuilt = await step(name, "wasm-pack", ["--log-level", "error", "build", ...options, "--", ...cargo], env);
  // It ignores everything, which would empty `npm pack`.
  rmSync(join(folder, ".gitignore"), { force: true });
  return isBuilt;
}

/**
 * wasm-pack would build the rlib too, and then cargo leaves out link-time optimisation.
 * @param {Job} job
 * @param {string} profile
 * @param {string} features
 * @param {string[]} options For wasm-bindgen.
 */
async function buildWithCargo({ name, folder, env }, profile, features, options = []) {
  if (!(await step(name, "cargo", [...RUSTC, "--profile", profile, "--features", features], env))) return false;
  const linked = join(target, WASM_TARGET, profile, "mazelab.wasm");
  run("wasm-bindgen", ["--target", "web", ...options, "--out-dir", folder, linked]);
  return true;
}

/** @param {Job} job */
async function buildEmbed(job) {
  // Given a default path, a user's bundler would look for a wasm file beside the element.
  if (!(await buildWithCargo(job, "small", "", ["--omit-default-module-path"]))) return false;
  // On Windows this goes through a shell, which would split a path at its spaces.
  const wasm = relative(root, join(job.folder, "mazelab_bg.wasm"));
  return step("embed wasm-opt", "wasm-opt", ["-Oz", "--strip-producers", wasm, "-o", wasm]);
}

/**
 * The unions of names, and the log. The rest is internal, and would make a user's compiler need the DOM's types.
 * @param {string} declarations
 */
function publicTypes(declarations) {
  return declarations.match(/^export (type \w+ = \| ".*|interface Log(Layer)? \{[\s\S]*?^\})/gm)?.join("\n") ?? "";
}

function rustFlags() {
  run("cargo", ["fetch", "--quiet"]);
  // Without this, panic locations would carry the builder's home folder into the published file.
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const sources = join(home, "registry", "src");
  const folders = [home, ...(existsSync(sources) ? readdirSync(sources).map((name) => join(sources, name)) : [])];
  return [...folders.map((folder) => `--remap-path-prefix=${folder}=`), "-Ctarget-feature=+simd128"];
}

function hashOfSources() {
  return ["Cargo.toml", "Cargo.lock", "scripts/wasm.js", "build.rs", "src", "problems"]
    .filter((path) => existsSync(join(root, path)))
    .flatMap((path) => (path.includes(".") ? [path] : filesIn(path)))
    .reduce((hash, file) => hash.update(readFileSync(join(root, file))), createHash("sha256").update(`${isQuick}`))
    .digest("hex");
}
