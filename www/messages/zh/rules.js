export default {
  "used.rules": "规则：{0}",
  "used.rulesOf": "{1} 的规则：{0}",
  "used.four": "四方向",
  "used.eight": "八方向",
  "used.octile": "八方向（斜走代价 √2）",
  "used.all-keys": "集齐钥匙才能开门",
  "used.any-key": "一把钥匙即可开门",
  "used.keys": "收集所有钥匙",
  "used.border": "从边缘离开",
  "used.breaks": "最多破墙 {0} 次",
  "used.limit": "少于 {0} 步",
};
