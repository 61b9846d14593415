//! A maze and its rules as a graph, which is all that a search may know of them.
//!
//! [`States`] is any rules, and a node is a cell and a state. [`Cells`] is the rules that compile to arrays, and a node is
//! a cell.

mod cells;
mod estimate;
mod padded;
mod states;
mod walk;

pub use cells::Cells;
pub use estimate::Estimate;
pub use padded::PaddedGrid;
pub use states::States;
pub use walk::Walk;

use crate::maze::tile::Tile;
use crate::maze::{Cost, Distance, Maze};
use crate::rules::{Action, Layer, route_cost};

/// Nodes are numbered densely, below 2²⁶, so that a search can keep what it knows of them in arrays.
pub type Node = u32;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: Node,
    pub cost: Distance,
}

pub struct Route {
    /// Every cell that the walker enters, from its start.
    pub cells: Vec<u32>,
    pub cost: Cost,
}

impl Route {
    /// Under rules that compile, the cells alone tell the cost.
    pub fn over(maze: &Maze, cells: Vec<u32>) -> Self {
        Self { cost: route_cost(maze, &cells), cells }
    }

    /// Where every move costs 1.
    pub fn even(cells: Vec<u32>) -> Self {
        Self { cost: Cost::of(cells.len().saturating_sub(1) as u32), cells }
    }
}

pub trait Graph {
    /// The node of a walker who starts on `cell`.
    fn root(&mut self, cell: u32) -> Node;

    fn starts(&mut self) -> Vec<Node>;

    /// How many moves there are to try from a node.
    fn actions(&self) -> usize;

    /// Where a move leads, if it can be made.
    fn successor(&mut self, node: Node, action: Action) -> Option<Edge>;

    /// In a graph whose moves can all be undone: the neighbour that `action` leads to, and the cost of coming from there.
    fn predecessor(&mut self, node: Node, action: Action) -> Option<Edge> {
        self.successor(node, action)
    }

    fn is_goal(&self, node: Node) -> bool;

    /// The goals, where no state makes many nodes of each.
    fn goals(&mut self) -> Vec<Node>;

    /// Never more than the cost of the rest of a route, and it falls by no more than a move costs.
    fn estimate(&self, node: Node) -> Distance;

    fn cell(&self, node: Node) -> u32;

    fn tile(&self, node: Node) -> Tile;

    /// The route through these nodes, each a successor of the one before: by the move that `reached` it, if that is
    /// known, and otherwise by the cheapest.
    fn route(&mut self, nodes: Vec<Node>, reached: &dyn Fn(Node) -> Option<Action>) -> Route;

    /// Every node met so far is below this.
    fn nodes(&self) -> usize;

    /// Promises that a node is a place of this grid, and that each move goes to a neighbour. Without that, nodes are
    /// numbered as they are met, and may outgrow their budget.
    fn lattice(&self) -> Option<&PaddedGrid> {
        None
    }

    /// Promises too four moves that each cost 1, no keys or doors and nothing to record, so that all those tests compile
    /// away.
    fn plain_grid(&self) -> Option<&PaddedGrid> {
        None
    }

    fn is_over_budget(&self) -> bool {
        false
    }

    /// An index into [`Self::layers`].
    fn layer(&self, _node: Node) -> u32 {
        0
    }

    fn layers(&self) -> Vec<Layer> {
        vec![Layer::default()]
    }

    // Where doors wait, the keys belong to the search as a whole. Where they are part of the node, no door is ever shut,
    // since a shut one is no successor.

    fn is_shut(&self, _node: Node) -> bool {
        false
    }

    fn set_aside(&mut self, _door: Node) {}

    /// Takes the key on `node`, if there is one. Returns the doors that were waiting for it.
    fn pick_up(&mut self, _node: Node) -> Vec<Node> {
        Vec::new()
    }

    fn put_back(&mut self, _node: Node) {}

    /// A number for how many keys of each letter are held; 0 for none.
    fn tally(&mut self) -> u32 {
        0
    }

    /// The cells of the keys that went towards opening a door. A route through the search's tree has yet to fetch them.
    fn keys_used(&self) -> &[u32] {
        &[]
    }
}

/// The nodes on which a walker stands along a list of cells, as far as that keeps to the rules.
pub fn follow(graph: &mut impl Graph, route: &[u32]) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    for &cell in route {
        let choices = match nodes.last() {
            None => graph.starts(),
            Some(&node) => {
                (0..graph.actions() as Action).filter_map(|it| Some(graph.successor(node, it)?.to)).collect()
            }
        };
        let Some(node) = choices.into_iter().find(|&node| graph.cell(node) == cell) else { break };
        nodes.push(node);
    }
    nodes
}
