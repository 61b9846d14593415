//! Breadth-first search. A cell that costs k goes round the queue k times, so each ring is one unit of cost further.

use crate::graph::{Graph, Node};
use crate::maze::{Question, tile};
use crate::search::context::{Search, Step};
use crate::search::descriptor::Descriptor;
use crate::search::queue::Queue;
use crate::search::visited::ROOT;
use crate::trace::{EventKind, Frontier};

pub const DESCRIPTOR: Descriptor = Descriptor {
    questions: Question::ALL,
    is_least: |maze| maze.guarantees.keeps_costs && !maze.is_octile,
    ..Descriptor::new(Frontier::Queue)
};

/// An entry of the queue is a node, plus this for each time that it has still to go round.
const ROUND: Node = 1 << 26;

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    let mut queue = Queue::default();
    for start in search.starts.clone() {
        search.add(start, ROOT);
        queue.push(start);
    }
    move |search| {
        let Some(node) = queue.pop() else { return search.sow().map(|seed| queue.push(seed)).is_some() };
        if !search.is_plain() && node >= ROUND {
            search.record(EventKind::Fight, node % ROUND, ROOT);
            queue.push(node - ROUND);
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
            queue.push(door);
        }
        queue.make_room(search.graph.actions());
        for turn in 0..search.graph.actions() {
            let (next, is_new) = search.discover(node, turn);
            // A queue cannot charge for a diagonal, so every move is priced as a straight one.
            let is_even = search.is_plain() || search.counts_moves;
            let rounds = if is_even { 0 } else { tile::entry_cost(search.graph.tile(next)) - 1 };
            queue.push_if(next + rounds * ROUND, is_new);
        }
        true
    }
}
