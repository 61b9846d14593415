//! What is known of each event, and where a search stands after any number of them.

use crate::error::Error;
use crate::maze::{Maze, Pieces};
use crate::names::named_enum;
use crate::trace::{Event, EventKind, Frontier, Log};

/// In place of an event's index.
pub const NONE: u32 = u32::MAX;

named_enum! {
    /// Where a node stands.
    pub enum Status("status") {
        /// Not met, or not in this round.
        Unseen = "unseen",
        /// A shut door that is set aside.
        Waiting = "waiting",
        /// Taken, and finished with.
        Explored = "explored",
        /// On the current path.
        Path = "path",
        /// In the frontier.
        Queued = "queued",
        /// Costly ground that is going round the queue again.
        Delayed = "delayed",
    }
}

impl Status {
    #[inline(always)]
    pub(super) fn from_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits & 7).min(Self::ALL.len() - 1)]
    }

    pub fn is_in_frontier(self) -> bool {
        matches!(self, Self::Queued | Self::Delayed)
    }
}

/// An event's facts are its node's [`Status`] after it, and these.
pub mod fact {
    pub const BEGINS_STEP: u8 = 8;
    pub const EXPLORES: u8 = 16;
    pub const EXPLORES_AGAIN: u8 = 32;
    pub const GROWS: u8 = 64;
    pub const SHRINKS: u8 = 128;
}

/// The running totals are kept once in this many events.
pub const STRIDE: usize = 64;

/// Where a search stands after some of its events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// How many events are done.
    pub end: u32,
    pub step: u32,
    pub explored: u32,
    /// How many times a node was explored that had been explored before.
    pub repeats: u32,
    pub frontier: u32,
    pub peak: u32,
}

impl Moment {
    /// The clock of a depth-first search, which ticks each time that a node goes on the path or comes off it.
    pub fn time(&self) -> u32 {
        2 * (self.explored + self.repeats) - self.frontier
    }

    #[inline(always)]
    pub(super) fn count(&mut self, facts: u8) {
        let has = |fact: u8| u32::from(facts & fact != 0);
        self.end += 1;
        self.step += has(fact::BEGINS_STEP);
        self.explored += has(fact::EXPLORES);
        self.repeats += has(fact::EXPLORES_AGAIN);
        self.frontier = self.frontier + has(fact::GROWS) - has(fact::SHRINKS);
        self.peak = self.peak.max(self.frontier);
    }
}

/// Most of the fields hold one value for each event of the log.
pub struct Replay {
    pub maze: Maze,
    pub pieces: Pieces,
    pub log: Log,
    pub steps: u32,
    pub(super) facts: Vec<u8>,
    /// The event that explored the node from which this one was reached.
    pub(super) parents: Vec<u32>,
    pub(super) costs: Vec<f32>,
    /// For an event that puts a node in the frontier, the one that takes that entry out. On a path, the event that
    /// entered the node below.
    pub(super) links: Vec<u32>,
    pub(super) totals: Vec<Moment>,
    pub(super) restarts: Vec<u32>,
    /// The event that begins each region.
    pub seeds: Vec<u32>,
    /// The events of each cell in turn, as 8 times the index plus the status, and where each cell's begin.
    pub(super) history: Vec<u32>,
    pub(super) history_starts: Vec<u32>,
    /// The events that first explore a key's cell.
    pub(super) pickups: Vec<u32>,
    /// The layers in the order reached, each with the step that reaches it.
    pub layers: Vec<(u32, u32)>,
    /// The steps that end a level: a ring of a queue, one priority, or a run forwards or back along a path.
    pub level_ends: Vec<u32>,
    /// The steps that meet a key, a door or a guard.
    pub landmarks: Vec<u32>,
    /// The frontier's largest size in each of some equal spans of steps.
    pub chart: Vec<u32>,
}

impl Replay {
    pub fn at(&self, step: u32) -> Moment {
        let mut moment = self.totals[self.totals.partition_point(|total| total.step <= step) - 1];
        for &facts in &self.facts[moment.end as usize..] {
            if moment.step == step && facts & fact::BEGINS_STEP != 0 {
                break;
            }
            moment.count(facts);
        }
        moment
    }

    /// Where the search stands just after an event.
    pub fn after(&self, event: u32) -> Moment {
        let mut moment = self.totals[event as usize / STRIDE];
        self.facts[moment.end as usize..=event as usize].iter().for_each(|&facts| moment.count(facts));
        moment
    }

    pub fn event(&self, event: u32) -> Event {
        self.log.events[event as usize]
    }

    pub fn cell(&self, event: u32) -> u32 {
        self.event(event).cell()
    }

    pub fn layer(&self, event: u32) -> u32 {
        self.log.layer_of(event as usize)
    }

