import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { withFullPreview } from "../../scripts/site.js";
import { dist, newContext, site } from "../support/browser.js";

test("the site shows its first maze within ten requests, and without what can load on demand", async () => {
  const page = await (await newContext()).newPage();
  await page.goto(site);
  const whenSolved = await page.waitForFunction(
    () =>
      window.session?.solutions.length &&
      performance
        .getEntries()
        .filter((it) => "initiatorType" in it)
        .map((it) => it.name),
  );
  const requests = await whenSolved.jsonValue();
  assert.ok(requests.includes(site) && requests.some((url) => url.endsWith(".wasm")), requests.join("\n"));
  assert.ok(requests.length <= 10, requests.join("\n"));

  const scripts = readdirSync(join(dist, "site"), { recursive: true }).filter((name) => name.endsWith(".js"));
  const isLoaded = (name) => requests.includes(site + name.replaceAll("\\", "/"));
  assert.ok(scripts.some(isLoaded));
  const signs = {
    "code editor": "cm-content",
    Python: "loadPyodide",
    "picture reader": "picture-dialog",
    "GIF encoder": "NETSCAPE2.0",
    embed: "customElements.define",
  };
  for (const [part, sign] of Object.entries(signs)) {
    const holders = scripts.filter((name) => readFileSync(join(dist, "site", name), "utf8").includes(sign));
    assert.ok(holders.length > 0, `no script holds the ${part}`);
    assert.deepEqual(holders.filter(isLoaded), [], part);
  }
});

test("the site holds no source maps, types or build stamps", () => {
  const files = readdirSync(join(dist, "site"), { recursive: true });
  assert.deepEqual(
    files.filter((name) => /\.(map|ts|sha256)$/.test(name)),
    [],
  );
});

test("the preview image is in the site, has the size that its tags say, and can be given a full address", () => {
  const html = readFileSync(join(dist, "site", "index.html"), "utf8");
  const tag = (text, name) => new RegExp(`"og:${name}" content="([^"]+)"`).exec(text)[1];
  const png = readFileSync(join(dist, "site", tag(html, "image")));
  assert.equal(
    `${png.readUInt32BE(16)} ${png.readUInt32BE(20)}`,
    `${tag(html, "image:width")} ${tag(html, "image:height")}`,
  );
  for (const url of ["https://example.org/mazes", "https://example.org/mazes/"])
    assert.equal(tag(withFullPreview(html, "index.html", url), "image"), "https://example.org/mazes/preview.png");
});

test("the site's notices cover Python, the crates and every bundled package, and each script carries its own", () => {
  const read = (...path) => readFileSync(join(dist, ...path), "utf8");
  const notices = read("site", "licences.txt").split(/^#{80}$/m);
  const noticeOf = (name) => notices.find((it) => it.trim().split("\n\n")[0].includes(`${name} `)) ?? "";
  assert.match(noticeOf("pyodide"), /Mozilla Public License Version 2\.0[\s\S]*PYTHON SOFTWARE FOUNDATION LICENSE/);
  assert.match(noticeOf("encoding_rs"), /WHATWG/);
  assert.match(noticeOf("@codemirror/view"), /Permission is hereby granted/);
  const bare = notices.filter((it) => !/permission|redistribut|licen[cs]e/i.test(it.trim().replace(/^(.+\n?)+/, "")));
  assert.deepEqual(bare, [], "a package with no licence file needs one in licences/");
  for (const script of ["mazelab.js", "mazelab-view.js", "element.js"])
    assert.match(read(script).split("/*!").at(-1), /^wasm-bindgen [\s\S]*Copyright \(c\) 2014 Alex Crichton/m, script);
});
