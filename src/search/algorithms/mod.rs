//! The registry. An algorithm is a file with a `DESCRIPTOR` and a `begin`, and a line here.

use super::descriptor::Descriptor;
use super::plan::Plan;
use super::running::{self, Run, Running};
use crate::error::Error;
use crate::graph::Graph;
use crate::maze::Maze;
use crate::names::named_enum;
use crate::rules::Features;

macro_rules! registry {
    ($($file:ident: $variant:ident = $name:literal, $about:literal;)+) => {
        $(mod $file;)+

        named_enum! {
            /// A search to run. Each returns its own route, and all agree on whether there is one.
            pub enum Algorithm("algorithm") { $(#[doc = $about] $variant = $name,)+ }
        }

        impl Algorithm {
            pub(crate) fn descriptor(self) -> &'static Descriptor {
                match self { $(Self::$variant => &$file::DESCRIPTOR,)+ }
            }

            pub(super) fn begin<G: Graph + 'static>(
                self,
                graph: G,
                maze: &Maze,
                features: Features,
                plan: Plan,
            ) -> Box<dyn Running> {
                let mut search = running::prepare(graph, self.descriptor(), maze, features, plan);
                match self { $(Self::$variant => {
                    Box::new(Run { descriptor: self.descriptor(), plan, step: $file::begin(&mut search), search, filled: None })
                })+ }
            }
        }
    };
}

registry! {
    bfs: Bfs = "bfs", "First in, first out. A cell that costs k goes round the queue k times.";
    bfs_naive: BfsNaive = "bfs-naive", "Fewest moves, with costs paid afterwards: Rescue's classic mistake.";
    dfs: Dfs = "dfs", "Depth first, each node once.";
    backtracking: Backtracking = "backtracking", "Depth first, walking old ground again when that gains anything.";
    dijkstra: Dijkstra = "dijkstra", "Cheapest so far first.";
    astar: AStar = "astar", "Least cost so far plus an estimate of the rest.";
    greedy: Greedy = "greedy", "That estimate alone.";
    bidirectional: Bidirectional = "bidirectional", "From both ends, until they cannot meet more cheaply.";
    iddfs: Iddfs = "iddfs", "Iterative deepening: depth first, one move deeper in each round.";
    jps: Jps = "jps", "Jump point search: A* that skips along straight lines, under `octile` moves.";
    dfs_stack: DfsStack = "dfs-stack", "Depth first as AI courses define it: pop a node, and push its neighbours.";
    bfs_01: Bfs01 = "bfs-01", "For moves that cost 0 or 1: a free one joins the front of a deque, and any other the back.";
}
