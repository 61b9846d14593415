//! An algorithm at work on one maze, from its first step to its result.

use super::context::{Search, Step};
use super::descriptor::Descriptor;
use super::tree::Tree;
use super::visited::{SEEN, Visited, way_of};
use crate::error::{Error, ErrorCode};
use crate::maze::Maze;
use crate::maze::tile::{self, DOOR, WALL};
use crate::messages::{say, solving};
use crate::rules::{Features, Layer, Order, Space};
use crate::trace::{KeysHeld, Log};

/// A log may hold this many events, or else [`EVENTS_A_CELL`] for each cell if that is more.
const EVENT_BUDGET: usize = 8_000_000;
const EVENTS_A_CELL: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub over_states: bool,
    pub order: Order,
    pub weight: f64,
    pub log: bool,
    pub visits: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self { over_states: false, order: Order::default(), weight: 1.0, log: false, visits: false }
    }
}

impl Plan {
    pub(super) fn records(&self) -> bool {
        self.log || self.visits
    }
}

/// How a finished search reached the goal.
pub enum Found {
    Nothing,
    Route(Vec<u32>),
    /// The way to the goal passes doors that waited, whose keys have still to be fetched.
    Tree(Tree),
}

pub struct Searched {
    pub found: Found,
    pub is_least: bool,
    pub explored: u32,
    pub log: Option<Log>,
    pub visits: Option<Vec<u32>>,
}

impl Searched {
    /// A result with no record of how it was found.
    pub fn plain(route: Option<Vec<u32>>, is_least: bool, explored: u32) -> Self {
        Self { found: route.map_or(Found::Nothing, Found::Route), is_least, explored, log: None, visits: None }
    }
}

pub trait Running {
    /// Makes about `steps` steps. Returns true once the search is over, after which it must not be advanced again.
    fn advance(&mut self, steps: u32) -> Result<bool, Error>;

    /// A rough share of the work done, from 0 to 1.
    fn progress(&self) -> f32;

    fn finish(self: Box<Self>) -> Searched;
}

struct Run<S: ?Sized, F> {
    maze: Maze,
    descriptor: &'static Descriptor,
    search: Search<S>,
    step: F,
}

pub(super) fn prepare<S: Space + ?Sized>(
    mut space: Box<S>,
    descriptor: &Descriptor,
    maze: &Maze,
    features: Features,
    plan: Plan,
) -> Search<S> {
    let log = plan.log.then(|| {
        let pooled = if descriptor.puts_keys_back { KeysHeld::Path } else { KeysHeld::Explored };
        let mut log =
            Log::new(descriptor.frontier, if plan.over_states { KeysHeld::Layer } else { pooled }, plan.order);
        log.counts_moves = descriptor.counts_moves;
        // Sized for one pass over the cells at the outset: growing by doubling could triple the peak.
        log.events.reserve_exact(maze.tiles.iter().map(|&tile| events_for(tile)).sum());
        log
    });
    let starts = space.starts();
    let grid = space.plain_grid();
    Search {
        features,
        order: plan.order,
        offsets: grid.map_or([0; 4], |grid| std::array::from_fn(|index| grid.beside(0, plan.order.0[index]))),
        weight: if descriptor.takes_weight { plan.weight } else { 1.0 },
        visited: grid.map_or_else(|| Visited::new(space.nodes()), Visited::with_walls),
        starts,
        goal: None,
        route: None,
        explored: 0,
        work: 0,
        is_over_budget: false,
        is_backward: false,
        log,
        visits: plan.visits.then(Vec::new),
        space,
    }
}

fn events_for(tile: u8) -> usize {
    match tile {
        WALL => 0,
        DOOR.. => 4,
        _ => 1 + tile::entry_cost(tile).min(2) as usize,
    }
}

pub(super) fn run<S: Space + ?Sized + 'static>(
    step: impl Step<S>,
    search: Search<S>,
    descriptor: &'static Descriptor,
    maze: &Maze,
) -> Box<dyn Running> {
    Box::new(Run { maze: maze.clone(), descriptor, search, step })
}

impl<S: Space + ?Sized, F: Step<S>> Running for Run<S, F> {
    fn advance(&mut self, steps: u32) -> Result<bool, Error> {
        /// Budgets are looked at between batches of this many steps, at the same steps however the work is sliced.
        const BATCH: u64 = 1000;
        let Self { search, step, maze, descriptor } = self;
        let stop_at = search.work + u64::from(steps);
        while search.work < stop_at {
            check_budgets(search, descriptor, maze)?;
            let batch_end = (search.work / BATCH + 1) * BATCH;
            while search.work < batch_end && !(search.space.grows() && search.is_over_budget) {
                search.work += 1;
                if !step(search) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn progress(&self) -> f32 {
        let most = if self.search.space.grows() { EVENT_BUDGET / 2 } else { 2 * self.maze.tiles.len() };
        (self.search.work as f32 / self.descriptor.step_budget.unwrap_or(most as u64) as f32).min(1.0)
    }

    fn finish(self: Box<Self>) -> Searched {
        let Self { maze, descriptor, search, step } = *self;
        drop(step);
        conclude(search, descriptor, maze)
    }
}

fn check_budgets<S: Space + ?Sized>(search: &Search<S>, descriptor: &Descriptor, maze: &Maze) -> Result<(), Error> {
    let most_events = EVENT_BUDGET.max(if search.space.grows() { 0 } else { EVENTS_A_CELL * maze.tiles.len() });
    let is_log_full = search.log.as_ref().is_some_and(|log| log.events.len() > most_events);
    let reason = match descriptor.step_budget {
        Some(budget) if search.work >= budget => say!(solving::TOO_MANY_STEPS, search.work / 1_000_000),
        _ if search.is_over_budget || (is_log_full && search.space.grows()) => solving::TOO_MANY_STATES.into(),
        _ if is_log_full => solving::TOO_MANY_EVENTS.into(),
        _ => return Ok(()),
    };
    Err(Error::new(ErrorCode::Budget, reason))
}

fn conclude<S: Space + ?Sized>(search: Search<S>, descriptor: &Descriptor, maze: Maze) -> Searched {
    let Search { mut space, visited, features, mut log, visits, .. } = search;
    let doors_wait = features.has_locks && !space.grows();
    let found = match (search.route, search.goal) {
        (Some(route), _) => Found::Route(route),
        (None, None) => Found::Nothing,
        (None, Some(goal)) => {
            let mut route = visited.cells_back(goal, &mut *space);
            if doors_wait && route.iter().any(|&cell| maze.tile(cell) >= DOOR) {
                drop(route);
                let mut tree = Tree::new(maze, space.cell(goal), space.keys_used().to_vec());
                for node in (0..visited.len() as u32).filter(|&node| visited.has(node, SEEN)) {
                    tree.link(space.cell(node), way_of(visited.arrival(node)));
                }
                Found::Tree(tree)
            } else {
                route.reverse();
                Found::Route(route)
            }
        }
    };
    if let Some(log) = &mut log {
        log.layers = space.layers();
        if log.event_layers.last().is_some_and(|&layer| layer as usize == log.layers.len()) {
            log.layers.push(Layer { is_backward: true, ..Layer::default() });
        }
    }
    let is_overweight = search.weight > 1.0;
    let is_least = !doors_wait && !is_overweight && (descriptor.is_least)(&features);
    Searched { found, is_least, explored: search.explored, log, visits }
}
