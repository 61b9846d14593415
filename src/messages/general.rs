//! Options, limits, editing and generating.

super::catalogue! {
    UNKNOWN_NAME = "Unknown {0} \"{1}\". Choose from: {2}.";
    BAD_ORDER = "The order \"{0}\" must hold U, R, D and L once each, as in \"DRUL\".";
    MAZE_TOO_LARGE = "A maze of {0} x {1} is too large: the limit is 16,777,216 cells (4096 x 4096).";
    END_OUTSIDE = "The {0} {1},{2} is outside this maze of {3} rows and {4} columns. Rows and columns count from 0.";
    NOT_A_STRING = "The maze must be given as a string.";
    CANNOT_DRAW = "That cannot be drawn there.";
    NO_CELLS = "A maze needs at least one row and one column.";
    END_MOVED = "A start or goal that would have been cut off was moved inside.";
    NOT_ACROSS_FLOORS = "That would reach past the edge of a floor.";
    BAD_SYMBOL = "\"{0}\" cannot be a symbol here. Use one character for each tile, or a whole number for each. A comma, a quote and a backslash cannot be used.";
    SYMBOL_TWICE = "Two tiles have the symbol \"{0}\", so they could not be told apart.";
    NO_LINE_ART = "Line art needs a maze that can have thin walls, and symbols of one character other than a space, +, - or |.";
    NUMBERS_ARE_HEIGHTS = "Here numbers are heights. Give the other tiles numbers below 0, or use characters.";
    CAPTION_ALONE = "the maze that this line describes is not beside it.";
    CAPTIONED_ROW = "this row has {0} {0|cell|cells}, and the first row has {1}.";
    NOT_IN_CAPTION = "\"{0}\" is not in the legend of the \"mazelab:\" line. Add it there, or remove that line.";
    BECAME_RESCUE = "Rescue has only guards: doors and costly ground became guards, and keys became floor.";
    BECAME_TREASURE = "Treasure has one start, five letters and no costly ground: the rest became floor.";
    LEFT_TREASURE = "This is more than Treasure allows, so the maze now has rules of its own.";
    LEFT_RESCUE = "This is more than Rescue allows, so the maze now has rules of its own. Guards are ground that costs 2.";
    TOO_SMALL_TO_GENERATE = "A generated maze needs at least 1 x 3 cells.";
    BAD_LOOPS = "The share of loops must be from 0 to 1.";
    TOO_MANY_DOORS = "There can be at most {0} doors.";
    TOO_MANY_TO_COLLECT = "There can be at most 26 keys to collect.";
    BAD_COSTS = "The highest cost must be from 1 to 9.";
    TOO_FEW_PIECES = "There must be at least one key to a door, and one friend.";
    RESCUE_HAS_NO_DOORS = "Rescue has no doors.";
    ONLY_RESCUE_HAS_FRIENDS = "Only Rescue has friends.";
    NO_ROOM = "A maze of {0} x {1} has no room for these pieces. Make it larger, or ask for fewer.";
    END_START = "start";
    END_GOAL = "goal";
}
