//! One solve, from its options to its solution, made a slice at a time.

use crate::best::{self, tour};
use crate::error::{Error, ErrorCode};
use crate::explain;
use crate::graph::Route;
use crate::maze::{Cost, Maze, Pieces, Question};
use crate::messages::{rules as words, solving};
use crate::note::Note;
use crate::problem::Facts;
use crate::question::{Distances, Region, regions};
use crate::rules::{self, Features, Order};
pub use crate::search::SearchSpace;
use crate::search::{self, Algorithm, Found, Plan, Running, Searched};
use crate::trace::Log;

/// How to solve. The default is the best route, found the fastest way.
///
/// ```
/// use mazelab::{Algorithm, Options, solve_rescue};
///
/// let maze = "rxxxa\n.....";
/// assert_eq!(solve_rescue(maze, &Options::default())?.answer, "6");
/// assert_eq!(solve_rescue(maze, &Options::default().algorithm(Algorithm::BfsNaive))?.answer, "7");
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) order: Order,
    pub(crate) space: Option<SearchSpace>,
    pub(crate) weight: Option<f64>,
    pub(crate) log: bool,
    pub(crate) visits: bool,
}

impl Options {
    /// Runs this algorithm and returns its own route.
    pub fn algorithm(self, algorithm: impl Into<Option<Algorithm>>) -> Self {
        Self { algorithm: algorithm.into(), ..self }
    }

    /// Sets the order in which a named algorithm tries neighbours.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Sets what a named algorithm searches. By default that is states, or cells if there are too many states.
    pub fn space(self, space: impl Into<Option<SearchSpace>>) -> Self {
        Self { space: space.into(), ..self }
    }

    /// Multiplies A*'s estimate, by 0 to 100. Above 1 the route is not called optimal.
    pub fn weight(self, weight: impl Into<Option<f64>>) -> Self {
        Self { weight: weight.into(), ..self }
    }

    /// Records the search. With no algorithm named, the log is that of BFS and the route is still the best.
    pub fn log(self, log: bool) -> Self {
        Self { log, ..self }
    }

    /// Lists the cell of each node, in the order explored. With no algorithm named, those of BFS.
    pub fn visits(self, visits: bool) -> Self {
        Self { visits, ..self }
    }
}

/// The result of solving one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the goal can be reached; for a fill, every open cell. Regions are always found.
    pub solved: bool,
    /// This result as the judge would print it.
    pub answer: String,
    /// The cost of `route`, for `f64::from`. For regions it is their number, and for a fill the greatest distance.
    pub exact_cost: Option<Cost>,
    /// True only when that cost is proven least.
    pub optimal: bool,
    /// Each cell that the walker enters as `row * cols + col`, start first and goal last; empty when there is no route.
    pub route: Vec<u32>,
    /// For regions: each cell's region from 1, in reading order, or 0 for a wall.
    pub labels: Option<Vec<u32>>,
    /// For regions: each of them, in that order.
    pub regions: Option<Vec<Region>>,
    /// For a fill.
    pub distances: Option<Distances>,
    /// The maze's height.
    pub rows: u32,
    /// The maze's width.
    pub cols: u32,
    /// How many different nodes the search explored: cells, or states.
    pub explored: u32,
    /// The maze's notes, then the reasons when it is unsolved.
    pub notes: Vec<Note>,
    /// As [`Options::log`] asks.
    pub log: Option<Log>,
    /// As [`Options::visits`] asks.
    pub visits: Option<Vec<u32>>,
}

impl Solution {
    /// For what was found, of which no more is known.
    pub(crate) fn new(maze: &Maze, pieces: &Pieces, found: Found, explored: u32) -> Self {
        let (mut route, mut labels, mut regions, mut distances, mut notes) = Default::default();
        let mut walked = |walk: Route| {
            route = walk.cells;
            Some(walk.cost)
        };
        let cost = match found {
            Found::Nothing => None,
            Found::Route(walk) => walked(walk),
            Found::Tree(tree) => walked(Route::over(maze, tour(*tree, pieces))),
            Found::Regions(cells, found) => {
                let count = Cost::of(found.len() as u32);
                (regions, labels) = (Some(regions::describe(maze, &cells, found)), Some(cells));
                Some(count)
            }
            Found::Distances(costs, furthest) => {
                let found = Distances(costs);
                (notes, distances) = (Vec::from_iter(found.unreached(maze)), Some(found));
                notes.is_empty().then_some(furthest)
            }
        };
        let solution = Self {
            solved: cost.is_some(),
            answer: String::new(),
            exact_cost: cost,
            optimal: false,
            route,
            labels,
            regions,
            distances,
            rows: maze.rows,
            cols: maze.cols,
            explored,
            notes,
            log: None,
            visits: None,
        };
        Self { answer: maze.answer_from(Facts::of(&solution)), ..solution }
    }
}

