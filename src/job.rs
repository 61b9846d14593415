//! One solve, from its options to its solution, made a slice at a time.

use crate::best::{self, tour};
use crate::error::{Error, ErrorCode};
use crate::explain;
use crate::maze::{Cost, Maze, Pieces};
use crate::messages::solving;
use crate::names::named_enum;
use crate::note::Note;
use crate::rules::{Features, Order, route_cost};
use crate::search::{self, Algorithm, Found, Plan, Running, Searched};
use crate::trace::{Log, Trace};

named_enum! {
    /// What a node of a search is.
    pub enum SearchSpace("space") {
        /// A cell. Shut doors wait, so the search is linear and its verdict right, but no route past a door is least.
        Cells = "cells",
        /// A cell, the keys held and the walls broken. It may be exponential, so it has a budget.
        States = "states",
    }
}

/// How to solve. The default is the best route, found the fastest way.
///
/// ```
/// use mazelab::{Algorithm, Options, solve_rescue};
///
/// let maze = "rxxxa\n.....";
/// assert_eq!(solve_rescue(maze, &Options::default())?.cost, Some(6));
/// assert_eq!(solve_rescue(maze, &Options::default().algorithm(Algorithm::BfsNaive))?.cost, Some(7));
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) order: Order,
    pub(crate) space: Option<SearchSpace>,
    pub(crate) weight: Option<f64>,
    pub(crate) trace: bool,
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

    /// Sets what a named algorithm searches. The default is cells for Treasure and Rescue, and states for `grid`.
    pub fn space(self, space: impl Into<Option<SearchSpace>>) -> Self {
        Self { space: space.into(), ..self }
    }

    /// Multiplies A*'s estimate, by 0 to 100. Above 1 the route is not called optimal.
    pub fn weight(self, weight: impl Into<Option<f64>>) -> Self {
        Self { weight: weight.into(), ..self }
    }

    /// Records the search as bare words. With no algorithm named, the trace is that of BFS and the route is still the
    /// best.
    pub fn trace(self, trace: bool) -> Self {
        Self { trace, ..self }
    }

    /// Records the search in a form that suits every algorithm and rule. With no algorithm named, that of BFS.
    pub fn log(self, log: bool) -> Self {
        Self { log, ..self }
    }

    /// Lists the cell of each node, in the order explored. With no algorithm named, those of BFS.
    pub fn visits(self, visits: bool) -> Self {
        Self { visits, ..self }
    }

    pub(crate) fn space_for(&self, maze: &Maze) -> SearchSpace {
        let default = if maze.puzzle.definition().has_settings { SearchSpace::States } else { SearchSpace::Cells };
        self.space.unwrap_or(default)
    }
}

/// The result of solving one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the goal can be reached.
    pub solved: bool,
    /// This result as the judge would print it.
    pub answer: String,
    /// The cost of `route`; under `octile` moves, the nearest whole number.
    pub cost: Option<u32>,
    /// The cost of `route`, for `f64::from`.
    pub exact_cost: Option<Cost>,
    /// True only when `cost` is proven least.
    pub optimal: bool,
    /// Cells as `row * cols + col`, start first and goal last; empty when unsolved.
    pub route: Vec<u32>,
    /// The maze's height.
    pub rows: u32,
    /// The maze's width.
    pub cols: u32,
    /// How many different nodes the search explored: cells, or states.
    pub explored: u32,
    /// The maze's notes, then the reasons when it is unsolved.
    pub notes: Vec<Note>,
    /// As [`Options::trace`] asks.
    pub trace: Option<Trace>,
    /// As [`Options::log`] asks.
    pub log: Option<Log>,
    /// As [`Options::visits`] asks.
    pub visits: Option<Vec<u32>>,
}

