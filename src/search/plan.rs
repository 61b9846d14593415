//! How a search is to be run.

use crate::error::Error;
use crate::names::named_enum;
use crate::rules::Order;

named_enum! {
    /// What a node of a search is.
    pub enum SearchSpace("space") {
        /// A cell. Shut doors wait, so the search is linear and its verdict right, but no route past a door is least.
        Cells = "cells",
        /// A cell, and all else that is true of the walker, such as its keys. It may be exponential, so it has a budget.
        States = "states",
        /// A state, but only its cell is marked as visited. This classic mistake can miss a route.
        CellMarks = "cell-marks",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub space: SearchSpace,
    pub order: Order,
    pub weight: f64,
    pub log: bool,
    pub visits: bool,
}

impl Plan {
    pub fn over(space: SearchSpace) -> Self {
        Self { space, order: Order::default(), weight: 1.0, log: false, visits: false }
    }
}
