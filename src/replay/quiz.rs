//! Why a cell is not the one that a search takes next. Each reason is true of that cell, and not of the right one.

#[cfg(test)]
mod tests;

use super::timeline::{Moment, Replay, Status, fact};
use crate::maze::tile::{self, WALL};
use crate::messages::rules::{PICK_IS_LATER_IN_DEQUE, PICK_IS_NOT_NEXT_SEED, PICK_IS_PASSED};
use crate::messages::steps::*;
use crate::messages::walking::{MOVE_HAS_NO_KEY, MOVE_HITS_WALL, MOVE_NEEDS_A_BREAK, MOVE_NEEDS_KEYS};
use crate::messages::{Phrase, say};
use crate::rules::{Move, Rulebook, passable};
use crate::trace::{EventKind, Frontier, KeysHeld};

/// A move that the search may try, and why it does not end where it sets out for.
struct Attempt {
    turn: usize,
    by: Move,
    fault: Option<Phrase>,
}

impl Replay {
    /// How many of the steps after `from`, up to `to`, take a node. Each is one question.
    pub fn questions(&self, from: u32, to: u32) -> usize {
        let begins_step = |&event: &u32| self.facts[event as usize] & fact::BEGINS_STEP != 0;
        (self.at(from).end..self.at(to).end).filter(begins_step).filter(|&event| self.may_take(event)).count()
    }

    /// `None` if `pick` is right, or if the search takes nothing more.
    pub fn explain(&self, moment: &Moment, pick: u32) -> Option<Phrase> {
        let next = self.next_taken(moment).filter(|&next| self.cell(next) != pick)?;
        Some(match self.log.frontier {
            _ if self.maze.tile(pick) == WALL && !self.maze.rules.enters_walls() => PICK_IS_WALL.into(),
            Frontier::Path => self.explain_on_path(moment, pick, next),
            _ => self.explain_in_frontier(moment, pick),
        })
    }

    fn explain_in_frontier(&self, moment: &Moment, pick: u32) -> Phrase {
        let (spent, entries): (Vec<u32>, Vec<u32>) =
            self.frontier(moment, usize::MAX).into_iter().partition(|&entry| self.is_spent(entry, moment));
        let Some(before) = entries.iter().position(|&entry| self.cell(entry) == pick) else {
            return match self.history(pick, None, moment).next().map(|event| self.status(event)) {
                None => PICK_NOT_FOUND_YET.into(),
                Some(Status::Waiting) => PICK_IS_SET_ASIDE.into(),
                _ if spent.iter().any(|&entry| self.cell(entry) == pick) => PICK_WILL_BE_SKIPPED.into(),
                Some(_) => PICK_WAS_TAKEN.into(),
            };
        };
        let ([own, own_estimate], [least, least_estimate]) = (self.rank(entries[before]), self.rank(entries[0]));
        match self.log.frontier {
            Frontier::Queue => say!(PICK_IS_BEHIND, before + 1),
            Frontier::Deque => {
                let place = self.frontier(moment, usize::MAX).iter().position(|&entry| entry == entries[before]);
                say!(PICK_IS_LATER_IN_DEQUE, place.unwrap_or(before) + 1)
            }
            Frontier::Stack => PICK_IS_BELOW.into(),
            Frontier::Priority if own > least => {
                let digits = (2..6).find(|&digits| number(own, digits) != number(least, digits)).unwrap_or(6);
                say!(PICK_RANKS_LOWER, number(own, digits), number(least, digits))
            }
            Frontier::Priority if own_estimate > least_estimate => say!(PICK_IS_FURTHER, number(own, 2)),
            Frontier::Priority => say!(PICK_IS_NEWER, number(own, 2)),
            _ => PICK_WAS_NOT_CHOSEN.into(),
        }
    }

    /// A stack or a deque may hold a node again that has since been taken or set aside.
    fn is_spent(&self, entry: u32, moment: &Moment) -> bool {
        let latest = self.history(self.cell(entry), Some(self.layer(entry)), moment).next();
        self.log.frontier.keeps_spent_entries() && latest.is_some_and(|event| !self.status(event).is_in_frontier())
    }

    /// The search may back up before it goes on, so a neighbour of the path's end is told of both places.
    fn explain_on_path(&self, moment: &Moment, pick: u32, next: u32) -> Phrase {
        let then = next.checked_sub(1).map_or(*moment, |event| self.after(event));
        let [top, from] = [moment, &then].map(|moment| self.entries_by_age(moment).first().copied());
        let going_on = match from {
            Some(from) if Some(from) != top && self.cell(from) == pick => return PICK_IS_FORK.into(),
            Some(from) => self.explain_from(&then, from, Some(from) == top, pick, self.cell(next)),
            None if !self.seeds.is_empty() => PICK_IS_NOT_NEXT_SEED.into(),
            None if self.current(moment).is_none() => say!(PICK_IS_NOT_FIRST_START, self.pieces.starts.len()),
            None if self.round(&then) > self.round(moment) => say!(PICK_IS_NOT_NEXT_ROUND, self.pieces.starts.len()),
            None => PICK_IS_NOT_NEXT_START.into(),
        };
        let backing_up = match top.filter(|&top| Some(top) != from && self.way(top, pick).is_some()) {
            None => return going_on,
            Some(top) if self.wins(top) => PICK_IS_PAST_GOAL.into(),
            Some(top) if self.is_at_limit(top, moment) => PICK_IS_TOO_DEEP.into(),
            Some(top) => self.why_passed_over(moment, top, pick),
        };
        if backing_up.template == going_on.template { going_on } else { say!(TWO_SENTENCES, backing_up, going_on) }
    }

