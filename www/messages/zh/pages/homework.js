export default {
  Playground: "实验场",
  "Homework · mazelab": "作业 · mazelab",
};
