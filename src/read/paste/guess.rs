//! What a person is offered when the reader has to ask: a meaning for each symbol, and numbers that may be the ends.

use super::look::is_among;
use crate::maze::tile::{DOOR, FLOOR, GOAL, KEY, START, Tile, WALL};

/// Symbols that suggest a meaning, in either case. Spaces part them.
const SUGGESTIVE: [(Tile, &str); 4] = [
    (START, "s start r p m @ ^ 🐭 🐁 🐀 🤖 🙂 😀 🚶 🏃 🟢 🟩 起 入"),
    (GOAL, "g e f t d goal end exit $ 🧀 🏁 🎯 🚩 💎 💰 ⭐ 🔴 🟥 终 出"),
    (WALL, "# w h wall -1 % █ ▀ ▄ ▓ ▇ ■ ⬛ 🧱 🌲 🌳 墙 |"),
    (FLOOR, ". 0 o c f _ path open floor free empty · ░ □ ⬜ 路"),
];

/// Walls only where nothing likelier is.
const WEAK_WALLS: &str = "x * + 1 @ t ~ false ▒";

/// The likeliest meaning of each symbol, given how often each occurs.
pub fn meanings(symbols: &[(String, u32)]) -> Vec<Tile> {
    let is_in =
        |index: usize, list: &str| is_among(symbols[index].0.trim_end_matches('\u{fe0f}').as_bytes(), list.as_bytes());
    let count = |index: usize| symbols[index].1;
    let mut order: Vec<usize> = (0..symbols.len()).collect();
    order.sort_by_key(|&index| std::cmp::Reverse(count(index)));
    let mut tiles: Vec<Option<Tile>> = vec![None; symbols.len()];
    let is_line = |index: usize| symbols[index].0.starts_with(|first| ('\u{2500}'..'\u{2580}').contains(&first));
    let has_lines = order.iter().any(|&index| symbols[index].0 == "|");
    for &index in &order {
        let is_likely = |tile: Tile| match tile {
            START.. => count(index) == 1 && !tiles.contains(&Some(tile)),
            _ => count(index) > 1 || !symbols[index].0.starts_with(|first: char| first.is_ascii_alphabetic()),
        };
        let suggested = SUGGESTIVE.iter().find(|&&(tile, list)| is_in(index, list) && is_likely(tile));
        tiles[index] = match symbols[index].0.trim() {
            "" => Some(FLOOR),
            text if is_line(index) || (has_lines && "+-_".contains(text)) => Some(WALL),
            _ => suggested.map(|&(tile, _)| tile),
        };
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

/// What a text holds that a person could be asked about.
pub struct Survey {
    pub symbols: Vec<(String, u32)>,
    /// The numbers beside the first maze, or those that the text gives for its ends.
    pub numbers: Vec<u64>,
}

pub fn survey(text: &str, legend: Option<&crate::read::legend::Legend>) -> Option<Survey> {
    let source = super::unwrap::Unwrapped::new(text, legend);
    let found = super::block::find(&source.text, &source.symbols).ok().filter(|found| !found.blocks.is_empty())?;
    let named: Vec<u64> =
        super::named::places(text.as_bytes()).iter().filter_map(|places| places.first()).flatten().copied().collect();
    let numbers = if named.is_empty() { super::block::numbers_beside(&found, 0) } else { named };
    Some(Survey { symbols: super::symbols_of(&found), numbers })
}

/// Whether a 0/1 matrix may be meant the other way round: unless the text tells, or its ones run round it as a wall does.
pub fn may_ones_be_floor(maze: &crate::maze::Maze) -> bool {
    let [open, shut] = super::ends::border_tally(maze);
    let open_inside = maze.tiles.iter().filter(|&&tile| tile != WALL).count() - open;
    // Ones that fill the inside as well are more likely a floor with few walls.
    let is_walled = open <= 2 && open_inside * 3 > maze.tiles.len() - open - shut;
    let is_told = maze.repairs.iter().any(|note| note.phrase.template == crate::messages::reading::ONES_ARE_FLOOR);
    !is_walled && !is_told
}
