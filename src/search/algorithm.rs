//! The names a caller chooses a search by.

use crate::names::named_enum;
use crate::{Error, ErrorCode};

named_enum! {
    /// A search to run. Each returns its own route, and all agree on whether there is one.
    pub enum Algorithm("algorithm") {
        /// First in, first out. A guard's cell goes round the queue once more; shut doors wait.
        Bfs = "bfs",
        /// Fewest moves, with guards paid for afterwards: Rescue's classic mistake.
        BfsNaive = "bfs-naive",
        /// Depth first, each cell once.
        Dfs = "dfs",
        /// Depth first, walking old ground again after a key or when it arrives sooner. Runs under a step budget.
        Backtracking = "backtracking",
        /// Cheapest so far first.
        Dijkstra = "dijkstra",
        /// Cost so far plus the Manhattan distance to the nearest goal.
        AStar = "astar",
        /// That distance alone.
        Greedy = "greedy",
    }
}

impl Algorithm {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn uses_stack(self) -> bool {
        matches!(self, Self::Dfs | Self::Backtracking)
    }

    pub(crate) fn uses_priorities(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar | Self::Greedy)
    }
}

/// A move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the next column.
    Right,
    /// To the row below.
    Down,
    /// To the previous column.
    Left,
}

/// The order in which neighbours are tried; up, right, down, left by default.
///
/// ```
/// assert!("DRUL".parse::<mazelab::Order>().is_ok());
/// assert!("DDUL".parse::<mazelab::Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(crate) [u8; 4]);

impl Default for Order {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

impl std::str::FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut order = [0; 4];
        for (direction, initial) in b"URDL".iter().enumerate() {
            match text.bytes().position(|byte| byte.eq_ignore_ascii_case(initial)) {
                Some(place) if text.len() == 4 => order[place] = direction as u8,
                _ => {
                    let message = format!("The order \"{text}\" must hold U, R, D and L once each, as in \"DRUL\".");
                    return Err(Error::new(ErrorCode::BadOption, message));
                }
            }
        }
        Ok(Self(order))
    }
}
