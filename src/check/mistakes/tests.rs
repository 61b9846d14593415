//! Programs that solve another problem rightly: the catalogue's, with one line of its file changed.

use super::memo::Memo;
use super::walk::Order;
use crate::check::checker::Checker;
use crate::check::{Ending, Outcome};
use crate::{Problem, ReadOptions, judge, read_mazes};

fn mistake_of(problem: Problem, program: impl Fn(&str) -> String) -> Option<&'static str> {
    let mut checker = Checker::new(problem, 1, false).unwrap();
    while let Some(trial) = checker.trial() {
        let output = program(&trial.input);
        checker.tell(Outcome { ending: Ending::Finished, output, errors: String::new() });
    }
    checker.report().failure.expect("a failure").mistake.map(|mistake| mistake.name)
}

#[test]
fn a_rule_that_is_misread_is_named() {
    for (name, line, misread, mistake) in [
        ("hdu-1241", r#"moves = "eight""#, "", "diagonals_missing"),
        ("leetcode-695", "[rules]", "[rules]\nmoves = 'eight'", "diagonals_added"),
        ("aoc-2024-16", r#"facing = "right""#, "", "first_heading_wrong"),
        ("hdu-1072", "counter = 5", "counter = 6", "counter_miscounted"),
        ("uva-1600", r#"refill = "floor""#, "", "refill_missed"),
        ("luogu-p1825", r#""forced""#, "'optional'", "portal_optional"),
        ("baekjoon-4179", r#"F = "fire""#, "F = 'wall'", "fire_stands_still"),
    ] {
        let problem: Problem = name.parse().unwrap();
        assert!(problem.text().contains(line), "{name}");
        let options =
            ReadOptions::default().problem(problem.text().replacen(line, misread, 1).parse::<Problem>().unwrap());
        assert_eq!(mistake_of(problem, |input| judge(input, &options).unwrap()), Some(mistake), "{name}");
    }
}

#[test]
fn a_memo_gives_8_for_6_in_some_order() {
    let options = ReadOptions::default().problem("leetcode-1293".parse::<Problem>().unwrap());
    let maze = &read_mazes("[[0,0],[0,0],[0,0],[0,1],[0,1],[0,0]]\n1", &options).unwrap()[0];
    let costs = |is_by_cell| {
        Order::all(4).into_iter().map(move |order| Memo { order, is_by_cell, is_read_first: true }.cost(maze))
    };
    assert!(costs(false).chain(costs(true)).any(|cost| cost == Some(8)) && costs(false).any(|cost| cost == Some(6)));
}
