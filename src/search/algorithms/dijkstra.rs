//! Dijkstra's algorithm: always take the node that was cheapest to reach.

use crate::graph::Graph;
use crate::maze::Question;
use crate::search::best_first;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Rank};
use crate::trace::Frontier;

pub const DESCRIPTOR: Descriptor = Descriptor {
    rank: Some(Rank::Cost),
    questions: &[Question::Route, Question::Fill],
    is_least: |_| true,
    ..Descriptor::new(Frontier::Priority)
};

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    best_first::begin(search, Rank::Cost)
}
