// Wrong programs as learners write them, which owe nothing to the checker's models of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "../support/package.js";
import { Source, Submission } from "../../www/pkg/mazelab.js";

const solvers = readFileSync(new URL("../../benches/solvers.js.txt", import.meta.url), "utf8").split(/^\/\/ /m);

/** The problem's right solver, with each pair's first text replaced by its second. */
function changed(problem, ...pairs) {
  const right = solvers.find((text) => text.startsWith(`${problem}\n`)).slice(problem.length);
  return pairs.reduce((code, [old, other]) => assert.ok(code.includes(old), old) ?? code.replaceAll(old, other), right);
}

function mistakeOf(problem, code) {
  const solve = new Function(`return ${code.trim()}`)();
  const submission = new Submission(problem, 1, new Source(problem, "javascript", code));
  for (let task = submission.task(); task; task = submission.task()) {
    try {
      submission.tell("finished", `\x1e${solve(...JSON.parse(`[${task.input.trim().split("\n")}]`))}\n`, "", 0, 0);
    } catch (error) {
      submission.tell("crashed", "", `${error}`, 0, 0);
    }
  }
  const { mistake } = submission.report().failure;
  return mistake && `${mistake.name}: ${mistake.explanation.template}`;
}

const MEMO = `function shortestPath(grid, k) {
  const memo = {}, onPath = {};
  function least(r, c, left) {
    if (grid[r]?.[c] === undefined || onPath[[r, c]] || (left -= grid[r][c]) < 0) return Infinity;
    if (r === grid.length - 1 && c === grid[0].length - 1) return 0;
    if (memo[[r, c, left]]) return memo[[r, c, left]];
    onPath[[r, c]] = true;
    const rest = Math.min(least(r - 1, c, left), least(r + 1, c, left), least(r, c - 1, left), least(r, c + 1, left));
    onPath[[r, c]] = false;
    return (memo[[r, c, left]] = rest + 1);
  }
  return least(0, 0, k) < Infinity ? least(0, 0, k) : -1;
}`;

const TRACK = `function solution(board) {
  const n = board.length, least = board.map((row) => row.map(() => Infinity)), queue = [[0, 0, -1, 0]];
  for (const [row, col, heading, cost] of queue)
    [[1, 0], [0, 1], [-1, 0], [0, -1]].forEach(([down, right], way) => {
      const [r, c, total] = [row + down, col + right, cost + (heading < 0 || heading === way ? 100 : 600)];
      if (board[r]?.[c] === 0 && total <= least[r][c]) queue.push([r, c, way, (least[r][c] = total)]);
    });
  return least[n - 1][n - 1];
}`;

const BALL = `function shortestDistance(maze, start, goal) {
  const least = { [start]: 0 }, queue = [start];
  for (const at of queue)
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      let [r, c, cost] = [...at, least[at]];
      while (maze[r + down]?.[c + right] === 0 && (r !== goal[0] || c !== goal[1])) r += down, c += right, cost++;
      if (!(least[[r, c]] <= cost)) least[[r, c]] = cost, queue.push([r, c]);
    }
  return least[goal] ?? -1;
}`;

/** As Python reads an index. */
const WRAPPING = [
  ["r < 0 || c < 0 || ", ""],
  ["grid[r][c] !==", "grid.at(r).at(c).at(0) !=="],
  ['grid[r][c] = "0"', 'grid.at(r)[(c + cols) % cols] = "0"'],
];
const FROM_GOAL = [
  ["[[0, 0, k", "[[rows - 1, cols - 1, k"],
  ["row === rows - 1 && col === cols - 1", "!row && !col"],
];

for (const [problem, code, expected] of [
  ["leetcode-1293", MEMO, /^memo_depends_on_path/],
  ["leetcode-1293", [...FROM_GOAL, ["[r, c, rest].join", "[r, c].join"]], /^visited_ignores_state(?!.*key)/],
  ["leetcode-1091", [["r < 0", "r <= 0"]], /^edge_skipped/],
  ["leetcode-200", WRAPPING, /^index_wraps/],
  ["leetcode-200", [[", [r - 1, c]", ""]], /^move_missing/],
  ["leetcode-994", [["= time;", "= time + 1;"]], /^off_by_one.*round/],
  ["leetcode-994", [["fresh > 0 ? -1 : ", ""]], /^unreached_ignored/],
  ["programmers-67259", TRACK, /^visited_ignores_state.*direction/],
  ["leetcode-505", BALL, /^stops_on_goal/],
])
  test(`${problem}: ${expected.source}`, () =>
    assert.match(`${mistakeOf(problem, Array.isArray(code) ? changed(problem, ...code) : code)}`, expected));

test("two mistakes at once get no name", () => {
  assert.equal(
    mistakeOf("leetcode-994", changed("leetcode-994", ["fresh > 0 ? -1 : ", ""], ["r < 0", "r <= 0"])),
    null,
  );
});
