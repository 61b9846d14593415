// Learners' code through the Worker's own interpreters and the checker, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { check } from "../../www/code/check.js";
import { perform } from "../../www/code/runners/perform.js";
import { problemsOf } from "../../www/code/source.js";
import { sayInEnglish } from "../../www/messages/index.js";
import { Cases, MazeEditor, problems, WatchReview } from "../../www/pkg/mazelab.js";
import { programOf, runners } from "../support/runners.js";

const INPUT = "12 3\nab\n";
const run = (language, code) => programOf("rescue", language, code).run(INPUT, { seconds: 60 });

/** Twice, since what one run leaves behind must not reach the next. */
async function assertEchoes(language, programs) {
  for (const code of programs.flatMap((it) => [it, it])) {
    const { ending, output, error } = await run(language, code);
    assert.deepEqual([error, ending, output], [undefined, "finished", INPUT], code);
  }
}

test("Python reads, writes and ends in the ways that judges' programs do", () =>
  assertEchoes(
    "python",
    [
      "print(input()); print(input()); exit()",
      "os.write(1, os.read(0, os.fstat(0).st_size))",
      "sys.stdout.buffer.write(sys.stdin.buffer.read())",
      "with open('/dev/stdin') as file: print(file.read(), end='')",
      "sys.stdin = open(0); sys.stdout = open(1, 'w'); print(input()); print(input())",
      "out = open(1, 'w'); out.write(open(0).read())",
      "import fileinput; lines = fileinput.input([]); print(next(lines) + next(lines), end='')",
      "sys.stdout = kept = io.StringIO(); atexit.register(lambda: os.write(1, kept.getvalue().encode())); echo()",
      "atexit.register(echo); sys.exit(0)",
      "atexit.register(print, 'no'); echo(); sys.stdout.flush(); print('lost'); os._exit(0)",
      "try: echo(); sys.stdout.flush(); os._exit(0)\nexcept: print('no', flush=True); raise ValueError",
      "import resource; resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2); echo()",
      "threading.stack_size(1 << 26); thread = threading.Thread(target=echo); thread.start(); thread.join()",
      "import pathlib; print(pathlib.Path('../inputs/day 12.txt').read_text(), end='')",
      "sys.stdin = open('C:/maze.in'); sys.stdout = open('output.txt', 'w'); echo()",
      "import functools\n@functools.cache\ndef down(n): return down(n - 1) if n else echo()\nsys.setrecursionlimit(10**6); down(20000)",
      "threading.Thread(target=sys.exit).start(); echo()",
      "def down(n): return down(n - 1) if n else echo()\nsys.setrecursionlimit(10**6); threading.Thread(target=down, args=[10**5]).start()",
    ].map((it) => `import atexit, io, os, sys, threading\ndef echo(): print(sys.stdin.read(), end="")\n${it}`),
  ));

test("JavaScript reads, writes and ends in the ways that judges' programs do", () =>
  assertEchoes(
    "javascript",
    [
      "for (const byte of fs.readFileSync(0)) out(String.fromCharCode(byte));",
      "out(fs.readFileSync('/dev/stdin', 'utf8').split('').join(''));",
      "out(fs.readFileSync(stdin.fd, { encoding: 'ascii' }).replace('', ''));",
      "const all = fs.readFileSync(0), at = all.indexOf('\\n'); out(all.toString('latin1', 0, at) + all.slice(at));",
      "const part = Buffer.alloc(3); for (let n; (n = fs.readSync(0, part, 0, 3, null)); ) fs.writeSync(1, part, 0, n);",
      "const all = new Uint8Array(fs.fstatSync(0).size); fs.readSync(fs.openSync('/dev/stdin'), all); out(all);",
      "fs.readFile(0, 'utf8', (error, text) => fs.writeFileSync('/dev/stdout', text));",
      "stdin.on('readable', () => { for (let part; (part = stdin.read()) !== null; ) out(part); });",
      "const all = []; stdin.on('data', (it) => all.push(it)).on('end', () => out(Buffer.concat(all).toString()));",
      "stdin.setEncoding('utf8'); stdin.once('data', (text) => console.log(text.trim()));",
      "let all = ''; for await (const part of stdin) all += part; process.stdout.write(all, () => process.exit());",
      "let all = ''; process.on('exit', () => out(all)); require('readline').createInterface({ input: stdin }).on('line', (it) => { all += it + '\\n'; });",
      "import readline from 'node:readline';\nfor await (const line of readline.createInterface({ input: stdin })) console.log(line);",
      "require('assert').ok(_.isEqual([1], [1])); out(fs.readFileSync(require('path').join(__dirname, 'day.txt')));",
      "const { Queue } = require('@datastructures-js/queue'); out(new Queue([fs.readFileSync(0)]).dequeue());",
      "const rl = require('readline').createInterface({ input: stdin }); rl.on('line', (it) => { rl.pause(); console.log(it); rl.resume(); });",
      "if ([].say) throw 1; Object.defineProperty(Array.prototype, 'say', { value() { out(this[0]); } }); [fs.readFileSync(0)].say();",
      "if (globalThis.leak) throw 1; leak = true; try { out(fs.readFileSync(0)); process.exit(0); } catch { out('no'); }",
    ].map((it) => `const fs = require("fs"), { stdin } = process, out = (it) => process.stdout.write(it);\n${it}`),
  ));

