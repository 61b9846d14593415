use super::shapes::Shape;
use super::{Area, Document, Rooms};
use crate::maze::tile::{DOOR, FLOOR, GOAL, KEY, START, WALL};
use crate::testing::{maze, maze_texts, seeded};
use crate::{GenerateOptions, Layout, Maze, Moves, Problem, Puzzle, ReadOptions, Rules, generate, read_mazes};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const TILES: &[u8] = &[FLOOR, WALL, START, GOAL, 4, KEY + 1, DOOR + 6];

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
    assert_eq!(rows(&maze("SaX\n.AG").without_walls(None)), "Sa./.AG");
    assert_eq!(rows(&maze("SaX\n.AG").converted(Puzzle::Rescue)), "r.#/.xa");
    assert_eq!(rows(&maze("rx#\nr.a").converted(Puzzle::Treasure)), "S.X/..G");
    assert!(Maze::blank(Puzzle::Rescue, 4097, 4096).is_err() && maze("SG").resized(0, 1).is_err());
}

fn thin(text: &str) -> Document {
    Document { wants_lines: true, ..Document::new(vec![maze(&text.replace('/', "\n"))]) }
}

#[test]
fn rooms_are_found_with_or_without_an_outer_wall_and_otherwise_a_wall_is_blamed() {
    assert_eq!(thin("S../XX./G..").rooms(), Some(Rooms { row: 0, col: 0 }));
    assert_eq!(thin("XXXXX/XS.GX/XXXXX").rooms(), Some(Rooms { row: 1, col: 1 }));
    let blocks = thin("S..../.XX../.XX../.X.../....G");
    assert_eq!((blocks.rooms(), Rooms::obstacle(blocks.maze())), (None, Some(12)));
    for (seed, layout) in
        (0..40).zip([Layout::Backtracker, Layout::Prim, Layout::Division, Layout::Rooms].into_iter().cycle())
    {
        let options = GenerateOptions { rows: 15, cols: 15, loops: 0.1, doors: 2, layout, seed, ..Default::default() };
        assert_eq!(Rooms::of(&generate(&options).unwrap()), Some(Rooms { row: 0, col: 0 }), "{seed}");
    }
    assert_eq!(rows(&Maze::blank_rooms(Puzzle::Grid, 2, 2).unwrap()), "#####/#@..#/#.#.#/#..$#/#####");
}

#[test]
fn thin_walls_are_drawn_on_edges_and_keep_their_posts() {
    let mut document = thin("S..../...../....G");
    document.draw(Shape::Line, WALL, 2, 12);
    assert_eq!(rows(document.maze()), "S..../.XXX./....G");
    document.draw(Shape::Line, 3, 2, 12);
    assert_eq!(rows(document.maze()), "@.3../.###./..3.$");
    document.draw(Shape::Line, FLOOR, 5, 9);
    document.draw(Shape::Line, GOAL, 6, 6);
    assert_eq!(rows(document.maze()), "@.3../.#.#./..3.$");
}

#[test]
fn rows_and_columns_stretch_the_walls_that_cross_them_and_lose_no_end() {
    let walled = thin("XXXXX/XS.aX/XXX.X/XG..X/XXXXX");
    let spliced = |axis, change, rooms| rows(&walled.maze().spliced(axis, change, rooms).unwrap());
    assert_eq!(spliced(1, [2, 0, 1], None), "XXXXXX/XS..aX/XXXX.X/XG...X/XXXXXX");
    assert_eq!(spliced(0, [1, 0, 2], walled.rooms()), "XXXXX/X...X/X.X.X/XS.aX/XXX.X/XG..X/XXXXX");
    assert_eq!(spliced(0, [4, 0, 2], walled.rooms()), "XXXXX/XS.aX/XXX.X/XG..X/X.X.X/X...X/XXXXX");
    assert_eq!(spliced(0, [1, 2, 0], walled.rooms()), "XXXXX/XG.SX/XXXXX");
    assert_eq!(rows(&walled.maze().with_rooms([1, 3], walled.rooms().unwrap()).unwrap()), "XXXXXXX/XS.a.GX/XXXXXXX");
    assert_eq!(rows(&walled.maze().without_walls(walled.rooms())), "XXXXX/XS.aX/X.X.X/XG..X/XXXXX");
    assert!(walled.maze().spliced(1, [0, 5, 0], None).is_err());
}

