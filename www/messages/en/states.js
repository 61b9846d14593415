// Searches over states: the switch of space, and the layers view.

import { define, plural } from "../index.js";

define("en", {
  "space.label": "How to handle keys",
  "space.states": "Revisit cells with new keys",
  "space.cells": "Wait at locked doors",
  "space.states.meaning": "The search visits a cell again when it holds other keys, so BFS finds the shortest route.",
  "space.cells.meaningWithRepeats":
    "The search does not tell sets of keys apart. Its route may be longer than the shortest.",
  "space.cells.meaning":
    "The search visits each cell once, and comes back to a door when it has the keys. Its route may be longer than the shortest.",

  "layers.toggle": "Layers",
  "layers.hint": "A board for each state that a cell can be in",
  "layers.meaning": "A state is a cell and its {0}. The route hops to another board when that part changes.",
  "layers.overlaid": "A state is a cell and its {0}, so a cell can be searched more than once.",
  "layers.crowded": plural(
    "{0} layer so far. Large: the current one. Small: the route's.",
    "{0} layers so far. Large: the current one. Small: the route's.",
  ),
  "layers.crowdedAlone": plural(
    "{0} layer so far. This is the current one.",
    "{0} layers so far. This is the current one.",
  ),
  "layers.start": "at the start",
  "space.cell-marks.meaning": "The classic mistake: a cell is marked as visited whatever the walker holds there.",
});
