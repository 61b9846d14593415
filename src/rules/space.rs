//! All that a search may know of a maze.

use super::moves::{Distance, Way};
use super::padded::PaddedGrid;

/// Nodes are numbered densely, below 2²⁶, so that a search can keep what it knows of them in arrays.
pub type Node = u32;

/// What the nodes of one copy of the board have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// The cells of the keys held. Where the keys of a letter count as one, the first stands for them all.
    pub keys: Vec<u32>,
    /// How many walls have been broken.
    pub broken: u32,
    /// These nodes are searched from the goal.
    pub is_backward: bool,
}

/// The nodes along a route of cells, as far as it keeps to the rules.
pub fn follow(space: &mut impl Space, route: &[u32]) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    for &cell in route {
        let choices = match nodes.last() {
            None => space.starts(),
            Some(&node) => (0..space.ways() as Way).filter_map(|way| space.successor(node, way)).collect(),
        };
        let Some(node) = choices.into_iter().find(|&node| space.cell(node) == cell) else { break };
        nodes.push(node);
    }
    nodes
}

pub trait Space {
    fn starts(&mut self) -> Vec<Node>;

    /// How many moves there are to try from a node: the four straight ones, then any diagonals.
    fn ways(&self) -> usize;

    /// Where a move leads, if it can be made.
    fn successor(&mut self, node: Node, way: Way) -> Option<Node>;

    /// The cost of a move that ends on `node`.
    fn cost(&self, node: Node, way: Way) -> Distance;

    fn is_goal(&self, node: Node) -> bool;

    /// The goals, where neither keys nor breaks make many nodes of each.
    fn goals(&mut self) -> Vec<Node>;

    /// Never more than the cost of the rest of a route, and it falls by no more than a move costs.
    fn estimate(&self, node: Node) -> Distance;

    /// Undoes a move. `hopped` says that the move changed the layer.
    fn predecessor(&mut self, node: Node, way: Way, hopped: bool) -> Node;

    fn cell(&self, node: Node) -> u32;

    /// Every node met so far is below this.
    fn nodes(&self) -> usize;

    /// A space whose numbers run on as it is searched may outgrow its budget.
    fn grows(&self) -> bool {
        false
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

    /// Promises four moves that each cost 1, no keys or doors and nothing to record, so that all those tests compile
    /// away. A node is then a place of this grid.
    fn plain_grid(&self) -> Option<&PaddedGrid> {
        None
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