#[test]
fn a_selection_floats_over_what_it_passes_and_grows_the_maze() {
    let mut document = Document::new(vec![maze("SaX.b\n.X.XG")]);
    let mut floating = document.lift(Area { top: 0, left: 1, rows: 1, cols: 2 }).unwrap();
    let mut placed = |floating: &_, top, left| {
        document.place(floating, top, left).unwrap();
        document.end_stroke();
        rows(document.maze())
    };
    assert_eq!(placed(&floating, 0, 3), "S..aX/.X.XG");
    floating.mirror(true).unwrap();
    assert_eq!(placed(&floating, 1, 3), "S...b/.X.XG");
    floating.rotate().unwrap();
    assert_eq!(placed(&floating, 1, 2), "S...b/.XXXG/..a..");
}

#[test]
fn a_copy_of_rooms_grows_a_maze_inside_its_outer_wall() {
    let mut document = thin("XXXXX/XSXaX/X.X.X/X..GX/XXXXX");
    let mut floating = document.float(document.maze().clone());
    floating.mirror(true).unwrap();
    document.place(&floating, 1, 5).unwrap();
    assert_eq!(rows(document.maze()), "XXXXXXXXX/XSXa.aX.X/X.X.X.X.X/X..G....X/XXXXXXXXX");
}

#[test]
fn a_pasted_piece_adds_no_second_start_and_is_refused_by_a_problem_that_cannot_hold_it() {
    let mut document = Document::new(vec![maze("S...G")]);
    document.place(&document.float(maze("grid 1 3\n@7#")), 0, 1).unwrap();
    assert_eq!(document.maze().text(), "grid 1 5\n@.7#$\n");
    let (_, mut held) = problem("leetcode-1091");
    assert!(held.place(&held.float(maze("grid 1 1\na")), 0, 1).is_err() && !held.end_stroke());
}

fn problem(name: &str) -> (Problem, Document) {
    let problem: Problem = name.parse().unwrap();
    (problem, Document::new(read_mazes(&problem.example, &ReadOptions::default().problem(problem)).unwrap()))
}

/// The text after each stroke.
fn strokes(text: &str, strokes: &[(Shape, u8, u32, u32)]) -> Vec<String> {
    let mut document = Document::new(vec![maze(text)]);
    let stroke = |&(shape, tile, from, to)| {
        document.draw(shape, tile, from, to);
        document.end_stroke();
        document.maze().text().trim_end().replace('\n', "/")
    };
    strokes.iter().map(stroke).collect()
}

#[test]
fn what_a_puzzle_cannot_hold_makes_every_case_a_grid_one() {
    assert_eq!(strokes("S..G", &[(Shape::Line, 7, 0, 2)]), ["grid 1 4/@77$"]);
    assert_eq!(strokes("S..G", &[(Shape::Line, KEY + 5, 1, 1)]), ["grid 1 4/@f.$"]);
    assert_eq!(strokes("rx.a", &[(Shape::Line, KEY, 2, 2)]), ["grid 1 4/@2a$"]);
    assert_eq!(strokes("S..G", &[(Shape::Line, 7, 0, 0)]), ["1 4/S..G"]);

    let mut document = Document::new(vec![maze("S.G"), maze("SXG")]);
    document.draw(Shape::Line, 3, 1, 1);
    document.rewind_stroke();
    assert!(!document.end_stroke() && document.maze().puzzle == Puzzle::Treasure);
    document.select(1);
    document.set_rules(Rules { breaks: 1, ..Rules::default() });
    assert_eq!(document.cases().iter().map(Maze::text).collect::<String>(), "grid 1 3\n@.$\ngrid 1 3 breaks=1\n@#$\n");
    assert_eq!(document.maze().notes()[0].code, "converted");
}

