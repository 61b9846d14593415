export default {
  "weight.label": "A* 的估计值",
  "weight.zero": "没有估计值时，A* 就是 Dijkstra 算法。",
  "weight.under": "估计值偏低：路径仍然最优，但扩展的格子更多。",
  "weight.one": "估计从不偏高，因此不会使路径变长。",
  "weight.over": "估计可能偏高，路径不一定最优。",
};
