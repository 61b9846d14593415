//! The byte that stands for each symbol beyond ASCII, and for each cell of several characters.

use crate::maze::tile::Tile;
use crate::read::legend::Legend;

/// The symbols that always have a byte, from 0x80: solid blocks, look-alikes of the dot, and two kinds of blank cell.
const FIXED: [&str; 18] =
    ["▆", "▇", "█", "▉", "▒", "▓", "■", "◼", "⬛", "·", "․", "░", "□", "⬜", "。", "", " ", "\u{fffd}"];
pub const FIRST_BLOCK: u8 = 0x80;
pub const FIRST_DOT: u8 = 0x89;
/// An empty cell of a table.
pub const EMPTY: u8 = 0x8f;
/// A space that quotes or a frame show to be a cell.
pub const QUOTED_SPACE: u8 = 0x90;
/// What decoding put in place of bad bytes.
pub const REPLACED: u8 = 0x91;
/// Every symbol for which no byte was left.
pub const OTHER: u8 = 0xff;

/// Prose in Chinese, Japanese or Korean would use up every byte, so its letters get none past this many symbols.
const MOST_WITH_LETTERS: usize = 64;

/// Asks for a symbol to be drawn as an emoji, and does not make it another.
const AS_EMOJI: char = '\u{fe0f}';

#[derive(Clone)]
pub struct Symbols {
    /// The text of each byte from 0x80.
    texts: Vec<String>,
    /// What the legend says of each byte.
    pub meanings: [Option<Tile>; 256],
    pub has_legend: bool,
}

impl Symbols {
    pub fn new(legend: Option<&Legend>) -> Self {
        let texts = FIXED.iter().map(|&text| text.into()).collect();
        let mut symbols = Self { texts, meanings: [None; 256], has_legend: legend.is_some() };
        for (text, tile) in legend.iter().flat_map(|legend| &legend.entries) {
            let byte = symbols.byte(text);
            for byte in [byte, if byte == b' ' { QUOTED_SPACE } else { byte }] {
                symbols.meanings[usize::from(byte)] = Some(*tile);
            }
        }
        symbols
    }

    pub fn is_in_legend(&self, byte: u8) -> bool {
        self.meanings[usize::from(byte)].is_some()
    }

    pub fn text(&self, byte: u8) -> String {
        match byte.checked_sub(0x80) {
            Some(index) => self.texts.get(usize::from(index)).map_or("…", |text| text).into(),
            None => char::from(byte).into(),
        }
    }

    pub(super) fn find(&self, text: &str) -> Option<u8> {
        let same =
            |known: &String| known.chars().filter(|&it| it != AS_EMOJI).eq(text.chars().filter(|&it| it != AS_EMOJI));
        match *text.trim_end_matches(AS_EMOJI).as_bytes() {
            [byte] => Some(byte),
            _ => self.texts.iter().position(same).map(|index| index as u8 + 0x80),
        }
    }

    /// The byte of `text`, which is given one if it has none.
    pub fn byte(&mut self, text: &str) -> u8 {
        self.add(text, usize::from(OTHER - 0x80))
    }

    pub(super) fn byte_of_character(&mut self, text: &str) -> u8 {
        if text.starts_with(|first| ('\u{3040}'..='\u{d7ff}').contains(&first)) {
            self.add(text, MOST_WITH_LETTERS)
        } else {
            self.byte(text)
        }
    }

    fn add(&mut self, text: &str, most: usize) -> u8 {
        self.find(text).unwrap_or_else(|| {
            if self.texts.len() >= most {
                return OTHER;
            }
            self.texts.push(text.into());
            self.texts.len() as u8 + 0x7f
        })
    }
}
