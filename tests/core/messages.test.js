import assert from "node:assert/strict";
import { test } from "node:test";
import { define, isDefined, keysOf, phrase, sayInEnglish } from "../../www/messages/index.js";
import { algorithms } from "../../www/pkg/mazelab.js";
import { sessionOf } from "../support/session.js";
import { sources } from "../support/sources.js";

for (const { path } of sources.filter(({ path }) => path.startsWith("messages/en/"))) await import(`../../www/${path}`);

test("every key that the code names has its English", () => {
  const areas = new Set(keysOf("en").map((key) => key.split(".")[0]));
  const named = sources
    .filter(({ path }) => !path.startsWith("messages/"))
    .flatMap(({ text }) => [...text.matchAll(/"([a-z]+)\.([a-zA-Z.]+)"/g)])
    .filter(([, area, rest]) => areas.has(area) && !/^(js|json|html|txt|png|svg|gif|css|csv|py|h)$/.test(rest))
    .map(([, area, rest]) => `${area}.${rest}`);
  assert.ok(named.length > 50);
  assert.deepEqual(
    named.filter((key) => !isDefined(key)),
    [],
  );
});

test("every algorithm has its name and its pseudocode", () => {
  const keys = algorithms().flatMap(({ name }) => [`algorithm.${name}`, `code.${name}`]);
  assert.deepEqual(
    keys.filter((key) => !isDefined(key)),
    [],
  );
});

test("arguments are numbers, phrases or text, and text is never read as a sentence", () => {
  assert.equal(sayInEnglish("cell", 1024, 123456, phrase("piece.key", "{0}")), "Row 1024, column 123,456: key {0}");
  assert.deepEqual([sayInEnglish("cost.moves", 1), sayInEnglish("cost.moves", 2)], ["1 move", "2 moves"]);
});

test("each session has its own language, and English stands in for what that lacks", () => {
  define("eo", { "piece.wall": "muro", "engine.known": "{0} konata" });
  const [english, other] = [sessionOf("S.G"), sessionOf("S.G", { lang: "eo-XX" })];
  const [known, unknown] = ["known", "unknown"].map((name) => ({ key: `engine.${name}`, args: [2], template: name }));
  const said = ({ say }) =>
    ["piece.wall", "piece.floor", known, unknown, { message: "note", phrase: known }].map((it) => say(it));
  assert.deepEqual(said(english), ["wall", "floor", "known", "unknown", "known"]);
  assert.deepEqual(said(other), ["muro", "floor", "2 konata", "unknown", "2 konata"]);
});
