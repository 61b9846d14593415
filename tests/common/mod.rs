//! A brute-force solver and random mazes. It works on the text, and shares no code with the crate.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod rules;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

pub fn cost(solution: &mazelab::Solution) -> Option<u32> {
    solution.exact_cost.map(|cost| cost.rounded() as u32)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |count| count.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2157), failure_persistence: None, ..ProptestConfig::default() }
}

#[derive(Clone, PartialEq)]
pub struct Grid {
    pub cells: Vec<u8>,
    pub cols: usize,
    pub is_rescue: bool,
}

impl std::fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:?}", self.text())
    }
}

impl Grid {
    pub fn of(maze: &mazelab::Maze) -> Self {
        let cells = maze.text().lines().skip(1).flat_map(str::bytes).collect();
        Self { cells, cols: maze.cols() as usize, is_rescue: maze.puzzle() == mazelab::Puzzle::Rescue }
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.cols).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
    }

    pub fn text(&self) -> String {
        format!("{} {}\n{}\n", self.rows().len(), self.cols, self.rows().join("\n"))
    }

    pub fn solve(&self, options: &mazelab::Options) -> mazelab::Solution {
        (if self.is_rescue { mazelab::solve_rescue } else { mazelab::solve_treasure })(&self.text(), options).unwrap()
    }

    pub fn starts(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| b"Sr".contains(&self.cells[cell])).collect()
    }

    pub fn is_goal(&self, cell: usize) -> bool {
        self.cells[cell] == if self.is_rescue { b'a' } else { b'G' }
    }

    /// The neighbours that are not walls, in an order such as "URDL".
    pub fn neighbours(&self, cell: usize, order: &str) -> Vec<usize> {
        let step = |direction| match direction {
            'U' => cell.checked_sub(self.cols),
            'R' => (cell % self.cols + 1 < self.cols).then_some(cell + 1),
            'D' => Some(cell + self.cols).filter(|&below| below < self.cells.len()),
            _ => (!cell.is_multiple_of(self.cols)).then(|| cell - 1),
        };
        order.chars().filter_map(step).filter(|&next| !b"X#".contains(&self.cells[next])).collect()
    }

    fn keys(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| !self.is_rescue && self.cells[cell].is_ascii_lowercase()).collect()
    }

    fn can_enter(&self, cell: usize, keys: &[usize], is_held: impl Fn(usize) -> bool) -> bool {
        let own = || (0..keys.len()).filter(|&key| self.cells[keys[key]] == self.cells[cell].to_ascii_lowercase());
        !(b'A'..=b'E').contains(&self.cells[cell]) || (own().count() > 0 && own().all(is_held))
    }

    fn toll(&self, cell: usize) -> u32 {
        1 + u32::from(self.cells[cell] == b'x')
    }

    /// Dijkstra over every (cell, set of keys held).
    pub fn least_cost(&self) -> Option<u32> {
        let keys = self.keys();
        let mut heap: BinaryHeap<_> = self.starts().into_iter().map(|start| Reverse((0, start, 0u64))).collect();
        let mut done = HashSet::new();
        while let Some(Reverse((cost, cell, held))) = heap.pop() {
            if self.is_goal(cell) {
                return Some(cost);
            }
            for next in if done.insert((cell, held)) { self.neighbours(cell, "URDL") } else { Vec::new() } {
                if self.can_enter(next, &keys, |key| held >> key & 1 == 1) {
                    let gained = keys.iter().position(|&key| key == next).map_or(0, |key| 1 << key);
                    heap.push(Reverse((cost + self.toll(next), next, held | gained)));
                }
            }
        }
        None
    }

    /// Walks a route by the rules, and returns its cost. Panics if it breaks one.
    pub fn walk(&self, route: &[u32]) -> u32 {
        let route: Vec<usize> = route.iter().map(|&cell| cell as usize).collect();
        let (keys, mut trodden) = (self.keys(), HashSet::new());
        assert!(self.starts().contains(&route[0]), "the route must begin at a start");
        assert!(self.is_goal(route[route.len() - 1]), "the route must end at a goal");
        for pair in route.windows(2) {
            assert!(!self.is_goal(pair[0]), "the route goes on past a goal");
            assert!(self.neighbours(pair[0], "URDL").contains(&pair[1]), "{pair:?} is not a move");
            assert!(self.can_enter(pair[1], &keys, |key| trodden.contains(&keys[key])), "door {} is shut", pair[1]);
            trodden.insert(pair[1]);
        }
        route[1..].iter().map(|&cell| self.toll(cell)).sum()
    }
}

/// Random ground, with `pieces` dropped on it in turn; a later one may cover an earlier one.
fn grids(side: usize, ground: &'static [u8], pieces: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Grid> {
    (1..=side, 1..=side, pieces).prop_flat_map(move |(rows, cols, pieces)| {
        let places = prop::collection::vec(0..rows * cols, pieces.len());
        (prop::collection::vec(prop::sample::select(ground), rows * cols), places).prop_map(
            move |(mut cells, places)| {
                places.into_iter().zip(&pieces).for_each(|(place, &piece)| cells[place] = piece);
                Grid { cells, cols, is_rescue: ground.contains(&b'#') }
            },
        )
    })
}

fn some_of(symbols: &'static [u8], most: usize, then: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(prop::sample::select(symbols), 0..=most).prop_map(move |some| [&some, then].concat())
}

pub fn treasure_grids(side: usize) -> impl Strategy<Value = Grid> {
    prop_oneof![
        grids(side, b"...X", some_of(b"aabbcdeAABBCDEG", 14, b"GS")),
        grids(side, b"......XAAB", some_of(b"aab", 7, b"abGS")),
        grids(side, b"........XABCDE", some_of(b"abcde", 4, b"abcdeGS")),
    ]
}

pub fn rescue_grids(side: usize) -> impl Strategy<Value = Grid> {
    prop_oneof![grids(side, b"....#xx", some_of(b"rrrra", 4, b"ar")), grids(side, b"..#x", some_of(b"r", 1, b"ar"))]
}

pub fn plain_grids(side: usize) -> impl Strategy<Value = Grid> {
    grids(side, b"...X", some_of(b"G", 1, b"GS"))
}

pub fn any_grids(side: usize) -> impl Strategy<Value = Grid> {
    prop_oneof![treasure_grids(side), rescue_grids(side)]
}
