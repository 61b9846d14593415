import assert from "node:assert/strict";
import { test } from "node:test";
import Papa from "papaparse";
import { fragmentOf, questionsFor, readLink, writeLink } from "../../www/homework/assignment.js";
import { writeCode } from "../../www/homework/code.js";
import { normalId } from "../../www/homework/id.js";
import { byQuestion, mark } from "../../www/homework/marking.js";
import { findCodes } from "../../www/homework/paste.js";
import { rowsOf, toCsv } from "../../www/homework/spreadsheet.js";
import { sayInEnglish } from "../../www/messages/index.js";
import "../support/package.js";

const choices = { algorithms: ["bfs", "astar"], size: 9, count: 2, seed: 5 };
const assignment = readLink(writeLink(choices));
const codeOf = (id, picks = [1, 2], { tag } = assignment) => writeCode({ tag, id, picks });
const marksOf = (...lines) => mark(assignment, findCodes(lines.join("\n")));
const fullWidth = (text) => text.replace(/[!-~]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0));

test("an ID is the same however it is typed, and different IDs stay different", () => {
  const groups = [
    ["S007", " s 007\n", "ｓ００７\u3000", "\u202as\u200b007\u202c", "s٠٠٧", "S००७"],
    ["S7"],
    ["张三", "张\u3000三"],
    ["O'NEIL-2", "o’neil–2"],
    ["ÉLIF", "e\u0301lif", "ÉLİF", "élıf"],
    ["ΟΔΟΣ", "οδος"],
    ["STRASSE", "straße", "STRAẞE"],
  ];
  for (const group of groups) assert.deepEqual(new Set(group.map(normalId)), new Set([group[0]]));
});

test("a link opens in any case and with text after it, and never when cut, changed or newer", () => {
  const { link } = assignment;
  assert.deepEqual(readLink(`see https://example.org/#${link.toLowerCase()}). Thanks`), assignment);
  for (let at = 0; at < link.length; at++)
    for (const text of [link.slice(0, at), link.slice(0, at) + (link[at] === "X" ? "Y" : "X") + link.slice(at + 1)])
      assert.throws(() => readLink(`#${text}`), { code: "damaged" });
  assert.throws(() => readLink("#set2-ABC"), { code: "newer" });
  assert.throws(() => readLink(writeLink({ ...choices, size: 8 })), { code: "damaged" });
});

test("a link carries its title, which changes no question and no code", () => {
  const titled = { ...assignment, title: "第 3 周 & #set2-A 100%+" };
  assert.deepEqual(readLink(`https://example.org/${fragmentOf(titled)} is due`), titled);
  assert.equal(readLink(`#${assignment.link}&title=Week+3%3A+%E7`).tag, assignment.tag);
});

test("120 codes are all found, as they really arrive", () => {
  const ways = [
    (code) => `[25/12, 10:31] 张三: my hw1 is ${code}thanks`,
    (code) => `张三 10:31\r\n${code.toLowerCase()}。`,
    (code) => `7\tAnn\t"${code.slice(0, 13)}\n${code.slice(13)}"\t2024`,
    (code) => code.replace(/.{1,11}/g, "> $&\n"),
    (code) => `${code.slice(0, 2)}\n${code.slice(2)}`,
    (code) => `答案：${fullWidth(code)}`,
    (code) => code.replaceAll("-", " – ").replaceAll("0", "O").replaceAll("1", "l"),
    (code) => `**${code.replaceAll("-", "\u200b")}**`,
  ];
  const forms = [
    (n) => `00${n}`,
    (n) => `S${n}@A.EDU`,
    (n) => `学生${n}`,
    (n) => `𠮷${n}`,
    (n) => `${n}`.padEnd(63, "X"),
  ];
  const ids = Array.from({ length: 120 }, (_, index) => forms[index % forms.length](index));
  for (const between of ["\n", ", "]) {
    const { students, flags } = marksOf(ids.map((id, index) => ways[index % ways.length](codeOf(id))).join(between));
    assert.deepEqual(flags, []);
    assert.deepEqual(students.map(({ id, picks }) => `${id} ${picks}`).sort(), ids.map((id) => `${id} 1,2`).sort());
  }
});

