export default {
  Lessons: "课程",
  "Costly ground · mazelab": "带代价的地形 · mazelab",
  "DFS dives and backs up · mazelab": "深度优先搜索：深入与回溯 · mazelab",
  "Keys and doors · mazelab": "钥匙与门 · mazelab",
  "Figures in your own pages · mazelab": "把图放进你的网页 · mazelab",
  "Guards break naive BFS · mazelab": "守卫让朴素 BFS 出错 · mazelab",
  "Lessons · mazelab": "课程 · mazelab",
  "Pruning, Dijkstra and A* · mazelab": "剪枝、Dijkstra 算法与 A* · mazelab",
  "BFS spreads in rings · mazelab": "广度优先搜索：逐层扩展 · mazelab",
  "BFS against DFS · mazelab": "BFS 与 DFS 的比较 · mazelab",
  "What visited must remember · mazelab": "访问标记要记住什么 · mazelab",
};
