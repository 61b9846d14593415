// The tree view.

import { define } from "../index.js";

define("en", {
  "tree.hide": "Hide the tree",
  "tree.meaning":
    "Each node hangs from the one that found it. Point at a node to see its cell, or at a cell to see its node.",
  "tree.dropped": "A dashed node was replaced when its cell was found again.",
  "tree.mazeTooLarge": "This maze is too large for the tree, which is drawn for up to {0} cells.",
  "tree.tooLarge": "The tree is too large to draw here.",
});
