//! The stages work on one byte per cell. Any other character, and any cell of several characters, is given a byte here.

use crate::maze::tile::Tile;
use crate::read::legend::Legend;

/// The symbols that always have a byte, from 0x80: solid blocks, look-alikes of the dot, and two kinds of blank cell.
const FIXED: [&str; 18] =
    ["▆", "▇", "█", "▉", "▒", "▓", "■", "◼", "⬛", "·", "․", "░", "□", "⬜", "。", "", " ", "\u{fffd}"];
pub const FIRST_BLOCK: u8 = 0x80;
pub const FIRST_DOT: u8 = 0x89;
/// An empty cell of a sheet.
pub const EMPTY: u8 = 0x8f;
/// A space that quotes show to be a cell.
pub const QUOTED_SPACE: u8 = 0x90;
/// What decoding put in place of bad bytes.
pub const REPLACED: u8 = 0x91;
/// Every symbol for which no byte was left.
pub const OTHER: u8 = 0xff;

/// Prose in Chinese, Japanese or Korean would use up every byte, so its letters get none past this many.
const MOST_WITH_LETTERS: usize = 64;

/// Asks for a symbol to be drawn as an emoji, and does not make it another.
const AS_EMOJI: char = '\u{fe0f}';

fn is_cjk(text: &str) -> bool {
    matches!(text.chars().next(), Some('\u{3040}'..='\u{d7ff}'))
}

#[derive(Clone)]
pub struct Symbols {
    /// The text of each byte from 0x80.
    texts: Vec<String>,
    /// What the legend says of each byte.
    pub meanings: [Option<Tile>; 256],
    pub has_legend: bool,
    /// The symbols that are cells in this text, though they are marks or strangers in others.
    cells: [bool; 256],
}

impl Symbols {
    pub fn new(legend: Option<&Legend>) -> Self {
        let texts = FIXED.iter().map(|&text| text.into()).collect();
        let mut symbols = Self { texts, meanings: [None; 256], has_legend: legend.is_some(), cells: [false; 256] };
        for (text, tile) in legend.iter().flat_map(|legend| &legend.entries) {
            let byte = symbols.add(text, usize::MAX);
            for byte in [byte, if byte == b' ' { QUOTED_SPACE } else { byte }] {
                symbols.meanings[usize::from(byte)] = Some(*tile);
                symbols.use_as_cell(byte);
            }
        }
        symbols
    }

    pub fn meaning(&self, byte: u8) -> Option<Tile> {
        self.meanings[usize::from(byte)]
    }

    pub fn is_cell(&self, byte: u8) -> bool {
        self.cells[usize::from(byte)]
    }

    pub fn is_letter(&self, byte: u8) -> bool {
        byte.is_ascii_alphabetic()
            || self.texts.get(usize::from(byte).wrapping_sub(0x80)).is_some_and(|text| is_cjk(text))
    }

    pub fn use_as_cell(&mut self, byte: u8) {
        self.cells[usize::from(byte)] = true;
    }

    pub fn text(&self, byte: u8) -> String {
        match byte.checked_sub(0x80) {
            Some(index) => self.texts.get(usize::from(index)).map_or("…", |text| text).into(),
            None => char::from(byte).into(),
        }
    }

    /// The text of a cell that is several bytes long.
    pub fn spelling(&self, token: &[u8]) -> String {
        token.iter().fold(String::new(), |text, &byte| text + &self.text(byte))
    }

    pub fn find(&self, text: &str) -> Option<u8> {
        let is_same = |known: &String| {
            known.chars().filter(|&each| each != AS_EMOJI).eq(text.chars().filter(|&each| each != AS_EMOJI))
        };
        match *text.as_bytes() {
            [byte] => Some(byte),
            _ => self.texts.iter().position(is_same).map(|index| index as u8 + 0x80),
        }
    }

    /// The byte of `text`, which is given one if it has none.
    pub fn byte(&mut self, text: &str) -> u8 {
        self.add(text, if is_cjk(text) { MOST_WITH_LETTERS } else { usize::MAX })
    }

    fn add(&mut self, text: &str, most: usize) -> u8 {
        self.find(text).unwrap_or_else(|| {
            if self.texts.len() >= most.min(usize::from(OTHER - 0x80)) {
                return OTHER;
            }
            self.texts.push(text.into());
            self.texts.len() as u8 + 0x7f
        })
    }

    /// A byte with the text and the meaning of `ascii`, which every stage takes for a cell and for nothing else.
    pub fn stand_in(&mut self, ascii: u8) -> u8 {
        let text = self.text(ascii);
        let index = self.texts.iter().position(|known| *known == text).unwrap_or(self.texts.len());
        if index >= usize::from(OTHER - 0x80) {
            return OTHER;
        }
        self.texts.extend((index == self.texts.len()).then_some(text));
        self.meanings[index + 0x80] = self.meaning(ascii);
        self.cells[index + 0x80] = true;
        index as u8 + 0x80
    }

    /// The byte of a symbol that goes on with `part`, such as an accent or a skin tone.
    pub fn extended(&mut self, byte: u8, part: char) -> u8 {
        if part != AS_EMOJI {
            return self.byte(&format!("{}{part}", self.text(byte)));
        }
        let text = self.texts.get_mut(usize::from(byte).wrapping_sub(0x80)).filter(|text| !text.ends_with(part));
        text.into_iter().for_each(|text| text.push(part));
        byte
    }
}
