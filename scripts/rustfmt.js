import { filesIn } from "./shell.js";

/** Names every Rust file, because `cargo fmt` does not follow modules that a macro declares. */
export function rustfmtArguments() {
  const files = ["src", "tests", "benches", "fuzz/fuzz_targets"].flatMap(filesIn);
  return ["--edition", "2024", ...files.filter((file) => file.endsWith(".rs"))];
}
