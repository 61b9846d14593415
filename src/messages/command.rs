//! What only the command says.

super::catalogue! {
    NEEDS_PLACE = "give a row and a column from 0, such as 0,4";
    NEEDS_ENCODING = "give the name of an encoding, such as gbk, big5, shift_jis, euc-kr or windows-1252";
    USE_LEGEND = "To say what the symbols mean, check this guess and add it: --legend '{0}'";
    USE_ENCODING = "To read the file in another encoding, name it, as in: --encoding gbk";
    USE_PAD = "If the missing cells are floor, add --pad.";
    USE_ENDS = "To give the ends, counting from 0, add: --start ROW,COL --goal ROW,COL";
    FITS_PROBLEMS = "This text is in the format of: {0}. To answer it by one of these, name it: mazelab PROBLEM FILE";

    NEEDS_SECONDS = "give a number of seconds above 0, such as 2 or 0.5";
    CANNOT_START = "cannot run \"{0}\": {1}";
    CANNOT_START_HERE = "cannot run \"{0}\": {1}. For a program in this folder write ./{0}, or name its interpreter first.";
    CANNOT_START_SOURCE = "cannot run \"{0}\": {1}. It is source code: compile it first and name the result, such as ./a.out, or name its interpreter, as in python3 main.py.";
    PROGRESS_TESTING = "Testing...";
    PROGRESS_SHRINKING = "Shrinking the input that failed...";
    PROGRESS_DIAGNOSING = "Looking for the mistake...";
    ACCEPTED = "{0}: {1} cases passed. The slowest input took {2} s.";
    FAILED = "{0}, after {1} {1|case|cases}.";
    FAILED_IN_TIME = "{0}, after {1} {1|case|cases}: still running at the limit of {2} s.";
    INPUT = "Input";
    INPUT_CUT_SHORT = "The input is too large to show. Add --save FILE to get all of it.";
    ROUTE = "A best route";
    ROUTE_OF_CASE = "A best route in case {0}";
    MOVES = "{0} {0|move|moves}: {1}";
    MOVES_TOO_LATE = "{0} {0|move|moves}, which is not fewer than t = {2}: {1}";
    EXPECTED = "Expected";
    GOT = "The program printed";
    NOTHING = "(nothing)";
    ERRORS = "Standard error";
    NO_KNOWN_MISTAKE = "No one known mistake explains all its answers. There may be several: fix this case, then check again.";
    MISTAKE = "Likely mistake: {0}";
    LESSON = "Lesson: lessons/{0} in the playground";
}
