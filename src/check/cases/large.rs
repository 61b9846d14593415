//! The largest and most awkward cases, for time, array sizes and the depth of recursion.

use super::ground::Ground;
use super::random::Random;
use super::{Budget, finish, fitted, pieces};
use crate::check::case::Case;
use crate::maze::tile::{self, WALL};
use crate::maze::{Question, Win};
use crate::problem::{Definition, Input, Problem, Promise};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Least,
    /// The bound, or 200 if that is less: a million cells take a slow language many seconds, so few cases have them.
    Long,
    Most,
}

/// The rows, the columns, the ground, and whether the goal is walled in so that a search must see everything.
const SHAPES: &[(Side, Side, Ground, bool)] = &[
    (Side::Least, Side::Most, Ground::Scatter(0), false),
    (Side::Most, Side::Least, Ground::Scatter(0), false),
    (Side::Long, Side::Long, Ground::Corridors(0), false),
    (Side::Long, Side::Long, Ground::Corridors(12), false),
    (Side::Long, Side::Long, Ground::Scatter(28), false),
    (Side::Long, Side::Long, Ground::Scatter(0), false),
    (Side::Most, Side::Most, Ground::Switchbacks(1), false),
    (Side::Most, Side::Most, Ground::Scatter(3), true),
];

pub const COUNT: usize = SHAPES.len();

/// What is tried in turn where a shape's own ground will not keep the promises. One of them suits nearly any.
const FALLBACKS: [Ground; 4] = [Ground::Scatter(3), Ground::Scatter(75), Ground::Corridors(0), Ground::Scatter(0)];
/// The cells of all attempts at one case.
const MOST_WORK: usize = 6_000_000;

/// `None` if nothing of about this shape was found that keeps the promises.
pub fn case(problem: Problem, number: usize, random: &mut Random) -> Option<Case> {
    let (rows, cols, ground, is_sealed) = SHAPES[number];
    let bounds = &problem.bounds;
    let margin = 2 * i64::from(problem.promises(Promise::OuterWall));
    let length = |side: Side, most: i64| match side {
        // A square has no thin shapes, so it gets middling ones.
        _ if problem.promises(Promise::Square) && number < 2 => 30 + 20 * number as i64,
        Side::Least => 1 + margin,
        Side::Long => 200,
        Side::Most => most,
    };
    let levels = if rows == Side::Most && cols == Side::Most { bounds.levels.most() } else { 1 + number as i64 % 3 };
    let size =
        fitted(problem.definition(), [levels, length(rows, bounds.rows.most()), length(cols, bounds.cols.most())]);
    let attempts = (MOST_WORK / size.iter().product::<u32>() as usize).clamp(6, 40);
    let mut unsolved = None;
    for attempt in 0..attempts {
        let is_own = attempt < attempts / 3;
        let ground = if is_own || unsolved.is_some() { ground } else { FALLBACKS[(attempt - attempts / 3) % 4] };
        let mut input = ground.lay(&problem, size, random);
        let budget = if number.is_multiple_of(2) { Budget::Most } else { Budget::Small };
        let placed = place(&problem, &mut input, ground, is_sealed && is_own, random);
        match placed.and_then(|()| finish(problem, input, budget, random)) {
            Some(case) if case.least.is_some() || is_sealed || !is_own || problem.reference.is_some() => {
                return Some(case);
            }
            case => unsolved = unsolved.or(case),
        }
    }
    unsolved
}

fn place(problem: &Definition, input: &mut Input, ground: Ground, is_sealed: bool, random: &mut Random) -> Option<()> {
    let wall = problem.symbols.code_for(WALL, 0).filter(|_| problem.rules.question == Question::Route);
    let is_wide = input.rows.min(input.cols) > 3;
    if problem.promises(Promise::OuterWall) {
        super::mend(problem, input);
    }
    if let Some(wall) = wall.filter(|_| matches!(problem.rules.win, Win::Border | Win::Edge) && is_wide) {
        enclose(problem, input, wall);
    }
    if matches!(ground, Ground::Corridors(_)) && pieces::has_doors(problem) && !problem.has_corner_ends() {
        return pieces::chain(problem, input, random);
    }
    pieces::spread(problem, input, matches!(ground, Ground::Scatter(1..)), random)?;
    if matches!(ground, Ground::Switchbacks(_)) || !is_wide {
        pieces::keys_first(problem, input);
    }
    if let Some(wall) = wall.filter(|_| is_sealed && is_wide && !problem.promises(Promise::Solvable)) {
        seal(problem, input, wall);
    }
    Some(())
}

/// Walls the border, but for one exit at the far end. A winding corridor is first moved in from the sides.
fn enclose(problem: &Definition, input: &mut Input, wall: u32) {
    let (cols, cells) = (input.cols as usize, &mut input.cells);
    let last_row = cells.len() - cols;
    for row in cells.chunks_mut(cols) {
        for (outer, inner) in [(0, 1), (cols - 1, cols - 2)] {
            let old = std::mem::replace(&mut row[outer], wall);
            row[inner] = if row[inner] == wall { old } else { row[inner] };
        }
    }
    cells[..cols].fill(wall);
    cells[last_row..].fill(wall);
    if let Some(last) = cells.iter().rposition(|&code| code != wall) {
        cells[last + cols] = problem.symbols.plain();
    }
}

/// Walls off the bottom right corner, too thickly for one break.
fn seal(problem: &Definition, input: &mut Input, wall: u32) {
    let (cols, last, symbols) = (input.cols as usize, input.cells.len() - 1, &problem.symbols);
    for cell in (0..3).flat_map(|up| (0..3).map(move |left| last - up * cols - left)).skip(1) {
        input.cells[cell] = if symbols.of(input.cells[cell]).is_piece() { input.cells[cell] } else { wall };
    }
    let key = input.cells.iter().position(|&code| tile::key_letter(symbols.tile(code)).is_some());
    if let Some(key) = key.filter(|_| problem.rules.win == Win::Keys) {
        input.cells.swap(key, last);
    }
}
