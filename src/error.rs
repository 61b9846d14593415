//! The crate's one error type.

use crate::messages::{Argument, Phrase, general, say};
use crate::names::named_enum;
use std::fmt;

named_enum! {
    /// What went wrong, for programs. The names are stable; messages may be reworded.
    pub enum ErrorCode("error code") {
        /// The input holds no maze.
        NoMaze = "no_maze",
        /// A row has fewer cells than the others.
        ShortRow = "short_row",
        /// A row has more cells than the others.
        LongRow = "long_row",
        /// The size line promises more rows than follow it.
        RowsMissing = "rows_missing",
        /// The size line disagrees with the rows under it.
        SizeMismatch = "size_mismatch",
        /// The leading count promises more cases than follow it.
        CasesMissing = "cases_missing",
        /// A symbol is not part of the notation.
        UnknownSymbol = "unknown_symbol",
        /// A Treasure maze has a second start.
        TwoStarts = "two_starts",
        /// Capitals and small letters were merged, so tiles cannot be told apart.
        CaseLost = "case_lost",
        /// The maze belongs to the other puzzle.
        WrongPuzzle = "wrong_puzzle",
        /// One maze was expected and there are several.
        SeveralMazes = "several_mazes",
        /// The picture is not a black-and-white grid.
        BadImage = "bad_image",
        /// The input is past the limit on cells or text.
        TooLarge = "too_large",
        /// An option has an unknown name or a value it cannot take.
        BadOption = "bad_option",
        /// A search ran out of its budget before it had an answer.
        Budget = "budget",
        /// The text is not in the named problem's format, or that format cannot hold the maze.
        WrongFormat = "wrong_format",
        /// A problem file has a mistake, no input can keep its promises, or its reference program does not work.
        BadProblem = "bad_problem",
        /// The maze's rules have no meaning together, or the algorithm or the space does not suit them.
        NotApplicable = "not_applicable",
        /// A verdict was asked on a maze in another notation, whose ends are not known.
        NoEnds = "no_ends",
    }
}

/// Bad input, with its cause and, where it has one, its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault.
    pub code: ErrorCode,
    /// The place and the cause, in plain words.
    pub message: String,
    /// The line, from 1, in the text as given.
    pub line: Option<u32>,
    /// The column, from 1, counted in characters.
    pub column: Option<u32>,
    /// For a symbol that could not be read: each different symbol of the maze, with its count.
    pub symbols: Vec<(String, u32)>,
    pub(crate) phrase: Phrase,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, phrase: impl Into<Phrase>) -> Self {
        let phrase = phrase.into();
        Self { code, message: phrase.english(), line: None, column: None, symbols: Vec::new(), phrase }
    }

    /// The index of `name` among `names`, or an error that lists them.
    pub(crate) fn unless_among(noun: &str, name: &str, names: &[&str]) -> Result<usize, Self> {
        names.iter().position(|known| *known == name).ok_or_else(|| {
            let choices: Vec<Argument> = names.iter().map(|&name| name.into()).collect();
            Self::new(ErrorCode::BadOption, say!(general::UNKNOWN_NAME, noun, name, choices))
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
