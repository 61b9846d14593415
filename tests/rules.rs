//! Each rule of the two puzzles, as a small maze.

mod common;

use common::cost;
use mazelab::{Algorithm, ErrorCode, Options, Solution, judge, solve_rescue, solve_treasure};

fn treasure(maze: &str) -> Solution {
    solve_treasure(maze, &Options::default()).unwrap()
}

fn rescue(maze: &str) -> Solution {
    solve_rescue(maze, &Options::default()).unwrap()
}

fn codes(solution: &Solution) -> Vec<&str> {
    solution.notes.iter().map(|note| note.code).collect()
}

#[test]
fn the_judges_samples() {
    let output = |text| judge(text, &Default::default()).unwrap();
    assert_eq!(output(include_str!("cases/judge/treasure-sample.txt")), "YES\nNO\n");
    assert_eq!(output(include_str!("cases/judge/rescue-sample.txt")), "13\n");
}

#[test]
fn a_door_needs_every_key_of_its_letter() {
    assert_eq!(cost(&treasure("aaSAG")), Some(6));
    assert_eq!(cost(&treasure("aXaSAG")), None);
}

#[test]
fn keys_are_never_used_up() {
    assert_eq!(cost(&treasure("SaAAAG")), Some(5));
}

#[test]
fn a_door_with_no_key_stays_shut() {
    let solution = treasure("S.CG");
    assert_eq!((solution.answer.as_str(), codes(&solution)), ("NO", vec!["door_without_key"]));
    assert_eq!(solution.notes[0].cells, [2]);
}

#[test]
fn keys_that_are_not_needed_are_left() {
    assert_eq!(treasure("b.aSAG").route, [3, 2, 3, 4, 5]);
}

#[test]
fn a_door_may_not_be_worth_its_keys() {
    assert_eq!(cost(&treasure("a...SAG\nXXXX...")), Some(4));
    assert_eq!(cost(&treasure("aSAG\nX.X.\nX.X.\nX...")), Some(4));
}

#[test]
fn any_one_treasure_is_enough() {
    assert_eq!(cost(&treasure("GXS..G")), Some(3));
}

#[test]
fn moves_do_not_wrap_round_the_edges_or_go_diagonally() {
    assert!(!treasure(".XS\nGXX").solved);
    assert!(!rescue("r#\n#a").solved);
}

#[test]
fn two_starts_are_an_error_that_names_both() {
    let error = solve_treasure("S..\n.GS", &Options::default()).unwrap_err();
    assert_eq!((error.code, error.line, error.column), (ErrorCode::TwoStarts, Some(2), Some(3)));
    assert!(error.message.contains("line 1, column 1"), "{error}");
}

#[test]
fn a_missing_end_is_unsolved_with_a_note() {
    assert_eq!(codes(&treasure("1 3\n.XG")), ["no_start"]);
    assert_eq!(codes(&treasure("1 3\nSX.")), ["no_goal"]);
    assert_eq!(codes(&rescue("1 3\n.#a")), ["no_start"]);
    assert_eq!(rescue("1 3\nr#.").answer, "Poor ANGEL has to stay in the prison all his life.");
}

#[test]
fn a_guard_costs_two_and_a_detour_may_be_faster() {
    assert_eq!(cost(&rescue("rxa")), Some(3));
    assert_eq!(cost(&rescue("rxxxa\n.....")), Some(6));
}

#[test]
fn the_fastest_friend_counts_wherever_it_is_listed() {
    assert_eq!(cost(&rescue("r.a....r")), Some(2));
    assert_eq!(cost(&rescue("rxxa...r")), Some(4));
}

#[test]
fn of_several_angels_the_nearest_counts() {
    let solution = rescue("a..r.a");
    assert_eq!((cost(&solution), codes(&solution)), (Some(2), vec!["several_goals"]));
}

#[test]
fn an_unsolvable_maze_says_why() {
    let reasons = |maze| treasure(maze).notes.into_iter().map(|note| note.message).collect::<Vec<_>>();
    assert_eq!(
        reasons("aBaaSAG"),
        [
            "Door B has no key, so it stays shut.",
            "Door A needs 3 keys and you can reach 2; the key at row 1, column 1 is behind door B."
        ]
    );
    let lost = |place| [format!("Door A needs 1 key and you can reach none; the key at row 1, column {place}.")];
    assert_eq!(reasons("SAaG"), lost("3 is behind door A itself"));
    assert_eq!(reasons("aXSAG"), lost("1 is walled off"));
    assert_eq!(reasons("SAGa"), lost("4 is behind door A itself"));
    assert_eq!(reasons("S.XG"), ["Walls cut the treasure off from the start."]);
    assert!(rescue("r#a").notes[0].message.starts_with("No friend can reach the angel"));
}

#[test]
fn backtracking_walks_old_ground_again_after_a_key() {
    let solution = solve_treasure("a.SAG", &Options::default().algorithm(Algorithm::Backtracking)).unwrap();
    assert_eq!(solution.route, [2, 1, 0, 1, 2, 3, 4]);
}

#[test]
fn backtracking_past_its_budget_is_an_error_not_a_verdict() {
    let field = format!("r{}\n{}a{}", ".".repeat(149), format!("{}\n", ".".repeat(150)).repeat(148), ".".repeat(149));
    let error = solve_rescue(&field, &Options::default().algorithm(Algorithm::Backtracking)).unwrap_err();
    assert_eq!(error.code, ErrorCode::Budget);
}

#[test]
fn a_long_corridor_needs_no_deep_recursion() {
    let corridor = format!("aS{}AG", ".".repeat(500_000));
    // These three do not suit keys, or would take a round for each move.
    let unsuited = [Algorithm::Bidirectional, Algorithm::Jps, Algorithm::Iddfs];
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !unsuited.contains(algorithm)) {
        assert_eq!(cost(&solve_treasure(&corridor, &Options::default().algorithm(algorithm)).unwrap()), Some(500_004));
    }
}

#[test]
fn a_named_search_is_over_states_so_bfs_is_shortest() {
    for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar] {
        let solution = solve_treasure("GAS\n.a.", &Options::default().algorithm(algorithm)).unwrap();
        assert_eq!((cost(&solution), solution.optimal), (Some(4), true));
    }
}

#[test]
fn the_wrong_puzzle_or_several_mazes_are_refused() {
    let code = |result: Result<Solution, mazelab::Error>| result.unwrap_err().code;
    assert_eq!(code(solve_rescue("S.XG", &Options::default())), ErrorCode::WrongPuzzle);
    assert_eq!(code(solve_treasure("r.#a", &Options::default())), ErrorCode::WrongPuzzle);
    assert_eq!(code(solve_rescue("1 2\nra\n1 2\nar", &Options::default())), ErrorCode::SeveralMazes);
}
