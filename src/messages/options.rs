//! What is wrong with an options object from JavaScript.

super::catalogue! {
    OPTIONS_NOT_OBJECT = "The options must be an object.";
    OPTION_NOT_OBJECT = "The option \"{0}\" must be an object.";
    OPTION_NOT_STRING = "The option \"{0}\" must be a string.";
    OPTION_NOT_FLAG = "The option \"{0}\" must be true or false.";
    OPTION_NOT_NUMBER = "The option \"{0}\" must be a number.";
    OPTION_NOT_WHOLE = "The option \"{0}\" must be a whole number from 0 to 4294967295.";
    OPTION_NOT_CELL = "The option \"{0}\" must be [row, col], counting from 0.";
}
