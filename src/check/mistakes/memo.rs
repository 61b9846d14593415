//! DFS that keeps off its own path and remembers each result, although a result depends on what the path then was.

use super::walk::{Order, extended, states, step};
use crate::graph::{Graph, Node};
use crate::maze::Maze;
use rustc_hash::{FxHashMap, FxHashSet};

/// A search that makes more calls than this is taken to find nothing.
const MOST_CALLS: usize = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Memo {
    pub order: Order,
    /// The memo's key is the cell alone, without the rest of the state.
    pub is_by_cell: bool,
    /// The memo is read before the test of whether the cell is on the path.
    pub is_read_first: bool,
}

struct Call {
    node: Node,
    /// The price of the move that led here.
    price: u32,
    tried: usize,
    least: Option<u32>,
}

impl Memo {
    pub fn cost(&self, maze: &Maze) -> Option<u32> {
        let mut graph = states(maze);
        graph.starts().into_iter().filter_map(|start| self.from(maze, &mut graph, start)).min()
    }

    fn from(&self, maze: &Maze, graph: &mut dyn Graph, start: Node) -> Option<u32> {
        if graph.is_goal(start) {
            return Some(0);
        }
        let key = |graph: &dyn Graph, node| if self.is_by_cell { graph.cell(node) } else { node };
        let (mut memo, mut path) = (FxHashMap::default(), FxHashSet::from_iter([graph.cell(start)]));
        let mut calls = vec![Call { node: start, price: 0, tried: 0, least: None }];
        let order: Vec<_> = self.order.of(graph.actions()).collect();
        for _ in 0..MOST_CALLS {
            let call = calls.last_mut()?;
            call.tried += 1;
            let (price, rest) = match order.get(call.tried - 1).map(|&action| step(graph, call.node, action)) {
                Some(None) => continue,
                Some(Some((next, price))) if graph.is_goal(next) => (price, Some(0)),
                Some(Some((next, price))) => match (memo.get(&key(graph, next)), path.contains(&graph.cell(next))) {
                    (Some(&rest), is_on_path) if self.is_read_first || !is_on_path => (price, rest),
                    (_, true) => continue,
                    _ => {
                        path.insert(graph.cell(next));
                        calls.push(Call { node: next, price, tried: 0, least: None });
                        continue;
                    }
                },
                None => {
                    let Call { node, price, least, .. } = calls.pop()?;
                    if calls.is_empty() {
                        return least;
                    }
                    path.remove(&graph.cell(node));
                    memo.insert(key(graph, node), least);
                    (price, least)
                }
            };
            let caller = calls.last_mut()?;
            caller.least = caller.least.into_iter().chain(rest.map(|rest| extended(maze, rest, price))).min();
        }
        None
    }
}
