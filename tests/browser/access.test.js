import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  button,
  chooseMode,
  get,
  newContext,
  openDialog,
  PHONE,
  paste,
  ready,
  site,
  visit,
} from "../support/browser.js";

const LESSONS = ["index", "rings", "dives", "versus", "guards", "doors", "pruning"];

async function audit(page, what) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    what,
  );
  const overflow = await page.evaluate(() => {
    const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open], maze-lab, #lab")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id || box.tagName);
  });
  assert.deepEqual(overflow, [], `${what} overflows`);
}

for (const colorScheme of ["light", "dark"]) {
  for (const [size, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test(`the playground has no axe violation and no overflow: ${colorScheme}, ${size}`, async () => {
      const page = await (await newContext({ colorScheme, reducedMotion: "reduce", ...options })).newPage();
      await page.goto(site);
      await page.locator("#pitch").waitFor();
      await audit(page, "the first screen");
      await button(page, "Inspect").click();
      await paste(page, "S..\n.X\n..G");
      await audit(page, "the inspector and an error");
      await chooseMode(page, "Draw");
      await page.keyboard.press("ControlOrMeta+A");
      await audit(page, "a selection");
      await button(page, "Dismiss").click();
      for (const name of [
        "Examples",
        "New",
        "Resize",
        "My mazes",
        "Share",
        "Embed",
        "Export",
        "Copy as",
        "Print",
        "Shortcuts",
      ]) {
        await openDialog(page, name);
        await audit(page, name);
        await page.keyboard.press("Escape");
      }
    });
  }

  test(`the lessons have no axe violation and no overflow: ${colorScheme}, phone`, async () => {
    const page = await (await newContext({ colorScheme, ...PHONE })).newPage();
    for (const lesson of LESSONS) {
      await page.goto(`${site}lessons/${lesson}.html`);
      if (lesson !== "index") await ready(page);
      await audit(page, lesson);
    }
  });
}

test("on a touch screen every control of the view is at least 44 pixels each way", async () => {
  const page = await visit(site, await newContext({ ...PHONE, viewport: { width: 320, height: 568 } }));
  await button(page, "Inspect").click();
  await ready(page);
  const measure = () =>
    page
      .locator("#lab")
      .locator("button:visible, select:visible, input:visible")
      .evaluateAll((all) => all.map((it) => [it.ariaLabel ?? it.textContent, it.offsetWidth, it.offsetHeight]));
  const controls = await measure();
  await chooseMode(page, "Draw");
  await page.keyboard.press("ControlOrMeta+A");
  controls.push(...(await measure()));
  assert.ok(controls.length > 25);
  assert.deepEqual(
    controls.filter(([, width, height]) => Math.min(width, height) < 44),
    [],
  );
});

test("with reduced motion the page opens on the result, and stays still", async () => {
  const page = await visit(site, await newContext({ reducedMotion: "reduce" }));
  assert.equal(await get(page, "step"), await get(page, "steps"));
  assert.ok(await button(page, "Play").isVisible());
});
