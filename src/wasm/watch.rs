//! A learner's own search: its calls are answered in a Worker, and reviewed in the page.

use super::editor::MazeEditor;
use super::run::Run;
use super::values::{Phrase, parse_if_given, to_js};
use crate::check;
use crate::error::Error;
use crate::graph::Graph;
use crate::maze::tile::WALL;
use crate::maze::{Distance, Maze, ONE, Pieces};
use crate::problem::Problem;
use crate::rules::Features;
use crate::search::Algorithm;
use crate::watch::{Likeness, Recorder, Review, Truth};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A node as the learner sees it. Rows and columns count from 1, as on the board. What the maze has no use for is left out.
#[derive(Serialize, Tsify)]
pub struct WatchedState {
    row: u32,
    col: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    broken: Option<u32>,
}

/// Its methods take only nodes that it has given out.
#[wasm_bindgen]
pub struct WatchedProblem(Recorder, Features);

fn fraction(distance: Distance) -> f64 {
    distance as f64 / ONE as f64
}

#[wasm_bindgen]
impl WatchedProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(editor: &MazeEditor) -> Result<WatchedProblem, Error> {
        let recorder = Recorder::new(editor.0.maze())?;
        let features = Features::of(&recorder.maze, &recorder.pieces);
        Ok(Self(recorder, features))
    }

    pub fn starts(&self) -> Vec<u32> {
        self.0.starts.clone()
    }

    #[wasm_bindgen(unchecked_return_type = "WatchedState")]
    pub fn state(&mut self, node: u32) -> JsValue {
        let Self(recorder, features) = self;
        let (cell, cols) = (recorder.graph.cell(node), recorder.maze.cols);
        let keys = features.has_keys.then(|| recorder.key_names(node));
        let broken = features.has_breaks.then(|| recorder.layer(node).broken);
        to_js(&WatchedState { row: cell / cols + 1, col: cell % cols + 1, keys, broken })
    }

    /// The cell at a row and a column from 1; outside the maze, a number past the last.
    pub fn cell(&self, row: f64, col: f64) -> u32 {
        let Maze { rows, cols, .. } = self.0.maze;
        let is_inside = (1.0..=rows.into()).contains(&row) && (1.0..=cols.into()).contains(&col);
        if is_inside { (row as u32 - 1) * cols + col as u32 - 1 } else { u32::MAX }
    }

    pub fn is_goal(&self, node: u32) -> bool {
        self.0.graph.is_goal(node)
    }

    pub fn estimate(&self, node: u32) -> f64 {
        fraction(self.0.graph.estimate(node))
    }

    /// Each successor and then its cost. Undefined once the search has had its budget.
    pub fn expand(&mut self, node: u32) -> Option<Vec<f64>> {
        Some(self.0.expand(node)?.into_iter().flat_map(|(next, cost)| [next.into(), fraction(cost)]).collect())
    }

    pub fn expanded(&self) -> Vec<u32> {
        self.0.expanded.clone()
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct WatchFinding {
    phrase: Phrase,
    is_fault: bool,
    /// Null is the end.
    step: Option<u32>,
    cells: Vec<u32>,
    shows_best: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchReport {
    likeness: Likeness,
    like: Algorithm,
    like_order: String,
    /// What the search is set against.
    algorithm: Algorithm,
    order: String,
    findings: Vec<WatchFinding>,
}

#[wasm_bindgen]
pub struct WatchReview(Review, Maze);

#[wasm_bindgen]
impl WatchReview {
    /// `expanded` is a `WatchedProblem`'s, and `route` is of its cells.
    #[wasm_bindgen(constructor)]
    pub fn new(
        editor: &MazeEditor,
        expanded: &[u32],
        route: &[u32],
        #[wasm_bindgen(unchecked_param_type = "Ending")] ending: &str,
        algorithm: Option<String>,
    ) -> Result<WatchReview, Error> {
        let maze = editor.0.maze();
        Ok(Self(Review::new(maze, expanded, route, ending.parse()?, parse_if_given(algorithm)?)?, maze.clone()))
    }

    /// Those that a search can be set against.
    pub fn algorithms() -> Vec<String> {
        Review::ALGORITHMS.iter().map(|algorithm| algorithm.name().into()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "WatchReport")]
    pub fn report(&self) -> JsValue {
        let Review { likeness, like, reference, findings, .. } = &self.0;
        let findings = findings.iter().map(|it| WatchFinding {
            phrase: (&it.phrase).into(),
            is_fault: it.is_fault,
            step: it.step,
            cells: it.cells.clone(),
            shows_best: it.shows_best,
        });
        to_js(&WatchReport {
            likeness: *likeness,
            like: like.0,
            like_order: like.1.to_string(),
            algorithm: reference.algorithm,
            order: reference.order.to_string(),
            findings: findings.collect(),
        })
    }

    /// The learner's search. Its route is drawn as far as it is legal, also where it is no solution.
    pub fn own_run(&self) -> Run {
        let mut run = Run::playing(&self.1, self.0.log.clone(), &self.0.route);
        run.solution.iter_mut().for_each(|solution| solution.route.clone_from(&self.0.route));
        run
    }

    /// The built-in search, a step for each expansion. Undefined where its own run is so already.
    pub fn reference_run(&self) -> Option<Run> {
        Some(Run::playing(&self.1, self.0.reference_log.clone()?, &self.0.reference.route))
    }
}

/// An input as a program is given it. A function's arguments lose their names, and stand one on each line.
#[wasm_bindgen]
pub fn program_input(problem: &str, text: &str) -> Result<String, Error> {
    let problem: Problem = problem.parse()?;
    Ok(problem.input_text(check::cases_of(problem, text)?.iter().map(|case| &*case.input)))
}

/// What the stepper needs to tell which of a program's numbers are cells.
#[wasm_bindgen]
impl MazeEditor {
    /// For each cell, 1 if it is a wall.
    pub fn walls(&self) -> Vec<u8> {
        self.0.maze().tiles.iter().map(|&tile| (tile == WALL).into()).collect()
    }

    /// Also one that is on a wall, since a program may begin there all the same.
    pub fn starts(&self) -> Vec<u32> {
        let maze = self.0.maze();
        maze.start.map_or_else(|| Pieces::of(maze).starts, |start| vec![start])
    }
}

#[wasm_bindgen]
pub struct TrueDistances(Truth);

#[wasm_bindgen]
impl TrueDistances {
    /// Undefined where a cell has no one distance, as with keys.
    pub fn of(editor: &MazeEditor) -> Option<TrueDistances> {
        Truth::of(editor.0.maze()).map(Self)
    }

    /// For each cell; -1 where no route leads.
    pub fn distances(&self) -> Vec<f64> {
        self.0.distances.iter().map(|distance| distance.unwrap_or(-1.0)).collect()
    }

    pub fn goals(&mut self) -> Vec<u32> {
        self.0.goals()
    }

    /// Each cell that is one move away, and then the cost of that move.
    pub fn moves_from(&mut self, cell: u32) -> Vec<f64> {
        self.0.moves_from(cell).into_iter().flat_map(|(next, cost)| [next.into(), fraction(cost)]).collect()
    }
}
