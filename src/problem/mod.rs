//! A problem is a TOML file. This module reads the [`file`] into a [`Definition`], and everything else goes by that:
//! an [`Input`] is one case as the judge gives it, which the [`layout`] both reads and writes, which the [`symbols`] and
//! the rules make a maze, and whose solution the [`output`] words. No problem has code of its own.

mod bounds;
mod draft;
mod file;
mod fitting;
mod function;
mod input;
mod interval;
mod layout;
mod mazes;
mod output;
mod read;
mod route;
mod symbols;
mod template;
mod write;

pub use bounds::{Bounds, Promise};
pub use draft::{Draft, draft};
pub use file::{FileField, fields_of, file_of};
pub use fitting::fitting_problems;
pub use function::{Function, Scalar, Type};
pub use input::{Corner, End, Input};
pub use interval::Interval;
pub use output::{Facts, Measure, Output, with_case_number};
pub use read::read_mazes;
pub use route::BadRoute;
pub use symbols::{Code, Symbol, Symbols};

use crate::error::Error;
use crate::maze::{Puzzle, Rules};
use layout::Layout;
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

/// The name and the text of each file of `problems/`.
const CATALOGUE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// A problem from an online judge, or one's own: the format of its input, its rules, and the wording of its answer.
///
/// `str::parse` takes the name of one in the catalogue, or the text of a problem file. Each different text is read once
/// and kept until the program ends, which is what lets a `Problem` be copied freely.
///
/// ```
/// use mazelab::{Problem, ReadOptions, judge};
///
/// let problem: Problem = "leetcode-1091".parse()?;
/// assert_eq!(judge("grid = [[0,1],[1,0]]", &ReadOptions::default().problem(problem))?, "2\n");
///
/// let own: Problem = problem.text().replace("eight", "four").parse()?;
/// assert_eq!(judge("grid = [[0,1],[1,0]]", &ReadOptions::default().problem(own))?, "-1\n");
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Problem(Origin);

#[derive(Clone, Copy)]
enum Origin {
    Catalogue(usize),
    File(&'static Definition),
}

/// All that a problem's file says.
pub struct Definition {
    pub(crate) text: String,
    /// Its name in the catalogue, or else its title.
    pub(crate) name: String,
    pub(crate) title: Translated,
    pub(crate) statement: Translated,
    pub(crate) example: String,
    /// Treasure and Rescue are also alphabets, and are read in every notation.
    pub(crate) puzzle: Puzzle,
    pub(crate) function: Option<Function>,
    layout: Layout,
    /// The number of the first row and column, in input and output.
    pub(crate) count_from: i64,
    pub(crate) symbols: Symbols,
    /// How the start and the goal are given.
    pub(crate) ends: [End; 2],
    pub(crate) rules: Rules,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) output: Output,
    pub(crate) bounds: Bounds,
    pub(crate) limits: Limits,
    /// Where there is one, it gives the answers, and the rules only shape the cases.
    pub(crate) reference: Option<Reference>,
}

/// A text in each language that the file has, by the language's code. There is at least one.
#[derive(Clone, Debug)]
pub struct Translated(pub Vec<(String, String)>);

/// A rule whose value each case gives, as in `breaks = "{k}"`.
pub struct Parameter {
    pub rule: String,
    /// Which of an input's numbers it is, and what to add to that.
    pub number: usize,
    pub offset: i64,
}

/// What the judge allows, where it says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub seconds: Option<f64>,
    pub megabytes: Option<u32>,
}

/// Both are empty where the file leaves the program to be named when a check is run.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    pub language: String,
    pub source: String,
}

impl Translated {
    pub fn english(&self) -> &str {
        self.0.iter().find(|(language, _)| language == "en").or(self.0.first()).map_or("", |(_, text)| text)
    }
}

impl Problem {
    /// The catalogue, in the order of the names.
    pub const ALL: &[Self] = &{
        let (mut all, mut index) = ([Self(Origin::Catalogue(0)); CATALOGUE.len()], 0);
        while index < all.len() {
            all[index] = Self(Origin::Catalogue(index));
            index += 1;
        }
        all
    };

    /// Its name in the catalogue, which `str::parse` reads back; or the title of a problem of one's own.
    pub fn name(self) -> &'static str {
        match self.0 {
            Origin::Catalogue(index) => CATALOGUE[index].0,
            Origin::File(definition) => &definition.name,
        }
    }

    /// The text of its file.
    pub fn text(self) -> &'static str {
        match self.0 {
            Origin::Catalogue(index) => CATALOGUE[index].1,
            Origin::File(definition) => &definition.text,
        }
    }

    /// The shortest text that `str::parse` reads back as this problem.
    pub(crate) fn id(self) -> &'static str {
        if matches!(self.0, Origin::Catalogue(_)) { self.name() } else { self.text() }
    }

    /// Reads a problem file.
    ///
    /// # Errors
    /// `bad_problem`, with the line of the mistake and what was expected there.
    pub fn read(text: &str) -> Result<Self, Error> {
        static READ: LazyLock<Mutex<FxHashMap<&str, &Definition>>> = LazyLock::new(Mutex::default);
        // A line feed is what tells a file's text from a name.
        let text = if text.contains('\n') { text } else { &format!("{text}\n") };
        let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(definition) = read.get(text) {
            return Ok(Self(Origin::File(definition)));
        }
        let definition: &'static Definition = Box::leak(Box::new(file::read(text, None)?));
        read.insert(&definition.text, definition);
        Ok(Self(Origin::File(definition)))
    }

    pub(crate) fn definition(self) -> &'static Definition {
        static READ: [OnceLock<Definition>; CATALOGUE.len()] = [const { OnceLock::new() }; CATALOGUE.len()];
        match self.0 {
            Origin::File(definition) => definition,
            Origin::Catalogue(index) => READ[index].get_or_init(|| {
                file::read(self.text(), Some(self.name())).expect("a test reads every file of the catalogue")
            }),
        }
    }
}

impl std::ops::Deref for Problem {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition()
    }
}

impl std::str::FromStr for Problem {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        if id.contains('\n') {
            return Self::read(id);
        }
        let names: Vec<_> = CATALOGUE.iter().map(|&(name, _)| name).collect();
        Error::unless_among("problem", id, &names).map(|index| Self::ALL[index])
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Problem {}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

#[cfg(test)]
mod tests;