impl Solution {
    /// For a legal route, or none, of which no more is known.
    pub(crate) fn new(maze: &Maze, pieces: &Pieces, route: Option<Vec<u32>>, explored: u32) -> Self {
        let cost = route.as_ref().map(|route| match Features::of(maze, pieces).every_move_costs_one() {
            true => Cost { whole: route.len().saturating_sub(1) as u32, root_twos: 0 },
            false => route_cost(maze, route),
        });
        Self {
            solved: cost.is_some(),
            answer: maze.answer(cost),
            cost: cost.map(Cost::rounded),
            exact_cost: cost,
            optimal: false,
            route: route.unwrap_or_default(),
            rows: maze.rows,
            cols: maze.cols,
            explored,
            notes: Vec::new(),
            trace: None,
            log: None,
            visits: None,
        }
    }
}

pub struct Job {
    maze: Maze,
    pieces: Pieces,
    options: Options,
    running: Box<dyn Running>,
    /// With no algorithm named, a BFS that is wanted for its record runs first.
    is_recording: bool,
    recorded: Option<Searched>,
}

impl Job {
    pub fn new(maze: &Maze, options: &Options) -> Result<Self, Error> {
        let (pieces, Options { order, trace, visits, .. }) = (Pieces::of(maze), *options);
        let (features, over_states) = (Features::of(maze, &pieces), options.space_for(maze) == SearchSpace::States);
        let plan =
            Plan { over_states, order, weight: options.weight.unwrap_or(1.0), log: trace || options.log, visits };
        let algorithm = options.algorithm.unwrap_or(Algorithm::Bfs);
        if !(0.0..=100.0).contains(&plan.weight) {
            return Err(Error::new(ErrorCode::BadOption, solving::BAD_WEIGHT));
        }
        if let Some(reason) = features.need_for_states().filter(|_| !over_states) {
            return Err(Error::new(ErrorCode::NotApplicable, reason));
        }
        let is_packable = algorithm.descriptor().is_packable && !features.has_diagonals;
        if trace && (!is_packable || (over_states && features.has_layers())) {
            return Err(Error::new(ErrorCode::NotApplicable, solving::TRACE_CANNOT_TELL));
        }
        let is_recording = options.algorithm.is_none() && (plan.log || visits);
        let running = match options.algorithm.is_some() || is_recording {
            true => search::begin(algorithm, maze, &pieces, plan)?,
            false => best::begin(maze, &pieces),
        };
        Ok(Self { maze: maze.clone(), pieces, options: *options, running, is_recording, recorded: None })
    }

    /// Does about `work` cells' worth. Returns true once the job can be finished.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let is_over = self.running.advance(work)?;
        if !is_over || !std::mem::take(&mut self.is_recording) {
            return Ok(is_over);
        }
        self.recorded = Some(std::mem::replace(&mut self.running, best::begin(&self.maze, &self.pieces)).finish());
        Ok(false)
    }

    /// A rough share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.running.progress()
    }

    pub fn finish(self) -> Solution {
        let Self { maze, pieces, options, running, recorded, .. } = self;
        let Searched { found, is_least, explored, log, visits } = running.finish();
        let (explored, mut log, visits) =
            recorded.map_or((explored, log, visits), |it| (it.explored, it.log, it.visits));
        let route = match found {
            Found::Nothing => None,
            Found::Route(route) => Some(route),
            Found::Tree(tree) => Some(tour(tree, &pieces).0),
        };
        let trace =
            if options.log { log.as_ref().filter(|_| options.trace).cloned() } else { log.take() }.map(Trace::of);
        let (optimal, notes) = (is_least && route.is_some(), notes_for(&maze, &pieces, route.is_some()));
        Solution { optimal, notes, trace, log, visits, ..Solution::new(&maze, &pieces, route, explored) }
    }
}

pub fn notes_for(maze: &Maze, pieces: &Pieces, is_solved: bool) -> Vec<Note> {
    let mut notes = maze.notes_from(pieces);
    if !is_solved {
        notes.extend(explain::reasons(maze, pieces));
    }
    notes
}
