import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";
import { define, keysOf, translator } from "../../www/messages/index.js";
import { TRANSLATIONS } from "../../www/messages/languages.js";
import { sources } from "../support/sources.js";

for (const { path } of sources.filter(({ path }) => path.startsWith("messages/en/"))) await import(`../../www/${path}`);

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(join(root, folder, name), "utf8")]);

// Rust's templates, less the command's, and less the words that agree with a number.
for (const [, text] of filesIn("src/messages", ".rs").filter(([name]) => name !== "command.rs")) {
  const templates = [...text.matchAll(/^ {4}([A-Z\d_]+) =\s+"((?:[^"\\]|\\.)*)";/gms)];
  define("en", Object.fromEntries(templates.map(([, key, english]) => [key, english.replace(/\{\d\|.*?\}/gs, "")])));
}

/** What the HTML files say outside the blocks that have a language of their own. */
const pageTexts = new Set(
  filesIn("www", ".html").flatMap(([, html]) => {
    const rest = html
      .replace(/<!--.*?-->|<(kbd|code|pre|script|noscript)\b.*?<\/\1>/gs, "<>")
      .replace(/<(?!html)(\w+)[^<>]* lang="\w+".*?<\/\1>/gs, "<>");
    const labels = [...rest.matchAll(/ (?:aria-label|title|placeholder)="([^"]*)"/g)].map(([, label]) => label);
    return [...labels, ...rest.split(/<[^>]*>/)].map((text) => text.trim().replace(/\s+/g, " "));
  }),
);
const SAME_EVERYWHERE = /^([^a-z]*|mazelab|Python|Java|JavaScript|problem\.\S+)$/;

/** Which arguments a message shows, whatever number comes first. */
function slotsOf(language, key) {
  const marks = [..."0123456789"].map((slot) => `<${slot}>`);
  const say = translator(() => language);
  return marks.filter((mark) => say(key, ...marks).includes(mark)).join("");
}

for (const code of TRANSLATIONS) {
  const { messages, pages } = await import(`../../www/messages/${code}.js`);
  define(code, messages);

  test(`messages/${code}.js has every message of the browser's and of Rust's, and no other`, () => {
    const keys = keysOf("en");
    assert.ok(keys.includes("TOO_MANY_STEPS") && keys.includes("code.bfs"));
    assert.deepEqual(
      {
        missing: keys.filter((key) => !messages[key]),
        stale: Object.keys(messages).filter((key) => !keys.includes(key)),
      },
      { missing: [], stale: [] },
    );
  });

  test(`messages/${code}.js fills the same slots as the English, and tags its pseudocode alike`, () => {
    const tagsOf = (language, key) => translator(() => language)(key).replace(/(?<=^[^|\n]*\|)[^|\n]*/gm, "");
    const shapeOf = (language, key) => [key, slotsOf(language, key), key.startsWith("code.") && tagsOf(language, key)];
    for (const key of keysOf("en")) assert.deepEqual(shapeOf(code, key), shapeOf("en", key));
    assert.deepEqual(
      Object.keys(messages).filter((key) => /^[A-Z]/.test(key) && /\{\d\||=>/.test(messages[key])),
      [],
      "Rust's messages are plain strings",
    );
  });

  test(`messages/${code}.js has every text of the HTML files, and no other`, () => {
    assert.deepEqual(
      {
        missing: [...pageTexts].filter((text) => !pages[text] && !SAME_EVERYWHERE.test(text)),
        stale: Object.keys(pages).filter((text) => !pageTexts.has(text)),
      },
      { missing: [], stale: [] },
    );
  });
}
