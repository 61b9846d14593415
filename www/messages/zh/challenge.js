export default {
  "challenge.link": "对方打开链接即可试玩这个迷宫，挑战你的成绩：{0}。链接不含你的路径。",
};
