export default {
  "weight.label": "A* 的估计值",
  "weight.zero": "没有估计值时，A* 就是 Dijkstra 算法。",
  "weight.under": "估计偏保守：仍然从不偏高，但扩展的结点更多。",
  "weight.one": "估计从不偏高，因此不会使路径变长。",
  "weight.over": "估计可能偏高，路径不一定最优。",
};
