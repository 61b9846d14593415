//! The depth-first method of the well-known solutions to both puzzles: enter a cell again whenever that gains anything.
//!
//! New keys are a gain, so each makes all old ground new again. Where the judge asks for the least cost, so is arriving
//! sooner, and the search goes on past each goal until no route is left to try.

use crate::graph::{Edge, Graph, Node};
use crate::maze::Distance;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Shows};
use crate::search::path::Path;
use crate::search::visited::{HELD, ROOT};
use crate::trace::{EventKind, Frontier};
use rustc_hash::FxHashMap;

pub const DESCRIPTOR: Descriptor = Descriptor {
    shows: &[Shows::Repeats],
    is_least: |maze| maze.asks_for_cost,
    puts_keys_back: true,
    step_budget: Some(4_000_000),
    ..Descriptor::new(Frontier::Path)
};

pub fn begin<G: Graph>(_: &mut Search<G>) -> impl Step<G> + use<G> {
    let (mut path, mut soonest) = (Path::default(), FxHashMap::default());
    // For each node of the path: the cost of reaching it, and whether its cell is also lower down.
    let mut entries: Vec<(Distance, bool)> = Vec::new();
    // The cost of the best route, and how much of that route is still the current path.
    let (mut best, mut shared) = (Distance::MAX, 0);
    move |search| {
        let (here, mut cost) = (entries.last().map_or(0, |entry| entry.0), 0);
        let is_at_goal = path.top().is_some_and(|top| search.graph.is_goal(top));
        let gains = |search: &mut Search<G>, node: Node, edge: Option<Edge>| {
            cost = edge.filter(|_| search.features.asks_for_cost).map_or(0, |edge| search.extend(here, edge));
            !search.graph.is_shut(node) && arrives_sooner(search, &mut soonest, node, cost)
        };
        let next = if is_at_goal { None } else { path.next(search, gains) };
        let Some((node, arrival)) = next else {
            let Some((node, (_, is_repeat))) = path.pop().zip(entries.pop()) else { return false };
            shared = shared.min(path.depth());
            search.record(EventKind::Back, node, ROOT);
            if is_repeat {
                search.record_repeat();
            } else {
                search.visited.set(node, HELD, false);
                search.graph.put_back(node);
            }
            return true;
        };
        let is_repeat = search.visited.has(node, HELD);
        search.visited.set(node, HELD, true);
        path.push(node);
        entries.push((cost, is_repeat));
        let is_goal = search.explore(EventKind::Enter, node, arrival);
        if is_repeat {
            search.record_repeat();
        }
        if is_goal && cost < best {
            let route = search.route.get_or_insert_default();
            route.truncate(shared);
            route.extend(path.nodes(shared));
            (best, shared) = (cost, path.depth());
        }
        !is_goal || search.features.asks_for_cost
    }
}

/// Whether no visit with as many keys of each letter came as soon. If so, this takes the key that lies there.
fn arrives_sooner<G: Graph>(
    search: &mut Search<G>,
    soonest: &mut FxHashMap<u64, Distance>,
    node: Node,
    cost: Distance,
) -> bool {
    let key_is_there = !search.visited.has(node, HELD);
    if key_is_there {
        search.graph.pick_up(node);
    }
    let known = soonest.entry(u64::from(search.graph.tally()) << 32 | u64::from(node)).or_insert(Distance::MAX);
    let is_sooner = cost < *known;
    *known = cost.min(*known);
    if key_is_there && !is_sooner {
        search.graph.put_back(node);
    }
    is_sooner
}
