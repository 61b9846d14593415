// Checks a lesson's challenge each time its maze is solved. Keeps it, and the lesson's quiz, for the tab.
// It uses only what any embedding page could.

import { unlessBlocked } from "../language/choice.js";
import { say } from "../language/page.js";
import "../messages/en/lessons.js";
import "../messages/en/session.js";
import { h } from "../view/dom.js";

/** @typedef {import("../../lib/index.js").Solution & { cost: number }} Solved */

const VERSION = 1;

const moves = (/** @type {number} */ count) => say("cost.moves", count);

/**
 * Each gives whether it is met, and how things stand.
 * @type {Record<string, (...solutions: Solved[]) => [boolean, string]>}
 */
const CHALLENGES = {
  longRoute: (bfs) => [bfs.cost >= 20, say("lesson.shortest", moves(bfs.cost))],
  deadEnd(dfs) {
    const abandoned = dfs.explored - new Set(dfs.route).size;
    return [abandoned >= 10, say("lesson.abandoned", abandoned)];
  },
  threeTimes: (bfs, dfs) => [dfs.cost >= 3 * bfs.cost, say("lesson.versus", moves(bfs.cost), dfs.cost)],
  foolNaive: (naive, bfs) => [naive.cost - bfs.cost >= 3, say("lesson.naive", naive.cost, bfs.cost)],
  thrice({ route }) {
    const most = Math.max(...route.map((cell) => route.filter((other) => other === cell).length));
    return [most >= 3, say("lesson.visits", most)];
  },
  detour: (naive, dijkstra) => [
    dijkstra.route.length - naive.route.length >= 4,
    say("lesson.detour", moves(naive.route.length - 1), dijkstra.route.length - 1),
  ],
  savedBreak: (bfs, marking) => [
    !marking.solved,
    say(marking.solved ? "lesson.found" : "lesson.missed", moves(bfs.cost)),
  ],
  equalIslands({ regions = [] }) {
    const sizes = regions.map(({ size }) => size);
    return [sizes.length === 3 && new Set(sizes).size === 1, say("lesson.islands", sizes)];
  },
  threeStarts({ cost, distances = [] }) {
    const starts = [...distances].filter((distance) => distance === 0).length;
    return [starts <= 3 && cost <= 3, say("lesson.starts", starts, cost)];
  },
  freeRoad: (naive, deque) => [
    deque.route.length - naive.route.length >= 4,
    say("lesson.free", moves(naive.route.length - 1), deque.route.length - 1),
  ],
  foolGreedy: (astar, greedy) => [greedy.cost - astar.cost >= 4, say("lesson.greedy", astar.cost, greedy.cost)],
};

/** @type {Record<string, [RegExp, string] | undefined>} What a challenge lets the reader add, if not walls alone. */
const ADDITIONS = {
  foolNaive: [/x/, "lesson.onlyGuards"],
  thrice: [/a/, "lesson.onlyKeys"],
  detour: [/[2-9]/, "lesson.onlyTerrain"],
  threeStarts: [/@/, "lesson.onlyStarts"],
  freeRoad: [/0/, "lesson.onlyFree"],
  foolGreedy: [/[#x]/, "lesson.onlyWallsOrGuards"],
};

/**
 * Whether `maze` is `first`, but for allowed symbols on its floor. Both are canonical text.
 * @type {(first: string, maze: string, allowed: RegExp) => boolean}
 */
const onlyAdds = (first, maze, allowed) =>
  first.length === maze.length &&
  [...first].every((symbol, at) => symbol === maze[at] || (symbol === "." && allowed.test(maze[at])));

for (const challenge of document.querySelectorAll("[data-challenge]")) {
  // A second figure searches the same maze in another way.
  const [element, witness] = challenge.querySelectorAll("maze-lab");
  const name = challenge.getAttribute("data-challenge") ?? "";
  const [allowed, reminder] = ADDITIONS[name] ?? [/[X#]/, "lesson.onlyWalls"];
  const key = `mazelab.challenge.${name}`;
  let first = "";
  const show = (/** @type {string} */ maze) => Object.assign(element, { maze, step: "end" });

  // Under the boards, so that a longer verdict does not move them in the middle of a stroke.
  const verdict = h("p", { class: "verdict", role: "status" });
  const again = h("button", { type: "button", hidden: "", onclick: () => show(first) }, say("lesson.again"));
  challenge.append(verdict);
  challenge.after(again);

  const check = async () => {
    if (!first) {
      first = element.maze;
      const kept = unlessBlocked(() => JSON.parse(sessionStorage.getItem(key) ?? "null"));
      // The lesson may have been given another maze since.
      if (kept?.version === VERSION && kept.first === first && kept.maze !== first) return void show(kept.maze);
    }
    const { maze } = element;
    const solutions = /** @type {Solved[]} */ ([...element.solutions]);
    if (witness) {
      await Object.assign(witness, { maze, step: "end" }).ready;
      if (maze !== element.maze) return;
      solutions.push(.../** @type {Solved[]} */ (witness.solutions));
    }
    const [isMet, standing] = !onlyAdds(first, maze, allowed)
      ? [false, say(reminder)]
      : solutions[0].solved
        ? CHALLENGES[name](...solutions)
        : [false, say("lesson.noRoute")];
    verdict.textContent = say(isMet ? "lesson.done" : "lesson.notYet", standing);
    verdict.classList.toggle("met", isMet);
    again.hidden = maze === first;
    unlessBlocked(() => sessionStorage.setItem(key, JSON.stringify({ version: VERSION, first, maze })));
  };
  element.addEventListener("mazelab-solve", check);
  // It may have been solved while the translation was loading.
  if (element.solutions?.length) check();
}

for (const [at, found] of document.querySelectorAll("maze-lab[mode=predict]").entries()) {
  const element = /** @type {import("../../lib/element.js").MazeLab} */ (found);
  const key = `mazelab.quiz.${location.pathname}.${at}`;
  element.attempt = unlessBlocked(() => JSON.parse(sessionStorage.getItem(key) ?? "null")) ?? null;
  const keep = () => unlessBlocked(() => sessionStorage.setItem(key, JSON.stringify(element.attempt)));
  element.addEventListener("mazelab-score", keep);
}
