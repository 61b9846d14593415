// What the rules add to a board.

import { define } from "../index.js";

define("en", {
  "piece.free": "free ground",
  "piece.ice": "ice",
  "piece.refill": "battery",
  "piece.fire": "fire",
  "piece.portal": "portal {0}",
  "piece.height": "height {0}",
  "brush.free": "Free ground",
  "brush.ice": "Ice",
  "brush.refill": "Battery",
  "brush.fire": "Fire",
  "brush.portal": "Portal",
  "brush.height": "Height",
  "legend.free": "Free to enter",
  "legend.ice": "Ice: the walker slides on",
  "legend.refill": "Refills the counter",
  "legend.fire": "Fire, with the time at which it arrived",
  "legend.portal": "Portal to the same letter",
  "legend.height": "Height",
  "legend.heading": "Heading",
  "legend.leap": "Jump, portal or change of floor",
  "floor.name": "Floor {0}",
  "floor.place": "({0}, {1}, {2})",
  "floor.cell": "Floor {0}, row {1}, column {2}: {3}",
  "cell.height": "{0}, height {1}",
  "floor.words": "floor {0}, row {1}, column {2}",
});
