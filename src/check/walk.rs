//! Searches as learners write them, faults included. The rules come from a [`Graph`], so only the fault is stated here.

use crate::graph::{Cells, Graph, Node, States};
use crate::maze::ONE;
use crate::maze::{Maze, Pieces};
use crate::rules::Action;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

/// A walk that lets cells into its queue many times may be exponential. Past this it is taken to find nothing.
const MOST_STEPS: usize = 5_000_000;

fn states(maze: &Maze) -> States {
    States::new(maze, &Pieces::of(maze))
}

/// Where a move leads, and what it costs.
fn step(graph: &mut dyn Graph, node: Node, way: Action) -> Option<(Node, u32)> {
    graph.successor(node, way).map(|edge| (edge.to, (edge.cost / ONE) as u32))
}

/// The least cost when a move is made only if `is_tried(way, cell)`.
pub fn least_by(maze: &Maze, is_tried: &dyn Fn(Action, u32) -> bool) -> Option<u32> {
    let (mut graph, mut done) = (states(maze), FxHashSet::default());
    let mut waiting: BinaryHeap<_> = graph.starts().into_iter().map(|start| Reverse((0, start))).collect();
    while let Some(Reverse((cost, node))) = waiting.pop().filter(|_| done.len() < MOST_STEPS) {
        if graph.is_goal(node) {
            return Some(cost);
        }
        for way in 0..if done.insert(node) { graph.actions() as Action } else { 0 } {
            let next = step(&mut graph, node, way).filter(|&(next, _)| is_tried(way, graph.cell(next)));
            waiting.extend(next.map(|(next, price)| Reverse((cost + price, next))));
        }
    }
    None
}

/// The costs of all the routes of fewest moves.
pub fn costs_of_fewest_moves(maze: &Maze) -> BTreeSet<u32> {
    let mut graph = states(maze);
    let mut ring: FxHashMap<Node, BTreeSet<u32>> =
        graph.starts().into_iter().map(|start| (start, [0].into())).collect();
    let mut done = FxHashSet::default();
    while !ring.is_empty() && !ring.keys().any(|&node| graph.is_goal(node)) {
        done.extend(ring.keys().copied());
        for (node, costs) in std::mem::take(&mut ring) {
            for way in 0..graph.actions() as Action {
                if let Some((next, price)) = step(&mut graph, node, way).filter(|(next, _)| !done.contains(next)) {
                    ring.entry(next).or_default().extend(costs.iter().map(|cost| cost + price));
                }
            }
        }
    }
    ring.into_iter().filter(|&(node, _)| graph.is_goal(node)).flat_map(|(_, costs)| costs).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
    Recursion,
}

/// When a node is marked visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Added,
    /// The same, but nobody marked the start.
    AddedButNotStart,
    Taken,
    /// The same, but a node that was added twice is expanded twice.
    TakenEveryTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    GoalAdded,
    GoalTaken,
    /// A goal is never marked, and the least cost at which one is met is kept.
    Never,
}

/// What the visited set holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visited {
    States,
    /// Cells, while each route carries its own keys and breaks.
    Cells,
    /// Cells, while the keys belong to the whole search. A door that is met while shut may be marked for good.
    CellsSharingKeys {
        marks_shut_doors: bool,
    },
}

/// A search that never takes a mark back.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// Those past the maze's number of moves are left out.
    pub order: [Action; 8],
    pub frontier: Frontier,
    pub marking: Marking,
    pub stop: Stop,
    pub visited: Visited,
}

impl Walk {
    /// The cost that it answers with.
    pub fn cost(&self, maze: &Maze) -> Option<u32> {
        match self.visited {
            Visited::CellsSharingKeys { .. } => self.search(&mut Cells::<false>::new(maze, &Pieces::of(maze))),
            _ => self.search(&mut states(maze)),
        }
    }

    fn search(&self, graph: &mut dyn Graph) -> Option<u32> {
        let mark = |graph: &dyn Graph, node| if self.visited == Visited::States { node } else { graph.cell(node) };
        let marks_added = matches!(self.marking, Marking::Added | Marking::AddedButNotStart);
        let (mut starts, mut order) = (graph.starts(), self.order[..graph.actions()].to_vec());
        // Recursion is a stack that is filled backwards, and whose nodes are looked at only when their turn comes.
        let recurses = self.frontier == Frontier::Recursion;
        if recurses {
            starts.reverse();
            order.reverse();
        }
        let mut marked = FxHashSet::default();
        marked.extend(starts.iter().filter(|_| self.marking == Marking::Added).map(|&start| mark(graph, start)));
        let (mut waiting, mut least) = (VecDeque::from_iter(starts.into_iter().map(|start| (start, 0))), None);
        let marks_shut_doors = self.visited == Visited::CellsSharingKeys { marks_shut_doors: true };
        for _ in 0..MOST_STEPS {
            let taken = if self.frontier == Frontier::Queue { waiting.pop_front() } else { waiting.pop_back() };
            let Some((node, cost)) = taken else { break };
            if graph.is_goal(node) {
                least = Some(cost.min(least.unwrap_or(cost)));
                if self.stop == Stop::Never { continue } else { break }
            }
            if graph.is_shut(node) {
                marked.extend(marks_shut_doors.then(|| mark(graph, node)));
                continue;
            }
            let is_new = marks_added || marked.insert(mark(graph, node));
            if !is_new && self.marking == Marking::Taken {
                continue;
            }
            if is_new && !marks_added {
                graph.pick_up(node);
            }
            for &way in &order {
                let Some((next, price)) = step(graph, node, way) else { continue };
                if marked.contains(&mark(graph, next)) {
                    continue;
                }
                if graph.is_shut(next) && !recurses {
                    marked.extend(marks_shut_doors.then(|| mark(graph, next)));
                    continue;
                }
                if graph.is_goal(next) && self.stop == Stop::GoalAdded {
                    return Some(cost + price);
                }
                if marks_added && !(self.stop == Stop::Never && graph.is_goal(next)) {
                    marked.insert(mark(graph, next));
                    graph.pick_up(next);
                }
                waiting.push_back((next, cost + price));
            }
        }
        least
    }
}

/// Every order of the first `ways` moves.
pub fn orders(ways: usize) -> Vec<[Action; 8]> {
    let mut orders = vec![[0, 1, 2, 3, 4, 5, 6, 7]];
    for last in 1..ways {
        let swapped = |mut order: [Action; 8], other| {
            order.swap(other, last);
            order
        };
        orders = orders.into_iter().flat_map(|order| (0..=last).map(move |other| swapped(order, other))).collect();
    }
    orders
}
