//! The symbol for each tile that a maze has.

use crate::error::{Error, ErrorCode};
use crate::maze::tile::{COSTLIEST, FLOOR, FREE, GOAL, GUARD, PORTAL, START, Tile, WALL};
use crate::maze::{Maze, Numbers, Puzzle};
use crate::messages::{general, say};
use crate::read::caption::symbol_of;
use crate::read::meaning_of;

/// The tiles that `maze` has, as a board shows them or under its ends: walls first, then ground, then pieces.
fn tiles_in(maze: &Maze) -> Vec<Tile> {
    let mut is_there = [false; 256];
    let ends = [(START, maze.start), (GOAL, maze.goal)].into_iter().filter_map(|(end, cell)| cell.and(Some(end)));
    maze.tiles.iter().copied().chain(ends).for_each(|tile| is_there[usize::from(tile)] = true);
    [WALL, FLOOR].into_iter().chain(GUARD..=Tile::MAX).filter(|&tile| is_there[usize::from(tile)]).collect()
}

/// In the order of [`tiles_in`].
pub struct Symbols(pub Vec<(Tile, String)>);

impl Symbols {
    /// Those of `grid` text, with `S` and `G` for the ends where no door has them.
    pub fn letters(maze: &Maze) -> Self {
        let tiles = tiles_in(maze);
        let own = |tile| Puzzle::Grid.symbol(tile).map_or('.', char::from);
        let is_taken = |symbol, before: Tile| tiles.iter().any(|&tile| tile < before && own(tile) == symbol);
        let has_plain_ends = !is_taken('S', Tile::MAX) && !is_taken('G', Tile::MAX);
        let symbol = |tile| match tile {
            START if has_plain_ends => 'S',
            GOAL if has_plain_ends => 'G',
            PORTAL.. if is_taken(own(tile), PORTAL) => symbol_of(tile),
            _ => own(tile),
        };
        Self(tiles.iter().map(|&tile| (tile, symbol(tile).into())).collect())
    }

    /// 1 for a wall and 0 for floor, with the rest counted on from 2. Costs and heights stand for themselves.
    pub fn numbers(maze: &Maze) -> Self {
        let tiles = tiles_in(maze);
        let has_heights = maze.rules.numbers == Numbers::Heights;
        let has_costs = tiles.iter().any(|tile| (GUARD..=FREE).contains(tile));
        let mut others = if has_costs { 10.. } else { 2.. };
        let number = |tile| match tile {
            WALL if has_costs || has_heights => -1,
            FLOOR => has_costs.into(),
            START | GOAL if has_heights => has_costs.into(),
            GUARD.. if has_heights => -others.next().unwrap_or_default(),
            WALL | GUARD..=COSTLIEST => tile.into(),
            FREE => 0,
            _ => others.next().unwrap_or_default(),
        };
        Self(tiles.iter().copied().zip(tiles.iter().copied().map(number).map(|it: i32| it.to_string())).collect())
    }

    /// The user's own, one for each of [`tiles_in`]. The only start or goal may look like floor.
    ///
    /// # Errors
    /// If they are neither all single characters nor all whole numbers, or two tiles could not be told apart.
    pub fn chosen(maze: &Maze, given: Vec<String>) -> Result<Self, Error> {
        let symbols =
            Self(tiles_in(maze).into_iter().zip(given.into_iter().chain(std::iter::repeat(String::new()))).collect());
        let is_character = |symbol: &str| matches!(symbol.chars().collect::<Vec<_>>()[..], [one] if !one.is_control() && !"\"\\,".contains(one));
        for (index, (tile, symbol)) in symbols.0.iter().enumerate() {
            if !symbols.is_numbers() && !is_character(symbol) {
                return Err(Error::new(ErrorCode::BadOption, say!(general::BAD_SYMBOL, symbol.as_str())));
            }
            let is_placed = matches!(*tile, START | GOAL) && !symbols.shows(*tile) && maze.places_of(*tile).len() == 1;
            if !is_placed && symbols.0[..index].iter().any(|(_, other)| other == symbol) {
                return Err(Error::new(ErrorCode::BadOption, say!(general::SYMBOL_TWICE, symbol.as_str())));
            }
        }
        Ok(symbols)
    }

    pub(super) fn of(&self, tile: Tile) -> &str {
        self.0.iter().find(|it| it.0 == tile).map_or("", |it| &it.1)
    }

    /// Whether every one is a whole number, written as each language would read it.
    pub(super) fn is_numbers(&self) -> bool {
        self.0.iter().all(|(_, symbol)| symbol.parse::<i32>().is_ok_and(|number| number.to_string() == *symbol))
    }

    pub(super) fn is_floor(&self, tile: Tile) -> bool {
        self.of(tile) == self.of(FLOOR)
    }

    pub(super) fn shows(&self, end: Tile) -> bool {
        !self.is_floor(end)
    }

    /// Each symbol with its meaning.
    pub(super) fn legend(&self) -> Vec<(String, String)> {
        let own = self.0.iter().filter(|&&(tile, _)| tile == FLOOR || !self.is_floor(tile));
        own.map(|(tile, symbol)| (symbol.clone(), meaning_of(*tile))).collect()
    }
}
