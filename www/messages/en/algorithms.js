// Each algorithm's name. Its pseudocode is in pseudocode.js, and the page needs nothing more of it.

import { define } from "../index.js";

define("en", {
  "algorithm.bfs": "BFS",
  "algorithm.dfs": "DFS",
  "algorithm.dfs-stack": "Stack DFS",
  "algorithm.bfs-naive": "Naive BFS",
  "algorithm.backtracking": "Backtracking",
  "algorithm.dijkstra": "Dijkstra",
  "algorithm.astar": "A*",
  "algorithm.greedy": "Greedy",
  "algorithm.bidirectional": "Bidirectional",
  "algorithm.iddfs": "Iterative deepening",
  "algorithm.bfs-01": "0-1 BFS",
  "algorithm.jps": "Jump points",
});
