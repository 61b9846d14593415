// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../../scripts/browsers.js";

const SIZE = { width: 1280, height: 900 };

/** Tries `attempt` until it gives something, for half a minute at most. */
export async function until(attempt) {
  let failure;
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
  }
  throw failure ?? new Error(`never true: ${attempt}`);
}

/** With resistFingerprinting, as in Tor Browser and LibreWolf: a canvas that is read back gives noise. */
export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: { "privacy.resistFingerprinting": true },
    defaultViewport: SIZE,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (code, ...args) => page.evaluate(code, ...args),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    close: () => browser.close(),
  };
}

/** WebKitGTK, by the W3C WebDriver protocol. */
export async function webKit() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  // In a group of its own, so that the display, the driver and the browser end together.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  driver.unref();
  process.once("exit", () => process.kill(-driver.pid));

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send("GET", "/status"));
  const alwaysMatch = { "webkitgtk:browserOptions": { binary: findWebKit(), args: ["--automation"] } };
  const session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
  const post = (path, body) => send("POST", session + path, body);
  const act = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  await post("/window/rect", SIZE);
  return {
    open: (url) => post("/url", { url }),
    evaluate: (code, ...args) => post("/execute/sync", { script: `return (${code})(...arguments)`, args }),
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    press: (value) => act("key", { type: "keyDown", value }, { type: "keyUp", value }),
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session),
  };
}
