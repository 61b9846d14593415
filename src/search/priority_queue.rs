//! The least priority first, then the least estimate, then the oldest.
//!
//! On a grid, most priorities are a small whole number above the last one taken. Those go unsorted into a ring of
//! buckets, and a bucket is sorted when its turn comes. A binary heap takes the rest.

use crate::graph::Node;
use crate::maze::{Distance, ONE};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const BUCKETS: u32 = 32;
/// How far from the front of the current bucket a new entry may belong.
const NEAR_FRONT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// The estimate, then the age.
    tie: u64,
    node: Node,
}

#[derive(Default)]
pub struct PriorityQueue {
    /// The priority of all in `front`, whose next entry is its last.
    current: Distance,
    front: Vec<Entry>,
    buckets: [Vec<Entry>; BUCKETS as usize],
    /// One bit for each bucket that has entries.
    filled: u32,
    heap: BinaryHeap<Reverse<(Distance, Entry)>>,
    pushes: u32,
}

impl PriorityQueue {
    #[inline(always)]
    pub fn push(&mut self, node: Node, priority: Distance, estimate: Distance) {
        self.pushes += 1;
        let entry = Entry { tie: estimate >> 24 << 32 | u64::from(self.pushes), node };
        let ahead = priority.wrapping_sub(self.current);
        if ahead & !(Distance::from(BUCKETS - 1) * ONE) != 0 {
            self.push_on_heap(priority, entry);
        } else if ahead > 0 {
            let bucket = (priority / ONE) as u32 % BUCKETS;
            self.buckets[bucket as usize].push(entry);
            self.filled |= 1 << bucket;
        } else if self.front.last().is_none_or(|next| entry.tie < next.tie) {
            self.front.push(entry);
        } else {
            match self.front.iter().rev().take(NEAR_FRONT).take_while(|other| other.tie < entry.tie).count() {
                NEAR_FRONT => self.push_on_heap(priority, entry),
                before => self.front.insert(self.front.len() - before, entry),
            }
        }
    }

    #[inline(never)]
    fn push_on_heap(&mut self, priority: Distance, entry: Entry) {
        self.heap.push(Reverse((priority, entry)));
    }

    /// The next node, with the priority that it was given.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Node, Distance)> {
        if self.front.is_empty() && self.filled != 0 {
            self.open_next_bucket();
        }
        match (self.front.last(), self.heap.peek()) {
            (Some(&next), other) if other.is_none_or(|Reverse(other)| (self.current, next) < *other) => {
                self.front.pop();
                Some((next.node, self.current))
            }
            _ => self.pop_from_heap(),
        }
    }

    #[inline(never)]
    fn pop_from_heap(&mut self) -> Option<(Node, Distance)> {
        let Reverse((priority, entry)) = self.heap.pop()?;
        if self.front.is_empty() {
            self.current = priority;
        }
        Some((entry.node, priority))
    }

    fn open_next_bucket(&mut self) {
        self.current += ONE * Distance::from(self.filled.rotate_right((self.current / ONE) as u32).trailing_zeros());
        let bucket = (self.current / ONE) as u32 % BUCKETS;
        self.filled ^= 1 << bucket;
        std::mem::swap(&mut self.front, &mut self.buckets[bucket as usize]);
        self.front.sort_unstable_by_key(|entry| Reverse(entry.tie));
    }

    /// Empties it, and keeps its room.
    pub fn clear(&mut self) {
        self.buckets.iter_mut().chain([&mut self.front]).for_each(Vec::clear);
        self.heap.clear();
        (self.current, self.filled, self.pushes) = (0, 0, 0);
    }

    pub fn len(&self) -> usize {
        self.front.len() + self.heap.len() + self.buckets.iter().map(Vec::len).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn it_agrees_with_a_sorted_list(actions in prop::collection::vec((0..3, 0..90u64, 0..3u64, 0..3u64), 0..300)) {
            let (mut queue, mut list) = (PriorityQueue::default(), Vec::new());
            for (age, (action, whole, half, estimate)) in (0..).zip(actions) {
                let priority = (whole / (1 + 20 * (whole % 3))) * ONE + half / 2 * (ONE / 2);
                if action > 0 {
                    queue.push(age, priority, estimate * ONE);
                    list.push((priority, estimate, age));
                    list.sort_by_key(|&entry| Reverse(entry));
                } else {
                    prop_assert_eq!(queue.pop(), list.pop().map(|(priority, _, node)| (node, priority)));
                }
                prop_assert_eq!(queue.len(), list.len());
            }
        }
    }
}
