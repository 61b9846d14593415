/** The last lines of most pseudocode. See en/pseudocode.js for the bars. */
const arrival = (action = "结束") => `key|  若是钥匙：拾取
goal|  若是终点：${action}|win-goal
goal|  若是边缘出口：${action}|win-border
goal|  若钥匙已集齐：${action}|win-keys`;

const sameness = (word = "已访问") => `|# ${word} = 格子和钥匙都相同|keys
|# ${word} = 格子和破墙次数都相同|breaks
|# ${word} = 格子、钥匙、破墙次数都相同|keys-breaks`;

/** @type {(take: string, add: string, delay?: string) => string} */
const queueCode = (take, add, delay = "") => `begin|起点入队
empty|循环：${take}出队
wait|  若是未开的门：暂时搁置
${delay}${arrival()}
expand|  ${add}的相邻结点入队
${sameness()}`;

export default {
  "code.bfs": queueCode("队头结点", "未访问", "fight|  若代价未付完：重新入队\n"),
  "code.bfs-naive": queueCode("队头结点", "未访问"),
  "code.bfs-01": `begin|起点加入双端队列
empty|循环：取出队首结点
skip|  若已扩展过：跳过
wait|  若是未开的门：暂时搁置
${arrival()}
expand|  对每个未访问或代价更小的相邻结点：
expand|    代价为 0：加入队首
expand|    否则：加入队尾
${sameness("已扩展")}`,
  "code.dijkstra": queueCode("{0}最小的结点", "未访问或代价更小"),
  "code.astar": queueCode("{0}最小的结点", "未访问或代价更小"),
  "code.greedy": queueCode("{0}最小的结点", "未访问"),
  "code.jps": `begin|起点入队
empty|循环：{0}最小的结点出队
${arrival()}
expand|  沿路径可能延伸的各方向扫描
expand|  可能转弯的格子（跳点）入队`,
  "code.bidirectional": `begin|起点和终点入队
empty|循环：两侧中代价最小的结点出队
goal|  若不可能以更小代价相遇：结束
expand|  未访问或代价更小的相邻结点入队
expand|  记下目前代价最小的相遇点`,
  "code.iddfs": `begin restart empty|深度上限 = 0, 1, 2…：访问(起点)
enter|访问(格子)：若未超过上限，入栈
${arrival()}
enter|  访问每个未访问或更浅的相邻结点
back|  出栈
${sameness()}`,
  "code.dfs": `begin enter|访问(格子)：入栈
${arrival()}
|  对每个未访问的相邻结点：
wait|    若是未开的门：暂时搁置
enter|    访问(相邻结点)
back|  出栈
${sameness()}`,
  "code.dfs-stack": `begin|起点入栈
empty|循环：栈顶结点出栈
skip|  若已扩展过：跳过
wait|  若是未开的门：暂时搁置
${arrival()}
expand|  未扩展的相邻结点入栈
${sameness("已扩展")}`,
  "code.backtracking": `begin enter|访问(格子)：入栈
${arrival("记录路径")}
|  对每个可走的相邻结点：
enter|    若更早到达或有新钥匙：访问它|keys-apart
enter|    若未访问或更早到达：访问它|nodes-alone
back|  出栈
${sameness()}`,
};
