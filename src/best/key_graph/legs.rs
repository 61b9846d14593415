//! Finds the legs from one stop: for each key and for the goal, the cheapest way by each set of doors worth opening.

use super::key_set::KeySet;
use crate::graph::{Cells, Edge, Graph, Node};
use crate::maze::Distance;
use crate::maze::tile::{self, LETTERS, LetterSet};
use crate::maze::{Maze, Pieces, Win};
use crate::rules::{Action, Keyring, keys_are_alike};
use crate::search::PriorityQueue;

/// The ways that one flood may hold, at about 50 bytes each, and that all the floods may make between them.
const WAY_BUDGET: usize = 4_000_000;
const WORK_BUDGET: u64 = 100_000_000;
const MOST_STOPS: usize = 250;
const NONE: u32 = u32::MAX;

/// Where legs begin and end: the keys that matter in reading order, then the starts.
pub struct Stops {
    pub cells: Vec<u32>,
    pub key_count: usize,
    /// What a walker gains on each stop.
    pub gains: Vec<KeySet>,
    /// For each door letter: its keys, and how many of those open it.
    pub locks: Vec<(usize, KeySet, u32)>,
    /// The keys that win, if that is how to win.
    pub collection: Option<KeySet>,
}

impl Stops {
    pub fn open_doors(&self, held: KeySet) -> LetterSet {
        let is_open =
            |&(letter, keys, needed): &(usize, KeySet, u32)| u32::from((held & keys).count_ones() >= needed) << letter;
        self.locks.iter().map(is_open).sum()
    }
}

#[derive(Clone, Copy)]
pub struct Leg {
    /// A key's stop; `None` for a goal.
    pub to: Option<u8>,
    pub cost: Distance,
    pub doors: LetterSet,
    /// The keys that lie on the way.
    pub passed: KeySet,
}

/// One way to a node. It is kept only if no way as cheap needs fewer doors.
struct Approach {
    node: Node,
    doors: LetterSet,
    passed: KeySet,
    parent: u32,
    /// The one before it at the same node.
    sibling: u32,
}

pub struct LegFinder {
    pub stops: Stops,
    pub found: Vec<Leg>,
    work: u64,
    graph: Cells,
    nodes: Vec<Node>,
    keyed_doors: LetterSet,
    approaches: Vec<Approach>,
    /// By node: its latest approach that has been taken from the queue.
    latest: Vec<u32>,
    queue: PriorityQueue,
    is_flooding: bool,
    taken: u32,
}

