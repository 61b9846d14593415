import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesInWords } from "../../www/core/words.js";
import { Cases, problems } from "../../www/pkg/mazelab.js";
import { sceneOf, shownOn } from "../../www/view/scenes.js";
import { judge } from "../support/package.js";
import { rowsOf, sessionOf } from "../support/session.js";

const HILL = "grid 3 5/...../@999$/.....";

function draw(session, choice, cell) {
  const { editor } = session.modes.edit;
  editor.choose(choice);
  editor.begin(cell, "draw");
  editor.end();
}

test("each problem's example can be played, drawn on with each of its brushes, and written back", () => {
  for (const { name, example } of problems()) {
    const session = sessionOf("S.G", { mode: "edit", space: "states" });
    session.open(Cases.read_with(example, { problem: name }));
    assert.ok(session.steps > 1, name);
    assert.equal(session.maze.judge_output(), judge(example, { problem: name }));
    const { rows, cols, brushes } = session.summary;
    const inputs = new Set([session.maze.judge_input()]);
    for (const [at, kind] of [...brushes, ...brushes, ...brushes.filter((it) => it !== "portal")].entries()) {
      draw(session, { kind }, (at * 2 + 1) % (rows * cols));
      inputs.add(session.maze.judge_input());
    }
    assert.ok(inputs.size > 1, name);
    assert.equal(judge(session.maze.judge_input(), { problem: name }), session.maze.judge_output(), name);
  }
});

test("only an editor that offers everything can take Treasure past its five letters", () => {
  const session = sessionOf("S..G", { mode: "edit" });
  const { editor } = session.modes.edit;
  assert.deepEqual([editor.letters.length, editor.kinds.includes("terrain")], [5, false]);
  editor.offersAll = true;
  draw(session, { letter: 25 }, 1);
  draw(session, { kind: "terrain", number: 7 }, 2);
  assert.equal(rowsOf(session), "@z7$");
  editor.undo();
  editor.undo();
  assert.equal(session.maze.text(), "1 4\nS..G\n");
});

test("the answer names the rules that bear on the maze", () => {
  const said = (text) => {
    const { say, summary } = sessionOf(text);
    return say(rulesInWords(summary));
  };
  assert.equal(said("[[0,1],[1,0]]"), "Rules: 4 directions");
  assert.equal(
    said("grid 1 3 moves=eight doors=any-key win=keys breaks=2/@aA"),
    "Rules: 8 directions, one key opens a door, collect every key, break up to 2 walls",
  );
});

test("a weight misleads A* alone, and shows in f", () => {
  const session = sessionOf(HILL, { algorithms: ["astar", "dijkstra"] });
  const costs = () => session.solutions.map(({ cost }) => cost);
  assert.deepEqual(costs(), [6, 6]);
  session.configure({ weight: "10" });
  assert.deepEqual(costs(), [28, 6]);
  session.player.stopAt(1);
  const mark = sceneOf(shownOn(session, 0))
    .marks(Uint32Array.of(0, 0, 3, 5), false)
    .find(({ cell }) => cell === 6);
  assert.deepEqual([mark.cost, mark.estimate, mark.priority], [9, 3, 39]);
  session.configure({ weight: "heavy" });
  assert.equal(session.error.code, "bad_option");
});

test("the quiz takes the right cell and explains every other, for the searches that skip about", () => {
  for (const algorithm of ["bidirectional", "iddfs", "jps"]) {
    const [search] = sessionOf("grid 3 5 moves=octile/@.#../..#../....$", { algorithms: [algorithm] }).solver.searches;
    assert.ok(search.steps > 2);
    for (let step = 0; search.at(step).nextStep; step++) {
      const taken = [...Array(15).keys()].filter((cell) => !search.run.explain(step, cell));
      assert.deepEqual(taken, [search.at(step).nextCell], algorithm);
    }
  }
});
