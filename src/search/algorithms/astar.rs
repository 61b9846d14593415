//! A*: take the least cost so far plus the estimate of the rest. A weight above 1 makes it greedier, and not least.

use crate::graph::Graph;
use crate::search::best_first;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Rank};
use crate::search::two_levels::TwoLevels;
use crate::trace::Frontier;

pub const DESCRIPTOR: Descriptor = Descriptor {
    rank: Some(Rank::Total),
    takes_weight: true,
    is_least: |_| true,
    ..Descriptor::new(Frontier::Priority)
};

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    let mut frontier = TwoLevels::new(search).ok_or_else(|| best_first::begin(search, Rank::Total));
    move |search| match &mut frontier {
        Ok(levels) => levels.step(search),
        Err(general) => general(search),
    }
}
