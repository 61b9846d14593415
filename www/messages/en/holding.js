// What a node of a search over states holds, and what is said when there are too many.

import { define, plural } from "../index.js";

define("en", {
  "space.overBudget": "Too many states to search",
  "space.useCells": "Use the quick search, which waits at doors",

  "holding.some": "Holding",
  "holding.none": "Holding no keys",
  "holding.noKeys": "no keys",
  "holding.count": "{0} keys",
  "holding.broken": plural("{0} break", "{0} breaks"),
});
