//! The known mistakes, narrowest first.

use super::models::{Model, Origin, keep_one};
use super::walk::{Frontier, Marking, Stop, Visited, Walk, orders};
use crate::maze::tile::{COSTLIEST, DOOR, FLOOR, GOAL, GUARD, KEY, LETTERS, START};
use crate::maze::{Doors, Maze, Moves, Rules, Win};
use crate::messages::{Template, checking::*};
use crate::problem::{Definition, Promise};

#[derive(Debug)]
pub struct Mistake {
    pub name: &'static str,
    /// What happened, and what to look for.
    pub explanation: &'static Template,
    /// A page of `www/lessons`.
    pub lesson: &'static str,
    /// The ways of making it in a problem; none if it cannot be made there.
    models: fn(&Definition) -> Vec<Model>,
}

impl Mistake {
    /// The models walk by steps to a neighbour, past keys, doors and broken walls, so they suit no other rules.
    pub fn models_in(&self, problem: &Definition) -> Vec<Model> {
        let Rules { moves, doors, win, breaks, .. } = problem.rules;
        let is_plain = |tile| tile <= COSTLIEST || (START..DOOR + LETTERS as u8).contains(&tile);
        let suits = problem.rules == Rules { moves, doors, win, breaks, ..Rules::DEFAULT }
            && [Moves::Four, Moves::Eight].contains(&moves)
            && problem.symbols.tiles().all(is_plain)
            && problem.parameters.iter().all(|it| ["breaks", "limit"].contains(&it.rule.as_str()))
            && !problem.has_levels()
            && problem.reference.is_none();
        if suits { (self.models)(problem) } else { Vec::new() }
    }
}

const fn mistake(
    name: &'static str,
    explanation: &'static Template,
    lesson: &'static str,
    models: fn(&Definition) -> Vec<Model>,
) -> Mistake {
    Mistake { name, explanation, lesson, models }
}

/// These two show only across the cases of one input, so they have no model of a single maze.
pub const STATE_KEPT: &Mistake = &mistake("state_kept_between_cases", MISTAKE_STATE_KEPT, "rings.html", |_| Vec::new());
pub const STOPS_EARLY: &Mistake = &mistake("stops_early", MISTAKE_STOPS_EARLY, "rings.html", |_| Vec::new());

/// Its model is of swapped bounds. A size line that is read backwards is found by giving the program one.
pub const ROWS_COLS_SWAPPED: &Mistake =
    &mistake("rows_cols_swapped", MISTAKE_ROWS_COLS_SWAPPED, "rings.html", |problem| {
        when(!problem.promises(Promise::Square), [Model::SwapsBounds])
    });

