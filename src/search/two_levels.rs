//! A* on a plain grid with one start and one goal. It takes nodes in the same order as [`best_first`](super::best_first),
//! with no priority queue and no table of costs.
//!
//! There a move leaves the priority as it is if it goes towards the goal, and otherwise raises it by 2, so the frontier
//! has two levels. On the lower, a new node is nearer to the goal than any that waits, which makes that level a stack.
//! The upper is sorted once, when its turn comes.

use super::context::Search;
use super::visited::{HELD, ROOT, SEEN};
use crate::graph::{Graph, Node};

/// Nodes taken in one step, so that the loop keeps its state in registers.
const STRETCH: u32 = 256;

pub struct TwoLevels {
    goal: Node,
    /// The lower level. Its last node is the next to be taken.
    lower: Vec<Node>,
    /// The upper level, oldest first. Its nodes are marked [`HELD`], until a cheaper way moves them to the lower.
    upper: Vec<Node>,
    /// Room for sorting: a node's estimate, then its index in `upper`.
    ranks: Vec<u64>,
    /// For each set of ways, a bit for each that says where it stands in the order of moves.
    in_order: [u8; 16],
}

impl TwoLevels {
    /// `None` where the frontier may have more levels.
    pub fn new<G: Graph>(search: &mut Search<G>) -> Option<Self> {
        let goal = search.graph.plain_grid()?.only_goal?;
        let start = *search.starts.first().filter(|_| search.starts.len() == 1 && search.weight == 1.0)?;
        search.add(start, ROOT);
        let in_order = std::array::from_fn(|ways| {
            (0..4).map(|index| (ways as u8 >> search.order.action(index) & 1) << index).sum()
        });
        Some(Self { goal, lower: vec![start], upper: Vec::new(), ranks: Vec::new(), in_order })
    }

    #[inline(never)]
    pub fn step<G: Graph>(&mut self, search: &mut Search<G>) -> bool {
        let Some(grid) = search.graph.plain_grid() else { return false };
        let order = [0, 1, 2, 3].map(|turn| search.order.action(turn));
        let (marks, offsets) = (search.visited.marks(), search.offsets);
        let [goal_row, goal_col] = grid.row_and_col(self.goal);
        let mut taken = 0;
        while taken < STRETCH {
            let Some(mut node) = self.lower.pop() else {
                self.ranks.clear();
                for (age, &node) in (0..).zip(&self.upper).filter(|&(_, &node)| marks[node as usize] & HELD != 0) {
                    let [row, col] = grid.row_and_col(node);
                    self.ranks.push(u64::from(row.abs_diff(goal_row) + col.abs_diff(goal_col)) << 32 | age);
                }
                if self.ranks.is_empty() {
                    search.explored += taken;
                    return false;
                }
                self.ranks.sort_unstable();
                self.lower.extend(self.ranks.iter().rev().map(|&rank| self.upper[rank as u32 as usize]));
                self.lower.iter().for_each(|&node| marks[node as usize] &= !HELD);
                self.upper.clear();
                continue;
            };
            loop {
                taken += 1;
                if node == self.goal {
                    (search.goal, search.explored) = (Some(node), search.explored + taken);
                    return false;
                }
                let [row, col] = grid.row_and_col(node);
                let ways = usize::from(row > goal_row)
                    | usize::from(col < goal_col) << 1
                    | usize::from(row < goal_row) << 2
                    | usize::from(col > goal_col) << 3;
                let mark = |index: usize| marks[node.wrapping_add(offsets[index]) as usize];
                let around = u32::from_le_bytes([mark(0), mark(1), mark(2), mark(3)]);
                // The product gathers one bit from each byte.
                let bits = |flag: u8| ((around / u32::from(flag)) & 0x0101_0101).wrapping_mul(0x1020_4080) >> 28;
                let (towards, unseen) = (u32::from(self.in_order[ways]), bits(SEEN) ^ 15);
                let mut reach = |index: u32, flags: u8| {
                    let next = node.wrapping_add(offsets[index as usize & 3]);
                    marks[next as usize] = flags | order[index as usize & 3];
                    next
                };
                let (mut away, nearer) = (unseen & !towards, (unseen | bits(HELD)) & towards);
                while away != 0 {
                    self.upper.push(reach(away.trailing_zeros(), SEEN | HELD));
                    away &= away - 1;
                }
                if nearer == 0 {
                    break;
                }
                // At most two moves go towards the goal. The first is the older, and is taken at once.
                if !nearer.is_power_of_two() {
                    self.lower.push(reach(nearer.ilog2(), SEEN));
                }
                node = reach(nearer.trailing_zeros(), SEEN);
            }
        }
        search.explored += taken;
        search.work += u64::from(taken);
        true
    }
}
