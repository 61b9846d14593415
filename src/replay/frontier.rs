//! The queue, stack, deque, priority queue or path as it stood at a moment.

use super::timeline::{Moment, NONE, Replay};
use crate::trace::{EventKind, Frontier};
use std::collections::BinaryHeap;

impl Replay {
    /// The event behind each entry, newest first. For a path, that is from its end back to the start.
    pub fn entries_by_age(&self, moment: &Moment) -> Vec<u32> {
        let (end, size) = (moment.end, moment.frontier as usize);
        if self.log.frontier != Frontier::Path {
            let is_there = |&event: &u32| self.links[event as usize] >= end && self.status(event).is_in_frontier();
            return (0..end).rev().filter(is_there).take(size).collect();
        }
        let below = |&event: &u32| Some(self.links[event as usize]).filter(|&below| below != NONE);
        let top = end.checked_sub(1).and_then(|last| match self.event(last).kind() {
            EventKind::Enter => Some(last),
            _ => below(&last),
        });
        std::iter::successors(top, below).collect()
    }

    /// The event behind each of the first `most` entries, the next to be taken first.
    pub fn frontier(&self, moment: &Moment, most: usize) -> Vec<u32> {
        self.frontier_from(moment, most, false)
    }

    /// The event behind each of `most` entries, from the next to be taken or else from the other end.
    pub fn frontier_from(&self, moment: &Moment, most: usize, far_end: bool) -> Vec<u32> {
        let mut entries = self.entries_by_age(moment);
        match self.log.frontier {
            Frontier::Priority => {
                // The heap gives up the greatest first, and flipping every bit turns the order round.
                let flip = |bits: u32| if far_end { bits } else { !bits };
                let key = |event| (self.rank(event).map(|it| flip(it.to_bits())), flip(event));
                let mut heap: BinaryHeap<_> = entries.into_iter().map(key).collect();
                entries = std::iter::from_fn(|| heap.pop()).take(most).map(|(_, event)| flip(event)).collect();
            }
            Frontier::Deque => {
                let (front, back): (Vec<u32>, Vec<u32>) =
                    entries.into_iter().partition(|&event| self.event(event).kind() == EventKind::AddFront);
                entries = front.into_iter().chain(back.into_iter().rev()).collect();
                if far_end {
                    entries.reverse();
                }
            }
            kind if matches!(kind, Frontier::Stack | Frontier::Path) == far_end => entries.reverse(),
            _ => {}
        }
        entries.truncate(most);
        entries
    }
}
