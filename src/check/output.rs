//! What a program did with an input, and the verdict on it.

use super::case::{Answer, Case};
use super::compare::{answers, compare};
use super::verdict::Verdict;

/// A program that prints more than this is stopped.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// An exception, a signal, or an exit status other than 0.
    Crashed,
    TimedOut,
    /// Stopped at [`MAX_OUTPUT_BYTES`].
    Flooded,
    OutOfMemory,
    /// The source did not compile, so none of it ran.
    Uncompiled,
    /// It met a limit that the judge does not have, such as a browser's small stack.
    Unjudged,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub output: String,
    /// Standard error and how the program ended, or an exception's text. It is shown, never judged.
    pub errors: String,
}

impl Outcome {
    pub fn verdict(&self, cases: &[Case]) -> Verdict {
        match self.ending {
            Ending::Finished => compare(&self.output, cases),
            Ending::Crashed => Verdict::Crashed,
            Ending::TimedOut => Verdict::TooSlow,
            Ending::Flooded => Verdict::WrongAnswer,
            Ending::OutOfMemory => Verdict::TooMuchMemory,
            Ending::Uncompiled => Verdict::DoesNotCompile,
            Ending::Unjudged => Verdict::Accepted,
        }
    }

    /// Whether it had to be stopped, so that every such run is a wait.
    pub fn was_stopped(&self) -> bool {
        matches!(self.ending, Ending::TimedOut | Ending::Flooded | Ending::OutOfMemory)
    }

    /// Whether reading a file could be why the program printed nothing: it ended quietly, or missed one.
    pub fn may_want_a_file(&self) -> bool {
        let errors = self.errors.to_ascii_lowercase();
        self.ending == Ending::Finished || ["no such file", "filenotfound"].iter().any(|words| errors.contains(words))
    }

    /// One answer for each case, if the program finished and printed just that many.
    pub fn answers(&self, cases: &[Case]) -> Option<Vec<Answer>> {
        (self.ending == Ending::Finished).then(|| answers(&self.output, cases))?
    }
}
