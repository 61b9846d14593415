//! A* over (keys held, stop). To collect keys, the estimate is the way to the nearest plus a minimum spanning tree of
//! them all; to reach a goal, it is the way there. Both take every door to be open.

use super::legs::{Leg, Stops};
use crate::best::key_set::{KeySet, keys_in};
use crate::rules::Distance;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// At about 130 bytes each, counting the room that the tables keep spare.
const STATE_BUDGET: usize = 3_000_000;
/// Longer than any leg, yet safe to add up.
const FAR: Distance = 1 << 56;

pub enum Progress {
    Working,
    OverBudget,
    NoRoute,
    /// The start, and the legs last first, each with the stop that it leaves.
    Best(usize, Vec<(usize, Leg)>),
}

struct State {
    held: KeySet,
    cost: Distance,
    /// `None` at a goal.
    stop: Option<u8>,
    /// The state before, and the index of the leg from there.
    from: Option<[u32; 2]>,
}

pub struct KeyOrder {
    states: Vec<State>,
    costs: FxHashMap<(KeySet, Option<u8>), Distance>,
    heap: BinaryHeap<(Reverse<Distance>, u32)>,
    /// From each stop to each key and then to the goal, with every door open.
    nearest: Vec<Vec<Distance>>,
    trees: FxHashMap<KeySet, Distance>,
}

impl KeyOrder {
    pub fn new(stops: &Stops, legs: &[Vec<Leg>]) -> Self {
        let row = |legs: &Vec<Leg>| {
            let mut row = vec![FAR; stops.key_count + 1];
            legs.iter().rev().for_each(|leg| row[leg.to.map_or(stops.key_count, usize::from)] = leg.cost);
            row
        };
        let (states, costs, heap, trees) = Default::default();
        let mut order = Self { states, costs, heap, nearest: legs.iter().map(row).collect(), trees };
        for start in (stops.key_count..legs.len()).filter(|&start| can_win(stops, &legs[start], stops.gains[start])) {
            order.offer(stops, State { held: stops.gains[start], cost: 0, stop: Some(start as u8), from: None });
        }
        order
    }

    pub fn advance(&mut self, stops: &Stops, legs: &[Vec<Leg>], work: u32) -> Progress {
        for _ in 0..=work as usize / (8 + 4 * stops.key_count) {
            let Some((_, index)) = self.heap.pop() else { return Progress::NoRoute };
            let State { held, cost, stop, .. } = self.states[index as usize];
            let Some(stop) = stop.filter(|_| stops.collection != Some(held)) else { return self.best(index, legs) };
            if self.costs[&(held, Some(stop))] < cost {
                continue;
            }
            let open = stops.open_doors(held);
            // Walking past a key without taking it gains nothing, so a leg that does is not a next step.
            for (number, leg) in
                (0..).zip(&legs[usize::from(stop)]).filter(|(_, leg)| leg.doors & !open == 0 && leg.passed & !held == 0)
            {
                let gain = leg.to.map(|key| stops.gains[usize::from(key)]);
                if gain.is_none_or(|gain| gain & !held != 0) {
                    let (held, cost) = (held | gain.unwrap_or(0), cost + leg.cost);
                    self.offer(stops, State { held, cost, stop: leg.to, from: Some([index, number]) });
                }
            }
            if self.states.len() > STATE_BUDGET {
                return Progress::OverBudget;
            }
        }
        Progress::Working
    }

    pub fn states_met(&self) -> u32 {
        self.costs.len() as u32
    }

    pub fn progress(&self) -> f32 {
        self.states.len() as f32 / STATE_BUDGET as f32
    }

    fn offer(&mut self, stops: &Stops, state: State) {
        match self.costs.entry((state.held, state.stop)).or_insert(Distance::MAX) {
            known if *known <= state.cost => return,
            known => *known = state.cost,
        }
        let estimate = match (state.stop.map(usize::from), stops.collection.map(|all| all & !state.held)) {
            (None, _) | (_, Some(0)) => 0,
            (Some(stop), None) => self.nearest[stop][stops.key_count],
            (Some(stop), Some(missing)) => {
                let tree = *self.trees.entry(missing).or_insert_with(|| spanning_tree(&self.nearest, missing));
                tree + keys_in(missing).map(|key| self.nearest[stop][key]).min().unwrap_or(0)
            }
        };
        self.heap.push((Reverse(state.cost + estimate), self.states.len() as u32));
        self.states.push(state);
    }

    fn best(&self, last: u32, legs: &[Vec<Leg>]) -> Progress {
        let (mut state, mut itinerary) = (&self.states[last as usize], Vec::new());
        while let Some([before, leg]) = state.from {
            state = &self.states[before as usize];
            let stop = state.stop.map_or(0, usize::from);
            itinerary.push((stop, legs[stop][leg as usize]));
        }
        Progress::Best(state.stop.map_or(0, usize::from), itinerary)
    }
}

/// A walker can always go back to the start, so this needs only the start's legs, and no search.
fn can_win(stops: &Stops, legs: &[Leg], mut held: KeySet) -> bool {
    loop {
        let (open, before) = (stops.open_doors(held), held);
        for leg in legs.iter().filter(|leg| leg.doors & !open == 0) {
            let Some(key) = leg.to else { return true };
            held |= stops.gains[usize::from(key)];
        }
        if held == before {
            return stops.collection == Some(held);
        }
    }
}

/// Prim's algorithm. Costly ground can make a leg dearer one way than the other, so it takes the cheaper.
fn spanning_tree(nearest: &[Vec<Distance>], keys: KeySet) -> Distance {
    let (mut links, mut newest, mut total) = ([FAR; KeySet::BITS as usize], keys.trailing_zeros() as usize, 0);
    let mut outside = keys & (keys - 1);
    while outside != 0 {
        let mut next = (Distance::MAX, 0);
        for key in keys_in(outside) {
            links[key] = links[key].min(nearest[newest][key]).min(nearest[key][newest]);
            next = next.min((links[key], key));
        }
        (total, newest, outside) = (total + next.0, next.1, outside & !(1 << next.1));
    }
    total
}
