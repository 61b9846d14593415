//! What a tile is called, which differs from puzzle to puzzle.

use crate::error::Error;
use crate::names::named_enum;

named_enum! {
    /// What stands on a cell.
    pub enum PieceKind("piece") {
        /// Costs 1 to enter.
        Floor = "floor",
        /// Stops a walker with no breaks left.
        Wall = "wall",
        /// Ground that costs more.
        Terrain = "terrain",
        /// Rescue's costly ground.
        Guard = "guard",
        /// Where a route may begin.
        Start = "start",
        /// Rescue's start.
        Friend = "friend",
        /// Where a route may end.
        Goal = "goal",
        /// Treasure's goal.
        Treasure = "treasure",
        /// Rescue's goal.
        Angel = "angel",
        /// Picked up by stepping on it.
        Key = "key",
        /// Opened by the keys of its letter.
        Door = "door",
        /// Ground that costs nothing.
        Free = "free",
        /// Carries a walker on.
        Ice = "ice",
        /// Fills the counter.
        Refill = "refill",
        /// Burning from the outset.
        Fire = "fire",
        /// Joined to the others of its letter.
        Portal = "portal",
        /// No tile, but how high the ground under one lies.
        Height = "height",
    }
}
