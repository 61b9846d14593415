//! An algorithm at work on one maze, from its first step to its last.

use super::context::{Search, Step};
use super::descriptor::Descriptor;
use super::outcome::{Found, Searched, conclude, distances};
use super::plan::Plan;
use super::visited::Visited;
use crate::error::{Error, ErrorCode};
use crate::graph::Graph;
use crate::maze::tile::{self, WALL};
use crate::maze::{Maze, Question};
use crate::messages::{rules, say, solving};
use crate::rules::Features;
use crate::trace::{KeysHeld, Log};

/// A log may hold this many events, or else [`EVENTS_A_CELL`] for each cell if that is more.
const EVENT_BUDGET: usize = 8_000_000;
const EVENTS_A_CELL: usize = 4;

pub trait Running {
    /// Makes about `steps` steps. Returns true once the search is over, after which it must not be advanced again.
    fn advance(&mut self, steps: u32) -> Result<bool, Error>;

    /// A rough share of the work done, from 0 to 1.
    fn progress(&self) -> f32 {
        0.0
    }

    fn finish(self: Box<Self>) -> Searched;
}

/// A result that took no time worth slicing.
impl Running for Searched {
    fn advance(&mut self, _: u32) -> Result<bool, Error> {
        Ok(true)
    }

    fn finish(self: Box<Self>) -> Searched {
        *self
    }
}

pub(super) struct Run<G, F> {
    pub descriptor: &'static Descriptor,
    pub plan: Plan,
    pub step: F,
    pub search: Search<G>,
    /// A fill's distances are worked out before it is over, since they may be too great.
    pub filled: Option<Found>,
}

pub(super) fn prepare<G: Graph>(
    mut graph: G,
    descriptor: &Descriptor,
    maze: &Maze,
    features: Features,
    plan: Plan,
) -> Search<G> {
    let (order, counts_moves) = (plan.order.under(maze.rules.moves), descriptor.counts_moves_in(&features));
    let log = plan.log.then(|| {
        let pooled = if descriptor.puts_keys_back { KeysHeld::Path } else { KeysHeld::Explored };
        let keys_held = if graph.lattice().is_some() { pooled } else { KeysHeld::Layer };
        let mut log = Log { counts_moves, ..Log::new(descriptor.frontier, keys_held, order) };
        // Sized for one pass over the cells at the outset: growing by doubling could triple the peak.
        log.events.reserve_exact(maze.tiles.iter().map(|&tile| events_for(tile)).sum());
        log
    });
    let starts = if features.question == Question::Regions { Vec::new() } else { graph.starts() };
    let grid = graph.plain_grid();
    Search {
        maze: maze.clone(),
        features,
        order,
        offsets: grid.map_or([0; 4], |grid| std::array::from_fn(|turn| grid.beside(0, order.action(turn)))),
        weight: if descriptor.takes_weight { plan.weight } else { 1.0 },
        counts_moves,
        visited: grid.map_or_else(|| Visited::new(&graph), Visited::with_walls),
        starts,
        goal: None,
        route: None,
        explored: 0,
        scan: 0,
        seeds: Vec::new(),
        work: 0,
        over_budget: None,
        is_backward: false,
        log,
        visits: (plan.visits || features.question != Question::Route).then(Vec::new),
        graph,
    }
}

fn events_for(tile: u8) -> usize {
    match tile {
        WALL => 0,
        _ if tile::door_letter(tile).is_some() => 4,
        _ => 1 + tile::entry_cost(tile).clamp(1, 2) as usize,
    }
}

impl<G: Graph, F: Step<G>> Running for Run<G, F> {
    fn advance(&mut self, steps: u32) -> Result<bool, Error> {
        /// Budgets are looked at between batches of this many steps, at the same steps however the work is sliced.
        const BATCH: u64 = 1000;
        let Self { search, step, descriptor, filled, .. } = self;
        let stop_at = search.work + u64::from(steps);
        while search.work < stop_at {
            check_budgets(search, descriptor)?;
            let batch_end = (search.work / BATCH + 1) * BATCH;
            while search.work < batch_end && !(search.grows() && search.over_budget.is_some()) {
                search.work += 1;
                if !step(search) {
                    *filled = (search.features.question == Question::Fill).then(|| distances(search));
                    let is_too_far = filled.is_some() && search.over_budget == Some(rules::COST_TOO_HIGH);
                    return if is_too_far {
                        Err(Error::new(ErrorCode::Budget, rules::COST_TOO_HIGH))
                    } else {
                        Ok(true)
                    };
                }
            }
        }
        Ok(false)
    }

    fn progress(&self) -> f32 {
        let most = if self.search.grows() { EVENT_BUDGET / 2 } else { 2 * self.search.maze.tiles.len() };
        (self.search.work as f32 / self.descriptor.step_budget.unwrap_or(most as u64) as f32).min(1.0)
    }

    fn finish(self: Box<Self>) -> Searched {
        let Self { descriptor, plan, search, step, filled } = *self;
        drop(step);
        conclude(search, filled, descriptor, plan)
    }
}

fn check_budgets<G: Graph>(search: &mut Search<G>, descriptor: &Descriptor) -> Result<(), Error> {
    let most_events = EVENT_BUDGET.max(if search.grows() { 0 } else { EVENTS_A_CELL * search.maze.tiles.len() });
    let is_log_full = search.log.as_ref().is_some_and(|log| log.events.len() > most_events);
    search.stop_if(search.graph.is_over_budget() || (is_log_full && search.features.has_layers()));
    let reason = match (descriptor.step_budget, search.over_budget) {
        (Some(budget), _) if search.work >= budget => say!(solving::TOO_MANY_STEPS, search.work / 1_000_000),
        (_, Some(reason)) => reason.into(),
        _ if is_log_full => solving::TOO_MANY_EVENTS.into(),
        _ => return Ok(()),
    };
    Err(Error::new(ErrorCode::Budget, reason))
}
