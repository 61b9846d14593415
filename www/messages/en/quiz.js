import { define } from "../index.js";

define("en", {
  "quiz.question": "Which cell does {0} take next?",
  "quiz.noQuestion": "No more cells are taken. Step on to the end.",
  "quiz.hint": "Pick it on the board.",
  "quiz.firstHint": "Pick it on the board. Every search begins by taking a start.",
  "quiz.score": "Score: {0} of {1}.",
  "quiz.finalScore": "Final score: {0} of {1}.",
  "quiz.partScore": "Score from step {2} on: {0} of {1}.",
  "quiz.order": "Neighbours are tried in this order: {0}.",
  "quiz.orderWithDiagonals": "Neighbours are tried in this order: {0}, then the diagonals.",
  "quiz.backingUp": "At a dead end, it backs up.",
  "quiz.right": "Right. {0}",
  "quiz.rightButShown": "Right, but this step has been shown, so it earns no point. {0}",
  "quiz.nextTurn": "That was right for {0}. Now it is the turn of {1}.",
  "quiz.nextTurnShown": "That was right for {0}, but shown before, so it earns no point. Now it is the turn of {1}.",
  "quiz.backedUp": "Yes, the search backs up to that cell. Which new cell does it enter next?",
  "quiz.retake": "Retake",
  "direction.U": "up",
  "direction.R": "right",
  "direction.D": "down",
  "direction.L": "left",
});
