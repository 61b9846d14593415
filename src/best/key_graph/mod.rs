//! The least route where keys matter, under any rule for doors, moves and winning.
//!
//! A least route is a series of legs, each to a key that is not yet held, and the last perhaps to a goal. So the maze is
//! first boiled down to the legs between keys, and then A* chooses their order. A maze with loops may have several legs
//! between two keys: a short one through doors, and a longer one round them.

mod key_set;
mod legs;
mod order;

use crate::error::{Error, ErrorCode};
use crate::graph::Route;
use crate::maze::{Maze, Pieces};
use crate::messages::solving;
use crate::rules::Features;
use crate::search::{Found, Running, Searched};
use legs::{Leg, LegFinder};
use order::{KeyOrder, Progress};

pub struct KeyGraph {
    maze: Maze,
    finder: LegFinder,
    /// The legs from each stop so far: the keys, then the starts.
    legs: Vec<Vec<Leg>>,
    order: Option<KeyOrder>,
    /// The legs that are still to be walked, last first, each with the stop that it leaves.
    itinerary: Option<Vec<(usize, Leg)>>,
    route: Vec<u32>,
}

impl KeyGraph {
    /// For rules that compile. It takes it that a walker can go back to the start.
    pub fn suits(maze: &Maze, pieces: &Pieces) -> bool {
        LegFinder::fits(maze, pieces) && !Features::of(maze, pieces).starts_on_door
    }

    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let (legs, order, itinerary, route) = Default::default();
        Self { maze: maze.clone(), finder: LegFinder::new(maze, pieces), legs, order, itinerary, route }
    }
}

fn over_budget() -> Error {
    Error::new(ErrorCode::Budget, solving::TOO_MANY_STATES)
}

impl Running for KeyGraph {
    fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let stops = &self.finder.stops;
        if let Some(itinerary) = &mut self.itinerary {
            let Some(&(from, leg)) = itinerary.last() else { return Ok(true) };
            if self.finder.flood(from, Some(&leg), work).ok_or_else(over_budget)? {
                self.route.pop();
                self.route.extend(self.finder.cells_of_last_leg());
                itinerary.pop();
            }
        } else if self.legs.len() < stops.cells.len() {
            if self.finder.flood(self.legs.len(), None, work).ok_or_else(over_budget)? {
                self.legs.push(std::mem::take(&mut self.finder.found));
                return self.finder.is_on_course(self.legs.len()).then_some(false).ok_or_else(over_budget);
            }
        } else {
            match self.order.get_or_insert_with(|| KeyOrder::new(stops, &self.legs)).advance(stops, &self.legs, work) {
                Progress::Working => {}
                Progress::OverBudget => return Err(over_budget()),
                Progress::NoRoute => return Ok(true),
                Progress::Best(start, itinerary) => {
                    (self.route, self.itinerary) = (vec![stops.cells[start]], Some(itinerary))
                }
            }
        }
        Ok(false)
    }

    fn progress(&self) -> f32 {
        (self.legs.len() as f32 / self.finder.stops.cells.len() as f32
            + self.order.as_ref().map_or(0.0, KeyOrder::progress))
            / 2.0
    }

    fn finish(self: Box<Self>) -> Searched {
        let found =
            if self.route.is_empty() { Found::Nothing } else { Found::Route(Route::over(&self.maze, self.route)) };
        Searched::least(found, self.order.map_or(0, |order| order.states_met()))
    }
}
