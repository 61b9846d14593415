//! Everything that is true of a cell is worked out from the events so far, with no look at which cell comes next.

use super::super::tests::{play, replay};
use super::*;
use crate::job::{Options, SearchSpace};
use crate::maze::{Doors, Win};
use crate::messages::Argument;
use crate::rules::{Action, ends, keys_are_alike, neighbours, route_cost};
use crate::search::Algorithm;
use crate::solve::solve;
use crate::testing::{grid_texts, maze, maze_texts, seeded};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use std::collections::BTreeSet;

/// A depth-first search after some of its events.
#[derive(Default)]
struct Position {
    path: Vec<u32>,
    /// The path at each entry of this round.
    walked: Vec<Vec<u32>>,
    /// In any round.
    entered: BTreeSet<u32>,
    waiting: BTreeSet<u32>,
    /// The doors that have opened and are still to be entered, each with the length of the path to its key.
    opened: Vec<(u32, usize)>,
    round: usize,
}

struct Search {
    replay: Replay,
    algorithm: Algorithm,
    space: SearchSpace,
}

impl Search {
    fn position(&self, end: u32) -> Position {
        let mut at = Position::default();
        for event in (0..end).map(|index| self.replay.event(index)) {
            let cell = event.cell();
            match event.kind() {
                EventKind::Enter => {
                    at.path.push(cell);
                    at.walked.push(at.path.clone());
                    at.entered.insert(cell);
                    at.opened.retain(|door| door.0 != cell);
                }
                EventKind::Back => drop(at.path.pop()),
                EventKind::Wait => drop(at.waiting.insert(cell)),
                EventKind::Release => {
                    at.waiting.remove(&cell);
                    at.opened.push((cell, at.path.len()));
                }
                _ => (at.walked, at.round) = (Vec::new(), at.round + 1),
            }
        }
        at
    }

    fn way(&self, path: &[u32], to: u32) -> Option<Action> {
        neighbours(&self.replay.maze, *path.last()?).find(|it| it.1 == to).map(|it| it.0)
    }

    fn keeps_every_key(&self) -> bool {
        self.space == SearchSpace::Cells && self.algorithm != Algorithm::Backtracking
    }

    fn walls_on(&self, path: &[u32]) -> u32 {
        path.iter().filter(|&&cell| self.replay.maze.tile(cell) == WALL).count() as u32
    }

    /// What, besides its cell, tells the end of one path from that of another.
    fn state(&self, path: &[u32]) -> (Vec<u32>, u32) {
        let maze = &self.replay.maze;
        let is_key = |cell: &u32| !self.keeps_every_key() && tile::key_letter(maze.tile(*cell)).is_some();
        let keys = BTreeSet::from_iter(path.iter().copied().filter(is_key));
        let by_letter = keys_are_alike(&maze.rules) || self.space == SearchSpace::Cells;
        let mut keys = Vec::from_iter(keys.into_iter().map(|key| if by_letter { maze.tile(key).into() } else { key }));
        keys.sort_unstable();
        if keys_are_alike(&maze.rules) && self.space == SearchSpace::States {
            keys.dedup();
        }
        (keys, self.walls_on(path))
    }

    /// Whether the end of `path` has been reached before, in a way that this algorithm holds to be as good.
    fn gains_nothing(&self, at: &Position, path: &[u32]) -> bool {
        let maze = &self.replay.maze;
        let measure = |path: &[u32]| match self.algorithm {
            Algorithm::Iddfs => path.len() as f64,
            Algorithm::Backtracking if maze.asks_for_cost() => route_cost(maze, path).into(),
            _ => 0.0,
        };
        let same_node = |old: &&Vec<u32>| old.last() == path.last() && self.state(old) == self.state(path);
        at.walked.iter().filter(same_node).any(|old| measure(old) <= measure(path) + 1e-6)
    }

    fn is_shut(&self, at: &Position, cell: u32) -> bool {
        let maze = &self.replay.maze;
        tile::door_letter(maze.tile(cell)).is_some_and(|letter| {
            let keys = maze.cells_of(tile::KEY + letter as u8);
            let is_held = |key: &&u32| at.path.contains(key) || self.keeps_every_key() && at.entered.contains(key);
            let held = keys.iter().filter(is_held).count();
            held == 0 || maze.rules.doors == Doors::AllKeys && held < keys.len()
        })
    }

