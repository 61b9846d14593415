//! What a program did with an input, and the verdict on it.

use super::case::{Answer, Case, output_of, unsolved};
use crate::maze::Maze;
use crate::messages::{Template, checking::*};

/// A program that prints more than this is stopped.
pub const MAX_OUTPUT_BYTES: usize = 64 << 10;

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
        let answers = (self.ending == Ending::Finished).then(|| answers_in(&self.output, &cases[0].maze))?;
        (answers.len() == cases.len()).then_some(answers)
    }
}

/// The lines as a judge compares them: without white space at their ends, or blank lines at the end.
pub fn lines(output: &str) -> Vec<&str> {
    let output = output.trim_ascii_end();
    let lines = output.lines().flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).collect()
}

pub fn compare(output: &str, cases: &[Case]) -> Verdict {
    let expected = output_of(cases);
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    if lines(output) == lines(&expected) {
        Verdict::Accepted
    } else if answers_in(output, &cases[0].maze).into_iter().eq(cases.iter().map(Case::answer))
        || (cases.len() > 1 && unspaced(output) == unspaced(&expected))
    {
        Verdict::BadFormat
    } else {
        Verdict::WrongAnswer
    }
}

/// The answers in `output`, whatever the case, the punctuation and the stray characters around them.
pub fn answers_in(output: &str, maze: &Maze) -> Vec<Answer> {
    let mut answers = Vec::new();
    for line in output.split(['\n', '\r']).map(str::to_ascii_lowercase) {
        let line = without_case_number(&line);
        if maze.wording.asks_for_cost() {
            answers.extend(numbers_in(line));
            let messages = times_said(&letters(maze.wording.unsolved), &letters(line));
            answers.extend(std::iter::repeat_n(unsolved(maze), messages));
        } else {
            line.split(|symbol: char| !symbol.is_ascii_alphabetic())
                .for_each(|word| answers.extend(yes_or_no(word, maze)));
        }
    }
    answers
}

fn letters(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Other problems want "Case #1: " or "Part 1: " before each answer, and the habit travels.
fn without_case_number(line: &str) -> &str {
    let number = ["case", "part"]
        .iter()
        .find_map(|label| line.trim_start().strip_prefix(label))
        .map(|rest| rest.trim_start_matches([' ', '#']));
    number.map_or(line, |rest| rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit()))
}

fn numbers_in(mut line: &str) -> Vec<Answer> {
    let mut numbers = Vec::new();
    while let Some(start) = line.find(|symbol: char| symbol.is_ascii_digit()) {
        let sign = if line[..start].ends_with('-') { -1 } else { 1 };
        let rest = line[start..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        numbers.push(sign * line[start..line.len() - rest.len()].parse().unwrap_or(Answer::MAX));
        // "3.0" is 3.
        line = rest.strip_prefix('.').map_or(rest, |decimals| decimals.trim_start_matches('0'));
    }
    numbers
}

/// How many times `text` holds `message`. A message that is mistyped, but four fifths there, counts once.
fn times_said(message: &[u8], text: &[u8]) -> usize {
    if message.is_empty() {
        return 0;
    }
    let whole = text.windows(message.len()).filter(|window| *window == message).count();
    let is_mistyped = || text.len() < message.len() * 2 && common_length(message, text) * 5 >= message.len() * 4;
    if whole == 0 { usize::from(is_mistyped()) } else { whole }
}

/// The length of the longest common subsequence.
fn common_length(one: &[u8], other: &[u8]) -> usize {
    let mut row = vec![0; other.len() + 1];
    for letter in one {
        let above = row.clone();
        for (index, partner) in other.iter().enumerate() {
            row[index + 1] = if letter == partner { above[index] + 1 } else { row[index].max(above[index + 1]) };
        }
    }
    row[other.len()]
}

/// The answers that `word` is made of, each with at most one stray letter after it: "yesnnon" is two, "none" is none.
fn yes_or_no(mut word: &str, maze: &Maze) -> Vec<Answer> {
    let known =
        [(maze.wording.solved.to_ascii_lowercase(), 0), (maze.wording.unsolved.to_ascii_lowercase(), unsolved(maze))];
    let (mut answers, mut may_skip) = (Vec::new(), false);
    while !word.is_empty() {
        match known.iter().find_map(|(text, answer)| Some((word.strip_prefix(text.as_str())?, *answer))) {
            Some((rest, answer)) => {
                answers.push(answer);
                (word, may_skip) = (rest, true);
            }
            None if may_skip => (word, may_skip) = (&word[1..], false),
            None => return Vec::new(),
        }
    }
    answers
}
