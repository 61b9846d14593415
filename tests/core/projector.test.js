import assert from "node:assert/strict";
import { test } from "node:test";
import { LIGHT_COLOURS } from "../../www/board/colours.js";
import { drawScene } from "../../www/board/scene.js";
import { layOutTree } from "../../www/board/tree-layout.js";
import { overlayInWords, progressInWords } from "../../www/view/captions.js";
import { endsThatFit } from "../../www/view/entries.js";
import { sceneOf, shownOn } from "../../www/view/scenes.js";
import { tree } from "../../www/view/tree.js";
import { sessionOf } from "../support/session.js";

// All that the wasm needs of a browser to paint.
globalThis.ImageData = class {
  constructor(data) {
    this.data = data.slice();
  }
};

const BOX = { x: 0, y: 0, width: 1000, height: 600 };
const SCALE = 60;

function drawn(session, step, draw) {
  session.player.goTo(step);
  const [paths, texts, images] = [[], [], []];
  const pen = {
    path: (d, ink) => d && paths.push({ d, ...ink }),
    text: (text, x, y) => texts.push({ text, x, y }),
    image: (pixels) => images.push(pixels),
    within() {},
  };
  return { paths, texts, images, result: draw(pen, shownOn(session, 0)) };
}

const boardAt = (session, step) =>
  drawn(session, step, (pen, shown) => drawScene(pen, sceneOf(shown), { ...BOX, scale: SCALE }, LIGHT_COLOURS));
const treeAt = (session, step, box = BOX) =>
  drawn(session, step, (pen, shown) => tree.draw(pen, shown, box, LIGHT_COLOURS, session.say));
const written = (session, step) => boardAt(session, step).texts.map(({ text }) => text);
const nodesIn = ({ texts }) => texts.filter(({ text }) => /^\d+,\d+$/.test(text));
const caption = (session, words) => session.say(words(session, session.solver.searches[0]));

function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

test("the answer waits for the search, and follows an edit at once", () => {
  const session = sessionOf("S..XG");
  const { player } = session;
  const shown = () => [player.withholdsAnswer, shownOn(session, 0).rings.length];
  for (let step = 0; step < session.steps; step++) {
    player.goTo(step);
    assert.deepEqual([player.withholdsAnswer, session.solutions[0].solved], [true, false]);
  }
  player.goTo(Infinity);
  assert.equal(player.withholdsAnswer, false);
  player.goTo(1);
  assert.deepEqual(shown(), [true, 0]);
  session.edit((maze) => maze.clear_walls());
  assert.deepEqual([...shown(), session.solutions[0].solved], [false, 0, true]);

  const blamed = sessionOf("aXS.AG");
  assert.equal(shownOn(blamed, 0).rings.length, 0);
  blamed.player.goTo(Infinity);
  assert.ok(shownOn(blamed, 0).rings.length > 0);
});

test("the times are those of the textbook's recursion, on any maze", () => {
  const random = randomFrom(7);
  for (let round = 0; round < 30; round++) {
    const grid = Array.from({ length: 4 }, () => Array.from({ length: 5 }, () => (random(4) ? "." : "X")));
    [grid[1][1], grid[3][4]] = "SG";
    const times = grid.map((row) => row.map(() => ""));
    let time = 0;
    const visit = (row, col) => {
      if (!".SG".includes(grid[row]?.[col] ?? "X") || times[row][col]) return false;
      times[row][col] = `${++time}/`;
      if (grid[row][col] === "G") return true;
      if (visit(row - 1, col) || visit(row, col + 1) || visit(row + 1, col) || visit(row, col - 1)) return true;
      times[row][col] += ++time;
      return false;
    };
    visit(1, 1);
    const session = sessionOf(grid.map((row) => row.join("")).join("/"), { algorithms: ["dfs"], overlay: "times" });
    assert.deepEqual(written(session, Infinity), times.flat().filter(Boolean));
  }
});

test("a search that has no times says so, and draws none", () => {
  for (const name of ["bfs", "dfs-stack", "backtracking", "iddfs"]) {
    const session = sessionOf("S..G", { algorithms: [name], overlay: "times" });
    assert.deepEqual(written(session, 3), []);
    assert.equal(caption(session, overlayInWords), "Only DFS has discovery and finish times");
  }
});

test("numbers stand on guards, keys and goals too, and say what they count", () => {
  for (const [text, name, overlay, numbers, words] of [
    ["r.xa", "bfs", "distance", "0 1 3 4", "time to get there (g)"],
    ["r.xa", "bfs-naive", "distance", "0 1 2 3", "moves to get there (g)"],
    ["SaAG", "bfs", "distance", "0 1 2 3", "moves to get there (g)"],
    ["S..G", "astar", "priority", "3 3 3 3", "f = g + h, in moves"],
    ["S..G", "dijkstra", "priority", "0 1 2 3", "f = g, in moves"],
    ["S..G", "greedy", "priority", "3 2 1 0", "f = h, in moves"],
  ]) {
    const session = sessionOf(text, { algorithms: [name], overlay });
    assert.equal(written(session, Infinity).join(" "), numbers, name);
    assert.equal(caption(session, overlayInWords), `Numbers: ${words}`);
  }
  const session = sessionOf("S..G", { overlay: "estimate" });
  assert.deepEqual([written(session, Infinity), caption(session, overlayInWords)], [[], "BFS uses no estimate"]);
});

