//! A table of costs. Fractions are kept apart, so that a maze with no diagonals pays nothing for them.

use crate::graph::Node;
use crate::maze::Distance;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Costs {
    pub wholes: Vec<u32>,
    pub fractions: Vec<u32>,
}

impl Costs {
    pub const UNREACHED: u32 = u32::MAX;

    pub fn new(nodes: usize) -> Self {
        Self::whole(vec![0; nodes])
    }

    pub fn unreached(nodes: usize) -> Self {
        Self::whole(vec![Self::UNREACHED; nodes])
    }

    pub fn whole(wholes: Vec<u32>) -> Self {
        Self { wholes, fractions: Vec::new() }
    }

    /// For a node that has been set.
    #[inline(always)]
    pub fn get(&self, node: Node) -> Distance {
        let fraction = self.fractions.get(node as usize).copied().unwrap_or(0);
        Distance::from(self.wholes[node as usize]) << 32 | Distance::from(fraction)
    }

    #[inline(always)]
    pub fn set(&mut self, node: Node, distance: Distance) {
        put(&mut self.wholes, node, (distance >> 32) as u32);
        if distance as u32 != 0 || (node as usize) < self.fractions.len() {
            put(&mut self.fractions, node, distance as u32);
        }
    }
}

#[inline(always)]
fn put(column: &mut Vec<u32>, node: Node, value: u32) {
    match column.get_mut(node as usize) {
        Some(slot) => *slot = value,
        None => extend(column, node, value),
    }
}

#[cold]
fn extend(column: &mut Vec<u32>, node: Node, value: u32) {
    column.resize(node as usize, 0);
    column.push(value);
}
