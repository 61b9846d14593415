//! What every algorithm works with: the graph, the visited set, and the record of what it does.

use super::visited::{Arrival, EXPLORED, HELD, ROOT, SEEN, Visited};
use crate::graph::{Edge, Graph, Node};
use crate::maze::tile::WALL;
use crate::maze::{Distance, Maze, Measure, Moves, ONE, Question};
use crate::messages::{Template, rules, solving};
use crate::rules::{Action, Features, Order};
use crate::trace::{Event, EventKind, Log};

pub struct Search<G> {
    pub maze: Maze,
    pub features: Features,
    pub order: Order,
    /// On a plain grid, what each move adds to a node, in that order.
    pub offsets: [u32; 4],
    pub weight: f64,
    /// It measures a way by its moves, whatever they cost.
    pub counts_moves: bool,
    pub visited: Visited,
    pub starts: Vec<Node>,
    /// The goal that was taken. The route is the way by which it was reached, unless the algorithm gives its own.
    pub goal: Option<Node>,
    pub route: Option<Vec<Node>>,
    pub explored: u32,
    /// The cell that the scan for regions has come to, and how many nodes had been explored when each region began.
    pub scan: u32,
    pub seeds: Vec<u32>,
    /// In steps. A step that does far more than the usual adds to this.
    pub work: u64,
    /// Why the search must stop.
    pub over_budget: Option<&'static Template>,
    /// Events are recorded in the layer of the search from the goal.
    pub is_backward: bool,
    pub log: Option<Log>,
    /// The nodes in the order explored.
    pub visits: Option<Vec<Node>>,
    pub graph: G,
}

/// One step of an algorithm. It returns false once the search is over.
pub trait Step<G>: FnMut(&mut Search<G>) -> bool + 'static {}
impl<G, F: FnMut(&mut Search<G>) -> bool + 'static> Step<G> for F {}

impl<G: Graph> Search<G> {
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.graph.plain_grid().is_some()
    }

    /// Whether nodes are numbered as they are met, with no bound but the budget.
    #[inline(always)]
    pub fn grows(&self) -> bool {
        self.graph.lattice().is_none()
    }

    /// The moves to try from a node, in order.
    #[inline(always)]
    pub fn actions(&self) -> impl Iterator<Item = Action> + use<G> {
        let order = self.order;
        (0..self.graph.actions()).map(move |turn| order.action(turn))
    }

    #[inline(always)]
    pub fn successor(&mut self, node: Node, action: Action) -> Option<Edge> {
        let edge = self.graph.successor(node, action)?;
        self.make_room(edge.to);
        Some(edge)
    }

    /// The cost of a way that goes on by an edge.
    #[inline(always)]
    pub fn extend(&mut self, cost: Distance, edge: Edge) -> Distance {
        match self.features.measure {
            _ if !self.grows() => cost + edge.cost,
            Measure::Sum => {
                let sum = cost.saturating_add(edge.cost).min(Distance::MAX / 2);
                self.over_budget = self.over_budget.or((sum > 2_000_000_000 * ONE).then_some(rules::COST_TOO_HIGH));
                sum
            }
            _ => cost.max(edge.cost),
        }
    }

    /// Tries the move at this turn in the order. If it leads to a node not yet seen, that joins the frontier, and the flag
    /// is true. On a plain grid this takes no branch, since walls and crossings fall too randomly to predict.
    #[inline(always)]
    pub fn discover(&mut self, node: Node, turn: usize) -> (Node, bool) {
        let action = self.order.action(turn);
        if self.is_plain() {
            let next = node.wrapping_add(self.offsets[turn & 3]);
            return (next, self.visited.reach_if_unseen(next, action));
        }
        let found = self.successor(node, action).map(|edge| edge.to).filter(|&next| !self.visited.has(next, SEEN));
        found.inspect(|&next| self.add(next, Arrival::new(node, action))).map_or((node, false), |next| (next, true))
    }

    /// On a plain grid, a bit for each move in the order that leads to a node not yet seen.
    #[inline(always)]
    pub fn unseen_moves(&self, node: Node) -> u32 {
        let bit = |turn: usize| u32::from(!self.visited.has(node.wrapping_add(self.offsets[turn]), SEEN)) << turn;
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    #[inline(always)]
    pub fn make_room(&mut self, node: Node) {
        if self.grows() && node as usize >= self.visited.len() {
            self.visited.grow(self.graph.nodes());
            self.stop_if(self.graph.is_over_budget());
        }
    }

    /// For whatever holds too many states.
    pub fn stop_if(&mut self, is_full: bool) {
        if is_full && self.grows() {
            self.over_budget = Some(solving::TOO_MANY_STATES);
        }
    }

    /// Where regions are asked for, the next open cell in reading order that has none. The caller begins one there.
    #[cold]
    pub fn next_seed(&mut self) -> Option<Node> {
        while self.features.question == Question::Regions && (self.scan as usize) < self.maze.tiles.len() {
            let (cell, node) = (self.scan, self.graph.root(self.scan));
            self.scan += 1;
            self.make_room(node);
            if self.maze.tile(cell) != WALL && !self.visited.has(node, SEEN) {
                self.seeds.push(self.explored);
                return Some(node);
            }
        }
        None
    }

    /// The step in which the next seed joins an empty frontier.
    #[cold]
    pub fn sow(&mut self) -> Option<Node> {
        let seed = self.next_seed()?;
        self.reach(seed, ROOT);
        self.record(EventKind::Seed, seed, ROOT);
        Some(seed)
    }

    #[inline(always)]
    pub fn reach(&mut self, node: Node, arrival: Arrival) {
        self.visited.reach(&self.graph, node, arrival);
    }

    #[inline(always)]
    pub fn arrival(&self, node: Node) -> Arrival {
        self.visited.arrival(&self.graph, node)
    }

    /// A node joins the frontier.
    #[inline(always)]
    pub fn add(&mut self, node: Node, arrival: Arrival) {
        self.reach(node, arrival);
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
        self.graph.is_goal(node)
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
            visits.push(node);
        }
    }

    /// Sets `node` aside if it is a shut door, and says whether it did.
    #[inline(always)]
    pub fn waits(&mut self, node: Node, arrival: Arrival) -> bool {
        let is_shut = self.graph.is_shut(node);
        if is_shut {
            self.visited.set(node, HELD, true);
            self.graph.set_aside(node);
            self.record(EventKind::Wait, node, arrival);
        }
        is_shut
    }

    /// A door that [`Graph::pick_up`] gave back is in the search again.
    pub fn release(&mut self, door: Node) {
        self.visited.set(door, HELD, false);
        self.record(EventKind::Release, door, ROOT);
    }

    /// `arrival` is [`ROOT`] for an event that is not a move.
    #[inline(always)]
    pub fn record(&mut self, kind: EventKind, node: Node, arrival: Arrival) {
        if !self.is_plain() && self.log.is_some() {
            self.write(kind, node, arrival);
        }
    }

    fn write(&mut self, kind: EventKind, node: Node, arrival: Arrival) {
        let (Some(log), way) = (&mut self.log, arrival.parent_and_action()) else { return };
        let step =
            way.map(|(_, action)| action).filter(|_| !matches!(self.maze.rules.moves, Moves::Knight | Moves::None));
        log.push(Event::new(kind, self.graph.cell(node), step), self.graph.layer(node) + u32::from(self.is_backward));
        if !self.features.guarantees.compiles
            && let Some(edge) = way.and_then(|(parent, action)| self.graph.successor(parent, action))
        {
            log.price(edge.cost as f32 / ONE as f32);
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
