// Texts that are read in the background. Each test says when a reading ends.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readNow } from "../../www/library/reading.js";
import { Cases, MazeEditor, problems } from "../../www/pkg/mazelab.js";
import { Profile } from "./profile.js";

async function openTab() {
  const profile = new Profile();
  const tab = await profile.open();
  const readings = [];
  // It answers even when it has been told to stop, as a Worker may.
  tab.workspace.reading.inBackground = (request) =>
    new Promise((end) => readings.push(end)).then(() => readNow(request));
  const finish = () => {
    readings.shift()();
    return new Promise(setImmediate);
  };
  const saved = async () => {
    await tab.library.flush();
    return (await profile.documents()).map(({ contents: [it] }) => it.text ?? it.mazes[0].text).sort();
  };
  return { tab, workspace: tab.workspace, finish, saved };
}

test("a text leaves the board alone until it is read, and is then one document", async () => {
  const { tab, workspace, finish, saved } = await openTab();
  for (const _ of ["once", "again"]) {
    const before = tab.rows;
    workspace.addText("```\nS.G\n```");
    assert.deepEqual([tab.rows, workspace.error, workspace.text], [before, null, "```\nS.G\n```"]);
    const done = workspace.reading.whenDone();
    await finish();
    assert.deepEqual([await done, tab.rows, workspace.typed], [true, "S.G", workspace.shown]);
    assert.deepEqual(await saved(), ["```\nS.G\n```"]);
    assert.ok(!workspace.canUndo);
  }
});

test("a second paste keeps the first, whose late result is never shown", async () => {
  const { tab, workspace, finish, saved } = await openTab();
  workspace.addText("S.G");
  const first = workspace.reading.whenDone();
  workspace.addText("S..G");
  await finish();
  assert.deepEqual([await first, tab.rows], [false, "S.aXA.G"]);
  await finish();
  assert.deepEqual([tab.rows, await saved()], ["S..G", ["S..G", "S.G"]]);
  await workspace.open(tab.library.entries()[1].versions[0].id);
  await finish();
  assert.equal(tab.rows, "S.G");
});

test("a text that is stopped, or cannot be read, is kept with the reason", async () => {
  const { tab, workspace, finish, saved } = await openTab();
  workspace.addText("S.G");
  workspace.stopReading();
  await finish();
  assert.deepEqual([workspace.error.code, tab.rows, await saved()], ["cancelled", "S.aXA.G", ["S.G"]]);
  workspace.readAgain();
  await finish();
  assert.deepEqual([workspace.error, tab.rows], [null, "S.G"]);

  workspace.addText("2 3\nS..\n.G");
  await finish();
  assert.deepEqual([workspace.error.code, await saved()], ["short_row", ["2 3\nS..\n.G", "S.G"]]);
  workspace.readAs({ pad: true });
  await finish();
  await finish();
  assert.deepEqual([workspace.error, tab.rows], [null, "S../.G."]);
});

test("typing overtakes a reading, and what is drawn during one is merged", async () => {
  const { tab, workspace, finish } = await openTab();
  tab.type("1 7\nS..XA.G\n");
  tab.type("1 7\nS..X..G\n");
  await finish();
  assert.deepEqual([tab.rows, workspace.error], ["S.aXA.G", null]);
  tab.draw(1);
  await finish();
  assert.equal(tab.rows, "SX.X..G");
});

test("packed mazes are the same mazes, with the same notes and answers", () => {
  const folder = new URL("../cases/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((name) => /^(judge|notations|pasted).+txt$/.test(name));
  const texts = [
    ...files.map((name) => [readFileSync(new URL(name.replace("\\", "/"), folder), "utf8"), {}]),
    ...problems().map(({ name, example }) => [example, { problem: name }]),
    [
      "S.#\n.3G",
      { rules: { moves: "octile", breaks: 2 }, start: [1, 1], legend: { S: 1, G: "goal", 3: 3, "#": "wall", ".": 1 } },
    ],
  ];
  assert.ok(texts.length > 60);
  const describe = (cases) => {
    const editor = new MazeEditor(cases);
    const summaries = editor.mazes().map((_, index) => editor.select(index) ?? editor.summary());
    return [editor.mazes(), summaries, editor.judge_input(), editor.judge_output()];
  };
  for (const [text, read] of texts) {
    const copy = Cases.unpack(Cases.read_with(text, read).pack());
    assert.deepEqual(describe(copy), describe(Cases.read_with(text, read)), text);
  }
  assert.throws(() => Cases.unpack(Uint8Array.of(1, 2, 3)));
});
