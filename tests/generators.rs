//! The generators' promises.

mod common;

use common::{Grid, seeded};
use mazelab::{Algorithm, ErrorCode, GenerateOptions, Layout, Options, Puzzle, generate};
use proptest::prelude::*;

fn mazes(least_side: u32) -> impl Strategy<Value = GenerateOptions> {
    let sides = (least_side..30, least_side.max(3)..30);
    (prop::sample::select(Layout::ALL), sides, 0..=10u8, any::<u32>()).prop_map(
        |(layout, (rows, cols), loops, seed)| {
            GenerateOptions::default().layout(layout).size(rows, cols).loops(f64::from(loops) / 10.0).seed(seed)
        },
    )
}

fn count(grid: &Grid, symbol: u8) -> u32 {
    grid.cells.iter().filter(|&&cell| cell == symbol).count() as u32
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_plain_maze_is_solvable_and_repeatable(options in mazes(1)) {
        let maze = generate(&options).unwrap();
        prop_assert!(Grid::of(&maze).least_cost().is_some());
        prop_assert_eq!(maze.text(), generate(&options).unwrap().text());
    }

    #[test]
    fn corridors_without_loops_form_a_tree(options in mazes(3), layout in prop::sample::select(&Layout::ALL[..3])) {
        let grid = Grid::of(&generate(&options.layout(layout).loops(0.0)).unwrap());
        let open: Vec<usize> = (0..grid.cells.len()).filter(|&cell| grid.cells[cell] != b'X').collect();
        let links: usize = open.iter().map(|&cell| grid.neighbours(cell, "RD").len()).sum();
        prop_assert_eq!(links + 1, open.len());
    }

    #[test]
    fn a_treasure_maze_is_solvable_and_needs_each_door(options in mazes(9), doors in 1..=5u8, keys in 1..=3u32) {
        let grid = Grid::of(&generate(&options.doors(doors.into()).keys(keys)).unwrap());
        let bfs = Options::default().algorithm(Algorithm::Bfs);
        grid.walk(&grid.solve(&bfs).route);
        for letter in 0..doors {
            prop_assert_eq!((count(&grid, b'A' + letter), count(&grid, b'a' + letter)), (1, keys));
            // Even with every other door and all keys gone, this door bricked up cuts the way.
            let bare = |&cell: &u8| if cell == b'A' + letter { b'X' } else if b"SGX".contains(&cell) { cell } else { b'.' };
            prop_assert_eq!(Grid { cells: grid.cells.iter().map(bare).collect(), ..grid.clone() }.least_cost(), None);
        }
    }

    #[test]
    fn in_a_rescue_maze_the_fewest_moves_are_not_the_fastest(options in mazes(9), friends in 2..=5u32) {
        let grid = Grid::of(&generate(&options.puzzle(Puzzle::Rescue).friends(friends)).unwrap());
        let (naive, best) = (grid.solve(&Options::default().algorithm(Algorithm::BfsNaive)), grid.solve(&Options::default()));
        prop_assert_eq!(count(&grid, b'r'), friends);
        prop_assert!(common::cost(&naive) > grid.least_cost() && naive.route.len() < best.route.len());
    }

    #[test]
    fn every_key_can_be_collected(options in mazes(19), keys in 1..=26u8, doors in 0..=26u8) {
        let maze = generate(&options.collect(keys.into()).doors(doors.min(keys).into())).unwrap();
        let text = maze.text().split_once('\n').unwrap().1.to_owned();
        for letter in 0..26 {
            let counts = [b'a', b'A'].map(|first| text.matches(char::from(first + letter)).count());
            prop_assert_eq!(counts, [usize::from(letter < keys), usize::from(letter < doors.min(keys))]);
        }
        // Flood again and again, turning each key found and its door into floor.
        let (mut cells, width) = (text.into_bytes(), maze.cols() as usize + 1);
        for _ in 0..keys {
            let mut found = vec![cells.iter().position(|&cell| cell == b'@').unwrap()];
            let mut is_seen = vec![false; cells.len()];
            while let Some(cell) = found.pop() {
                if cells.get(cell).is_some_and(|&it| b".@".contains(&it) || it.is_ascii_lowercase()) && !std::mem::replace(&mut is_seen[cell], true) {
                    let key = cells[cell];
                    if key.is_ascii_lowercase() {
                        cells.iter_mut().filter(|it| it.eq_ignore_ascii_case(&key)).for_each(|it| *it = b'.');
                    }
                    found.extend([cell + 1, cell + width, cell.wrapping_sub(1), cell.wrapping_sub(width)]);
                }
            }
        }
        prop_assert!(!cells.iter().any(u8::is_ascii_lowercase));
    }
}

#[test]
fn terrain_is_smooth_and_has_every_cost() {
    for seed in 0..20 {
        let text =
            generate(&GenerateOptions::default().layout(Layout::Open).size(40, 60).costs(9).seed(seed)).unwrap().text();
        let costs = |row: &str| row.chars().map(|cell| cell.to_digit(10).unwrap_or(1)).collect();
        let rows: Vec<Vec<u32>> = text.lines().skip(1).map(costs).collect();
        assert!((1..=9).all(|cost| rows.concat().contains(&cost)));
        let climb: u32 = rows.iter().flat_map(|row| row.windows(2)).map(|pair| pair[0].abs_diff(pair[1])).sum();
        assert!(climb < 40 * 59, "costs drawn at random would change by about 3 from cell to cell");
    }
}

#[test]
fn a_grid_maze_can_have_a_door_of_every_letter() {
    let maze = generate(&GenerateOptions::default().puzzle(Puzzle::Grid).size(41, 41).doors(26).keys(1)).unwrap();
    assert!(('A'..='Z').all(|door| maze.text().contains(door)));
    let cells = Options::default().algorithm(Algorithm::Bfs).space(mazelab::SearchSpace::Cells);
    assert!(mazelab::solve(&maze, &cells).unwrap().solved);
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    let text = generate(&GenerateOptions::default().size(5, 7).seed(4)).unwrap().text();
    assert_eq!(text, "5 7\nSX.....\n.XXXXX.\n.X...X.\n.X.X.X.\n...X..G\n");
}

#[test]
fn what_cannot_be_made_is_refused() {
    let code = |options: GenerateOptions| generate(&options).unwrap_err().code;
    let default = GenerateOptions::default();
    assert_eq!(code(default.size(4097, 4096)), ErrorCode::TooLarge);
    for options in [
        default.size(0, 9),
        default.size(3, 3).doors(5),
        default.doors(6),
        default.loops(f64::NAN),
        default.friends(2),
        default.costs(0),
        default.costs(10),
        default.collect(27),
        default.collect(2).doors(3),
    ] {
        assert_eq!(code(options), ErrorCode::BadOption);
    }
}
