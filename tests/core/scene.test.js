import assert from "node:assert/strict";
import { test } from "node:test";
import { LIGHT_COLOURS } from "../../www/board/colours.js";
import { byDepth, oneLarge } from "../../www/board/layers-layout.js";
import { drawScene } from "../../www/board/scene.js";
import { layers } from "../../www/view/layers.js";
import { sceneOf, shownOn } from "../../www/view/scenes.js";
import { sessionOf } from "../support/session.js";

// All that the wasm needs of a browser to paint.
globalThis.ImageData = class {
  constructor(data, width) {
    Object.assign(this, { data: data.slice(), width });
  }
};
globalThis.devicePixelRatio = 1;

const BOX = { x: 0, y: 0, width: 1000, height: 600 };
const { error, frontier, route, thread } = LIGHT_COLOURS;

/** What is drawn at a step: by `draw`, which gets a pen that only takes notes. */
function drawn(session, step, draw) {
  session.player.goTo(step);
  const [paths, texts, images] = [[], [], []];
  const pen = {
    path: (d, ink) => d && paths.push({ d, ...ink }),
    text: (text) => texts.push(text),
    image: (pixels) => images.push(pixels),
    within: (_x, _y, _scale, inner) => inner(),
  };
  return { paths, texts, images, result: draw(pen, shownOn(session, 0)) };
}

const boardAt = (session, step, scale) =>
  drawn(session, step, (pen, shown) => drawScene(pen, sceneOf(shown), { ...BOX, scale }, LIGHT_COLOURS));
const layersAt = (session, step, box = BOX) =>
  drawn(session, step, (pen, shown) => layers.draw(pen, shown, box, LIGHT_COLOURS, session.say));
const hopsIn = ({ paths }) => paths.filter(({ d, stroke }) => d.includes("Q") && stroke === route);
const hasAmber = ({ data }) => data.some((red, at) => at % 4 === 0 && red === 255 && data[at + 1] === 0xc2);

test("a key that is walled off is ringed at any size", () => {
  const session = sessionOf("aXSaAG");
  for (const scale of [0.5, 3, 12]) {
    const radii = boardAt(session, Infinity, scale).paths.filter(({ stroke }) => stroke === error);
    assert.ok(radii.length > 0 && radii.every(({ d }) => Number(/a([\d.]+)/.exec(d)[1]) >= 10), `at ${scale}`);
  }
});

test("the path of DFS is a line, where the queue of BFS colours its cells", () => {
  const [dfs, bfs] = ["dfs", "bfs"].map((name) => boardAt(sessionOf("S....G", { algorithms: [name] }), 3, 20));
  const lines = ({ paths }) => paths.filter(({ stroke }) => stroke === frontier).map(({ d }) => d);
  assert.deepEqual([lines(dfs), hasAmber(dfs.images[0])], [["M10.0 10.0h0L30.0 10.0L50.0 10.0"], false]);
  assert.deepEqual([lines(bfs), hasAmber(bfs.images[0])], [[], true]);
});

test("a queued cell's arrow points to its parent and is dark, whatever the colour of text", () => {
  const { paths } = boardAt(sessionOf("S....G", { overlay: "tree" }), 2, 20);
  assert.match(paths.find(({ stroke }) => stroke === thread).d, /^M52.4 10L41.2 10/);
});

test("the distance on the treasure agrees with the answer", () => {
  const session = sessionOf("a.S.A.G", { space: "states", overlay: "distance" });
  assert.equal(session.solutions[0].cost, 8);
  assert.equal(
    boardAt(session, Infinity, 30)
      .texts.filter((text) => /^\d+$/.test(text))
      .at(-1),
    "8",
  );
});

test("a layer's board appears when the search reaches it, and never moves", () => {
  const session = sessionOf("a.S.a/XXAXX/XXGXX", { space: "states" });
  const steps = Array.from({ length: session.steps + 1 }, (_, step) => layersAt(session, step));
  const last = steps.at(-1);
  assert.deepEqual([...new Set(steps.map(({ images }) => images.length))], [1, 2, 3, 4]);
  for (const { result } of steps)
    for (const slot of result) assert.ok(last.result.some(({ x, y }) => x === slot.x && y === slot.y));
  assert.deepEqual([hopsIn(steps.at(-2)).length, hopsIn(last).length], [0, 2]);
  assert.ok(["no keys", "a₁", "a₂"].every((label) => last.texts.includes(label)));
});

test("with too many sets, the current one is large and the route's are small", async () => {
  const session = sessionOf("a.a.a.a/...S.../a.a.a.a/XXXAXXX/XXXGXXX", { space: "states" });
  await session.whenSettled();
  const end = layersAt(session, Infinity);
  const [large, ...small] = end.result;
  assert.deepEqual([small.length, hopsIn(end).length], [9, 8]);
  assert.ok(small.every(({ scale }) => scale * 2 < large.scale));
  assert.match(end.texts[0], /^\d{3} layers/);
});

test("boards and their labels stay on the surface and clear of one another", () => {
  for (const [width, height] of [
    [1100, 600],
    [320, 400],
    [600, 180],
  ]) {
    for (const size of [
      { rows: 15, cols: 25 },
      { rows: 1, cols: 30 },
      { rows: 40, cols: 5 },
    ]) {
      const box = { x: 0, y: 0, width, height };
      const layouts = [[0], [0, 1, 1, 2], [0, 1, 1, 1, 2, 2, 2, 3, 4, 4, 5]].map((depths) =>
        byDepth(depths, size, box),
      );
      for (const slots of [...layouts, oneLarge(6, size, box)]) {
        const edges = slots.map(({ x, y, scale, label }) => [
          x,
          y - label,
          x + size.cols * scale,
          y + size.rows * scale,
        ]);
        for (const [at, [left, top, right, bottom]] of edges.entries()) {
          assert.ok(left >= 0 && top >= 0 && right <= width && bottom <= height);
          assert.ok(
            edges.slice(0, at).every((it) => it[2] <= left || it[0] >= right || it[3] <= top || it[1] >= bottom),
          );
        }
      }
    }
  }
});

test("a board tells when its overlay is too small to read", async () => {
  const session = sessionOf(`S${".".repeat(1100)}G`, { overlay: "distance" });
  await session.whenSettled();
  const isLegible = (scale, x = 0) =>
    drawn(session, Infinity, (pen, shown) => drawScene(pen, sceneOf(shown), { ...BOX, x, scale }, LIGHT_COLOURS))
      .result;
  assert.deepEqual([isLegible(14), isLegible(16), isLegible(16, -16_500)], [false, true, false]);
});