pub const MISTAKES: &[&Mistake] = &[
    &mistake("one_start_only", MISTAKE_ONE_START_ONLY, "guards.html", |problem| {
        let first = Model::Misreads(|maze| keep_one(maze, START, <[_]>::first));
        when(problem.count_of(START)[1] > 1, [first, Model::Misreads(|maze| keep_one(maze, START, <[_]>::last))])
    }),
    &mistake("one_goal_only", MISTAKE_ONE_GOAL_ONLY, "rings.html", |problem| {
        let first = Model::Misreads(|maze| keep_one(maze, GOAL, <[_]>::first));
        when(problem.count_of(GOAL)[1] > 1, [first, Model::Misreads(|maze| keep_one(maze, GOAL, <[_]>::last))])
    }),
    &mistake("costs_ignored", MISTAKE_COSTS_IGNORED, "costs.html", |problem| {
        when(problem.has_costs(), [Model::Overlooks(GUARD, COSTLIEST)])
    }),
    &mistake("start_cost_counted", MISTAKE_START_COST_COUNTED, "costs.html", |problem| {
        when(problem.has_costs() && problem.has_corner_ends(), [Model::CountsStartCost])
    }),
    &mistake("off_by_one", MISTAKE_OFF_BY_ONE, "rings.html", |problem| {
        let ways = [(true, false), (false, false), (false, true)];
        let adding = |amount| ways.map(|(before_limit, to_unsolved)| Model::Adds { amount, before_limit, to_unsolved });
        when(asks_for_cost(problem), [1, -1].into_iter().flat_map(adding))
    }),
    &mistake("limit_inclusive", MISTAKE_LIMIT_INCLUSIVE, "rings.html", |problem| {
        let later = Model::Misreads(|maze| maze.rules.limit = maze.rules.limit.map(|limit| limit + 1));
        when(problem.leaves_open("limit"), [later])
    }),
    &mistake("limit_ignored", MISTAKE_LIMIT_IGNORED, "rings.html", |problem| {
        when(problem.leaves_open("limit"), [Model::Misreads(|maze| maze.rules.limit = None)])
    }),
    &mistake("start_is_goal_missed", MISTAKE_START_IS_GOAL_MISSED, "rings.html", |problem| {
        when(
            problem.has_corner_ends() && problem.bounds.rows.least * problem.bounds.cols.least == 1,
            [Model::FailsOnOneCell],
        )
    }),
    &mistake("start_on_wall_missed", MISTAKE_START_ON_WALL_MISSED, "rings.html", |problem| {
        let may_be_wall = problem.has_corner_ends() && !problem.promises(Promise::OpenEnds) && !problem.has_costs();
        let unless_alone = |maze: &mut Maze| {
            maze.tiles_mut().iter_mut().rev().skip(1).next_back().into_iter().for_each(|start| *start = FLOOR)
        };
        when(may_be_wall, [Model::Misreads(|maze| maze.tiles_mut()[0] = FLOOR), Model::Misreads(unless_alone)])
    }),
    &mistake("entrance_is_exit", MISTAKE_ENTRANCE_IS_EXIT, "rings.html", |problem| {
        when(problem.rules.win == Win::Border, [false, true].map(|on_return| Model::EntranceIsExit { on_return }))
    }),
    &mistake("any_key_opens", MISTAKE_ANY_KEY_OPENS, "doors.html", |problem| {
        let needs_many = problem.rules.doors == Doors::AllKeys && problem.count_of(KEY)[1] > 1 && problem.has(DOOR);
        when(needs_many, [Model::Misreads(|maze| maze.rules.doors = Doors::AnyKey)])
    }),
    &mistake("doors_ignored", MISTAKE_DOORS_IGNORED, "doors.html", |problem| {
        let each = letters(problem).map(|letter| Model::Overlooks(DOOR + letter, DOOR + letter));
        when(!problem.letters().is_empty(), [Model::Overlooks(DOOR, DOOR + LETTERS as u8)].into_iter().chain(each))
    }),
    &mistake("keys_ignored", MISTAKE_KEYS_IGNORED, "doors.html", |problem| {
        let each = letters(problem).map(|letter| Model::Overlooks(KEY + letter, KEY + letter));
        let opens_doors = !problem.letters().is_empty() && problem.rules.win == Win::Goal;
        when(opens_doors, [Model::Overlooks(KEY, KEY + LETTERS as u8)].into_iter().chain(each))
    }),
    &mistake("breaks_miscounted", MISTAKE_BREAKS_MISCOUNTED, "visited.html", |problem| {
        let changes: [fn(&mut Maze); 4] = [
            |maze| maze.rules.breaks += 1,
            |maze| maze.rules.breaks = maze.rules.breaks.saturating_sub(1),
            |maze| maze.rules.breaks = 0,
            |maze| maze.tiles_mut().fill(FLOOR),
        ];
        when(has_breaks(problem), changes.map(Model::Misreads))
    }),
    &mistake("diagonals_missing", MISTAKE_DIAGONALS_MISSING, "rings.html", |problem| {
        when(ways(problem) == 8, [Model::Moves(0b1111)])
    }),
    &mistake("right_and_down_only", MISTAKE_RIGHT_AND_DOWN_ONLY, "costs.html", |problem| {
        when(problem.has_corner_ends(), [Model::Moves(0b10_0110)])
    }),
    &mistake("move_missing", MISTAKE_MOVE_MISSING, "rings.html", |problem| {
        (0..ways(problem)).map(|way| Model::Moves(!(1 << way))).collect()
    }),
    ROWS_COLS_SWAPPED,
    &mistake("visited_ignores_state", MISTAKE_VISITED_IGNORES_STATE, "visited.html", visiting_cells_once),
    &mistake("fewest_moves", MISTAKE_FEWEST_MOVES, "guards.html", |problem| {
        when(problem.has_costs(), [Model::FewestMoves])
    }),
    &mistake("first_route", MISTAKE_FIRST_ROUTE, "versus.html", |problem| {
        let goals_are_many = !problem.has_corner_ends();
        let early = goals_are_many.then_some((Frontier::Stack, Marking::Added, Stop::GoalAdded));
        let kinds = DEPTH_FIRST.map(|(frontier, marking)| (frontier, marking, Stop::GoalTaken));
        when(asks_for_cost(problem), walks(problem, kinds.into_iter().chain(early), Visited::States))
    }),
    &mistake("marks_never_removed", MISTAKE_MARKS_NEVER_REMOVED, "pruning.html", |problem| {
        let kinds = [(Frontier::Recursion, Marking::Taken, Stop::Never)];
        when(asks_for_cost(problem), walks(problem, kinds, Visited::States))
    }),
];

