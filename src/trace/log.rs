//! The record of a search, with all that is needed to play it.

use super::event::Event;
use crate::error::Error;
use crate::names::named_enum;
use crate::rules::{Layer, Order};

named_enum! {
    /// Where the nodes that a search has found wait to be taken.
    pub enum Frontier("frontier") {
        /// The oldest goes first.
        Queue = "queue",
        /// The newest goes first, and a node may be there more than once.
        Stack = "stack",
        /// The least priority goes first, then the least estimate, then the oldest.
        Priority = "priority",
        /// No node waits: the search keeps the way down to where it stands, as recursion does.
        Path = "path",
        /// Any node that has been found may go next, even one that was taken before.
        Unordered = "unordered",
        /// The front goes first. Nodes join at either end, and one may be there more than once.
        Deque = "deque",
    }
}

impl Frontier {
    /// Whether a node that is found again leaves its old entry there, to be skipped.
    pub(crate) fn keeps_spent_entries(self) -> bool {
        matches!(self, Self::Stack | Self::Deque)
    }
}

named_enum! {
    /// Who holds the keys.
    pub enum KeysHeld("holder of keys") {
        /// Each node holds those of its layer.
        Layer = "layer",
        /// The search as a whole holds each key that it has explored.
        Explored = "explored",
        /// The search holds the keys on its current path, and puts one back when it backs up.
        Path = "path",
    }
}

/// Everything a search did, in order, and what kind of search it was.
///
/// ```
/// use mazelab::{Algorithm, Options, SearchSpace, solve_treasure};
///
/// let options = Options::default().algorithm(Algorithm::Bfs).space(SearchSpace::States).log(true);
/// let log = solve_treasure("aSAG", &options)?.log.unwrap();
/// let (goal, layer) = log.events().last().unwrap();
/// assert_eq!((goal.cell(), &layer.keys[..]), (3, &[0][..]));
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub(crate) frontier: Frontier,
    pub(crate) keys_held: KeysHeld,
    /// The search measures a way by its moves, whatever they cost.
    pub(crate) counts_moves: bool,
    pub(crate) order: Order,
    pub(crate) layers: Vec<Layer>,
    pub(crate) events: Vec<Event>,
    /// The layer of each event, as far as the last that is not in layer 0.
    pub(crate) event_layers: Vec<u32>,
    /// The priority and the estimate of each event that puts a node in a priority queue, as the bits of two `f32`,
    /// which sort as the numbers do.
    pub(crate) ranks: Vec<[u32; 2]>,
    /// The cost of the move behind each event, as the bits of an `f32`. Empty where the cells alone tell it.
    pub(crate) prices: Vec<u32>,
}

impl Log {
    pub(crate) fn new(frontier: Frontier, keys_held: KeysHeld, order: Order) -> Self {
        let (layers, events, event_layers, ranks, prices) = Default::default();
        Self { frontier, keys_held, counts_moves: false, order, layers, events, event_layers, ranks, prices }
    }

    pub(crate) fn push(&mut self, event: Event, layer: u32) {
        if layer != 0 {
            self.event_layers.resize(self.events.len(), 0);
            self.event_layers.push(layer);
        }
        self.events.push(event);
    }

    /// Prices the move behind the latest event.
    pub(crate) fn price(&mut self, cost: f32) {
        self.prices.resize(self.events.len() - 1, 0);
        self.prices.push(cost.to_bits());
    }

    /// Ranks the latest event.
    pub(crate) fn rank(&mut self, priority: f32, estimate: f32) {
        self.ranks.resize(self.events.len() - 1, [0; 2]);
        self.ranks.push([priority.to_bits(), estimate.to_bits()]);
    }

    #[inline(always)]
    pub(crate) fn layer_of(&self, index: usize) -> u32 {
        self.event_layers.get(index).copied().unwrap_or(0)
    }

    /// How the search chooses its next node.
    pub fn frontier(&self) -> Frontier {
        self.frontier
    }

    /// The events, oldest first, each with the state of its node.
    pub fn events(&self) -> impl ExactSizeIterator<Item = (Event, &Layer)> {
        self.events.iter().enumerate().map(|(index, &event)| (event, &self.layers[self.layer_of(index) as usize]))
    }
}
