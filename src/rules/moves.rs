//! The moves that a walker may try, and the cells where a route may end.

use crate::error::{Error, ErrorCode};
use crate::maze::tile::{self, WALL};
use crate::maze::{AROUND, Cost, KNIGHT, Maze, Moves, Offset, Pieces, Question, Rules, Win};
use crate::messages::rules::{JUMP_BOTH, JUMP_STRAIGHT, LEVEL_AFTER, LEVEL_BEFORE, THROUGH_PORTAL};
use crate::messages::steps::{DOWN, LEFT, RIGHT, UP, WAYS};
use crate::messages::{Phrase, general, say};

/// An index into a maze's table of moves, below 63. The steps to neighbours come first, in the order of [`AROUND`].
pub type Action = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// To a neighbouring cell.
    Step,
    /// A diagonal step that costs √2 times as much, and needs both cells beside it free of walls.
    Slanted,
    /// An ordinary move that passes over other cells.
    Leap,
    /// One of the maze's `jumps`.
    Jump,
    /// Its offset is in levels.
    Level,
    /// To a cell that a rule chooses.
    Link(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub offset: Offset,
    pub kind: Kind,
    pub price: u16,
}

impl Move {
    pub(super) fn link(index: u8) -> Self {
        Self { offset: [0, 0], kind: Kind::Link(index), price: 0 }
    }

    pub fn is_link(self) -> bool {
        matches!(self.kind, Kind::Link(_))
    }

    /// Whether it goes to a cell that does not touch.
    pub fn is_leap(self) -> bool {
        !self.is_flat() || !AROUND.contains(&self.offset)
    }

    /// Whether it stays on its level, and goes by its offset.
    pub fn is_flat(self) -> bool {
        !self.is_link() && self.kind != Kind::Level
    }

    pub fn name(self) -> Phrase {
        let [down, right] = self.offset;
        let (rows, cols) = (u32::from(down.unsigned_abs()), u32::from(right.unsigned_abs()));
        let (vertical, horizontal) = (if down < 0 { UP } else { DOWN }, if right < 0 { LEFT } else { RIGHT });
        match (self.kind, AROUND.iter().position(|&offset| offset == self.offset)) {
            (Kind::Link(_), _) => THROUGH_PORTAL.into(),
            (Kind::Level, _) => if down < 0 { LEVEL_BEFORE } else { LEVEL_AFTER }.into(),
            (_, Some(index)) => WAYS[index].into(),
            _ if rows == 0 => say!(JUMP_STRAIGHT, cols, horizontal),
            _ if cols == 0 => say!(JUMP_STRAIGHT, rows, vertical),
            _ => say!(JUMP_BOTH, rows, vertical, cols, horizontal),
        }
    }
}

fn ordinary(moves: Moves) -> &'static [Offset] {
    match moves {
        Moves::Four => &AROUND[..4],
        Moves::Eight | Moves::Octile => &AROUND,
        Moves::Knight => &KNIGHT,
        Moves::None => &[],
    }
}

/// The ordinary moves, the jumps, then the moves between levels.
pub fn table(rules: &Rules) -> Vec<Move> {
    let kind = |action| match rules.moves {
        Moves::Knight => Kind::Leap,
        moves if is_slanted(moves, action) => Kind::Slanted,
        _ => Kind::Step,
    };
    let steps = (0..).zip(ordinary(rules.moves)).map(|(action, &offset)| (offset, kind(action), rules.step));
    let jumps = rules.jumps.iter().map(|(offset, price)| (offset, Kind::Jump, price));
    let levels = [-1, 1].into_iter().filter(|_| rules.levels > 1).map(|down| ([down, 0], Kind::Level, rules.step));
    steps.chain(jumps).chain(levels).map(|(offset, kind, price)| Move { offset, kind, price }).collect()
}

/// For a step to a neighbour.
pub fn opposite(action: Action) -> Action {
    action ^ 2
}

#[inline(always)]
pub fn is_slanted(moves: Moves, action: Action) -> bool {
    moves == Moves::Octile && (4..8).contains(&action)
}

