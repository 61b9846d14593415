//! What one pass through a whole trace tells: the visiting order, the layers, the landmarks and the frontier's size.

use super::Replay;
use crate::maze::tile::{GUARD, KEY};
use crate::{Event, EventKind};

const CHART_POINTS: u32 = 160;

#[derive(Default)]
pub struct Survey {
    /// For each cell, its place from 1 in the order of exploring; 0 if it is never explored.
    pub visit_order: Vec<u32>,
    explored: u32,
    /// The steps that end a layer: a ring for BFS, a priority for a priority queue, a dive or a retreat for a stack.
    pub layer_ends: Vec<u32>,
    /// The steps that meet a key, a door or a guard.
    pub landmarks: Vec<u32>,
    /// The first step at which the frontier holds more than 0 cells, more than 1, and so on.
    growth: Vec<u32>,
    /// The frontier's largest size in each of some equal spans of steps.
    pub chart: Vec<u32>,
    layer: u32,
}

impl Survey {
    pub fn new(replay: &Replay) -> Self {
        let chart = vec![0; CHART_POINTS.min(replay.steps + 1) as usize];
        let mut survey = Self { visit_order: vec![0; replay.states.len()], chart, ..Self::default() };
        survey.measure(replay);
        survey
    }

    /// Plays up to `steps` more steps. Returns true at the end of the trace.
    pub fn advance(&mut self, replay: &mut Replay, steps: u32) -> bool {
        for _ in 0..steps {
            let Some(event) = replay.coming().first().map(|&word| Event(word)) else { return true };
            let (cell, kind) = (event.cell(), event.kind());
            let layer = match replay.algorithm {
                algorithm if algorithm.uses_stack() => u32::from(kind == EventKind::Back),
                algorithm if algorithm.uses_priorities() => replay.priority(cell),
                // A ring is whatever stood in the queue when the last ring ended; it is named by its own last step.
                _ if replay.step == self.layer => replay.step + replay.frontier_size(),
                _ => self.layer,
            };
            if std::mem::replace(&mut self.layer, layer) != layer {
                self.layer_ends.push(replay.step);
            }
            replay.seek(replay.step + 1);
            if matches!(kind, EventKind::Expand | EventKind::Enter) && self.visit_order[cell as usize] == 0 {
                self.explored += 1;
                self.visit_order[cell as usize] = self.explored;
            }
            if kind != EventKind::Back && matches!(replay.maze.tile(cell), GUARD | KEY..) {
                self.landmarks.push(replay.step);
            }
            self.measure(replay);
        }
        false
    }

    fn measure(&mut self, replay: &Replay) {
        let size = replay.frontier_size();
        if size as usize > self.growth.len() {
            self.growth.resize(size as usize, replay.step);
        }
        let span = u64::from(replay.step) * self.chart.len() as u64 / (u64::from(replay.steps) + 1);
        self.chart[span as usize] = self.chart[span as usize].max(size);
    }

    /// The most cells the frontier has held up to `step`.
    pub fn peak(&self, step: u32) -> u32 {
        self.growth.partition_point(|&first| first <= step) as u32
    }
}
