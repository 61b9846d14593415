export default {
  "job.reading": "正在读取文本…",
  "job.generating": "正在生成迷宫…",
  "job.judging": "正在求解…",
  "job.cancel": "取消",
  "job.noWorker": "mazelab 处理耗时任务的部分未能加载。请检查网络后重试。",
};
