export default {
  "Test my code · mazelab": "测试我的代码 · mazelab",
};
