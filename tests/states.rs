//! Every rule of `grid`, in both spaces, against a textbook's search of states.

mod common;

use common::rules::{Puzzle, State, puzzles};
use common::{cost, seeded};
use mazelab::{Algorithm, ErrorCode, EventKind, Options, SearchSpace, read_mazes, solve, solve_treasure};
use proptest::prelude::*;
use std::collections::{HashSet, VecDeque};

fn by(algorithm: Algorithm) -> Options {
    Options::default().algorithm(algorithm)
}

fn visits(puzzle: &Puzzle, algorithm: Algorithm) -> Vec<usize> {
    puzzle.solve(&by(algorithm).visits(true)).unwrap().visits.unwrap().into_iter().map(|cell| cell as usize).collect()
}

fn breadth_first(puzzle: &Puzzle) -> Vec<usize> {
    let (mut queue, mut seen) = (VecDeque::from(puzzle.starts()), HashSet::<State>::from_iter(puzzle.starts()));
    let mut visits = Vec::new();
    while let Some(state) = queue.pop_front() {
        visits.push(state.0);
        if puzzle.wins(&state) {
            break;
        }
        queue.extend(
            puzzle.successors(&state).into_iter().map(|(next, _)| next).filter(|next| seen.insert(next.clone())),
        );
    }
    visits
}

fn depth_first(puzzle: &Puzzle, state: State, entered: &mut Vec<State>) -> bool {
    if entered.contains(&state) {
        return false;
    }
    entered.push(state.clone());
    puzzle.wins(&state) || puzzle.successors(&state).into_iter().any(|(next, _)| depth_first(puzzle, next, entered))
}

