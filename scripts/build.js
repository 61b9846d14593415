// `npm run build`: writes dist/mazelab.js, dist/element.js and dist/site/.

import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, say } from "./shell.js";
import { ensureBuildTools } from "./tools.js";
import { buildWasm } from "./wasm.js";

await ensureBuildTools();
buildWasm();

const dist = join(root, "dist");
const www = join(root, "www");
rmSync(dist, { recursive: true, force: true });

// Imported only now, since it needs the packages that were just installed.
const { bundleElement } = await import("./bundle.js");
await bundleElement("iife", join(dist, "mazelab.js"));
await bundleElement("esm", join(dist, "element.js"));
copyFileSync(join(dist, "mazelab.js"), join(www, "mazelab.js"));

const gifenc = join(root, "node_modules", "gifenc");
const licence = `/*\n${readFileSync(join(gifenc, "LICENSE.md"), "utf8")}*/\n`;
const library = readFileSync(join(gifenc, "dist", "gifenc.esm.js"), "utf8").replace(/\/\/# sourceMappingURL.*/, "");
mkdirSync(join(www, "vendor"), { recursive: true });
writeFileSync(join(www, "vendor", "gifenc.js"), licence + library);
copyFileSync(join(root, "scripts", "gifenc.d.ts"), join(www, "vendor", "gifenc.d.ts"));

cpSync(www, join(dist, "site"), { recursive: true, filter: (path) => !/\.(d\.ts|sha256)$/.test(path) });
say("built dist/mazelab.js and dist/site/");
