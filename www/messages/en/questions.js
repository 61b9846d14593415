// Regions and fill: what is asked, and the answers.

import { define } from "../index.js";

define("en", {
  "question.regions": "How many regions are there?",
  "question.fill": "How long until every cell is reached?",
  "answer.regions": "There {0|is|are} {0} {0|region|regions}",
  "answer.regions.one": "It has {0} {0|cell|cells}.",
  "answer.regions.sizes": "Sizes: {0}. The largest has {1} {1|cell|cells}.",
  "answer.regions.largest": "The largest has {0} {0|cell|cells}.",
  "answer.regions.border": "At the border: {0}.",
  "answer.fill": "Every cell is reached by time {0}",
  "answer.fill.none": "Some cells are never reached",
  "answer.fill.noStart": "Draw a start for the fill to spread from",
  "answer.noGoal": "There is no goal yet",
  "cost.regions": "{0} {0|region|regions}",
  "cost.fill": "filled at time {0}",
  "cost.unfilled": "not filled",
  "cell.region": "{0}, region {1} of {2} {2|cell|cells}",
  "cell.regionAtBorder": "{0}, region {1} of {2} {2|cell|cells}, at the border",
  "legend.regions": "Regions, with their sizes",
  "legend.scan": "Scan",
  "legend.unreached": "Never reached",
  "play.regions": "Regions have no walker. Ask for a route to walk this maze",
  "play.fill": "A fill has no goal to walk to. Ask for a route to walk this maze",
  "ask.route": "Find a route",
  "ask.regions": "Count regions",
  "ask.fill": "Fill from the start",
  ask: "Question",
});
