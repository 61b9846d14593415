// Tells source code from a maze, and carries it from the playground to this page. It never travels in the address.

const KEY = "mazelab.incomingCode";

/** Lines that no maze and no problem statement has. The language with the most, and at least two, is the text's. */
const SIGNS = {
  java: [
    /^\s*import (static )?javax?\.[\w.*]+;/m,
    /\bpublic static void main\s*\(|\bSystem\.(out|in)\b/,
    /^\s*(public|private) (static )?(int|void|boolean|long|String|List<.*>)(\[\])* \w+ ?\(.*\)/m,
    /\bnew (\w+<.*>\(|(int|boolean) ?\[.*\]\[)|\b(int|char|boolean)\[\]\[\]/,
  ],
  other: [
    /^\s*(using System|package main|use std::)/m,
    /\b(fn|func|fun) main\s*\(|\bvoid Main\(/,
    /\b(println!|fmt\.\w+\(|Console\.Write)|:= /,
    /^\s*(impl \w+ \{|pub fn |func \w+\(.*\{)/m,
    /\blet mut \b|\bfor .* := /,
  ],
  cpp: [
    /^\s*#\s*include\s*[<"]/m,
    /^\s*using namespace \w+;/m,
    /\b(int|void|signed) main\s*\(/,
    /^\s*public:/m,
    /\b(vector ?<|scanf ?\(|cin ?>>|malloc ?\()/,
    /\bfor ?\(int |\b(int|char) ?\*\* ?\w+, int \w+Size/,
  ],
  javascript: [
    /\bfunction\b[\w ]*\(.*\) *\{|\) *=> *[{\w(]/,
    /\brequire\(["']|^import .* from ["']/m,
    /\bconsole\.log\(/,
    /^\s*(const|let|var) [\w[{].*=/m,
    /\b(for|while|if) ?\(.*\) *(\{|return\b|continue\b)/,
  ],
  python: [
    /^\s*def \w+\(.*:\s*$/m,
    /^\s*(import [\w., ]+|from [\w.]+ import .+)\s*$/m,
    /^\s*class \w+.*:\s*$/m,
    /^\s*(for .+ in .+|while .+):\s*$/m,
    /\b(input|print)\(|\bsys\.stdin\b/,
  ],
};

/** What C++ has and C has not. */
const PLUS_PLUS = /#\s*include\s*<(\w+|bits.*)>|\b(namespace|class|template|cin|cout|new)\b|::|\w<\w+[>,]|\bpublic:/;
/** Headers and habits that only C has. A C program without them compiles as C++ too. */
const PLAIN_C = /\b(malloc|calloc|realloc) ?\(|<stdbool\.h>|\btypedef struct\b|, int \w+Size\b/;

/**
 * @param {string} text
 * @returns {keyof typeof SIGNS | "c" | undefined} Undefined if it is not source code.
 */
export function languageOf(text) {
  const lines = text.slice(0, 20_000).split(/\r\n?|\n/);
  const sample = lines.filter((line) => line.length < 300).join("\n");
  const languages = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
  const counts = languages.map((language) => SIGNS[language].filter((sign) => sign.test(sample)).length);
  const language = languages[counts.indexOf(Math.max(2, ...counts))];
  return language === "cpp" && PLAIN_C.test(sample) && !PLUS_PLUS.test(sample) ? "c" : language;
}

/** How comments and addresses name each judge, by the start of its problems' names. */
const JUDGES = {
  baekjoon: "baekjoon|boj|acmicpc|백준",
  luogu: "luogu|洛谷",
  programmers: "programmers|프로그래머스",
  leetcode: "leetcode|lc|力扣",
};

/**
 * The problems that code looks written for, likeliest first: it declares that problem's function, or a comment gives its judge and number.
 * @template {{ name: string, function?: { name: string } | null }} Problem
 * @param {string} text
 * @param {Problem[]} problems
 */
export function problemsOf(text, problems) {
  const sample = text.slice(0, 20_000);
  const code = sample.replace(/\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|(#|\/\/).*/g, "");
  const reads = /\b(input ?\(|open ?\(0|(stdin|readFileSync|readSync|readline|os\.read|cin|scanf|System\.in)\b)/;
  const isCalled = /\bclass Solution\b/.test(code) || !reads.test(code);
  /** @param {Problem} problem */
  const isCited = ({ name }) => {
    const [, judge, numbers] = /^([a-z]+)-p?([\d-]+)$/.exec(name) ?? [];
    const words =
      judge === "aoc" ? "aoc|advent ?of ?code" : (JUDGES[/** @type {keyof typeof JUDGES} */ (judge)] ?? judge);
    const between = "[^\\d\\n]{0,40}";
    return (
      judge && new RegExp(`(?<![a-z])(${words})${between}${numbers.replace("-", between)}(?!\\d)`, "i").test(sample)
    );
  };
  /** @param {Problem} problem */
  const isDeclared = ({ function: called }) =>
    called &&
    isCalled &&
    new RegExp(`(\\b(def|var|let|const|function|int|void|long|bool|boolean)\\s|[\\]>*])\\s*${called.name}\\b`).test(
      code,
    );
  const declared = problems.filter(isDeclared);
  return [...new Set([...declared.filter(isCited), ...declared, ...problems.filter(isCited)])];
}

/** @param {string} text For the next load of the page in this tab. Where storage is blocked, it is pasted again. */
export function handOver(text) {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {}
}

export function takeHandedOver() {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return text;
  } catch {
    return null;
  }
}
