//! The visited set, and each node's parent.

use crate::graph::{Graph, Node, PaddedGrid};
use crate::rules::{Action, opposite};
use std::hint::select_unpredictable;

/// How a node was reached: its parent, and the move from there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrival(u32);

/// A start, or an event that is not a move.
pub const ROOT: Arrival = Arrival(u32::MAX);

impl Arrival {
    #[inline(always)]
    pub fn new(parent: Node, action: Action) -> Self {
        Self(parent << 6 | u32::from(action))
    }

    #[inline(always)]
    pub fn parent_and_action(self) -> Option<(Node, Action)> {
        (self != ROOT).then_some((self.0 >> 6, self.0 as Action & 63))
    }
}

/// On a lattice the move alone tells the parent, so it is kept in the node's own byte. No move has bit 3, as [`ROOT`] has.
const MOVE: u8 = 15;
pub const SEEN: u8 = 32;
pub const EXPLORED: u8 = 64;
/// A door that is set aside, or a cell on the current path.
pub const HELD: u8 = 128;

pub struct Visited {
    marks: Vec<u8>,
    /// Empty on a lattice.
    arrivals: Vec<Arrival>,
}

impl Visited {
    pub fn new(graph: &impl Graph) -> Self {
        let arrivals = vec![ROOT; if graph.lattice().is_some() { 0 } else { graph.nodes() }];
        Self { marks: vec![0; graph.nodes()], arrivals }
    }

    /// Walls count as seen, so that one look at a neighbour is enough.
    pub fn with_walls(grid: &PaddedGrid) -> Self {
        Self { marks: grid.walls().map(|is_wall| u8::from(is_wall) * SEEN).collect(), arrivals: Vec::new() }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn marks(&mut self) -> &mut [u8] {
        &mut self.marks
    }

    pub fn grow(&mut self, nodes: usize) {
        self.marks.resize(nodes, 0);
        self.arrivals.resize(nodes, ROOT);
    }

    #[inline(always)]
    pub fn has(&self, node: Node, flags: u8) -> bool {
        self.marks[node as usize] & flags != 0
    }

    #[inline(always)]
    pub fn set(&mut self, node: Node, flags: u8, on: bool) {
        let mark = &mut self.marks[node as usize];
        *mark = if on { *mark | flags } else { *mark & !flags };
    }

    #[inline(always)]
    pub fn reach(&mut self, graph: &impl Graph, node: Node, arrival: Arrival) {
        let mark = &mut self.marks[node as usize];
        *mark = *mark & !MOVE | SEEN | arrival.0 as u8 & MOVE;
        if graph.lattice().is_none() {
            self.arrivals[node as usize] = arrival;
        }
    }

    /// On a plain grid. Returns whether it was unseen.
    #[inline(always)]
    pub fn reach_if_unseen(&mut self, node: Node, action: Action) -> bool {
        let mark = &mut self.marks[node as usize];
        let is_unseen = *mark == 0;
        *mark = select_unpredictable(is_unseen, SEEN | action, *mark);
        is_unseen
    }

    #[inline(always)]
    pub fn arrival(&self, graph: &impl Graph, node: Node) -> Arrival {
        match (graph.lattice(), self.marks[node as usize] & MOVE) {
            (None, _) => self.arrivals[node as usize],
            (Some(_), MOVE) => ROOT,
            (Some(grid), action) => Arrival::new(grid.beside(node, opposite(action)), action),
        }
    }

    /// Off a lattice, the move that reached a node.
    pub fn action(&self, node: Node) -> Option<Action> {
        self.arrivals.get(node as usize)?.parent_and_action().map(|(_, action)| action)
    }

    /// The nodes from `node` back to where the search began.
    pub fn ancestry(&self, graph: &impl Graph, node: Node) -> Vec<Node> {
        let parent = |&node: &Node| self.arrival(graph, node).parent_and_action().map(|(parent, _)| parent);
        std::iter::successors(Some(node), parent).collect()
    }
}
