use super::{Indexer, Replay, Status};
use crate::error::ErrorCode;
use crate::job::{Options, SearchSpace};
use crate::maze::Maze;
use crate::search::Algorithm;
use crate::solve::solve;
use crate::testing::{grid_texts, maze, maze_texts, ruled_texts, seeded};
use crate::trace::{Event, EventKind, Frontier, Log};
use proptest::prelude::*;
use proptest::sample::{Index, select};

pub(super) fn play(maze: &Maze, log: Log) -> Result<Replay, ErrorCode> {
    let mut indexer = Indexer::new(maze, log);
    while !indexer.advance(7).map_err(|error| error.code)? {}
    Ok(indexer.finish())
}

/// The replay and the route, unless the algorithm does not suit the maze.
fn searched(text: &str, algorithm: Algorithm, space: SearchSpace) -> Option<(Replay, Vec<u32>)> {
    let maze = maze(text);
    let solution = solve(&maze, &Options::default().algorithm(algorithm).space(space).log(true)).ok()?;
    let replay = play(&maze, solution.log?).unwrap();
    assert_eq!(replay.at(u32::MAX).explored, solution.explored);
    Some((replay, solution.route))
}

pub(super) fn replay(text: &str, algorithm: Algorithm) -> Replay {
    searched(text, algorithm, SearchSpace::Cells).unwrap().0
}

fn searches() -> impl Strategy<Value = (String, Algorithm, SearchSpace)> {
    let spaces = select(&[SearchSpace::Cells, SearchSpace::States][..]);
    (prop_oneof![maze_texts(5), grid_texts(4), ruled_texts(4)], select(Algorithm::ALL), spaces)
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn the_frontier_shown_gives_up_its_nodes_in_the_order_that_the_search_took_them((text, algorithm, space) in searches()) {
        let Some((replay, route)) = searched(&text, algorithm, space) else { return Ok(()) };
        let node = |event| (replay.cell(event), replay.layer(event));
        for step in 0..=replay.steps.min(200) {
            let moment = replay.at(step);
            let entries = replay.frontier(&moment, usize::MAX);
            prop_assert_eq!((moment.step, entries.len()), (step, moment.frontier as usize));
            if replay.log.frontier != Frontier::Path && step < replay.steps && !replay.seeds.contains(&moment.end) {
                prop_assert_eq!(node(entries[0]), node(moment.end), "at step {}", step);
            }
            let sentence = replay.narrate(&moment, !route.is_empty()).0.to_string();
            prop_assert!(!sentence.contains('{'), "a slot is not filled in {}", sentence);
        }
        prop_assert_eq!(replay.layers_along(&route).len(), route.len());
    }

    #[test]
    fn over_states_the_goals_distance_is_the_answer((text, algorithm, _) in searches()) {
        let Some((replay, route)) = searched(&text, algorithm, SearchSpace::States) else { return Ok(()) };
        let ends_at_goal = !matches!(algorithm, Algorithm::Bidirectional | Algorithm::Backtracking) && !route.is_empty();
        if let Some(last) = replay.current(&replay.at(u32::MAX)).filter(|_| ends_at_goal) {
            let cost = solve(&replay.maze, &Options::default().algorithm(algorithm)).unwrap().exact_cost.unwrap();
            let moves = std::iter::successors(Some(last), |&event| replay.parent(event)).count() - 1;
            let answer = if replay.log.counts_moves { moves as f64 } else { cost.into() };
            prop_assert!((f64::from(replay.cost(last)) - answer).abs() < 1e-3);
            prop_assert_eq!(replay.layers_along(&route).pop(), Some(replay.layer(last)));
        }
    }

    #[test]
    fn a_damaged_log_is_refused_or_plays_without_a_panic(
        (text, algorithm, space) in searches(), frontier in prop::option::of(select(Frontier::ALL)),
        changes in prop::collection::vec((any::<Index>(), select(EventKind::ALL), 0..27u32), 0..3),
    ) {
        let Some((Replay { maze, mut log, .. }, route)) = searched(&text, algorithm, space) else { return Ok(()) };
        log.frontier = frontier.unwrap_or(log.frontier);
        for (place, kind, cell) in changes {
            log.events.insert(place.index(log.events.len() + 1), Event::new(kind, cell, None));
        }
        match play(&maze, log) {
            Err(code) => prop_assert_eq!(code, ErrorCode::BadOption),
            Ok(replay) => for moment in (0..=replay.steps.min(60)).map(|step| replay.at(step)) {
                prop_assert_eq!(replay.frontier(&moment, usize::MAX).len(), moment.frontier as usize);
                let _ = (replay.narrate(&moment, true), replay.explain(&moment, 0), replay.layers_along(&route));
            },
        }
    }
}

#[test]
fn a_log_that_breaks_its_own_frontier_or_the_maze_is_refused() {
    use EventKind::{Add, Expand};
    let verdict = |frontier, events: &[(EventKind, u32)]| {
        let Replay { maze, log, .. } = replay(".S.XG", Algorithm::Bfs);
        let events = events.iter().map(|&(kind, cell)| Event::new(kind, cell, None)).collect();
        play(&maze, Log { frontier, events, ..log }).is_ok()
    };
    let newest_first = [(Add, 1), (Expand, 1), (Add, 2), (Add, 0), (Expand, 0)];
    let frontiers = [Frontier::Queue, Frontier::Stack, Frontier::Unordered, Frontier::Path];
    assert_eq!(frontiers.map(|frontier| verdict(frontier, &newest_first)), [false, true, true, false]);
    for bad in [&[(Add, 0)][..], &[(Add, 9)], &[(Expand, 1)], &[(Add, 1), (Expand, 1), (Add, 3)]] {
        assert!(!verdict(Frontier::Unordered, bad), "{bad:?}");
    }
}

