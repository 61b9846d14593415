export default {
  "docs.copy": "复制",
  "docs.copied": "已复制",
};
