export default {
  "tree.hide": "隐藏搜索树",
  "tree.meaning": "每个结点挂在发现它的结点之下。指向结点可看到对应的格子，反之亦然。",
  "tree.dropped": "虚线结点已被同一个格子的另一个结点取代。",
  "tree.mazeTooLarge": "迷宫太大，搜索树最多支持 {0} 个格子。",
  "tree.tooLarge": "搜索树太大，这里画不下。",
};