    /// Why the end of the path does not lead to `cell`, which is beside it.
    fn obstacles(&self, at: &Position, cell: u32) -> Vec<Phrase> {
        let maze = &self.replay.maze;
        let longer = [&at.path[..], &[cell]].concat();
        let is_at_goal = match maze.rules.win {
            Win::Keys => self.state(&at.path).0.len() as u32 == self.replay.pieces.key_count(),
            _ => ends(maze, &self.replay.pieces).contains(&at.path[at.path.len() - 1]),
        };
        let when_entered = at.walked.iter().rposition(|old| *old == at.path).unwrap();
        let has_had_turn =
            |old: &Vec<u32>| old.len() == longer.len() && self.turn(at, old[at.path.len()]) > self.turn(at, cell);
        let was_passed_over = at.walked[when_entered..].iter().any(has_had_turn);
        truths([
            (is_at_goal, PICK_IS_PAST_GOAL.into()),
            (self.algorithm == Algorithm::Iddfs && at.path.len() > at.round, PICK_IS_TOO_DEEP.into()),
            (at.waiting.contains(&cell), PICK_IS_SET_ASIDE.into()),
            (self.is_shut(at, cell), PICK_IS_SHUT.into()),
            (tile::door_letter(maze.tile(cell)).is_some() && was_passed_over, PICK_WAS_SHUT.into()),
            (self.walls_on(&longer) > maze.rules.breaks, PICK_NEEDS_A_BREAK.into()),
            (self.gains_nothing(at, &longer), PICK_GAINS_NOTHING.into()),
        ])
    }

    fn turn(&self, at: &Position, cell: u32) -> Option<usize> {
        (0..8).position(|turn| Some(self.replay.log.order.action(turn)) == self.way(&at.path, cell))
    }

    /// `then` is where the search stands once it has backed up.
    fn true_on_path(&self, now: &Position, then: &Position, cell: u32) -> Vec<Phrase> {
        let (maze, starts) = (&self.replay.maze, &self.replay.pieces.starts);
        let Some(&fork) = then.path.last() else {
            let last_root = then.walked.last().and_then(|path| starts.iter().position(|&start| start == path[0]));
            let later = &starts[last_root.map_or(0, |at| at + 1)..];
            let is_not_next = later.iter().find(|&&start| !self.gains_nothing(then, &[start])) != Some(&cell);
            return truths([
                (is_not_next && now.walked.is_empty(), say!(PICK_IS_NOT_FIRST_START, starts.len())),
                (is_not_next && then.round > now.round, say!(PICK_IS_NOT_NEXT_ROUND, starts.len())),
                (is_not_next && last_root.is_some(), PICK_IS_NOT_NEXT_START.into()),
            ]);
        };
        let (place, backs_up) = (self.replay.place(fork), now.path != then.path);
        let mut all = truths([(backs_up && cell == fork, PICK_IS_FORK.into())]);
        if let Some(door) = then.opened.iter().find(|door| door.1 == then.path.len()) {
            all.extend((cell != door.0).then(|| PICK_IS_NOT_OPENED_DOOR.into()));
        } else if let Some(way) = self.way(&then.path, cell) {
            let is_open = |&(_, it): &(Action, u32)| {
                (maze.tile(it) != WALL || maze.rules.breaks > 0) && self.obstacles(then, it).is_empty()
            };
            let first = neighbours(maze, fork).filter(is_open).min_by_key(|it| self.turn(then, it.1));
            let sooner = first.filter(|it| self.turn(then, it.1) < self.turn(then, cell));
            let name = |way: Action| WAYS[usize::from(way)];
            all.extend(sooner.map(|(first, _)| say!(PICK_IS_TRIED_LATER, place, name(way), name(first))));
            all.extend(self.obstacles(then, cell));
        } else {
            all.push(say!(if backs_up { PICK_IS_NOT_BESIDE_FORK } else { PICK_IS_NOT_BESIDE_END }, place));
        }
        all
    }