impl LegFinder {
    /// Whether the keys that matter fit in a set, and they and the starts in a byte.
    pub fn fits(maze: &Maze, pieces: &Pieces) -> bool {
        let letters = if maze.rules.win == Win::Keys { LetterSet::MAX >> 6 } else { pieces.keyed_doors() };
        let keys: u32 = tile::letters_in(letters).map(|letter| pieces.keys[letter]).sum();
        keys as usize + pieces.starts.len() <= MOST_STOPS && (keys <= KeySet::BITS || keys_are_alike(&maze.rules))
    }

    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let (collects, are_alike, keyed_doors) =
            (maze.rules.win == Win::Keys, keys_are_alike(&maze.rules), pieces.keyed_doors());
        let mut keys = Vec::new();
        maze.for_each_piece(&mut |cell, piece| {
            keys.extend(
                tile::key_letter(piece)
                    .filter(|letter| collects || keyed_doors >> letter & 1 != 0)
                    .map(|it| (cell, it)),
            );
        });
        let (mut by_letter, mut gains) = ([0; LETTERS], Vec::new());
        for (index, &(_, letter)) in keys.iter().enumerate() {
            gains.push(1 << if are_alike { letter } else { index });
            by_letter[letter] |= gains[index];
        }
        for start in &pieces.starts {
            gains.push(keys.iter().position(|(key, _)| key == start).map_or(0, |key| gains[key]));
        }
        let needed = Keyring::new(&maze.rules, pieces).needed;
        let stops = Stops {
            cells: keys.iter().map(|&(cell, _)| cell).chain(pieces.starts.iter().copied()).collect(),
            key_count: keys.len(),
            locks: tile::letters_in(keyed_doors).map(|letter| (letter, by_letter[letter], needed[letter])).collect(),
            collection: collects.then(|| by_letter.iter().fold(0, |all, keys| all | keys)),
            gains,
        };
        let mut graph = Cells::new(maze, pieces);
        Self {
            nodes: stops.cells.iter().map(|&cell| graph.root(cell)).collect(),
            latest: vec![NONE; graph.nodes()],
            stops,
            found: Vec::new(),
            work: 0,
            graph,
            keyed_doors,
            approaches: Vec::new(),
            queue: PriorityQueue::default(),
            is_flooding: false,
            taken: 0,
        }
    }

    /// Does about `work` steps of a flood from a stop, to everywhere or just until it has walked `wanted`. Returns
    /// whether the flood is over, or `None` past the budget.
    pub fn flood(&mut self, from: usize, wanted: Option<&Leg>, work: u32) -> Option<bool> {
        if !std::mem::replace(&mut self.is_flooding, true) {
            self.approaches.drain(..).for_each(|approach| self.latest[approach.node as usize] = NONE);
            self.approaches.push(Approach { node: self.nodes[from], doors: 0, passed: 0, parent: NONE, sibling: NONE });
            self.queue.clear();
            self.queue.push(0, 0, 0);
            self.found.clear();
        }
        for _ in 0..work {
            let is_over = self.step(wanted);
            if is_over {
                self.is_flooding = false;
                return Some(true);
            }
            if self.approaches.len() > WAY_BUDGET || self.work > WORK_BUDGET {
                return None;
            }
        }
        Some(false)
    }

    /// Whether floods from every stop would fit the budget, going by the first few.
    pub fn is_on_course(&self, floods: usize) -> bool {
        self.work / floods as u64 * self.stops.cells.len() as u64 <= WORK_BUDGET
    }

    /// Returns true once the flood is over.
    #[inline(always)]
    fn step(&mut self, wanted: Option<&Leg>) -> bool {
        let Some((index, cost)) = self.queue.pop() else { return true };
        let Approach { node, doors, mut passed, .. } = self.approaches[index as usize];
        if self.is_beaten(node, doors) {
            return false;
        }
        self.approaches[index as usize].sibling = std::mem::replace(&mut self.latest[node as usize], index);
        self.taken = index;
        let key = tile::key_letter(self.graph.tile(node))
            .and_then(|_| self.nodes[..self.stops.key_count].binary_search(&node).ok());
        let wins = self.graph.is_goal(node);
        if wins || key.is_some() {
            let to = key.filter(|_| !wins).map(|key| key as u8);
            if wanted.is_some_and(|leg| (leg.to, leg.doors) == (to, doors)) {
                return true;
            }
            if self.found.iter().all(|leg| leg.to != to || leg.doors & !doors != 0) {
                self.found.push(Leg { to, cost, doors, passed });
            }
            let Some(key) = to else { return false };
            passed |= self.stops.gains[usize::from(key)];
        }
        let allowed = wanted.map_or(self.keyed_doors, |leg| leg.doors);
        for action in 0..self.graph.actions() as Action {
            let Some(Edge { to: next, cost: price }) = self.graph.successor(node, action) else { continue };
            let doors = doors | tile::door_letter(self.graph.tile(next)).map_or(0, |letter| 1 << letter);
            if doors & !allowed == 0 && !self.is_beaten(next, doors) {
                self.queue.push(self.approaches.len() as u32, cost + price, 0);
                self.approaches.push(Approach { node: next, doors, passed, parent: index, sibling: NONE });
            }
        }
        false
    }

    /// Whether the node has been reached, and so no more dearly, by some of these doors or all.
    #[inline(always)]
    fn is_beaten(&mut self, node: Node, doors: LetterSet) -> bool {
        let mut other = self.latest[node as usize];
        while let Some(approach) = self.approaches.get(other as usize) {
            self.work += 1;
            if approach.doors & !doors == 0 {
                return true;
            }
            other = approach.sibling;
        }
        false
    }

    /// From its stop to its end.
    pub fn cells_of_last_leg(&self) -> Vec<u32> {
        let back = std::iter::successors(self.approaches.get(self.taken as usize), |it| {
            self.approaches.get(it.parent as usize)
        });
        let mut cells: Vec<u32> = back.map(|approach| self.graph.cell(approach.node)).collect();
        cells.reverse();
        cells
    }
}
