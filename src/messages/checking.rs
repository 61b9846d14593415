//! What the checker says of a learner's program.

super::catalogue! {
    VERDICT_ACCEPTED = "Accepted";
    VERDICT_WRONG_ANSWER = "Wrong answer";
    VERDICT_BAD_FORMAT = "Right answer, wrong format";
    VERDICT_CRASHED = "Crashed";
    VERDICT_TOO_SLOW = "Too slow";
    VERDICT_TOO_MUCH_MEMORY = "Too much memory";
    VERDICT_DOES_NOT_COMPILE = "Does not compile";

    NOTE_NO_FUNCTION = "The judge calls {0}, and the code does not define it. Is this the right problem?";
    NOTE_PRINTS = "The {0|print on line|prints on lines} {1} {0|is|are} not part of the answer, and {0|was|were} left out of this check. A judge counts all that is printed, so remove {0|it|them}.";
    NOTE_PRINTS_IN_FUNCTION = "The {0|print on line|prints on lines} {1} {0|was|were} left out of this check. Printing takes time on the judge, so remove {0|it|them}.";
    NOTE_UNJUDGED = "{0} of the larger inputs could not be judged here: the browser gives a program less stack than a judge does. That is no fault in the program. The mazelab command judges them.";
    NOTE_NEAR_TIME = "The time is near the judge's limit, or over it. The judge may refuse the program, unless it gives this language extra time.";
    NOTE_NEAR_MEMORY = "The memory is near the judge's limit, or over it. The judge may refuse the program, unless it gives this language extra memory.";

    MISTAKE_ONE_START_ONLY = "The program answers as if only one start existed: the first in the input, or the last. There may be many, and the best of them counts. Look for one variable that holds the start; put every start in the queue, or search from the goal.";
    MISTAKE_ONE_GOAL_ONLY = "The program answers as if only one exit existed: the first in the input, or the last. There may be many, and any of them will do. Look for one variable that holds the exit; test the cell's symbol instead.";
    MISTAKE_COSTS_IGNORED = "The program answers with the number of moves, as if every move cost 1. Some cells cost more to enter. Add each cell's own cost, and take the cheapest entry from the frontier first.";
    MISTAKE_START_COST_COUNTED = "Each answer is too high by the cost of the start's own cell. That cell is never entered, so it is free. Begin the search at a cost of 0.";
    MISTAKE_OFF_BY_ONE = "Every route's answer is off by exactly one. A route has one more cell than it has moves, and the program counts the wrong one of the two. Look at the distance that the start is given, and at where the goal is tested.";
    MISTAKE_LIMIT_INCLUSIVE = "The program accepts a route of exactly t moves. Arriving at time t is already too late. Look for <= where < belongs.";
    MISTAKE_LIMIT_IGNORED = "The program answers with the fewest moves even when they take too long. A route counts only if it has fewer than t moves. Compare the distance with t before printing it.";
    MISTAKE_START_IS_GOAL_MISSED = "The program is right except when the start is already the goal. That happens when the goal is tested only on a cell's neighbours. Test each cell as it leaves the queue, or test the start first.";
    MISTAKE_START_ON_WALL_MISSED = "The program sets out from the top left even when that cell is a wall. Then there is no route at all. Test the start before it goes in the queue.";
    MISTAKE_ENTRANCE_IS_EXIT = "The program takes an entrance on the border for an exit: at once, or after a step away and back. The entrance never counts. Mark it visited first, and test for the border only after a move.";
    MISTAKE_ANY_KEY_OPENS = "The program opens a door as soon as it holds one key of its letter. A door needs every key of that letter in the maze. Count each letter's keys while reading, and compare that with the number picked up.";
    MISTAKE_DOORS_IGNORED = "The program walks through doors without their keys: all doors, or those of one letter. Look at the test that stops a move into a door, and at the range of letters that it covers.";
    MISTAKE_KEYS_IGNORED = "The program never opens some doors, although it can reach their keys: all doors, or those of one letter. Look at where a key is picked up, and at the range of letters that it covers.";
    MISTAKE_BREAKS_MISCOUNTED = "The program answers as if it could break another number of walls. Look at the test made before entering a wall, for < in place of <= or the reverse, and at whether the count goes on with the route.";
    MISTAKE_DIAGONALS_MISSING = "The program answers as if there were only four moves. Here the four diagonals are moves too, even between two walls. Look at the table of directions, and at the loop over it.";
    MISTAKE_RIGHT_AND_DOWN_ONLY = "The program finds the best route that never goes up or left. The best route may have to, so a table filled row by row is not enough. Search the grid as a graph, in every direction.";
    MISTAKE_MOVE_MISSING = "The program answers as if one direction were never tried. Look in the table of directions for a repeated or missing entry, and at the loop over it.";
    MISTAKE_ROWS_COLS_SWAPPED = "The program is right on square mazes, and on others answers as if rows and columns were swapped. The number of rows comes first. Look at where the size is read, and at which of the two each index is tested against.";
    MISTAKE_VISITED_IGNORES_STATE = "The program enters each cell only once, whatever keys it holds or walls it has broken. Coming to a cell again with another key, or with a break to spare, is a new situation. Make those part of what is marked visited, or come back to a shut door once it opens.";
    MISTAKE_FEWEST_MOVES = "The program answers with the cost of a route of fewest moves, as a plain queue does. Where moves differ in cost, a longer route can be cheaper. Take the cheapest entry from the frontier first, with a priority queue.";
    MISTAKE_FIRST_ROUTE = "The program answers with the first route that a depth-first search finds. That is a route, but seldom the shortest. Look for recursion or a stack where a queue belongs.";
    MISTAKE_MARKS_NEVER_REMOVED = "The program searches depth first and keeps the best route that it meets, but never enters a cell twice. So a long way to a cell shuts out every shorter one. Use a queue, or enter a cell again whenever it is reached more cheaply.";
    MISTAKE_STATE_KEPT = "Each of these cases is answered rightly alone, but not after the other. Something outlives its case. Reset the visited marks, the queue, the counts and the best answer each time, and read each case to its end.";
    MISTAKE_STOPS_EARLY = "Each of these cases is answered rightly alone, but the program stops before the last. One input holds many cases. Look for a missing loop over them, or a return or break that leaves it.";

    HINT_SILENT = "The program printed nothing. Does it read a file instead of standard input, or write to one?";
    HINT_FORMAT = "A judge compares text exactly, apart from white space at the ends of lines. Compare the capitals, the punctuation and the line breaks.";
    HINT_EXTRA_LINES = "The program printed more lines than there are cases. Remove any prompts and debugging output, and check how the end of the input is noticed.";
    HINT_BLANK_LINES = "The program is right once the blank lines are taken out of this input, but the judge's input has them. Skip empty lines, or read words instead of lines.";
    HINT_PASSES_ALONE = "Each of these cases is answered rightly alone. Look at how one case is read after another, and at what is left over from the first.";
    HINT_TOO_LATE = "This maze has a route, but it needs t moves or more, so the answer is -1.";
    HINT_NO_RESULT = "The function returned nothing. Does every way through it end in a return, also when there is no route?";
    HINT_PROMPT = "The output seems to hold a prompt or a label. A judge wants the answer alone, and even the text given to input() is output.";
    HINT_FLOOD = "The program would not stop printing, and was stopped. Does its loop over the cases notice the end of the input?";
    HINT_NEVER_ENDS = "The program printed the right answer, but did not end. Does it notice the end of the input, or wait for a key?";
    HINT_BAD_EXIT = "The program printed the right answer, and then failed. A judge wants the exit status 0. Does it read past the end of the input?";
    HINT_SLOW_ON_SMALL = "This input is small, so a loop never ends or the search tries every route. Is each cell marked as it is added to the frontier, and does reading stop at the end of the input?";
    HINT_SLOW_ON_LARGE = "Smaller inputs passed in time. Look for a cell that is added to the frontier many times, or a search that tries every route.";
    HINT_MEMORY_ON_SMALL = "This input is small, so a queue or a recursion grows without end, or an array is far too large. Is each cell marked as it is added to the frontier?";
    HINT_MEMORY_ON_LARGE = "Smaller inputs passed. Look for a cell that is added to the frontier many times, as when it is marked only on leaving it, or for a copy of the route or the maze in each entry.";
    HINT_ONLY_DEBUGGING = "Without its debugging prints, the program gets every case right.";
    HINT_LARGE = "Smaller inputs passed. Look at the sizes of arrays, at the value that stands for infinity, and at how deep recursion goes.";
    HINT_UNSTEADY = "The program does not always do the same with the same input. Look for a variable that is never set, or an index outside its array.";
    HINT_NOT_SMALLEST = "Shrinking stopped early, so a smaller input may fail too.";
    HINT_OUTPUT_ENDS = "The output ends before this case. Did the program crash or stop here, or was only a part of its output pasted?";
    HINT_LINE_COUNT = "The output does not have one line for each case, so the fault may be a line too many or too few before this one.";
    HINT_TRY_ALONE = "Run the program on this case alone. If it is right then, something is not reset between cases.";
}
