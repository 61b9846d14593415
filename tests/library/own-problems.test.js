import assert from "node:assert/strict";
import { test } from "node:test";
import { addKept, keptIn } from "../../www/library/kept.js";
import { OwnProblems } from "../../www/problems/own.js";

function newStorage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

const textsOf = ({ text, earlier }) => [text, ...earlier];

test("typing makes no versions, but another tab's text is never overwritten without one", () => {
  const storage = newStorage();
  const [one, other] = [0, 1].map(() => new OwnProblems(() => storage));
  for (const text of ["a", "ab", "abc"]) one.save("own-1", text);
  other.save("own-1", "x");
  one.save("own-1", "abcd");
  assert.deepEqual(textsOf(other.get("own-1")), ["abcd", "x", "abc"]);
});

test("a backup brings own problems, and its other text for one becomes an earlier version", () => {
  const [home, school] = [newStorage(), newStorage()];
  const [atHome, atSchool] = [home, school].map((storage) => new OwnProblems(() => storage));
  atHome.save("own-1", "from home");
  atHome.save("own-2", "only at home");
  atSchool.save("own-1", "from school");
  assert.deepEqual(
    addKept(() => school, keptIn(home)),
    { others: 2, leftOut: 0 },
  );
  assert.deepEqual(textsOf(atSchool.get("own-1")), ["from school", "from home"]);
  assert.equal(atSchool.get("own-2").text, "only at home");
});
