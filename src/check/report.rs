//! What a check found.

use super::case::{Case, output_of};
use super::mistakes::Mistake;
use super::output::{Ending, Outcome, Verdict, compare, lines};
use crate::maze::Maze;
use crate::messages::{Template, checking};

/// The most of a program's output that a report keeps.
const MOST_BYTES_KEPT: usize = 16 << 10;

pub struct Report {
    pub verdict: Verdict,
    /// How many cases were tried, not counting those of shrinking and diagnosis.
    pub cases: usize,
    pub failure: Option<Failure>,
}

#[derive(Clone)]
pub struct Failure {
    /// Exactly as the program was given it.
    pub input: String,
    pub expected: String,
    pub got: String,
    pub errors: String,
    /// The input's first case whose line is wrong, and its number from 1 among all that were given at once.
    pub maze: Maze,
    pub number: usize,
    pub mistake: Option<&'static Mistake>,
    /// Things to know or to ask oneself, short of a diagnosis.
    pub hints: Vec<&'static Template>,
}

impl Failure {
    pub fn new(cases: &[Case], input: String, outcome: &Outcome) -> Self {
        let got = lines(&outcome.output);
        let is_wrong = |&index: &usize| got.get(index).copied() != Some(&cases[index].line());
        let index = (0..cases.len()).find(is_wrong).unwrap_or(cases.len() - 1);
        let is_late =
            cases[index].least.zip(cases[index].maze.wording.limit).is_some_and(|(least, limit)| least >= limit);
        Self {
            input,
            expected: output_of(cases),
            got: cut_short(&outcome.output),
            errors: outcome.errors.clone(),
            maze: cases[index].maze.clone(),
            number: index + 1,
            mistake: None,
            hints: is_late.then_some(checking::HINT_TOO_LATE).into_iter().chain(hint(cases, outcome)).collect(),
        }
    }
}

pub fn cut_short(output: &str) -> String {
    let end = (0..=MOST_BYTES_KEPT.min(output.len())).rfind(|&end| output.is_char_boundary(end));
    output[..end.unwrap_or(0)].into()
}

fn hint(cases: &[Case], outcome: &Outcome) -> Option<&'static Template> {
    let is_right = || compare(&outcome.output, cases) == Verdict::Accepted;
    let is_large = cases.iter().any(|case| case.cells() > 300 || case.maze.rows.max(case.maze.cols) > 18);
    Some(match outcome.ending {
        Ending::Flooded => checking::HINT_FLOOD,
        Ending::OutOfMemory if is_large => checking::HINT_MEMORY_ON_LARGE,
        Ending::OutOfMemory => checking::HINT_MEMORY_ON_SMALL,
        Ending::TimedOut if is_right() => checking::HINT_NEVER_ENDS,
        Ending::TimedOut if is_large => checking::HINT_SLOW_ON_LARGE,
        Ending::TimedOut => checking::HINT_SLOW_ON_SMALL,
        Ending::Crashed if is_right() => checking::HINT_BAD_EXIT,
        Ending::Finished if ["None", "null", "undefined"].contains(&outcome.output.trim()) => checking::HINT_NO_RESULT,
        Ending::Finished if outcome.output.contains([':', '：', '?', '>']) => checking::HINT_PROMPT,
        _ if is_large => checking::HINT_LARGE,
        Ending::Finished if compare(&outcome.output, cases) == Verdict::BadFormat => checking::HINT_FORMAT,
        Ending::Finished if lines(&outcome.output).len() > cases.len() => checking::HINT_EXTRA_LINES,
        _ => return None,
    })
}
