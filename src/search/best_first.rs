//! The loop that Dijkstra, A* and greedy search share. They differ only in what the queue sorts by.

use super::context::{Search, Step};
use super::descriptor::Rank;
use super::distances::Distances;
use super::priority_queue::PriorityQueue;
use super::visited::{EXPLORED, HELD, ROOT, SEEN};
use crate::rules::{Distance, Node, Space};

/// Over states the queue can hold most of the nodes, at many times the room that each takes elsewhere.
const QUEUE_BUDGET: usize = 3_000_000;

pub fn begin<S: Space + ?Sized>(search: &mut Search<S>, rank: Rank) -> impl Step<S> + use<S> {
    let (mut queue, mut costs) = (PriorityQueue::default(), Distances::new(search.space.nodes()));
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
        for door in search.space.pick_up(node) {
            search.release(door);
            enqueue(search, &mut queue, rank, door, costs.get(door));
        }
        let here = costs.get(node);
        for way in search.ways() {
            let Some((next, arrival)) = search.successor(node, way) else { continue };
            let cost = here + search.space.cost(next, way);
            let may_improve = || rank != Rank::Estimate && !search.visited.has(next, EXPLORED | HELD);
            if !search.visited.has(next, SEEN) || (may_improve() && cost < costs.get(next)) {
                costs.set(next, cost);
                search.add(next, arrival);
                enqueue(search, &mut queue, rank, next, cost);
            }
        }
        if search.space.grows() && search.work.is_multiple_of(1024) {
            search.is_over_budget |= queue.len() > QUEUE_BUDGET;
        }
        true
    }
}

#[inline(always)]
pub fn enqueue<S: Space + ?Sized>(
    search: &mut Search<S>,
    queue: &mut PriorityQueue,
    rank: Rank,
    node: Node,
    cost: Distance,
) {
    let estimate = if rank == Rank::Cost { 0 } else { search.space.estimate(node) };
    let priority = match rank {
        Rank::Cost => cost,
        Rank::Estimate => estimate,
        Rank::Total if search.weight == 1.0 => cost + estimate,
        Rank::Total => cost + (estimate as f64 * search.weight) as Distance,
    };
    queue.push(node, priority, estimate);
    search.record_rank(priority, estimate);
}
