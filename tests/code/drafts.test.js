import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Drafts } from "../../www/code/drafts.js";
import { languageOf } from "../../www/code/source.js";

function draftsOver(items) {
  const setItem = (key, value) => Object.assign(items, { [key]: value });
  return new Drafts(() => ({ getItem: (key) => items[key] ?? null, setItem }));
}

test("what a reset replaces can be brought back, also after more typing and a second reset", () => {
  const drafts = draftsOver({});
  drafts.edit("a", "mine");
  drafts.replace("a", "starter", "starter");
  drafts.replace("a", "starter", "starter");
  drafts.edit("a", "starter!");
  assert.deepEqual(drafts.get("a", "starter"), { text: "starter!", earlier: "mine" });
  drafts.replace("a", "mine", "starter");
  assert.deepEqual(drafts.get("a", "starter"), { text: "mine", earlier: "starter!" });
});

test("a newer version's draft is left alone, and what cannot be saved is reported and still there", () => {
  const items = { "mazelab.code.a": '{"version":2,"files":[]}' };
  for (const drafts of [draftsOver(items), new Drafts(() => assert.fail("blocked"))]) {
    let warnings = 0;
    drafts.onUnsaved = () => warnings++;
    drafts.edit("a", "mine");
    assert.deepEqual([drafts.get("a", "").text, warnings], ["mine", 1]);
  }
  assert.equal(items["mazelab.code.a"], '{"version":2,"files":[]}');
});

test("source code is told from mazes", () => {
  const sources = [
    ["c", "#include <stdio.h>\nint main() {\n  int *queue = malloc(9);\n}"],
    ["other", "package main\nfunc main() {\n}"],
    ["cpp", "#include <cstdio>\nint main() {\n}"],
    ["cpp", "class Solution {\npublic:\n  int f(vector<int>& grid) {\n}"],
    ["java", "class Solution {\n  public int f(int[][] grid) {\n    for (int r = 0; ; ) {}\n}"],
    ["javascript", 'const text = require("fs").readFileSync(0);'],
    ["javascript", "var nearestExit = function(maze, entrance) {\n};"],
    ["python", "class Solution:\r\n    def f(self, grid):\r\n        pass"],
    ["python", "n = int(input())\nfor _ in range(n):\n  pass"],
  ];
  for (const [language, text] of sources) assert.equal(languageOf(text), language, text);
  const cases = new URL("../cases/", import.meta.url);
  const mazes = readdirSync(cases, { recursive: true }).filter((name) => name.endsWith(".txt"));
  assert.ok(mazes.length > 30);
  for (const name of mazes) assert.equal(languageOf(readFileSync(new URL(name, cases), "utf8")), undefined, name);
});
