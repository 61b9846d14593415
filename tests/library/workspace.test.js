import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOf, resume } from "../../www/library/places.js";
import { Cases } from "../../www/pkg/mazelab.js";
import { firstExample, Profile, rowsOf } from "./profile.js";

async function start(text) {
  const profile = new Profile();
  const tab = await profile.open();
  if (text) tab.workspace.addText(text);
  return { profile, tab, workspace: tab.workspace };
}

/** For each document, each version's first maze, or its text if it has none. */
async function kept(profile, tab) {
  tab.close();
  const documents = await profile.documents();
  return documents.map(({ contents }) => contents.map(({ mazes, text }) => (mazes[0] ? rowsOf(mazes[0]) : text)));
}

const link = (text, settings, index = 0) => ({
  name: "",
  content: { mazes: [{ puzzle: "treasure", text }], text: null, read: {}, isDraft: false, base: null },
  case: index,
  settings: { algorithms: ["bfs"], order: "URDL", space: "cells", view: "board", mode: "edit", ...settings },
  step: 0,
});

test("one maze edited on four visits is one document", async () => {
  let { profile, tab } = await start("S......G");
  for (const cell of [1, 2, 3]) {
    tab.close();
    tab = await profile.open();
    tab.draw(cell);
  }
  assert.deepEqual(await kept(profile, tab), [["SXXX...G", "SXX....G", "SX.....G", "S......G"]]);
});

test("untouched examples and links make no documents, and the same paste makes one", async () => {
  const { profile, tab, workspace } = await start();
  workspace.showWork(link("1 2\nSG\n"));
  tab.session.configure({ order: "DRUL" });
  workspace.showExample(firstExample());
  for (const text of ["r.a", "r.a"]) workspace.addText(text);
  assert.deepEqual(await kept(profile, tab), [["r.a"]]);
});

test("loss 1: a reopened maze has no twin, and outlasts New", async () => {
  const { profile, tab, workspace } = await start("S..G");
  tab.draw(1);
  workspace.addText("r.a");
  await workspace.open(tab.library.entries()[1].versions[0].id);
  workspace.addCases(Cases.blank("treasure", 1, 2));
  assert.deepEqual(await kept(profile, tab), [["SG"], ["r.a"], ["SX.G"]]);
});

test("loss 2: every generated maze is kept", async () => {
  const { profile, tab, workspace } = await start();
  const made = [1, 2, 3].map((seed) => {
    workspace.addCases(Cases.generate({ rows: 7, cols: 7, seed }));
    return [tab.rows];
  });
  assert.deepEqual(await kept(profile, tab), made.reverse());
});

test("loss 3: mending a damaged paste does not replace the maze that was typed", async () => {
  const { profile, tab, workspace } = await start();
  tab.type("S.X.G");
  workspace.addText("1 3\nr?a");
  tab.draw(1);
  tab.type("1 3\nr.a");
  assert.equal(tab.rows, "r.a");
  assert.deepEqual(await kept(profile, tab), [["r.a"], ["SXX.G"]]);
});

test("loss 5: a switch of puzzle, a resize and a clearing each leave the maze before them", async () => {
  const { profile, tab } = await start("1 5\nSaXAG\n0 0\n");
  for (const puzzle of ["rescue", "treasure"]) tab.session.edit((maze) => maze.switch_puzzle(puzzle));
  tab.session.edit((maze) => maze.resize(1, 4));
  tab.session.edit((maze) => maze.clear_walls());
  assert.deepEqual(await kept(profile, tab), [["S..G", "S.XG", "S.X.G", "r.#xa", "SaXAG"]]);
});

test("loss 6: comments and text after 0 0 outlast a change of case, a stroke and a reload", async () => {
  const text = "1 4\nS..G\nThe next one is harder.\n2 3\nS..\n..G\n0 0\n1 2\nSG\n";
  const { profile, tab } = await start();
  tab.type(text);
  tab.session.selectCase(1);
  tab.draw(3);
  const again = await profile.open(tab.close());
  assert.deepEqual([again.workspace.text, again.rows], [text.replace("\n..G", "\nX.G"), "S../X.G"]);
});

test("text that cannot follow a stroke stays as an earlier version", async () => {
  const { profile, tab, workspace } = await start("[[0, 0, 0], [1, 0, 0]] # mine");
  tab.draw(1);
  assert.equal(workspace.text, "grid 2 3\n@#.\n#.$\n");
  const [{ contents }] = await profile.documents();
  assert.equal(contents[1].text, "[[0, 0, 0], [1, 0, 0]] # mine");
});

