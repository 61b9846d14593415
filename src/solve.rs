//! Text or a maze in, solution or verdict out.

use crate::error::{Error, ErrorCode};
use crate::job::{Job, Options, Solution, notes_for};
use crate::maze::{Cost, Maze, Pieces, Puzzle, Question};
use crate::messages::solving;
use crate::note::Note;
use crate::read::{ReadOptions, read_mazes, read_one, require_ends};
use crate::rules::Features;
use crate::search::{self, Algorithm, Found, Plan, SearchSpace};

/// The judge's line for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The line, without its line feed.
    pub answer: String,
    /// As on [`Solution`].
    pub notes: Vec<Note>,
}

/// Solves a maze that has been read or generated.
///
/// ```
/// use mazelab::{Moves, ReadOptions, read_mazes, solve};
///
/// let mazes = read_mazes("S..\n..G", &ReadOptions::default().moves(Moves::Octile))?;
/// assert_eq!(solve(&mazes[0], &Default::default())?.answer, "2.4142");
/// # Ok::<(), mazelab::Error>(())
/// ```
///
/// # Errors
/// When the rules have no meaning together, the algorithm or the space does not suit the maze's rules, or the search runs out of its budget.
pub fn solve(maze: &Maze, options: &Options) -> Result<Solution, Error> {
    let mut job = Job::new(maze, options)?;
    while !job.advance(u32::MAX)? {}
    Ok(job.finish())
}

/// Reads one Treasure maze and solves it.
///
/// ```
/// // The key lies away from the door, so the route doubles back.
/// let solution = mazelab::solve_treasure("aSAG", &Default::default())?;
/// assert_eq!(solution.route, [1, 0, 1, 2, 3]);
/// assert!(solution.optimal);
/// # Ok::<(), mazelab::Error>(())
/// ```
///
/// # Errors
/// When the text does not hold exactly one Treasure maze, and as [`solve`].
pub fn solve_treasure(text: &str, options: &Options) -> Result<Solution, Error> {
    solve(&read_one(text, Puzzle::Treasure)?, options)
}

/// Reads one Rescue maze and solves it.
///
/// # Errors
/// When the text does not hold exactly one Rescue maze, and as [`solve`].
pub fn solve_rescue(text: &str, options: &Options) -> Result<Solution, Error> {
    solve(&read_one(text, Puzzle::Rescue)?, options)
}

/// The judge's line for a maze. For Treasure and Rescue it takes linear time: it never waits for the shortest walk past
/// doors.
///
/// A `grid` maze may have too many states to answer. Then the line is empty, and the one note has the code `budget`;
/// or `not_applicable`, if its rules have no meaning together.
pub fn verdict(maze: &Maze) -> Verdict {
    try_verdict(maze).unwrap_or_else(|error| Verdict {
        answer: String::new(),
        notes: vec![Note::new(error.code.name(), error.phrase)],
    })
}

pub(crate) fn try_verdict(maze: &Maze) -> Result<Verdict, Error> {
    let pieces = Pieces::of(maze);
    let features = Features::of(maze, &pieces);
    let is_classic =
        features.guarantees.compiles && features.question == Question::Route && features.need_for_states().is_none();
    if features.asks_for_cost || !is_classic {
        let Solution { solved, optimal, answer, notes, .. } = solve(maze, &Options::default())?;
        return match solved && !optimal && features.asks_for_cost {
            true => Err(Error::new(ErrorCode::Budget, solving::LEAST_NOT_PROVEN)),
            false => Ok(Verdict { answer, notes }),
        };
    }
    let mut search = search::begin(Algorithm::Bfs, maze, &pieces, Plan::over(SearchSpace::Cells))?;
    while !search.advance(u32::MAX)? {}
    // The line does not depend on the cost, so no walk is built.
    let is_solved = !matches!(search.finish().found, Found::Nothing);
    Ok(Verdict { answer: maze.answer(is_solved.then(Cost::default)), notes: notes_for(maze, &pieces, is_solved) })
}

/// The judge's output for every case in `text`, with a line feed after each line.
///
/// ```
/// assert_eq!(mazelab::judge("1 3\nS.G\n1 3\nSXG\n0 0\n", &Default::default())?, "YES\nNO\n");
/// # Ok::<(), mazelab::Error>(())
/// ```
///
/// # Errors
/// As [`read_mazes`]; when a maze in another notation has no ends; and when a `grid` maze has too many states.
pub fn judge(text: &str, options: &ReadOptions) -> Result<String, Error> {
    judge_mazes(&read_mazes(text, options)?)
}

pub(crate) fn judge_mazes(mazes: &[Maze]) -> Result<String, Error> {
    mazes.iter().try_for_each(require_ends)?;
    mazes.iter().map(|maze| Ok(try_verdict(maze)?.answer + "\n")).collect()
}
