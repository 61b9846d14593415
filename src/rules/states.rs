//! The textbook's space: a node is a cell, the keys held and the walls broken.
//!
//! The nodes that share their keys and breaks are a *layer*: one more copy of the board. Most layers are never reached,
//! and of most others only a part, so nodes are numbered a page of places at a time, as the search first meets them.

use super::doors::{Keyring, keys_are_alike, passable};
use super::estimate::Estimate;
use super::moves::{Distance, Way, opposite, way_count};
use super::padded::{PaddedGrid, UNBREAKABLE};
use super::space::{Layer, Node, Space};
use crate::maze::tile::{self, LETTERS, LetterSet, WALL};
use crate::maze::{Maze, Moves, Pieces, Win};
use rustc_hash::FxHashMap;

const PAGE: u32 = 16;
const NO_PAGE: u32 = u32::MAX;

/// In units of about one node. A search keeps up to 5 bytes for each, in arrays that grow by doubling.
const BUDGET: usize = 1 << 25;
/// What a layer costs beside its keys and its table of pages.
const LAYER_UNITS: usize = 24;

/// The walls broken, then one bit for each key.
type Holding = Vec<u32>;

pub struct States {
    grid: PaddedGrid,
    estimate: Estimate,
    starts: Vec<u32>,
    breaks: u32,
    collects_keys: bool,
    no_keys: Keyring,
    /// The place of each key that has a bit, in reading order; then, where keys are alike, the bit of each letter.
    keys: Vec<u32>,
    letter_bits: Option<[u32; LETTERS]>,
    layers: Vec<LayerEntry>,
    layers_by_holding: FxHashMap<Holding, u32>,
    /// By layer and place over [`PAGE`]: the page's number.
    page_table: Vec<u32>,
    pages_a_layer: usize,
    /// By page: its layer and its first place.
    pages: Vec<[u32; 2]>,
    budget: usize,
}

struct LayerEntry {
    holding: Holding,
    open: LetterSet,
    has_every_key: bool,
}

impl States {
    pub fn new(maze: &Maze, pieces: &Pieces) -> Self {
        let (grid, are_alike) = (PaddedGrid::new(maze, pieces), keys_are_alike(&maze.rules));
        let (mut keys, mut letter_bits) = (Vec::new(), [u32::MAX; LETTERS]);
        maze.for_each_piece(&mut |cell, piece| {
            if let Some(letter) =
                tile::key_letter(piece).filter(|&letter| !are_alike || letter_bits[letter] == u32::MAX)
            {
                letter_bits[letter] = keys.len() as u32;
                keys.push(grid.place(cell));
            }
        });
        let mut states = Self {
            estimate: Estimate::new(maze, pieces),
            starts: pieces.starts.iter().map(|&cell| grid.place(cell)).collect(),
            breaks: maze.rules.breaks,
            collects_keys: maze.rules.win == Win::Keys,
            no_keys: Keyring::new(&maze.rules, pieces),
            letter_bits: are_alike.then_some(letter_bits),
            layers: Vec::new(),
            layers_by_holding: FxHashMap::default(),
            page_table: Vec::new(),
            pages_a_layer: grid.places().div_ceil(PAGE as usize),
            pages: Vec::new(),
            // Costs with diagonals take twice the room.
            budget: if grid.moves == Moves::Octile { BUDGET / 2 } else { BUDGET },
            grid,
            keys,
        };
        states.layer_of(vec![0; 1 + states.keys.len().div_ceil(32)]);
        states
    }

    #[inline(always)]
    fn layer_and_place(&self, node: Node) -> (u32, u32) {
        let [layer, first] = self.pages[(node / PAGE) as usize];
        (layer, first + node % PAGE)
    }

    #[inline(always)]
    fn node(&mut self, layer: u32, place: u32) -> Node {
        let page = &mut self.page_table[layer as usize * self.pages_a_layer + (place / PAGE) as usize];
        if *page == NO_PAGE {
            *page = self.pages.len() as u32;
            self.pages.push([layer, place - place % PAGE]);
        }
        *page * PAGE + place % PAGE
    }