test("Backtracking counts and shades its re-entries, and backs out to the earlier distances", () => {
  const session = sessionOf("a.S.AG", { algorithms: ["backtracking"], space: "cells" });
  const { texts, images } = boardAt(session, Infinity);
  assert.deepEqual(
    texts.map(({ text, x }) => `${Math.floor(x / SCALE)} ${text}`),
    ["1 ×2", "2 ×2", "3 ×2"],
  );
  assert.equal(caption(session, progressInWords), "7 moves · 6 explored · 3 repeat visits");
  const reds = [0, 1, 2, 3, 4].map((cell) => images[0].data[cell * 4]);
  assert.ok(reds.slice(1, 4).every((red) => red > Math.max(reds[0], reds[4])));

  const spur = sessionOf("S...a/X.XXX/X.XXX/XAXXG", { algorithms: ["backtracking"], overlay: "distance" });
  for (let step = 21; step <= Math.min(27, spur.steps); step++) {
    const top = written(spur, step).filter((text) => !text.startsWith("×"));
    const onPath = [...spur.solver.searches[0].run.path(step)].filter((cell) => cell < 5);
    if (onPath.length === new Set(onPath).size)
      for (const cell of onPath) assert.equal(top[cell], `${cell}`, `step ${step}`);
  }
});

test("a list keeps both ends, and fills no more than its lines", () => {
  const random = randomFrom(3);
  for (let round = 0; round < 500; round++) {
    const isWhole = random(2) === 0;
    const widths = Array.from({ length: isWhole ? random(41) : 40 }, () => 30 + random(30));
    const [width, fresh] = [200 + random(900), random(5)];
    const [front, back] = endsThatFit(widths, 70, isWhole, { width, lines: 1 }, fresh);
    const sum = (list) => list.reduce((total, each) => total + each, 0);
    if (isWhole && sum(widths) <= width) assert.deepEqual([front, back], [widths.length, 0]);
    else assert.ok(front > 0 && back > 0 && sum([...widths.slice(0, front), 70, ...widths.slice(-back)]) <= width);
    assert.ok(isWhole || (front <= 20 && back <= 20));
  }
  assert.deepEqual(endsThatFit(Array(9).fill(40), 70, true, { width: 240, lines: 1 }, 3), [1, 3]);
});

test("no two nodes of a tree collide, and no edges cross", () => {
  const random = randomFrom(11);
  for (let round = 0; round < 100; round++) {
    const nodes = Array.from({ length: 1 + random(60) }, (_, at) => ({ parent: Math.max(-1, at - 1 - random(6)) }));
    const { places, breadth, levels } = layOutTree(nodes);
    for (let depth = 0; depth < levels; depth++) {
      const level = places.flatMap((place, at) => (place.depth === depth ? { ...place, ...nodes[at] } : []));
      level.sort((a, b) => a.along - b.along);
      assert.ok(level[0].along >= 0 && level.at(-1).along <= breadth - 1);
      for (const [at, { along, parent }] of level.slice(1).entries()) {
        assert.ok(along - level[at].along >= 1);
        assert.ok(!depth || places[parent].along >= places[level[at].parent].along);
      }
    }
  }
});

test("the tree grows without moving, and a node is its cell to the pointer", () => {
  for (const name of ["bfs", "dfs", "dfs-stack", "backtracking", "astar", "bidirectional"]) {
    const session = sessionOf("..../.SX./...G", { algorithms: [name], view: "tree" });
    const last = treeAt(session, Infinity);
    const all = nodesIn(last);
    assert.ok(all.length > 5, name);
    for (let step = 0; step < session.steps; step++) {
      const { result, ...now } = treeAt(session, step);
      const nodes = nodesIn(now);
      assert.deepEqual(nodes, all.slice(0, nodes.length), name);
      for (const { x, y } of all.slice(nodes.length)) assert.equal(result[0].cellAt(x, y)[1], false);
      assert.ok(now.paths.every(({ stroke }) => stroke !== LIGHT_COLOURS.route));
    }
    for (const { text, x, y } of all) {
      const [row, col] = text.split(",");
      assert.deepEqual(last.result[0].cellAt(x, y), [(row - 1) * 4 + (col - 1), true]);
    }
    assert.ok(last.paths.some(({ stroke, d }) => stroke === LIGHT_COLOURS.route && /^M[\d.,]+L[\d.,]+$/.test(d)));
  }
  const first = nodesIn(treeAt(sessionOf(".../.S./..G"), 1)).map(({ text }) => text);
  assert.deepEqual(first, ["2,2", "1,2", "2,3", "3,2", "2,1"]);
});

test("a tree that cannot be made out says so, and a large maze keeps its board", () => {
  const field = (side) => `S${".".repeat(side - 1)}${`/${".".repeat(side)}`.repeat(side - 1).slice(0, -1)}G`;
  const { texts } = treeAt(sessionOf(field(25)), 5);
  assert.equal(texts.at(-1).text, "The tree is too large to draw here.");
  assert.equal(tree.suits(shownOn(sessionOf(field(26)), 0)), false);
});
