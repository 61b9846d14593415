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
        prop_assert!(naive.cost > grid.least_cost() && naive.route.len() < best.route.len());
    }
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
    for options in
        [default.size(0, 9), default.size(3, 3).doors(5), default.doors(6), default.loops(f64::NAN), default.friends(2)]
    {
        assert_eq!(code(options), ErrorCode::BadOption);
    }
}
