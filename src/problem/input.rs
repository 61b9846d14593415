//! One case as a judge gives it, before any rule is applied.

use super::Definition;
use super::bounds::Promise;
use super::layout::Field;
use super::symbols::Code;
use crate::maze::tile::{self, GOAL, START, Tile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub levels: u32,
    /// Of one level. The levels follow one another in `cells`.
    pub rows: u32,
    pub cols: u32,
    pub cells: Vec<Code>,
    /// The layout's other numbers, and the cells of its places, in its order.
    pub numbers: Vec<i64>,
    pub places: Vec<u32>,
}

/// How a case says where its start or its goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// By a symbol, if at all.
    Drawn,
    /// By this one of its places.
    Place(usize),
    /// It is always there, whatever lies there.
    Corner(Corner),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corner {
    bottom: bool,
    right: bool,
}

impl Corner {
    pub const NAMES: &[(&str, Self)] = &[
        ("top left", Self { bottom: false, right: false }),
        ("top right", Self { bottom: false, right: true }),
        ("bottom left", Self { bottom: true, right: false }),
        ("bottom right", Self { bottom: true, right: true }),
    ];

    /// The cell `margin` in from the corner. `rows` counts those of every level.
    pub fn cell(self, rows: u32, cols: u32, margin: u32) -> u32 {
        let along =
            |is_far, length: u32| if is_far { length.saturating_sub(1 + margin) } else { margin.min(length - 1) };
        along(self.bottom, rows) * cols + along(self.right, cols)
    }
}

impl Input {
    /// Its level, row and column.
    pub fn coordinates(&self, cell: u32) -> [u32; 3] {
        [cell / self.cols / self.rows, cell / self.cols % self.rows, cell % self.cols]
    }

    pub fn cell_at(&self, [level, row, col]: [u32; 3]) -> u32 {
        (level * self.rows + row) * self.cols + col
    }

    pub fn is_on_border(&self, cell: u32) -> bool {
        let [_, row, col] = self.coordinates(cell);
        row == 0 || col == 0 || row + 1 == self.rows || col + 1 == self.cols
    }

    pub fn corner(&self, corner: Corner, margin: u32) -> u32 {
        corner.cell(self.levels * self.rows, self.cols, margin)
    }

    /// The cell of an end that is not drawn.
    pub fn cell_of(&self, end: End) -> Option<u32> {
        match end {
            End::Drawn => None,
            End::Place(place) => Some(self.places[place]),
            End::Corner(corner) => Some(self.corner(corner, 0)),
        }
    }
}

/// What the rest of the crate asks of a problem.
impl Definition {
    pub(crate) fn holds_many_cases(&self) -> bool {
        self.layout.is_counted || self.layout.repeats
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.layout.has(Field::Levels)
    }

    pub(crate) fn number_name(&self, number: usize) -> &str {
        &self.layout.numbers[number]
    }

    pub(crate) fn place_count(&self) -> usize {
        self.layout.places.len()
    }

    /// Whether the input gives the rows and the columns as two numbers.
    pub(crate) fn has_size_line(&self) -> bool {
        self.function.is_none() && self.layout.has(Field::Rows) && self.layout.has(Field::Cols)
    }

    pub(crate) fn end(&self, end: Tile) -> End {
        self.ends[usize::from(end == GOAL)]
    }

    /// Whether the format has a way to say where `tile` is.
    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.symbols.has(tile) || ([START, GOAL].contains(&tile) && matches!(self.end(tile), End::Place(_)))
    }

    pub(crate) fn has_costs(&self) -> bool {
        self.symbols.tiles().any(|tile| tile::entry_cost(tile) != 1)
    }

    /// The letters of the keys, from 0 for `a`.
    pub(crate) fn letters(&self) -> Vec<u8> {
        self.symbols.tiles().filter_map(tile::key_letter).map(|letter| letter as u8).collect()
    }

    pub(crate) fn has_corner_ends(&self) -> bool {
        self.ends.iter().any(|end| matches!(end, End::Corner(_)))
    }

    /// The fewest and the most cells that hold `tile`, or are that end.
    pub(crate) fn count_of(&self, tile: Tile) -> [i64; 2] {
        if [START, GOAL].contains(&tile) && self.end(tile) != End::Drawn {
            return [1, 1];
        }
        let count = self.symbols.code_for(tile, 0).map(|code| self.symbols.of(code).count);
        count.map_or([0, 0], |count| [count.least, count.most()])
    }

    /// Whether each case gives the value of this rule.
    pub(crate) fn leaves_open(&self, rule: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.rule == rule)
    }

    pub(crate) fn promises(&self, promise: Promise) -> bool {
        self.bounds.promises.contains(&promise)
    }
}
