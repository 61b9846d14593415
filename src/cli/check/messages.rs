//! What only `mazelab check` says.

crate::messages::catalogue! {
    NEEDS_SECONDS = "give a number of seconds above 0, such as 2 or 0.5";
    NEEDS_MEGABYTES = "give a number of megabytes from 16 up, such as 256";
    NEEDS_TOOL = "this needs {0}, which is not installed, or not on the PATH";
    NEEDS_MODULE = "this needs the package {0}, which is not installed. Install it in the source's folder, with npm or pip";
    UNKNOWN_LANGUAGE = "a source's name must end in .c, .cpp, .java, .py or .js. For any other program, put its command after --, as in: -- ./a.out";
    CANNOT_START = "cannot run \"{0}\": {1}";
    CANNOT_START_HERE = "cannot run \"{0}\": {1}. For a program in this folder write ./{0}, or name its interpreter first.";
    CANNOT_START_SOURCE = "cannot run \"{0}\": {1}. It is source code. For C, C++, Java, Python or JavaScript, leave out the --. For another language, name the compiled program or its interpreter.";
    PROGRESS_TESTING = "Testing...";
    PROGRESS_SHRINKING = "Shrinking the input that failed...";
    PROGRESS_DIAGNOSING = "Looking for the mistake...";
    ACCEPTED = "{0}: {1} cases passed.";
    NOT_RUN = "{0}.";
    TIME = "Time";
    MEMORY = "Memory";
    OVER = "over";
    LIMITS = "The judge's limit is {0}, and this check allows {1}.";
    OWN_LIMIT = "The judge states no limit, and this check allows {0}.";
    COMPILER = "The compiler said";
    FAILED = "{0}, after {1} {1|case|cases}.";
    INPUT = "Input";
    INPUT_CUT_SHORT = "The input is too large to show. Add --save FILE to get all of it.";
    ROUTE = "A best route";
    ROUTE_OF_CASE = "A best route in case {0}";
    MOVES = "{0} {0|move|moves}: {1}";
    WAYS = "Cell by cell: {0}";
    MOVES_TOO_LATE = "{0} {0|move|moves}, which is not fewer than t = {2}: {1}";
    EXPECTED = "Expected";
    GOT = "The program printed";
    RETURNED = "The function returned";
    NOTHING = "(nothing)";
    ERRORS = "Standard error";
    NO_KNOWN_MISTAKE = "No one known mistake explains all its answers. There may be several: fix this case, then check again.";
    MISTAKE = "Likely mistake: {0}";
    LESSON = "Lesson: lessons/{0} in the playground";
}
