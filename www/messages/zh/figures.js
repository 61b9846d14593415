export default {
  "figure.carrying": "{0}。用方向键移动，按回车键放下。",
  "figure.needsFull": "{0} 需要完整脚本。请改为加载 mazelab.js，而不是 mazelab-view.js。",
};
