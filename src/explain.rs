//! Says why a maze has no solution.

use crate::maze::tile::{self, DOOR, KEY, LETTERS, WALL};
use crate::maze::{Maze, Pieces, Rules, Win};
use crate::messages::rules::RULES_FORBID;
use crate::messages::solving::*;
use crate::messages::{Argument, say};
use crate::note::Note;
use crate::rules::{Features, Keyring, ends, neighbours, passable};
use std::collections::VecDeque;

/// A cell's label is the letter of the first shut door on the way to it, or one of these.
const REACHED: u8 = LETTERS as u8;
const WALLED_OFF: u8 = REACHED + 1;

/// The reasons an unsolvable maze cannot be solved, beyond its oddities (no start, no goal, a door with no key).
pub fn reasons(maze: &Maze, pieces: &Pieces) -> Vec<Note> {
    let (rules, mut notes) = (maze.rules, Vec::new());
    if pieces.starts.is_empty() || (rules.win == Win::Goal && pieces.goals.is_empty()) {
        return notes;
    }
    let is_to_border = matches!(rules.win, Win::Border | Win::Edge);
    if is_to_border && ends(maze, pieces).is_empty() {
        return vec![Note::new("no_goal", NO_OPEN_BORDER)];
    }
    let unbroken = Maze { rules: Rules { breaks: 0, ..rules }, ..maze.clone() };
    if !Features::of(&unbroken, pieces).guarantees.compiles {
        return vec![Note::new("no_route", RULES_FORBID)];
    }
    if rules.breaks > 0 {
        return vec![Note::new("walled_off", say!(TOO_FEW_BREAKS, rules.breaks))];
    }
    let labels = if pieces.doors == 0 && rules.win != Win::Keys { Vec::new() } else { label_cells(maze, pieces) };
    let label = |cell: &u32| labels.get(*cell as usize).copied().unwrap_or(WALLED_OFF);
    let lost_keys = |letter: usize| maze.cells_of(KEY + letter as u8).into_iter().filter(|key| label(key) != REACHED);
    let targets = if rules.win == Win::Keys { (0..LETTERS).flat_map(lost_keys).collect() } else { ends(maze, pieces) };
    // The flood pools the keys of all the starts, so it may get further than any one walker.
    if (rules.win == Win::Keys && targets.is_empty()) || targets.iter().any(|cell| label(cell) == REACHED) {
        return vec![Note::new("keys_out_of_reach", NO_START_SUFFICES).about(pieces.starts.clone())];
    }
    let doors_before = |cells: &[u32]| {
        let doors = cells.iter().map(label).filter(|&label| label < REACHED);
        doors.fold(0, |set, door| set | 1 << door)
    };
    let mut blockers = doors_before(&targets);
    if rules.win == Win::Keys {
        let phrase = say!(KEYS_UNCOLLECTED, places_of_keys(maze, &targets, &label, None));
        notes.push(Note::new("keys_out_of_reach", phrase).about(targets));
    } else if blockers == 0 {
        let reason = if is_to_border { BORDER_WALLED_OFF } else { maze.puzzle.definition().walled_off };
        return vec![Note::new("walled_off", reason).about(targets)];
    }
    let (needed, mut explained) = (Keyring::new(&rules, pieces).needed, 0);
    while let Some(letter) = tile::letters_in(blockers & !explained & pieces.keyed_doors()).next() {
        let lost: Vec<u32> = lost_keys(letter).collect();
        (blockers, explained) = (blockers | doors_before(&lost), explained | 1 << letter);
        let (name, places) = (tile::door_name(letter), places_of_keys(maze, &lost, &label, Some(letter)));
        let phrase = match pieces.keys[letter] - lost.len() as u32 {
            0 => say!(ALL_KEYS_MISSING, name, needed[letter], places),
            reached => say!(KEYS_MISSING, name, needed[letter], reached, places),
        };
        notes.push(Note::new("keys_out_of_reach", phrase).about(lost).about(maze.cells_of(DOOR + letter as u8)));
    }
    notes
}

/// Where the keys that cannot be reached are, a clause for each door that shuts some in.
fn places_of_keys(maze: &Maze, lost: &[u32], label: &dyn Fn(&u32) -> u8, own: Option<usize>) -> Vec<Argument> {
    let clause = |wanted: u8| {
        let keys = lost.iter().filter(|key| label(key) == wanted);
        let (first, count) = (keys.clone().min()?, keys.count());
        let place = match usize::from(wanted) {
            door if Some(door) == own => say!(LOST_BEHIND_OWN_DOOR, tile::door_name(door)),
            door @ ..LETTERS => say!(LOST_BEHIND_DOOR, tile::door_name(door)),
            _ => LOST_BEHIND_WALLS.into(),
        };
        let template = if count == 1 { KEY_LOST } else { KEYS_LOST };
        Some(say!(template, maze.row_and_column(*first), place, count).into())
    };
    (0..=WALLED_OFF).filter_map(clause).collect()
}

/// Floods by the rules, then on through the doors that stayed shut, fewest doors first.
fn label_cells(maze: &Maze, pieces: &Pieces) -> Vec<u8> {
    let mut labels = vec![WALLED_OFF; maze.tiles.len()];
    let mut queue: VecDeque<u32> = pieces.starts.iter().copied().collect();
    queue.iter().for_each(|&start| labels[start as usize] = REACHED);
    let (mut keyring, mut shut_doors) = (Keyring::new(&maze.rules, pieces), Vec::new());
    while !queue.is_empty() {
        while let Some(cell) = queue.pop_front() {
            let label = labels[cell as usize];
            if tile::key_letter(maze.tile(cell)).is_some_and(|letter| label == REACHED && keyring.pick_up(letter)) {
                queue.extend(shut_doors.extract_if(.., |door| passable(maze.tile(*door), keyring.open)));
            }
            for (_, next) in neighbours(maze, cell).filter(|&(_, next)| maze.tile(next) != WALL) {
                if labels[next as usize] == WALLED_OFF {
                    labels[next as usize] = label;
                    if passable(maze.tile(next), keyring.open) { queue.push_back(next) } else { shut_doors.push(next) }
                }
            }
        }
        for door in shut_doors.drain(..) {
            if labels[door as usize] == REACHED {
                labels[door as usize] = maze.tile(door) - DOOR;
            }
            queue.push_back(door);
        }
    }
    labels
}