pub struct Job {
    maze: Maze,
    pieces: Pieces,
    options: Options,
    /// Of the named algorithm or, where only a record is wanted, of the BFS that runs before the best search.
    plan: Option<Plan>,
    running: Box<dyn Running>,
    recorded: Option<Searched>,
}

impl Job {
    pub fn new(maze: &Maze, options: &Options) -> Result<Self, Error> {
        let (pieces, &Options { algorithm, order, log, visits, .. }) = (Pieces::of(maze), options);
        let (space, weight) = (options.space.unwrap_or(SearchSpace::States), options.weight.unwrap_or(1.0));
        if !(0.0..=100.0).contains(&weight) {
            return Err(Error::new(ErrorCode::BadOption, solving::BAD_WEIGHT));
        }
        rules::check(maze, &pieces)?;
        if let Some(reason) =
            (space == SearchSpace::Cells).then(|| Features::of(maze, &pieces).need_for_states()).flatten()
        {
            return Err(Error::new(ErrorCode::NotApplicable, reason));
        }
        let plan = (algorithm.is_some() || log || visits).then_some(Plan { space, order, weight, log, visits });
        let running = match plan {
            Some(plan) => search::begin(algorithm.unwrap_or(Algorithm::Bfs), maze, &pieces, plan)?,
            None => best::begin(maze, &pieces),
        };
        Ok(Self { maze: maze.clone(), pieces, options: *options, plan, running, recorded: None })
    }

    /// Does about `work` cells' worth. Returns true once the job can be finished.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let plan = self.plan.filter(|_| self.recorded.is_none());
        match (self.running.advance(work), plan) {
            (Err(error), Some(plan)) if error.code == ErrorCode::Budget && self.may_search_cells() => {
                let plan = *self.plan.insert(Plan { space: SearchSpace::Cells, ..plan });
                self.running =
                    search::begin(self.options.algorithm.unwrap_or(Algorithm::Bfs), &self.maze, &self.pieces, plan)?;
                Ok(false)
            }
            (Ok(true), Some(_)) if self.options.algorithm.is_none() => {
                self.recorded =
                    Some(std::mem::replace(&mut self.running, best::begin(&self.maze, &self.pieces)).finish());
                Ok(false)
            }
            (result, _) => result,
        }
    }

    fn may_search_cells(&self) -> bool {
        let features = Features::of(&self.maze, &self.pieces);
        let is_free = self.options.space.is_none() && self.space() == SearchSpace::States;
        is_free && features.has_layers() && features.need_for_states().is_none()
    }

    /// What is being searched.
    pub fn space(&self) -> SearchSpace {
        self.plan.map_or(SearchSpace::States, |plan| plan.space)
    }

    /// A rough share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.running.progress()
    }

    pub fn finish(self) -> Solution {
        let space = self.options.algorithm.map(|_| self.space());
        let Self { maze, pieces, options, running, recorded, .. } = self;
        let Searched { found, is_least, explored, log, visits } = running.finish();
        let (explored, log, visits) = recorded.map_or((explored, log, visits), |it| (it.explored, it.log, it.visits));
        let mut solution = Solution { log, visits, ..Solution::new(&maze, &pieces, found, explored) };
        let remark = match space {
            Some(SearchSpace::Cells) if options.space.is_none() => {
                Some(Note::new("searched_cells", words::SEARCHED_CELLS))
            }
            Some(SearchSpace::CellMarks) if Features::of(&maze, &pieces).has_layers() => {
                Some(Note::new("marked_cells", words::MARKED_CELLS))
            }
            _ if maze.rules.question == Question::Fill && !is_least => {
                Some(Note::new("not_nearest", words::NOT_NEAREST))
            }
            _ => None,
        };
        solution.optimal = is_least && solution.solved && remark.is_none();
        // A search that can miss a route says nothing of why there is none.
        let is_explained = solution.solved || remark.as_ref().is_some_and(|note| note.code == "marked_cells");
        solution.notes.splice(0..0, notes_for(&maze, &pieces, is_explained).into_iter().chain(remark));
        solution
    }
}

pub fn notes_for(maze: &Maze, pieces: &Pieces, is_solved: bool) -> Vec<Note> {
    let mut notes = maze.notes_from(pieces);
    if !is_solved && maze.rules.question == Question::Route {
        notes.extend(explain::reasons(maze, pieces));
    }
    notes
}