    fn true_in_frontier(&self, moment: &Moment, cell: u32) -> Vec<Phrase> {
        let (replay, frontier) = (&self.replay, self.replay.log.frontier);
        let is_spent = |&entry: &u32| {
            let is_same_node =
                |&it: &u32| (replay.cell(it), replay.layer(it)) == (replay.cell(entry), replay.layer(entry));
            let mut kinds = (0..moment.end).rev().filter(is_same_node).map(|it| replay.event(it).kind());
            let latest = kinds.find(|kind| !matches!(kind, EventKind::Add | EventKind::Skip));
            frontier.keeps_spent_entries() && matches!(latest, Some(EventKind::Expand | EventKind::Wait))
        };
        let (spent, entries): (Vec<u32>, Vec<u32>) = replay.entries_by_age(moment).into_iter().partition(is_spent);
        let has_spent = spent.iter().any(|&entry| replay.cell(entry) == cell);
        let own = Vec::from_iter(entries.iter().copied().filter(|&entry| replay.cell(entry) == cell));
        let events = (0..moment.end).map(|it| replay.event(it));
        let kinds = events.filter(|it| it.cell() == cell).map(|it| it.kind());
        let kinds = Vec::from_iter(kinds.filter(|&kind| kind != EventKind::Skip));
        let least = |entries: &[u32]| {
            entries.iter().map(|&it| (replay.rank(it), it)).min_by(|one, other| one.partial_cmp(other).unwrap())
        };
        let (Some(([rank, estimate], age)), Some(([least_rank, least_estimate], least_age))) =
            (least(&own), least(&entries))
        else {
            return truths([
                (kinds.is_empty(), PICK_NOT_FOUND_YET.into()),
                (kinds.last() == Some(&EventKind::Wait), PICK_IS_SET_ASIDE.into()),
                (kinds.contains(&EventKind::Expand) && !has_spent, PICK_WAS_TAKEN.into()),
                (kinds.contains(&EventKind::Expand) && has_spent, PICK_WILL_BE_SKIPPED.into()),
            ]);
        };
        let ahead = entries.iter().filter(|&entry| own.iter().all(|own| entry < own)).count();
        let above = entries.iter().filter(|&entry| own.iter().all(|own| entry > own)).count();
        let deque = replay.frontier(moment, usize::MAX);
        let place = deque.iter().take_while(|entry| !own.contains(entry)).count();
        let ties = frontier == Frontier::Priority && rank == least_rank;
        truths([
            (frontier == Frontier::Queue && ahead > 0, say!(PICK_IS_BEHIND, ahead + 1)),
            (
                frontier == Frontier::Deque && deque[..place].iter().any(|it| entries.contains(it)),
                say!(PICK_IS_LATER_IN_DEQUE, place + 1),
            ),
            (frontier == Frontier::Stack && above > 0, PICK_IS_BELOW.into()),
            (rank > least_rank, say!(PICK_RANKS_LOWER, number(rank, 2), number(least_rank, 2))),
            (ties && estimate > least_estimate, say!(PICK_IS_FURTHER, number(rank, 2))),
            (ties && estimate == least_estimate && age > least_age, say!(PICK_IS_NEWER, number(rank, 2))),
        ])
    }

    /// Checks the reason for every pick at one step, and returns the keys of their sentences.
    fn check(&self, moment: &Moment, next: u32) -> Result<Vec<&'static str>, String> {
        let (replay, right) = (&self.replay, self.replay.cell(next));
        let is_path = replay.log.frontier == Frontier::Path;
        let [now, then] = [moment.end, next].map(|end| self.position(if is_path { end } else { 0 }));
        let true_of = |cell| {
            let mut all =
                if is_path { self.true_on_path(&now, &then, cell) } else { self.true_in_frontier(moment, cell) };
            all.extend((replay.maze.tile(cell) == WALL && replay.maze.rules.breaks == 0).then(|| PICK_IS_WALL.into()));
            all
        };
        if let (Some(reason), _) | (_, Some(reason)) = (true_of(right).pop(), replay.explain(moment, right)) {
            return Err(format!("\"{reason}\" for the right cell, {right}"));
        }
        let mut keys = Vec::new();
        for pick in (0..replay.maze.tiles.len() as u32).filter(|&pick| pick != right) {
            let reason = replay.explain(moment, pick).ok_or(format!("no reason for {pick}"))?;
            let is_true = match &reason.arguments[..] {
                [Argument::Phrase(first), Argument::Phrase(second)] if reason.template == TWO_SENTENCES => {
                    keys.extend([first.template.key, second.template.key]);
                    self.way(&now.path, pick).is_some()
                        && self.obstacles(&now, pick).contains(first)
                        && true_of(pick).contains(second)
                }
                _ => {
                    keys.push(reason.template.key);
                    true_of(pick).contains(&reason)
                }
            };
            if !is_true {
                return Err(format!("\"{reason}\" for {pick}"));
            }
        }
        Ok(keys)
    }
}

fn truths<const COUNT: usize>(claims: [(bool, Phrase); COUNT]) -> Vec<Phrase> {
    claims.into_iter().filter_map(|(is_true, claim)| is_true.then_some(claim)).collect()
}

