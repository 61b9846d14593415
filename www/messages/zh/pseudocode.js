// See en/pseudocode.js for the bars.

/** @type {(action?: string) => string} */
const arrival = (action = "结束") => `key|  若是钥匙：拾取
goal|  若是终点：${action}|win-goal
goal|  若是边缘出口：${action}|win-border
goal|  若在边缘上：${action}|win-edge
goal|  若钥匙已集齐：${action}|win-keys`;

const ENDING = `walk|沿 parent[] 走回起点|route nodes-alone
walk|沿 parent[] 连起通往各钥匙的路|route keys-apart
done|检查是否每个格子都有距离|fill`;

/** @type {(which: string, add?: string) => string} */
const expansion = (which, add = "入队") => `expand|  对每个${which}的相邻结点：
expand|    记下父结点，${add}|route
expand|    记下距离，${add}|fill`;

/** @type {(take: string, which: string, delay?: string) => string} */
const queueCode = (take, which, delay = "") => `begin|所有起点入队
empty|循环：${take}出队
wait|  若是未开的门：暂时搁置
${delay}${arrival()}
${expansion(which)}
${ENDING}`;

const SCAN = `begin done|逐行扫描每个格子：
scan|  若是空地且不属于任何连通块：`;

const QUEUE_REGIONS = `${SCAN}
scan|    新建连通块：标记它，入队
expand|    当队列不空：
expand|      队头结点出队
expand|      标记未标记的相邻格子，入队`;

export default {
  "code.bfs": queueCode("队头结点", "未访问", "fight|  若代价未付完：重新入队\n"),
  "code.bfs-naive": queueCode("队头结点", "未访问"),
  "code.bfs-01": `begin|所有起点加入双端队列
empty|循环：队头结点出队
skip|  若已扩展过：跳过
wait|  若是未开的门：暂时搁置
${arrival()}
${expansion("未访问或代价更小", "加入：")}
expand|      移动免费则放到队头
expand|      代价为 1 则放到队尾
${ENDING}`,
  "code.dijkstra": queueCode("{0}最小的结点", "未访问或代价更小"),
  "code.astar": queueCode("{0}最小的结点", "未访问或代价更小"),
  "code.greedy": queueCode("{0}最小的结点", "未访问"),
  "code.jps": `begin|所有起点入队
empty|循环：{0}最小的结点出队
${arrival()}
expand|  沿各方向扫描，寻找跳点
expand|    记下父结点，入队
${ENDING}`,
  "code.bidirectional": `begin|起点和终点入队
empty|循环：两侧中代价最小的结点出队
goal|  若不可能以更小代价相遇：结束
${expansion("未访问或代价更小")}
expand|  记下目前代价最小的相遇点
walk|从相遇点沿 parent[] 走到两端`,
  "code.iddfs": `begin restart empty|深度上限 = 0, 1, 2…：访问(起点)
enter|访问(格子)：若未超过上限，入栈
${arrival()}
|  对每个未访问或更浅的相邻结点：
enter|    记下父结点，访问它
back|  出栈
${ENDING}`,
  "code.dfs": `begin enter|访问(格子)：入栈
${arrival()}
|  对每个未访问的相邻结点：
wait|    若是未开的门：暂时搁置
enter|    记下父结点，访问它|route
enter|    记下距离，访问它|fill
back|  出栈
${ENDING}`,
  "code.dfs-stack": `begin|所有起点入栈
empty|循环：栈顶结点出栈
skip|  若已扩展过：跳过
wait|  若是未开的门：暂时搁置
${arrival()}
${expansion("未扩展", "入栈")}
${ENDING}`,
  "code.backtracking": `begin enter|访问(格子)：入栈
${arrival("记下当前的栈")}
|  对每个可走的相邻结点：
enter|    若更早到达或有新钥匙：访问它|keys-apart
enter|    若未访问或更早到达：访问它|nodes-alone
back|  出栈
walk|最后记下的栈就是路径`,

  "code.bfs.regions": QUEUE_REGIONS,
  "code.bfs-naive.regions": QUEUE_REGIONS,
  "code.dfs.regions": `${SCAN}
scan|    新建连通块：访问(格子)
enter|访问(格子)：标记它，入栈
enter|  访问每个未标记的相邻格子
back|  出栈`,
  "code.dfs-stack.regions": `${SCAN}
scan|    新建连通块：它入栈
skip expand|    当栈不空：
skip|      出栈；若已标记则跳过
expand|      标记它；未标记的相邻格子入栈`,

  "remark.state": "# 结点 = 格子加上{0}",
  "remark.marksCells": "# 已访问 = 格子相同，不管持有什么",
  "remark.jumps": "# 跳跃到的格子也是相邻结点",
  "remark.heading": "# 转向会增加这一步的代价",
  "remark.counter": "# 任何一步都不能超支计数器",
  "remark.fire": "# 只能在格子着火之前进入",
  "remark.portals": "# 传送门通向同字母的传送门",
  "remark.ice": "# 相邻结点是滑行停下的格子",
  "remark.heights": "# 高度可能禁止某一步，或决定其代价",
  "remark.floors": "# 上下层的同一格也是相邻结点",
  "part.keys": "钥匙",
  "part.breaks": "破墙次数",
  "part.heading": "朝向",
  "part.counter": "计数",
  "part.time": "时刻",
};
