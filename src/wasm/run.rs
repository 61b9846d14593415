//! One algorithm on one maze: solved a slice at a time, then shown at any step.

use super::values::{parse_if_given, solution_to_js, to_js};
use super::workbench::Workbench;
use crate::maze::tile::GUARD;
use crate::replay::{Replay, Survey, status};
use crate::solve::Job;
use crate::{Error, Event, EventKind, Maze, Options, Solution};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Run {
    pub(super) maze: Maze,
    options: Options,
    job: Option<Job>,
    pub(super) solution: Option<Solution>,
    playback: Option<(Replay, Survey)>,
    is_finished: bool,
}

#[wasm_bindgen]
impl Run {
    /// With no algorithm, the run finds the best route and has no steps.
    #[wasm_bindgen(constructor)]
    pub fn new(workbench: &Workbench, algorithm: Option<String>, order: Option<String>) -> Result<Run, Error> {
        let (algorithm, order) = (parse_if_given(algorithm)?, parse_if_given(order)?.unwrap_or_default());
        let options = Options { algorithm, order, trace: algorithm.is_some() };
        Ok(Self {
            maze: workbench.0.maze().clone(),
            options,
            job: None,
            solution: None,
            playback: None,
            is_finished: false,
        })
    }

    /// Does about `work` cells' worth. Returns true once the run is finished.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        if let Some((replay, survey)) = &mut self.playback {
            self.is_finished = self.is_finished || survey.advance(replay, work);
        } else if !self.is_finished {
            let mut job = self.job.take().unwrap_or_else(|| Job::new(&self.maze, &self.options));
            if job.advance(work)? { self.keep(job.finish()) } else { self.job = Some(job) }
        }
        Ok(self.is_finished)
    }

    fn keep(&mut self, mut solution: Solution) {
        self.playback = self.options.algorithm.zip(solution.trace.take()).map(|(algorithm, trace)| {
            let replay = Replay::new(&self.maze, algorithm, trace);
            let survey = Survey::new(&replay);
            (replay, survey)
        });
        (self.solution, self.is_finished) = (Some(solution), self.playback.is_none());
    }

    /// A rough share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match (&self.playback, &self.job) {
            _ if self.is_finished => 1.0,
            (Some((replay, _)), _) => 0.6 + 0.4 * replay.step as f32 / (replay.steps + 1) as f32,
            (None, job) => 0.6 * job.as_ref().map_or(0.0, Job::progress),
        }
    }

    pub fn solution(&self) -> JsValue {
        self.solution.as_ref().map_or(JsValue::NULL, solution_to_js)
    }

    pub fn steps(&self) -> u32 {
        self.shown().map_or(0, |(replay, _)| replay.steps)
    }

    pub fn seek(&mut self, step: u32) {
        if let Some((replay, _)) = self.playback.as_mut().filter(|_| self.is_finished) {
            replay.seek(step);
        }
    }

    /// The nearest step after or before `from` that ends a layer, or else that meets a key, a door or a guard.
    pub fn mark_from(&self, from: u32, layer: bool, forwards: bool) -> Option<u32> {
        let survey = &self.shown()?.1;
        let marks = if layer { &survey.layer_ends } else { &survey.landmarks };
        let after = marks.partition_point(|&step| step < from + u32::from(forwards));
        marks.get(after.checked_sub(usize::from(!forwards))?).copied()
    }

    pub fn chart(&self) -> Vec<u32> {
        self.shown().map_or(Vec::new(), |(_, survey)| survey.chart.clone())
    }

    /// Up to `most` entries of the frontier, next one first, as pairs of a cell and its priority.
    pub fn frontier(&self, most: usize) -> Vec<u32> {
        let Some((replay, _)) = self.shown() else { return Vec::new() };
        replay.frontier(most).into_iter().flat_map(|cell| [cell, replay.priority(cell)]).collect()
    }

    pub fn status(&self, cell: u32) -> u8 {
        self.shown().and_then(|(replay, _)| replay.states.get(cell as usize)).map_or(0, |state| state & status::MASK)
    }

    /// What the current step did, and where the search stands after it.
    pub fn moment(&self) -> JsValue {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Moment<'a> {
            kind: &'a str,
            cell: Option<u32>,
            cost: Option<u32>,
            is_revisit: bool,
            added: u32,
            released: u32,
            held: &'a [u32],
            explored: u32,
            frontier: u32,
            peak: u32,
            next_cell: Option<u32>,
            next_step: Option<u32>,
        }
        const KINDS: [&str; 7] = ["", "expand", "fight", "wait", "", "enter", "back"];
        let Some((replay, survey)) = self.shown() else { return JsValue::NULL };
        let (event, others) = replay.current_events();
        let (cell, next) = (event.map(Event::cell), replay.next_taken());
        let added = others.iter().filter(|&&word| Event(word).kind() == EventKind::Add).count() as u32;
        to_js(&Moment {
            kind: event.map_or("begin", |event| KINDS[event.kind() as usize]),
            cell,
            cost: cell.map(|cell| replay.costs[cell as usize]),
            is_revisit: replay.is_on_old_ground(),
            added,
            released: others.len() as u32 - added,
            held: &replay.held,
            explored: replay.explored(),
            frontier: replay.frontier_size(),
            peak: survey.peak(replay.step),
            next_cell: next.map(|(cell, _)| cell),
            next_step: next.map(|(_, step)| step),
        })
    }

    /// Four numbers for each cell of an area that is more than plain ground: the cell, its tile plus 256 times its
    /// state, its cost and its place in the visiting order. Reached cells count when their status is at least `least`.
    pub fn features(&self, area: &[u32], least: u8, most: usize) -> Vec<u32> {
        let (&[top, left, rows, cols], mut features) = (area.first_chunk().unwrap_or(&[0; 4]), Vec::new());
        let mut add = |cell: u32, tile: u8| {
            let (state, cost, order) = self.shown().map_or((0, 0, 0), |(replay, survey)| {
                (replay.states[cell as usize], replay.costs[cell as usize], survey.visit_order[cell as usize])
            });
            if (tile >= GUARD || state & status::MASK >= least) && features.len() < most * 4 {
                features.extend([cell, u32::from(tile) | u32::from(state) << 8, cost, order]);
            }
        };
        if least > status::MASK {
            // Far out, only the rare pieces are drawn, and there are too many cells to look at one by one.
            self.maze.for_each_piece(&mut |cell, tile| {
                if (cell / self.maze.cols).wrapping_sub(top) < rows && (cell % self.maze.cols).wrapping_sub(left) < cols
                {
                    add(cell, tile);
                }
            });
        } else {
            for row in top..(top + rows).min(self.maze.rows) {
                (left..(left + cols).min(self.maze.cols))
                    .map(|col| row * self.maze.cols + col)
                    .for_each(|cell| add(cell, self.maze.tile(cell)));
            }
        }
        features
    }
}

impl Run {
    pub(super) fn shown(&self) -> Option<&(Replay, Survey)> {
        self.playback.as_ref().filter(|_| self.is_finished)
    }
}