#[test]
fn an_end_stands_on_costly_ground_and_leaves_it_as_it_was() {
    let moves =
        [(Shape::Move, WALL, 0, 1), (Shape::Line, 9, 1, 1), (Shape::Line, WALL, 1, 1), (Shape::Move, WALL, 1, 2)];
    let set = "grid 1 4 start=0,1";
    assert_eq!(
        strokes("grid 1 4\n@5.$", &moves),
        [format!("{set}/.5.$"), format!("{set}/.9.$"), format!("{set}/.9.$"), "grid 1 4/.9@$".into()]
    );
    assert_eq!(strokes("grid 1 3 goal=0,2\n@$5", &[(Shape::Line, FLOOR, 2, 2)]), ["grid 1 3/@.5"]);
    assert_eq!(strokes("grid 1 3 start=0,0\n55$", &[(Shape::Line, super::PLAIN, 0, 2)]), ["grid 1 3 start=0,0/..$"]);
    assert_eq!(strokes("grid 1 4\n@@5$", &[(Shape::Move, WALL, 0, 2)]), ["grid 1 4/.@@$"]);
}

#[test]
fn a_problem_is_left_only_by_a_rule_that_it_fixes() {
    let (own, mut document) = problem("leetcode-1293");
    document.set_rules(Rules { breaks: 3, ..Rules::default() });
    assert_eq!((document.maze().problem, document.maze().rules.breaks), (Some(own), 3));
    document.set_rules(Rules { moves: Moves::Eight, ..Rules::default() });
    assert_eq!(document.maze().problem, None);
    assert_eq!(document.maze().text(), "grid 3 6 moves=eight\n@#..#.\n.#..#.\n...##$\n");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_a_shape_that_its_format_lacks_takes_a_maze_out_of_its_problem(
        name in select(Problem::ALL).prop_filter("a puzzle gives way", |it| it.puzzle == Puzzle::Grid).prop_map(Problem::name),
        changes in prop::collection::vec((select(Shape::ALL), select(TILES), any::<[Index; 2]>(), prop::option::weighted(0.2, (1..7u32, 2..7u32))), 1..12),
    ) {
        let (problem, mut document) = problem(name);
        for (shape, tile, ends, size) in changes {
            let [from, to] = ends.map(|end| end.index(document.maze().tiles.len()) as u32);
            match size {
                Some((rows, cols)) => document.replace_current(document.maze().resized(rows, cols).unwrap()),
                None if document.maze().accepts(tile) => document.draw(shape, tile, from, to),
                None => {}
            }
            document.end_stroke();
            if document.maze().problem.is_none() {
                prop_assert!(document.maze().notes()[0].message.contains("cannot hold a maze of"), "{:?}", document.maze().notes());
                break;
            }
            prop_assert!(problem.write(document.cases()).is_ok(), "{}", document.maze().text());
        }
    }

    #[test]
    fn four_turns_or_two_mirrorings_of_any_area_change_nothing(text in maze_texts(6), corners in any::<[Index; 4]>()) {
        let mut document = Document::new(vec![maze(&text)]);
        let Maze { rows, cols, .. } = *document.maze();
        let [top, left] = [corners[0].index(rows as usize) as u32, corners[1].index(cols as usize) as u32];
        let [down, across] = [corners[2].index((rows - top) as usize), corners[3].index((cols - left) as usize)];
        let mut floating = document.lift(Area { top, left, rows: down as u32 + 1, cols: across as u32 + 1 }).unwrap();
        for turn in 0..8 {
            if turn < 4 { floating.rotate() } else { floating.mirror(turn % 2 == 0) }.unwrap();
            document.place(&floating, top, left).unwrap();
            document.end_stroke();
        }
        prop_assert_eq!(document.maze().text(), text);
    }
}
