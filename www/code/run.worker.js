// Runs a learner's code. The first message names the runner, and each later one is a task.

import { engine } from "../core/engine.js";
import { perform } from "./runners/perform.js";

/** @type {Record<import("./runner.js").RunnerName, () => Promise<{ prepare: import("./types.js").Prepare }>>} */
const RUNNERS = {
  python: () => import("./runners/load-python.js"),
  javascript: () => import("./runners/javascript.js"),
  cpp: () => import("./runners/cpp.js"),
  compiler: () => import("./runners/load-compiler.js"),
};

/** Ways to the user's saved work, to the network and to the page. */
const WITHHELD = `BroadcastChannel caches close cookieStore EventSource fetch FontFace importScripts indexedDB navigator
  Notification postMessage webkitRequestFileSystem webkitRequestFileSystemSync webkitResolveLocalFileSystemSyncURL
  webkitResolveLocalFileSystemURL WebSocket WebSocketStream WebTransport Worker XMLHttpRequest`.split(/\s+/);

const send = /** @type {(message: object) => void} */ (postMessage.bind(globalThis));

/** This guards against accidents. It is no sandbox: `import()` cannot be taken away. */
function withhold() {
  for (let owner = globalThis; owner; owner = Object.getPrototypeOf(owner))
    for (const name of WITHHELD) Reflect.deleteProperty(owner, name);
}

/** @type {import("./types.js").Runner | undefined} */
let runner;

addEventListener("message", async ({ data }) => {
  try {
    if (runner) return send({ outcome: await perform(runner, data, (printed) => send({ printed })) });
    const [{ prepare }] = await Promise.all([RUNNERS[/** @type {keyof typeof RUNNERS} */ (data)](), engine.load()]);
    runner = await prepare((share) => send({ share }));
    withhold();
    send({ isReady: true });
  } catch (error) {
    send({ failure: String(error) });
  }
});
