//! One test case: a maze that keeps its problem's promises, and the right answer to it.

use crate::job::Options;
use crate::maze::tile::{self, DOOR, WALL};
use crate::maze::{Cost, Maze, Pieces};
use crate::problems::{Definition, Ends, Keys, Parameter, Problem};
use crate::solve::{solve, verdict};

/// An answer as a number: the one that is printed, 0 for a plain yes, or [`unsolved`].
pub type Answer = i64;

/// The answer when there is no route: -1 where the judge prints that, and otherwise a number that no program prints.
pub fn unsolved(maze: &Maze) -> Answer {
    maze.wording.unsolved.parse().unwrap_or(Answer::MIN)
}

/// The answer that a route of this cost, or none, makes.
pub fn answer_for(maze: &Maze, cost: Option<u32>) -> Answer {
    let wording = maze.wording;
    match cost.filter(|&cost| wording.limit.is_none_or(|limit| cost < limit)) {
        None => unsolved(maze),
        Some(_) if !wording.asks_for_cost() => 0,
        Some(cost) => Answer::from(cost) + Answer::from(wording.counts_cells),
    }
}

/// The least cost, or 0 where the judge asks only whether there is a route. `Err` if that cannot be proven.
pub fn least_cost(maze: &Maze) -> Result<Option<u32>, ()> {
    if !maze.wording.asks_for_cost() {
        return Ok((verdict(maze).answer == maze.wording.solved).then_some(0));
    }
    let solution = solve(maze, &Options::default()).map_err(|_| ())?;
    if solution.optimal || !solution.solved {
        Ok(solution.exact_cost.map(|cost| cost.rounded() as u32))
    } else {
        Err(())
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub maze: Maze,
    pub least: Option<u32>,
}

impl Case {
    /// `None` if the maze is outside the problem's bounds or breaks one of its promises.
    pub fn new(problem: Problem, maze: Maze) -> Option<Self> {
        let least = keeps_promises(problem.0, &maze).then(|| least_cost(&maze).ok())??;
        (least.is_some() || !problem.0.bounds.solvable).then_some(Self { maze, least })
    }

    pub fn answer(&self) -> Answer {
        answer_for(&self.maze, self.least)
    }

    /// The judge's line.
    pub fn line(&self) -> String {
        self.maze.answer(self.least.map(Cost::of))
    }

    pub fn cells(&self) -> usize {
        self.maze.tiles.len()
    }
}

pub fn cells_in(cases: &[Case]) -> usize {
    cases.iter().map(Case::cells).sum()
}

/// The cases as one input, in the problem's own format.
pub fn input_of(problem: Problem, cases: &[Case]) -> String {
    let mazes: Vec<Maze> = cases.iter().map(|case| case.maze.clone()).collect();
    problem.write(&mazes).unwrap_or_default()
}

pub fn output_of(cases: &[Case]) -> String {
    cases.iter().map(|case| case.line() + "\n").collect()
}

fn keeps_promises(problem: &Definition, maze: &Maze) -> bool {
    let (bounds, pieces, (rows, cols)) = (&problem.bounds, Pieces::of(maze), (maze.rows, maze.cols));
    let ends_hold = match problem.ends {
        Ends::Corners => !bounds.open_corners || (maze.tile(0) != WALL && maze.tile(rows * cols - 1) != WALL),
        Ends::OneStart => pieces.starts.len() == 1 && bounds.goals.contains(&pieces.goals.len()),
        Ends::ManyStarts => !pieces.starts.is_empty() && bounds.goals.contains(&pieces.goals.len()),
    };
    let mut border = (0..cols)
        .flat_map(|col| [col, (rows - 1) * cols + col])
        .chain((0..rows).flat_map(|row| [row * cols, row * cols + cols - 1]));
    bounds.sides.contains(&rows)
        && bounds.sides.contains(&cols)
        && (!bounds.square || rows == cols)
        && ends_hold
        && (!bounds.outer_wall || border.all(|cell| maze.tile(cell) == WALL))
        && keys_hold(bounds.keys, maze, &pieces)
        && (problem.parameter != Some(Parameter::Breaks) || (1..=rows * cols).contains(&maze.rules.breaks))
        && maze.wording.limit != Some(0)
}

fn keys_hold(promise: Keys, maze: &Maze, pieces: &Pieces) -> bool {
    let are_unique = || {
        let has_one_door = |letter: usize| maze.cells_of(DOOR + letter as u8).len() == 1;
        pieces.key_count() > 0
            && pieces.keys.iter().all(|&keys| keys <= 1)
            && tile::letters_in(pieces.doors).all(has_one_door)
    };
    let every_door_has_a_key = pieces.keyed_doors() == pieces.doors;
    match promise {
        Keys::Any => true,
        Keys::ForEveryDoor => every_door_has_a_key,
        Keys::Unique => are_unique(),
        Keys::Pairs => are_unique() && every_door_has_a_key && pieces.doors == (1 << pieces.key_count()) - 1,
    }
}
