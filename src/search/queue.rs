//! First in, first out, with a push that takes no branch.

use crate::graph::Node;

/// Taken slots are reclaimed at most once for this many pushes.
const SLACK: usize = 1024;

#[derive(Default)]
pub struct Queue {
    slots: Vec<Node>,
    head: usize,
    tail: usize,
}

impl Queue {
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        (self.head < self.tail).then(|| {
            self.head += 1;
            self.slots[self.head - 1]
        })
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node) {
        self.make_room(1);
        self.push_if(node, true);
    }

    /// For one node's moves, after [`Self::make_room`].
    #[inline(always)]
    pub fn push_if(&mut self, node: Node, is_wanted: bool) {
        self.slots[self.tail] = node;
        self.tail += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn make_room(&mut self, moves: usize) {
        if self.tail + moves > self.slots.len() {
            self.reclaim();
        }
    }

    #[cold]
    fn reclaim(&mut self) {
        self.slots.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        let wanted = self.tail + self.tail / 2 + SLACK;
        self.slots.reserve_exact(wanted.saturating_sub(self.slots.len()));
        self.slots.resize(wanted.max(self.slots.len()), 0);
    }
}
