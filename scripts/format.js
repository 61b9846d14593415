// `npm run format`: rustfmt, Ruff and Biome, writing.

import { ensurePythonLinters } from "./hosts.js";
import { rustfmtArguments } from "./rustfmt.js";
import { run } from "./shell.js";
import { ensurePackages, ensureRustLinters } from "./tools.js";

ensurePackages();
ensureRustLinters();
ensurePythonLinters();
run("rustfmt", rustfmtArguments());
run("ruff", ["format", "--quiet"]);
run("biome", ["check", "--write"]);
