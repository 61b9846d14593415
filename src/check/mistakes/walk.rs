//! Searches as learners write them, faults included. The rules come from a [`Graph`], so only the fault is stated here.

use crate::graph::{Cells, Graph, Node, States};
use crate::maze::{Maze, Measure, ONE, Pieces};
use crate::rules::Action;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeSet, VecDeque};

/// A walk that lets cells into its queue many times may be exponential. Past this it is taken to find nothing.
const MOST_STEPS: usize = 5_000_000;

pub fn states(maze: &Maze) -> States {
    States::new(maze, &Pieces::of(maze))
}

/// Where a move leads, and what it costs.
pub fn step(graph: &mut dyn Graph, node: Node, way: Action) -> Option<(Node, u32)> {
    graph.successor(node, way).map(|edge| (edge.to, (edge.cost / ONE) as u32))
}

/// The cost of a route with one more move.
pub fn extended(maze: &Maze, cost: u32, price: u32) -> u32 {
    if maze.rules.cost == Measure::Sum { cost.saturating_add(price) } else { cost.max(price) }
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
                    ring.entry(next).or_default().extend(costs.iter().map(|&cost| extended(maze, cost, price)));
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
    /// The cheapest first, and of those the oldest.
    Heap,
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
    /// A table of costs in place of marks: a node is added whenever it is reached more cheaply, or also as cheaply.
    Cheaper {
        or_equal: bool,
    },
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
    pub order: Order,
    pub frontier: Frontier,
    pub marking: Marking,
    pub stop: Stop,
    pub visited: Visited,
}

impl Walk {
    /// The cost that it answers with.
    pub fn cost(&self, maze: &Maze) -> Option<u32> {
        match self.visited {
            Visited::CellsSharingKeys { .. } => self.search(maze, &mut Cells::<false>::new(maze, &Pieces::of(maze))),
            _ => self.search(maze, &mut states(maze)),
        }
    }

    fn search(&self, maze: &Maze, graph: &mut dyn Graph) -> Option<u32> {
        let mark = |graph: &dyn Graph, node| if self.visited == Visited::States { node } else { graph.cell(node) };
        let marks_added = matches!(self.marking, Marking::Added | Marking::AddedButNotStart);
        let (mut starts, mut order) = (graph.starts(), Vec::from_iter(self.order.of(graph.actions())));
        // Recursion is a stack that is filled backwards, and whose nodes are looked at only when their turn comes.
        let recurses = self.frontier == Frontier::Recursion;
        if recurses {
            starts.reverse();
            order.reverse();
        }
        let (mut marked, mut costs) = (FxHashSet::default(), FxHashMap::default());
        marked.extend(starts.iter().filter(|_| self.marking == Marking::Added).map(|&start| mark(graph, start)));
        let (mut waiting, mut least) = (VecDeque::from_iter(starts.into_iter().map(|start| (start, 0))), None);
        let marks_shut_doors = self.visited == Visited::CellsSharingKeys { marks_shut_doors: true };
        for _ in 0..MOST_STEPS {
            let takes_first = matches!(self.frontier, Frontier::Queue | Frontier::Heap);
            let taken = if takes_first { waiting.pop_front() } else { waiting.pop_back() };
            let Some((node, cost)) = taken else { break };
            if graph.is_goal(node) {
                least = Some(cost.min(least.unwrap_or(cost)));
                if self.stop == Stop::Never { continue } else { break }
            }
            if graph.is_shut(node) {
                marked.extend(marks_shut_doors.then(|| mark(graph, node)));
                continue;
            }
            let is_new =
                marks_added || matches!(self.marking, Marking::Cheaper { .. }) || marked.insert(mark(graph, node));
            if !is_new && self.marking == Marking::Taken {
                continue;
            }
            if is_new && !marks_added {
                graph.pick_up(node);
            }
            for &way in &order {
                let Some((next, price)) = step(graph, node, way) else { continue };
                let cost = extended(maze, cost, price);
                if marked.contains(&mark(graph, next)) {
                    continue;
                }
                if let Marking::Cheaper { or_equal } = self.marking {
                    // The least cost, and the nodes that have been added at that cost.
                    let known = costs.entry(mark(graph, next)).or_insert((u32::MAX, Vec::new()));
                    if cost > known.0 || (cost == known.0 && (!or_equal || known.1.contains(&next))) {
                        continue;
                    }
                    known.1.retain(|_| cost == known.0);
                    known.1.push(next);
                    known.0 = cost;
                }
                if graph.is_shut(next) && !recurses {
                    marked.extend(marks_shut_doors.then(|| mark(graph, next)));
                    continue;
                }
                if graph.is_goal(next) && self.stop == Stop::GoalAdded {
                    return Some(cost);
                }
                if marks_added && !(self.stop == Stop::Never && graph.is_goal(next)) {
                    marked.insert(mark(graph, next));
                    graph.pick_up(next);
                }
                let is_before = |&(_, other): &(Node, u32)| self.frontier != Frontier::Heap || other <= cost;
                waiting.insert(waiting.partition_point(is_before), (next, cost));
            }
        }
        least
    }
}

/// An order in which to try the moves.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    first: [Action; 8],
    /// Where there are more than eight, the jumps come before the four steps.
    jumps_first: bool,
}

impl Order {
    pub const USUAL: Self = Self { first: [0, 1, 2, 3, 4, 5, 6, 7], jumps_first: false };

    /// Every order of up to eight moves. Of more, every order of the four steps, before the rest and after.
    pub fn all(moves: usize) -> Vec<Self> {
        let mut orders = vec![Self::USUAL];
        orders.extend((moves > 8).then_some(Self { jumps_first: true, ..Self::USUAL }));
        for last in 1..if moves > 8 { 4 } else { moves } {
            let swapped = |mut order: Self, other| {
                order.first.swap(other, last);
                order
            };
            orders = orders.into_iter().flat_map(|order| (0..=last).map(move |other| swapped(order, other))).collect();
        }
        orders
    }

    /// A case may have fewer moves than its problem allows, or more.
    pub fn of(self, actions: usize) -> impl Iterator<Item = Action> {
        let (all, skipped) = (actions.max(8), if self.jumps_first { 4 } else { 0 });
        let action = move |turn: usize| self.first.get(turn).copied().unwrap_or(turn as Action);
        (0..all).map(move |turn| action((turn + skipped) % all)).filter(move |&action| usize::from(action) < actions)
    }
}
