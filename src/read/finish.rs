//! Last touches to a maze from a notation that does not say everything: which is wall, and where the ends are.

use crate::maze::tile::{FLOOR, GOAL, START, WALL};
use crate::{Maze, Note};

pub fn swap_walls(maze: &mut Maze) {
    maze.tiles_mut().iter_mut().filter(|tile| **tile <= WALL).for_each(|tile| *tile ^= WALL);
    maze.repairs.push(Note::new("swapped", "Walls and floor were swapped."));
}

fn has_no_ends(maze: &Maze) -> bool {
    !maze.tiles.iter().any(|&tile| tile == START || tile == GOAL)
}

fn mark_ends(maze: &mut Maze, [start, goal]: [usize; 2], message: &str) {
    (maze.tiles_mut()[start], maze.tiles_mut()[goal]) = (START, GOAL);
    maze.repairs.push(Note::new("ends_guessed", message).about([start as u32, goal as u32]));
}

/// A corner that is a wall stays one: a matrix with a closed border has its ends in gaps, or none.
pub fn mark_corners(maze: &mut Maze) {
    let last = maze.tiles.len() - 1;
    if has_no_ends(maze) && last > 0 && maze.tiles[0] == FLOOR && maze.tiles[last] == FLOOR {
        mark_ends(maze, [0, last], "No start or goal is marked, so the top left and bottom right corners are used.");
    }
    mark_gaps(maze);
}

/// Makes the start and the goal of the gaps in the border, if there are exactly two.
pub fn mark_gaps(maze: &mut Maze) {
    let (rows, cols) = (maze.rows as usize, maze.cols as usize);
    let is_gap = |cell: usize| {
        let (row, col) = (cell / cols, cell % cols);
        (row == 0 || col == 0 || row + 1 == rows || col + 1 == cols) && maze.tiles.get(cell) == Some(&FLOOR)
    };
    let border = (0..rows).flat_map(|row| {
        let step = if row == 0 || row + 1 == rows { 1 } else { (cols - 1).max(1) };
        (row * cols..(row + 1) * cols).step_by(step)
    });
    let begins_gap = |&cell: &usize| {
        is_gap(cell) && !(cell % cols > 0 && is_gap(cell - 1)) && !(cell >= cols && is_gap(cell - cols))
    };
    let mut gaps = border.filter(begins_gap);
    if let (Some(start), Some(goal), None, true) = (gaps.next(), gaps.next(), gaps.next(), has_no_ends(maze)) {
        mark_ends(maze, [start, goal], "The two gaps in the border are used as the start and the goal.");
    }
}
