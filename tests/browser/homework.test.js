import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { questionsFor, readLink } from "../../www/homework/assignment.js";
import { button, chooseMode, newContext, PHONE, site } from "../support/browser.js";
import "../support/package.js";

async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}

async function open(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test("a teacher who goes back keeps the choices, and one who follows their own link can mark", async () => {
  const teacher = await open(await newContext(), `${site}homework/index.html`);
  await teacher.getByLabel("A*").check();
  await teacher.getByLabel("Size").selectOption("9");
  await teacher.getByLabel("Questions").selectOption("4");
  assert.match(await teacher.locator("#sample b").innerText(), /does A\* take/);
  assert.match(await teacher.locator("#sample .figure").getAttribute("aria-label"), /^A 9 by 9/);
  await audit(teacher);
  await button(teacher, "Make the link").click();
  const link = teacher.url();
  await teacher.getByLabel("Paste the codes").fill("kept");
  await teacher.goBack();
  assert.ok(await teacher.getByLabel("A*").isChecked());
  const chosen = ["Size", "Questions"].map((name) => teacher.getByLabel(name).inputValue());
  assert.deepEqual(await Promise.all(chosen), ["9", "4"]);

  const later = await open(teacher.context(), link);
  await button(later, "Mark or print it").click();
  assert.equal(await later.getByLabel("Paste the codes").inputValue(), "kept");
  const student = await open(await newContext(), link);
  await button(student, "Start").waitFor();
  assert.equal(await button(student, "Mark or print it").count(), 0);

  await later.getByLabel("Title").fill("Renamed");
  await button(teacher, "Delete Renamed").click();
  await button(teacher, "Close").click();
  await button(teacher, "Delete Renamed").click();
  await button(teacher, "Delete").click();
  assert.equal(await button(teacher, "Renamed").count(), 0);
  assert.deepEqual(await teacher.evaluate(() => Object.keys(localStorage)), []);
});

test("the page asks before it closes on work that it could not store, and only then", async () => {
  const page = await open(await newContext(), `${site}homework/index.html`);
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await button(page, "Make the link").click();
  assert.equal(await asks(), false);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = null;
  });
  await page.getByLabel("Paste the codes").fill("a code");
  assert.deepEqual([await asks(), await page.locator("#warning").isVisible()], [true, true]);
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem }) && null);
  await page.getByLabel("Paste the codes").fill("two codes");
  assert.deepEqual([await asks(), await page.locator("#warning").innerText()], [false, ""]);
});

test("homework is set, done on a phone in two tabs, marked and printed", async () => {
  const teacher = await open(await newContext(), site);
  await button(teacher, "Draw").click();
  await chooseMode(teacher, "Watch");
  await teacher.getByRole("link", { name: "Homework" }).click();
  await teacher.getByLabel("Title").fill("<i>Week</i> 3");
  await teacher.getByLabel("Questions").selectOption("3");
  await button(teacher, "Make the link").click();
  const link = await teacher.locator("#link").innerText();
  assert.equal(teacher.url(), link);
  const answers = questionsFor(readLink(link), "007张").map(({ answer }) => answer - 1);

  const phone = await newContext({ ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" });
  const student = await open(phone, link);
  await student.getByLabel("Your student ID").fill(" ００７ 张");
  await button(student, "Start").click();
  await student.locator(".target").nth(answers[0]).tap();
  await student.reload();
  assert.ok(await student.getByRole("radio").nth(answers[0]).isChecked());
  assert.equal(await student.locator("h1").innerText(), "<i>Week</i> 3");
  await audit(student);
  await button(student, "Next").dblclick();
  for (const under of [".target", ".letters label"])
    await student.locator(under).first().dispatchEvent("click", { detail: 2 });
  assert.match(await student.locator("h2").innerText(), /^2\./);
  assert.equal(await student.locator("input:checked").count(), 0);
  const [title, turn] = await Promise.all(["h2", ".turn"].map((it) => student.locator(it).boundingBox()));
  assert.ok(title.y >= 0 && turn.y + turn.height <= 569, "the question and its buttons are in view together");
  await button(student, "Hand in").click();
  const second = await open(phone, link);
  await button(second, "Start").click();
  await second.getByRole("heading", { name: "2. Which cell does DFS take next?" }).waitFor();
  await second
    .getByRole("radio")
    .nth(answers[1] ? 0 : 1)
    .check();
  await student.getByText("Question 3 has no answer yet.").waitFor();
  const code = await student.locator("#code").innerText();

  await teacher.getByLabel("Paste the codes").fill(`<b>Ann</b>: ${code}\nhello\n${code.slice(0, -2)}\n${code}`);
  await teacher.getByLabel("One ID on each line").fill('ID;Name\n007张;"Lee; Ann"\n008;Bo');
  await teacher.reload();
  await teacher.getByText("2 students: 007张 (Lee; Ann), 008 (Bo)").waitFor();
  await teacher
    .getByText("Students marked: 1. Codes not counted: 2. Lines with no code: 1. Not handed in: 1.")
    .waitFor();
  assert.match(
    await teacher.locator("tr", { has: button(teacher, "007张") }).innerText(),
    /Lee; Ann\s+1 \/ 3\s+2, 3\s+1\s+<b>Ann/,
  );
  await audit(teacher);
  const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.getByText("Download CSV").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /\n007张,Lee; Ann,1,3,1,.*\r\n008,Bo,,/);
  await button(teacher, "007张").click();
  assert.match(await teacher.getByRole("dialog").innerText(), /which is right[\s\S]*Picked [AB][\s\S]*No pick/);
  await button(teacher, "Close").click();

  // Chromium makes no PDF of a page whose own print dialog is open.
  await teacher.evaluate(() => {
    window.print = () => document.body.lastChild.after(new Comment("printed"));
  });
  await button(teacher, "Print worksheets").click();
  await teacher.waitForFunction(() => document.body.lastChild.textContent === "printed");
  assert.equal(`${await teacher.pdf()}`.match(/\/Type\s*\/Page\b/g).length, 2);
  const owners = await teacher.locator(".sheet figure small").allTextContents();
  assert.deepEqual(owners, [...Array(3).fill("ID: 007张"), ...Array(3).fill("ID: 008")]);
  await button(teacher, "Print the answer key").click();
  const key = await teacher.locator(".key tbody tr:first-child td").allTextContents();
  assert.deepEqual(
    key.map(([letter]) => letter),
    answers.map((index) => "ABCDEFG"[index]),
  );
});