#[test]
fn a_bfs_level_is_a_ring() {
    let replay = replay("S..\n...\n..G", Algorithm::Bfs);
    assert_eq!(replay.level_ends, [0, 1, 3, 6, 8]);
    assert_eq!([0, 1, 9].map(|step| replay.at(step).peak), [1, 2, 3]);
    let statuses = [0, 1, 2].map(|cell| replay.glance(cell, &(0..replay.at(1).end)).0);
    assert_eq!(statuses, [Status::Explored, Status::Queued, Status::Unseen]);
}

#[test]
fn landmarks_are_the_steps_at_keys_and_doors() {
    assert_eq!(replay("a.SAG", Algorithm::Bfs).landmarks, [2, 4, 5]);
}

fn distances(replay: &Replay, step: u32, cells: std::ops::Range<u32>) -> Vec<f32> {
    cells.map(|cell| replay.cost(replay.history(cell, None, &replay.at(step)).next().unwrap())).collect()
}

#[test]
fn distances_count_guards() {
    assert_eq!(distances(&replay("rx.a", Algorithm::Bfs), u32::MAX, 0..4), [0.0, 2.0, 3.0, 4.0]);
}

#[test]
fn backing_out_of_a_repeat_brings_back_the_earlier_visit() {
    let replay = replay("S...a\nX.XXX\nX.XXX\nXAXXG", Algorithm::Backtracking);
    assert_eq!(distances(&replay, 8, 1..4), [7.0, 6.0, 5.0]);
    assert_eq!(distances(&replay, 21, 1..4), [1.0, 2.0, 3.0]);
}

#[test]
fn steps_are_told_in_words() {
    let (replay, _) = searched("aSAG", Algorithm::Bfs, SearchSpace::States).unwrap();
    let told: Vec<String> =
        (0..=replay.steps).map(|step| replay.narrate(&replay.at(step), true).0.to_string()).collect();
    let expected = [
        "The queue holds 1 start.",
        "Took the start at (1, 2) and added 1 neighbour.",
        "Picked up key a at (1, 1). Door A opens.",
        "Took (1, 2) and added 1 neighbour.",
        "Took open door A at (1, 3) and added 1 neighbour.",
        "Reached the treasure at (1, 4).",
    ];
    assert_eq!(told, expected);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_tree_holds_the_frontier_and_all_that_is_explored((text, algorithm, space) in searches(), at: Index) {
        let Some((replay, route)) = searched(&text, algorithm, space) else { return Ok(()) };
        let moment = replay.at(at.index(replay.steps as usize + 1) as u32);
        let Some(nodes) = replay.tree(&moment, 2000) else { return Ok(()) };
        let is_path = replay.log.frontier == Frontier::Path;
        let cells_with = |is_wanted: &dyn Fn(Status) -> bool| {
            let wanted = nodes.iter().filter(|node| !node.is_dropped && is_wanted(node.status));
            sorted(wanted.map(|node| replay.cell(node.event)))
        };
        let mut entries = replay.frontier(&moment, usize::MAX);
        let listed = cells_with(&|status| if is_path { status == Status::Path } else { status.is_in_frontier() });
        prop_assert_eq!(listed, sorted(entries.iter().map(|&entry| replay.cell(entry))));
        let explored = (replay.round_start(&moment)..moment.end).filter(|&event| replay.explores(event));
        let done = cells_with(&|status| matches!(status, Status::Explored | Status::Path));
        prop_assert_eq!(done, sorted(explored.map(|event| replay.cell(event))));
        let current = nodes.iter().filter(|node| node.is_current).map(|node| replay.cell(node.event));
        prop_assert_eq!(sorted(current), sorted(replay.current(&moment).map(|event| replay.cell(event))));
        for node in &nodes {
            let parent = node.parent.map(|parent| replay.cell(nodes[parent].event));
            prop_assert_eq!(parent, replay.parent(node.event).map(|parent| replay.cell(parent)));
        }
        if moment.step == replay.steps && !replay.is_two_sided() {
            prop_assert_eq!(nodes.iter().any(|node| node.is_goal), !route.is_empty());
        }
        entries.reverse();
        prop_assert_eq!(replay.frontier_from(&moment, usize::MAX, true), entries);
    }
}

fn sorted(cells: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}

#[test]
fn the_clock_ticks_at_each_entry_and_exit_but_not_for_a_door_that_waits() {
    let replay = replay("a.SAG", Algorithm::Dfs);
    let times: Vec<u32> = (1..=replay.steps).map(|step| replay.at(step).time()).collect();
    assert_eq!(times, [1, 1, 2, 3, 4, 5]);
}

#[test]
fn backtracking_enters_cells_again_where_a_new_round_does_not_count() {
    let counts = |algorithm| {
        let replay = replay("a.S.AG", algorithm);
        let end = replay.at(u32::MAX);
        replay
            .has_reentered(&end)
            .then(|| Vec::from_iter((0..6).map(|cell| replay.reentries(cell, None, &end).count())))
    };
    assert_eq!(counts(Algorithm::Backtracking), Some(vec![0, 1, 1, 1, 0, 0]));
    assert_eq!((counts(Algorithm::Dfs), counts(Algorithm::Iddfs)), (None, None));
}