test("loss 7: a second damaged paste keeps the first, and discarding can be undone", async () => {
  const { profile, tab, workspace } = await start("S.G");
  for (const text of ["1 3\nr?a", "1 4\nr.?a"]) workspace.addText(text);
  const bringBack = await workspace.discardText();
  assert.deepEqual([workspace.text, workspace.error], ["S.G", null]);
  bringBack();
  assert.deepEqual([workspace.text, workspace.error.code], ["1 4\nr.?a", "unknown_symbol"]);
  assert.deepEqual(await kept(profile, tab), [["1 4\nr.?a"], ["1 3\nr?a"], ["S.G"]]);
  assert.equal((await profile.open()).workspace.text, "1 4\nr.?a");
});

test("loss 7: mending a typo keeps what was drawn meanwhile, also across a reload", async () => {
  const { profile, tab } = await start("Mine:\n2 4\nS...\n...G");
  tab.type("Mine:\n2 4\nS?..\n...G");
  tab.draw(5);
  const again = await profile.open(tab.close());
  again.type("Mine:\n2 4\nSX..\n...G");
  assert.deepEqual([again.rows, again.workspace.text], ["SX../.X.G", "Mine:\n2 4\nSX..\n.X.G"]);
});

test("typing a maze makes one version, and erasing it a key at a time keeps it", async () => {
  const text = "S..X\n.X..\n...G";
  const { profile, tab } = await start("S");
  for (let length = 2; length <= text.length; length++) tab.type(text.slice(0, length));
  assert.equal(tab.library.entries()[0].versions.length, 1);
  for (let length = text.length - 1; length >= 0; length--) tab.type(text.slice(0, length));
  const [{ contents }] = await profile.documents();
  assert.deepEqual([contents[0].text, contents[1].text], ["", text]);
});

test("text is kept even if the tab closes before it is read", async () => {
  const { profile, tab, workspace } = await start("S.G");
  workspace.type("S..G");
  assert.equal((await profile.open(tab.close())).rows, "S..G");
});

test("a grid maze is kept with its rules", async () => {
  const { profile, tab } = await start("grid 2 3 moves=eight breaks=1\n@5#\n#.$");
  tab.draw(4);
  const again = await profile.open(tab.close());
  assert.equal(again.session.maze.text(), "grid 2 3 moves=eight breaks=1\n@5#\n##$\n");
});

test("padding happens once", async () => {
  const { tab, workspace } = await start("2 3\nS.\n..G");
  workspace.readAs({ pad: true });
  assert.equal(tab.rows, "S../..G");
  tab.type(workspace.text.replace("\n..G", "\n.G"));
  assert.equal(workspace.error.code, "short_row");
});

test("undo stays in its maze, and Back returns to another with its settings and its own history", async () => {
  const { tab, workspace } = await start("S..G");
  tab.session.configure({ algorithms: ["astar"] });
  tab.type("S.XG");
  const place = placeOf(workspace);
  workspace.showWork(link("1 2\nSG\n", { algorithms: ["dfs"] }));
  const seen = () => [tab.rows, ...tab.settings.algorithms, tab.settings.space];
  workspace.undo();
  assert.deepEqual(seen(), ["SG", "dfs", "cells"]);
  await resume(workspace, place, firstExample);
  assert.deepEqual(seen(), ["S.XG", "astar", "states"]);
  workspace.undo();
  assert.equal(workspace.text, "S..G");
  workspace.addText("r.a");
  assert.deepEqual(seen(), ["r.a", "astar", "states"]);
});

test("a maze stays as it was left, and as it was before a long undo, whatever is undone and drawn later", async () => {
  const { profile, tab, workspace } = await start("SXXXXXXXX.........G");
  const drawAndUndo = (cells, undos) => {
    for (const cell of cells) tab.draw(cell);
    for (let step = 0; step < undos; step++) workspace.undo();
  };
  drawAndUndo([9, 10], 0);
  const place = placeOf(workspace);
  workspace.addText("SXXXXXXXX.....G");
  drawAndUndo([9, 10, 11], 9);
  tab.draw(13);
  await resume(workspace, place, firstExample);
  drawAndUndo([], 1);
  tab.draw(17);
  assert.deepEqual(await kept(profile, tab), [
    ["SXXXXXXXXX.......XG", "SXXXXXXXXXX.......G"],
    ["SXXXXXXXX....XG", "SXXXXXXXXXXX..G"],
  ]);
});

