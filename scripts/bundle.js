// Bundles the element into single files, each with its wasm inside.

import { appendFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";
import { packageNotices, writeNotices } from "./licences.js";
import { root } from "./shell.js";
import { isQuick, wasmFolder } from "./wasm.js";

/**
 * What goes into dist. The classic scripts go into the site too.
 * @type {{ file: string, entry: string, format: "iife" | "esm" }[]}
 */
export const BUNDLES = [
  { file: "mazelab.js", entry: "www/element/index.js", format: "iife" },
  { file: "mazelab-view.js", entry: "www/element/view.js", format: "iife" },
  { file: "element.js", entry: "www/element/index.js", format: "esm" },
];

/** Stands in for wasm-bytes.js. A server's gzip does badly on base64, so the wasm is gzipped first. */
const WASM_BYTES = `import gzipped from "../pkg/mazelab_bg.wasm";
  export const wasmBytes = () =>
    new Response(new Response(gzipped).body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();`;

/**
 * @param {(typeof BUNDLES)[number]} bundle
 * @param {import("./licences.js").Notice[]} crates
 */
export async function bundleElement({ file, entry, format }, crates) {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /\/pkg\/mazelab/ }, ({ path }) => ({
      path: join(wasmFolder("embed"), basename(path)),
    }));
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: isQuick ? 1 : 9 }),
      loader: "binary",
    }));
    bundler.onLoad({ filter: /wasm-bytes\.js$/ }, () => ({ contents: WASM_BYTES }));
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: minifyStyles(readFileSync(path, "utf8")) }));
  };
  const outfile = join(root, "dist", file);
  const { metafile } = await build({
    entryPoints: [join(root, entry)],
    outfile,
    absWorkingDir: root,
    metafile: true,
    format,
    bundle: true,
    minify: true,
    target: "es2022",
    // The quick build's glue would use it to find a wasm file, and there is none to find.
    define: { "import.meta.url": '""' },
    banner: { js: `/*! mazelab ${version} | MIT licence | Notices are at the end */` },
    plugins: [{ name: "embed", setup }],
  });
  // A script is copied by itself, so it carries its notices. They are ASCII, since a page may be in any encoding.
  const notices = writeNotices([...crates, ...packageNotices(Object.keys(metafile.inputs))]);
  const plain = notices
    .replaceAll("©", "(c)")
    .normalize("NFKD")
    .replace(/[^\n -~]/g, "")
    .replaceAll("*/", "* /");
  appendFileSync(outfile, `/*!\n${plain}*/\n`);
}

/** @param {string} source JavaScript, whose template strings are style sheets where a `css` comment comes before. */
export function minifyStyles(source) {
  return source.replace(/\/\* css \*\/ `((?:[^`$]|\$(?!\{))*)`/g, (_, css) =>
    JSON.stringify(transformSync(css, { loader: "css", minify: true }).code),
  );
}
