//! One row for each problem.

use super::Problem;
use super::definition::{Bounds, Cases, Cells, Definition, Ends, Keys, Layout, Parameter};
use crate::maze::tile::{FLOOR, GOAL, GUARD, START, WALL};
use crate::maze::{Doors, Moves, Puzzle, Rules, Win, Wording};
use crate::messages::problems::*;

const RULES: Rules = Rules::DEFAULT;
const ANY_KEY: Rules = Rules { doors: Doors::AnyKey, ..RULES };
const COST: Wording = Wording::new("{}", "-1");
const CELLS: Wording = Wording { counts_cells: true, ..COST };

const BOUNDS: Bounds = Bounds {
    sides: 1..=100,
    square: false,
    goals: 0..=0,
    keys: Keys::Any,
    outer_wall: false,
    open_corners: false,
    solvable: false,
    seconds: 10,
};

/// What a row has unless it says otherwise.
const USUAL: Definition = Definition {
    name: "",
    title: TREASURE_TITLE,
    rule: TREASURE_RULE,
    example: "",
    layout: Layout::Sized(Cases::One),
    blank_lines: false,
    parameter: None,
    legend: &[(b'0', FLOOR), (b'1', WALL)],
    letters: "",
    ends: Ends::OneStart,
    puzzle: Puzzle::Grid,
    rules: RULES,
    wording: COST,
    bounds: BOUNDS,
};

