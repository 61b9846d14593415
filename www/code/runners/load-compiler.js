// Clang, from the site's own files. It has a Worker of its own, so that stopping a program does not unload it.

import clang from "../../../node_modules/@yowasp/clang/package.json" with { type: "json" };
import { clangCompiler } from "./compiler.js";
import { serveFiles } from "./fetching.js";

/** Naming a file here is what copies it into the site. */
const FILES = [
  new URL("../../../node_modules/@yowasp/clang/gen/llvm.core.wasm.gz", import.meta.url),
  new URL("../../../node_modules/@yowasp/clang/gen/llvm.core2.wasm", import.meta.url),
  new URL("../../../node_modules/@yowasp/clang/gen/llvm.core3.wasm", import.meta.url),
  new URL("../../../node_modules/@yowasp/clang/gen/llvm.core4.wasm", import.meta.url),
  new URL("../../../node_modules/@yowasp/clang/gen/llvm-resources.tar.gz", import.meta.url),
];

/** @type {import("../types.js").Prepare} */
export async function prepare(onProgress) {
  const failure = serveFiles(FILES, { bytes: 27_000_000, version: clang.version }, onProgress);
  // Only now, since the library keeps the `fetch` that it finds as it loads.
  const { commands } = await import("@yowasp/clang");
  await Promise.race([failure, commands.clang(undefined, {}, { fetchProgress() {} })]);
  return clangCompiler(commands);
}
