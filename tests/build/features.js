// Finds the platform features that code uses, by their names in MDN's compatibility data.
//
// It reads names, not types, so it gives a lower bound: a method counts as the oldest of that name. CSS properties do
// not count, since a browser skips one that it lacks and keeps the rest of the rule.

import { createRequire } from "node:module";
import { join } from "node:path";
import { ensureNpmPackages } from "../../scripts/hosts.js";

const data = createRequire(join(ensureNpmPackages("compatibility"), "/"))("@mdn/browser-compat-data");

export const BROWSERS = ["Chrome", "Firefox", "Safari"];

/** What Rust's wasm target turns on, and SIMD. */
export const WASM_FEATURES = [
  "BigInt-to-i64-integration",
  "bulk-memory-operations",
  "fixed-width-SIMD",
  "multi-value",
  "non-trapping-float-to-int-conversions",
  "reference-types",
  "sign-extension-operations",
].map((name) => [`webassembly.${name}`]);

const nodeAt = (path) => path.split(".").reduce((node, name) => node?.[name], data);
const childrenOf = (path) =>
  Object.keys(nodeAt(path)).flatMap((name) => (name === "__compat" ? [] : `${path}.${name}`));
const named = (paths, name) => paths.filter((path) => path.endsWith(`.${name}`));
const captures = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];

const GLOBALS = ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap(childrenOf);
// The editor's `view.dispatch` shares its name with a method of WebNN.
const MEMBERS = GLOBALS.flatMap(childrenOf).filter((path) => path !== "api.MLContext.dispatch");
const CSS_TYPES = childrenOf("css.types").flatMap((path) => [path, ...childrenOf(path)]);

const JS_SYNTAX = {
  "javascript.classes.private_class_methods": /#\w+\([^()]*\)\s*\{/,
  "javascript.classes.static.initialization_blocks": /\bstatic\s*\{/,
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "api.Worker.Worker.ecmascript_modules": /new Worker\(/,
};
const CSS_SYNTAX = {
  "css.selectors.nesting": /&/,
  "css.types.length.viewport_percentage_units_dynamic": /\d[dsl]v[hw]\b/,
  "css.types.length.container_query_length_units": /\dcq[whib]\b/,
  "css.at-rules.media.range_syntax": /@(media|container)[^{]*[<>]/,
};
const matching = (table, text) => Object.keys(table).flatMap((path) => (table[path].test(text) ? [[path]] : []));

/** Each feature is a list of what its name may mean. A call written as `name?.()` is optional, and is not found. */
export function featuresOfScript(code) {
  const isOwn = (name) =>
    new RegExp(`[^.\\w]${name}\\s*(:|=[^=]|\\([^()]*\\)\\s*\\{|\\(\\{)|\\.${name}\\s*=[^=]`).test(code);
  return [
    ...matching(JS_SYNTAX, code),
    ...captures(code, /\bnew ([A-Z]\w+)/g).map((name) =>
      named(GLOBALS, name).map((it) => (nodeAt(`${it}.${name}`) ? `${it}.${name}` : it)),
    ),
    ...captures(code, /\b([A-Z]\w+\.\w+)\(/g).map((name) => [
      ...named(MEMBERS, name),
      ...named(MEMBERS, `${name}_static`),
    ]),
    ...captures(code, /(?<!\b[A-Z]\w+)\.(\w+)\(/g).map((name) => (isOwn(name) ? [] : named(MEMBERS, name))),
    ...captures(code, /\.(adoptedStyleSheets|inert|popover)\b/g).map((name) => named(MEMBERS, name)),
    ...captures(code, /(\w+-[\w-]+|okl\w+)\(/g).map((name) => named(CSS_TYPES, name)),
  ].filter((meanings) => meanings.length);
}

export function featuresOfStyles(css) {
  return [
    ...matching(CSS_SYNTAX, css),
    ...captures(css, /([\w-]+)\(/g).map((name) => named(CSS_TYPES, name)),
    ...captures(css, /:([a-z][\w-]+)(?=[^;{}]*\{)/g).map((name) => named(childrenOf("css.selectors"), name)),
    // Without @page, a print has the browser's own margins.
    ...captures(css, /@(?!page)([\w-]+)/g).map((name) => named(childrenOf("css.at-rules"), name)),
  ].filter((meanings) => meanings.length);
}

/** The first version of a browser that has a feature, or Infinity. */
export function firstVersion(meanings, browser) {
  const versions = meanings
    .flatMap((path) => nodeAt(path).__compat?.support[browser.toLowerCase()] ?? [])
    .filter((it) => !it.prefix && !it.flags && !it.alternative_name)
    .map(({ version_added }) => Number.parseFloat(`${version_added}`.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}
