//! Shortens a legal Treasure walk, under a fixed budget, and tells whether the result is proven shortest.
//!
//! Work is counted, never timed, so the result is the same on every machine.

use super::flood::Flood;
use super::key_distances::{KeyDistances, MAX_KEYS};
use super::nearest::NearestKey;
use super::proof::{Itinerary, Proof};
use crate::maze::tile::{self, GOAL, LetterSet};
use crate::maze::{Maze, Pieces};

/// In units of about one cell flooded.
const FLOOD_BUDGET: u64 = 24_000_000;
const PROOF_BUDGET: u64 = 100_000_000;
const STATE_BUDGET: usize = 900_000;

pub struct Shorten {
    pub route: Vec<u32>,
    pub proven: bool,
    pieces: Pieces,
    flood: Flood,
    /// The letters whose keys fit in a proof.
    modelled: LetterSet,
    phase: Phase,
}

enum Phase {
    Nearest(Box<NearestKey>),
    Measure(KeyDistances),
    Prove(KeyDistances, Box<Proof>),
    /// Walking the best itinerary, with the legs done so far and whether it is proven.
    Walk(KeyDistances, Itinerary, Vec<u32>, usize, bool),
    Done,
}

impl Shorten {
    /// `route` is legal, and no walk that opens no door is shorter. Opening `letters` is enough to reach the goal.
    pub fn new(maze: &Maze, pieces: &Pieces, route: Vec<u32>, letters: LetterSet) -> Self {
        // A letter with more keys than the route has cells cannot be part of a shorter one.
        let mut modelled = worth_fetching(pieces, route.len());
        while tile::letters_in(modelled).map(|letter| pieces.keys[letter]).sum::<u32>() > MAX_KEYS {
            modelled ^=
                tile::letters_in(modelled).max_by_key(|&letter| pieces.keys[letter]).map_or(0, |most| 1 << most);
        }
        let phase = Phase::Nearest(Box::new(NearestKey::new(maze, pieces, letters)));
        Self { route, proven: false, pieces: pieces.clone(), flood: Flood::new(maze), modelled, phase }
    }

    /// Does about `work` units. Returns true once it is finished.
    pub fn advance(&mut self, work: u32) -> bool {
        let stop_at = self.work() + u64::from(work);
        while self.work() < stop_at && !matches!(self.phase, Phase::Done) {
            self.step();
        }
        matches!(self.phase, Phase::Done)
    }

    pub fn progress(&self) -> f32 {
        self.work() as f32 / (FLOOD_BUDGET + PROOF_BUDGET) as f32
    }

    fn work(&self) -> u64 {
        self.flood.work + if let Phase::Prove(_, proof) = &self.phase { proof.work } else { 0 }
    }

    fn step(&mut self) {
        let may_flood = self.flood.work < FLOOD_BUDGET;
        self.phase = match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::Nearest(mut walk) => match walk.walk_leg(&mut self.flood) {
                Some(false) if may_flood && walk.route.len() < self.route.len() => Phase::Nearest(walk),
                arrived => {
                    if arrived == Some(true) && walk.route.len() < self.route.len() {
                        self.route = walk.route;
                    }
                    self.begin_measuring()
                }
            },
            Phase::Measure(mut table) => match table.measure_row(&mut self.flood) {
                true => {
                    let proof = Proof::new(&table, self.route.len() as u32 - 1);
                    Phase::Prove(table, Box::new(proof))
                }
                false if may_flood => Phase::Measure(table),
                false => Phase::Done,
            },
            Phase::Prove(table, mut proof) => {
                let proven = proof.step(&table);
                let spent = proof.work > PROOF_BUDGET || proof.states_held() > STATE_BUDGET;
                // Up to 16 keys there are few enough states to see the proof through, whatever it takes.
                if !proven && (!spent || table.start() <= 16) {
                    Phase::Prove(table, proof)
                } else if let Some(itinerary) = proof.best {
                    Phase::Walk(table, itinerary, self.pieces.starts.clone(), 0, proven)
                } else {
                    self.conclude(proven)
                }
            }
            Phase::Walk(table, itinerary, mut route, legs, proven) => {
                let remaining = itinerary.keys[legs..].iter().fold(0, |keys, key| keys | 1 << key);
                let key = itinerary.keys.get(legs).map(|&key| table.places[key]);
                let maze = self.flood.maze.clone();
                let wanted = |cell| key.map_or(maze.tile(cell) == GOAL, |key| key == cell);
                match self.flood.walk(&mut route, table.open_doors(itinerary.letters, remaining), &wanted) {
                    Some(_) if key.is_some() => Phase::Walk(table, itinerary, route, legs + 1, proven),
                    Some(_) => {
                        self.route = route;
                        self.conclude(proven)
                    }
                    None => Phase::Done,
                }
            }
            Phase::Done => Phase::Done,
        };
    }

    fn begin_measuring(&self) -> Phase {
        let table = KeyDistances::new(&self.flood.maze, &self.pieces, self.modelled);
        // A table that cannot finish would only burn the budget: it floods from each key at least once.
        let open_cells = self.flood.maze.open_cells() as u64;
        let affordable = self.flood.work + table.places.len() as u64 * open_cells < FLOOD_BUDGET;
        if affordable { Phase::Measure(table) } else { Phase::Done }
    }

    fn conclude(&mut self, proven: bool) -> Phase {
        self.proven = proven && worth_fetching(&self.pieces, self.route.len()) & !self.modelled == 0;
        Phase::Done
    }
}

/// The letters that have a door, and few enough keys to be fetched in a walk of fewer than `route_cells` cells.
fn worth_fetching(pieces: &Pieces, route_cells: usize) -> LetterSet {
    let few = tile::letters_in(pieces.keyed_doors()).filter(|&letter| pieces.keys[letter] as usize + 3 < route_cells);
    few.fold(0, |set, letter| set | 1 << letter)
}
