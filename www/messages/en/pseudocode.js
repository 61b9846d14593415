// Each algorithm's pseudocode. Before a line's bar are the tags by which the engine lights it; a line none of whose
// tags can occur in a search is left out. So is one with a second bar, unless the word after that is true of the search.
// The argument is what a priority queue sorts by.

import { define } from "../index.js";

/** @type {(action?: string) => string} */
const arrival = (action = "stop") => `key|  if it is a key: pick it up
goal|  if it is the goal: ${action}|win-goal
goal|  if it is a border exit: ${action}|win-border
goal|  if every key is held: ${action}|win-keys`;

/** @type {(word?: string) => string} */
const sameness = (word = "seen") => `|# ${word} = same cell and same keys|keys
|# ${word} = same cell, same breaks used|breaks
|# ${word} = same cell, keys and breaks|keys-breaks`;

/** @type {(take: string, add: string, delay?: string) => string} */
const queueCode = (take, add, delay = "") => `begin|put the start in the queue
empty|repeat: take ${take}
wait|  if it is a shut door: set it aside
${delay}${arrival()}
expand|  add its ${add} neighbours
${sameness()}`;

define("en", {
  "code.bfs": queueCode("the oldest", "unseen", "fight|  if it costs more yet: queue it again\n"),
  "code.bfs-naive": queueCode("the oldest", "unseen"),
  "code.bfs-01": `begin|put the start in the deque
empty|repeat: take the front
skip|  if it was taken before: skip it
wait|  if it is a shut door: set it aside
${arrival()}
expand|  for each unseen or cheaper neighbour:
expand|    free move: add it at the front
expand|    otherwise: add it at the back
${sameness("taken")}`,
  "code.dijkstra": queueCode("the least {0}", "unseen or cheaper"),
  "code.astar": queueCode("least {0}", "unseen or cheaper"),
  "code.greedy": queueCode("the least {0}", "unseen"),
  "code.jps": `begin|put the start in the queue
empty|repeat: take least {0}
${arrival()}
expand|  scan each way that a route may go on
expand|  add the cells where it may turn`,
  "code.bidirectional": `begin|put both ends in the queue
empty|repeat: take the least cost, either side
goal|  if no meeting can be cheaper: stop
expand|  add its unseen or cheaper neighbours
expand|  note the cheapest meeting so far`,
  "code.iddfs": `begin restart empty|for limit = 0, 1, 2…: visit(start)
enter|visit(cell): if within limit, push it
${arrival()}
enter|  visit each unseen or nearer neighbour
back|  pop it
${sameness()}`,
  "code.dfs": `begin enter|visit(cell): push it
${arrival()}
|  for each unseen neighbour:
wait|    shut door: set it aside
enter|    visit(neighbour)
back|  pop it
${sameness()}`,
  "code.dfs-stack": `begin|push the start
empty|repeat: pop the newest
skip|  if it was taken before: skip it
wait|  if it is a shut door: set it aside
${arrival()}
expand|  push its neighbours not yet taken
${sameness("taken")}`,
  "code.backtracking": `begin enter|visit(cell): push it
${arrival("note route")}
|  for each open neighbour:
enter|    if sooner, or with new keys: visit|keys-apart
enter|    if unseen or sooner: visit it|nodes-alone
back|  pop it
${sameness()}`,
});
