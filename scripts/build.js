// `npm run build`: writes the element's scripts and the site into dist.

import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crateNotices, packageNotices, writeNotices } from "./licences.js";
import { root, say } from "./shell.js";
import { ensureBuildTools } from "./tools.js";
import { buildWasm } from "./wasm.js";

await ensureBuildTools();
await buildWasm();

// Imported only now, since they need the packages that were just installed.
const { BUNDLES, bundleElement } = await import("./bundle.js");
const { buildSite, site } = await import("./site.js");
const { buildDocs } = await import("./docs.js");

const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
const crates = crateNotices();
for (const bundle of BUNDLES) {
  await bundleElement(bundle, crates);
  if (bundle.format === "iife") cpSync(join(dist, bundle.file), join(site, bundle.file));
}
writeFileSync(join(dist, "licences.txt"), writeNotices(crates));
const notices = writeNotices([...crates, ...packageNotices(await buildSite())]);
// A host may name no encoding for a text file. The byte-order mark does.
writeFileSync(join(site, "licences.txt"), `\ufeff${notices}`);
buildDocs(site);
say(`built ${BUNDLES.map(({ file }) => `dist/${file}`).join(", ")} and dist/site/`);
