// What a lesson's prose says of its figures, worked out afresh from their text.

import { placeOf } from "../../www/core/words.js";
import { sceneOf, shownOn } from "../../www/view/scenes.js";
import { solve } from "./package.js";
import { sessionOf } from "./session.js";

export const attributesOf = (tag) =>
  Object.fromEntries([...tag.matchAll(/([\w-]+)(?:=(["'])(.*?)\2)?/g)].map(([, name, , value]) => [name, value ?? ""]));

/** Every `<maze-lab>` of a page: its attributes, and its `text`. */
export const figuresIn = (html) =>
  [...html.matchAll(/<maze-lab([^>]*)><pre>([^<]*)/g)].map(([, tag, text]) => ({ ...attributesOf(tag), text }));

function sessionFor({ text, space, weight, algorithm = "bfs" }, changes = {}) {
  const session = sessionOf(text, { algorithms: [algorithm.split(" ")[0]], space, weight, ...changes });
  while (!session.solver.isDone) session.solver.work(100);
  return session;
}

/** The number that `data-fact="FIGURE ALGORITHM MEASURE [WEIGHT]"` stands for. */
export function factOf(figure, [algorithm, measure, weight = 1]) {
  if (algorithm === "best") return solve(figure.text)[measure];
  const [search] = sessionFor(figure, { algorithms: [algorithm], weight }).solver.searches;
  const { cost, explored, route, regions = [] } = search.solution;
  const moves = route.length - 1;
  const { steps } = search;
  const largest = Math.max(...regions.map(({ size }) => size));
  return { cost, explored, largest, moves, guards: cost - moves, steps, peak: search.at(steps).peak }[measure];
}

/** The cells that `data-is="KIND [DETAIL]"` stands for at a step, as `data-cells` lists them. */
export function cellsOf(figure, [kind, detail], step) {
  const session = sessionFor(figure, kind === "route" && detail ? { algorithms: [detail] } : {});
  const { rows, cols } = session.summary;
  const [search] = session.solver.searches;
  const at = step === undefined || step === "end" ? search.steps : Number(step);
  const marks = sceneOf({ ...shownOn(session, 0), step: at }).marks(Uint32Array.of(0, 0, rows, cols), false);
  const marked = (test) => marks.filter(test).map(({ cell }) => cell);
  const all = [...Array(rows * cols).keys()];
  const route = [...search.solution.route];
  const isA = (kind) => (cell) => session.maze.piece(cell).kind === kind;
  const { labels, regions, distances, cost } = search.solution;
  const cells = {
    explored: () => marked(({ status }) => status === "explored"),
    unreached: () => all.filter((cell) => distances[cell] < 0 && !isA("wall")(cell)),
    furthest: () => all.filter((cell) => distances[cell] === cost),
    seeds: () => regions.map(({ first }) => first),
    largest: () =>
      all.filter((cell) => regions[labels[cell] - 1]?.size === Math.max(...regions.map(({ size }) => size))),
    piece: () => all.filter(isA(detail)),
    ring: () => marked(({ cost }) => cost === Number(detail)),
    frontier: () => marked(({ status }) => ["queued", "delayed", "path"].includes(status)),
    current: () => [search.at(at).cell],
    "dead-end": () => (search.at(at + 1).frontier < search.at(at).frontier ? [search.at(at).cell] : []),
    top: () =>
      marks
        .filter(({ status }) => status === "path")
        .sort((a, b) => b.cost - a.cost)
        .slice(0, 1)
        .map(({ cell }) => cell),
    route: () => route,
    twice: () => route.filter((cell, index) => route.indexOf(cell) < index),
    broken: () => route.filter(isA("wall")),
  }[kind]();
  const places = [...new Set(cells)].sort((a, b) => a - b).map((cell) => placeOf(cell, cols).map((it) => it - 1));
  return places.join(" ");
}
