//! A* over (keys held, stop). Some keys are *required*: no route wins without them. The estimate is the way to the nearest
//! of those, a minimum spanning tree of them all, and the way on to a goal, with every door open.

use super::key_set::{KeySet, keys_in};
use super::legs::{Leg, Stops};
use crate::maze::Distance;
use crate::maze::tile::LetterSet;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In units of about one leg looked at. A state counts for its table entries, which also bounds the room.
const WORK_BUDGET: usize = 120_000_000;
const STATE_UNITS: usize = 48;
/// Up to this many keys there are few enough states to see the proof through, whatever it takes.
const ALWAYS_PROVEN: usize = 16;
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
    /// The stops of the required keys.
    required: KeySet,
    /// For some of those: their tree, and the way from it to a goal.
    trees: FxHashMap<KeySet, Distance>,
    work: usize,
}

impl KeyOrder {
    pub fn new(stops: &Stops, legs: &[Vec<Leg>]) -> Self {
        let row = |legs: &Vec<Leg>| {
            let mut row = vec![FAR; stops.key_count + 1];
            legs.iter().rev().for_each(|leg| row[leg.to.map_or(stops.key_count, usize::from)] = leg.cost);
            row
        };
        let (states, costs, heap, trees) = Default::default();
        let (nearest, required) = (legs.iter().map(row).collect(), required_keys(stops, legs));
        let mut order = Self { states, costs, heap, nearest, required, trees, work: 0 };
        for start in (stops.key_count..legs.len()).filter(|&start| can_win(stops, legs, start, 0)) {
            order.offer(stops, State { held: stops.gains[start], cost: 0, stop: Some(start as u8), from: None });
        }
        order
    }

    pub fn advance(&mut self, stops: &Stops, legs: &[Vec<Leg>], work: u32) -> Progress {
        let stop_at = self.work.saturating_add(work as usize);
        while self.work <= stop_at {
            self.work += 8;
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
            self.work += legs[usize::from(stop)].len();
            if self.work > WORK_BUDGET && stops.key_count > ALWAYS_PROVEN {
                return Progress::OverBudget;
            }
        }
        Progress::Working
    }

    pub fn states_met(&self) -> u32 {
        self.costs.len() as u32
    }

    pub fn progress(&self) -> f32 {
        (self.work as f32 / WORK_BUDGET as f32).min(1.0)
    }

    fn offer(&mut self, stops: &Stops, state: State) {
        self.work += 8;
        match self.costs.entry((state.held, state.stop)).or_insert(Distance::MAX) {
            known if *known <= state.cost => return,
            known => *known = state.cost,
        }
        let estimate = state.stop.map_or(0, |stop| self.estimate(stops, stop.into(), state.held));
        self.work += STATE_UNITS;
        self.heap.push((Reverse(state.cost + estimate), self.states.len() as u32));
        self.states.push(state);
    }

    fn estimate(&mut self, stops: &Stops, stop: usize, held: KeySet) -> Distance {
        let to_goal = |stop: usize| if stops.collection.is_some() { 0 } else { self.nearest[stop][stops.key_count] };
        let missing =
            keys_in(self.required).filter(|&key| stops.gains[key] & held == 0).fold(0, |set, key| set | 1 << key);
        let Some(first) = keys_in(missing).map(|key| self.nearest[stop][key]).min() else { return to_goal(stop) };
        let rest = *self.trees.entry(missing).or_insert_with(|| {
            self.work += STATE_UNITS + missing.count_ones().pow(2) as usize / 2;
            spanning_tree(&self.nearest, missing) + keys_in(missing).map(to_goal).min().unwrap_or(0)
        });
        (first + rest).max(to_goal(stop))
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

/// Every key that is to be collected, or else those without which a door stays shut that all the starts need.
fn required_keys(stops: &Stops, legs: &[Vec<Leg>]) -> KeySet {
    let is_needed =
        |letter: usize| (stops.key_count..legs.len()).all(|start| !can_win(stops, legs, start, 1 << letter));
    let stops_of = |keys: KeySet| (0..stops.key_count).filter(move |&key| stops.gains[key] & keys != 0);
    let locks = stops
        .locks
        .iter()
        .filter(|&&(letter, keys, needed)| stops_of(keys).count() == needed as usize && is_needed(letter));
    let keys = stops.collection.unwrap_or_else(|| locks.fold(0, |all, (_, keys, _)| all | keys));
    stops_of(keys).filter(|&key| key < KeySet::BITS as usize).fold(0, |set, key| set | 1 << key)
}

/// With the doors in `barred` never opening. A walker can always go back to the start, so this needs only the start's
/// legs, and no search.
fn can_win(stops: &Stops, legs: &[Vec<Leg>], start: usize, barred: LetterSet) -> bool {
    let mut held = stops.gains[start];
    loop {
        let (open, before) = (stops.open_doors(held) & !barred, held);
        for leg in legs[start].iter().filter(|leg| leg.doors & !open == 0) {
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
