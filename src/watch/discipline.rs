//! Whether a search keeps to an algorithm's rule for what to take next, however it breaks ties.

use super::recorder::Recorder;
use crate::graph::{Graph, Node};
use crate::maze::{Distance, ONE};
use crate::search::{Algorithm, Rank};
use crate::trace::Frontier;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A learner adds diagonals in floating point.
const ROUNDING: Distance = ONE >> 20;

pub fn keeps_to(recorder: &mut Recorder, algorithm: Algorithm) -> bool {
    let descriptor = algorithm.descriptor();
    match (descriptor.frontier, descriptor.rank) {
        (_, Some(rank)) => takes_least(recorder, rank, false),
        (Frontier::Queue, _) => takes_least(recorder, Rank::Cost, descriptor.counts_moves),
        _ => goes_deepest(recorder),
    }
}

fn takes_least(recorder: &mut Recorder, rank: Rank, counts_moves: bool) -> bool {
    let priority = |recorder: &Recorder, node, cost| match rank {
        Rank::Cost => cost,
        Rank::Estimate => recorder.graph.estimate(node),
        Rank::Total => cost + recorder.graph.estimate(node),
    };
    let mut costs: FxHashMap<Node, Distance> = recorder.starts.iter().map(|&start| (start, 0)).collect();
    let mut queue: BinaryHeap<_> = costs.keys().map(|&start| Reverse((priority(recorder, start, 0), start))).collect();
    let mut done = FxHashSet::default();
    recorder.expanded.clone().into_iter().all(|node| {
        while queue.peek().is_some_and(|Reverse((_, first))| done.contains(first)) {
            queue.pop();
        }
        let (Some(&here), Some(&Reverse((least, _)))) = (costs.get(&node), queue.peek()) else { return false };
        for (next, cost) in recorder.successors(node) {
            let cost = here + if counts_moves { ONE } else { cost };
            if costs.get(&next).is_none_or(|&known| cost < known) {
                costs.insert(next, cost);
                queue.push(Reverse((priority(recorder, next, cost), next)));
            }
        }
        done.insert(node) && priority(recorder, node, here) <= least + ROUNDING
    })
}

/// Each node follows from the latest that still leads somewhere new.
fn goes_deepest(recorder: &mut Recorder) -> bool {
    takes_from_latest(recorder, false)
}

/// A stack whose nodes are marked as they are pushed. It passes over a neighbour that is lower on the stack.
pub fn marks_when_pushed(recorder: &mut Recorder) -> bool {
    takes_from_latest(recorder, true)
}

fn takes_from_latest(recorder: &mut Recorder, is_pushed_once: bool) -> bool {
    let mut pushed: FxHashSet<Node> = recorder.starts.iter().copied().collect();
    let (mut choices, mut done) = (vec![recorder.starts.clone()], FxHashSet::default());
    recorder.expanded.clone().into_iter().all(|node| {
        while choices.pop_if(|nodes| nodes.iter().all(|node| done.contains(node))).is_some() {}
        let is_choice = choices.last().is_some_and(|nodes| nodes.contains(&node));
        let next = recorder.successors(node).into_iter().map(|(next, _)| next);
        choices.push(next.filter(|&next| pushed.insert(next) || !is_pushed_once).collect());
        done.insert(node) && is_choice
    })
}
