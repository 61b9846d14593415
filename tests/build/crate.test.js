import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/shell.js";

const src = join(root, "src");
const files = readdirSync(src, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".rs") && !/(^|\/)(lib|main|tests|testing)\.rs$/.test(path));
const moduleOf = (path) => path.replace(/(\/mod)?\.rs$/, "").split("/");
const modules = new Set(files.map((path) => moduleOf(path).join("/")));

/** The modules that a file names by `crate::` or `super::`, leaving out its comments and tests. */
function importsOf(path) {
  const code = readFileSync(join(src, path), "utf8")
    .split("#[cfg(test)]\nmod tests {")[0]
    .replace(/\/\/.*/g, "");
  return [...code.matchAll(/(?<![$\w])(crate::|(?:super::)+)((?:\w+::)*)(?:\{([^;]*)\};|(\w+))/g)].flatMap(
    ([, base, middle, list, name]) =>
      (list?.match(/(?<!::)\b\w+/g) ?? [name]).map((last) => {
        const start = base === "crate::" ? [] : moduleOf(path).slice(0, -base.length / "super::".length);
        const parts = [...start, ...middle.split("::").filter(Boolean), last];
        while (parts.length && !modules.has(parts.join("/"))) parts.pop();
        return parts;
      }),
  );
}

const imports = files.flatMap((path) => importsOf(path).map((to) => [moduleOf(path), to]));

test("the crate takes no name through lib.rs", () => {
  assert.deepEqual([...new Set(imports.filter(([, to]) => !to.length).map(([from]) => from.join("/")))], []);
});

/** The imports that close a circle, each of which docs/architecture.md explains. No other may. */
const CIRCLES = [
  "maze problem",
  "read problem",
  "job problem",
  "problem/interval problem/input",
  "problem/input problem/bounds",
  "problem/output problem/route",
  "read/paste/page read/paste/bare",
  "read/paste/page read/paste/sized",
  "read/paste/lines read/paste/shapes",
];

test("no two modules of the crate import each other, however indirectly, but for the known circles", () => {
  // An import counts between the two modules that lie side by side where its ends' paths part.
  const all = imports.flatMap(([from, to]) => {
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    return depth && to.length >= depth ? [[from, to].map((path) => path.slice(0, depth).join("/"))] : [];
  });
  const edges = all.filter((edge) => !CIRCLES.includes(edge.join(" ")));
  assert.deepEqual(
    CIRCLES.filter((known) => !all.some((edge) => edge.join(" ") === known)),
    [],
  );
  assert.ok(edges.some(([from, to]) => from === "search" && to === "rules"));
  const reach = (from, found = new Set()) => {
    for (const [, to] of edges.filter(([it]) => it === from)) if (!found.has(to)) reach(to, found.add(to));
    return found;
  };
  assert.deepEqual(
    [...modules].filter((module) => reach(module).has(module)),
    [],
  );
});
