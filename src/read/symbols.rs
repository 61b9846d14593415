//! What a stretch of text looks like: a row of some maze, a size line, or prose.
//!
//! The stages work on one byte per character. Past ASCII only two kinds of character need telling apart.

/// A solid block, such as U+2588.
pub const BLOCK: u8 = 0x80;
/// Any other character outside ASCII.
pub const OTHER: u8 = 0x81;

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
    /// A row of a 0/1 matrix.
    Bits,
    Size,
    Number,
    Prose,
}

impl Look {
    /// Whether this could be a row in any notation but the 0/1 matrix.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::Letters | Self::Near)
    }
}

pub const fn is_wall(byte: u8) -> bool {
    matches!(byte, b'#' | b'X' | b'%' | BLOCK)
}

pub const fn is_floor(byte: u8) -> bool {
    matches!(byte, b'.' | b'@')
}

pub const fn is_piece(byte: u8) -> bool {
    matches!(byte, b'S' | b'G' | b'r' | b'x' | b'P' | b'a'..=b'e' | b'A'..=b'E')
}

#[inline]
pub fn count(text: &[u8], test: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

pub fn only(text: &[u8], allowed: &[u8]) -> bool {
    text.iter().all(|byte| allowed.contains(byte))
}

/// Splits `text` after its leading bytes that pass `test`.
#[cfg_attr(feature = "embed", inline(never))]
#[cfg_attr(not(feature = "embed"), inline(always))]
pub fn span(text: &[u8], test: fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(|&byte| !test(byte)).unwrap_or(text.len()))
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

/// The number that `text` begins with, and what follows it. A huge one saturates.
pub fn leading_number(text: &[u8]) -> Option<(u64, &[u8])> {
    let (digits, rest) = span(text, is_digit);
    let value = digits.iter().fold(0u64, |value, digit| value.saturating_mul(10).saturating_add((digit - b'0').into()));
    (!digits.is_empty()).then_some((value, rest))
}

/// The two numbers that `text` begins with, and what follows them.
pub fn leading_pair(text: &[u8]) -> Option<([u64; 2], &[u8])> {
    let (rows, rest) = leading_number(text)?;
    let (cols, rest) = leading_number(rest.trim_ascii_start())?;
    Some(([rows, cols], rest))
}

pub fn size_line(line: &[u8]) -> Option<[u64; 2]> {
    leading_pair(line.trim_ascii()).filter(|(_, rest)| rest.is_empty()).map(|(size, _)| size)
}

/// `text` has no spaces at its ends.
pub fn look(text: &[u8]) -> Look {
    // A maze's symbols cannot be predicted, so they are counted by table rather than by branch.
    const KINDS: [u8; 256] = {
        let (mut kinds, mut byte) = ([0; 256], 0);
        while byte <= OTHER {
            kinds[byte as usize] = match byte {
                _ if is_wall(byte) => 1,
                _ if is_floor(byte) => 2,
                _ if is_piece(byte) => 3,
                b'0' | b'1' => 4,
                b' ' => 5,
                _ => 0,
            };
            byte += 1;
        }
        kinds
    };
    let mut counts = [0; 8];
    text.iter().for_each(|&byte| counts[usize::from(KINDS[usize::from(byte)] & 7)] += 1);
    let [_, walls, floors, pieces, bits, spaces, ..] = counts;
    let (ground, length) = (walls + floors, text.len());
    let foreign = length - ground - pieces - spaces;
    let is_label = || {
        let word = text.strip_suffix(b":").unwrap_or(text);
        LABELS.split(|&byte| byte == b' ').any(|label| label.eq_ignore_ascii_case(word))
    };
    let is_mostly_pieces = || if spaces == 0 { foreign < length.min(2) && !is_label() } else { only(text, b"SGABEP ") };
    let is_mostly_ground = if spaces == 0 { ground >= foreign.max(1) } else { ground > foreign * 2 + pieces };
    if size_line(text).is_some() {
        Look::Size
    } else if spaces == 0 && length > 1 && bits > 0 && (bits * 2 > length || only(text, b"01SGE")) {
        Look::Bits
    } else if length > 0 && only(text, b"0123456789") {
        Look::Number
    } else if spaces > 0 && walls == 0 && pieces > floors + 2 {
        Look::Prose
    } else if foreign == 0 && ground > 0 {
        Look::Row
    } else if ground == 0 && is_mostly_pieces() {
        Look::Letters
    } else if is_mostly_ground {
        Look::Near
    } else {
        Look::Prose
    }
}
