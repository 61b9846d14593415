import { ensureGenerators } from "../../scripts/hosts.js";
import { fences, recipe, script, snippets, testGenerator } from "./generator.js";

ensureGenerators();

const paths = { fences: "fences/", snippets: "snippets/" };
const layout = (generator, content) => `<!doctype html><meta charset="utf-8">${recipe(generator)[0]}${content}`;

testGenerator("Hugo", {
  command: ["hugo", "--destination", "out/blog"],
  paths,
  siteWide: "mazelab.js",
  files: {
    "config.toml": `baseURL = "http://localhost/blog/"\n${recipe("Hugo")[1]}`,
    "static/mazelab.js": script,
    "layouts/_default/single.html": layout("Hugo", "{{ .Content }}"),
    "content/fences.md": `---\ntitle: Fences\n---\n${fences}`,
    "content/snippets/index.md": `---\ntitle: Snippets\n---\n${snippets}`,
    "content/snippets/mazelab.js": script,
  },
});

testGenerator("Jekyll", {
  command: ["jekyll", "build", "--destination", "out/blog"],
  paths,
  siteWide: "assets/mazelab.js",
  files: {
    "_config.yml": "baseurl: /blog",
    "assets/mazelab.js": script,
    "_layouts/default.html": layout("Jekyll", "{{ content }}"),
    "fences/index.md": `---\nlayout: default\n---\n${fences}`,
    "snippets/index.md": `---\nlayout: default\n---\n${snippets}`,
    "snippets/mazelab.js": script,
  },
});

const mkdocs = (settings) => ({
  command: ["mkdocs", "build", "--strict", "--site-dir", "out/blog"],
  paths,
  siteWide: "mazelab.upgrade.js",
  files: {
    "mkdocs.yml": `site_name: Test\nsite_url: !ENV SITE_URL\n${settings}`,
    "docs/mazelab.upgrade.js": script,
    "docs/index.md": "# Home\n\n[To the fences](fences.md)",
    "docs/fences.md": fences,
    "docs/snippets/index.md": snippets,
    "docs/snippets/mazelab.js": script,
  },
});
testGenerator("MkDocs", mkdocs(`theme: { name: mkdocs, highlightjs: false }\n${recipe("MkDocs")[0]}`));
testGenerator("MkDocs Material", {
  ...mkdocs(
    `theme: { name: material, font: false, features: [navigation.instant, content.code.copy] }\n${recipe("MkDocs Material")[0]}`,
  ),
  swapsPages: true,
});

testGenerator("mdBook", {
  command: ["mdbook", "build", "--dest-dir", "out/blog"],
  paths: { fences: "part/fences.html", snippets: "part/snippets.html" },
  siteWide: "mazelab*.js",
  files: {
    "book.toml": `[book]\ntitle = "Test"\n${recipe("mdBook")[0]}`,
    "mazelab.upgrade.js": script,
    "src/SUMMARY.md": "- [Fences](part/fences.md)\n- [Snippets](part/snippets.md)",
    "src/part/fences.md": fences,
    "src/part/snippets.md": snippets,
    "src/part/mazelab.js": script,
  },
});

testGenerator("Sphinx", {
  command: ["sphinx-build", "--fail-on-warning", ".", "out/blog"],
  paths: { fences: "fences.html", snippets: "snippets.html" },
  siteWide: "_static/mazelab.js*",
  files: {
    "conf.py": `extensions = ["myst_parser"]\nhtml_extra_path = ["_static/mazelab.js"]\n${recipe("Sphinx")[0]}`,
    "_static/mazelab.js": script,
    "index.md": "# Home\n\n```{toctree}\nfences\nsnippets\n```",
    "fences.md": fences,
    "snippets.md": snippets,
  },
});
