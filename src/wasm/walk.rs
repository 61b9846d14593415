//! What a learner does by hand: walking a maze, and answering a quiz.

use super::editor::MazeEditor;
use super::run::Run;
use super::values::{Phrase, to_js};
use crate::graph::Walk;
use crate::maze::tile;
use crate::rules::Keyring;
use serde::Serialize;
use std::collections::BTreeMap;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkState {
    starts: Vec<u32>,
    /// The cells of the keys held.
    keys: Vec<u32>,
    /// By letter, how many keys are held.
    held: Vec<u32>,
    /// The letters whose doors are open.
    open: Vec<u32>,
    broken: u32,
    /// The other parts of the state, in words.
    labels: Vec<Phrase>,
    #[tsify(type = "Record<string, number>")]
    parts: BTreeMap<&'static str, u32>,
    /// The names of the moves that can be made.
    ways: Vec<Phrase>,
    /// The cells that each of them enters.
    targets: Vec<Vec<u32>>,
    /// Which of them no arrow key makes.
    leaps: Vec<usize>,
    is_won: bool,
}

#[wasm_bindgen]
pub struct Walker(Walk);

#[wasm_bindgen]
impl Walker {
    /// It stands nowhere until `follow`.
    #[wasm_bindgen(constructor)]
    pub fn new(editor: &MazeEditor) -> Self {
        Self(Walk::new(editor.0.maze()))
    }

    /// Begins again and walks `route`, as far as it keeps to the rules.
    pub fn follow(&mut self, route: &[u32]) {
        self.0.follow(route);
    }

    /// Makes a move, or says why not.
    #[wasm_bindgen(unchecked_return_type = "Phrase | null")]
    pub fn step(&mut self, down: i32, right: i32) -> JsValue {
        to_js(&self.0.step([down, right]).err().as_ref().map(Phrase::from))
    }

    /// Makes the move that first enters a cell, or ends there, or says why not.
    #[wasm_bindgen(unchecked_return_type = "Phrase | null")]
    pub fn step_to(&mut self, cell: u32) -> JsValue {
        to_js(&self.0.step_to(cell).err().as_ref().map(Phrase::from))
    }

    pub fn route(&self) -> Vec<u32> {
        self.0.route.clone()
    }

    pub fn cost(&self) -> f64 {
        self.0.cost.into()
    }

    #[wasm_bindgen(unchecked_return_type = "WalkState")]
    pub fn state(&mut self) -> JsValue {
        let (choices, walk) = (self.0.choices(), &self.0);
        let layer = walk.layer();
        let keyring = Keyring::holding(walk.maze(), &walk.pieces, &layer.keys);
        to_js(&WalkState {
            starts: walk.pieces.starts.clone(),
            keys: layer.keys.clone(),
            held: keyring.held.to_vec(),
            open: tile::letters_in(keyring.open).map(|letter| letter as u32).collect(),
            broken: layer.broken,
            labels: layer.labels().iter().map(Phrase::from).collect(),
            parts: layer.parts.iter().copied().collect(),
            leaps: (0..choices.len()).filter(|&at| choices[at].by.is_leap()).collect(),
            ways: choices.iter().map(|it| (&it.by.name()).into()).collect(),
            targets: choices.into_iter().map(|it| it.cells).collect(),
            is_won: walk.is_won(),
        })
    }
}

#[wasm_bindgen]
impl Run {
    /// How many of a quiz's questions are answered by going from one step to a later one.
    pub fn questions(&self, from: u32, to: u32) -> usize {
        self.replay().map_or(0, |replay| replay.questions(from, to))
    }
}
