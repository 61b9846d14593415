//! What every algorithm works with: the space, the visited set, and the record of what it does.

use super::visited::{Arrival, EXPLORED, HELD, HOPPED, ROOT, SEEN, Visited, way_of};
use crate::rules::{Distance, Features, Node, ONE, Order, Space, Way};
use crate::trace::{Event, EventKind, Log};

pub struct Search<S: ?Sized> {
    pub features: Features,
    pub order: Order,
    /// On a plain grid, what each move adds to a node, in that order.
    pub offsets: [u32; 4],
    pub weight: f64,
    pub visited: Visited,
    pub starts: Vec<Node>,
    /// The goal that was taken. The route is the way by which it was reached, unless the algorithm gives its own.
    pub goal: Option<Node>,
    pub route: Option<Vec<u32>>,
    pub explored: u32,
    /// In steps. A step that does far more than the usual adds to this.
    pub work: u64,
    pub is_over_budget: bool,
    /// Events are recorded in the layer of the search from the goal.
    pub is_backward: bool,
    pub log: Option<Log>,
    pub visits: Option<Vec<u32>>,
    pub space: Box<S>,
}

/// One step of an algorithm. It returns false once the search is over.
pub trait Step<S: ?Sized>: FnMut(&mut Search<S>) -> bool + 'static {}
impl<S: ?Sized, F: FnMut(&mut Search<S>) -> bool + 'static> Step<S> for F {}

impl<S: Space + ?Sized> Search<S> {
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.space.plain_grid().is_some()
    }

    /// The moves to try from a node, in order.
    #[inline(always)]
    pub fn ways(&self) -> impl Iterator<Item = Way> + use<S> {
        let order = self.order.0;
        (0..self.space.ways()).map(move |index| order[index & 7])
    }

    /// Where a move leads, and how that node would be reached.
    #[inline(always)]
    pub fn successor(&mut self, node: Node, way: Way) -> Option<(Node, Arrival)> {
        let next = self.space.successor(node, way)?;
        if !self.space.grows() {
            return Some((next, way));
        }
        if next as usize >= self.visited.len() {
            self.grow();
        }
        Some((next, if self.space.layer(next) == self.space.layer(node) { way } else { way | HOPPED }))
    }

    /// Tries the move at `index` in the order. If it leads to a node not yet seen, that joins the frontier, and the flag
    /// is true. On a plain grid this takes no branch, since walls and crossings fall too randomly to predict.
    #[inline(always)]
    pub fn discover(&mut self, node: Node, index: usize) -> (Node, bool) {
        let way = self.order.0[index & 7];
        if self.is_plain() {
            let next = node.wrapping_add(self.offsets[index & 3]);
            return (next, self.visited.reach_if_unseen(next, way));
        }
        let found = self.successor(node, way).filter(|&(next, _)| !self.visited.has(next, SEEN));
        found.inspect(|&(next, arrival)| self.add(next, arrival)).map_or((node, false), |(next, _)| (next, true))
    }

    /// On a plain grid, a bit for each move in the order that leads to a node not yet seen.
    #[inline(always)]
    pub fn unseen_moves(&self, node: Node) -> u32 {
        let bit = |index: usize| u32::from(!self.visited.has(node.wrapping_add(self.offsets[index]), SEEN)) << index;
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    #[cold]
    fn grow(&mut self) {
        self.visited.grow(self.space.nodes());
        self.is_over_budget |= self.space.is_over_budget();
    }

    /// A node joins the frontier.
    #[inline(always)]
    pub fn add(&mut self, node: Node, arrival: Arrival) {
        self.visited.reach(node, arrival);
        self.record(EventKind::Add, node, arrival);
    }

    /// A node is taken or entered. Returns whether it is a goal.
    #[inline(always)]
    pub fn explore(&mut self, kind: EventKind, node: Node, arrival: Arrival) -> bool {
        if !self.visited.has(node, EXPLORED) {
            self.visited.set(node, EXPLORED, true);
            self.count(node);
        }
        self.record(kind, node, arrival);
        self.space.is_goal(node)
    }

    /// A node leaves the frontier. Returns true if it is a goal, which ends the search.
    #[inline(always)]
    pub fn expand(&mut self, node: Node) -> bool {
        let is_goal = self.explore(EventKind::Expand, node, ROOT);
        if is_goal {
            self.goal = Some(node);
        }
        is_goal
    }

    /// A node is explored for the first time.
    #[inline(always)]
    pub fn count(&mut self, node: Node) {
        self.explored += 1;
        if !self.is_plain()
            && let Some(visits) = &mut self.visits
        {
            visits.push(self.space.cell(node));
        }
    }

    /// Sets `node` aside if it is a shut door, and says whether it did.
    #[inline(always)]
    pub fn waits(&mut self, node: Node, arrival: Arrival) -> bool {
        let is_shut = self.space.is_shut(node);
        if is_shut {
            self.visited.set(node, HELD, true);
            self.space.set_aside(node);
            self.record(EventKind::Wait, node, arrival);
        }
        is_shut
    }

    /// A door that [`Space::pick_up`] gave back is in the search again.
    pub fn release(&mut self, door: Node) {
        self.visited.set(door, HELD, false);
        self.record(EventKind::Release, door, ROOT);
    }

    /// `arrival` is [`ROOT`] for an event that is not a move.
    #[inline(always)]
    pub fn record(&mut self, kind: EventKind, node: Node, arrival: Arrival) {
        if !self.is_plain()
            && let Some(log) = &mut self.log
        {
            let event = Event::new(kind, self.space.cell(node), way_of(arrival));
            log.push(event, self.space.layer(node) + u32::from(self.is_backward));
        }
    }

    /// Records where the latest event put its node in a priority queue.
    #[inline(always)]
    pub fn record_rank(&mut self, priority: Distance, estimate: Distance) {
        if !self.is_plain()
            && let Some(log) = &mut self.log
        {
            log.rank(priority as f32 / ONE as f32, estimate as f32 / ONE as f32);
        }
    }

    /// Records that the latest event's cell is also lower on the current path.
    pub fn record_repeat(&mut self) {
        if let Some(event) = self.log.as_mut().and_then(|log| log.events.last_mut()) {
            *event = event.repeated();
        }
    }
}
