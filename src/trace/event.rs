//! One change in a search, as one 32-bit word.

use crate::error::Error;
use crate::names::named_enum;
use crate::rules::{Action, Direction};

named_enum! {
    /// What happened to a node. All but `Add`, `AddFront` and `Release` begin a step.
    pub enum EventKind("kind of event") {
        /// The node joins the frontier, or gets a better place in it.
        Add = "add",
        /// The node leaves the frontier and is explored.
        Expand = "expand",
        /// A costly cell leaves the front of the queue and joins the back.
        Fight = "fight",
        /// A shut door is set aside.
        Wait = "wait",
        /// A door that waited is back in the search.
        Release = "release",
        /// The node goes on the current path and is explored.
        Enter = "enter",
        /// The node comes off the current path.
        Back = "back",
        /// The node comes off the stack or the deque and is dropped, since it was taken before.
        Skip = "skip",
        /// The search forgets all that it has seen, and begins another round. The cell means nothing.
        Restart = "restart",
        /// The node joins the front of a deque.
        AddFront = "add-front",
        /// The scan for regions finds a cell that has none, which joins the empty frontier.
        Seed = "seed",
    }
}

impl EventKind {
    #[inline(always)]
    pub(crate) fn begins_step(self) -> bool {
        !matches!(self, Self::Add | Self::AddFront | Self::Release)
    }
}

/// One change in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub(crate) u32);

impl Event {
    const REPEAT: u32 = 1 << 31;

    /// The word has room for the straight moves alone.
    #[inline(always)]
    pub(crate) fn new(kind: EventKind, cell: u32, way: Option<Action>) -> Self {
        Self(cell | (kind as u32) << 24 | u32::from(way.map_or(4, |way| way.min(4))) << 28)
    }

    pub(crate) fn repeated(self) -> Self {
        Self(self.0 | Self::REPEAT)
    }

    /// The cell, as `row * cols + col`.
    #[inline(always)]
    pub fn cell(self) -> u32 {
        self.0 & 0xff_ffff
    }

    /// What happened to it.
    #[inline(always)]
    pub fn kind(self) -> EventKind {
        EventKind::ALL[((self.0 >> 24 & 15) as usize).min(EventKind::ALL.len() - 1)]
    }

    /// The straight move that led to the cell, on an event that reaches it from a neighbour.
    pub fn direction(self) -> Option<Direction> {
        use Direction::*;
        [Up, Right, Down, Left].get((self.0 >> 28 & 7) as usize).copied()
    }

    /// Whether the cell is also lower on the stack, as happens when backtracking returns with a new key.
    pub fn is_repeat(self) -> bool {
        self.0 & Self::REPEAT != 0
    }
}
