//! What cells look like, by the symbols that most mazes use: a row, numbers, or prose.

use crate::maze::tile;
use crate::read::lex::{FIRST_BLOCK, FIRST_DOT, OTHER, QUOTED_SPACE, REPLACED, Symbols, number};
use std::ops::{Add, Range};

/// Control codes that stand in for cells of several symbols.
pub const LONG_NUMBER: Range<u8> = 0x01..0x09;
pub const LONG_WORD: Range<u8> = 0x0e..0x1f;

/// How many rows are enough to tell what kind of thing a block is.
pub const SAMPLE_ROWS: usize = 64;
/// How many cells at each end are enough to tell that a line is a row.
const SAMPLE_CELLS: usize = 63;

/// Words that stand next to mazes, and are within one letter of being a row.
const LABELS: &str = "yes no case code data read end and are page";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Maze symbols only, with some wall or floor among them.
    Row,
    /// Letters that are all tiles but for one at most, which a short word can be too.
    Letters,
    /// Mostly maze symbols, or others that the lines around show to be cells.
    Near,
    /// Mostly digits: a row of a matrix, a size, a place or an answer.
    Digits,
    Prose,
    /// A list or a drawing, by its index among those that were parsed.
    Parsed(usize),
}

impl Look {
    /// Whether it is a row of anything but a matrix of digits.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::Letters | Self::Near)
    }
}

/// How many cells there are of each kind.
#[derive(Clone, Copy, Default)]
pub struct Census([usize; 10]);

#[derive(Clone, Copy)]
pub enum Kind {
    Wall,
    Floor,
    Space,
    Bit,
    Digit,
    /// A start that a maze has just one of.
    Start,
    /// A start that it may have many of.
    Friend,
    Goal,
    Piece,
    Other,
}

impl Census {
    pub fn of(&self, kinds: &[Kind]) -> usize {
        kinds.iter().map(|&kind| self.0[kind as usize]).sum()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.0[kind as usize] > 0
    }

    pub fn cells(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn ground(&self) -> usize {
        self.of(&[Kind::Wall, Kind::Floor])
    }

    pub fn pieces(&self) -> usize {
        self.of(&[Kind::Start, Kind::Friend, Kind::Goal, Kind::Piece])
    }

    pub fn ends(&self) -> usize {
        usize::from(self.of(&[Kind::Start, Kind::Friend]) > 0) + usize::from(self.has(Kind::Goal))
    }

    /// Whether something else than a space can be the floor.
    pub fn has_floor(&self) -> bool {
        self.has(Kind::Floor) || (self.of(&[Kind::Bit, Kind::Digit]) > 0 && !self.has(Kind::Wall))
    }

    pub fn is_matrix(&self) -> bool {
        let digits = self.of(&[Kind::Bit, Kind::Digit]);
        digits * 2 > self.cells() - self.of(&[Kind::Space])
            || (self.has(Kind::Bit) && digits + self.of(&[Kind::Start, Kind::Goal]) == self.cells())
    }
}

impl Add for Census {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind] + other.0[kind]))
    }
}

/// The kind of each byte.
pub struct Kinds([Kind; 256]);

impl Kinds {
    pub fn new(symbols: &Symbols) -> Self {
        Self(std::array::from_fn(|byte| match (byte as u8, symbols.meanings[byte]) {
            (b'0' | b'1', _) => Kind::Bit,
            (b'2'..=b'9', _) => Kind::Digit,
            (b' ' | QUOTED_SPACE, _) => Kind::Space,
            (_, Some(tile::START)) | (b'S' | b'P', None) => Kind::Start,
            (_, Some(tile::GOAL)) | (b'G' | b'a' | b'E' | b'$', None) => Kind::Goal,
            (_, Some(tile::WALL)) | (b'#' | b'X' | b'%' | b'*' | b'+' | FIRST_BLOCK..FIRST_DOT, None) => Kind::Wall,
            (_, Some(..=tile::COSTLIEST)) | (b'.' | FIRST_DOT..QUOTED_SPACE, None) => Kind::Floor,
            (b'r' | b'@', None) => Kind::Friend,
            (_, Some(_)) | (b'x' | b'b'..=b'e' | b'A'..=b'D', None) => Kind::Piece,
            (byte, None) if LONG_NUMBER.contains(&byte) => Kind::Digit,
            _ => Kind::Other,
        }))
    }

    pub fn census(&self, cells: &[u8]) -> Census {
        // A maze's symbols cannot be predicted, so they are counted by table, in six bits each of one sum.
        cells.chunks(63).fold(Census::default(), |census, part| {
            let sum: u64 = part.iter().map(|&byte| 1 << (self.0[usize::from(byte)] as u8 * 6)).sum();
            census + Census(std::array::from_fn(|kind| (sum >> (kind * 6)) as usize & 63))
        })
    }

