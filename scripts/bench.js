// `npm run bench [GROUP...]`: prints one Markdown table.

import { cpus } from "node:os";
import { ensurePrograms } from "./browsers.js";
import { fail } from "./shell.js";

await import("./build.js");
await ensurePrograms(["chromium"]);
await (await import("mazelab")).default();

const { againstBaselines, againstPeers, scaling, proofs } = await import("../benches/solver.js");
const { reading } = await import("../benches/reading.js");
const { native } = await import("../benches/native.js");
const { inBrowser } = await import("../benches/browser.js");
const { checking } = await import("../benches/checking.js");
const { mutants } = await import("../benches/mutants.js");
const { firstFigure } = await import("../benches/figure.js");

const groups = new Map(
  Object.entries({
    baselines: againstBaselines,
    peers: againstPeers,
    native,
    scaling,
    reading,
    proofs,
    checking,
    mutants,
    browser: inBrowser,
    figure: firstFigure,
  }),
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...groups.keys()];
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log("| Measure | Result |\n|---|---|");
for (const name of chosen) {
  const group = groups.get(name) ?? fail(`unknown group "${name}". Choose from: ${[...groups.keys()].join(", ")}`);
  for await (const [measure, result] of group()) console.log(`| ${measure} | ${result} |`);
}
