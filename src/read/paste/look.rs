//! What a stretch of text looks like by the symbols that most mazes use: a row, a size line, or prose.

use super::symbols::{FIRST_BLOCK, FIRST_DOT, QUOTED_SPACE, REPLACED};
use crate::read::strict::{Header, number};

/// Words that stand next to mazes, and are within one letter of being a row.
const LABELS: &[u8] = b"yes no case code data read end and are page";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Maze symbols only, with some wall or floor among them.
    Row,
    /// Letters that are all tiles but for one at most, which a short word can be too.
    Letters,
    /// Mostly maze symbols: a damaged row, if it stands among others.
    Near,
    /// Other symbols, which only the lines around show to be a row.
    Foreign,
    /// A row of a matrix of digits.
    Digits,
    Size,
    Number,
    /// Several numbers that are not a size.
    Numbers,
    Prose,
    Blank,
}

impl Look {
    /// Whether this could be a row of anything but a matrix of digits.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::Letters | Self::Near | Self::Foreign)
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Size | Self::Number | Self::Numbers)
    }
}

pub const fn is_wall(byte: u8) -> bool {
    matches!(byte, b'#' | b'X' | b'%' | FIRST_BLOCK..FIRST_DOT)
}

pub const fn is_floor(byte: u8) -> bool {
    matches!(byte, b'.' | b'@' | FIRST_DOT..=QUOTED_SPACE)
}

pub const fn is_ground(byte: u8) -> bool {
    is_wall(byte) || is_floor(byte)
}

pub const fn is_piece(byte: u8) -> bool {
    matches!(byte, b'S' | b'G' | b'r' | b'x' | b'P' | b'$' | b'a'..=b'e' | b'A'..=b'E')
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

pub fn is_label(text: &[u8]) -> bool {
    let word = text.strip_suffix(b":").unwrap_or(text);
    word.len() < 5 && word.iter().all(u8::is_ascii_alphabetic) && is_among(word, LABELS)
}

/// Whether `word` is one of `words`, which spaces part, in either case.
pub fn is_among(word: &[u8], words: &[u8]) -> bool {
    words.split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether three different small letters stand together, not all of them keys, as they seldom do in a maze.
pub fn has_word(text: &[u8]) -> bool {
    let are_small = |three: &[u8]| three.iter().all(|byte| byte.is_ascii_lowercase() && !b"rx".contains(byte));
    text.windows(3).any(|three| {
        are_small(three)
            && three.iter().any(|&byte| !is_piece(byte))
            && three[0] != three[1]
            && three[1] != three[2]
            && three[0] != three[2]
    })
}

#[inline]
pub fn count(text: &[u8], test: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

pub fn only(text: &[u8], allowed: &[u8]) -> bool {
    text.iter().all(|byte| allowed.contains(byte))
}

/// Splits `text` after its leading bytes that pass `test`.
#[inline(always)]
pub fn span(text: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !test(byte)).unwrap_or(text.len()))
}

/// As [`span`], for a stretch that may be long. Whole blocks are tested with no branch, which the compiler makes SIMD.
#[inline(always)]
pub fn long_span(text: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    let passes = |block: &&[u8; 16]| block.iter().fold(0, |failed, &byte| failed | u8::from(!test(byte))) == 0;
    let skipped = text.as_chunks().0.iter().take_while(passes).count() * 16;
    text.split_at(skipped + span(&text[skipped..], test).0.len())
}

/// The number that `text` begins with, and what follows it. A huge one saturates.
pub fn leading_number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (digits, rest) = span(text, is_digit);
    Some((number(digits)?, rest))
}

/// The two numbers that `text` begins with, and what follows them.
pub fn leading_pair(text: &[u8]) -> Option<([u64; 2], &[u8])> {
    let (rows, rest) = leading_number(text)?;
    let (cols, rest) = leading_number(rest.trim_ascii_start())?;
    Some(([rows, cols], rest))
}

/// Every number in `text`, whatever stands between them.
pub fn numbers(mut text: &[u8]) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let value;
        (value, text) = leading_number(span(text, |byte| !is_digit(byte)).1)?;
        Some(value)
    })
}

pub fn size_line(line: &[u8]) -> Option<[u64; 2]> {
    leading_pair(line.trim_ascii()).filter(|(_, rest)| rest.is_empty()).map(|(size, _)| size)
}

/// The bytes that occur in a text.
#[derive(Clone, Copy)]
pub struct Present(pub [bool; 256]);

impl Present {
    pub const NONE: Self = Self([false; 256]);

    pub fn of(text: &[u8]) -> Self {
        let mut present = Self::NONE;
        present.add(text);
        present
    }

    pub fn add(&mut self, text: &[u8]) {
        text.iter().for_each(|&byte| self.0[usize::from(byte)] = true);
    }

    pub fn has(&self, byte: u8) -> bool {
        self.0[usize::from(byte)]
    }

    pub fn any(&self, bytes: &[u8]) -> bool {
        bytes.iter().any(|&byte| self.has(byte))
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(|&byte| self.has(byte))
    }
}

/// How many walls, floors, pieces, bits and spaces `text` has.
fn kinds(text: &[u8]) -> [usize; 5] {
    // A maze's symbols cannot be predicted, so they are counted by table, in 12 bits each of one sum.
    const SHIFTS: [u8; 256] = {
        let (mut shifts, mut index) = ([0; 256], 0);
        while index < 256 {
            shifts[index] = match index as u8 {
                byte if is_wall(byte) => 0,
                byte if is_floor(byte) => 12,
                byte if is_piece(byte) => 24,
                b'0' | b'1' => 36,
                b' ' => 48,
                _ => 60,
            };
            index += 1;
        }
        shifts
    };
    let mut counts = [0; 5];
    for part in text.chunks(0xfff) {
        let sum = part.iter().fold(0u64, |sum, &byte| sum.wrapping_add(1 << SHIFTS[usize::from(byte)]));
        (0..5).for_each(|kind| counts[kind] += (sum >> (kind * 12)) as usize & 0xfff);
    }
    counts
}

/// `text` has no spaces at its ends.
pub fn look(text: &[u8]) -> Look {
    let [walls, floors, pieces, bits, spaces] = kinds(text);
    let (ground, length) = (walls + floors, text.len());
    let foreign = length - ground - pieces - spaces;
    let is_mostly_pieces =
        || if spaces == 0 { foreign < length.min(2) && !is_label(text) } else { foreign == 0 && !has_word(text) };
    let is_mostly_ground = if spaces == 0 { ground >= foreign.max(1) } else { ground > foreign * 2 + pieces };
    let is_misdecoded =
        || spaces == 0 && (1..length).contains(&foreign) && count(text, |byte| byte == REPLACED) == foreign;
    if length == 0 {
        Look::Blank
    } else if size_line(text).is_some() || Header::begins_grid(text) {
        Look::Size
    } else if spaces == 0 && length > 1 && bits > 0 && (bits * 2 > length || only(text, b"01SGE")) {
        Look::Digits
    } else if only(text, b"0123456789 ") {
        if spaces == 0 { Look::Number } else { Look::Numbers }
    } else if spaces > 0 && walls == 0 && floors > 0 && pieces > floors + 2 {
        Look::Prose
    } else if foreign == 0 && ground > 0 {
        Look::Row
    } else if ground == 0 && is_mostly_pieces() {
        Look::Letters
    } else if is_mostly_ground || is_misdecoded() {
        Look::Near
    } else {
        Look::Prose
    }
}
