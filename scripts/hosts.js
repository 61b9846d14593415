// Installs Python's linters, and the site generators and frameworks that tests/slow builds with. They go into the cache,
// not node_modules, so that `npm start` never downloads them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, findPython } from "./browsers.js";
import { addToPath, attempt, cache, fail, root, run, say } from "./shell.js";

const MDBOOK = "0.5.2";

const NPM_PACKAGES = {
  compatibility: { "@mdn/browser-compat-data": "8.1.9" },
  libraries: {
    pngjs: "7.0.0",
    react: "19.3.1",
    "react-dom": "19.3.1",
    "reveal.js": "6.0.2",
    vue: "3.5.48",
  },
  docusaurus: {
    "@docusaurus/core": "3.10.2",
    "@docusaurus/preset-classic": "3.10.2",
    react: "19.3.1",
    "react-dom": "19.3.1",
  },
  vitepress: { vitepress: "1.6.4" },
  // The last major version that runs on Node 20.
  astro: { astro: "5.18.2" },
};

/**
 * A folder in the cache, filled once for each different `contents`.
 * @param {string} name
 * @param {string} contents
 * @param {(folder: string) => void} install
 */
function cached(name, contents, install) {
  const folder = join(cache, `${name}-${createHash("sha256").update(contents).digest("hex").slice(0, 8)}`);
  const stamp = join(folder, "installed");
  if (!existsSync(stamp)) {
    say(`installing ${name} for the tests`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    install(folder);
    writeFileSync(stamp, contents);
  }
  return folder;
}

/** @param {keyof typeof NPM_PACKAGES} name Returns the folder that holds their node_modules. */
export function ensureNpmPackages(name) {
  const manifest = JSON.stringify({ private: true, dependencies: NPM_PACKAGES[name] });
  return cached(name, manifest, (folder) => {
    writeFileSync(join(folder, "package.json"), manifest);
    run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
  });
}

/**
 * Puts the programs of some Python packages on the PATH.
 * @param {string} name
 * @param {string} requirements
 */
function ensurePythonPackages(name, requirements) {
  const bin = process.platform === "win32" ? "Scripts" : "bin";
  const python = cached(name, readFileSync(requirements, "utf8"), (folder) => {
    run(findPython() ?? "python3", ["-m", "venv", folder]);
    run(join(folder, bin, "pip"), ["install", "--quiet", "--disable-pip-version-check", "-r", requirements]);
  });
  addToPath(join(python, bin));
}

/** Ruff and mypy. */
export const ensurePythonLinters = () =>
  ensurePythonPackages("python-linters", join(root, "scripts", "requirements.txt"));

/** Puts MkDocs, Sphinx and mdBook on the PATH. */
export function ensureGenerators() {
  ensurePythonPackages("site-generators", join(root, "tests", "slow", "requirements.txt"));
  const home = join(cache, `mdbook-${MDBOOK}`);
  addToPath(join(home, "bin"));
  if (findProgram(["mdbook"])) return;
  say("installing mdBook");
  const isPrebuilt =
    findProgram(["micromamba"]) &&
    attempt("micromamba", ["create", "-qy", "-p", home, "-c", "conda-forge", `mdbook=${MDBOOK}`]);
  if (!isPrebuilt && !attempt("cargo", ["install", "mdbook", "--version", MDBOOK, "--root", home])) {
    fail("could not install mdBook. Run: cargo install mdbook");
  }
}
