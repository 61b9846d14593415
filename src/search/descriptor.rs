//! What is true of an algorithm whatever the maze.

use crate::error::{Error, ErrorCode};
use crate::messages::Template;
use crate::names::named_enum;
use crate::rules::Features;
use crate::trace::Frontier;

named_enum! {
    /// What a priority queue sorts by.
    pub enum Rank("rank") {
        /// The cost so far, g.
        Cost = "cost",
        /// The estimate of the rest, h.
        Estimate = "estimate",
        /// Their sum, f.
        Total = "total",
    }
}

pub struct Descriptor {
    pub frontier: Frontier,
    pub rank: Option<Rank>,
    /// Whether its route is least. Where doors wait, none is, whatever this says.
    pub is_least: fn(&Features) -> bool,
    /// Why it cannot run on a maze.
    pub objection: fn(&Features) -> Option<&'static Template>,
    /// It measures a way by its moves, whatever they cost.
    pub counts_moves: bool,
    /// It multiplies its estimate by the weight.
    pub takes_weight: bool,
    /// Where doors wait, it puts a key back when it backs up.
    pub puts_keys_back: bool,
    /// For an algorithm that may take far more steps than there are nodes.
    pub step_budget: Option<u64>,
    /// The packed trace has a word for all that it does.
    pub is_packable: bool,
}

impl Descriptor {
    /// An algorithm that suits every maze and promises no more than the right verdict.
    pub const fn new(frontier: Frontier) -> Self {
        Self {
            frontier,
            rank: None,
            is_least: |_| false,
            objection: |_| None,
            counts_moves: false,
            takes_weight: false,
            puts_keys_back: false,
            step_budget: None,
            is_packable: false,
        }
    }

    pub fn check(&self, features: &Features) -> Result<(), Error> {
        (self.objection)(features).map_or(Ok(()), |reason| Err(Error::new(ErrorCode::NotApplicable, reason)))
    }
}
