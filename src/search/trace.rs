//! The record of a search: one 32-bit word per change, so a cell costs 8 bytes however the search is shown.

use super::Direction;

/// In place of a direction: the cell is a start, or the event is not a move.
pub const NO_MOVE: u8 = 4;

/// What happened to a cell. All but `Add` and `Release` begin a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The cell joins the queue, or gets a better place in it.
    Add,
    /// The cell leaves the queue and is explored.
    Expand,
    /// A guard's cell leaves the front of the queue and joins the back.
    Fight,
    /// A shut door is set aside.
    Wait,
    /// A door that waited is back in the search.
    Release,
    /// The cell goes on the stack and is explored.
    Enter,
    /// The cell comes off the stack.
    Back,
}

/// One change in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event(pub(crate) u32);

impl Event {
    const REPEAT: u32 = 1 << 31;

    pub(crate) fn new(kind: EventKind, cell: u32, arrival: u8) -> Self {
        Self(cell | (kind as u32) << 24 | u32::from(arrival) << 28)
    }

    pub(crate) fn repeated_if(self, repeat: bool) -> Self {
        if repeat { Self(self.0 | Self::REPEAT) } else { self }
    }

    /// The cell, as `row * cols + col`.
    pub fn cell(self) -> u32 {
        self.0 & 0xff_ffff
    }

    /// What happened to it.
    #[inline(always)]
    pub fn kind(self) -> EventKind {
        match self.0 >> 24 & 7 {
            0 => EventKind::Add,
            1 => EventKind::Expand,
            2 => EventKind::Fight,
            3 => EventKind::Wait,
            4 => EventKind::Release,
            5 => EventKind::Enter,
            _ => EventKind::Back,
        }
    }

    /// The move that led to the cell, on an event that reaches it from a neighbour.
    pub fn direction(self) -> Option<Direction> {
        use Direction::*;
        [Up, Right, Down, Left].get(usize::from(self.arrival())).copied()
    }

    /// Whether the cell is also lower on the stack, as happens when backtracking returns with a new key.
    pub fn is_repeat(self) -> bool {
        self.0 & Self::REPEAT != 0
    }

    pub(crate) fn arrival(self) -> u8 {
        (self.0 >> 28 & 7) as u8
    }

    #[inline(always)]
    pub(crate) fn begins_step(self) -> bool {
        // Add and Release are the two kinds whose low bits are clear.
        self.0 >> 24 & 3 != 0
    }
}

/// Everything a search did, in order.
///
/// ```
/// use mazelab::{Algorithm, EventKind, Options, solve_treasure};
///
/// let solution = solve_treasure("S.\n.G", &Options::default().algorithm(Algorithm::Bfs).trace(true))?;
/// let trace = solution.trace.unwrap();
/// let explored = trace.events().filter(|event| event.kind() == EventKind::Expand);
/// assert_eq!(explored.map(|event| event.cell()).collect::<Vec<_>>(), [0, 1, 2, 3]);
/// # Ok::<(), mazelab::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub(crate) words: Vec<u32>,
    pub(crate) steps: u32,
}

impl Trace {
    /// The events, oldest first.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event> + '_ {
        self.words.iter().map(|&word| Event(word))
    }

    /// How many cells were taken from the frontier, plus how many backtracks were made.
    pub fn steps(&self) -> u32 {
        self.steps
    }
}
