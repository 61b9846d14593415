//! Finds the ends of a maze that lacks one: where the text names them, or else in its corners or its border's gaps.

use super::look::tally;
use crate::maze::tile::{DOOR, FLOOR, GOAL, GUARD, KEY, LETTERS, START, WALL};
use crate::maze::{Maze, Pieces, Puzzle};
use crate::messages::{Template, reading};
use crate::note::Note;
use crate::read::notation::Notation;

/// Whether the maze has a start, and whether it has a goal.
pub fn present(maze: &Maze) -> [bool; 2] {
    [(maze.start, START), (maze.goal, GOAL)].map(|(setting, tile)| setting.is_some() || maze.tiles.contains(&tile))
}

/// The ends that its question needs and it does not have.
pub fn missing(maze: &Maze) -> [bool; 2] {
    let (wanted, present) = (maze.wanted_ends(), present(maze));
    [0, 1].map(|end| wanted[end] && !present[end])
}

pub fn cell_at(maze: &Maze, [row, col]: [u64; 2]) -> Option<usize> {
    (row < maze.rows.into() && col < maze.cols.into()).then(|| (row * u64::from(maze.cols) + col) as usize)
}

/// One that is outside or in a wall shows that the text counts in some other way, and then neither is taken.
pub fn take_named(maze: &mut Maze, places: [Option<[u64; 2]>; 2]) {
    let cells = places.map(|place| cell_at(maze, place?).filter(|&cell| maze.tiles[cell] != WALL));
    if (0..2).all(|end| cells[end].is_some() == places[end].is_some()) {
        mark(maze, cells, reading::ENDS_NAMED);
    }
}

/// For a maze with no ends, of which the text says nothing.
pub fn guess(maze: &mut Maze, notation: Notation) {
    let last = maze.tiles.len() - 1;
    let has_open_corners = last > 0 && maze.tiles[0] != WALL && maze.tiles[last] != WALL;
    match (notation, two_gaps(maze)) {
        (Notation::Binary, _) if is_ringed_by_floor(maze) => {}
        (Notation::Binary | Notation::Digits, _) if has_open_corners => {
            mark(maze, [Some(0), Some(last)], reading::ENDS_IN_CORNERS)
        }
        (Notation::Binary | Notation::LineArt, Some(gaps)) => mark(maze, gaps.map(Some), reading::ENDS_IN_GAPS),
        _ => {}
    }
}

fn mark(maze: &mut Maze, cells: [Option<usize>; 2], reason: &'static Template) {
    // An end on costly ground, or on the other end, can only be a setting.
    if cells[0] == cells[1] || cells.iter().flatten().any(|&cell| maze.tiles[cell] != FLOOR) {
        *maze = maze.clone().into_grid();
        [maze.start, maze.goal] = cells.map(|cell| cell.map(|cell| cell as u32));
    } else {
        cells
            .iter()
            .zip([START, GOAL])
            .for_each(|(cell, end)| cell.iter().for_each(|&cell| maze.tiles_mut()[cell] = end));
    }
    maze.repairs.push(Note::new("ends_guessed", reason).about(cells.iter().flatten().map(|&cell| cell as u32)));
}

/// A cell whose letter may mean something else, in a maze that lacks so many ends: a key or a door with no partner
/// that stands alone or fills much of the maze, or a guard that does.
pub fn doubtful_letter(maze: &Maze, lacking: usize) -> Option<u32> {
    let (pieces, tally) = (Pieces::of(maze), tally([&maze.tiles[..]]));
    let is_unpaired = |&letter: &usize| (pieces.keys[letter] > 0) != (pieces.doors >> letter & 1 != 0);
    let tiles =
        (0..LETTERS).filter(is_unpaired).map(|letter| letter as u8 + if pieces.keys[letter] > 0 { KEY } else { DOOR });
    let count = |tile: &u8| tally[usize::from(*tile)] as usize;
    let alone: Vec<u8> = tiles.clone().filter(|tile| count(tile) == 1).collect();
    let guards = Some(GUARD).filter(|_| maze.puzzle == Puzzle::Rescue);
    let ground = tiles.chain(guards).find(|tile| lacking == 2 && count(tile) > 1 && count(tile) * 5 > maze.tiles.len());
    let tile = ground.or(alone.first().copied().filter(|_| alone.len() <= lacking))?;
    maze.tiles.iter().position(|&other| other == tile).map(|cell| cell as u32)
}

/// How many cells of the border are open, and how many are walls.
fn border_tally(maze: &Maze) -> [usize; 2] {
    let mut tally = [0; 2];
    maze.border().for_each(|cell| tally[usize::from(maze.tile(cell) == WALL)] += 1);
    tally
}

/// Whether floor runs round the walls, as it does when a matrix's digits are meant the other way round. The ends
/// would then have a wall beside them, or stand in two gaps of a ring round a dense maze.
pub fn is_ringed_by_floor(maze: &Maze) -> bool {
    let [open, shut] = border_tally(maze);
    let walls = || maze.tiles.iter().filter(|&&tile| tile == WALL).count();
    let is_by_wall = |cell: &u32| maze.around(*cell).iter().any(|&next| maze.tiles.get(next as usize) == Some(&WALL));
    let is_ring = match shut {
        0 => walls() > 2,
        1 | 2 => open > 20 && walls() * 5 > (maze.tiles.len() - open) * 2,
        _ => false,
    };
    is_ring && [START, GOAL].iter().all(|&end| maze.cells_of(end).iter().all(is_by_wall))
}

/// Whether a 0/1 matrix may be meant the other way round: unless the text or its ends tell, or ones run round it.
pub fn may_ones_be_floor(maze: &Maze) -> bool {
    let [open, shut] = border_tally(maze);
    // Ones that fill the inside as well are more likely a floor with few walls.
    let is_walled = open <= 2 && (maze.open_cells() - open) * 3 > maze.tiles.len() - open - shut;
    !is_walled && !is_wall_told(maze)
}

/// Whether the text or its two named ends have settled which digit is the wall.
pub fn is_wall_told(maze: &Maze) -> bool {
    maze.repairs.iter().any(|note| {
        [reading::ONES_ARE_FLOOR, reading::ONES_ARE_WALLS].contains(&note.phrase.template)
            || (note.phrase.template == reading::ENDS_NAMED && note.cells.len() == 2)
    })
}

/// The first cell of each gap in the border, if it is mostly wall and has exactly two, and each leads somewhere.
fn two_gaps(maze: &Maze) -> Option<[usize; 2]> {
    let (rows, cols) = (maze.rows as usize, maze.cols as usize);
    let is_gap = |cell: usize| {
        let (row, col) = (cell / cols, cell % cols);
        (row == 0 || col == 0 || row + 1 == rows || col + 1 == cols) && maze.tiles.get(cell) == Some(&FLOOR)
    };
    let begins_gap = |&cell: &usize| {
        is_gap(cell) && !(cell % cols > 0 && is_gap(cell - 1)) && !(cell >= cols && is_gap(cell - cols))
    };
    let (mut gaps, [open, shut]) = (maze.border().map(|cell| cell as usize).filter(begins_gap), border_tally(maze));
    let leads_on = |cell: usize| maze.around(cell as u32).iter().any(|&next| maze.tile(next) != WALL);
    let pair = [gaps.next()?, gaps.next()?];
    (gaps.next().is_none() && open * 3 <= shut && pair.into_iter().all(leads_on)).then_some(pair)
}
