import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  caseFile,
  clickCell,
  get,
  goToStep,
  lab,
  newContext,
  paste,
  playground,
  ready,
  rows,
  site,
  textOf,
  visit,
} from "../support/browser.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();

async function reload(page) {
  await page.reload();
  await ready(page);
}

async function shareLink(page) {
  await button(page, "Share").click();
  await page.waitForFunction(() => document.querySelector("#link").value);
  return page.locator("#link").inputValue();
}

async function withStorage(setUp, argument) {
  const context = await newContext();
  await context.addInitScript(`if (location.host) (${setUp})(${JSON.stringify(argument)})`);
  return visit(site, context);
}

test("a reload brings back the maze, the algorithms and text that was not yet a maze", async () => {
  const page = await playground("S..\n..G");
  await clickCell(lab(page), 0, 1);
  await page.getByLabel("DFS", { exact: true }).check();
  await page.locator("#text").fill("S.?\n..G");
  await reload(page);
  assert.deepEqual([await rows(page), await get(page, "algorithm")], ["SX./..G", "bfs dfs"]);
  assert.equal(await page.locator("#text").inputValue(), "S.?\n..G");
});

test("two tabs keep their own work", async () => {
  const first = await playground("S.G");
  await clickCell(lab(first), 0, 1);
  await first.waitForFunction(() => Object.values(localStorage).some((json) => json.includes("SXG")));
  const second = await visit(site, first.context());
  assert.equal(await rows(second), "SXG");
  await paste(second, "r.a");
  await reload(second);
  await reload(first);
  assert.deepEqual([await rows(first), await rows(second)], ["SXG", "r.a"]);
});

test("a duplicated tab does not take over the original's work", async () => {
  const first = await playground("S..G");
  await first.waitForFunction(() => localStorage.length > 0);
  const [second] = await Promise.all([first.waitForEvent("popup"), first.evaluate(() => void open(location.href))]);
  await second.waitForLoadState();
  await ready(second);
  await clickCell(lab(second), 0, 1);
  await first.waitForFunction(() => localStorage.length === 2);
  await reload(first);
  await reload(second);
  assert.deepEqual([await rows(first), await rows(second)], ["S..G", "SX.G"]);
});

test("an example does not replace the user's own saved maze", async () => {
  const page = await playground("S.X\n..G");
  await page.getByLabel("Examples").selectOption("Five doors");
  await reload(page);
  await button(page, "Open").click();
  await page.getByRole("button", { name: /Treasure, 2 × 3/ }).click();
  assert.equal(await rows(page), "S.X/..G");
});

test("a link carries every case, the algorithms and the step, and the visitor keeps their own maze", async () => {
  const author = await playground(caseFile("judge/treasure-sample.txt"));
  await author.getByLabel("A*").check();
  await author.getByLabel("Case", { exact: true }).selectOption("1");
  await goToStep(author, 3);
  const link = await shareLink(author);
  const own = await playground("r.x.a");
  await own.waitForFunction(() => localStorage.length > 0);
  const visitor = await visit(link, own.context());
  assert.deepEqual(
    [await rows(visitor), await get(visitor, "algorithm"), await get(visitor, "step")],
    ["S.Xa/.aXB/b.AG", "bfs astar", 3],
  );
  assert.equal(await textOf(visitor, "#output"), "YES\nNO");
  await clickCell(lab(visitor), 0, 1);
  await visitor.waitForFunction(() => !location.hash);
  await reload(visitor);
  assert.equal(await rows(visitor), "SXXa/.aXB/b.AG");
  await button(visitor, "Open").click();
  await visitor.getByRole("button", { name: /Rescue, 1 × 5/ }).click();
  assert.equal(await rows(visitor), "r.x.a");
});

test("a cut-off link says so, and the page still works", async () => {
  const page = await visit(site + fixture("link-v1.txt").slice(0, -20));
  assert.match(await textOf(page, "#messages"), /cut off or damaged/);
  assert.equal(await textOf(page, "#output"), "YES");
});

test("version 1 links and autosaves still open whole", async () => {
  const linked = await visit(site + fixture("link-v1.txt"));
  const saved = await withStorage(
    (json) => localStorage.setItem("mazelab.work.fixture", json),
    fixture("autosave-v1.json"),
  );
  for (const page of [linked, saved]) {
    const found = [
      await rows(page),
      await get(page, "algorithm"),
      await get(page, "order"),
      await textOf(page, "#output"),
    ];
    assert.deepEqual(found, ["rx./.#a", "dfs astar", "DRUL", "YES\n4"]);
  }
  assert.equal(await get(linked, "step"), 2);
  assert.equal(await saved.locator("#text").inputValue(), "S.?G");
});

test("damaged storage gives a warning and is not overwritten", async () => {
  const page = await withStorage(() => localStorage.setItem("mazelab.work.broken", '{"version":1,"maz'));
  assert.match(await textOf(page, "#messages"), /could not be opened/);
  await paste(page, "S.G");
  await page.waitForFunction(() => localStorage.length === 2);
  assert.equal(await page.evaluate(() => localStorage["mazelab.work.broken"]), '{"version":1,"maz');
});

test("full storage gives a warning", async () => {
  const page = await withStorage(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await paste(page, "S.G");
  await page.getByText("storage is full").waitFor();
});

test("blocked storage gives a warning", async () => {
  const page = await withStorage(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await paste(page, "S.G");
  assert.match(await textOf(page, "#messages"), /blocks storage/);
  assert.equal(await rows(page), "S.G");
});