/// The ordinary moves from `cell` that stay on the grid and cut no corner, whatever they end on.
pub fn neighbours(maze: &Maze, cell: u32) -> impl Iterator<Item = (Action, u32)> {
    let (row, col) = (cell / maze.cols, cell % maze.cols);
    (0..).zip(ordinary(maze.rules.moves)).filter_map(move |(action, &[down, right])| {
        let to_row = row.checked_add_signed(down.into()).filter(|&row| row < maze.rows)?;
        let to_col = col.checked_add_signed(right.into()).filter(|&col| col < maze.cols)?;
        let beside = [row * maze.cols + to_col, to_row * maze.cols + col];
        let cuts_corner = is_slanted(maze.rules.moves, action) && beside.iter().any(|&cell| maze.tile(cell) == WALL);
        (!cuts_corner).then_some((action, to_row * maze.cols + to_col))
    })
}

/// The neighbour that a step came from.
#[inline(always)]
pub fn behind(maze: &Maze, cell: u32, action: Action) -> u32 {
    let [down, right] = AROUND[usize::from(action & 7)].map(i32::from);
    cell.wrapping_add_signed(-(down * maze.cols as i32 + right))
}

/// The cost of stepping from one cell to another in a straight line, on ground like that of the last cell.
pub fn leg(maze: &Maze, from: u32, to: u32) -> Option<Cost> {
    let (down, right) =
        ((to / maze.cols) as i32 - (from / maze.cols) as i32, (to % maze.cols) as i32 - (from % maze.cols) as i32);
    let step = [down.signum() as i8, right.signum() as i8];
    let action = ordinary(maze.rules.moves).iter().position(|&known| known == step)? as Action;
    let cost = down.unsigned_abs().max(right.unsigned_abs()) * tile::entry_cost(maze.tile(to));
    let cost =
        if is_slanted(maze.rules.moves, action) { Cost { whole: 0, root_twos: cost.into() } } else { Cost::of(cost) };
    (action < 4 || down.abs() == right.abs()).then_some(cost)
}

/// The cost of a legal route, under rules that compile.
pub fn route_cost(maze: &Maze, route: &[u32]) -> Cost {
    if maze.rules.moves != Moves::Octile {
        return Cost::of(route.iter().skip(1).map(|&cell| tile::entry_cost(maze.tile(cell))).sum::<u32>());
    }
    let legs = route.windows(2).filter_map(|pair| leg(maze, pair[0], pair[1]));
    legs.fold(Cost::default(), |sum, cost| sum.then(cost, maze.rules.cost))
}

/// The cells that win by standing on them, in reading order.
pub fn ends(maze: &Maze, pieces: &Pieces) -> Vec<u32> {
    match maze.rules.win {
        _ if maze.rules.question != Question::Route => Vec::new(),
        Win::Goal => pieces.goals.clone(),
        Win::Keys if pieces.key_count() == 0 => pieces.starts.clone(),
        Win::Keys => Vec::new(),
        win => {
            let is_barred = |cell: &u32| win == Win::Border && pieces.starts.binary_search(cell).is_ok();
            maze.border().filter(|cell| maze.tile(*cell) != WALL && !is_barred(cell)).collect()
        }
    }
}

/// A straight move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the next column.
    Right,
    /// To the row below.
    Down,
    /// To the previous column.
    Left,
}

/// The order in which neighbours are tried; up, right, down, left by default. Diagonals come after those four,
/// clockwise from up-right, and any other moves after them.
///
/// ```
/// assert!("DRUL".parse::<mazelab::Order>().is_ok());
/// assert!("DDUL".parse::<mazelab::Order>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Action; 4]);

impl Order {
    /// The action that is tried at this turn.
    #[inline(always)]
    pub(crate) fn action(self, turn: usize) -> Action {
        self.0.get(turn).copied().unwrap_or(turn as Action)
    }

    /// A walker with no straight steps has nothing to put in order.
    pub(crate) fn under(self, moves: Moves) -> Self {
        if ordinary(moves).first() == AROUND.first() { self } else { Self::default() }
    }
}

impl Default for Order {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

impl std::str::FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut order = Self::default();
        for (action, initial) in (0..).zip(b"URDL") {
            match text.bytes().position(|byte| byte.eq_ignore_ascii_case(initial)) {
                Some(place) if text.len() == 4 => order.0[place] = action,
                _ => return Err(Error::new(ErrorCode::BadOption, say!(general::BAD_ORDER, text))),
            }
        }
        Ok(order)
    }
}

impl std::fmt::Display for Order {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|&action| out.write_str(["U", "R", "D", "L"][usize::from(action & 3)]))
    }
}