test("a status other than 0 is a crash, and only the compile step's errors are called unparsed", async () => {
  for (const [language, code, isUnparsed] of [
    ["python", "import os; os._exit(3)"],
    ["python", "eval(input())"],
    ["python", "if 1:\nx", true],
    ["javascript", "process.exitCode = 3"],
    ["javascript", "eval('1 2')"],
    ["javascript", "let b = );", true],
  ]) {
    const { ending, error } = await run(language, code);
    assert.deepEqual([ending, error.isUnparsed], ["crashed", isUnparsed], code);
  }
});

test("a JavaScript syntax error has its true line", async () => {
  for (const [code, line] of [
    ["function f() {\n  if (1) {\n}\n\n", 3],
    ["let a;\n\nlet a;", 3],
    ["import fs from 'fs';\nconst = 1;\n1;", 2],
    ["}\n1;", 1],
  ])
    assert.equal((await run("javascript", code)).error.line, line, code);
});

const judged = (language, code, problem = "leetcode-1293") => check(programOf(problem, language, code), () => {});

test("a function is called as its judge would call it, and what it prints is no part of its answer", async () => {
  const python = "class Solution:\n def shortestPath(self, grid: List, k):\n  print(deque(grid))\n  return -5\n";
  for (const [language, code, got, prints] of [
    ["python", python, "-5", [3]],
    ["python", python.replace("return -5", "pass"), "None", [3]],
    ["javascript", "var shortestPath = (grid) => {\n console.log(grid); return -5 };", "-5", [2]],
    ["javascript", "export class Solution { shortestPath() { return Infinity } }", "Infinity", []],
  ]) {
    const { report, remarks } = await judged(language, code);
    assert.deepEqual([report.failure.got.trim(), remarks.prints], [got, prints], code);
  }
  const { report, remarks } = await judged("python", "class Solution: pass");
  assert.deepEqual([report.verdict, remarks.notes[0].args], ["does_not_compile", ["shortestPath"]]);
});

test("a limit of the browser is not called the program's fault", async () => {
  const search = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1).map((row) => [...row]);
    const down = (depth) => (depth ? down(depth - 1) + 1 : 0);
    if (rows.flat().length > 2000) down(1e6);
    const queue = [[0, 0, 1]];
    for (const [r, c, d] of queue) {
      if (rows[r]?.[c] !== "1") continue;
      if (r === rows.length - 1 && c === rows[0].length - 1) console.log(d);
      rows[r][c] = "0";
      queue.push([r + 1, c, d + 1], [r - 1, c, d + 1], [r, c + 1, d + 1], [r, c - 1, d + 1]);
    }`;
  const { report, remarks } = await judged("javascript", search, "baekjoon-2178");
  assert.deepEqual([report.failure, remarks.notes[0]?.key], [null, "NOTE_UNJUDGED"]);
  const endless = await judged("javascript", "const down = () => down() + 1; down();", "baekjoon-2178");
  assert.equal(endless.report.verdict, "crashed");
  const foreign = await judged("python", "import numpy", "baekjoon-2178");
  assert.deepEqual([foreign.report, foreign.outcome.error.key], [undefined, "run.needsCommand"]);
});

test("a program that evaluates its input is told its own exception", async () => {
  const { report, outcome } = await judged("python", "grid = eval(input())\nprint(grid[99])");
  assert.equal(report.verdict, "crashed");
  assert.match(outcome.error.text, /IndexError/);
});

test("code is taken for another problem's if it declares that function, or cites its number", () => {
  for (const [code, name] of [
    ["class Solution:\n def shortestPath(self): pass # stdin", "leetcode-1293"],
    ["var shortestPathAllKeys = function (grid) {};", "leetcode-864"],
    ["class Solution { public: int nearestExit(", "leetcode-1926"],
    ["// https://www.acmicpc.net/problem/2178\nint main() {}", "baekjoon-2178"],
    ["# Advent of Code 2021, day 15", "aoc-2021-15"],
    ["int size = 2178; // BOJ 21780"],
    ["def shortestPath(): pass\nn = input()"],
    ["function shortestPath() {}\nrequire('fs').readFileSync(0)"],
    ["print(shortestPath) # def nearestExit"],
  ])
    assert.equal(problemsOf(code, problems())[0]?.name, name, code);
});

test("each starter is named for what it is, and each exercise shows its mistake", async () => {
  const entryPoints = [fileURLToPath(new URL("../../www/code/starters.js", import.meta.url))];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    loader: { ".py": "text" },
    write: false,
  }).outputFiles;
  const { MAZES, STARTERS, starterCode } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  for (const [name, expected] of Object.entries({
    bfs: /^same bfs Your route is legal, and its cost of 10 is the least/,
    dfs: /^same dfs Your route is legal, but/,
    astar: /^\w+ astar .*Your route is legal, and its cost of 10 is the least/,
    detour: /^stack dfs At step 2 .* the oldest goes first/,
    refused: /backwards/,
    endless: /expanded at step \d+, and again/,
    locked: /returned no route, but there is one/,
    costly: /priority is.*leaves every best route/,
  }))
    for (const [language, runner] of Object.entries(runners)) {
      const { maze, search } = STARTERS[name];
      const task = { kind: "watch", code: starterCode(name, language), seconds: 60, maze: MAZES[maze], puzzle: "grid" };
      const { ending, expanded, route = new Uint32Array() } = await perform(runner, task, assert.fail);
      const [editor, how] = [new MazeEditor(Cases.read(task.maze)), ending === "finished" ? "returned" : ending];
      const { likeness, like, findings } = new WatchReview(editor, expanded, route, how, search).report();
      assert.match([likeness, like, ...findings.map((it) => sayInEnglish(it.phrase))].join(" "), expected, language);
    }
});
