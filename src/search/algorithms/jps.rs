//! Jump point search: A* that queues only the cells where a least route may have to turn.
//!
//! On even ground many routes cost the same, so it is enough to try those that make their diagonal moves first. Such a
//! route leaves a straight line only just past the end of a wall. The search scans along lines for those cells.

use crate::messages::solving;
use crate::rules::{Distance, Node, Space, Way, opposite};
use crate::search::best_first::enqueue;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Rank};
use crate::search::priority_queue::PriorityQueue;
use crate::search::visited::{EXPLORED, ROOT, SEEN, way_of};
use crate::trace::Frontier;
use rustc_hash::FxHashMap;

pub const DESCRIPTOR: Descriptor = Descriptor {
    rank: Some(Rank::Total),
    is_least: |_| true,
    objection: |maze| match maze {
        _ if !maze.is_octile => Some(solving::JUMPS_NEED_OCTILE),
        _ if maze.has_costs || maze.has_states() => Some(solving::JUMPS_NEED_EVEN_GROUND),
        _ => None,
    },
    step_budget: Some(100_000_000),
    ..Descriptor::new(Frontier::Priority)
};

/// Scanning this many cells is about as much work as a step.
const CELLS_A_STEP: u64 = 8;

pub fn begin<S: Space + ?Sized>(search: &mut Search<S>) -> impl Step<S> + use<S> {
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
        for way in search.ways().filter(|way| onward >> way & 1 != 0) {
            let Some((point, moves)) = jump(&mut *search.space, node, way, &mut scanned) else { continue };
            let cost = here + moves * search.space.cost(point, way);
            if !search.visited.has(point, SEEN) || cost < points[&point].0 {
                points.insert(point, (cost, node));
                search.add(point, way);
                enqueue(search, &mut queue, Rank::Total, point, cost);
            }
        }
        search.work += scanned / CELLS_A_STEP;
        true
    }
}

/// One bit for each move that is worth making after the one that reached `node`.
fn ways_onward<S: Space + ?Sized>(search: &mut Search<S>, node: Node) -> u8 {
    let Some(way) = way_of(search.visited.arrival(node)) else { return u8::MAX };
    let [this, clockwise, anticlockwise] = [way & 3, (way + 1) & 3, (way + 3) & 3];
    if way >= 4 {
        return 1 << way | 1 << this | 1 << clockwise;
    }
    let behind = search.space.predecessor(node, way, false);
    let mut turn = |side: Way, diagonal: Way| {
        if opens_beside(&mut *search.space, behind, node, side) { 1 << side | 16 << diagonal } else { 0 }
    };
    1 << way | turn(clockwise, this) | turn(anticlockwise, anticlockwise)
}

/// Whether a wall on one side ends between two cells of a line.
#[inline(always)]
fn opens_beside<S: Space + ?Sized>(space: &mut S, behind: Node, node: Node, side: Way) -> bool {
    space.successor(behind, side).is_none() && space.successor(node, side).is_some()
}

/// The next jump point along a line, and the moves to it.
fn jump<S: Space + ?Sized>(space: &mut S, from: Node, way: Way, scanned: &mut u64) -> Option<(Node, u64)> {
    if way < 4 {
        return jump_straight(space, from, way, scanned);
    }
    let mut node = from;
    (1..).find_map(|moves| {
        let Some(next) = space.successor(node, way) else { return Some(None) };
        node = next;
        let is_point = space.is_goal(node)
            || [way, way + 1].iter().any(|part| jump_straight(space, node, part & 3, scanned).is_some());
        is_point.then_some(Some((node, moves)))
    })?
}

fn jump_straight<S: Space + ?Sized>(space: &mut S, mut node: Node, way: Way, scanned: &mut u64) -> Option<(Node, u64)> {
    let (way, side, before) = (way & 3, (way + 1) & 3, *scanned);
    loop {
        let behind = node;
        node = space.successor(behind, way)?;
        *scanned += 1;
        if space.is_goal(node)
            || opens_beside(space, behind, node, side)
            || opens_beside(space, behind, node, opposite(side))
        {
            return Some((node, *scanned - before));
        }
    }
}

fn route_to<S: Space + ?Sized>(
    mut node: Node,
    points: &FxHashMap<Node, (Distance, Node)>,
    search: &mut Search<S>,
) -> Vec<u32> {
    let mut route = vec![search.space.cell(node)];
    while let Some(way) = way_of(search.visited.arrival(node)) {
        let from = points[&node].1;
        while node != from {
            node = search.space.predecessor(node, way, false);
            route.push(search.space.cell(node));
        }
    }
    route.reverse();
    route
}
