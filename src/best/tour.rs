//! Turns a search tree into a legal walk.
//!
//! The way to the goal may pass doors, whose keys may lie past other doors. Those keys are listed in depth-first
//! order, and the walk sweeps the list, taking each key it can reach by then. Every sweep opens a door letter and
//! crosses each branch at most twice, so the walk is linear in the cells however many keys there are.

use crate::maze::Pieces;
use crate::maze::tile::{self, LetterSet};
use crate::rules::{Keyring, neighbours};
use crate::search::Tree;

/// On the way to the goal or to a key that is needed.
const NEEDED: u8 = 16;
const TO_GOAL: u8 = 32;
/// Between the root and the walker.
const ON_PATH: u8 = 64;
const WALKED: u8 = 128;

pub fn tour(mut tree: Tree, pieces: &Pieces) -> Vec<u32> {
    let (mut root, mut climber) = (tree.goal, Some(tree.goal));
    while let Some(cell) = climber {
        tree.set(cell, TO_GOAL, true);
        (root, climber) = (cell, tree.parent(cell));
    }
    let letters = mark_needed(&mut tree);
    let keys = keys_depth_first(&tree, root, letters);
    let mut walker = Walker { keyring: Keyring::new(&tree.maze.rules, pieces), tree, route: vec![root] };
    walker.pick_up(root);
    walker.tree.set(walker.route[0], ON_PATH, true);
    for _sweep in tile::letters_in(letters) {
        for &(key, doors_before) in &keys {
            if !walker.tree.has(key, WALKED) && doors_before & !walker.keyring.open == 0 {
                walker.walk_to(key);
            }
        }
    }
    walker.walk_to(walker.tree.goal);
    walker.route
}

/// Marks the ways to the goal and to every key it depends on. Returns those keys' letters.
fn mark_needed(tree: &mut Tree) -> LetterSet {
    let mut letters = 0;
    let mut targets = vec![tree.goal];
    while let Some(target) = targets.pop() {
        let mut climber = Some(target);
        while let Some(cell) = climber.filter(|&cell| !tree.has(cell, NEEDED)) {
            tree.set(cell, NEEDED, true);
            if let Some(letter) = tile::door_letter(tree.maze.tile(cell)).filter(|letter| letters >> letter & 1 == 0) {
                letters |= 1 << letter;
                targets.extend(tree.keys.iter().filter(|&&key| tile::key_letter(tree.maze.tile(key)) == Some(letter)));
            }
            climber = tree.parent(cell);
        }
    }
    letters
}

/// The needed keys, each with the doors on the way to it. The goal's branch comes last, to save walking back.
fn keys_depth_first(tree: &Tree, root: u32, letters: LetterSet) -> Vec<(u32, LetterSet)> {
    let mut keys = Vec::new();
    let mut pending = vec![(root, 0)];
    while let Some((cell, doors_before)) = pending.pop() {
        let tile = tree.maze.tile(cell);
        let doors = doors_before | tile::door_letter(tile).map_or(0, |letter| 1 << letter);
        if tile::key_letter(tile).is_some_and(|letter| letters >> letter & 1 != 0) {
            keys.push((cell, doors));
        }
        for towards_goal in [true, false] {
            for (_, child) in neighbours(&tree.maze, cell) {
                if tree.has(child, NEEDED)
                    && tree.has(child, TO_GOAL) == towards_goal
                    && tree.parent(child) == Some(cell)
                {
                    pending.push((child, doors));
                }
            }
        }
    }
    keys
}

struct Walker {
    tree: Tree,
    route: Vec<u32>,
    keyring: Keyring,
}

impl Walker {
    fn walk_to(&mut self, target: u32) {
        let descent: Vec<u32> = self.tree.ancestry(target).take_while(|&cell| !self.tree.has(cell, ON_PATH)).collect();
        let fork = descent.last().map_or(Some(target), |&cell| self.tree.parent(cell));
        let mut here = self.route.last().copied();
        while let Some(cell) = here.filter(|_| here != fork) {
            self.tree.set(cell, ON_PATH, false);
            here = self.tree.parent(cell);
            self.route.extend(here);
        }
        for &cell in descent.iter().rev() {
            self.pick_up(cell);
            self.tree.set(cell, ON_PATH, true);
            self.route.push(cell);
        }
    }

    fn pick_up(&mut self, cell: u32) {
        if let Some(letter) = tile::key_letter(self.tree.maze.tile(cell)).filter(|_| !self.tree.has(cell, WALKED)) {
            self.keyring.pick_up(letter);
        }
        self.tree.set(cell, WALKED, true);
    }
}