test("a code with a symbol changed, lost or swapped, or cut short, is flagged and spoils no other", () => {
  const [code, next] = [codeOf("20240001"), codeOf("2")];
  for (let at = 0; at < code.length; at++) {
    if (code[at] === "-") continue;
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    const damaged = [..."23456789ABCXYZU", ""].map((symbol) => before + symbol + after);
    if (/^\w/.test(after)) damaged.push(before + after[0] + code[at] + after.slice(1));
    if (at > 3) damaged.push(before);
    for (const text of damaged.filter((it) => it !== code)) {
      for (const between of ["\n", " "]) {
        const { students, flags } = marksOf(`Ann: ${text}${between}${next}`);
        assert.deepEqual([students.map(({ id }) => id), flags.map(({ line }) => line)], [["2"], [1]], text);
      }
    }
  }
});

test("names and a form's columns are not taken for damaged codes, and two of those on a line are two", () => {
  const beside = ["Ramzi Haddad: ", "Thabo Mzimela\t", "3f2a9c1e-7b4d-4e8a-9c2f-1a2b3c4d5e6f,"];
  assert.deepEqual(marksOf(...beside.map((text, id) => text + codeOf(`${id}`))).flags, []);
  assert.equal(marksOf(`${codeOf("1").slice(0, -2)}, ${codeOf("2").slice(0, -2)}`).flags.length, 2);
});

test("repeats, second tries, other homework and chat are each accounted for by line", () => {
  const [first, second] = questionsFor(assignment, "1");
  const asDfs = first.choices.findIndex(({ algorithms }) => algorithms.includes("dfs")) + 1;
  const [old, latest] = [codeOf("1", [first.answer, second.answer]), codeOf("1", [asDfs, 0])];
  const other = codeOf("2", [1, 2], readLink(writeLink({ ...choices, seed: 6 })));
  const chat = `hw1 is at https://example.org/#${assignment.link}`;
  const { students, flags, unused } = marksOf(old, chat, `Ann: ${latest}`, "", `> ${old}`, other, "MZ2-ABCD-EF");
  assert.deepEqual(
    students.map(({ id, line, text, score }) => [id, line, text, score]),
    [["1", 3, "Ann", 0]],
  );
  assert.deepEqual(
    flags.map(({ line, kind }) => `${line} ${kind}`),
    ["1 replaced", "5 repeated", "6 other", "7 newer"],
  );
  assert.match(sayInEnglish(flags[0].note), /line 3.*score 2/);
  assert.match(sayInEnglish(flags[1].note), /line 1, which line 3 replaced.*score 2/);
  assert.equal(sayInEnglish(marksOf(old, old).flags[0].note), "Duplicate of line 1.");
  assert.deepEqual(
    unused.map(({ line }) => line),
    [2],
  );
  assert.deepEqual(byQuestion(students), [
    { algorithm: "bfs", right: 0, wrong: 1, blank: 0, mistakenFor: ["dfs", 1] },
    { algorithm: "astar", right: 0, wrong: 0, blank: 1, mistakenFor: undefined },
  ]);
});

test("the CSV gives IDs as they are, guards only what a spreadsheet would run, and names who is missing", () => {
  const [plain, formulas] = [
    ["007", "110101199003070011", "张三", 'A",B'],
    ["=1+1", "+1", "-1", "@A1"],
  ];
  const lines = [...plain, ...formulas].map((id) => `=NOW();=1 ${codeOf(id)}`);
  const roster = new Map([
    ["007", "Lee, Ann"],
    ["008", "=Bo"],
  ]);
  const marks = mark(assignment, findCodes([...lines, "@x MZ1-AAAA"].join("\n")), roster);
  const csv = toCsv(rowsOf(marks, 2, sayInEnglish));
  assert.ok(csv.startsWith("\ufeffStudent ID,Name,Score,"));
  assert.doesNotMatch(csv, /(^|[,;])"?[=+\-@]/m);
  const { data, errors } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  assert.deepEqual(errors, []);
  const rows = new Map(data.map((row) => [row["Student ID"], [row.Name, row["Out of"], row.Note.slice(0, 21)]]));
  assert.deepEqual(new Set(rows.keys()), new Set([...plain, ...formulas.map((id) => `'${id}`), "008", ""]));
  assert.deepEqual(rows.get("007"), ["Lee, Ann", "2", ""]);
  assert.deepEqual(rows.get("008"), ["'=Bo", "", "Not handed in."]);
  assert.deepEqual(rows.get("张三"), ["", "2", "This ID is not on the"]);
});
