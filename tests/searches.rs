//! Every search against the brute-force solver, and BFS and DFS against their textbook forms.

mod common;

use common::{Grid, any_grids, cost, plain_grids, rescue_grids, seeded, treasure_grids};
use mazelab::{Algorithm, EventKind, GenerateOptions, Layout, Options, SearchSpace, generate, solve};
use proptest::prelude::*;
use std::collections::{HashSet, VecDeque};

fn orders() -> impl Strategy<Value = String> {
    Just(vec!['U', 'R', 'D', 'L']).prop_shuffle().prop_map(String::from_iter)
}

fn visits(grid: &Grid, algorithm: Algorithm, order: &str) -> Vec<(EventKind, usize)> {
    let solution = grid.solve(&Options::default().algorithm(algorithm).order(order.parse().unwrap()).log(true));
    let log = solution.log.unwrap();
    let steps = log.events().map(|(event, _)| event).filter(|event| event.kind() != EventKind::Add);
    steps.map(|event| (event.kind(), event.cell() as usize)).collect()
}

fn textbook_bfs(grid: &Grid, order: &str) -> Vec<(EventKind, usize)> {
    let (mut queue, mut seen) = (VecDeque::from(grid.starts()), HashSet::<usize>::from_iter(grid.starts()));
    let (mut log, mut fought) = (Vec::new(), HashSet::new());
    while let Some(cell) = queue.pop_front() {
        if grid.cells[cell] == b'x' && fought.insert(cell) {
            log.push((EventKind::Fight, cell));
            queue.push_back(cell);
            continue;
        }
        log.push((EventKind::Expand, cell));
        if grid.is_goal(cell) {
            break;
        }
        queue.extend(grid.neighbours(cell, order).into_iter().filter(|&next| seen.insert(next)));
    }
    log
}

