//! Finds the best order to fetch the keys in, and proves it best.
//!
//! A door may not be worth its keys, so each set of door letters is a plan of its own: fetch exactly those keys, then
//! go to the goal. Plans are searched by A* over (keys remaining, place). Each is searched twice: first hastily, which
//! finds a short walk fast, then exactly, where that walk's length prunes most of the work.

use super::bound::Bound;
use super::key_distances::{FAR, KeyDistances};
use super::key_set::{KeySet, keys_in};
use crate::maze::tile::LetterSet;
use rustc_hash::FxHashMap;
use std::collections::BinaryHeap;

const PLACE_BITS: u32 = 6;
const PLACE: u64 = (1 << PLACE_BITS) - 1;

/// An order of keys that makes a legal walk.
pub struct Itinerary {
    pub letters: LetterSet,
    pub keys: Vec<usize>,
}

pub struct Proof {
    /// The plans still to search, last first, each with whether to be hasty.
    agenda: Vec<(LetterSet, bool)>,
    attempt: Option<Attempt>,
    /// The length of the shortest walk known.
    limit: u32,
    pub best: Option<Itinerary>,
    pub work: u64,
}

struct Attempt {
    letters: LetterSet,
    hasty: bool,
    bound: Bound,
    heap: BinaryHeap<u128>,
    /// By state: the least cost, and the place before.
    reached: FxHashMap<u64, u32>,
    bounds_by_keys: FxHashMap<u64, u32>,
}

impl Proof {
    /// Looks for walks shorter than `limit` that open at least one door.
    pub fn new(table: &KeyDistances, limit: u32) -> Self {
        let mut agenda = Vec::new();
        for hasty in [false, true] {
            let plans = table.door_sets().filter(|&set| set != 0 && table.row(set, table.start())[table.goal()] < FAR);
            let first = agenda.len();
            agenda.extend(plans.map(|letters| (letters, hasty)));
            agenda[first..].reverse();
        }
        Self { agenda, attempt: None, limit: limit.min(FAR), best: None, work: 0 }
    }

    pub fn states_held(&self) -> usize {
        self.attempt.as_ref().map_or(0, |attempt| attempt.reached.len())
    }

    /// Expands one state. Returns true once no shorter walk can exist.
    pub fn step(&mut self, table: &KeyDistances) -> bool {
        let Some(attempt) = &mut self.attempt else {
            let Some((letters, hasty)) = self.agenda.pop() else { return true };
            let keys = table.keys_of(letters);
            let (heap, reached, bounds_by_keys) = Default::default();
            let mut attempt =
                Attempt { letters, hasty, bound: Bound::new(table, letters), heap, reached, bounds_by_keys };
            self.work += 30 * u64::from(keys.count_ones()).pow(2);
            self.work += attempt.offer(table, keys, table.start(), 0, 0, self.limit);
            self.attempt = Some(attempt);
            return false;
        };
        let Some(entry) = attempt.heap.pop() else {
            self.attempt = None;
            return false;
        };
        let (state, cost) = (entry as u64, (entry >> 64) as u32);
        let (remaining, place) = (state >> PLACE_BITS, (state & PLACE) as usize);
        if remaining == 0 {
            self.limit = cost + table.row(attempt.letters, place)[table.goal()];
            self.best = Some(attempt.itinerary(table, place));
            self.attempt = None;
        } else if attempt.reached.get(&state).is_some_and(|known| known >> PLACE_BITS == cost) {
            let open = table.open_doors(attempt.letters, remaining);
            let distances = table.row(open, place);
            self.work += 20 + u64::from(remaining.count_ones()).pow(2) / 4;
            for next in keys_in(remaining).filter(|&key| distances[key] < FAR) {
                // Walking past a key without taking it gains nothing, so a key behind another is not a next step.
                let on_the_way = |key| key != next && distances[key] + table.row(open, key)[next] == distances[next];
                if !keys_in(remaining).any(on_the_way) {
                    let cost = cost + distances[next];
                    self.work += attempt.offer(table, remaining & !(1 << next), next, place, cost, self.limit);
                }
            }
        }
        false
    }
}

impl Attempt {
    /// Queues a state if it could still beat `limit`. Returns the work done.
    fn offer(
        &mut self,
        table: &KeyDistances,
        remaining: KeySet,
        place: usize,
        before: usize,
        cost: u32,
        limit: u32,
    ) -> u64 {
        let state = remaining << PLACE_BITS | place as u64;
        let mut work = 20;
        if self.reached.get(&state).is_some_and(|known| self.hasty || known >> PLACE_BITS <= cost) {
            return work;
        }
        let distances = table.row(table.open_doors(self.letters, remaining), place);
        let rest = if remaining == 0 {
            distances[table.goal()]
        } else {
            let for_keys = *self.bounds_by_keys.entry(remaining).or_insert_with(|| {
                work += u64::from(remaining.count_ones()).pow(2) / 4;
                self.bound.for_keys(remaining) as u32
            });
            self.bound.in_moves(remaining, for_keys as i32, distances)
        };
        if cost + rest < limit {
            let priority = cost + if self.hasty { rest * 3 / 2 } else { rest };
            *self.reached.entry(state).or_insert(0) = cost << PLACE_BITS | before as u32;
            // The heap yields the lowest priority and, of those, the state that has come furthest.
            self.heap.push(u128::from(!priority) << 96 | u128::from(cost) << 64 | u128::from(state));
        }
        work
    }

    fn itinerary(&self, table: &KeyDistances, last: usize) -> Itinerary {
        let (mut keys, mut remaining, mut place) = (Vec::new(), 0, last);
        while place != table.start() {
            keys.push(place);
            let known = self.reached.get(&(remaining << PLACE_BITS | place as u64));
            remaining |= 1 << place;
            place = known.map_or(table.start(), |&known| (u64::from(known) & PLACE) as usize);
        }
        keys.reverse();
        Itinerary { letters: self.letters, keys }
    }
}
