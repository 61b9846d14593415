import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch } from "../support/browser.js";
import { consumer, env, repository, run } from "../support/repository.js";

test("cargo installs the command from git, and packages the crate", () => {
  run(
    scratch,
    "cargo",
    ["install", "--debug", "--locked", "--git", pathToFileURL(repository).href, "--root", "cargo", "mazelab"],
    {
      env,
    },
  );
  assert.equal(run(scratch, join(scratch, "cargo", "bin", "mazelab"), [], { input: "rxa" }), "3\n");
  run(repository, "cargo", ["package"], { env });
});

test("npm installs it from git", () => {
  const folder = consumer("from-git", "--allow-git=root", `git+${pathToFileURL(repository)}`);
  assert.ok(existsSync(join(folder, "node_modules/mazelab/dist/mazelab.js")));
});
