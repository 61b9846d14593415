import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { doc, examplesIn, PAGES } from "../support/docs.js";
import { read_mazes } from "../support/package.js";

test("every example of a notation reads as the maze that it is said to be", () => {
  const [maze, ...others] = examplesIn("notations.md", "text").map((example) => read_mazes(example)[0]);
  const walls = ({ text }) =>
    text
      .replace(/^grid /, "")
      .replace(/[X#]/g, "#")
      .replace(/[^#\n\d ]/g, ".");
  assert.ok(others.length >= 12);
  for (const other of others) assert.equal(walls(other), walls(maze));
});

test("the notations page names every notation", () => {
  const names = /from: (.*)\./.exec(catchError(() => read_mazes("ra", { notation: "?" })).message)[1].split(", ");
  assert.deepEqual(
    names.filter((name) => !doc("notations.md").includes(`\`${name}\``)),
    [],
  );
});

for (const page of PAGES) {
  for (const example of examplesIn(page, "js").filter((code) => code.includes('from "mazelab"'))) {
    test(`an example in ${page} runs, and prints what its comments say`, () => {
      const printed = execFileSync(process.execPath, ["--input-type=module", "-e", example], { encoding: "utf8" });
      const promised = [...example.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
      assert.equal(printed, promised.join(""));
    });
  }
}

function catchError(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
}
