// The notices of the code that the built files hold. Cargo says which crates are linked, and esbuild which npm packages
// are bundled. Each brings its own licence files; licences/ has the notices of those that bring none.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.js";
import { WASM_TARGET } from "./tools.js";

/** @typedef {{ title: string, text: string }} Notice */

/** @param {string[]} path */
const read = (...path) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trimEnd();

/** @type {(folder: string, name: string, version: string, licence: string) => Notice} */
function noticeOf(folder, name, version, licence) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => entry.name);
  // Where there is a choice, we take the MIT licence.
  const mit = licence.includes(" AND ") ? [] : files.filter((file) => /\bmit\b|^notice/i.test(file));
  const texts = (mit.some((file) => /mit/i.test(file)) ? mit : files).map((file) => read(folder, file));
  if (existsSync(join(root, "licences", `${name}.txt`))) texts.push(read(root, "licences", `${name}.txt`));
  return { title: `${name} ${version} (${licence})`, text: texts.join("\n\n") };
}

/** mazelab, Rust's standard library, and every crate that is linked into the wasm. @returns {Notice[]} */
export function crateNotices() {
  const cargo = (/** @type {string} */ args) =>
    execFileSync("cargo", `${args} --quiet --no-default-features --features package`.split(" "), {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
  const linked = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`).match(/^\S+ \S+/gm);
  /** @type {{ packages: { name: string, version: string, license: string, manifest_path: string }[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`));
  const crates = [...new Set(linked)].flatMap((line) =>
    packages
      .filter(({ name, version }) => line === `${name} v${version}`)
      .map(({ name, version, license, manifest_path }) => noticeOf(dirname(manifest_path), name, version, license)),
  );
  return [
    ...crates,
    { title: "Rust's standard library (MIT OR Apache-2.0)", text: read(root, "licences", "rust.txt") },
  ];
}

/** @param {Iterable<string>} paths Of bundled or copied files, from the project's root. */
export function packageNotices(paths) {
  const folders = new Set([...paths].flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(root, folder, "package.json"));
    return noticeOf(join(root, folder), name, version, license);
  });
}

/** @param {Notice[]} notices Those with the same text share it. */
export function writeNotices(notices) {
  /** @type {Map<string, string>} */
  const titles = new Map();
  for (const { title, text } of notices) titles.set(text, `${titles.get(text) ?? ""}${title}\n`);
  return [...titles].map(([text, names]) => `${names}\n${text}\n`).join(`\n${"#".repeat(80)}\n\n`);
}
