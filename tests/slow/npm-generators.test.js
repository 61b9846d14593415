import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ensureNpmPackages } from "../../scripts/hosts.js";
import { fences, recipe, script, snippets, testGenerator } from "./generator.js";

/** Gives a site the generator's packages, from the cache. */
const using = (name) => (folder) =>
  symlinkSync(join(ensureNpmPackages(name), "node_modules"), join(folder, "node_modules"), "junction");

testGenerator("VitePress", {
  prepare: using("vitepress"),
  command: [process.execPath, "node_modules/vitepress/bin/vitepress.js", "build"],
  paths: { fences: "fences.html", snippets: "snippets.html" },
  swapsPages: true,
  files: {
    "package.json": '{ "type": "module" }',
    ".vitepress/config.js": `const base = "/blog/";
      export default { base, outDir: "out/blog", ${recipe("VitePress")[0]} };`,
    "public/mazelab.js": script,
    "index.md": "# Home\n\n[To the fences](fences.md)",
    "fences.md": fences,
    "snippets.md": snippets,
  },
});

const inLayout = (markdown) => `---\nlayout: ../layouts/Page.astro\n---\n${markdown}`;
testGenerator("Astro", {
  prepare: using("astro"),
  command: [process.execPath, "node_modules/astro/astro.js", "build"],
  paths: { fences: "fences/", snippets: "snippets/" },
  swapsPages: true,
  siteWide: "mazelab.js",
  files: {
    "package.json": '{ "type": "module" }',
    "astro.config.mjs": `export default {
      base: "/blog", outDir: "out/blog", vite: { resolve: { preserveSymlinks: true } }, ${recipe("Astro")[1]}
    };`,
    "public/mazelab.js": script,
    "public/snippets/mazelab.js": script,
    "src/layouts/Page.astro": `---\nimport { ClientRouter } from "astro:transitions";\n---
      <html><head><meta charset="utf-8" /><ClientRouter />${recipe("Astro")[0]}</head><body><slot /></body></html>`,
    "src/pages/index.md": inLayout("# Home\n\n[To the fences](/blog/fences/)"),
    "src/pages/fences.md": inLayout(fences),
    "src/pages/snippets.md": inLayout(snippets),
  },
});

testGenerator("Docusaurus", {
  prepare: using("docusaurus"),
  command: [process.execPath, "node_modules/@docusaurus/core/bin/docusaurus.mjs", "build", "--out-dir", "out/blog"],
  paths: { fences: "fences/", snippets: "snippets/" },
  swapsPages: true,
  files: {
    "package.json": "{}",
    "docusaurus.config.js": `const baseUrl = "/blog/";
      export default {
        title: "Test", url: "http://localhost", baseUrl, trailingSlash: true,
        presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
        ${recipe("Docusaurus")[0]}
      };`,
    "static/mazelab.js": script,
    "docs/index.md": "# Home\n\n[To the fences](fences.md)",
    "docs/fences.md": fences,
    "docs/snippets.md": `---\n${recipe("Docusaurus")[1]}---\n${snippets}`,
  },
});
