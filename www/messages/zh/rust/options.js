export default {
  OPTIONS_NOT_OBJECT: "选项必须是对象。",
  OPTION_NOT_OBJECT: "选项“{0}”必须是对象。",
  OPTION_NOT_STRING: "选项“{0}”必须是字符串。",
  OPTION_NOT_FLAG: "选项“{0}”必须是 true 或 false。",
  OPTION_NOT_NUMBER: "选项“{0}”必须是数。",
  OPTION_NOT_WHOLE: "选项“{0}”必须是 0 到 4294967295 之间的整数。",
  OPTION_NOT_CELL: "选项“{0}”必须是 [row, col]，从 0 起计。",
};
