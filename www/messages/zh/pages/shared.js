export default {
  Site: "网站导航",
  Learn: "学习",
  Homework: "作业",
  "Test my code": "测试我的代码",
};
