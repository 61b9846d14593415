// Finds a browser for the tests and the benchmark, and installs one if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, say } from "./shell.js";

/**
 * @param {string[]} names Programs to look for on the PATH.
 * @param {(string | undefined)[]} places Full paths to try first.
 */
export function findProgram(names, places = []) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...places, ...onPath].find((path) => path && existsSync(path));
}

/** @param {string[]} packages Returns false where there is no apt, or no right to use it without a password. */
export function installWithApt(packages) {
  const prefix = process.getuid?.() === 0 ? ["env"] : ["sudo", "-n", "env"];
  if (!findProgram(["apt-get"]) || output(prefix[0], [...prefix.slice(1), "true"]) === null) return false;
  say(`installing ${packages.join(", ")} with apt`);
  /** @type {(...args: string[]) => boolean} */
  const apt = (...args) =>
    attempt(prefix[0], [...prefix.slice(1), "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  apt("update");
  return apt("install", "-y", "--no-install-recommends", ...packages);
}

export async function findChromium() {
  const { chromium } = await import("playwright-core");
  return findProgram(
    ["chromium", "chromium-browser", "google-chrome"],
    [
      process.env.CHROMIUM,
      chromium.executablePath(),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    ],
  );
}

export async function ensureChromium() {
  if (await findChromium()) return;
  if (installWithApt(["chromium", "fonts-dejavu-core"]) && (await findChromium())) return;
  say("downloading Chromium with Playwright");
  if (!attempt("node", [join(root, "node_modules", "playwright-core", "cli.js"), "install", "chromium"])) {
    fail("could not install Chromium. Run: npx playwright-core install --with-deps chromium");
  }
}

export function findFirefox() {
  const places = [
    process.env.FIREFOX,
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ];
  return findProgram(["firefox-esr", "firefox"], places);
}