#[test]
fn for_every_algorithm_a_reason_is_true_of_the_wrong_pick_and_not_of_the_right_one() {
    let orders = select(&["URDL", "DRUL", "LDRU"][..]);
    let cases =
        (prop_oneof![maze_texts(5), grid_texts(4)], select(&[SearchSpace::Cells, SearchSpace::States][..]), orders);
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let random = (0..400).map(|_| cases.new_tree(&mut runner).unwrap().current());
    // A door that is passed over while it is shut, and is open by the time that the search comes back.
    let rare = [("XAX.\n.S.a\nXXXG", "URDL"), ("GA..\n.XXX\n.S.a", "URDL"), ("XXAXG\n..S.a", "URDL")];
    let rare = rare.map(|(text, order)| (text.to_string(), SearchSpace::Cells, order));
    let (mut explained, mut given) = (vec![0; Algorithm::ALL.len()], BTreeSet::new());
    for (text, space, order) in random.chain(rare) {
        let (maze, options) = (maze(&text), Options::default().space(space).order(order.parse().unwrap()).log(true));
        for (&algorithm, explained) in Algorithm::ALL.iter().zip(&mut explained) {
            let Ok(solution) = solve(&maze, &options.algorithm(algorithm)) else { continue };
            let search = Search { replay: play(&maze, solution.log.unwrap()).unwrap(), algorithm, space };
            let replay = &search.replay;
            for step in 0..replay.steps.min(80) {
                let Some(next) = replay.next_taken(&replay.at(step)) else { break };
                let next_step = replay.after(next).step;
                assert_eq!([next_step - 1, next_step].map(|to| replay.questions(step, to)), [0, 1]);
                let keys = search.check(&replay.at(step), next).unwrap_or_else(|fault| {
                    panic!("{fault}, at step {step} of {algorithm:?}, {space:?}, {order}:\n{text}")
                });
                *explained += keys.len();
                given.extend(keys);
            }
        }
    }
    assert!(explained.iter().all(|&count| count > 50), "{explained:?}");
    // Only a learner's own search has a frontier in no order.
    let unused = ALL.iter().map(|it| it.key).filter(|key| key.starts_with("PICK_") && !given.contains(key));
    assert_eq!(Vec::from_iter(unused), [PICK_WAS_NOT_CHOSEN.key]);
}

#[test]
fn a_depth_first_search_that_backs_up_gives_its_real_reason() {
    let reason = |text, algorithm, step, pick| {
        let replay = replay(text, algorithm);
        replay.explain(&replay.at(step), pick).unwrap().to_string()
    };
    assert_eq!(
        reason("S..\n.XX\n..G", Algorithm::Dfs, 3, 8),
        "The search backs up to (1, 1), and that cell is not one move from there."
    );
    assert_eq!(reason("S..G", Algorithm::Dfs, 2, 0), "That cell is already visited.");
    assert_eq!(
        reason("r.a.\n....", Algorithm::Backtracking, 3, 3),
        "A route ends at the goal, and goes no further. \
         The search backs up to (1, 2), and that cell is not one move from there."
    );
}

#[test]
fn a_quiz_asks_only_for_cells_that_are_taken() {
    let asked = |text, algorithm| {
        let replay = replay(text, algorithm);
        let first = replay.next_taken(&replay.at(0));
        let events = std::iter::successors(first, |&event| replay.next_taken(&replay.at(replay.after(event).step)));
        Vec::from_iter(events.map(|event| replay.cell(event)))
    };
    assert_eq!(asked("S..X.\n...XG", Algorithm::DfsStack), [0, 5, 6, 7, 2, 1]);
    assert_eq!(asked("XAXX\n.SBG", Algorithm::Dfs), [5, 4]);
}

#[test]
fn priorities_that_differ_are_written_differently() {
    let text = "grid 9 9 moves=octile\n@#....#..\n....##..#\n.#......#\n......#..\n.........\n#........\n.#...#...\n\
                ....#.#..\n.....#..$";
    let (maze, options) = (maze(text), Options::default().algorithm(Algorithm::AStar).weight(0.7).log(true));
    let replay = play(&maze, solve(&maze, &options).unwrap().log.unwrap()).unwrap();
    let reason = replay.explain(&replay.at(26), 2).unwrap();
    assert_eq!(reason.template, PICK_RANKS_LOWER);
    assert_ne!(reason.arguments[0], reason.arguments[1]);
}
