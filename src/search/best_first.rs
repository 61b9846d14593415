//! The loop that Dijkstra, A* and greedy search share. They differ only in what the queue sorts by.

use super::context::{Search, Step};
use super::costs::Costs;
use super::descriptor::Rank;
use super::priority_queue::PriorityQueue;
use super::visited::{Arrival, EXPLORED, HELD, ROOT, SEEN};
use crate::graph::{Graph, Node};
use crate::maze::Distance;

/// Over states the queue can hold about an entry for each node, at several times the room that the node takes.
const QUEUE_BUDGET: usize = 12_000_000;

pub fn begin<G: Graph>(search: &mut Search<G>, rank: Rank) -> impl Step<G> + use<G> {
    let (mut queue, mut costs) = (PriorityQueue::default(), Costs::new(search.graph.nodes()));
    for start in search.starts.clone() {
        search.add(start, ROOT);
        enqueue(search, &mut queue, rank, start, 0);
    }
    move |search| {
        let node = loop {
            let Some((node, _)) = queue.pop() else { return false };
            // A node that was given a better place leaves its old entry behind.
            if !search.visited.has(node, EXPLORED | HELD) {
                break node;
            }
        };
        if search.waits(node, ROOT) {
            return true;
        }
        if search.expand(node) {
            return false;
        }
        for door in search.graph.pick_up(node) {
            search.release(door);
            enqueue(search, &mut queue, rank, door, costs.get(door));
        }
        let here = costs.get(node);
        for action in search.actions() {
            let Some(edge) = search.successor(node, action) else { continue };
            let (next, cost) = (edge.to, search.extend(here, edge));
            let may_improve = || rank != Rank::Estimate && !search.visited.has(next, EXPLORED | HELD);
            if !search.visited.has(next, SEEN) || (may_improve() && cost < costs.get(next)) {
                costs.set(next, cost);
                search.add(next, Arrival::new(node, action));
                enqueue(search, &mut queue, rank, next, cost);
            }
        }
        if search.grows() && search.work.is_multiple_of(1024) {
            search.stop_if(queue.len() > QUEUE_BUDGET);
        }
        true
    }
}

#[inline(always)]
pub fn enqueue<G: Graph>(search: &mut Search<G>, queue: &mut PriorityQueue, rank: Rank, node: Node, cost: Distance) {
    let estimate = if rank == Rank::Cost { 0 } else { search.graph.estimate(node) };
    let priority = match rank {
        Rank::Cost => cost,
        Rank::Estimate => estimate,
        Rank::Total if search.weight == 1.0 => cost + estimate,
        Rank::Total => cost.saturating_add((estimate as f64 * search.weight) as Distance),
    };
    queue.push(node, priority, estimate);
    search.record_rank(priority, estimate);
}