fn is_near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_default_solve_is_least_under_every_rule(puzzle in puzzles(8)) {
        let (solution, least) = (puzzle.solve(&Options::default()).unwrap(), puzzle.least_cost());
        prop_assert_eq!((solution.solved, solution.optimal), (least.is_some(), least.is_some()));
        match least {
            Some(least) => prop_assert!(is_near(puzzle.walk(&solution.route), least)),
            None => prop_assert!(!solution.notes.is_empty(), "an unsolved maze must say why"),
        }
        let line = least.map_or("-1".into(), |cost| format!("{cost:.*}", if puzzle.moves == "octile" { 4 } else { 0 }));
        prop_assert_eq!(mazelab::judge(&puzzle.text(), &Default::default()).unwrap(), line + "\n");
    }

    #[test]
    fn every_algorithm_in_either_space_is_right_or_says_why_it_cannot_run(puzzle in puzzles(5)) {
        let least = puzzle.least_cost();
        let has_keys = !puzzle.holding(u8::is_ascii_lowercase).is_empty();
        for (&algorithm, &space) in Algorithm::ALL.iter().flat_map(|it| [SearchSpace::Cells, SearchSpace::States].iter().map(move |space| (it, space))) {
            let solution = match puzzle.solve(&by(algorithm).space(space)) {
                Ok(solution) => solution,
                Err(error) => {
                    let may_refuse = match algorithm {
                        Algorithm::Jps | Algorithm::Bfs01 => true,
                        Algorithm::Bidirectional if has_keys || puzzle.breaks > 0 => true,
                        _ => space == SearchSpace::Cells,
                    };
                    prop_assert!(may_refuse && error.code == ErrorCode::NotApplicable, "{:?}: {}", algorithm, error);
                    continue;
                }
            };
            prop_assert_eq!(solution.solved, least.is_some(), "{:?} over {:?}", algorithm, space);
            let Some((least, cost)) = least.zip(solution.exact_cost.map(f64::from)) else { continue };
            prop_assert!(is_near(puzzle.walk(&solution.route), cost));
            prop_assert!(!solution.optimal || is_near(cost, least), "{:?} over {:?} claims too much", algorithm, space);
            let is_exact = match algorithm {
                Algorithm::Bfs => puzzle.moves != "octile",
                other => [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Bidirectional, Algorithm::Jps].contains(&other),
            };
            prop_assert!(solution.optimal || !is_exact || space == SearchSpace::Cells, "{:?} claims too little", algorithm);
        }
    }

    #[test]
    fn bfs_dfs_and_dijkstra_visit_in_textbook_order(puzzle in puzzles(6)) {
        let cheapest: Vec<usize> = puzzle.cheapest_first().into_iter().map(|(state, _)| state.0).collect();
        prop_assert_eq!(visits(&puzzle, Algorithm::Dijkstra), cheapest);
        let is_even = puzzle.holding(u8::is_ascii_digit).is_empty();
        prop_assert_eq!(visits(&puzzle, if is_even { Algorithm::Bfs } else { Algorithm::BfsNaive }), breadth_first(&puzzle));
        let mut entered = Vec::new();
        let _ = puzzle.starts().into_iter().any(|start| depth_first(&puzzle, start, &mut entered));
        prop_assert_eq!(visits(&puzzle, Algorithm::Dfs), entered.into_iter().map(|state| state.0).collect::<Vec<_>>());
    }

    #[test]
    fn dfs_stack_visits_in_the_order_of_the_courses(puzzle in puzzles(6)) {
        let (mut stack, mut expanded) = (puzzle.starts(), Vec::<State>::new());
        while let Some(state) = stack.pop().filter(|_| expanded.last().is_none_or(|last| !puzzle.wins(last))) {
            if !expanded.contains(&state) {
                stack.extend(puzzle.successors(&state).into_iter().map(|(next, _)| next).filter(|next| !expanded.contains(next)));
                expanded.push(state);
            }
        }
        prop_assert_eq!(visits(&puzzle, Algorithm::DfsStack), expanded.into_iter().map(|state| state.0).collect::<Vec<_>>());
    }

    /// With a consistent estimate, A* takes every state whose f is below the least cost and none above it, in order of f.
    #[test]
    fn astar_takes_just_the_states_that_it_must(puzzle in puzzles(7)) {
        let puzzle = Puzzle { win: "goal", doors: "all-keys", ..puzzle };
        let goals = puzzle.ends(puzzle.goal, b'$');
        let Some(least) = puzzle.least_cost().filter(|_| goals.len() <= 2) else { return Ok(()) };
        let to_goal = |cell: usize, goal: usize| {
            let [down, across] = [(cell / puzzle.cols).abs_diff(goal / puzzle.cols), (cell % puzzle.cols).abs_diff(goal % puzzle.cols)];
            let diagonal = [("four", 1.0), ("eight", 0.0), ("octile", 2f64.sqrt() - 1.0)].iter().find(|it| it.0 == puzzle.moves).unwrap().1;
            down.max(across) as f64 + diagonal * down.min(across) as f64
        };
        let total = |state: &State, cost: f64| goals.iter().map(|&goal| cost + to_goal(state.0, goal)).fold(f64::MAX, f64::min);
        let totals: Vec<(State, f64)> = puzzle.cheapest_first().into_iter().map(|(it, cost)| (it.clone(), total(&it, cost))).collect();
        let log = puzzle.solve(&by(Algorithm::AStar).log(true)).unwrap().log.unwrap();
        let expanded = log.events().filter(|(event, _)| event.kind() == EventKind::Expand);
        let mut taken: Vec<State> =
            expanded.map(|(event, layer)| (event.cell() as usize, layer.keys.iter().map(|&key| key as usize).collect(), layer.broken)).collect();
        prop_assert!(puzzle.wins(&taken.pop().unwrap()));
        let taken_totals: Vec<f64> = taken.iter().map(|state| totals.iter().find(|it| it.0 == *state).unwrap().1).collect();
        prop_assert!(taken_totals.is_sorted_by(|one, next| *one < next + 1e-6) && taken_totals.iter().all(|&f| f < least + 1e-6));
        prop_assert!(totals.iter().all(|(state, f)| *f > least - 1e-6 || taken.contains(state)));
        prop_assert_eq!(HashSet::<&State>::from_iter(&taken).len(), taken.len());
    }

    #[test]
    fn jump_point_search_is_least_on_larger_maps(puzzle in puzzles(22)) {
        let cells = puzzle.cells.iter().map(|&it| if it.is_ascii_alphanumeric() { b'.' } else { it }).collect();
        let win = if puzzle.win == "keys" { "goal" } else { puzzle.win };
        let puzzle = Puzzle { cells, moves: "octile", breaks: 0, win, ..puzzle };
        let [jumping, plain] = [Algorithm::Jps, Algorithm::Dijkstra].map(|it| puzzle.solve(&by(it)).unwrap());
        prop_assert_eq!(jumping.exact_cost, plain.exact_cost);
    }
}

