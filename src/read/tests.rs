use super::{ReadOptions, paste, strict};
use crate::Maze;
use crate::testing::{maze_texts, seeded};
use proptest::prelude::*;

fn described(mazes: &[Maze]) -> Vec<String> {
    mazes.iter().map(|maze| format!("{maze:?}")).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_fast_path_equals_the_parsers(
        cases in prop::collection::vec(maze_texts(20), 1..3), is_bare: bool, has_returns: bool,
        gap in "\n?", ending in "(0 0\n?)?",
    ) {
        let text = if is_bare { cases[0].split_once('\n').unwrap().1.into() } else { cases.join(&gap) + &ending };
        let text = if has_returns { text.replace('\n', "\r\n") } else { text };
        let fast = strict::read(&text, None).ok();
        prop_assert!(fast.is_some() || is_bare || cases.len() > 1, "a clean case must take the fast path");
        // Bare rows that lack an end never take it.
        if let Some(fast) = fast.filter(|mazes| !is_bare || paste::ends::present(&mazes[0]) == [true; 2]) {
            prop_assert_eq!(described(&fast), described(&paste::read(&text, &ReadOptions::default(), None).unwrap()));
        }
    }
}
