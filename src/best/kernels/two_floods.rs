//! Two breadth-first floods, from the starts and from the goals, that take turns until they touch.
//!
//! Which way a corridor turns cannot be predicted, so the four neighbours are marked and queued with no branch.

use super::{MOVE_SHIFT, Padded};
use crate::maze::Pieces;
use std::hint::select_unpredictable;

const SEED: u8 = 8;
/// The marks of the flood from the starts and of the one from the goals.
const SIDES: [u8; 2] = [16, 32];

/// A turn lasts at least this many cells: a corridor's rings are too short to stop after each.
const TURN: usize = 512;

pub struct TwoFloods {
    grid: Padded,
    /// Each side's newest ring.
    rings: [Vec<u32>; 2],
    /// The queue of the side whose turn it is.
    queue: Vec<u32>,
    /// Two neighbouring places, the first in the flood from the starts.
    touch: Option<[u32; 2]>,
    pub explored: u32,
}

impl TwoFloods {
    pub fn new(mut grid: Padded, pieces: &Pieces) -> Self {
        let mut seed =
            |cells: &[u32], side: usize| cells.iter().map(|&cell| grid.mark(cell, SEED | SIDES[side])).collect();
        let rings = [seed(&pieces.starts, 0), seed(&pieces.goals, 1)];
        Self { grid, rings, queue: Vec::new(), touch: None, explored: 0 }
    }

    /// Explores about `work` cells. Returns true once the search is over.
    pub fn advance(&mut self, work: u32) -> bool {
        let stop_at = self.explored.saturating_add(work);
        while self.explored < stop_at {
            // The narrower flood goes further for the same work.
            let side = usize::from(self.rings[1].len() < self.rings[0].len());
            if self.rings[side].is_empty() || self.touch.is_some() {
                return true;
            }
            self.take_turn(side);
        }
        false
    }

    /// The other side stands at the end of a ring, so the first touch is on a shortest route.
    #[inline(never)]
    fn take_turn(&mut self, side: usize) {
        let (cells, stride, ring) = (&mut self.grid.cells[..], self.grid.stride as usize, &mut self.rings[side]);
        // The last ring is the first, or was added by fewer than a turn's cells. Each cell adds at most four.
        self.queue.resize(self.queue.len().max(5 * (ring.len() + 5 * TURN)), 0);
        let (queue, [own, other]) = (&mut self.queue[..], [SIDES[side], SIDES[1 - side]]);
        queue[..ring.len()].copy_from_slice(ring);
        let (offsets, mut head, mut tail, mut ring_end) =
            ([0, stride + 1, 2 * stride, stride - 1], 0, ring.len(), ring.len());
        while head < ring_end {
            let first = queue[head] as usize - stride;
            let window = &mut cells[first..][..=2 * stride];
            let old = offsets.map(|offset| window[offset]);
            if (old[0] | old[1] | old[2] | old[3]) & other != 0 {
                let met = offsets.into_iter().find(|&offset| window[offset] & other != 0);
                let mut touch = [stride, met.unwrap_or(0)].map(|offset| (first + offset) as u32);
                touch.swap(0, side);
                self.touch = Some(touch);
                break;
            }
            let (slots, mut added) = (&mut queue[tail..][..4], 0);
            for (direction, (offset, old)) in (0..).zip(offsets.into_iter().zip(old)) {
                window[offset] = select_unpredictable(old == 0, own | direction << MOVE_SHIFT, old);
                slots[added & 3] = (first + offset) as u32;
                added += usize::from(old == 0);
            }
            (head, tail) = (head + 1, tail + added);
            ring_end = select_unpredictable((head == ring_end) & (head < TURN), tail, ring_end);
        }
        ring.clear();
        ring.extend(&queue[head..tail]);
        self.explored += head as u32;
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
