// The npm package, installed and used from outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "vite";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { get, newContext, ready, scratch } from "../support/browser.js";
import { consumer, repository, run } from "../support/repository.js";

test("the tarball works in Node, in TypeScript and in a Vite build", async (context) => {
  // A copy is packed, without its scripts: npm 10 would build again, under the feet of the other tests.
  const built = join(scratch, "built");
  cpSync(repository, built, { recursive: true });
  for (const folder of ["dist", "www/pkg"]) cpSync(join(root, folder), join(built, folder), { recursive: true });
  run(built, "npm", ["pkg", "delete", "scripts"]);
  run(built, "npm", ["pack"]);
  const tarball = readdirSync(built).find((name) => name.endsWith(".tgz"));
  const folder = consumer("tarball", join(built, tarball));
  assert.match(readFileSync(join(folder, "node_modules/mazelab/dist/licences.txt"), "utf8"), /^wasm-bindgen /m);
  writeFileSync(join(folder, "index.html"), '<maze-lab>S.G</maze-lab><script type="module" src="main.ts"></script>');
  const main = `import init, { solve_rescue } from "mazelab";
    import "mazelab/element";
    await init();
    const cost: number | null = solve_rescue("rxa", { algorithm: "astar" }).cost;
    // @ts-expect-error
    const misspelt = () => solve_rescue("ra", { algoritm: "bfs" });
    document.querySelector("maze-lab")?.addEventListener("mazelab-step", ({ detail }) => detail.step.toFixed());
    document.title = String(cost);`;
  writeFileSync(join(folder, "main.ts"), main);
  run(folder, process.execPath, [
    join(root, "node_modules", "typescript", "bin", "tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "main.ts",
  ]);

  await build({ root: folder, logLevel: "error" });
  const server = await serve(join(folder, "dist"), 0);
  context.after(() => server.close());
  const page = await (await newContext()).newPage();
  await page.goto(server.url);
  await page.waitForFunction(() => document.title === "3");
  await ready(page);
  assert.equal(await get(page, "steps"), 3);
});
