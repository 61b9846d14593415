//! Jump point search: A* that queues only the cells where a least route may have to turn.
//!
//! On even ground many routes cost the same, so it is enough to try those that make their diagonal moves first. Such a
//! route leaves a straight line only just past the end of a wall. The search scans along lines for those cells.

use crate::graph::{Graph, Node};
use crate::maze::{Distance, ONE, ROOT_TWO};
use crate::messages::solving;
use crate::rules::{Action, opposite};
use crate::search::best_first::enqueue;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Rank, Shows};
use crate::search::priority_queue::PriorityQueue;
use crate::search::visited::{Arrival, EXPLORED, ROOT, SEEN};
use crate::trace::Frontier;
use rustc_hash::FxHashMap;

pub const DESCRIPTOR: Descriptor = Descriptor {
    shows: &[Shows::Jumps],
    rank: Some(Rank::Total),
    is_least: |_| true,
    refusal: |maze| match maze {
        _ if !maze.is_octile => Some(solving::JUMPS_NEED_OCTILE),
        _ if maze.has_costs || maze.has_states() || !maze.guarantees.compiles => Some(solving::JUMPS_NEED_EVEN_GROUND),
        _ => None,
    },
    step_budget: Some(100_000_000),
    ..Descriptor::new(Frontier::Priority)
};

/// Scanning this many cells is about as much work as a step.
const CELLS_A_STEP: u64 = 8;

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    let mut queue = PriorityQueue::default();
    // For each jump point: its cost, and the point that it was jumped to from.
    let mut points: FxHashMap<Node, (Distance, Node)> = FxHashMap::default();
    for start in search.starts.clone() {
        points.insert(start, (0, start));
        search.add(start, ROOT);
        enqueue(search, &mut queue, Rank::Total, start, 0);
    }
    move |search| {
        let Some((node, _)) = std::iter::from_fn(|| queue.pop()).find(|&(node, _)| !search.visited.has(node, EXPLORED))
        else {
            return false;
        };
        if search.expand(node) {
            search.route = Some(route_to(node, &points, search));
            return false;
        }
        let (here, onward, mut scanned) = (points[&node].0, ways_onward(search, node), 0);
        for action in search.actions().filter(|action| onward >> action & 1 != 0) {
            let Some((point, moves)) = jump(&mut search.graph, node, action, &mut scanned) else { continue };
            let cost = here + moves * if action < 4 { ONE } else { ROOT_TWO };
            if !search.visited.has(point, SEEN) || cost < points[&point].0 {
                points.insert(point, (cost, node));
                search.add(point, Arrival::new(node, action));
                enqueue(search, &mut queue, Rank::Total, point, cost);
            }
        }
        search.work += scanned / CELLS_A_STEP;
        true
    }
}

/// One bit for each move that is worth making after the one that reached `node`.
fn ways_onward<G: Graph>(search: &mut Search<G>, node: Node) -> u8 {
    let Some((behind, action)) = search.arrival(node).parent_and_action() else { return u8::MAX };
    let [this, clockwise, anticlockwise] = [action & 3, (action + 1) & 3, (action + 3) & 3];
    if action >= 4 {
        return 1 << action | 1 << this | 1 << clockwise;
    }
    let mut turn = |side: Action, diagonal: Action| {
        if opens_beside(&mut search.graph, behind, node, side) { 1 << side | 16 << diagonal } else { 0 }
    };
    1 << action | turn(clockwise, this) | turn(anticlockwise, anticlockwise)
}

/// Whether a wall on one side ends between two cells of a line.
#[inline(always)]
fn opens_beside<G: Graph>(graph: &mut G, behind: Node, node: Node, side: Action) -> bool {
    graph.successor(behind, side).is_none() && graph.successor(node, side).is_some()
}

/// The next jump point along a line, and the moves to it.
fn jump<G: Graph>(graph: &mut G, from: Node, action: Action, scanned: &mut u64) -> Option<(Node, u64)> {
    if action < 4 {
        return jump_straight(graph, from, action, scanned);
    }
    let mut node = from;
    (1..).find_map(|moves| {
        let Some(next) = graph.successor(node, action) else { return Some(None) };
        node = next.to;
        let is_point = graph.is_goal(node)
            || [action, action + 1].iter().any(|part| jump_straight(graph, node, part & 3, scanned).is_some());
        is_point.then_some(Some((node, moves)))
    })?
}

fn jump_straight<G: Graph>(graph: &mut G, mut node: Node, action: Action, scanned: &mut u64) -> Option<(Node, u64)> {
    let (action, side, before) = (action & 3, (action + 1) & 3, *scanned);
    loop {
        let behind = node;
        node = graph.successor(behind, action)?.to;
        *scanned += 1;
        if graph.is_goal(node)
            || opens_beside(graph, behind, node, side)
            || opens_beside(graph, behind, node, opposite(side))
        {
            return Some((node, *scanned - before));
        }
    }
}

fn route_to<G: Graph>(mut node: Node, points: &FxHashMap<Node, (Distance, Node)>, search: &mut Search<G>) -> Vec<Node> {
    let mut route = vec![node];
    while let Some((_, action)) = search.arrival(node).parent_and_action() {
        let from = points[&node].1;
        while let Some(edge) = search.graph.predecessor(node, opposite(action)).filter(|_| node != from) {
            node = edge.to;
            route.push(node);
        }
    }
    route.reverse();
    route
}
