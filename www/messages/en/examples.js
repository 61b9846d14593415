// The examples of each question and each rule.

import { define } from "../index.js";

define("en", {
  "example.quiz": "A first quiz",
  "example.quiz.about": "Small enough to predict every step.",
  "example.islands": "Count the islands",
  "example.islands.about": "A scan starts a flood on each new one.",
  "example.rot": "Rot from three starts",
  "example.rot.about": "How soon is each cell reached, and which never are?",
  "example.knight": "A knight's moves",
  "example.knight.about": "Other moves, and the same BFS.",
  "example.free": "Free roads: 0-1 BFS",
  "example.free.about": "A free move goes to the front of the deque.",
  "example.turns": "Turns cost extra",
  "example.turns.about": "The heading is part of the state.",
  "example.fuse": "Seven moves to a battery",
  "example.fuse.about": "The route goes out of its way to refill.",
  "example.fire": "Outrun the fire",
  "example.fire.about": "The nearer exit burns first.",
  "example.portals": "Portals",
  "example.portals.about": "Each leads to its twin.",
  "example.ice": "Slide on ice",
  "example.ice.about": "Only a rock can stop you.",
  "example.climb": "Climb the hill",
  "example.climb.about": "A step may go up by one at most.",
  "example.floors": "Three floors",
  "example.floors.about": "A maze with an upstairs.",
  "example.leaps": "Two jumps to spend",
  "example.leaps.about": "Save them for the walls with no gap.",
  "example.breaks": "Break one wall",
  "example.breaks.about": "The first wall is tempting, but the last has no gap.",
});
