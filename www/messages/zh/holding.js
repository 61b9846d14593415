export default {
  "space.overBudget": "状态太多，无法搜索",
  "space.useCells": "改用在门前等待的快速搜索",
  "holding.some": "持有",
  "holding.none": "没有钥匙",
  "holding.noKeys": "没有钥匙",
  "holding.count": "{0} 把钥匙",
  "holding.broken": "破墙 {0} 次",
};
