import { readFileSync } from "node:fs";

export const doc = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");

/** The contents of a doc's fenced blocks of one language. */
export function examplesIn(name, language) {
  const blocks = [...doc(name).matchAll(/^(`{3,})(\w*)\r?\n(.*?)^\1\r?$/gms)];
  return blocks.filter((block) => block[2] === language).map((block) => block[3]);
}
