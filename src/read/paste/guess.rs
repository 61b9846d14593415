//! What a person is offered when the reader has to ask: a meaning for each symbol, and numbers that may be the ends.

use super::look::is_among;
use super::named::{self, Named};
use super::page::Page;
use super::reader::{Reader, symbols_of};
use crate::maze::tile::{DOOR, FLOOR, GOAL, KEY, START, Tile, WALL};
use crate::read::legend::Legend;
use crate::read::lex::{QUOTED_SPACE, Source};
use crate::read::options::ReadOptions;

/// What a text holds that a person could be asked about.
#[derive(Default)]
pub struct Survey {
    /// Each symbol, with its count and its likeliest meaning.
    pub symbols: Vec<(String, u32, Tile)>,
    /// A known notation fits the text. Its walls, floor and ends are then never guessed.
    pub is_recognised: bool,
    /// The numbers that the text gives for the ends, or those beside the first maze.
    pub numbers: Vec<u64>,
    /// They stand in code that counts from 0.
    pub is_in_code: bool,
    pub is_column_first: bool,
}

pub fn survey(text: &str, options: &ReadOptions, legend: Option<&Legend>) -> Survey {
    let source = Source::new(text, legend);
    let Some(mut page) = Page::parse(&source).ok().filter(|page| !page.blocks.is_empty()) else {
        return Survey::default();
    };
    let (symbols, counts) = (page.sheet.name_long_cells(&source, &page.blocks), symbols_of(&page));
    let choice = Reader::new(&page, &symbols, &options.swap(false)).chooser.shared();
    let meaning = |byte: u8| choice.as_ref()?.meanings[usize::from(if byte == b' ' { QUOTED_SPACE } else { byte })];
    let is_letter = |byte: u8| {
        byte.is_ascii_alphabetic() && meaning(byte).is_some_and(|tile| ![WALL, FLOOR, START, GOAL].contains(&tile))
    };
    let listed: Vec<_> = counts.iter().map(|&(byte, count)| (symbols.text(byte), count)).collect();
    let guesses =
        meanings(&listed, counts.iter().map(|&(byte, _)| meaning(byte).filter(|_| !is_letter(byte))).collect());
    let Named { offered, is_column_first, counts_from_one, .. } = named::read(&page);
    Survey {
        symbols: listed.into_iter().zip(guesses).map(|((symbol, count), tile)| (symbol, count, tile)).collect(),
        is_recognised: choice.is_some() && legend.is_none(),
        is_in_code: !offered.is_empty() && !counts_from_one,
        numbers: if offered.is_empty() { page.numbers_beside(0) } else { offered },
        is_column_first,
    }
}

/// Symbols that suggest a meaning, in either case. Spaces part them.
const SUGGESTIVE: [(Tile, &str); 4] = [
    (START, "s start r p m @ ^ 🐭 🐁 🐀 🤖 🙂 😀 🚶 🏃 🟢 🟩 起 入"),
    (GOAL, "g e f t d goal end exit $ 🧀 🏁 🎯 🚩 💎 💰 ⭐ 🔴 🟥 终 出"),
    (WALL, "# w h wall -1 % █ ▀ ▄ ▓ ▇ ■ ⬛ 🧱 🌲 🌳 墙 |"),
    (FLOOR, ". 0 o c f _ path open floor free empty · ░ □ ⬜ 路"),
];

/// Walls only where nothing likelier is.
const WEAK_WALLS: &str = "x * + 1 @ t ~ false ▒";

/// The likeliest meaning of each symbol, given how often each occurs and the `tiles` that are known.
fn meanings(symbols: &[(String, u32)], mut tiles: Vec<Option<Tile>>) -> Vec<Tile> {
    let is_in = |index: usize, list: &str| is_among(symbols[index].0.trim_end_matches('\u{fe0f}').as_bytes(), list);
    let count = |index: usize| symbols[index].1;
    let mut order: Vec<usize> = (0..symbols.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(count(index)));
    let is_line = |index: usize| symbols[index].0.starts_with(|first| ('\u{2500}'..'\u{2580}').contains(&first));
    let has_lines = order.iter().any(|&index| symbols[index].0 == "|");
    for &index in &order {
        let is_likely = |tile: Tile| match tile {
            START.. => count(index) == 1 && !tiles.contains(&Some(tile)),
            _ => count(index) > 1 || !symbols[index].0.starts_with(|first: char| first.is_ascii_alphabetic()),
        };
        let suggested = SUGGESTIVE.iter().find(|&&(tile, list)| is_in(index, list) && is_likely(tile));
        tiles[index] = tiles[index].or(match symbols[index].0.trim() {
            "" => Some(FLOOR),
            text if is_line(index) || (has_lines && "+-_".contains(text)) => Some(WALL),
            _ => suggested.map(|&(tile, _)| tile),
        });
    }
    // A letter that comes in both cases is a key and its door.
    for &index in &order {
        if let [letter] = *symbols[index].0.as_bytes()
            && letter.is_ascii_alphabetic()
            && (tiles[index].is_none() || b"cdefCDEF".contains(&letter))
            && !b"xX".contains(&letter)
            && symbols.iter().any(|(other, _)| other.as_bytes() == [letter ^ 32])
        {
            tiles[index] =
                Some(if letter.is_ascii_lowercase() { KEY } else { DOOR } + (letter.to_ascii_lowercase() - b'a'));
        }
    }
    let mut give = |tile: Tile, among: &mut dyn Iterator<Item = usize>, test: &dyn Fn(usize) -> bool| {
        let free = among.filter(|&index| tiles[index].is_none()).find(|&index| test(index));
        if let Some(index) = free.filter(|_| !tiles.contains(&Some(tile))) {
            tiles[index] = Some(tile);
        }
    };
    let is_weak_wall = |index| is_in(index, WEAK_WALLS) && (count(index) > 1 || symbols[index].0 == "X");
    give(WALL, &mut order.iter().copied().take(2), &is_weak_wall);
    // A maze most often begins with its outer wall.
    give(WALL, &mut order.iter().copied().take(2), &|index| index == 0 && count(index) > 1);
    give(WALL, &mut order.iter().copied(), &is_weak_wall);
    give(WALL, &mut (0..symbols.len()), &|index| count(index) > 1);
    give(FLOOR, &mut order.iter().copied(), &|index| symbols[index].0 == "1");
    give(FLOOR, &mut order.iter().copied(), &|index| count(index) > 1);
    let mut by_text = order.clone();
    by_text.sort_by_key(|&index| &symbols[index].0);
    for end in [START, GOAL] {
        give(end, &mut by_text.iter().copied(), &|index| count(index) == 1);
    }
    // Where spaces are the floor, even a zero is the wall.
    if !tiles.contains(&Some(WALL)) && symbols.iter().any(|(symbol, _)| symbol == " ") {
        let drawn = order.iter().find(|&&index| symbols[index].0 != " " && count(index) > 1);
        drawn.into_iter().for_each(|&index| tiles[index] = Some(WALL));
    }
    let cost = |index: usize| symbols[index].0.parse().ok().filter(|cost| (2..=9).contains(cost));
    tiles.iter().enumerate().map(|(index, tile)| tile.or(cost(index)).unwrap_or(FLOOR)).collect()
}
