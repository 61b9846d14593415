import { readdirSync, readFileSync } from "node:fs";

const files = readdirSync(new URL("../../docs", import.meta.url), { recursive: true });
/** By their paths from docs. */
export const PAGES = [
  ...files.filter((name) => name.endsWith(".md")).map((it) => it.replaceAll("\\", "/")),
  "../README.md",
];

export const doc = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

/** The contents of a doc's fenced blocks of one language. */
export function examplesIn(name, language) {
  const blocks = [...doc(name).matchAll(/^(`{3,})(\w*)[^\n]*\n(.*?)^\1\r?$/gms)];
  return blocks.filter((block) => block[2] === language).map((block) => block[3]);
}