pub const ROWS: &[Problem] = &[
    Problem(&Definition {
        name: "treasure",
        title: TREASURE_TITLE,
        rule: TREASURE_RULE,
        example: "4 7\nS..X..G\n.X.A.X.\n.XXXXX.\na..aX..\n0 0\n",
        layout: Layout::Sized(Cases::ToZeros),
        legend: &[(b'.', FLOOR), (b'X', WALL), (b'S', START), (b'G', GOAL)],
        letters: "abcde",
        puzzle: Puzzle::Treasure,
        wording: Puzzle::Treasure.definition().wording,
        bounds: Bounds { sides: 2..=19, goals: 1..=1, keys: Keys::ForEveryDoor, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "rescue",
        title: RESCUE_TITLE,
        rule: RESCUE_RULE,
        example: "4 7\nrxxxa#.\n.....#.\n.###...\n.....#r\n",
        layout: Layout::Sized(Cases::ToEnd),
        legend: &[(b'.', FLOOR), (b'#', WALL), (b'r', START), (b'a', GOAL), (b'x', GUARD)],
        ends: Ends::ManyStarts,
        puzzle: Puzzle::Rescue,
        wording: Puzzle::Rescue.definition().wording,
        bounds: Bounds { sides: 1..=200, goals: 1..=1, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "leetcode-864",
        title: LEETCODE_864_TITLE,
        rule: LEETCODE_864_RULE,
        example: "grid = [\"a.#..b\",\"#.#A##\",\"@....B\"]\n",
        layout: Layout::Arguments { method: "shortestPathAllKeys", names: &["grid"], cells: Cells::String },
        legend: &[(b'.', FLOOR), (b'#', WALL), (b'@', START)],
        letters: "abcdef",
        rules: Rules { win: Win::Keys, ..ANY_KEY },
        bounds: Bounds { sides: 1..=30, keys: Keys::Pairs, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "leetcode-1091",
        title: LEETCODE_1091_TITLE,
        rule: LEETCODE_1091_RULE,
        example: "grid = [[0,0,1,0,0],[0,1,0,1,0],[1,1,1,1,0],[0,0,1,0,1],[0,1,0,1,0]]\n",
        layout: Layout::Arguments { method: "shortestPathBinaryMatrix", names: &["grid"], cells: Cells::Numbers },
        ends: Ends::Corners,
        rules: Rules { moves: Moves::Eight, ..RULES },
        wording: CELLS,
        bounds: Bounds { square: true, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "leetcode-1293",
        title: LEETCODE_1293_TITLE,
        rule: LEETCODE_1293_RULE,
        example: "grid = [[0,1,0,0,1,0],[0,1,0,0,1,0],[0,0,0,1,1,0]], k = 1\n",
        layout: Layout::Arguments { method: "shortestPath", names: &["grid", "k"], cells: Cells::Numbers },
        parameter: Some(Parameter::Breaks),
        ends: Ends::Corners,
        bounds: Bounds { sides: 1..=40, open_corners: true, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "leetcode-1926",
        title: LEETCODE_1926_TITLE,
        rule: LEETCODE_1926_RULE,
        example: concat!(
            r#"maze = [["+","+","+",".","+"],[".",".","+",".","+"],["+",".",".",".","+"],["+","+","+","+","+"]], "#,
            "entrance = [1,0]\n"
        ),
        layout: Layout::Arguments { method: "nearestExit", names: &["maze", "entrance"], cells: Cells::Characters },
        parameter: Some(Parameter::Entrance),
        legend: &[(b'.', FLOOR), (b'+', WALL)],
        rules: Rules { win: Win::Border, ..RULES },
        ..USUAL
    }),
    Problem(&Definition {
        name: "aoc-2019-18",
        title: AOC_2019_18_TITLE,
        rule: AOC_2019_18_RULE,
        example: "###########\n#c.B..@.a.#\n#####.###A#\n#d.C....#b#\n###########\n",
        layout: Layout::Rows,
        legend: &[(b'.', FLOOR), (b'#', WALL), (b'@', START)],
        letters: "abcdefghijklmnopqrstuvwxyz",
        rules: Rules { win: Win::Keys, ..RULES },
        bounds: Bounds { sides: 3..=81, keys: Keys::Unique, outer_wall: true, solvable: true, seconds: 30, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "aoc-2021-15",
        title: AOC_2021_15_TITLE,
        rule: AOC_2021_15_RULE,
        example: "219111\n819181\n719171\n611191\n598792\n487981\n",
        layout: Layout::Rows,
        legend: &[
            (b'1', FLOOR),
            (b'2', 2),
            (b'3', 3),
            (b'4', 4),
            (b'5', 5),
            (b'6', 6),
            (b'7', 7),
            (b'8', 8),
            (b'9', 9),
        ],
        ends: Ends::Corners,
        bounds: Bounds { sides: 2..=100, square: true, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "hdu-1429",
        title: HDU_1429_TITLE,
        rule: HDU_1429_RULE,
        example: "3 6 13\n@..A.^\n.****.\n..a*..\n\n3 6 14\n@..A.^\n.****.\n..a*..\n",
        layout: Layout::Sized(Cases::ToEnd),
        blank_lines: true,
        parameter: Some(Parameter::Limit),
        legend: &[(b'.', FLOOR), (b'*', WALL), (b'@', START), (b'^', GOAL)],
        letters: "abcdefghij",
        rules: ANY_KEY,
        wording: Wording { limit: Some(1000), ..COST },
        bounds: Bounds { sides: 2..=20, goals: 1..=1, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "hdu-1885",
        title: HDU_1885_TITLE,
        rule: HDU_1885_RULE,
        example: "3 8\nX.R.*.RX\n###.####\nr.Y...y#\n\n0 0\n",
        layout: Layout::Sized(Cases::ToZeros),
        blank_lines: true,
        legend: &[(b'.', FLOOR), (b'#', WALL), (b'*', START), (b'X', GOAL)],
        letters: "byrg",
        rules: ANY_KEY,
        wording: Wording::new("Escape possible in {} steps.", "The poor student is trapped!"),
        bounds: Bounds { goals: 0..=usize::MAX, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "baekjoon-1194",
        title: BAEKJOON_1194_TITLE,
        rule: BAEKJOON_1194_RULE,
        example: "3 7\n1.F0.A1\n###.###\na....Af\n",
        legend: &[(b'.', FLOOR), (b'#', WALL), (b'0', START), (b'1', GOAL)],
        letters: "abcdef",
        rules: ANY_KEY,
        bounds: Bounds { sides: 1..=50, goals: 1..=usize::MAX, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "baekjoon-2178",
        title: BAEKJOON_2178_TITLE,
        rule: BAEKJOON_2178_RULE,
        example: "5 7\n1110111\n1010101\n1011101\n1000001\n1111101\n",
        legend: &[(b'1', FLOOR), (b'0', WALL)],
        ends: Ends::Corners,
        wording: CELLS,
        bounds: Bounds { sides: 2..=100, open_corners: true, solvable: true, ..BOUNDS },
        ..USUAL
    }),
    Problem(&Definition {
        name: "baekjoon-2206",
        title: BAEKJOON_2206_TITLE,
        rule: BAEKJOON_2206_RULE,
        example: "4 6\n010010\n010010\n010110\n000110\n",
        ends: Ends::Corners,
        rules: Rules { breaks: 1, ..RULES },
        wording: CELLS,
        bounds: Bounds { sides: 1..=1000, open_corners: true, seconds: 30, ..BOUNDS },
        ..USUAL
    }),
];