test("a maze of one's own opens at its answer, unless it is a quiz", async () => {
  for (const mode of ["edit", "predict"]) {
    const { profile, tab } = await start("S..G");
    tab.session.configure({ mode });
    const { session } = await profile.open(tab.close());
    await session.whenSettled();
    assert.deepEqual([session.player.withholdsAnswer, session.player.isPlaying], [mode === "predict", false]);
  }
});

test("settings chosen on an untouched example outlast a reload and a restart", async () => {
  const { profile, tab } = await start();
  tab.session.configure({ algorithms: ["dfs", "astar"], mode: "predict" });
  for (const place of [tab.close(), {}]) {
    const { algorithms, mode } = (await profile.open(place)).settings;
    assert.deepEqual([algorithms, mode], [["dfs", "astar"], "predict"]);
  }
});

test("a tab takes in another's change as a step, and changes made at once are both kept", async () => {
  const { profile, tab, workspace } = await start("S....G");
  const second = await profile.open();
  second.draw(2);
  await tab.library.refresh();
  assert.deepEqual([await workspace.catchUp(), tab.rows, await workspace.catchUp()], [true, "S.X..G", false]);
  workspace.undo();
  tab.draw(1);
  second.draw(3);
  second.close();
  assert.deepEqual((await kept(profile, tab))[0].slice(0, 2), ["S.XX.G", "SX...G"]);
});

test("a maze stays as it was left in one tab, whatever the tab that drew it does next", async () => {
  const { profile, tab, workspace } = await start("SXXXXXX......G");
  for (const cell of [7, 8, 9]) tab.draw(cell);
  const second = await profile.open();
  second.workspace.addText("r.a");
  for (const _ of [1, 2]) workspace.undo();
  tab.draw(12);
  second.close();
  assert.deepEqual((await kept(profile, tab))[0], ["SXXXXXXX....XG", "SXXXXXXXXX...G"]);
});

test("a tab takes in another's strokes even if an error was typed after them, but not text that is still to be read", async () => {
  const { profile, tab, workspace } = await start("S....G");
  const second = await profile.open();
  const catchUp = () => tab.library.refresh().then(() => workspace.catchUp());
  second.draw(2);
  second.type("S.X.?G");
  assert.deepEqual(
    [await catchUp(), tab.rows, workspace.text, workspace.error.code],
    [true, "S.X..G", "S.X.?G", "unknown_symbol"],
  );
  second.workspace.type("S.X.XG");
  assert.equal(await catchUp(), false);
  second.workspace.readTyped();
  assert.deepEqual([await catchUp(), tab.rows, workspace.error], [true, "S.X.XG", null]);
});

test("a deleted maze waits in the bin, and only there can it be erased", async () => {
  const { profile, tab, workspace } = await start("S.G");
  workspace.addText("r.a");
  const [rescue, treasure] = tab.library.entries().map(({ id }) => id);
  await tab.remove(rescue);
  assert.equal(tab.rows, "S.G");
  assert.ok((await profile.documents())[0].deletedAt);
  await workspace.erase([rescue, treasure]);
  while (workspace.canUndo) workspace.undo();
  assert.deepEqual(await kept(profile, tab), [["S.G"]]);
});

test("strokes on a maze too large for the journal outlast a tab that closes at once", async () => {
  const { profile, tab, workspace } = await start();
  profile.storage.quota = 5000;
  workspace.addCases(Cases.blank("treasure", 400, 400));
  assert.ok(tab.library.isAtRisk);
  await tab.library.flush();
  for (const cell of [1, 80_000, 159_000]) tab.draw(cell);
  assert.ok(!tab.library.isAtRisk);
  const { rows } = tab;
  const again = await profile.open(tab.close());
  assert.ok(again.rows === rows);
  await again.library.flush();
  assert.equal(profile.storage.size, 0);
});

test("while the store refuses, work is marked and can still be opened; later it is stored", async () => {
  const { profile, tab, workspace } = await start();
  [profile.refusal, profile.storage.quota] = ["QuotaExceededError", 0];
  for (const text of ["S.G", "r.a"]) workspace.addText(text);
  await tab.library.refresh();
  const entries = tab.library.entries();
  assert.deepEqual([tab.library.failure, ...entries.map(({ isSaved }) => isSaved)], ["full", false, false]);
  await workspace.open(entries[1].versions[0].id);
  assert.equal(tab.rows, "S.G");
  profile.refusal = "";
  await tab.library.flush();
  assert.equal(tab.library.failure, null);
  assert.deepEqual(await kept(profile, tab), [["r.a"], ["S.G"]]);
});
