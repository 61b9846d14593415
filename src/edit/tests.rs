use super::shapes::Shape;
use super::{Change, Document};
use crate::maze::tile::{FLOOR, KEY, START, WALL};
use crate::testing::{maze, maze_texts, seeded};
use crate::{Maze, Puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn rows(maze: &Maze) -> String {
    maze.text().lines().skip(1).collect::<Vec<_>>().join("/")
}

fn after(text: &str, shape: Shape, tile: u8, from: u32, to: u32) -> String {
    let mut document = Document::new(vec![maze(text)]);
    document.draw(shape, tile, from, to);
    rows(document.maze())
}

#[test]
fn shapes() {
    let field = "S...\n....\n...G";
    assert_eq!(after(field, Shape::Line, WALL, 0, 11), "SX../.XX./..XG");
    assert_eq!(after(field, Shape::Rectangle, WALL, 10, 0), "SXX./X.X./XXXG");
    assert_eq!(after("S.X.\n.XX.\n..XG", Shape::Fill, WALL, 4, 4), "S.X./XXX./XXXG");
    assert_eq!(after("SXX\nXXX\nXXG", Shape::Rectangle, FLOOR, 1, 7), "S.X/X.X/X.G");
}

#[test]
fn treasure_keeps_one_start_and_rescue_gains_friends() {
    assert_eq!(after("S..G", Shape::Line, START, 2, 2), "..SG");
    assert_eq!(after("r..a", Shape::Line, START, 2, 2), "r.ra");
}

#[test]
fn a_piece_moves_onto_ground_but_not_onto_another() {
    assert_eq!(after("SaXG", Shape::Move, WALL, 1, 2), "S.aG");
    assert_eq!(after("SaXG", Shape::Move, WALL, 1, 3), "SaXG");
    assert_eq!(after("SaXG", Shape::Line, KEY + 1, 3, 3), "SaXG");
}

#[test]
fn whole_maze_edits() {
    assert_eq!(rows(&maze("SaX\n.AG").resized(3, 4).unwrap()), "SaX./.AG./....");
    assert_eq!(rows(&maze("S.X\n..G").resized(2, 2).unwrap()), "S./.G");
    assert_eq!(rows(&maze("SaX\n.AG").without_walls()), "Sa./.AG");
    assert_eq!(rows(&maze("SaX\n.AG").converted(Puzzle::Rescue)), "r.#/.xa");
    assert_eq!(rows(&maze("rx#\nr.a").converted(Puzzle::Treasure)), "S.X/..G");
    assert!(Maze::blank(Puzzle::Rescue, 4097, 4096).is_err() && maze("SG").resized(0, 1).is_err());
}

#[test]
fn a_small_change_to_the_text_is_stored_as_its_cells() {
    let mut document = Document::new(vec![maze("S...G")]);
    document.replace(vec![maze("S.X.G")]);
    assert!(matches!(document.undoable.back(), Some(Change::Cells { flips, .. }) if flips.len() == 1));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_and_redo_retrace_every_change(
        first in maze_texts(6),
        changes in prop::collection::vec((select(Shape::ALL), select(&[FLOOR, WALL, START][..]), any::<[Index; 2]>(), prop::option::weighted(0.2, maze_texts(3))), 1..12),
    ) {
        let mut document = Document::new(vec![maze(&first)]);
        let mut texts = vec![first];
        for (shape, tile, ends, pasted) in changes {
            let [from, to] = ends.map(|end| end.index(document.maze().tiles.len()) as u32);
            match pasted {
                Some(text) => document.replace(vec![maze(&text)]),
                None => document.draw(shape, tile, from, to),
            }
            document.end_stroke();
            if document.undoable.len() == texts.len() {
                texts.push(document.maze().text());
            }
            prop_assert_eq!(&document.maze().text(), texts.last().unwrap());
        }
        for text in texts.iter().rev().skip(1) {
            document.undo();
            prop_assert_eq!(&document.maze().text(), text);
        }
        prop_assert!(!document.can_undo());
        for text in &texts[1..] {
            document.redo();
            prop_assert_eq!(&document.maze().text(), text);
        }
    }
}
