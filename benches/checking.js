// How long the command takes to check a right Python `class Solution`.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fail, output, root } from "../scripts/shell.js";
import { race, rounded } from "./timing.js";

/** The least that a driver of one's own needs. */
const IMPORTS = "import json, sys\nfrom collections import deque\nfrom typing import List\n";
const CALL = "\nprint(Solution().shortestPath(*map(json.loads, sys.stdin)))\n";

/** @returns {Generator<import("./timing.js").Row>} */
export function* checking() {
  output("cargo", ["build", "--release"]) ?? fail("this command failed: cargo build --release");
  const python = output("python3", ["-c", "import sys; print(sys.executable)"])?.trim() ?? fail("python3 is missing");
  const code = readFileSync(join(root, "tests/programs/breaks.py.txt"), "utf8").replace(/ +print.*\n/, "");
  const folder = mkdtempSync(join(tmpdir(), "mazelab-bench-"));
  const [bare, whole] = ["bare.py", "whole.py"].map((name) => join(folder, name));
  writeFileSync(bare, code);
  writeFileSync(whole, IMPORTS + code + CALL);
  const check = (/** @type {string[]} */ program) => () =>
    output(join(root, "target/release/mazelab"), ["check", "leetcode-1293", ...program])?.split("\n")[0] ??
    fail("the right program was refused");
  const [served, started] = race([check([bare]), check(["--", python, whole])]);
  rmSync(folder, { recursive: true });
  yield ["A Python `class Solution`, against starting it for each case", `${rounded(started / served)}x`];
}
