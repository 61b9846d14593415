import assert from "node:assert/strict";
import { test } from "node:test";
import { readRoster } from "../../www/homework/roster.js";

const read = (text) => {
  const { students, remarks } = readRoster(text);
  return [
    [...students].map((it) => it.join("=")).join(" / "),
    remarks.map(({ line, kind }) => `${line} ${kind}`).join(", "),
  ];
};

test("a class list gives the same students however it was typed or saved", () => {
  for (const text of [
    "001,Ann Lee\n002,张三",
    "001;Ann Lee\r\n002;张三\r\n;\r\n",
    '\ufeff"001","Ann Lee"\r"002","张三"',
    '001\t"Ann\nLee"\n\n００２，张三',
    "001 Ann Lee\n002\u3000张三",
    `'001, "Ann Lee"\n="002" | 张三`,
    "Student ID,Name,Email\n001,Ann Lee,a@x.org\nStudent ID,Name,Email\n002,张三,z@x.org",
    "2024 级 1 班\n\n序号\t姓名\t学号\n1\tAnn Lee\t001\n2\t张三\t002",
    "First name,Last name,ID number\nAnn,Lee,001\n张三,,002",
    "sep=;\nMatrikel;Naam\n001;Ann Lee\n002;张三",
  ]) {
    const [students, remarks] = read(text);
    assert.equal(students, "001=Ann Lee / 002=张三", text);
    assert.match(remarks, /^(\d heading(, )?)*$/, text);
  }
  for (const text of ['"001","Lee, Ann"', "001;Lee, Ann", "Name;ID\nLee, Ann;001"])
    assert.equal(read(text)[0], "001=Lee, Ann", text);
  assert.deepEqual(read("alee,Ann\nbno,No\nS 3"), ["ALEE=Ann / BNO=No / S3=", ""]);
});

test("a class list names each line that it leaves out, and asks where the IDs' column is unclear", () => {
  assert.deepEqual(read('01\tAnn\n\n０１\n,Bo\nDi Wu 02\n03,"Cy\n2.02E+11,Ed\n04'), [
    "01=Ann / 04=",
    "3 repeated, 4 unusable, 5 joined, 6 quote, 7 rounded",
  ]);
  for (const text of ["Ann,001\nBo,002", "1,20240001,Ann\n2,20240002,Bo"])
    assert.deepEqual(read(text), ["", "1 columns"]);
});

test("no student is taken for a title or a header, and no header for a student", () => {
  for (const [text, ids, remarks] of [
    ["alice\nbob\njsmith2\nkwong3", "ALICE BOB JSMITH2 KWONG3", ""],
    ["alice,Alice\njsmith2,Jo\nkwong3,Kim", "ALICE JSMITH2 KWONG3", ""],
    ["alice,Alice\nbob2,Bob", "ALICE BOB2", ""],
    ["guest\n001\n002", "GUEST 001 002", ""],
    ["ab,Ann\ncd,Bob\nid,Ida\nef,Eve", "AB CD ID EF", ""],
    ["001,Ann\nStudent ID,Name\n002,Bob", "001 002", "2 heading"],
    ["Reg no,Pupil\nabc,Ann\ndef,Bob", "ABC DEF", "1 heading"],
    ["Exam number\nabc\ndef", "ABC DEF", "1 heading"],
    ["Course,CS101\nName,ID\nAnn,abc", "ABC", "1 heading, 2 heading"],
    ["花名册\n姓名,学号\n张三,001", "001", "1 heading, 2 heading"],
  ])
    assert.deepEqual([[...readRoster(text).students.keys()].join(" "), read(text)[1]], [ids, remarks], text);
});
