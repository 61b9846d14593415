//! What is odd about a maze, why it has no route, and why a search cannot run.

super::catalogue! {
    NO_START = "The maze has no start ({0}).";
    NO_FRIEND = "The maze has no friend ({0}).";
    NO_GOAL = "The maze has no goal ({0}).";
    NO_TREASURE = "The maze has no treasure ({0}).";
    NO_ANGEL = "The maze has no angel ({0}).";
    ROW_AND_COLUMN = "row {0}, column {1}";
    START_ON_WALL = "The start, at {0}, is a wall.";
    GOAL_ON_WALL = "The goal, at {0}, is a wall.";
    SEVERAL_ANGELS = "There are {0} angels; the nearest one counts.";
    DOOR_WITHOUT_KEY = "Door {0} has no key, so it stays shut.";

    TREASURE_WALLED_OFF = "Walls cut the treasure off from the start.";
    ANGEL_WALLED_OFF = "No friend can reach the angel: walls close every way.";
    GOAL_WALLED_OFF = "Walls cut the goal off from the start.";
    BORDER_WALLED_OFF = "Walls cut the start off from every open cell of the border.";
    NO_OPEN_BORDER = "The border has no open cell but a start.";
    TOO_FEW_BREAKS = "There is no route, even breaking {0} {0|wall|walls}.";
    NO_START_SUFFICES = "No one start can reach all the keys that it needs.";
    KEYS_MISSING = "Door {0} needs {1} keys and you can reach {2}; {3}.";
    ALL_KEYS_MISSING = "Door {0} needs {1} {1|key|keys} and you can reach none; {2}.";
    KEYS_UNCOLLECTED = "Not every key can be reached; {0}.";
    KEY_LOST = "the key at {0} is {1}";
    KEYS_LOST = "{2} keys, the first at {0}, are {1}";
    LOST_BEHIND_WALLS = "walled off";
    LOST_BEHIND_DOOR = "behind door {0}";
    LOST_BEHIND_OWN_DOOR = "behind door {0} itself";

    CELLS_WITH_BREAKS = "A search of cells alone cannot count broken walls. Search states instead.";
    CELLS_WITH_COLLECTING = "A search of cells alone cannot tell when every key is held. Search states instead.";
    CELLS_WITH_STARTS = "A search of cells alone pools its keys, so with doors it needs one start, and not on a door. \
                         Search states instead.";
    NO_WAY_BACK = "Bidirectional search cannot know what state the walker would be in at the goal, such as its keys.";
    JUMPS_NEED_OCTILE = "Jump point search needs octile moves.";
    JUMPS_NEED_EVEN_GROUND = "Jump point search needs even ground, with nothing on it but walls.";
    BAD_WEIGHT = "The weight must be a number from 0 to 100.";

    TOO_MANY_STEPS = "The search gave up after {0} million steps, without an answer. Try a smaller maze or another \
                      algorithm.";
    TOO_MANY_STATES = "There are too many states to search: each key can double them, and each thing that is counted multiplies them.";
    TOO_MANY_EVENTS = "The search is too long to record. Try a smaller maze or another algorithm.";
    LEAST_NOT_PROVEN = "There is a route, but there are too many keys to prove which one is least.";
}
