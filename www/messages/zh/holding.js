export default {
  "space.overBudget": "状态太多，无法搜索",
  "space.useCells": "只搜索格子",
  "holding.some": "持有",
  "holding.none": "没有钥匙",
  "holding.noKeys": "没有钥匙",
  "holding.count": "{0} 把钥匙",
  "holding.broken": "破墙 {0} 次",
};
