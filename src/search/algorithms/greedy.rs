//! Greedy best-first search: take the node that looks nearest the goal, whatever it cost to reach.

use crate::graph::Graph;
use crate::search::best_first;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Rank};
use crate::trace::Frontier;

pub const DESCRIPTOR: Descriptor = Descriptor { rank: Some(Rank::Estimate), ..Descriptor::new(Frontier::Priority) };

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    best_first::begin(search, Rank::Estimate)
}
