import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesIn, root } from "../../scripts/shell.js";
import { BROWSERS, featuresOfScript, featuresOfStyles, firstVersion, WASM_FEATURES } from "./features.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const readAll = (folder, ending) =>
  filesIn(folder)
    .filter((file) => file.endsWith(ending))
    .map(read)
    .join("\n");
const stylesIn = (code) => [...code.matchAll(/\/\* css \*\/ `([^`]*)`/g)].map(([, css]) => css).join("\n");

const newest = (features, browser) =>
  features.map((it) => [firstVersion(it, browser), it[0]]).sort(([a], [b]) => b - a);

test("features are found in scripts and styles, but not where they are optional or the code's own", () => {
  const needs = (features) => BROWSERS.map((browser) => newest(features, browser)[0]?.[0]);
  assert.deepEqual(needs(featuresOfStyles("p:has(b) { color: red }")), [105, 121, 15.4]);
  assert.deepEqual(needs(featuresOfScript("Promise.withResolvers()")), [119, 121, 17.4]);
  assert.deepEqual(needs(featuresOfScript("list.toSorted()")), [110, 115, 16]);
  assert.deepEqual(featuresOfScript("a.showPicker?.(); class B { toSorted() {} }; b.toSorted()"), []);
});

const embed = [
  ...WASM_FEATURES,
  ...featuresOfScript(read("dist/mazelab.js")),
  ...featuresOfStyles(stylesIn(readAll("www", ".js"))),
];
// The project's own code: libraries test for what they use.
const playground = [...embed, ...featuresOfScript(readAll("www", ".js")), ...featuresOfStyles(readAll("www", ".css"))];

for (const [name, features] of Object.entries({ embed, playground })) {
  test(`the README's oldest browsers have every feature that the ${name} uses`, () => {
    const sentence = new RegExp(`${name} needs Chrome ([\\d.]+), Firefox ([\\d.]+) or Safari (\\d+(?:\\.\\d)?)`);
    const [, ...stated] = sentence.exec(read("README.md").replace(/\s+/g, " "));
    const lacking = BROWSERS.flatMap((browser, at) =>
      newest(features, browser)
        .filter(([version]) => version > Number(stated[at]))
        .map(([version, feature]) => `${feature} needs ${browser} ${version}`),
    );
    assert.deepEqual([...new Set(lacking)], []);
  });
}