    /// Why the path goes on from `from` to `right`. Unless that `is_end`, the search has backed up to it.
    fn explain_from(&self, moment: &Moment, from: u32, is_end: bool, pick: u32, right: u32) -> Phrase {
        if self.last_happened(right, moment) == Some(EventKind::Release) {
            return PICK_IS_NOT_OPENED_DOOR.into();
        }
        let place = self.place(self.cell(from));
        // With the same keys and breaks, a cell of the path will not be taken when its turn comes either.
        let is_same_node = |&entry: &u32| (self.cell(entry), self.layer(entry)) == (pick, self.layer(from));
        let is_on_path = self.log.keys_held != KeysHeld::Path
            && self.maze.tile(pick) != WALL
            && self.entries_by_age(moment).iter().any(is_same_node);
        match self.way(from, pick).zip(self.way(from, right)) {
            Some((own, right)) if own.turn > right.turn && !is_on_path && own.fault.is_none() => {
                say!(PICK_IS_TRIED_LATER, place, own.by.name(), right.by.name())
            }
            Some(_) => self.why_passed_over(moment, from, pick),
            None => say!(if is_end { PICK_IS_NOT_BESIDE_END } else { PICK_IS_NOT_BESIDE_FORK }, place),
        }
    }

    /// For a neighbour of `from` that the search does not take from there.
    fn why_passed_over(&self, moment: &Moment, from: u32, pick: u32) -> Phrase {
        if let Some(fault) = self.way(from, pick).and_then(|way| way.fault) {
            return fault;
        }
        let (tile, layer) = (self.maze.tile(pick), self.layer(from));
        let open = self.keyring(&self.keys(moment, Some(layer))).open;
        // Only iterative deepening over cells keeps a key when it backs up, and yet sets no door aside.
        let has_been = |event| self.explores(event) && self.cost(event) <= self.cost(from) + 1.0;
        let was_shut = || self.depth_limit(moment).is_some() && !self.history(pick, None, moment).any(has_been);
        match tile::door_letter(tile) {
            Some(_) if self.last_happened(pick, moment) == Some(EventKind::Wait) => PICK_IS_SET_ASIDE,
            Some(_) if !passable(tile, open) => PICK_IS_SHUT,
            Some(_) if was_shut() => PICK_WAS_SHUT,
            _ if tile == WALL
                && self.maze.rules.breaks > 0
                && self.log.layers[layer as usize].broken == self.maze.rules.breaks =>
            {
                PICK_NEEDS_A_BREAK
            }
            _ => PICK_GAINS_NOTHING,
        }
        .into()
    }

    /// The first move in the search's order that ends on `to` or, failing that, sets out for it.
    fn way(&self, from: u32, to: u32) -> Option<Attempt> {
        let mut book = Rulebook::new(&self.maze, &self.pieces);
        let (cell, state) = (self.cell(from), book.restore(&self.log.layers[self.layer(from) as usize]));
        // Where doors wait, the keys are the search's, so doors and walls are left to the caller.
        let for_caller = [MOVE_HITS_WALL, MOVE_NEEDS_A_BREAK, MOVE_HAS_NO_KEY, MOVE_NEEDS_KEYS];
        let moves = book.moves.len();
        let attempt = |turn: usize| {
            let action = self.log.order.action(turn);
            let by = book.moves[usize::from(action)];
            let fault = match book.act(cell, &state, action) {
                Ok(landing) if landing.cell == to => None,
                _ if book.aim(cell, by).ok()? != to => return None,
                Ok(landing) => Some(say!(PICK_IS_PASSED, self.place(landing.cell))),
                Err(refusal) => (!for_caller.contains(&refusal.template)).then(|| refusal.into()),
            };
            Some(Attempt { turn, by, fault })
        };
        (0..moves).filter_map(attempt).min_by_key(|attempt| attempt.fault.is_some())
    }

    fn last_happened(&self, cell: u32, moment: &Moment) -> Option<EventKind> {
        self.history(cell, None, moment).next().map(|event| self.event(event).kind())
    }
}

/// With so many decimals if it is not whole.
fn number(value: f32, digits: u32) -> String {
    let unit = 10u64.pow(digits);
    let scaled = (f64::from(value) * unit as f64).round() as u64;
    match scaled % unit {
        0 => (scaled / unit).to_string(),
        part => format!("{}.{}", scaled / unit, &(unit + part).to_string()[1..]),
    }
}
