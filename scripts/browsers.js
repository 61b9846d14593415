// Finds the browsers and other system programs that tests need. Installing those takes root, so it is done only if asked.

import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, say } from "./shell.js";

/**
 * @param {string[]} names Programs to look for on the PATH.
 * @param {(string | undefined)[]} places Full paths to try first.
 */
export function findProgram(names, places = []) {
  const files = process.platform === "win32" ? names.flatMap((name) => [`${name}.exe`, `${name}.bat`]) : names;
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => files.map((name) => join(folder, name)));
  return [...places, ...onPath].find((path) => path && existsSync(path));
}

export async function findChromium() {
  const { chromium } = await import("playwright-core");
  return findProgram(
    // The shell is Chromium without its windows, and opens a page in under half the time.
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    [
      process.env.CHROMIUM,
      chromium.executablePath(),
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
    ],
  );
}

export function findFirefox() {
  const places = [
    process.env.FIREFOX,
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ];
  return findProgram(["firefox-esr", "firefox"], places);
}

/** WebKitGTK's own small browser, which only Linux has. */
export function findWebKit() {
  if (!findProgram(["WebKitWebDriver"]) || !findProgram(["xvfb-run"])) return undefined;
  const folders = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  return findProgram(
    [],
    folders.flatMap((it) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => join(it, name, "MiniBrowser"))),
  );
}

/** How to find each program, and its Debian packages. */
const PROGRAMS = {
  chromium: { find: findChromium, packages: "chromium chromium-headless-shell fonts-dejavu-core" },
  firefox: { find: findFirefox, packages: "firefox-esr" },
  webkit: { find: findWebKit, packages: "webkit2gtk-driver xvfb xauth dbus-x11 fonts-dejavu-core" },
  hugo: { find: () => findProgram(["hugo"]), packages: "hugo" },
  jekyll: { find: () => findProgram(["jekyll"]), packages: "jekyll" },
  "g++": { find: () => findProgram(["g++"]), packages: "g++" },
  java: { find: () => findProgram(["javac"]), packages: "default-jdk-headless" },
  python: { find: findPython, packages: "python3-venv" },
};
/** @typedef {keyof typeof PROGRAMS} Program */

/** A Python that can make a virtual environment. */
export function findPython() {
  return ["python3", "python"].find((name) => output(name, ["-c", "import ensurepip"]) !== null);
}

/**
 * @param {Program[]} names
 * @param {boolean} mayUseApt
 */
export async function ensurePrograms(names, mayUseApt = false) {
  const findMissing = async () => {
    const found = await Promise.all(names.map((name) => PROGRAMS[name].find()));
    return names.filter((_, at) => !found[at]);
  };
  const packagesOf = (/** @type {Program[]} */ missing) => [
    ...new Set(missing.flatMap((name) => PROGRAMS[name].packages.split(" "))),
  ];
  let missing = await findMissing();
  if (missing.length && mayUseApt) {
    installWithApt(packagesOf(missing));
    missing = await findMissing();
  }
  if (missing.includes("chromium")) {
    say("downloading Chromium with Playwright");
    attempt(process.execPath, [join(root, "node_modules", "playwright-core", "cli.js"), "install", "chromium"]);
    missing = await findMissing();
  }
  if (missing.length) {
    fail(`please install ${missing.join(", ")}. On Debian, run: sudo apt-get install ${packagesOf(missing).join(" ")}`);
  }
}

/** @param {string[]} packages */
function installWithApt(packages) {
  say(`installing ${packages.join(", ")} with apt`);
  const [command, ...prefix] = process.getuid?.() === 0 ? ["env"] : ["sudo", "env"];
  /** @type {(...args: string[]) => boolean} */
  const apt = (...args) => attempt(command, [...prefix, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args]);
  apt("update");
  apt("install", "-y", "--no-install-recommends", ...packages);
}
