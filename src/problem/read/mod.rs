//! The text of an input to its cases, by the problem's layout. Nothing is guessed: what is outside the format is an
//! error with its place, while an input that is only past the judge's bounds is read.

mod arguments;
mod case;
mod lines;
mod sections;

pub use lines::filled_lines;
pub use sections::Sections;

use super::input::Input;
use super::{Definition, Problem};
use crate::error::{Error, ErrorCode};
use crate::maze::{Maze, Puzzle};
use crate::messages::{problems, say};
use crate::note::Note;
use crate::read::lex::Source;
use crate::read::{Legend, ReadOptions};
use case::CaseReader;

pub struct Reading {
    pub inputs: Vec<Input>,
    pub notes: Vec<Note>,
    /// The cells are written just as the layout has them, with nothing forgiven.
    pub is_exact: bool,
}

/// Treasure and Rescue go to the general reader, which knows their text in many more shapes.
pub fn read_mazes(text: &str, problem: Problem, options: &ReadOptions) -> Result<Vec<Maze>, Error> {
    options.check_against_problem()?;
    if problem.puzzle != Puzzle::Grid {
        let mut mazes = crate::read::read_mazes(text, &options.problem(None).puzzle(problem.puzzle))?;
        mazes.iter_mut().for_each(|maze| maze.problem = Some(problem));
        return Ok(mazes);
    }
    if problem.reference.is_some() {
        return Err(Error::new(ErrorCode::NotApplicable, say!(problems::PROBLEM_HAS_NO_RULES, problem.name())));
    }
    let Reading { inputs, notes, .. } = problem.read_input(text)?;
    let mut mazes: Vec<Maze> = inputs.iter().map(|input| problem.maze(input)).collect();
    (1..).zip(&mut mazes).for_each(|(number, maze)| maze.case = number);
    mazes[0].repairs = notes.into();
    Ok(mazes)
}

impl ReadOptions {
    /// Refuses an option that the problem would have to ignore.
    pub(crate) fn check_against_problem(&self) -> Result<(), Error> {
        let Some(problem) = self.problem else { return Ok(()) };
        let by_layout = problem.puzzle == Puzzle::Grid;
        let clashes = [
            ("puzzle", self.puzzle.is_some_and(|puzzle| puzzle != problem.puzzle)),
            ("notation", by_layout && self.notation.is_some()),
            ("swap", by_layout && self.swap),
            ("pad", by_layout && self.pad),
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

/// The text, lexed so that none of `symbols` is taken for markup or for a look-alike of another.
pub fn lex<'a>(text: &'a str, symbols: impl Iterator<Item = String>) -> Source<'a> {
    let is_unusual =
        |symbol: &String| symbol.chars().count() == 1 && !symbol.contains(|it: char| it.is_ascii_alphanumeric());
    let add = |legend: Legend, symbol: String| legend.clone().with(&symbol, "floor").unwrap_or(legend);
    Source::new(text, Some(&symbols.filter(is_unusual).fold(Legend::default(), add)))
}

impl Definition {
    /// At least one case.
    pub(crate) fn read_input(&self, text: &str) -> Result<Reading, Error> {
        let source = lex(text, self.symbols.all.iter().map(|symbol| self.symbols.text(symbol.codes.start)));
        self.read_sections(&source, &Sections::of(&source))
    }

    pub(super) fn read_sections(&self, source: &Source, sections: &Sections) -> Result<Reading, Error> {
        let mut reader = CaseReader::new(source, self);
        for section in sections.inputs.iter().cloned() {
            match &self.function {
                Some(function) => arguments::read(&mut reader, function, section)?,
                None => lines::read(&mut reader, section)?,
            }
        }
        let mut reading = reader.reading;
        if reading.inputs.is_empty() {
            let start: String = self.example.chars().take_while(|&symbol| symbol != '\n').take(24).collect();
            return Err(Error::new(ErrorCode::NoMaze, say!(problems::INPUT_EMPTY, self.name.as_str(), start)));
        }
        reading.notes.extend(sections.skips_text.then(|| Note::new("text_skipped", problems::INPUT_TEXT_SKIPPED)));
        Ok(reading)
    }
}
