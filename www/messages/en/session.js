// What every client says: faults, the names of things, and answers.

import { define, plural } from "../index.js";

/** @type {import("../index.js").Entry} */
const rescued = (_name, _time, _moves, guards) =>
  `Rescued at time {1}, in {2} {2|move|moves}${guards ? ", past {3} {3|guard|guards}" : ""}`;

define("en", {
  number: "{0}",
  list: (...items) => items.map((_, slot) => `{${slot}}`).join(", "),
  sentences: (...items) => items.map((_, slot) => `{${slot}}`).join(" "),

  "fault.noWasm": "The maze is shown as text, because WebAssembly is blocked or could not be loaded here.",
  "fault.srcRefused": 'Could not load "{0}": the server answered {1}.',
  "fault.srcFailed": 'Could not load "{0}": the request was blocked or failed.',
  "setting.oneOf": '{0}="{1}" is not valid: it must be one of {2}.',
  "setting.algorithms": 'algorithm="{1}" is not valid: it must be one to four algorithms.',
  "setting.positive": '{0}="{1}" is not valid: it must be a number above 0.',
  "setting.fromZero": '{0}="{1}" is not valid: it must be a number from 0.',
  "setting.fromOne": '{0}="{1}" is not valid: it must be a whole number from 1.',
  "setting.marks": 'marks is not valid: it must be a list in JSON, such as [{"row": 0, "col": 2, "label": "A"}].',
  "setting.mark":
    "Mark {2} is not valid: row and col must be whole numbers from 0, label a text, and color a CSS colour.",
  "setting.step": '{0}="{1}" is not valid: it must be a whole number or end.',

  "piece.floor": "floor",
  "piece.wall": "wall",
  "piece.terrain": "ground that costs {0}",
  "piece.guard": "guard",
  "piece.start": "start",
  "piece.friend": "friend",
  "piece.goal": "goal",
  "piece.treasure": "treasure",
  "piece.angel": "angel",
  "piece.key": "key {0}",
  "piece.door": "door {0}",
  cell: "Row {0}, column {1}: {2}",

  "cost.none": "no route",
  "cost.moves": plural("{0} move", "{0} moves"),
  "cost.time": "time {0}",
  "cost.cost": "cost {0}",

  // The arguments are the algorithm, the cost, the moves, what the cost adds to the moves, and the cost in words.
  "answer.noEnds": "The maze has no start or goal yet",
  "answer.flood": "The search spreads as far as it can",
  "answer.treasure.none": "No way to the treasure",
  "answer.treasure.own": "{0} reaches the treasure in {4}",
  "answer.treasure.best": "The treasure can be reached in {4}",
  "answer.rescue.none": "The angel cannot be rescued",
  "answer.rescue.own": rescued,
  "answer.rescue.best": rescued,
  "answer.overLimit": "No route is within the limit. The best is {0}",
  "answer.ownOverLimit": "The route that was found is over the limit: {0}",
  "answer.grid.none": "There is no route",
  "answer.grid.own": "{0} finds a route: {4}",
  "answer.grid.best": "There is a route: {4}",
  "compare.own": "{0}: {1}.",
  "compare.moves": "Shortest: {0}.",
  "compare.time": "Fastest: {0}.",
  "compare.cost": "Cheapest: {0}.",
  "compare.unproven": "Best found: {0}.",
});
