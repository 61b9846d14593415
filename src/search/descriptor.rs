//! What is true of an algorithm whatever the maze.

use crate::error::Error;
use crate::maze::Question;
use crate::messages::{Template, rules};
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

named_enum! {
    /// What a picture of a search has to show that most have not.
    pub enum Shows("shows") {
        /// Each node is entered and left once, so it has a time for each.
        Times = "times",
        /// It searches from the goal too.
        TwoSides = "two-sides",
        /// A node may lie far from its parent, along a straight line.
        Jumps = "jumps",
        /// It begins again, deeper each time.
        Rounds = "rounds",
        /// It enters a cell more than once, and sets no door aside.
        Repeats = "repeats",
    }
}

pub struct Descriptor {
    pub frontier: Frontier,
    pub rank: Option<Rank>,
    pub questions: &'static [Question],
    pub shows: &'static [Shows],
    /// Whether its route is least. Where doors wait, none is, whatever this says.
    pub is_least: fn(&Features) -> bool,
    /// Why it cannot run on a maze, apart from the question.
    pub refusal: fn(&Features) -> Option<&'static Template>,
    /// It measures a way by its moves, whatever they cost.
    pub counts_moves: bool,
    /// It multiplies its estimate by the weight.
    pub takes_weight: bool,
    /// Where doors wait, it puts a key back when it backs up.
    pub puts_keys_back: bool,
    /// For an algorithm that may take far more steps than there are nodes.
    pub step_budget: Option<u64>,
}

impl Descriptor {
    /// An algorithm that finds a route in any maze, and promises no more than the right verdict.
    pub const fn new(frontier: Frontier) -> Self {
        Self {
            frontier,
            rank: None,
            questions: &[Question::Route],
            shows: &[],
            is_least: |_| false,
            refusal: |_| None,
            counts_moves: false,
            takes_weight: false,
            puts_keys_back: false,
            step_budget: None,
        }
    }

    /// Why it cannot run on a maze.
    pub fn unsuited(&self, features: &Features) -> Option<&'static Template> {
        match features.question {
            question if self.questions.contains(&question) => (self.refusal)(features),
            Question::Regions => Some(rules::NOT_FOR_REGIONS),
            _ => Some(rules::NOT_FOR_FILL),
        }
    }

    /// A queue can charge only for the ground of a cell, and regions take no notice even of that.
    pub fn counts_moves_in(&self, features: &Features) -> bool {
        let cannot_pay = !features.guarantees.keeps_costs || features.question == Question::Regions;
        self.counts_moves || (self.frontier == Frontier::Queue && cannot_pay)
    }
}