const DEPTH_FIRST: [(Frontier, Marking); 3] =
    [(Frontier::Recursion, Marking::Taken), (Frontier::Stack, Marking::Added), (Frontier::Stack, Marking::Taken)];

fn when(applies: bool, models: impl IntoIterator<Item = Model>) -> Vec<Model> {
    if applies { models.into_iter().collect() } else { Vec::new() }
}

fn letters(problem: &Definition) -> impl Iterator<Item = u8> {
    problem.letters().into_iter()
}

fn asks_for_cost(problem: &Definition) -> bool {
    !problem.output.is_yes_or_no()
}

fn ways(problem: &Definition) -> usize {
    if problem.rules.moves == Moves::Four { 4 } else { 8 }
}

fn has_breaks(problem: &Definition) -> bool {
    problem.rules.breaks > 0 || problem.leaves_open("breaks")
}

/// Each kind of walk, under every order of neighbours and from every origin.
fn walks(
    problem: &Definition,
    kinds: impl IntoIterator<Item = (Frontier, Marking, Stop)>,
    visited: Visited,
) -> Vec<Model> {
    let origins = [Origin::Starts, Origin::EachStart, Origin::Goal];
    let (orders, mut models) = (orders(ways(problem)), Vec::new());
    for (frontier, marking, stop) in kinds {
        for &origin in &origins[..if problem.count_of(START)[1] > 1 { 3 } else { 1 }] {
            models.extend(
                orders.iter().map(|&order| Model::Walks(Walk { order, frontier, marking, stop, visited }, origin)),
            );
        }
    }
    models
}

fn visiting_cells_once(problem: &Definition) -> Vec<Model> {
    if problem.letters().is_empty() && !has_breaks(problem) {
        return Vec::new();
    }
    let markings = [Marking::Added, Marking::AddedButNotStart, Marking::Taken, Marking::TakenEveryTime];
    // Where the cost is asked for, a depth-first walk would be a second mistake.
    let deep = DEPTH_FIRST.into_iter().filter(|_| !asks_for_cost(problem));
    let kinds = markings.map(|marking| (Frontier::Queue, marking)).into_iter().chain(deep);
    let kinds = kinds.map(|(frontier, marking)| (frontier, marking, Stop::GoalTaken));
    let may_share_keys = !has_breaks(problem) && problem.rules.win == Win::Goal;
    let sharing = [false, true].map(|marks_shut_doors| Visited::CellsSharingKeys { marks_shut_doors });
    let sets = [Visited::Cells].into_iter().chain(sharing.into_iter().filter(|_| may_share_keys));
    sets.flat_map(|visited| walks(problem, kinds.clone(), visited)).collect()
}
