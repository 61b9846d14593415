// Long work in the page's Worker. Holding back the Worker's script keeps a job under way for as long as a test needs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, paste, playground, rows, rowsBecome } from "../support/browser.js";

const field = (side) =>
  `S${".".repeat(side - 1)}\n${`${".".repeat(side)}\n`.repeat(side - 2)}${".".repeat(side - 1)}G\n`;
/** Unlike `paste`, it does not wait for the text to be read. */
async function beginPaste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}
const hasRows = (page, count) => page.waitForFunction((count) => session.summary.rows === count, count);

test("reading, judging and generating can be cancelled and begun again, and lose nothing", async () => {
  const page = await playground("S.G");
  const [context, script] = [page.context(), "**/jobs.worker.js"];
  const [hold, release] = [() => context.route(script, () => {}), () => context.unroute(script)];
  const cancel = (label) => button(page.locator(".job", { hasText: label }), "Cancel").click();

  await hold();
  await beginPaste(page, `\`\`\`\n${field(250)}\`\`\``);
  await cancel("Reading");
  await page.getByText("Stopped. The text is kept").waitFor();
  assert.equal(await rows(page), "S.G");
  await context.route(script, (route) => route.abort());
  await button(page, "Read it").click();
  await page.locator("#text-error", { hasText: "did not load" }).waitFor();
  await release();
  await button(page, "Read it").click();
  await hasRows(page, 250);

  await hold();
  await beginPaste(page, field(251));
  await paste(page, "1 3\nS.G\n1 3\nSXG\n".repeat(1000));
  await cancel("Answering");
  await release();
  await button(page, "Answer every case").click();
  await page.locator("#output", { hasText: "YES" }).waitFor({ state: "attached" });
  assert.equal(await page.locator("#output").textContent(), "YES\nNO\n".repeat(1000));
  await button(page, "My mazes").click();
  await page.locator(".card .thumbnail").nth(1).click();
  await hasRows(page, 251);
  await paste(page, "SXG");
  await rowsBecome(page, "SXG");
  assert.equal(await page.locator("#output").textContent(), "NO");

  const dialog = page.locator("#new-dialog");
  await page.locator('[data-opens="new-dialog"]').first().click();
  await dialog.locator("[name=layout]").selectOption("backtracker");
  for (const name of ["rows", "cols"]) await dialog.locator(`[name=${name}]`).fill("321");
  await hold();
  await dialog.locator("[name=rows]").press("Enter");
  await dialog.getByText("Making the maze").waitFor();
  await button(dialog, "Cancel").click();
  await dialog.locator(".job").waitFor({ state: "detached" });
  assert.equal(await rows(page), "SXG");
  await release();
  await page.locator('[data-opens="new-dialog"]').first().click();
  await dialog.locator("[name=rows]").press("Enter");
  await hasRows(page, 321);
});

test("a long text in unknown symbols is asked about as a short one is", async () => {
  const page = await playground("S.G");
  await paste(page, field(250).replace("S", "🐭").replace("G", "🧀").replaceAll("...\n", ".~.\n"));
  const dialog = page.locator("#asking-dialog");
  await dialog.getByRole("img", { name: /250/ }).waitFor();
  await dialog.locator("button.primary").last().click();
  await hasRows(page, 250);
});
