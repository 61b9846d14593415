export default {
  WALK_IS_OVER: "行走已经结束。",
  MOVE_IS_TOO_FAR: "请选择相邻的格子。",
  MOVE_IS_DIAGONAL: "这个迷宫不能斜走。",
  MOVE_LEAVES_MAZE: "已经到迷宫的边缘了。",
  MOVE_CUTS_CORNER: "斜走时不能碰到墙。",
  MOVE_HITS_WALL: "有墙挡路。",
  MOVE_NEEDS_A_BREAK: "有墙挡路，而破墙次数已经用完。",
  MOVE_HAS_NO_KEY: "门 {0} 没有钥匙，无法打开。",
  MOVE_NEEDS_KEYS: "门 {0} 需要 {1} 把对应的钥匙，你有 {2} 把。",
};
