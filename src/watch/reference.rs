//! A built-in algorithm, set against a learner's search.

use super::recorder::{MOST_STEPS, Recorder};
use crate::error::Error;
use crate::graph::{Graph, Node};
use crate::messages::Phrase;
use crate::replay::Indexer;
use crate::rules::Order;
use crate::search::{self, Algorithm, Found, Plan, SearchSpace};
use crate::trace::{EventKind, Log};

/// Steps enough to rule most orders out.
const FIRST_STEPS: u32 = 1000;
/// Costly ground takes up to nine steps of a queue.
const WHOLE: u32 = 10 * MOST_STEPS as u32;

pub struct Reference {
    pub algorithm: Algorithm,
    pub order: Order,
    pub log: Log,
    pub route: Vec<u32>,
    /// The events that take a node.
    pub takes: Vec<usize>,
    /// How many of the learner's expansions, from the first, are its own.
    pub agreed: usize,
}

/// The 24 orders of neighbours, the usual one first.
fn orders() -> impl Iterator<Item = Order> {
    let text = |code: usize| (0..4).rev().map(|place| ['U', 'R', 'D', 'L'][code >> (2 * place) & 3]).collect();
    (0..256).map(text).filter_map(|text: String| text.parse().ok())
}

impl Reference {
    /// Under the order of neighbours that agrees for longest.
    pub fn closest(recorder: &mut Recorder, algorithm: Algorithm) -> Result<Self, Error> {
        let mut best = (0, Order::default());
        for order in orders() {
            let opening = Self::run(recorder, algorithm, order, FIRST_STEPS)?;
            let agreed = match opening.agreed == opening.takes.len() {
                true => Self::run(recorder, algorithm, order, WHOLE)?.agreed,
                false => opening.agreed,
            };
            best = if agreed > best.0 { (agreed, order) } else { best };
            if agreed == recorder.expanded.len() {
                break;
            }
        }
        Self::run(recorder, algorithm, best.1, WHOLE)
    }

    /// With neighbours in the order that `successors` gives them.
    pub fn as_given(recorder: &mut Recorder, algorithm: Algorithm) -> Result<Self, Error> {
        Self::run(recorder, algorithm, Order::default(), WHOLE)
    }

    fn run(recorder: &mut Recorder, algorithm: Algorithm, order: Order, steps: u32) -> Result<Self, Error> {
        let plan = Plan { order, log: true, ..Plan::over(SearchSpace::States) };
        let mut running = search::begin(algorithm, &recorder.maze, &recorder.pieces, plan)?;
        running.advance(steps)?;
        let searched = running.finish();
        let log = searched.log.unwrap_or_else(|| recorder.log(&[]));
        let route = if let Found::Route(route) = searched.found { route.cells } else { Vec::new() };
        let takes_node = |&event: &usize| matches!(log.events[event].kind(), EventKind::Expand | EventKind::Enter);
        let takes: Vec<usize> = (0..log.events.len()).filter(takes_node).collect();
        let pairs = takes.iter().zip(recorder.expanded.clone());
        let agreed = pairs.take_while(|&(&event, node)| is_same(recorder, node, &log, event)).count();
        Ok(Self { algorithm, order, log, route, takes, agreed })
    }

    /// Why it does not take `cell` at the first difference. `None` if it does, with other keys or breaks.
    pub fn explain(&self, recorder: &Recorder, cell: u32) -> Option<Phrase> {
        let mut indexer = Indexer::new(&recorder.maze, self.log.clone());
        while !indexer.advance(u32::MAX).ok()? {}
        let (replay, event) = (indexer.finish(), *self.takes.get(self.agreed)? as u32);
        replay.explain(&event.checked_sub(1).map_or(replay.at(0), |before| replay.after(before)), cell)
    }

    /// A learner's search shows no backing up and no going round the queue, so those steps are left out, and one
    /// slider holds the two searches at the same expansion. `None` if its own log has no such steps.
    pub fn log_in_step(&self, recorder: &mut Recorder) -> Option<Log> {
        if self.log.events.iter().filter(|event| event.kind().begins_step()).count() == self.takes.len() {
            return None;
        }
        let mut by_cell = vec![Vec::new(); recorder.maze.tiles.len()];
        recorder.starts.iter().for_each(|&start| by_cell[recorder.graph.cell(start) as usize].push(start));
        let mut taken = Vec::new();
        for &event in &self.takes {
            let found = &by_cell[self.log.events[event].cell() as usize];
            let Some(&node) = found.iter().rfind(|&&node| is_same(recorder, node, &self.log, event)) else { break };
            taken.push(node);
            for (next, _) in recorder.successors(node) {
                by_cell[recorder.graph.cell(next) as usize].push(next);
            }
        }
        Some(recorder.log(&taken))
    }
}

fn is_same(recorder: &mut Recorder, node: Node, log: &Log, event: usize) -> bool {
    recorder.graph.cell(node) == log.events[event].cell()
        && *recorder.layer(node) == log.layers[log.layer_of(event) as usize]
}
