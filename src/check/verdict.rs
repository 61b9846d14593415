//! What a check says of a program.

use crate::messages::{Template, checking::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right values in the wrong text.
    BadFormat,
    Crashed,
    TooSlow,
    TooMuchMemory,
    DoesNotCompile,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["accepted", "wrong_answer", "bad_format", "crashed", "too_slow", "too_much_memory", "does_not_compile"]
            [self as usize]
    }

    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TooSlow | Self::TooMuchMemory)
    }

    pub fn title(self) -> &'static Template {
        [
            VERDICT_ACCEPTED,
            VERDICT_WRONG_ANSWER,
            VERDICT_BAD_FORMAT,
            VERDICT_CRASHED,
            VERDICT_TOO_SLOW,
            VERDICT_TOO_MUCH_MEMORY,
            VERDICT_DOES_NOT_COMPILE,
        ][self as usize]
    }
}
