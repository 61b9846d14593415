//! What the unit tests share.

use crate::{Maze, read_mazes};
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1242);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn maze(text: &str) -> Maze {
    read_mazes(text, &Default::default()).unwrap().remove(0)
}

/// Judge input for one maze of either puzzle, with a start.
pub fn maze_texts(side: usize) -> impl Strategy<Value = String> {
    let symbols = select(&[("............XXXXaabAAB", ['G', 'S']), ("...........####xxxxxr", ['a', 'r'])][..]);
    (1..=side, 1..=side, symbols).prop_flat_map(|(rows, cols, (ground, ends))| {
        let cells = prop::collection::vec(select(ground.chars().collect::<Vec<_>>()), rows * cols);
        (cells, any::<[Index; 2]>()).prop_map(move |(mut cells, places)| {
            places.iter().zip(ends).for_each(|(place, end)| *place.get_mut(&mut cells) = end);
            cells.chunks(cols).fold(format!("{rows} {cols}\n"), |text, row| text + &String::from_iter(row) + "\n")
        })
    })
}

/// A `grid` maze with any mix of rules.
pub fn grid_texts(side: usize) -> impl Strategy<Value = String> {
    let ground = select(&["...#", "....##239", "......#aAbB"][..]);
    let rules = select(
        &[
            "",
            " moves=eight",
            " moves=octile",
            " moves=octile",
            " doors=any-key",
            " win=keys",
            " win=border",
            " breaks=1",
        ][..],
    );
    texts_of(side, ground, rules)
}

fn texts_of(
    side: usize,
    ground: impl Strategy<Value = &'static str>,
    rules: impl Strategy<Value = &'static str>,
) -> impl Strategy<Value = String> {
    (1..=side, 2..=side, ground, rules).prop_flat_map(|(rows, cols, ground, rules)| {
        let cells = prop::collection::vec(select(ground.chars().collect::<Vec<_>>()), rows * cols);
        (cells, any::<[Index; 2]>()).prop_map(move |(mut cells, places)| {
            places.iter().zip(['$', '@']).for_each(|(place, end)| *place.get_mut(&mut cells) = end);
            cells
                .chunks(cols)
                .fold(format!("grid {rows} {cols}{rules}\n"), |text, row| text + &String::from_iter(row) + "\n")
        })
    })
}

/// A `grid` maze under a rule that does not compile, or with another question.
pub fn ruled_texts(side: usize) -> impl Strategy<Value = String> {
    let kinds = [
        (" question=regions", "..#"),
        (" question=regions moves=knight", "..#"),
        (" question=fill", "...#3@"),
        (" question=fill", "..00#"),
        (" step=0 jumps=diagonal", "..#"),
        ("", "..00#aA"),
        ("", "..~~#aA"),
        (" turn=3 facing=left", "....#"),
        (" spend=moves counter=2", "...+#"),
        ("", "........#*"),
        (" portals=P teleport=optional", "....#P"),
    ];
    select(kinds.to_vec()).prop_flat_map(move |(rules, ground)| texts_of(side, Just(ground), Just(rules)))
}