#[test]
fn a_weight_above_1_can_go_wrong_and_claims_nothing() {
    let maze = &read_mazes("grid 2 5\n@333$\n.....", &Default::default()).unwrap()[0];
    let result = |weight| {
        solve(maze, &by(Algorithm::AStar).weight(weight)).map(|it| (cost(&it), it.optimal)).map_err(|it| it.code)
    };
    assert_eq!([0.0, 1.0, 5.0].map(result), [Ok((Some(6), true)), Ok((Some(6), true)), Ok((Some(10), false))]);
    assert_eq!([-1.0, f64::NAN, 1e9].map(result), [Err(ErrorCode::BadOption); 3]);
}

#[test]
fn marking_only_cells_misses_the_way_back_with_the_key() {
    let solution = solve_treasure("a.SAG", &by(Algorithm::Bfs).space(SearchSpace::CellMarks)).unwrap();
    assert_eq!((solution.solved, solution.notes.len(), solution.notes[0].code), (false, 1, "marked_cells"));
}

#[test]
fn past_its_budget_a_named_search_answers_over_cells_unless_states_were_asked_for() {
    let text = format!("S{}AG", "a".repeat(4000));
    let field = format!(
        "{text}
{:X<4003}",
        ".".repeat(4000)
    );
    let solution = solve_treasure(&field, &by(Algorithm::Bfs)).unwrap();
    assert_eq!((solution.solved, solution.optimal, solution.notes[0].code), (true, false, "searched_cells"));
    assert_eq!(
        solve_treasure(&field, &by(Algorithm::Bfs).space(SearchSpace::States)).unwrap_err().code,
        ErrorCode::Budget
    );
}

#[test]
fn an_unsolved_maze_says_where_its_lost_keys_are() {
    let reasons = |text| solve(&read_mazes(text, &Default::default()).unwrap()[0], &Options::default()).unwrap().notes;
    let door = "Door A needs 2 keys and you can reach 1; the key at row 1, column";
    assert_eq!(reasons("aXaSAG")[0].message, format!("{door} 1 is walled off."));
    assert_eq!(reasons("GASaXa")[0].message, format!("{door} 6 is walled off."));
    let collecting = reasons("grid 1 5 win=keys\n@ZzAa");
    assert_eq!(
        collecting[0].message,
        "Not every key can be reached; 2 keys, the first at row 1, column 3, are behind door Z."
    );
    assert_eq!(reasons("grid 1 6\n@a#@A$")[0].message, "No one start can reach all the keys that it needs.");
}

#[test]
fn easy_mazes_never_run_out_of_budget() {
    let cost = |text: &str| {
        let solution = solve(&read_mazes(text, &Default::default()).unwrap()[0], &Options::default()).unwrap();
        (common::cost(&solution), solution.optimal)
    };
    let field =
        |first: &str| format!("grid 1024 1024 moves=eight\n{first:.<1024}{}", format!("\n{:.<1024}", "").repeat(1023));
    assert_eq!(cost(&field("@aA$")), (Some(3), true));
    assert_eq!([cost("grid 1 2 breaks=2000000\n#@"), cost("grid 1 4 breaks=4000000000\n#@A$")], [(None, false); 2]);
    let crowd =
        format!("grid 300 300 moves=octile\n$#{}\n##{0}{}", "@".repeat(298), format!("\n{:@<300}", "").repeat(298));
    assert_eq!(cost(&crowd), (None, false));
}

#[test]
fn past_the_budget_for_keys_the_route_is_still_legal_and_claims_nothing() {
    let cells = [&b"@"[..], &b"a".repeat(2399), &b"#".repeat(59), b"A", &b".".repeat(59), b"$"].concat();
    let puzzle =
        Puzzle { cells, cols: 60, moves: "eight", doors: "all-keys", win: "goal", breaks: 0, start: None, goal: None };
    let solution = puzzle.solve(&Options::default()).unwrap();
    assert_eq!((solution.optimal, solution.route.last()), (false, Some(&2519)));
    let fetched: HashSet<&u32> = solution.route.iter().take_while(|&&cell| cell != 2459).collect();
    assert_eq!(fetched.len(), 2400);
}
