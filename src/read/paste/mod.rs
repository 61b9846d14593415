//! Text as people paste it, in four steps: [`unwrap`] peels off what surrounds the rows, [`block`] finds them,
//! [`choose`] and [`convert`] apply a legend, and [`ends`] finds the ends that no symbol marks.
//!
//! Every repair leaves a note. Whatever cannot be repaired for certain is an error, which carries what it takes to ask.

mod abridged;
mod block;
mod choose;
mod convert;
mod ends;
mod fold;
pub mod guess;
mod look;
mod named;
mod notations;
mod repair;
mod symbols;
mod unwrap;

pub use ends::present as ends_present;

use super::fault::Fault;
use super::legend::Legend;
use super::limits::MAX_TEXT_BYTES;

use super::notation::Notation;
use super::options::ReadOptions;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{DOOR, FLOOR, KEY};
use crate::maze::{Maze, Puzzle, Win};
use crate::messages::reading;
use block::Found;
use choose::{Chooser, tally};
use convert::Converter;
use fold::Fold;
use repair::{Repair, Repairs};
use unwrap::Unwrapped;

pub fn read(text: &str, options: &ReadOptions, legend: Option<&Legend>) -> Result<Vec<Maze>, Error> {
    let result = read_folded(text, options, legend).map_or_else(|| read_whole(text, options, legend), Ok);
    // Rows that were not taken from a list or a table stand, whatever else the text prints.
    let is_printed = |maze: &Maze| maze.repairs.iter().any(|note| matches!(note.code, "source_code" | "spaced_cells"));
    let is_sure = result.as_ref().is_ok_and(|mazes| !mazes.iter().any(is_printed));
    match (!is_sure).then(|| abridged::find(text.as_bytes())).flatten() {
        Some((at, cause)) => Err(Fault::new(ErrorCode::RowsMissing, at, cause).located_in(text)),
        None => result,
    }
}

/// The cheap way for one large maze. A fault is left to [`read_whole`], which knows its place.
pub fn read_folded(text: &str, options: &ReadOptions, legend: Option<&Legend>) -> Option<Vec<Maze>> {
    let fold = Fold::of(text)?;
    let source = Unwrapped::new(&fold.text, legend);
    let found = block::find(&source.text, &source.symbols).ok().filter(|found| found.blocks.len() == 1)?;
    read_blocks(&source, &found, options, Some(&fold)).ok()
}

pub fn read_whole(text: &str, options: &ReadOptions, legend: Option<&Legend>) -> Result<Vec<Maze>, Error> {
    let source = Unwrapped::new(text, legend);
    let locate = |fault: Fault| Fault { at: source.origin_of(fault.at), ..fault }.located_in(text);
    let found = block::find(&source.text, &source.symbols).map_err(locate)?;
    if found.blocks.is_empty() {
        let is_misdecoded = text.chars().any(|character| character == char::REPLACEMENT_CHARACTER);
        return Err(Error::new(
            ErrorCode::NoMaze,
            if is_misdecoded { reading::NO_MAZE_BAD_BYTES } else { reading::NO_MAZE },
        ));
    }
    read_blocks(&source, &found, options, None).map_err(|fault| {
        let has_stranger = matches!(fault.code, ErrorCode::UnknownSymbol | ErrorCode::CaseLost);
        Error { symbols: if has_stranger { symbols_of(&found) } else { Vec::new() }, ..locate(fault) }
    })
}

/// Each different symbol of the blocks, with its count, in the order in which they first come.
fn symbols_of(found: &Found) -> Vec<(String, u32)> {
    let (mut tally, mut symbols) = (tally(found, &found.blocks), Vec::new());
    tally[usize::from(b' ')] += std::mem::take(&mut tally[usize::from(symbols::QUOTED_SPACE)]);
    for &byte in found.blocks.iter().flat_map(|block| found.rows_of(block)).flat_map(|row| row.of(found.text)) {
        let byte = if byte == symbols::QUOTED_SPACE { b' ' } else { byte };
        if let count @ 1.. = std::mem::take(&mut tally[usize::from(byte)]) {
            symbols.push((found.symbols.text(byte), count));
        }
    }
    symbols
}

