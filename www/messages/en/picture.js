// Opening a picture of a maze.

import { define } from "../index.js";

define("en", {
  "picture.undecoded": "The browser could not decode this picture.",
  "picture.tooLarge": "A picture of {0} x {1} is too large: the limit is 8192 x 8192.",
  "picture.reading": "Reading the picture…",
  "picture.opened": "This maze was read from a picture.",
  "picture.adjust": "Check against the picture",
  "picture.title": "Open {0}",
  "picture.canvas": "The picture. Arrow keys move a pointer, faster with Shift, and Enter places an end.",
  "picture.clickStart": "Click where the maze starts.",
  "picture.clickGoal": "Now click where it ends.",
  "picture.routeFound": "Here is the route. Drag an end to move it.",
  "picture.noRoute": "Walls part the two ends. Drag one, or try a lower threshold.",
  "picture.failed": "Nothing can be read with these settings. {0}",
  "picture.unclear":
    "{0} {0|cell is|cells are} not clearly wall or floor, so the answer could be wrong. Try another threshold, ignore the grid, or use a sharper picture.",
  "picture.aboutGrid": "Blue is wall. A grid of {0} x {1} cells was found.",
  "picture.aboutTraced": "Blue is wall. The picture is traced as {0} x {1} cells.",
  "picture.threshold": "Threshold",
  "picture.light": "Walls are light",
  "picture.traced": "Ignore the grid",
  "picture.cancel": "Cancel",
  "picture.open": "Open",
});
