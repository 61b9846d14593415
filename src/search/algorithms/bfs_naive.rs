//! Breadth-first search that takes no notice of costs. It finds the fewest moves, and pays for them afterwards.

use crate::graph::Graph;
use crate::maze::Question;
use crate::rules::Features;
use crate::search::context::{Search, Step};
use crate::search::descriptor::Descriptor;
use crate::trace::Frontier;

pub const DESCRIPTOR: Descriptor = Descriptor {
    questions: Question::ALL,
    is_least: Features::every_move_costs_one,
    counts_moves: true,
    ..Descriptor::new(Frontier::Queue)
};

pub fn begin<G: Graph>(search: &mut Search<G>) -> impl Step<G> + use<G> {
    super::bfs::begin(search)
}
