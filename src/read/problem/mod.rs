//! A problem's input, read by its row of the table. Nothing is guessed: what is outside the format is an error with
//! its place, while an input that is only past the judge's bounds is read.

mod arguments;
mod grid;
mod rows;
mod source;

use super::limits::MAX_CASES;
use super::options::ReadOptions;
use crate::error::{Error, ErrorCode};
use crate::maze::{Maze, Puzzle};
use crate::messages::{problems, reading, say};
use crate::note::Note;
use crate::problems::{Layout, Problem};
use source::{NOTHING, Source};

/// Treasure and Rescue go to `read_puzzle`, the general reader, which knows their text in many more shapes.
pub fn read(
    text: &str,
    problem: Problem,
    options: &ReadOptions,
    read_puzzle: fn(&str, &ReadOptions) -> Result<Vec<Maze>, Error>,
) -> Result<Vec<Maze>, Error> {
    options.check_against_problem()?;
    if problem.0.puzzle == Puzzle::Grid {
        return read_source(&Source::new(text), problem);
    }
    let mut mazes = read_puzzle(text, &options.problem(None).puzzle(problem.0.puzzle))?;
    mazes.iter_mut().for_each(|maze| maze.problem = Some(problem.name()));
    Ok(mazes)
}

impl ReadOptions {
    /// Refuses an option that the problem would have to ignore.
    pub(crate) fn check_against_problem(&self) -> Result<(), Error> {
        let Some(Problem(own)) = self.problem else { return Ok(()) };
        let by_table = own.puzzle == Puzzle::Grid;
        let clashes = [
            ("puzzle", self.puzzle.is_some_and(|puzzle| puzzle != own.puzzle)),
            ("notation", by_table && self.notation.is_some()),
            ("swap", by_table && self.swap),
            ("pad", by_table && self.pad),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
            ("rules", self.puzzle(None).wants_grid()),
        ];
        match clashes.into_iter().find(|&(_, clashes)| clashes) {
            Some((name, _)) => Err(Error::new(ErrorCode::BadOption, say!(problems::INPUT_OPTION_CLASH, name))),
            None => Ok(()),
        }
    }
}

/// The problems in whose format `text` is written, in the table's order.
pub fn fitting_problems(text: &str) -> Vec<Problem> {
    let source = Source::new(text);
    Problem::ALL.iter().copied().filter(|&problem| read_source(&source, problem).is_ok()).collect()
}

fn read_source(source: &Source, problem: Problem) -> Result<Vec<Maze>, Error> {
    let read_input = match problem.0.layout {
        Layout::Sized(_) => rows::read_sized,
        Layout::Rows => rows::read_bare,
        Layout::Arguments { .. } => arguments::read,
    };
    let mut mazes = Vec::new();
    source.inputs.iter().try_for_each(|input| read_input(source, input.clone(), problem, &mut mazes))?;
    let Some(first) = mazes.first_mut() else {
        let start: String = problem.0.example.chars().take_while(|&symbol| symbol != '\n').take(24).collect();
        return Err(Error::new(ErrorCode::NoMaze, say!(problems::INPUT_EMPTY, problem.name(), start)));
    };
    if source.skips_text {
        first.repairs.push(Note::new("text_skipped", problems::INPUT_TEXT_SKIPPED));
    }
    Ok(mazes)
}

fn add_case(source: &Source, at: usize, maze: Maze, mazes: &mut Vec<Maze>) -> Result<(), Error> {
    if mazes.len() == MAX_CASES {
        return Err(source.fault(ErrorCode::TooLarge, at, reading::TOO_MANY_MAZES));
    }
    mazes.push(maze);
    Ok(())
}

/// A number past `u32::MAX` reads as that, which no maze can tell from a larger one.
fn whole_number(word: &[u8]) -> Option<u32> {
    let mut digits = word.iter().filter(|&&byte| byte != NOTHING).map(|&byte| char::from(byte).to_digit(10));
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| Some(number.saturating_mul(10).saturating_add(digit?)))
}
