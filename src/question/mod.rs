//! The questions that have no goal: what their results are, and the quickest way to them on a plain grid.

pub mod fill;
pub mod regions;

pub use fill::Distances;
pub use regions::Region;
