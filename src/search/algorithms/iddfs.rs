//! Iterative deepening: a depth-first search that may go 0 moves deep, then 1, then 2, until it meets a goal.
//!
//! A round enters a node again only by a shorter way than before, so it is not exponential. Where doors wait, the keys
//! stay held from round to round.

use crate::graph::{Graph, Node};
use crate::rules::Features;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Shows};
use crate::search::path::Path;
use crate::search::visited::{ROOT, SEEN};
use crate::trace::{EventKind, Frontier};

pub const DESCRIPTOR: Descriptor = Descriptor {
    shows: &[Shows::Rounds, Shows::Repeats],
    is_least: Features::every_move_costs_one,
    counts_moves: true,
    step_budget: Some(100_000_000),
    ..Descriptor::new(Frontier::Path)
};

pub fn begin<G: Graph>(_: &mut Search<G>) -> impl Step<G> + use<G> {
    let (mut path, mut limit, mut explored_before) = (Path::default(), 0, 0);
    // For each node: the round that last entered it, from 1, and how many moves that left it. More of either is better.
    // Each round is longer than the last, so the budget is spent before these could overflow.
    let mut best: Vec<[u16; 2]> = Vec::new();
    move |search| {
        let visit = [limit + 1, limit + 1 - path.depth()].map(|number| number as u16);
        let is_better = |search: &mut Search<G>, node: Node, _| {
            !search.graph.is_shut(node) && best.get(node as usize).is_none_or(|&known| visit > known)
        };
        let next = if path.depth() > limit { None } else { path.next(search, is_better) };
        let Some((node, arrival)) = next else {
            if let Some(node) = path.pop() {
                search.record(EventKind::Back, node, ROOT);
                return true;
            }
            // A round that found nothing new has seen all there is.
            if std::mem::replace(&mut explored_before, search.explored) == search.explored {
                return false;
            }
            (path, limit) = (Path::default(), limit + 1);
            search.record(EventKind::Restart, search.starts[0], ROOT);
            return true;
        };
        if best.len() <= node as usize {
            best.resize(search.graph.nodes(), [0; 2]);
        }
        best[node as usize] = visit;
        path.push(node);
        if !search.visited.has(node, SEEN) {
            search.reach(node, arrival);
            search.graph.pick_up(node);
        }
        search.goal = search.explore(EventKind::Enter, node, arrival).then_some(node);
        search.goal.is_none()
    }
}
