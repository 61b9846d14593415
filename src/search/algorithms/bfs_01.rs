//! 0-1 BFS. A free move puts its node at the front of a deque and any other at the back, so the deque stays in order of
//! cost with no sorting. A node that is found again more cheaply is added again, and its old entry is skipped.

use crate::graph::Graph;
use crate::maze::Question;
use crate::messages::rules;
use crate::search::context::{Search, Step};
use crate::search::costs::Costs;
use crate::search::descriptor::Descriptor;
use crate::search::visited::{Arrival, EXPLORED, HELD, ROOT, SEEN};
use crate::trace::{EventKind, Frontier};
use std::collections::VecDeque;

pub const DESCRIPTOR: Descriptor = Descriptor {
    questions: &[Question::Route, Question::Fill],
    is_least: |_| true,
    refusal: |maze| (maze.dearest_move > 1 || maze.is_octile).then_some(rules::NEEDS_ZERO_OR_ONE),
    ..Descriptor::new(Frontier::Deque)
};

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    let (mut deque, mut costs) = (VecDeque::from(search.starts.clone()), Costs::new(search.graph.nodes()));
    deque.iter().for_each(|&start| search.add(start, ROOT));
    move |search| {
        let Some(node) = deque.pop_front() else { return false };
        if search.visited.has(node, EXPLORED | HELD) {
            search.record(EventKind::Skip, node, ROOT);
            return true;
        }
        if search.waits(node, ROOT) {
            return true;
        }
        if search.expand(node) {
            return false;
        }
        for door in search.graph.pick_up(node) {
            search.release(door);
            deque.push_back(door);
        }
        for action in search.actions() {
            let Some(edge) = search.successor(node, action) else { continue };
            let (next, cost) = (edge.to, search.extend(costs.get(node), edge));
            if !search.visited.has(next, SEEN) || (!search.visited.has(next, EXPLORED | HELD) && cost < costs.get(next))
            {
                costs.set(next, cost);
                search.reach(next, Arrival::new(node, action));
                let kind = if edge.cost == 0 { EventKind::AddFront } else { EventKind::Add };
                search.record(kind, next, Arrival::new(node, action));
                if edge.cost == 0 { deque.push_front(next) } else { deque.push_back(next) }
            }
        }
        true
    }
}
