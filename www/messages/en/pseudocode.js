// Each algorithm's pseudocode. Before a line's bar are the tags by which the engine lights it; a line none of whose
// tags can occur in a search is left out. So is one with a second bar, unless each word after that is true of the search.
// The argument is what a priority queue sorts by. A rule that is in play adds its `remark`, if it has one.

import { define } from "../index.js";

/** @type {(action?: string) => string} */
const arrival = (action = "stop") => `key|  if it is a key: pick it up
goal|  if it is the goal: ${action}|win-goal
goal|  if it is a border exit: ${action}|win-border
goal|  if it is on the border: ${action}|win-edge
goal|  if every key is held: ${action}|win-keys`;

const ENDING = `walk|walk back along parent[] to the start|route nodes-alone
walk|join the ways to each key, along parent[]|route keys-apart
done|check that every cell has a distance|fill`;

/** @type {(which: string, add?: string) => string} */
const expansion = (which, add = "add it") => `expand|  for each ${which} neighbour:
expand|    set its parent, and ${add}|route
expand|    set its distance, and ${add}|fill`;

/** @type {(take: string, which: string, delay?: string) => string} */
const queueCode = (take, which, delay = "") => `begin|put each start in the queue
empty|repeat: take ${take}
wait|  if it is a shut door: set it aside
${delay}${arrival()}
${expansion(which)}
${ENDING}`;

const SCAN = `begin done|for each cell, row by row:
scan|  if it is open and has no region:`;

const QUEUE_REGIONS = `${SCAN}
scan|    start a region: mark it and add it
expand|    while the queue is not empty:
expand|      take the oldest
expand|      mark and add its unmarked neighbours`;

define("en", {
  "code.bfs": queueCode("the oldest", "unseen", "fight|  if it costs more yet: queue it again\n"),
  "code.bfs-naive": queueCode("the oldest", "unseen"),
  "code.bfs-01": `begin|put each start in the deque
empty|repeat: take the front
skip|  if it was taken before: skip it
wait|  if it is a shut door: set it aside
${arrival()}
${expansion("unseen or cheaper", "add it:")}
expand|      at the front, if the move is free
expand|      at the back, if it costs 1
${ENDING}`,
  "code.dijkstra": queueCode("the least {0}", "unseen or cheaper"),
  "code.astar": queueCode("least {0}", "unseen or cheaper"),
  "code.greedy": queueCode("the least {0}", "unseen"),
  "code.jps": `begin|put each start in the queue
empty|repeat: take least {0}
${arrival()}
expand|  scan each way for a cell to turn at
expand|    set its parent, and add it
${ENDING}`,
  "code.bidirectional": `begin|put both ends in the queue
empty|repeat: take the least cost, either side
goal|  if no meeting can be cheaper: stop
${expansion("unseen or cheaper")}
expand|  note the cheapest meeting so far
walk|from there, follow parent[] to each end`,
  "code.iddfs": `begin restart empty|for limit = 0, 1, 2…: visit(start)
enter|visit(cell): if within limit, push it
${arrival()}
|  for each unseen or nearer neighbour:
enter|    set its parent, and visit it
back|  pop it
${ENDING}`,
  "code.dfs": `begin enter|visit(cell): push it
${arrival()}
|  for each unseen neighbour:
wait|    shut door: set it aside
enter|    set its parent, and visit it|route
enter|    set its distance, and visit it|fill
back|  pop it
${ENDING}`,
  "code.dfs-stack": `begin|push each start
empty|repeat: pop the newest
skip|  if it was taken before: skip it
wait|  if it is a shut door: set it aside
${arrival()}
${expansion("untaken", "push it")}
${ENDING}`,
  "code.backtracking": `begin enter|visit(cell): push it
${arrival("note the stack")}
|  for each open neighbour:
enter|    if sooner, or with new keys: visit|keys-apart
enter|    if unseen or sooner: visit it|nodes-alone
back|  pop it
walk|the last stack noted is the route`,

  "code.bfs.regions": QUEUE_REGIONS,
  "code.bfs-naive.regions": QUEUE_REGIONS,
  "code.dfs.regions": `${SCAN}
scan|    start a region: visit(cell)
enter|visit(cell): mark it, and push it
enter|  visit each unmarked neighbour
back|  pop it`,
  "code.dfs-stack.regions": `${SCAN}
scan|    start a region: push the cell
skip expand|    while the stack is not empty:
skip|      pop; skip it if it is marked
expand|      mark it; push unmarked neighbours`,

  "remark.state": "# a node is a cell and its {0}",
  "remark.marksCells": "# seen = same cell, whatever is held",
  "remark.jumps": "# a jump leads to a neighbour too",
  "remark.heading": "# a turn adds to the cost of a move",
  "remark.counter": "# no move may overspend the counter",
  "remark.fire": "# enter a cell only before it burns",
  "remark.portals": "# a portal leads on to its twin",
  "remark.ice": "# a neighbour is where a slide stops",
  "remark.heights": "# heights may forbid or price a step",
  "remark.floors": "# above and below are neighbours too",
  "part.keys": "keys",
  "part.breaks": "breaks used",
  "part.heading": "heading",
  "part.counter": "counter",
  "part.time": "time",
});