    pub fn status(&self, event: u32) -> Status {
        Status::from_bits(self.facts[event as usize])
    }

    pub fn parent(&self, event: u32) -> Option<u32> {
        Some(self.parents[event as usize]).filter(|&parent| parent != NONE)
    }

    /// The cost of the way by which the event's node was reached, as the search counts it.
    pub fn cost(&self, event: u32) -> f32 {
        self.costs[event as usize]
    }

    /// The priority and the estimate, for an event that puts a node in a priority queue.
    pub fn rank(&self, event: u32) -> [f32; 2] {
        self.log.ranks.get(event as usize).map_or([0.0; 2], |bits| bits.map(f32::from_bits))
    }

    /// The event that began the moment's step. Step 0 has none, and a restart is about no node.
    pub fn current(&self, moment: &Moment) -> Option<u32> {
        let first = self.facts[..moment.end as usize].iter().rposition(|facts| facts & fact::BEGINS_STEP != 0)?;
        Some(first as u32).filter(|&event| self.event(event).kind() != EventKind::Restart)
    }

    /// Backing up, sowing a seed, skipping a spent entry and passing a shut door on a path take no node.
    pub(super) fn may_take(&self, event: u32) -> bool {
        match self.event(event).kind() {
            EventKind::Back | EventKind::Restart | EventKind::Skip | EventKind::Seed => false,
            EventKind::Wait => self.log.frontier != Frontier::Path,
            kind => kind.begins_step(),
        }
    }

    /// The next event that takes a node.
    pub fn next_taken(&self, moment: &Moment) -> Option<u32> {
        (moment.end..self.facts.len() as u32).find(|&event| self.may_take(event))
    }

    /// The region, from 1, that an event belongs to; 0 where regions are not asked for.
    pub fn region(&self, event: u32) -> u32 {
        self.seeds.partition_point(|&seed| seed <= event) as u32
    }

    /// The first event of the moment's round.
    pub fn round_start(&self, moment: &Moment) -> u32 {
        self.restarts[..self.round(moment)].last().copied().unwrap_or(0)
    }

    /// For a search in rounds, how many moves deep the moment's may go.
    pub fn depth_limit(&self, moment: &Moment) -> Option<u32> {
        (!self.restarts.is_empty()).then(|| self.round(moment) as u32)
    }

    pub(super) fn round(&self, moment: &Moment) -> usize {
        self.restarts.partition_point(|&restart| restart < moment.end)
    }

    /// The entries of a cell's history before event `end`.
    #[inline(always)]
    fn entries(&self, cell: u32, end: u32) -> &[u32] {
        let all =
            &self.history[self.history_starts[cell as usize] as usize..self.history_starts[cell as usize + 1] as usize];
        let done = match all {
            [first, second] => usize::from(first >> 3 < end) + usize::from(second >> 3 < end),
            _ => all.partition_point(|entry| entry >> 3 < end),
        };
        &all[..done]
    }

    /// What has happened to a cell in the moment's round, in one layer or in any, newest first.
    pub fn history(&self, cell: u32, layer: Option<u32>, moment: &Moment) -> impl Iterator<Item = u32> {
        let (events, first) =
            (self.entries(cell, moment.end).iter().rev().map(|entry| entry >> 3), self.round_start(moment));
        events
            .take_while(move |&event| event >= first)
            .filter(move |&event| layer.is_none_or(|it| it == self.layer(event)))
    }

    /// A cell's latest status in any layer among `events`, and the event that it was last explored by.
    #[inline(always)]
    pub fn glance(&self, cell: u32, events: &std::ops::Range<u32>) -> (Status, u32) {
        match self.entries(cell, events.end) {
            [.., last] if last >> 3 < events.start => (Status::Unseen, 0),
            [.., entered, left] if self.log.frontier == Frontier::Path => {
                (Status::from_bits(*left as u8), entered >> 3)
            }
            [.., last] => (Status::from_bits(*last as u8), last >> 3),
            [] => (Status::Unseen, 0),
        }
    }

    /// The events of the moment's round that have entered a cell's node again, newest first.
    pub fn reentries(&self, cell: u32, layer: Option<u32>, moment: &Moment) -> impl Iterator<Item = u32> {
        self.history(cell, layer, moment).filter(|&event| self.explores_again(event))
    }

    /// Whether the search has come back to nodes by itself, rather than by starting again.
    pub fn has_reentered(&self, moment: &Moment) -> bool {
        moment.repeats > 0 && self.restarts.is_empty()
    }

    pub fn explores(&self, event: u32) -> bool {
        self.facts[event as usize] & (fact::EXPLORES | fact::EXPLORES_AGAIN) != 0
    }

    pub fn explores_again(&self, event: u32) -> bool {
        self.facts[event as usize] & fact::EXPLORES_AGAIN != 0
    }
}