    fn keys_in<'a>(&'a self, holding: &'a [u32], are_held: bool) -> impl Iterator<Item = u32> {
        let keys = self.keys.iter().enumerate();
        keys.filter(move |(bit, _)| (holding[1 + bit / 32] >> (bit % 32) & 1 != 0) == are_held).map(|(_, &key)| key)
    }

    fn layer_of(&mut self, holding: Holding) -> u32 {
        if let Some(&layer) = self.layers_by_holding.get(&holding) {
            return layer;
        }
        let mut keyring = self.no_keys.clone();
        for letter in self.keys_in(&holding, true).filter_map(|key| tile::key_letter(self.grid.tile(key))) {
            keyring.pick_up(letter);
        }
        let (layer, has_every_key) = (self.layers.len() as u32, self.keys_in(&holding, false).next().is_none());
        self.layers_by_holding.insert(holding.clone(), layer);
        self.layers.push(LayerEntry { holding, open: keyring.open, has_every_key });
        self.page_table.resize(self.page_table.len() + self.pages_a_layer, NO_PAGE);
        layer
    }

    /// The layer after stepping on a wall or a key, or else the one before.
    #[inline(never)]
    fn hop(&mut self, layer: u32, place: u32, forwards: bool) -> u32 {
        let holding = &self.layers[layer as usize].holding;
        let (word, value) = match tile::key_letter(self.grid.tile(place)) {
            None => (0, if forwards { holding[0] + 1 } else { holding[0] - 1 }),
            Some(letter) => {
                let own_bit = || self.keys.binary_search(&place).unwrap_or(0);
                let bit = self.letter_bits.map_or_else(own_bit, |bits| bits[letter] as usize);
                (1 + bit / 32, holding[1 + bit / 32] & !(1 << (bit % 32)) | u32::from(forwards) << (bit % 32))
            }
        };
        if holding[word] == value {
            return layer;
        }
        let mut holding = holding.clone();
        holding[word] = value;
        self.layer_of(holding)
    }

    #[inline(always)]
    fn arrive(&mut self, layer: u32, place: u32) -> Node {
        let tile = self.grid.tile(place);
        let hops = tile == WALL || tile::key_letter(tile).is_some();
        let layer = if hops { self.hop(layer, place, true) } else { layer };
        self.node(layer, place)
    }
}

impl Space for States {
    fn starts(&mut self) -> Vec<Node> {
        (0..self.starts.len()).map(|index| self.arrive(0, self.starts[index])).collect()
    }

    #[inline(always)]
    fn ways(&self) -> usize {
        way_count(self.grid.moves)
    }

    #[inline(always)]
    fn successor(&mut self, node: Node, way: Way) -> Option<Node> {
        let (layer, place) = self.layer_and_place(node);
        let next = self.grid.step(place, way)?;
        let may_enter = match self.grid.tile(next) {
            WALL => self.breaks > 0 && self.layers[layer as usize].holding[0] < self.breaks,
            UNBREAKABLE => false,
            tile => passable(tile, self.layers[layer as usize].open),
        };
        may_enter.then(|| self.arrive(layer, next))
    }

    #[inline(always)]
    fn cost(&self, node: Node, way: Way) -> Distance {
        self.grid.cost(self.layer_and_place(node).1, way)
    }

    #[inline(always)]
    fn is_goal(&self, node: Node) -> bool {
        let (layer, place) = self.layer_and_place(node);
        if self.collects_keys { self.layers[layer as usize].has_every_key } else { self.grid.is_end(place) }
    }

    fn goals(&mut self) -> Vec<Node> {
        if self.collects_keys {
            return self.starts();
        }
        let places: Vec<u32> = self.grid.ends().filter(|&place| passable(self.grid.tile(place), 0)).collect();
        let starts_that_win = self.starts().into_iter().filter(|&start| self.is_goal(start)).collect::<Vec<_>>();
        if starts_that_win.is_empty() {
            places.into_iter().map(|place| self.node(0, place)).collect()
        } else {
            starts_that_win
        }
    }

    fn estimate(&self, node: Node) -> Distance {
        let (layer, place) = self.layer_and_place(node);
        let here = self.grid.row_and_col(place);
        if !self.collects_keys {
            return self.estimate.from(here);
        }
        let missing = self.keys_in(&self.layers[layer as usize].holding, false);
        missing.map(|key| self.estimate.between(here, self.grid.row_and_col(key))).max().unwrap_or(0)
    }

    fn predecessor(&mut self, node: Node, way: Way, hopped: bool) -> Node {
        let (layer, place) = self.layer_and_place(node);
        let layer = if hopped { self.hop(layer, place, false) } else { layer };
        self.node(layer, self.grid.beside(place, opposite(way)))
    }

    fn cell(&self, node: Node) -> u32 {
        self.grid.cell(self.layer_and_place(node).1)
    }

    #[inline(always)]
    fn nodes(&self) -> usize {
        self.pages.len() * PAGE as usize
    }

    #[inline(always)]
    fn grows(&self) -> bool {
        true
    }

    fn is_over_budget(&self) -> bool {
        // Making a layer looks at every key, so each counts for the work as well as for the room.
        self.nodes() + self.page_table.len() + self.layers.len() * (LAYER_UNITS + self.keys.len()) > self.budget
    }

    #[inline(always)]
    fn layer(&self, node: Node) -> u32 {
        self.layer_and_place(node).0
    }

    fn layers(&self) -> Vec<Layer> {
        let describe = |LayerEntry { holding, .. }: &LayerEntry| Layer {
            keys: self.keys_in(holding, true).map(|key| self.grid.cell(key)).collect(),
            broken: holding[0],
            is_backward: false,
        };
        self.layers.iter().map(describe).collect()
    }
}
