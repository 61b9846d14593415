// The files in tests/fixtures are frozen: every release must open them as they are.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { openDB } from "idb";
import { packAttempt, resumeAttempt } from "../../www/core/attempt.js";
import { shareable } from "../../www/core/mazes.js";
import { importBackup, isBackup, makeBackup } from "../../www/library/backup.js";
import { decodeLink, encodeLink } from "../../www/library/link.js";
import { workOf } from "../../www/library/places.js";
import { legendsIn } from "../../www/page/asking/remembered.js";
import { read_mazes } from "../support/package.js";
import { sessionOf } from "../support/session.js";
import { Profile, rowsOf } from "./profile.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
const links = [fixture("link-v1.txt"), fixture("link-v2.txt")];
const linkTo = (content) => `#v2.${deflateSync(content).toString("base64url")}`;
const VERSION_1 = { algorithms: ["dfs", "astar"], order: "DRUL", space: "cells", view: "board", mode: "edit" };
const VERSION_2 = { ...VERSION_1, space: "states", view: "layers", mode: "predict" };

async function follow(link) {
  const tab = await new Profile().open();
  tab.workspace.showWork(await decodeLink(link));
  await tab.session.whenSettled();
  return [tab.workspace.name, tab.rows, tab.session.summary.cases, tab.settings, tab.session.player.step];
}

test("links of both versions open whole", async () => {
  assert.deepEqual(await follow(links[0]), ["", "rx./.#a", 2, VERSION_1, 2]);
  assert.deepEqual(await follow(links[1]), ["迷宫 1", "rx./.#a", 2, VERSION_2, 2]);
});

test("a version 1 autosave moves into the library once, with its draft; a damaged one is left alone", async () => {
  const profile = new Profile();
  profile.storage.set("mazelab.work.a", fixture("autosave-v1.json")).set("mazelab.work.b", '{"version":1,"maz');
  for (const tab of await Promise.all([profile.open(), profile.open()])) {
    assert.deepEqual([tab.rows, tab.workspace.text, tab.settings], ["rx./.#a", "S.?G", VERSION_1]);
    assert.equal(tab.library.unreadable.length, 1);
    await tab.library.flush();
  }
  assert.deepEqual([...profile.storage.keys()], ["mazelab.work.b"]);
  const tab = await profile.open();
  tab.type("S..G");
  const [{ contents }, ...others] = await profile.documents();
  const [newest, oldest] = [contents[0], contents.at(-1)].map(({ mazes }) => mazes.map(rowsOf));
  assert.deepEqual([newest, oldest, others], [["S..G"], ["aSAG", "rx./.#a"], []]);
});

test("a version 1 autosave stays where it is until the store has it", async () => {
  const profile = Object.assign(new Profile(), { refusal: "UnknownError" });
  profile.storage.set("mazelab.work.a", fixture("autosave-v1.json"));
  assert.equal((await profile.open()).rows, "rx./.#a");
  assert.ok(profile.storage.has("mazelab.work.a"));
});

/** @param {string} mended The rows of the last document, once its typo is mended. */
async function checkLibrary(profile, mended) {
  const tab = await profile.open();
  const entries = tab.library.entries();
  assert.deepEqual(
    entries.map(({ name, versions, deletedAt }) => [name, versions.length, Boolean(deletedAt)]),
    [
      ["Mending", 3, false],
      ["迷宫 1", 1, false],
      ["Unread", 1, false],
      ["Binned", 1, true],
    ],
  );
  tab.type(tab.workspace.text.replace("?", "X"));
  assert.equal(tab.rows, mended);
  await tab.workspace.open(entries[1].versions[0].id);
  assert.deepEqual(
    [tab.rows, tab.settings, tab.workspace.text, tab.workspace.typed.content.read],
    ["rx./.#a", VERSION_2, "1 4\naSAG\n第二个:\n2 3\nrx#\n#.a\n", { swap: true }],
  );
  await tab.workspace.open(entries[2].versions[0].id);
  assert.deepEqual([tab.workspace.text, tab.workspace.error.code], ["1 3\nr?a", "unknown_symbol"]);
}

test("a version 2 database and journal open whole", async () => {
  const [profile, stored] = [new Profile(), JSON.parse(fixture("storage-v2.json"))];
  const database = await openDB("mazelab", 2, {
    upgrade(database) {
      const documents = database.createObjectStore("documents", { keyPath: "id" });
      const versions = database.createObjectStore("versions", { keyPath: "id" });
      const contents = database.createObjectStore("contents");
      versions.createIndex("documentId", "documentId");
      for (const document of stored.documents) documents.put(document);
      for (const version of stored.versions) versions.put(version);
      for (const [id, content] of Object.entries(stored.contents)) contents.put(content, id);
    },
  });
  database.close();
  for (const [key, value] of Object.entries(stored.localStorage)) profile.storage.set(key, value);
  await checkLibrary(profile, "SXXX/X.G.");
});