fn textbook_dfs(grid: &Grid, order: &str, cell: usize, log: &mut Vec<(EventKind, usize)>) -> bool {
    if log.contains(&(EventKind::Enter, cell)) {
        return false;
    }
    log.push((EventKind::Enter, cell));
    if grid.is_goal(cell) || grid.neighbours(cell, order).into_iter().any(|next| textbook_dfs(grid, order, next, log)) {
        return true;
    }
    log.push((EventKind::Back, cell));
    false
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_default_solve_is_legal_and_proven_least(grid in prop_oneof![treasure_grids(9), rescue_grids(24)]) {
        let (solution, least) = (grid.solve(&Options::default()), grid.least_cost());
        prop_assert_eq!((cost(&solution), solution.optimal), (least, least.is_some()));
        prop_assert_eq!(solution.solved.then(|| grid.walk(&solution.route)), least);
        prop_assert!(solution.solved || !solution.notes.is_empty(), "an unsolved maze must say why");
    }

    #[test]
    fn over_cells_each_algorithm_has_the_right_verdict_and_its_own_legal_route(grid in any_grids(7), order in orders()) {
        let least = grid.least_cost();
        for &algorithm in &Algorithm::ALL[..7] {
            let solution = grid.solve(&Options::default().space(SearchSpace::Cells).algorithm(algorithm).order(order.parse().unwrap()).log(true));
            prop_assert_eq!(solution.solved, least.is_some(), "{:?}", algorithm);
            prop_assert_eq!(solution.solved.then(|| grid.walk(&solution.route)), cost(&solution));
            prop_assert!(!solution.optimal || cost(&solution) == least, "{:?} claims too much", algorithm);
            let is_exact = !matches!(algorithm, Algorithm::BfsNaive | Algorithm::Dfs | Algorithm::Greedy);
            prop_assert!(!(grid.is_rescue && is_exact) || solution.optimal == solution.solved);
            let log = solution.log.unwrap();
            let explored = log.events().map(|(event, _)| event).filter(|event| matches!(event.kind(), EventKind::Expand | EventKind::Enter));
            let explored: HashSet<u32> = explored.map(|event| event.cell()).collect();
            prop_assert_eq!(explored.len(), solution.explored as usize);
            prop_assert!(solution.route.iter().all(|cell| explored.contains(cell)));
        }
    }

    /// Corridors make the tuned search give up on A*, and open walls give it several routes to choose from.
    #[test]
    fn the_tuned_search_is_least_in_corridors(
        layout in prop::sample::select(Layout::ALL), (rows, cols) in (1..70u32, 3..70u32), loops in 0..4u8, seed: u32,
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"rra##..."[..])), 0..4),
        guards in prop::collection::vec(any::<prop::sample::Index>(), 0..2),
    ) {
        let options = GenerateOptions::default().puzzle(mazelab::Puzzle::Rescue).layout(layout).size(rows, cols);
        let mut grid = Grid::of(&generate(&options.loops(f64::from(loops) / 20.0).seed(seed)).unwrap());
        for (place, symbol) in changes.into_iter().chain(guards.into_iter().map(|place| (place, b'x'))) {
            *place.get_mut(&mut grid.cells) = symbol;
        }
        let tuned = grid.solve(&Options::default());
        prop_assert_eq!(tuned.solved.then(|| grid.walk(&tuned.route)), grid.least_cost());
    }

    #[test]
    fn the_verdict_agrees_with_the_brute_force(grid in any_grids(9)) {
        let puzzle = if grid.is_rescue { mazelab::Puzzle::Rescue } else { mazelab::Puzzle::Treasure };
        let output = mazelab::judge(&grid.text(), &mazelab::ReadOptions::default().puzzle(puzzle)).unwrap();
        let expected = match (grid.is_rescue, grid.least_cost()) {
            (true, Some(time)) => format!("{time}\n"),
            (true, None) => "Poor ANGEL has to stay in the prison all his life.\n".into(),
            (false, least) => if least.is_some() { "YES\n" } else { "NO\n" }.into(),
        };
        prop_assert_eq!(output, expected);
    }

    #[test]
    fn the_shortcuts_of_a_plain_grid_change_nothing(grid in plain_grids(24), order in orders()) {
        for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar] {
            let options = Options::default().algorithm(algorithm).order(order.parse().unwrap());
            let (plain, recorded) = (grid.solve(&options), grid.solve(&options.visits(true)));
            prop_assert_eq!((plain.route, plain.explored), (recorded.route, recorded.explored), "{:?}", algorithm);
        }
    }

    #[test]
    fn bfs_and_dfs_visit_in_textbook_order(grid in prop_oneof![plain_grids(10), rescue_grids(10)], order in orders()) {
        prop_assert_eq!(visits(&grid, Algorithm::Bfs, &order), textbook_bfs(&grid, &order));
        let mut log = Vec::new();
        let _ = grid.starts().into_iter().any(|start| textbook_dfs(&grid, &order, start, &mut log));
        prop_assert_eq!(visits(&grid, Algorithm::Dfs, &order), log);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_proof_holds_where_every_door_is_needed(layout in prop::sample::select(Layout::ALL), doors in 2..=5u32, seed: u32) {
        let options = GenerateOptions::default().layout(layout).size(13, 13).loops(0.3).doors(doors).keys(12 / doors);
        let maze = generate(&options.seed(seed)).unwrap();
        let (solution, grid) = (solve(&maze, &Options::default()).unwrap(), Grid::of(&maze));
        prop_assert!(solution.optimal);
        prop_assert_eq!(Some(grid.walk(&solution.route)), grid.least_cost());
    }
}

#[test]
fn thousands_of_keys_give_a_legal_route_of_linear_length_that_claims_nothing() {
    let options = GenerateOptions::default().layout(Layout::Prim).size(151, 151).loops(0.1).doors(5).keys(400);
    let maze = generate(&options).unwrap();
    let solution = solve(&maze, &Options::default()).unwrap();
    assert_eq!(Some(Grid::of(&maze).walk(&solution.route)), cost(&solution));
    assert!(!solution.optimal && solution.route.len() < 151 * 151 * 3);
    assert_eq!(solution, solve(&maze, &Options::default()).unwrap());
}
