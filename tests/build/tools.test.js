// How the build gets its tools. Nothing here reaches the network.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { download } from "../../scripts/download.js";
import { findRelease, PLATFORMS } from "../../scripts/releases.js";
import { serve } from "../../scripts/serve.js";
import { root } from "../../scripts/shell.js";
import { TOOLS } from "../../scripts/tools.js";

const scratch = mkdtempSync(join(tmpdir(), "mazelab-test-"));
after(() => rmSync(scratch, { recursive: true }));
const unixOnly = { skip: process.platform === "win32" };

/** Runs `code` with only these programs on the PATH, each a line of shell. */
function runWith(programs, code) {
  const bin = mkdtempSync(join(scratch, "bin-"));
  for (const [name, line] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  }
  const env = { PATH: bin, MAZELAB_CACHE: bin };
  return spawnSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, env, encoding: "utf8" });
}

test("every tool has a pinned release for every platform", () => {
  const unpinned = TOOLS.flatMap(({ program, versions }) =>
    PLATFORMS.filter((platform) => !findRelease(program, versions, platform)).map((it) => `${program} on ${it}`),
  );
  assert.deepEqual(unpinned, []);
  assert.equal(findRelease("wasm-bindgen", ["0.0.1"]), undefined);
});

test("a download is unpacked only if its checksum is right", async (context) => {
  mkdirSync(join(scratch, "tool-1"));
  writeFileSync(join(scratch, "tool-1", "tool"), "the tool");
  execFileSync("tar", ["-czf", "tool.tgz", "tool-1"], { cwd: scratch });
  const sha256 = createHash("sha256")
    .update(readFileSync(join(scratch, "tool.tgz")))
    .digest("hex");
  const server = await serve(scratch, 0);
  context.after(server.close);
  const [release, bin] = [{ url: `${server.url}tool.tgz`, folder: "tool-1" }, join(scratch, "bin")];

  await assert.rejects(download({ ...release, sha256: "0".repeat(64) }, "tool", bin), new RegExp(sha256));
  assert.equal(existsSync(bin), false);
  await download({ ...release, sha256 }, "tool", bin);
  assert.equal(readFileSync(join(bin, "tool"), "utf8"), "the tool");
});

test("a Rust that is too old is named before anything is compiled", unixOnly, () => {
  const code = `globalThis.fetch = async () => new Response("", { status: 404 });
    await (await import("./scripts/tools.js")).ensureBuildTools();`;
  const withRust = (version) =>
    runWith({ cargo: 'echo "cargo $1" >&2', rustc: `[ $1 = --print ] && echo / || echo rustc ${version}` }, code);
  for (const [version, message] of [
    ["1.70.0", /the solver needs Rust 1\.\d+ or later, and this is 1\.70\.0/],
    ["1.90.0", /compiling wasm-pack needs Rust 1\.91 or later/],
  ]) {
    const { status, stderr } = withRust(version);
    assert.match(stderr, message);
    assert.deepEqual([status, stderr.includes("cargo install")], [1, false]);
  }
  assert.match(withRust("1.100.0").stderr, /cargo install/);
});

test("apt runs only when asked; otherwise the command is shown", unixOnly, () => {
  const programs = { env: 'echo "ran $*" >&2', sudo: 'echo "ran $*" >&2' };
  const ensure = (mayUseApt) =>
    runWith(programs, `await (await import("./scripts/browsers.js")).ensurePrograms(["hugo"], ${mayUseApt})`).stderr;
  assert.equal(ensure(false), "mazelab: please install hugo. On Debian, run: sudo apt-get install hugo\n");
  assert.match(ensure(true), /ran .*apt-get .*install .*hugo/);
});
