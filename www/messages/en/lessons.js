// How a lesson's challenge stands.

import { define } from "../index.js";

define("en", {
  "lesson.done": "Done! {0}",
  "lesson.notYet": "Not yet. {0}",
  "lesson.again": "Start again",
  "lesson.noRoute": "There is no route at all now.",
  "lesson.shortest": "The shortest route takes {0}.",
  "lesson.abandoned": "Cells that DFS backs out of: {0}.",
  "lesson.versus": "BFS takes {0}, and DFS {1}.",
  "lesson.naive": "Naive BFS takes {0}, and BFS {1}.",
  "lesson.visits": "Most visits to one cell: {0}.",
  "lesson.detour": "Naive BFS takes {0}, and Dijkstra {1}.",
  "lesson.greedy": "A* takes {0}, and greedy search {1}.",
  "lesson.onlyWalls": "Only add walls: undo the other changes, or start again.",
  "lesson.onlyGuards": "Only add guards: undo the other changes, or start again.",
  "lesson.onlyKeys": "Only add keys for door A: undo the other changes, or start again.",
  "lesson.onlyTerrain": "Only paint terrain: undo the other changes, or start again.",
  "lesson.onlyWallsOrGuards": "Only add walls or guards: undo the other changes, or start again.",
  "lesson.found": "The shortest route takes {0}, and marking only cells still finds a route.",
  "lesson.missed": "There is a route of {0}, and marking only cells misses it.",
  "lesson.islands": "The islands' sizes: {0}.",
  "lesson.starts": "Starts: {0}. Minutes: {1}.",
  "lesson.free": "Plain BFS takes {0}, and 0-1 BFS {1}.",
  "lesson.onlyStarts": "Only add starts: undo the other changes, or start again.",
  "lesson.onlyFree": "Only lay free ground: undo the other changes, or start again.",
});
