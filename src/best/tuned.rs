//! Mazes like Treasure's and Rescue's: four moves to a goal, with either guards or doors that need all their keys.
//!
//! 1. Search with every door open that has a key. If that route passes no door, it is the answer.
//! 2. Search with every door shut. If that route is as short, it is the answer.
//! 3. Run BFS by the full rules for the verdict and a legal walk, then shorten the walk.

use super::kernels::Kernel;
use super::key_distances::LETTERS;
use super::shorten::Shorten;
use super::tour::tour;
use crate::error::Error;
use crate::maze::tile::{DOOR, GUARD};
use crate::maze::{Doors, Maze, Pieces, Rules};
use crate::rules::Features;
use crate::search::{self, Algorithm, Found, Plan, Running, Searched};

pub struct Tuned {
    maze: Maze,
    pieces: Pieces,
    phase: Phase,
    /// No legal route has fewer cells than this.
    fewest_cells: usize,
    route: Option<Vec<u32>>,
    optimal: bool,
    explored: u32,
}

enum Phase {
    DoorsOpen(Kernel),
    DoorsShut(Kernel),
    FullRules(Box<dyn Running>),
    Shorten(Box<Shorten>),
    Done,
}

impl Tuned {
    /// `None` for a maze of any other kind.
    pub fn new(maze: &Maze, pieces: &Pieces, features: &Features) -> Option<Self> {
        let is_like_treasure = maze.rules.doors == Doors::AllKeys
            && !features.has_costs
            && !features.has_several_starts
            && pieces.keyed_doors() >> LETTERS == 0;
        let suits = Rules { doors: Doors::AllKeys, ..maze.rules } == Rules::default()
            && pieces.costliest <= GUARD.into()
            && (is_like_treasure || !features.has_locks);
        let maze = suits.then(|| maze.with_ends_drawn())??;
        let phase = match pieces.starts.is_empty() || pieces.goals.is_empty() {
            false => Phase::DoorsOpen(Kernel::new(&maze, pieces, pieces.keyed_doors())),
            true => Phase::Done,
        };
        Some(Self { maze, pieces: pieces.clone(), phase, fewest_cells: 0, route: None, optimal: false, explored: 0 })
    }

    fn next_phase(&mut self) -> Result<Phase, Error> {
        match std::mem::replace(&mut self.phase, Phase::Done) {
            Phase::DoorsOpen(search) => {
                let route;
                (self.explored, route) = search.finish();
                let Some(route) = route else { return Ok(Phase::Done) };
                self.fewest_cells = route.len();
                if self.pieces.doors != 0 && route.iter().any(|&cell| self.maze.tile(cell) >= DOOR) {
                    return Ok(Phase::DoorsShut(Kernel::new(&self.maze, &self.pieces, 0)));
                }
                self.keep_if_shorter(Some(route));
            }
            Phase::DoorsShut(search) => {
                self.keep_if_shorter(search.finish().1);
                if !self.optimal {
                    return search::begin(Algorithm::Bfs, &self.maze, &self.pieces, Plan::default())
                        .map(Phase::FullRules);
                }
            }
            Phase::FullRules(search) => {
                let searched = search.finish();
                self.explored = searched.explored;
                let (route, letters) = match searched.found {
                    Found::Nothing => return Ok(Phase::Done),
                    Found::Route(route) => (route, 0),
                    Found::Tree(tree) => tour(tree, &self.pieces),
                };
                self.keep_if_shorter(Some(route));
                if let Some(route) = self.route.take_if(|_| !self.optimal) {
                    return Ok(Phase::Shorten(Box::new(Shorten::new(&self.maze, &self.pieces, route, letters))));
                }
            }
            Phase::Shorten(shorten) => {
                self.keep_if_shorter(Some(shorten.route));
                self.optimal |= shorten.proven;
            }
            Phase::Done => {}
        }
        Ok(Phase::Done)
    }

    fn keep_if_shorter(&mut self, route: Option<Vec<u32>>) {
        if let Some(route) = route.filter(|route| self.route.as_ref().is_none_or(|best| route.len() < best.len())) {
            self.optimal = route.len() == self.fewest_cells;
            self.route = Some(route);
        }
    }
}

impl Running for Tuned {
    fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let phase_is_over = match &mut self.phase {
            Phase::DoorsOpen(search) | Phase::DoorsShut(search) => search.advance(work),
            Phase::FullRules(search) => search.advance(work)?,
            Phase::Shorten(shorten) => shorten.advance(work),
            Phase::Done => false,
        };
        if phase_is_over {
            self.phase = self.next_phase()?;
        }
        Ok(matches!(self.phase, Phase::Done))
    }

    fn progress(&self) -> f32 {
        if let Phase::Shorten(shorten) = &self.phase { shorten.progress() } else { 0.0 }
    }

    fn finish(self: Box<Self>) -> Searched {
        Searched::plain(self.route, self.optimal, self.explored)
    }
}
