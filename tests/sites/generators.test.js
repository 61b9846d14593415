// Builds a tiny site with each real generator, by the recipe in the embedding guide.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/serve.js";
import { dist, get, scratch, visit } from "../support/browser.js";
import { doc, examplesIn } from "../support/docs.js";

const script = readFileSync(join(dist, "mazelab.js"));
const [markdown] = examplesIn("embedding.md", "markdown");
const recipe = (generator) =>
  new RegExp(`### ${generator}\\r?\\n.*?\`\`\`\\w+\\r?\\n(.*?)\`\`\``, "s").exec(doc("embedding.md"))[1];
const layout = (generator, content) => `<!doctype html><meta charset="utf-8">${recipe(generator)}${content}`;

/** Each is published under /blog/, with the maze on a page below that. */
const SITES = {
  Hugo: {
    command: ["hugo", "--destination", "out/blog"],
    page: "maze/",
    files: {
      "config.toml": 'baseURL = "http://localhost/blog/"',
      "static/mazelab.js": script,
      "layouts/_default/single.html": layout("Hugo", "{{ .Content }}"),
      "content/maze.md": `---\ntitle: Maze\n---\n${markdown}`,
    },
  },
  Jekyll: {
    command: ["jekyll", "build", "--destination", "out/blog"],
    page: "maze/",
    files: {
      "_config.yml": "baseurl: /blog",
      "assets/mazelab.js": script,
      "_layouts/default.html": layout("Jekyll", "{{ content }}"),
      "maze/index.md": `---\nlayout: default\n---\n${markdown}`,
    },
  },
  MkDocs: {
    command: ["mkdocs", "build", "--site-dir", "out/blog"],
    page: "maze/",
    files: {
      "mkdocs.yml": `site_name: Test\ntheme:\n  name: mkdocs\n  highlightjs: false\n${recipe("MkDocs")}`,
      "docs/mazelab.upgrade.js": script,
      "docs/index.md": "# Home",
      "docs/maze.md": markdown,
    },
  },
  mdBook: {
    command: ["mdbook", "build", "--dest-dir", "out/blog"],
    page: "part/maze.html",
    files: {
      "book.toml": `[book]\ntitle = "Test"\n${recipe("mdBook")}`,
      "mazelab.upgrade.js": script,
      "src/SUMMARY.md": "- [Maze](part/maze.md)\n- [Next](next.md)",
      "src/part/maze.md": markdown,
      "src/next.md": "# Next",
    },
  },
};

for (const [name, { command, page: path, files }] of Object.entries(SITES)) {
  test(`${name}: a fenced block becomes a live maze that keeps its arrow keys`, async (context) => {
    const folder = join(scratch, name);
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), content);
    }
    execFileSync(command[0], command.slice(1), { cwd: folder, stdio: "pipe" });
    const server = await serve(join(folder, "out"), 0);
    context.after(() => server.close());
    const page = await visit(`${server.url}blog/${path}`);
    assert.equal(await get(page, "maze"), "3 4\nS..X\n.X..\n...G\n");
    assert.equal((await get(page, "solutions")).length, 2);
    await page.locator("maze-lab canvas").first().click();
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await get(page, "step"), page.url()], [1, `${server.url}blog/${path}`]);
  });
}
