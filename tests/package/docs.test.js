import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { doc, examplesIn, PAGES } from "../support/docs.js";
import { read_mazes } from "../support/package.js";

test("every example of a notation reads as that notation", () => {
  const rows = [...doc("notations.md").matchAll(/^\| `([a-z-]+)` +\| `(.*?\/.*?)`/gm)];
  assert.ok(rows.length >= 10);
  for (const [, name, example] of rows) {
    const text = example.replace("/", "\n");
    assert.equal(read_mazes(text)[0].text, read_mazes(text, { notation: name })[0].text, name);
  }
  assert.deepEqual(
    examplesIn("notations.md", "text").map((example) => read_mazes(example)[0].text.replaceAll("\n", "/")),
    ["4 5/XXXXX/XSXGX/X...X/XXXXX/", "5 5/XXXXX/XSXGX/X.X.X/X...X/XXXXX/", "2 3/.GX/X.S/", "2 5/#r#a#/#...#/"],
  );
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