test("a version 2 backup imports whole, and only once", async () => {
  const [profile, backup] = [new Profile(), fixture("backup-v2.json")];
  const { library } = await profile.open();
  assert.ok(isBackup(backup) && !isBackup('{"maze":[[0]]}'));
  for (const mazes of [4, 0]) assert.equal((await importBackup(library, backup)).mazes, mazes);
  await checkLibrary(profile, "SXX./X.G.");
});

test("a version 3 backup brings code and homework too, and replaces none", async () => {
  const [profile, backup] = [new Profile(), fixture("backup-v3.json")];
  const { library } = await profile.open();
  const [draft, homework] = ["mazelab.code.judge.rescue.python", "mazelab.homework.1/"];
  profile.storage.set(draft, '{"version":1,"text":"mine"}').set(`${homework}set`, "set1-OWN");
  profile.storage.set(`${homework}set1-A/picks/007/0`, "1");
  assert.deepEqual(await importBackup(library, backup), { mazes: 1, others: 3, leftOut: 1 });
  assert.deepEqual(await importBackup(library, backup), { mazes: 0, others: 0, leftOut: 1 });
  const { version, kept } = JSON.parse(await (await makeBackup(library)).file.text());
  assert.equal(version, 3);
  assert.deepEqual(kept, {
    [draft]: '{"version":1,"text":"mine","earlier":"print(13)"}',
    [`${homework}set`]: "set1-OWN set1-A",
    [`${homework}set1-A/picks/007/0`]: "1",
    [`${homework}set1-A/roster`]: "007,Ann",
  });
  assert.ok(!profile.storage.has("other.site"));
});

test("a link and a backup with every field of version 2 open whole", async () => {
  const [linked, restored] = [await new Profile().open(), await new Profile().open()];
  linked.workspace.showWork(await decodeLink(fixture("link-v2-full.txt")));
  await importBackup(restored.library, fixture("backup-v2-full.json"));
  const entry = restored.library.entries().find(({ isRenamed }) => isRenamed);
  await restored.workspace.open(entry.versions[0].id);
  for (const { session, workspace, rows } of [linked, restored]) {
    const [{ weight, view, overlay, mode }, { problem, limit }] = [session.settings, session.summary];
    assert.deepEqual(
      [workspace.name, rows, problem, limit, weight, view, overlay, mode],
      ["Every field", "@a./#A$", "hdu-1429", 7, 2.5, "tree", "priority", "play"],
    );
  }
  assert.equal(linked.workspace.shown.costToBeat, 5);
  for (const mode of ["edit", "play"]) linked.session.configure({ mode });
  linked.workspace.addText("S.G");
  assert.equal(linked.settings.mode, "edit");
});

test("a version 1 attempt carries on, but only at its own maze", async () => {
  const [quiz, walk] = JSON.parse(fixture("attempt-v1.json"));
  const resumed = async (kept, ...what) => {
    const session = sessionOf(...what);
    await session.whenSettled();
    resumeAttempt(session, kept);
    return session.say(session.mode.prompt.detail);
  };
  assert.equal(await resumed(quiz, "S..XG", { mode: "predict", algorithms: ["bfs", "dfs"] }), "Score: 2 of 3.");
  assert.match(await resumed(walk, "aSAG", { mode: "play" }), /best route is dashed/);
  assert.match(await resumed(walk, "aS.G", { mode: "play" }), /Use the arrows/);
});

test("a walk that has not begun takes no place among the attempts", async () => {
  const session = sessionOf("S..G", { mode: "play" });
  await session.whenSettled();
  assert.equal(packAttempt(session), null);
  session.mode.pick(1, 0);
  assert.deepEqual(packAttempt(session).progress.route, [0, 1]);
});

test("version 1 legends are found by their symbols, the newest first", () => {
  const stored = JSON.parse(fixture("legends-v1.json"));
  const legends = legendsIn(() => ({ getItem: (key) => stored[key] ?? null }));
  const read = (text) => read_mazes(text, { legend: legends.find([...text]) })[0].text;
  assert.equal(read("P~=kKQ"), "grid 1 6\n@3#aA$\n");
  assert.deepEqual(legends.find(["="]), { P: "start", "=": "floor", T: "goal" });
  assert.equal(legends.find(["T", "Q"]), undefined);
});

test("an old backup neither replaces newer work nor leaves its mazes in the bin", async () => {
  const tab = await new Profile().open();
  tab.workspace.addText("S..G");
  const backup = await (await makeBackup(tab.library)).file.text();
  tab.draw(1);
  await tab.remove(tab.workspace.shown.record.id);
  await importBackup(tab.library, backup);
  const [{ versions, deletedAt }] = tab.library.entries();
  const loaded = await Promise.all(versions.map(({ id }) => tab.library.load(id)));
  assert.deepEqual([deletedAt, ...loaded.map(({ content }) => content.text)], [null, "SX.G", "S..G"]);
});

