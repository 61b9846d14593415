//! Watches a learner's own search, which sees only the starts, the goal test and each state's successors.
//!
//! A [`Recorder`] answers those calls and keeps the order in which states were expanded. From that and the route that
//! came back, a [`Review`] makes a log to play, finds the algorithm that the search is like, and says where it goes wrong.

mod discipline;
mod finding;
mod recorder;
mod reference;
mod review;
mod route;
#[cfg(test)]
mod tests;
mod truth;

pub use recorder::Recorder;
pub use review::{Likeness, Review};
pub use truth::Truth;
