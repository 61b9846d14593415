//! Depth-first search as many AI courses define it: pop a node, skip it if it has been expanded, and push its
//! unexpanded neighbours. The last one pushed is taken first, and the stack may hold a node several times.

use crate::graph::{Graph, Node};
use crate::maze::Question;
use crate::search::context::{Search, Step};
use crate::search::descriptor::Descriptor;
use crate::search::visited::{Arrival, EXPLORED, HELD, ROOT};
use crate::trace::{EventKind, Frontier};

pub const DESCRIPTOR: Descriptor = Descriptor { questions: Question::ALL, ..Descriptor::new(Frontier::Stack) };

/// Over states the stack can outgrow the nodes several times.
const STACK_BUDGET: usize = 15_000_000;

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    // A node is reached by way of the entry that is popped first, so each entry carries its own parent.
    let mut stack: Vec<(Node, Arrival)> = search.starts.iter().map(|&start| (start, ROOT)).collect();
    stack.iter().for_each(|&(start, _)| search.record(EventKind::Add, start, ROOT));
    move |search| {
        search.stop_if(stack.len() > STACK_BUDGET);
        let Some((node, arrival)) = stack.pop() else {
            return search.sow().map(|seed| stack.push((seed, ROOT))).is_some();
        };
        if search.visited.has(node, EXPLORED | HELD) {
            search.record(EventKind::Skip, node, ROOT);
            return true;
        }
        search.reach(node, arrival);
        if search.waits(node, ROOT) {
            return true;
        }
        if search.expand(node) {
            return false;
        }
        for door in search.graph.pick_up(node) {
            search.release(door);
            stack.push((door, search.arrival(door)));
        }
        for action in search.actions() {
            if let Some(next) = search.successor(node, action).map(|edge| edge.to)
                && !search.visited.has(next, EXPLORED | HELD)
            {
                search.record(EventKind::Add, next, Arrival::new(node, action));
                stack.push((next, Arrival::new(node, action)));
            }
        }
        true
    }
}
