// What the page says beside a search must be true under every rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms, Cases } from "../../www/pkg/mazelab.js";
import { pseudocodeOf } from "../../www/view/pseudocode.js";
import { judgesWords } from "../../www/view/status.js";
import { sessionOf } from "../support/session.js";

async function codeOf(text, algorithm, settings = {}) {
  const session = sessionOf(text, { algorithms: [algorithm], space: "states", ...settings });
  await session.whenSettled();
  const [search] = session.solver.searches;
  return search.error ? null : pseudocodeOf(session, search).reduce((code, line) => `${code}${line.text}\n`, "");
}

test("pseudocode stops as the rules say, and says what counts as seen", async () => {
  for (const { name } of algorithms().filter(({ name }) => name !== "bidirectional")) {
    for (const [text, wanted, unwanted] of [
      ["grid 1 3 moves=octile/@.$", /if it is the goal.*(parent|the last stack)/s, /border|key|#/],
      ["grid 3 3 moves=octile win=border/.../.@./...", /border exit/, /goal|key|#/],
      ["grid 1 3 win=keys/@ab", /pick it up\n.*every key is held.*a cell and its keys/s, /goal|breaks/],
      ["grid 1 3 breaks=1/@#$", /a cell and its breaks used/, /key/],
      ["grid 1 5 breaks=1/@aA#$", /a cell and its keys, breaks used/, /every key/],
    ]) {
      const code = await codeOf(text, name);
      if (name === (text.includes("octile") ? "bfs-01" : "jps")) continue;
      assert.match(code, wanted, name);
      assert.doesNotMatch(code, unwanted, name);
    }
  }
});

test("pseudocode shows the weight, for the algorithm that takes one", async () => {
  const line = async (name, weight) =>
    (await codeOf("grid 1 3 moves=octile/@.$", name, { weight })).match(/least (.*)/)[1];
  assert.deepEqual(await Promise.all([line("astar", 3), line("astar", 1), line("jps", 3), line("greedy", 3)]), [
    "cost + 3 × estimate",
    "cost + estimate",
    "cost + estimate",
    "estimate",
  ]);
});

test("the judge's words are told where the headline does not say them", async () => {
  for (const [problem, text, printed] of [
    ["leetcode-1091", "[[0,1],[1,0]]", "2"],
    ["hdu-1429", "1 3 2\n@.^", "-1"],
    ["hdu-1429", "1 3 3\n@.^", null],
    ["hdu-1885", "1 3\n*.X\n\n0 0", "“Escape possible in 2 steps.”"],
    ["cses-1193", "1 3\nA.B", "“YES / 2 / RR”"],
    ["cses-1193", "1 3\nA#B", "“NO”"],
    ["leetcode-1091", "[[0,1],[1,1]]", null],
  ]) {
    const session = sessionOf("S.G");
    session.open(Cases.read_with(text, { problem }));
    await session.whenSettled();
    assert.equal(judgesWords(session), printed, text);
  }
});

test("another algorithm begins the quiz again", async () => {
  const session = sessionOf(".../.S./..G", { mode: "predict" });
  await session.whenSettled();
  for (const cell of [4, 1]) session.mode.pick(cell, 0);
  assert.equal(session.player.step, 2);
  session.configure({ algorithms: ["dfs"] });
  await session.whenSettled();
  assert.deepEqual([session.player.step, session.mode.quiz.score.asked], [0, 0]);
});

test("iterative deepening tells its depth limit, and why a round begins at the start", async () => {
  const session = sessionOf("S..G", { algorithms: ["iddfs"] });
  await session.whenSettled();
  const { solver, say } = session;
  const [search] = solver.searches;
  const limits = [0, 2, 3, Infinity].map((step) => search.at(step).depthLimit);
  assert.deepEqual(limits, [0, 0, 1, 3]);
  const [first, spent, fresh] = [0, 2, 3].map((step) => say(search.run.explain(step, 2)));
  assert.deepEqual([first, fresh], Array(2).fill("The current path is empty, so it begins with the start."));
  assert.match(spent, /a deeper round begins/);
});
