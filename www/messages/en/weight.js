// The weight of A*'s estimate.

import { define } from "../index.js";

define("en", {
  "weight.label": "A*'s estimate",
  "weight.zero": "With no estimate, A* is Dijkstra's algorithm.",
  "weight.under": "The estimate is low, so the route is still the best, but more cells are explored.",
  "weight.one": "The estimate is never too high, so it cannot make the route longer.",
  "weight.over": "The estimate can be too high, so the route may not be the best.",
});
