//! Dijkstra's algorithm from the starts and from the goals at once, with one queue for both.
//!
//! The first meeting need not be the cheapest. But once each side has gone half as far as the best meeting costs, any
//! cheaper route would have a node that both sides have reached.

use crate::graph::{Graph, Node};
use crate::maze::Distance;
use crate::messages::{rules, solving};
use crate::search::best_first::enqueue;
use crate::search::context::{Search, Step};
use crate::search::costs::Costs;
use crate::search::descriptor::{Descriptor, Rank, Shows};
use crate::search::priority_queue::PriorityQueue;
use crate::search::visited::{Arrival, EXPLORED, ROOT, SEEN, Visited};
use crate::trace::{EventKind, Frontier};

pub const DESCRIPTOR: Descriptor = Descriptor {
    shows: &[Shows::TwoSides],
    rank: Some(Rank::Cost),
    is_least: |_| true,
    refusal: |maze| match maze.guarantees {
        _ if maze.has_layers() => Some(solving::NO_WAY_BACK),
        all if all.compiles || (all.is_reversible && maze.every_move_costs_one()) => None,
        _ => Some(rules::ONE_WAY_MOVES),
    },
    ..Descriptor::new(Frontier::Priority)
};

struct Side {
    visited: Visited,
    costs: Costs,
    waiting: u32,
}

struct Both {
    sides: [Side; 2],
    /// An entry is twice a node, plus 1 on the side of the goals.
    queue: PriorityQueue,
    meeting: Option<(Distance, Node)>,
}

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    let ends = [search.starts.clone(), search.graph.goals()];
    let nodes = search.graph.nodes();
    let sides = [0, 1].map(|_| Side { visited: Visited::new(&search.graph), costs: Costs::new(nodes), waiting: 0 });
    let mut both = Both { sides, queue: PriorityQueue::default(), meeting: None };
    for (side, ends) in ends.into_iter().enumerate() {
        ends.into_iter().for_each(|end| both.offer(search, side, end, ROOT, 0));
    }
    move |search| both.step(search)
}

impl Both {
    fn step<G: Graph>(&mut self, search: &mut Search<G>) -> bool {
        let next = std::iter::from_fn(|| self.queue.pop())
            .map(|(entry, cost)| (entry as usize % 2, entry / 2, cost))
            .find(|&(side, node, _)| !self.sides[side].visited.has(node, EXPLORED));
        let may_improve = |cost: Distance| self.meeting.is_none_or(|(best, _)| 2 * cost < best);
        let Some((side, node, cost)) =
            next.filter(|&(.., cost)| may_improve(cost) && self.sides.iter().all(|side| side.waiting > 0))
        else {
            search.route = self.meeting.map(|(_, node)| self.route_through(node, search));
            return false;
        };
        self.sides[side].visited.set(node, EXPLORED, true);
        self.sides[side].waiting -= 1;
        search.is_backward = side == 1;
        search.count(node);
        search.record(EventKind::Expand, node, ROOT);
        for action in search.actions() {
            let edge =
                if side == 0 { search.graph.successor(node, action) } else { search.graph.predecessor(node, action) };
            if let Some(edge) = edge.filter(|edge| !search.graph.is_shut(edge.to)) {
                self.offer(search, side, edge.to, Arrival::new(node, action), cost + edge.cost);
            }
        }
        true
    }

    fn offer<G: Graph>(&mut self, search: &mut Search<G>, side: usize, node: Node, arrival: Arrival, cost: Distance) {
        if node as usize >= self.sides[side].visited.len() {
            self.sides.iter_mut().for_each(|side| side.visited.grow(search.graph.nodes()));
        }
        let own = &mut self.sides[side];
        let is_new = !own.visited.has(node, SEEN);
        if !is_new && cost >= own.costs.get(node) {
            return;
        }
        own.waiting += u32::from(is_new);
        own.visited.reach(&search.graph, node, arrival);
        own.costs.set(node, cost);
        search.is_backward = side == 1;
        search.record(EventKind::Add, node, arrival);
        enqueue(search, &mut self.queue, Rank::Cost, node * 2 + side as Node, cost);
        let other = &self.sides[1 - side];
        if other.visited.has(node, SEEN) && self.meeting.is_none_or(|(best, _)| cost + other.costs.get(node) < best) {
            self.meeting = Some((cost + other.costs.get(node), node));
        }
    }

    fn route_through<G: Graph>(&self, node: Node, search: &Search<G>) -> Vec<Node> {
        let [mut route, rest] = self.sides.each_ref().map(|side| side.visited.ancestry(&search.graph, node));
        route.reverse();
        route.extend(&rest[1..]);
        route
    }
}
