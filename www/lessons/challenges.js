// Checks a lesson's challenge each time its maze is solved. It uses only what any embedding page could.

/** @typedef {import("../../lib/index.js").Solution & { cost: number }} Solved */

/** @type {(slow: Solved, fast: Solved, margin: number) => [boolean, string]} */
const isSlower = (slow, fast, margin) => [slow.cost - fast.cost >= margin, `The times are ${slow.cost} and ${fast.cost}.`];

/**
 * Each gives whether it is met, and how things stand.
 * @type {Record<string, (...solutions: Solved[]) => [boolean, string]>}
 */
const CHALLENGES = {
  longRoute: (bfs) => [bfs.cost >= 20, `The shortest route takes ${bfs.cost} moves.`],
  deadEnd(dfs) {
    const abandoned = dfs.explored - new Set(dfs.route).size;
    return [abandoned >= 10, `Cells that DFS backs out of: ${abandoned}.`];
  },
  threeTimes: (bfs, dfs) => [dfs.cost >= 3 * bfs.cost, `BFS takes ${bfs.cost} moves, and DFS ${dfs.cost}.`],
  foolNaive: (naive, bfs) => isSlower(naive, bfs, 3),
  thrice({ route }) {
    const most = Math.max(...route.map((cell) => route.filter((other) => other === cell).length));
    return [most >= 3, `Most visits to one cell: ${most}.`];
  },
  foolGreedy: (astar, greedy) => isSlower(greedy, astar, 4),
};

for (const verdict of document.querySelectorAll("[data-challenge]")) {
  const element = /** @type {import("../../lib/element.js").MazeLab} */ (verdict.previousElementSibling);
  const challenge = CHALLENGES[verdict.getAttribute("data-challenge") ?? ""];
  element.addEventListener("mazelab-solve", () => {
    const solutions = /** @type {Solved[]} */ (element.solutions);
    const [isMet, standing] = solutions[0].solved ? challenge(...solutions) : [false, "There is no route at all now."];
    verdict.textContent = `${isMet ? "Done!" : "Not yet."} ${standing}`;
    verdict.classList.toggle("met", isMet);
  });
}
