import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { attributesOf, cellsOf, factOf, figuresIn } from "../support/lessons.js";

const folder = new URL("../../www/lessons/", import.meta.url);
const pages = readdirSync(folder)
  .filter((name) => name.endsWith(".html"))
  .map((name) => [name, readFileSync(new URL(name, folder), "utf8")]);
const proseIn = (html, lang) => html.match(new RegExp(`<p lang="${lang}">.*?</p>`, "gs")) ?? [];

for (const [name, html] of pages.filter(([, html]) => html.includes("data-challenge"))) {
  test(`${name}: every number and every span is true of its figure, in both languages`, () => {
    const figures = Object.fromEntries(figuresIn(html).map((figure) => [figure.id, figure]));
    const facts = [...html.matchAll(/<b data-fact="(\S+) ([^"]*)">([^<]*)/g)];
    const spans = [...html.matchAll(/<span (data-mazelab[^>]*)>/g)].map(([, tag]) => attributesOf(tag));
    assert.ok(facts.length >= 6 && spans.length >= 6);
    for (const [whole, id, fact, stated] of facts)
      assert.equal(Number(stated), factOf(figures[id], fact.split(" ")), whole);
    for (const { "data-mazelab": id, "data-is": kind, "data-step": step, "data-cells": cells } of spans) {
      assert.ok(cells, `${id} ${kind}`);
      assert.equal(cells, cellsOf(figures[id.split(" ").at(-1)], kind.split(" "), step), `${id} ${kind}`);
    }
    const [english, chinese] = ["en", "zh"].map((lang) => proseIn(html, lang));
    const claimsOf = (paragraph) => paragraph.match(/<(b|span) data-[^>]*>/g)?.sort();
    assert.deepEqual(chinese.map(claimsOf), english.map(claimsOf));
    const words = [...english, ...chinese].join("").replace(/<b data-fact.*?<\/b>|<[^>]*>|0-1 BFS/g, "");
    assert.doesNotMatch(words, /\d/, "a number is not held by a test");
  });
}

test("a page loads the full script only if one of its figures needs it", () => {
  assert.ok(pages.length >= 10);
  for (const [name, html] of pages) {
    const needsFull = figuresIn(html).some((figure) => ["mode", "view", "inspect"].some((it) => it in figure));
    assert.equal(/<script defer src="\.\.\/([^"]*)"/.exec(html)[1], needsFull ? "mazelab.js" : "mazelab-view.js", name);
  }
});
