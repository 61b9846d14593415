//! The current path of a depth-first walk: the nodes from a start down, and which moves each has tried.

use super::context::Search;
use super::visited::{Arrival, ROOT, SEEN};
use crate::graph::{Edge, Graph, Node};

const NODE: u32 = (1 << 26) - 1;
const ONE_TRY: u32 = 1 << 26;

#[derive(Default)]
pub struct Path {
    frames: Vec<u32>,
    starts_tried: usize,
}

impl Path {
    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    pub fn top(&self) -> Option<Node> {
        self.frames.last().map(|frame| frame & NODE)
    }

    /// The nodes from the start down, after the first `skipped`.
    pub fn nodes(&self, skipped: usize) -> impl Iterator<Item = Node> {
        self.frames[skipped..].iter().map(|frame| frame & NODE)
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.frames.push(node);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.frames.pop().map(|frame| frame & NODE)
    }

    /// As [`Self::next`], for the first that has not been seen. A move that was tried leads to one that has.
    #[inline(always)]
    pub fn next_unseen<G: Graph>(&mut self, search: &mut Search<G>) -> Option<(Node, Arrival)> {
        let Some(node) = self.top().filter(|_| search.is_plain()) else {
            return self.next(search, |search, node, _| !search.visited.has(node, SEEN));
        };
        let index = search.unseen_moves(node).trailing_zeros() as usize;
        Some((node.wrapping_add(*search.offsets.get(index)?), Arrival::new(node, search.order.action(index))))
    }

    /// The first of the top node's untried successors that is `wanted`; with no top node, the first such start, or the next seed.
    #[inline(always)]
    pub fn next<G: Graph>(
        &mut self,
        search: &mut Search<G>,
        mut wanted: impl FnMut(&mut Search<G>, Node, Option<Edge>) -> bool,
    ) -> Option<(Node, Arrival)> {
        let Some(frame) = self.frames.last_mut() else {
            loop {
                let start = search.starts.get(self.starts_tried).copied().or_else(|| search.next_seed())?;
                self.starts_tried += 1;
                if wanted(search, start, None) {
                    return Some((start, ROOT));
                }
            }
        };
        let node = *frame & NODE;
        for tried in (*frame / ONE_TRY) as usize..search.graph.actions() {
            let action = search.order.action(tried);
            if let Some(edge) = search.successor(node, action)
                && wanted(search, edge.to, Some(edge))
            {
                *frame = node + (tried as u32 + 1) * ONE_TRY;
                return Some((edge.to, Arrival::new(node, action)));
            }
        }
        None
    }
}
