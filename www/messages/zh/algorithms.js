export default {
  "algorithm.bfs": "BFS",
  "algorithm.dfs": "DFS",
  "algorithm.dfs-stack": "栈式 DFS",
  "algorithm.bfs-naive": "朴素 BFS",
  "algorithm.backtracking": "回溯法",
  "algorithm.dijkstra": "Dijkstra",
  "algorithm.astar": "A*",
  "algorithm.greedy": "贪心搜索",
  "algorithm.bidirectional": "双向搜索",
  "algorithm.iddfs": "迭代加深",
  "algorithm.bfs-01": "0-1 BFS",
  "algorithm.jps": "跳点搜索",
};
