//! Two breadth-first floods, from the starts and from the goals, that spread until they touch.
//!
//! They share one queue, which gives the processor twice as many cells to work on at once. Which way a corridor turns
//! cannot be predicted, so the four neighbours are marked and queued with no branch.

use super::{MOVE_SHIFT, Padded};
use crate::maze::Pieces;
use std::hint::select_unpredictable;

const SEED: u8 = 8;
/// The marks of the flood from the starts and of the one from the goals.
const SIDES: [u8; 2] = [16, 32];
const EITHER: u8 = SIDES[0] | SIDES[1];

/// The queue is tidied once for this many cells.
const TURN: usize = 1024;

pub struct TwoFloods {
    grid: Padded,
    /// Its entries are those from `head` to `tail`.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// Two neighbouring places, the first in the flood from the starts.
    touch: Option<[u32; 2]>,
    pub explored: u32,
}

impl TwoFloods {
    pub fn new(mut grid: Padded, pieces: &Pieces) -> Self {
        let seeds = [&pieces.starts, &pieces.goals].into_iter().zip(SIDES);
        let seeds = seeds.flat_map(|(cells, side)| cells.iter().map(move |&cell| (cell, SEED | side)));
        let queue: Vec<u32> = seeds.map(|(cell, mark)| grid.mark(cell, mark)).collect();
        Self { grid, head: 0, tail: queue.len(), queue, touch: None, explored: 0 }
    }

    /// Explores about `work` cells. Returns true once the search is over.
    pub fn advance(&mut self, work: u32) -> bool {
        let stop_at = self.explored.saturating_add(work);
        while self.explored < stop_at && self.head < self.tail && self.touch.is_none() {
            if self.head >= self.tail - self.head {
                self.queue.copy_within(self.head..self.tail, 0);
                (self.head, self.tail) = (0, self.tail - self.head);
            }
            self.queue.resize(self.queue.len().max(self.tail + 4 * TURN + 4), 0);
            self.take_turn();
        }
        self.head == self.tail || self.touch.is_some()
    }

    /// Each ring of the starts comes before the same ring of the goals, so the first touch is on a shortest route.
    #[inline(never)]
    fn take_turn(&mut self) {
        let (cells, stride, queue) = (&mut self.grid.cells[..], self.grid.stride as usize, &mut self.queue[..]);
        let (offsets, mut head, mut tail) = ([0, stride + 1, 2 * stride, stride - 1], self.head, self.tail);
        let stop_at = head + TURN;
        while head < tail.min(stop_at) {
            let first = queue[head] as usize - stride;
            let window = &mut cells[first..][..=2 * stride];
            let (side, old) = (window[stride] & EITHER, offsets.map(|offset| window[offset]));
            if (old[0] | old[1] | old[2] | old[3]) & (side ^ EITHER) != 0 {
                let met = offsets.into_iter().find(|&offset| window[offset] & (side ^ EITHER) != 0);
                let mut touch = [stride, met.unwrap_or(0)].map(|offset| (first + offset) as u32);
                touch.swap(0, usize::from(side == SIDES[1]));
                self.touch = Some(touch);
                break;
            }
            let (slots, mut added) = (&mut queue[tail..][..4], 0);
            for (direction, (offset, old)) in (0..).zip(offsets.into_iter().zip(old)) {
                window[offset] = select_unpredictable(old == 0, side | direction << MOVE_SHIFT, old);
                slots[added & 3] = (first + offset) as u32;
                added += usize::from(old == 0);
            }
            (head, tail) = (head + 1, tail + added);
        }
        (self.explored, self.head, self.tail) = (self.explored + (head - self.head) as u32, head, tail);
    }

    pub fn route(&self) -> Option<Vec<u32>> {
        let mut route = Vec::new();
        for (side, place) in self.touch?.into_iter().enumerate() {
            self.grid.trace_back(place, |_, byte| byte & SEED != 0, &mut route);
            if side == 0 {
                route.reverse();
            }
        }
        Some(route)
    }
}
