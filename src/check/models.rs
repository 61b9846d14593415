//! A model is one exact way of making a mistake. It says which answers a program that makes it could give.

use super::case::{Answer, Case, answer_for, least_cost, unsolved};
use super::walk::{Walk, costs_of_fewest_moves, least_by};
use crate::maze::tile::{self, FLOOR, GOAL, START, Tile, WALL};
use crate::maze::{Maze, Pieces};
use crate::problem::{Definition, Promise};
use crate::rules::neighbours;

#[derive(Clone, Copy, Debug)]
pub enum Model {
    /// Solves this other maze rightly.
    Misreads(fn(&mut Maze)),
    /// Takes the tiles from the first to the second for floor.
    Overlooks(Tile, Tile),
    /// Tries only these moves, a bit for each.
    Moves(u8),
    /// Tests rows against the number of columns, and columns against the number of rows.
    SwapsBounds,
    FewestMoves,
    Walks(Walk, Origin),
    /// Adds this to every cost: before it is held against a limit, or after. Where no route is -1, to that too, or not.
    Adds {
        amount: i32,
        before_limit: bool,
        to_unsolved: bool,
    },
    CountsStartCost,
    /// At once, or after a step away and back.
    EntranceIsExit {
        on_return: bool,
    },
    /// Goes wrong in any way on a maze of one cell.
    FailsOnOneCell,
}

/// Where a walk begins when there may be many starts.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    Starts,
    /// A fresh walk from each start, and the least of their costs.
    EachStart,
    Goal,
}

impl Model {
    /// Whether it could answer `got`. `None` is a crash, or output that is no answer.
    pub fn allows(&self, problem: &Definition, case: &Case, got: Option<Answer>) -> bool {
        let maze = &case.maze;
        // Where a route is promised, a program has no word for finding none, and may do anything.
        let answers = |cost: Option<u32>| match cost {
            None if problem.promises(Promise::Solvable) => got != Some(case.answer()),
            _ => got == Some(answer_for(maze, cost)),
        };
        let solves = |other: Maze| match least_cost(&other) {
            Ok(Some(cost)) => got == Some(answer_for(&other, Some(cost))),
            Ok(None) => answers(None),
            Err(()) => false,
        };
        match *self {
            Self::Misreads(change) => solves(changed(maze, &change)),
            Self::Overlooks(first, last) => solves(changed(maze, &|maze| replace(maze, first..=last, FLOOR))),
            Self::Moves(tried) => answers(least_by(maze, &|way, _| tried >> way & 1 != 0)),
            Self::SwapsBounds => {
                let is_inside = |cell: u32| cell / maze.cols < maze.cols && cell % maze.cols < maze.rows;
                (got.is_none() && maze.rows != maze.cols) || answers(least_by(maze, &|_, cell| is_inside(cell)))
            }
            Self::FewestMoves if case.least.is_none() => answers(None),
            Self::FewestMoves => costs_by_plain_queue(maze).into_iter().any(|cost| answers(Some(cost))),
            Self::Walks(walk, Origin::Starts) => answers(walk.cost(maze)),
            Self::Walks(walk, Origin::EachStart) => answers(each_start(maze).filter_map(|one| walk.cost(&one)).min()),
            Self::Walks(walk, Origin::Goal) => answers(walk.cost(&changed(maze, &swap_ends))),
            Self::Adds { amount, before_limit, to_unsolved } => {
                let held = case.least.map(|cost| if before_limit { cost.saturating_add_signed(amount) } else { cost });
                let is_solved = answer_for(maze, held) != unsolved(maze);
                let right =
                    case.least.map_or(0, |cost| Answer::from(cost) + problem.output.number().map_or(0, |it| it.1));
                let wrong = match (is_solved, to_unsolved) {
                    (true, _) => right + Answer::from(amount),
                    (false, true) => unsolved(maze).saturating_add(amount.into()),
                    (false, false) => unsolved(maze),
                };
                // A maze of one cell is often answered apart, before any search.
                got == Some(wrong) || (case.cells() == 1 && got == Some(case.answer()))
            }
            Self::CountsStartCost => answers(case.least.map(|cost| cost + tile::entry_cost(maze.tile(0)))),
            Self::EntranceIsExit { on_return } => {
                let on_border = |&cell: &u32| {
                    [0, maze.rows - 1].contains(&(cell / maze.cols)) || [0, maze.cols - 1].contains(&(cell % maze.cols))
                };
                let can_leave = |&start: &u32| neighbours(maze, start).any(|(_, next)| maze.tile(next) != WALL);
                let counts =
                    Pieces::of(maze).starts.iter().any(|start| on_border(start) && (!on_return || can_leave(start)));
                answers(case.least.into_iter().chain(counts.then_some(if on_return { 2 } else { 0 })).min())
            }
            Self::FailsOnOneCell if case.cells() == 1 && case.least.is_some() => got != Some(case.answer()),
            Self::FailsOnOneCell => answers(case.least),
        }
    }
}

fn changed(maze: &Maze, change: &dyn Fn(&mut Maze)) -> Maze {
    let mut maze = maze.clone();
    change(&mut maze);
    maze
}

fn replace(maze: &mut Maze, old: std::ops::RangeInclusive<Tile>, new: Tile) {
    maze.tiles_mut().iter_mut().filter(|tile| old.contains(tile)).for_each(|tile| *tile = new);
}

/// Turns every `end` to floor but the one that `choose` picks.
pub fn keep_one(maze: &mut Maze, end: Tile, choose: impl Fn(&[u32]) -> Option<&u32>) {
    if let Some(&kept) = choose(&maze.cells_of(end)) {
        replace(maze, end..=end, FLOOR);
        maze.tiles_mut()[kept as usize] = end;
    }
}

fn swap_ends(maze: &mut Maze) {
    maze.tiles_mut().iter_mut().filter(|tile| [START, GOAL].contains(tile)).for_each(|end| *end ^= START ^ GOAL);
}

fn each_start(maze: &Maze) -> impl Iterator<Item = Maze> {
    let only = |index: usize| changed(maze, &|maze| keep_one(maze, START, |starts| starts.get(index)));
    (0..maze.cells_of(START).len()).map(only)
}

/// What one queue from all the starts could answer, or the least of one queue from each.
fn costs_by_plain_queue(maze: &Maze) -> Vec<u32> {
    let apart: Vec<_> = each_start(maze).map(|one| costs_of_fewest_moves(&one)).collect();
    let most = apart.iter().filter_map(|costs| costs.last().copied()).min().unwrap_or(0);
    costs_of_fewest_moves(maze).into_iter().chain(apart.into_iter().flatten().filter(|&cost| cost <= most)).collect()
}
