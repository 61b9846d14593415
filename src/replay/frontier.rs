//! Rebuilds the queue, stack or priority queue as it stood at the current step.

use super::{Replay, status};
use crate::search::priority::Priorities;
use crate::{Event, EventKind};
use std::collections::BinaryHeap;

impl Replay {
    pub fn frontier_size(&self) -> u32 {
        match self.algorithm.uses_stack() {
            true => self.stack.len() as u32,
            false => self.counts[status::QUEUED.into()..].iter().sum(),
        }
    }

    /// The number that a priority queue sorts `cell` by; for the others, the cost of reaching it.
    pub fn priority(&self, cell: u32) -> u32 {
        self.priorities.of(cell, self.costs[cell as usize])
    }

    /// Up to `most` cells, the next one to be taken first.
    pub fn frontier(&self, most: usize) -> Vec<u32> {
        if self.algorithm.uses_stack() {
            return self.stack.iter().rev().take(most).copied().collect();
        }
        let mut heap = BinaryHeap::new();
        let newest_first = self.done().iter().map(|&word| Event(word)).enumerate().rev();
        for (age, event) in
            newest_first.filter(|(_, event)| self.is_in_queue(*event)).take(self.frontier_size() as usize)
        {
            let cell = event.cell();
            // With no estimate and no cost, the key orders by age alone: first in, first out.
            let cost = if self.algorithm.uses_priorities() { self.costs[cell as usize] } else { 0 };
            heap.push(self.priorities.heap_key(cell, cost, age as u32));
        }
        std::iter::from_fn(|| heap.pop().map(Priorities::cell_of)).take(most).collect()
    }

    /// Whether `event` queued its cell, and that entry is still there.
    fn is_in_queue(&self, event: Event) -> bool {
        let state = self.states[event.cell() as usize];
        match event.kind() {
            EventKind::Add => state == status::QUEUED | event.arrival() << status::ARRIVAL_SHIFT,
            EventKind::Fight => state & status::MASK == status::FIGHTING,
            EventKind::Release => state & status::MASK == status::RELEASED,
            _ => false,
        }
    }
}