    pub fn look(&self, cells: &[u8]) -> Look {
        if cells.len() > SAMPLE_CELLS * 2 {
            let [first, last] = [0, cells.len() - SAMPLE_CELLS].map(|at| self.look(&cells[at..at + SAMPLE_CELLS]));
            if first == last && matches!(first, Look::Row | Look::Digits) {
                return first;
            }
        }
        let census = self.census(cells);
        let (ground, pieces, spaces) = (census.ground(), census.pieces(), census.of(&[Kind::Space]));
        // Digits among other cells are costs.
        let costs = if ground > 0 && pieces + ground > 1 && spaces == 0 {
            census.of(&[Kind::Digit]).min(cells.len() / 2)
        } else {
            0
        };
        let foreign = cells.len() - ground - pieces - spaces;
        let is_misdecoded =
            || foreign < cells.len() && cells.iter().filter(|&&byte| byte == REPLACED).count() == foreign;
        let is_sentence =
            spaces > 0 && (has_word(cells) || (!census.has(Kind::Wall) && ground > 0 && pieces > ground + 2));
        if census.is_matrix() && (spaces == 0 || !census.has(Kind::Other)) {
            Look::Digits
        } else if is_sentence || is_label(cells) {
            Look::Prose
        } else if foreign == 0 && (ground > 0 || cells.contains(&b'@')) {
            Look::Row
        } else if ground == 0 && (foreign == 0 || (foreign == 1 && pieces > 0 && spaces == 0)) {
            Look::Letters
        } else if if spaces == 0 {
            ground >= (foreign - costs).max(1) || is_misdecoded()
        } else {
            ground > foreign * 2 + pieces
        } {
            Look::Near
        } else {
            Look::Prose
        }
    }
}

/// How often each byte occurs.
pub type Tally = [u32; 256];

pub fn tally<'a>(rows: impl IntoIterator<Item = &'a [u8]>) -> Tally {
    // Two tables, so that a run of one symbol does not wait on its own count.
    let (mut even, mut odd) = ([0; 256], [0; 256]);
    for row in rows {
        let (pairs, last) = row.as_chunks();
        for &[first, second] in pairs {
            even[usize::from(first)] += 1;
            odd[usize::from(second)] += 1;
        }
        last.iter().for_each(|&symbol| even[usize::from(symbol)] += 1);
    }
    std::array::from_fn(|byte| even[byte] + odd[byte])
}

/// The two commonest symbols, if they make up most of the cells. That tells a maze in unknown symbols from words.
pub fn ground_of(tally: &Tally) -> Option<[u8; 2]> {
    let count = |byte: &u8| tally[usize::from(*byte)];
    let first = (0..OTHER).max_by_key(count)?;
    let second = (0..OTHER)
        .filter(|&byte| byte != first)
        .max_by_key(count)
        .filter(|byte| count(byte) > 0 || LONG_WORD.contains(&first))?;
    let all: u64 = tally.iter().copied().map(u64::from).sum();
    // Long cells that differ may have the same stand-in.
    let percent = if first < b' ' { 75 } else { 60 };
    (count(&first) > 1 && u64::from(count(&first) + count(&second)) * 100 >= all * percent).then_some([first, second])
}

/// Whether `word` is one of `words`, which spaces part, in either case.
pub fn is_among(word: &[u8], words: &str) -> bool {
    words.split(' ').any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}

pub fn is_label(text: &[u8]) -> bool {
    text.len() < 6
        && text.iter().take(2).all(u8::is_ascii_alphabetic)
        && is_among(text.strip_suffix(b":").unwrap_or(text), LABELS)
}

/// Whether three different small letters stand together, not all of them keys, as they seldom do in a maze.
pub fn has_word(text: &[u8]) -> bool {
    text.windows(3).any(|three| {
        three.iter().all(|byte| byte.is_ascii_lowercase() && !b"rx".contains(byte))
            && three.iter().any(|&byte| byte > b'e')
            && three[0] != three[1]
            && three[1] != three[2]
            && three[0] != three[2]
    })
}

pub fn has_long_word(cells: &[u8]) -> bool {
    cells.iter().fold(u8::MAX, |least, &cell| least.min(cell)) < LONG_WORD.end
        && cells.iter().any(|cell| LONG_WORD.contains(cell))
}

pub fn only(text: &[u8], allowed: &[u8]) -> bool {
    text.iter().all(|byte| allowed.contains(byte))
}

/// Every run of digits in `text`, as a number.
pub fn numbers(text: &[u8]) -> impl Iterator<Item = u64> + Clone {
    text.split(|byte| !byte.is_ascii_digit()).filter_map(number)
}

/// The two to six numbers of a line that holds nothing else, as `2 4`, `2,4,,` or `2x4` do.
pub fn size_line(text: &[u8]) -> Option<Vec<u64>> {
    let text = text.trim_ascii();
    let is_times = |&byte: &u8| byte == b'x' && text.last().is_some_and(u8::is_ascii_digit);
    if !text.first()?.is_ascii_digit()
        || text.iter().take(64).filter(|byte| byte.is_ascii_digit()).count() > 60
        || numbers(text).nth(6).is_some()
    {
        return None;
    }
    let values: Vec<u64> = numbers(text).collect();
    let is_plain = text.iter().all(|byte| b"0123456789 \t,;".contains(byte) || (values.len() == 2 && is_times(byte)));
    (is_plain && values.len() > 1).then_some(values)
}