fn read_blocks(
    source: &Unwrapped,
    found: &Found,
    options: &ReadOptions,
    fold: Option<&Fold>,
) -> Result<Vec<Maze>, Fault> {
    let (original, everything) = (source.original.as_bytes(), tally(found, &found.blocks));
    let is_open = everything[usize::from(b'0')] > 0 && !options.swap && options.notation.is_none();
    let are_ones_floor = is_open && named::are_ones_floor(original);
    let chooser = Chooser { found, options, shape: source.notation, everything, are_ones_floor };
    let mut shared = chooser.shared().map(|choice| Converter::new(source, found, options, choice));
    let (mut mazes, mut cells, mut places) = (Vec::with_capacity(found.blocks.len()), 0, None);
    // The cases of a file mostly have the same notes, and share one copy of them.
    let mut latest = (None, Default::default());
    for (index, block) in found.blocks.iter().enumerate() {
        let mut own;
        let converter = match &mut shared {
            Some(shared) => shared,
            None => {
                own = Converter::new(source, found, options, chooser.own(block)?);
                &mut own
            }
        };
        let (mut maze, repairs) = converter.read(block)?;
        if let Some(fold) = fold {
            let [first, last] = [block.rows.start, block.rows.end - 1].map(|row| source.origin_of(found.offset(row)));
            maze = fold.unfold(&maze, block, first..last).ok_or(Fault::new(ErrorCode::NoMaze, 0, reading::NO_MAZE))?;
        }
        let (notation, note) = (converter.choice.notation, &converter.choice.note);
        if latest.0.as_ref().is_none_or(|(known, same)| *known != repairs || same != note) {
            let mut notes = Vec::new();
            repair::add_notes(repairs, &mut notes);
            notes.extend(note.clone());
            latest = (Some((repairs, note.clone())), notes.into());
        }
        maze.repairs = Clone::clone(&latest.1);

        if notation == Notation::Digits && options.notation.is_none() && is_ringed_by_ones(&maze) {
            return Err(Fault::new(
                ErrorCode::UnknownSymbol,
                found.offset(block.rows.start),
                reading::ONES_MAY_BE_WALLS,
            ));
        }
        let mut is_told = false;
        let is_own = notation.own_puzzle().is_some() && !found.symbols.has_legend;
        let is_judges = is_own && (maze.puzzle == Puzzle::Grid || is_judge_text(&chooser, repairs));
        let marked = ends::present(&maze);
        if marked != [true; 2] && maze.rules.win == Win::Goal && (options.start.is_none() || options.goal.is_none()) {
            let (places, has_others) = places.get_or_insert_with(|| {
                let has_others = block::skipped(found).any(named::may_give_place);
                (named::places(original), has_others || named::may_give_place_in_chinese(original))
            });
            let mut hints = hints(found, index, places);
            hints.has_others |= *has_others;
            is_told = (0..2).any(|end| !marked[end] && hints.named[end].is_some());
            if is_told || !is_judges {
                ends::find(&mut maze, notation, &hints);
            }
        }
        maze.needs_ends = (is_told || !is_judges) && needs_ends(&maze, found.symbols.has_legend || is_told);

        // Padding can make far more cells than the text has bytes.
        cells += maze.tiles.len();
        if cells > MAX_TEXT_BYTES {
            return Err(Fault::new(ErrorCode::TooLarge, found.offset(block.rows.start), reading::TOO_MUCH_PADDING));
        }
        mazes.push(maze);
    }
    Ok(mazes)
}

/// Whether text in a puzzle's own symbols is meant for its judge, who has a verdict even for a maze with no ends.
/// Walls and floor alone, in any wrapping, could be anyone's.
fn is_judge_text(chooser: &Chooser, repairs: Repairs) -> bool {
    let is_clean = repairs & !(Repair::GuessedTreasure.bit() | Repair::GuessedRescue.bit()) == 0;
    let has_end = b"SGra".iter().any(|&end| chooser.everything[usize::from(end)] > 0);
    let has_other_format = repairs & Repair::NumbersBeside.bit() != 0;
    // With no `G`, a lone `E` is far more often the exit than a door.
    let count = |symbol: u8| chooser.everything[usize::from(symbol)];
    let has_exit = count(b'E') == 1 && b"GabcdeABCD".iter().all(|&symbol| count(symbol) == 0);
    is_clean
        || (has_end && !has_other_format && !has_exit)
        || chooser.options.puzzle.is_some()
        || (chooser.found.has_end_mark && !has_other_format)
}

fn is_ringed_by_ones(maze: &Maze) -> bool {
    let (rows, cols) = (maze.rows as usize, maze.cols as usize);
    let is_edge = |cell: usize| cell < cols || cell / cols + 1 == rows || (cell + 1) % cols < 2;
    rows.min(cols) > 2
        && rows * cols > 9
        && (0..rows * cols).filter(|&cell| is_edge(cell)).all(|cell| maze.tiles[cell] == FLOOR)
}

fn hints(found: &Found, index: usize, places: &[Vec<[u64; 2]>; 2]) -> ends::Hints {
    // Either each maze has a place of its own, or all the places agree.
    let named = places.each_ref().map(|places| match places.len() == found.blocks.len() {
        true => Some(places[index]),
        false => places.first().copied().filter(|first| places.len() < 8 && places.iter().all(|place| place == first)),
    });
    let is_unclear = (0..2).any(|end| named[end].is_none() && !places[end].is_empty());
    let has_others = is_unclear || block::numbers_beside(found, index).len() > 1;
    ends::Hints { named: if is_unclear { [None; 2] } else { named }, has_others }
}

/// Whether a verdict on a maze in another notation would be a guess. With one end marked and nothing else that could
/// be the other, it is the judge's usual "no".
fn needs_ends(maze: &Maze, was_told: bool) -> bool {
    let [has_start, has_goal] = ends::present(maze);

    let has_letters = || maze.tiles.iter().any(|tile| tile & (KEY | DOOR) != 0);
    !(has_start && has_goal) && (has_start == has_goal || was_told || has_letters())
}
