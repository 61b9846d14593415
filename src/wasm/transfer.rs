//! Mazes as bytes, to pass between the page and its Worker. Unlike canonical text, this keeps what the reader found out.
//! Both sides run the same build and nothing stores it, so the format has no version.

use super::editor::{Cases, MazeEditor};
use crate::maze::Maze;
use crate::messages::{AREAS, Argument, Phrase};
use crate::note::{Note, SharedNotes};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Deserialize)]
struct PackedMaze<'a> {
    puzzle: &'a str,
    cols: usize,
    tiles: &'a [u8],
    heights: Option<Vec<u32>>,
    /// Those that are not at their default.
    rules: Vec<(&'a str, String)>,
    ends: [Option<u32>; 2],
    case: usize,
    problem: Option<&'a str>,
    notation: Option<&'a str>,
    /// Each one's code, phrase and cells. `None` stands for the same as the case before has.
    repairs: Option<Vec<(&'a str, PackedPhrase, Vec<u32>)>>,
    needs_ends: bool,
}

/// A template's key, and its arguments.
#[derive(Serialize, Deserialize)]
struct PackedPhrase(String, Vec<PackedArgument>);

#[derive(Serialize, Deserialize)]
enum PackedArgument {
    Number(u64),
    Text(String),
    Phrase(PackedPhrase),
    List(Vec<PackedArgument>),
}

impl PackedPhrase {
    fn of(phrase: &Phrase) -> Self {
        Self(phrase.template.key.into(), phrase.arguments.iter().map(PackedArgument::of).collect())
    }

    fn unpack(self) -> Option<Phrase> {
        let template = AREAS.iter().copied().flatten().find(|template| template.key == self.0)?;
        Some(Phrase { template, arguments: self.1.into_iter().map(PackedArgument::unpack).collect::<Option<_>>()? })
    }
}

impl PackedArgument {
    fn of(argument: &Argument) -> Self {
        match argument {
            Argument::Number(number) => Self::Number(*number),
            Argument::Text(text) => Self::Text(text.clone()),
            Argument::Phrase(phrase) => Self::Phrase(PackedPhrase::of(phrase)),
            Argument::List(items) => Self::List(items.iter().map(Self::of).collect()),
        }
    }

    fn unpack(self) -> Option<Argument> {
        Some(match self {
            Self::Number(number) => Argument::Number(number),
            Self::Text(text) => Argument::Text(text),
            Self::Phrase(phrase) => Argument::Phrase(phrase.unpack()?),
            Self::List(items) => Argument::List(items.into_iter().map(Self::unpack).collect::<Option<_>>()?),
        })
    }
}

/// The crate has a few dozen such names, and each is leaked once.
fn interned(name: &str) -> &'static str {
    thread_local! {
        static NAMES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    }
    NAMES.with_borrow_mut(|names| {
        names.iter().copied().find(|&known| known == name).unwrap_or_else(|| {
            let leaked: &str = String::from(name).leak();
            names.push(leaked);
            leaked
        })
    })
}

impl<'a> PackedMaze<'a> {
    fn of(maze: &'a Maze, previous: Option<&Maze>) -> Self {
        let pack_note = |note: &Note| (note.code, PackedPhrase::of(&note.phrase), note.cells.clone());
        let has_own_repairs = previous.is_none_or(|previous| *previous.repairs != *maze.repairs);
        Self {
            puzzle: maze.puzzle.name(),
            cols: maze.cols as usize,
            tiles: &maze.tiles,
            heights: maze.heights.as_deref().cloned(),
            rules: maze.rules.changes(),
            ends: [maze.start, maze.goal],
            case: maze.case,
            problem: maze.problem.map(crate::problem::Problem::id),
            notation: maze.notation,
            repairs: has_own_repairs.then(|| maze.repairs.iter().map(pack_note).collect()),
            needs_ends: maze.needs_ends,
        }
    }

    fn unpack(self, previous: Option<&Maze>) -> Option<Maze> {
        let unpack_note = |(code, phrase, cells): (_, PackedPhrase, Vec<u32>)| {
            Some(Note::new(interned(code), phrase.unpack()?).about(cells))
        };
        let cols = Some(self.cols).filter(|&cols| cols > 0)?;
        let mut maze = Maze::new(self.puzzle.parse().ok()?, cols, self.tiles.to_vec());
        maze.heights = self.heights.map(Into::into);
        self.rules.iter().try_for_each(|(name, value)| maze.rules.set(name, value)).ok()?;
        [maze.start, maze.goal] = self.ends;
        maze.problem = self.problem.map(str::parse).transpose().ok()?;
        (maze.case, maze.notation) = (self.case, self.notation.map(interned));
        maze.repairs = match self.repairs {
            Some(notes) => SharedNotes::from(notes.into_iter().map(unpack_note).collect::<Option<Vec<_>>>()?),
            None => previous?.repairs.clone(),
        };
        maze.needs_ends = self.needs_ends;
        Some(maze)
    }
}

fn pack(mazes: &[Maze]) -> Vec<u8> {
    let previous = std::iter::once(None).chain(mazes.iter().map(Some));
    let packed: Vec<_> = mazes.iter().zip(previous).map(|(maze, previous)| PackedMaze::of(maze, previous)).collect();
    postcard::to_allocvec(&packed).unwrap_or_default()
}

fn unpack(bytes: &[u8]) -> Option<Vec<Maze>> {
    let mut mazes = Vec::new();
    for packed in postcard::from_bytes::<Vec<PackedMaze>>(bytes).ok()? {
        mazes.push(packed.unpack(mazes.last())?);
    }
    Some(mazes).filter(|mazes| !mazes.is_empty())
}

#[wasm_bindgen]
impl Cases {
    /// It frees the cases.
    pub fn pack(self) -> Vec<u8> {
        pack(&self.0)
    }

    pub fn unpack(bytes: &[u8]) -> Result<Cases, JsError> {
        unpack(bytes).map(Self).ok_or_else(|| JsError::new("not packed by this build"))
    }
}

#[wasm_bindgen]
impl MazeEditor {
    pub fn pack(&self) -> Vec<u8> {
        pack(self.0.cases())
    }
}
