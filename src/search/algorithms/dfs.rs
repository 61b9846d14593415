//! Depth-first search, in the order of the textbook recursion but with its own stack.
//!
//! Where doors wait, the key that opens them gains them as its first neighbours, so the search stays depth first and
//! still enters each cell once.

use crate::graph::Graph;
use crate::maze::Question;
use crate::search::context::{Search, Step};
use crate::search::descriptor::{Descriptor, Shows};
use crate::search::path::Path;
use crate::search::visited::ROOT;
use crate::trace::{EventKind, Frontier};

pub const DESCRIPTOR: Descriptor =
    Descriptor { shows: &[Shows::Times], questions: Question::ALL, ..Descriptor::new(Frontier::Path) };

pub fn begin<G: Graph>(_: &mut Search<G>) -> impl Step<G> + use<G> {
    let mut path = Path::default();
    // Doors that have opened, each with the depth of the key that opened it.
    let mut opened = Vec::new();
    move |search| {
        let door = if search.is_plain() { None } else { opened.pop_if(|(_, depth)| *depth == path.depth()) };
        let next = match door {
            Some((door, _)) => Some((door, search.arrival(door))),
            None => path.next_unseen(search),
        };
        let Some((node, arrival)) = next else {
            let Some(node) = path.pop() else { return false };
            search.record(EventKind::Back, node, ROOT);
            return true;
        };
        search.reach(node, arrival);
        if search.waits(node, arrival) {
            return true;
        }
        if search.explore(EventKind::Enter, node, arrival) {
            search.goal = Some(node);
            return false;
        }
        path.push(node);
        let doors = search.graph.pick_up(node);
        doors.iter().for_each(|&door| search.release(door));
        opened.extend(doors.into_iter().rev().map(|door| (door, path.depth())));
        true
    }
}
