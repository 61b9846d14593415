import assert from "node:assert/strict";
import { test } from "node:test";
import { sources } from "../support/sources.js";

/** What each shared folder, and the element, may import besides itself. */
const ALLOWED = {
  messages: [],
  board: ["pkg"],
  core: ["messages", "pkg"],
  view: ["board", "core", "messages", "pkg"],
  element: ["view", "core", "messages", "pkg"],
};

const folderOf = (path) => path.split("/")[0];

/** A file, and all that it imports, however indirectly. */
function closureOf(path, found = new Set()) {
  for (const target of sources.find((source) => source.path === path)?.imports ?? [])
    if (!found.has(target)) closureOf(target, found.add(target));
  return found;
}

test("imports point one way, and nothing reaches inside the element", () => {
  const edges = sources.flatMap(({ path, imports, mentions }) => [...imports, ...mentions].map((to) => [path, to]));
  assert.ok(edges.length > 100);
  const wrong = edges.filter((edge) => {
    const [from, to] = edge.map(folderOf);
    return from !== to && to !== ".." && (to === "element" || ALLOWED[from]?.includes(to) === false);
  });
  assert.deepEqual(wrong, []);
});

test("no file imports itself by way of others", () => {
  assert.deepEqual(
    sources.map(({ path }) => path).filter((path) => closureOf(path).has(path)),
    [],
  );
});

test("the board takes only types from the engine", () => {
  const imports = sources.filter(({ path }) => path.startsWith("board/")).flatMap(({ imports }) => imports);
  assert.deepEqual([...new Set(imports.map(folderOf))], ["board"]);
});

test("core uses no DOM", () => {
  const dom = /\b(document|window|matchMedia|HTML\w*Element|requestAnimationFrame|localStorage)\b/;
  const users = sources.filter(({ path, code }) => path.startsWith("core/") && dom.test(code));
  assert.deepEqual(
    users.map(({ path }) => path),
    [],
  );
});

test("the element carries none of the page's messages", () => {
  const carried = closureOf("element/index.js");
  assert.deepEqual(
    ["view", "page", "export"].map((area) => carried.has(`messages/en/${area}.js`)),
    [true, false, false],
  );
});

test("the element carries the Chinese of each area that it can say, and of no other", () => {
  const carried = [...closureOf("element/index.js")];
  const areasIn = (code) =>
    carried.flatMap((path) => path.match(`^messages/${code}/([\\w-]+)\\.js$`)?.[1] ?? []).sort();
  assert.deepEqual(areasIn("zh"), [...areasIn("en"), "element"].sort());
});

test("a session, a view and the player's controls need no editor, inspector or quiz", () => {
  const carried = ["core/session.js", "view/view.js", "view/transport.js", "view/status.js"].flatMap((path) => [
    ...closureOf(path),
  ]);
  assert.ok(carried.includes("board/scene.js"));
  assert.deepEqual(
    carried.filter((path) => /edit|inspector|quiz|predict|pseudocode|toolbar/.test(path)),
    [],
  );
});
