//! From searches to walks. In Treasure a walk must fetch its keys, and the shortest such walk takes a proof.

mod atlas;
mod best;
mod bound;
mod flood;
mod nearest;
mod proof;
mod shorten;
mod tour;

pub use best::Best;
pub use tour::tour;
