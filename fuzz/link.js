// Throws damaged links at the decoder: `node fuzz/link.js [SECONDS] [SEED]`, after a build.
// Each must open or be refused with a code. The first that does anything else is printed.

import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import init from "mazelab";
import { casesOf } from "../www/core/mazes.js";
import { decodeLink } from "../www/library/link.js";

await init();
const [seconds = 600, seed = 1] = process.argv.slice(2).map(Number);
const links = [1, 2].map((version) =>
  readFileSync(new URL(`../tests/fixtures/link-v${version}.txt`, import.meta.url), "utf8").trim(),
);
const SCRAPS = [
  ...'"{}[],:.-_%#=\\/ 019SGrax\u00e9',
  "null",
  "1e999",
  "-1",
  "\\n",
  "\\ud800",
  '"__proto__":',
  "4096",
  "[]",
  "{}",
];

let state = seed;
const below = (/** @type {number} */ limit) => {
  state = (state * 48271) % 2147483647;
  return state % limit;
};

/** @param {string} original */
function mutate(original) {
  let text = original;
  for (let changes = 1 + below(3); changes > 0; changes--) {
    const [at, from] = [below(text.length + 1), below(text.length + 1)];
    const insert = ["", SCRAPS[below(SCRAPS.length)], text.slice(from, from + below(30))][below(3)];
    text = text.slice(0, at) + insert + text.slice(at + below(4));
  }
  return text;
}

/** @type {Record<string, number>} */
const outcomes = {};
for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
  // The checksum stops nearly all damage to the link itself, so most rounds damage what is inside it.
  const link = links[below(links.length)];
  const json = `${inflateSync(Buffer.from(link.slice(4), "base64url"))}`;
  const candidate = below(4) ? `${link.slice(0, 4)}${deflateSync(mutate(json)).toString("base64url")}` : mutate(link);
  let outcome = "opened";
  try {
    casesOf((await decodeLink(candidate)).content.mazes).free();
  } catch (error) {
    outcome = /** @type {{ code: string }} */ (error).code;
    if (!/^[a-z_]+$/.test(outcome ?? "")) throw new Error(`Not refused cleanly: ${candidate}`, { cause: error });
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}
console.log(outcomes);