test("a damaged or newer backup adds nothing", async () => {
  const [{ library }, backup] = [await new Profile().open(), fixture("backup-v2.json")];
  for (const damaged of [
    backup.slice(0, -9),
    backup.replace('"Binned"', "7"),
    backup.replace('"mazes":[]', '"mazes":0'),
    fixture("backup-v3.json").replace('{\\"version\\":1', "{"),
  ]) {
    await assert.rejects(importBackup(library, damaged), { code: "damaged" });
  }
  const shortRow = fixture("backup-v3.json").replace("@.#", "@#");
  await assert.rejects(importBackup(library, shortRow), { code: "damaged", message: /“Hall”.*[Ll]ine \d/ });
  for (const other of ["", "{}", "[[0,1],[1,0]]", '{"name":"mazelab"}', `{"a":${backup}}`]) {
    await assert.rejects(importBackup(library, other), { code: "not_backup" });
  }
  await assert.rejects(importBackup(library, backup.replace(":2,", ":4,")), { code: "newer_version" });
  assert.deepEqual(library.entries(), []);
});

test("a link reads back, whatever a sentence puts after it", async () => {
  const link = await encodeLink(await decodeLink(links[1]));
  for (const after of [").", "。", "%E3%80%82", ">", "%3E", '"', "，请看", "%20and"]) {
    assert.deepEqual(await decodeLink(link + after), await decodeLink(link), after);
  }
});

test("a link holds the mazes and their problem, and never the text around them", async () => {
  const { workspace } = await new Profile().open();
  workspace.addText("Ann Lee\nInput: grid = [[0,0],[1,0]]\nOutput: 2\nMy Solution is slow.");
  for (const read of [{ problem: "leetcode-1091" }, { swap: true }]) {
    workspace.readAs(read);
    const link = await encodeLink(workOf(workspace, 0));
    assert.doesNotMatch(`${inflateSync(Buffer.from(link.slice(4), "base64url"))}`, /Ann|Solution/);
    assert.deepEqual((await decodeLink(link)).content.mazes, workspace.shown.content.mazes);
    assert.deepEqual([workspace.error, workspace.shown.content.mazes[0].problem], [null, read.problem]);
  }
});

test("a link holds a user's own problem without its comments", async () => {
  const { workspace } = await new Profile().open();
  const file = readFileSync(new URL("../../problems/hdu-1429.toml", import.meta.url), "utf8");
  const problem = `# Ann's "notes\n${file.replace("\n", " # SECRET\n")}# SECRET`;
  workspace.addText("2 3 5\n@.^\n...\n");
  workspace.readAs({ problem });
  assert.equal(workspace.shown.content.mazes[0].problem, problem);
  const work = await decodeLink(await encodeLink(workOf(workspace, 0)));
  assert.doesNotMatch(JSON.stringify(work), /SECRET|Ann's/);
  workspace.showWork(work);
  assert.equal(workspace.text.trim(), "2 3 5\n@.^\n...");
  const kept = `a = "#\\"#" \nb = '#' \nc = """\n#.#\\"""#\n""""\nd = '''\n##\n'''\n`;
  assert.equal(shareable({ problem: kept.replaceAll(" \n", " # gone\n") }).problem, kept);
});

test("the text in an older link outlasts a reload", async () => {
  const profile = new Profile();
  const tab = await profile.open();
  const mazes = [{ puzzle: "treasure", text: "1 3\nS.G\n" }];
  const work = { version: 2, mazes, text: "Mine:\n1 3\nSXG", read: { swap: true }, case: 0, settings: {} };
  tab.workspace.showWork(await decodeLink(linkTo(JSON.stringify(work))));
  assert.equal((await profile.open(tab.close())).workspace.text, work.text);
});

test("a link cut off anywhere is refused", async () => {
  for (const link of links) {
    for (let length = 3; length < link.length; length++)
      await assert.rejects(decodeLink(link.slice(0, length)), { code: "damaged" });
  }
});

test("a link that inflates past the limit is refused", async () => {
  await assert.rejects(decodeLink(linkTo(Buffer.alloc(2 ** 26 + 1))), { code: "too_large" });
});

test("a link of the wrong shape or a later version is refused", async () => {
  const common = [{ mazes: [] }, { mazes: [null] }, { step: -1 }, { version: 0 }];
  const changes = [
    [...common, { current: 2 }, { algorithms: "bfs" }, { order: 1 }],
    [...common, { case: 2 }, { settings: { algorithms: [] } }, { settings: null }, { name: 1 }, { read: [] }],
  ];
  const wrong = links.flatMap((link, index) => {
    const work = JSON.parse(inflateSync(Buffer.from(link.slice(4), "base64url")));
    return changes[index].map((change) => JSON.stringify({ ...work, ...change }));
  });
  for (const content of ["null", "[]", "{", ...wrong]) {
    await assert.rejects(decodeLink(linkTo(content)), { code: "damaged" }, content);
  }
  await assert.rejects(decodeLink(links[1].replace("#v2", "#v3")), { code: "newer_version" });
});
