//! What a wall, a door, costly ground or a diagonal does to a walker. Nothing else in the crate decides that.
//!
//! A search sees the rules as a [`Space`]. In [`Cells`] a node is a cell, and shut doors wait. In [`States`] a node is a
//! cell, the keys held and the walls broken.

mod cells;
mod doors;
mod estimate;
mod features;
mod moves;
mod padded;
mod space;
mod states;
mod walk;

pub use cells::Cells;
pub use doors::{Keyring, keys_are_alike, passable};
pub use estimate::Estimate;
pub use features::Features;
pub use moves::{Direction, Distance, ONE, Order, Way, behind, neighbours, opposite, route_cost};
pub use padded::{PaddedGrid, ends};
pub use space::{Layer, Node, Space};
pub use states::States;
pub use walk::Walk;
pub use {moves::leg, space::follow};
