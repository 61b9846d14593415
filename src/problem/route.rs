//! Routes that a program prints. Many may be right, so each is walked, and not compared with ours.

use super::Definition;
use super::input::Input;
use super::output::{Facts, Field};
use super::template::{capture, fields, number_length};
use crate::graph::Walk;
use crate::maze::tile::{FLOOR, GOAL};
use crate::maze::{Cost, Maze, Pieces, Win};
use crate::messages::{Phrase, problems::*, say};
use crate::rules::ends;

/// Up, right, down and left.
const OFFSETS: [[i32; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/// A printed route that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRoute {
    /// Its cells, up to its first bad step.
    pub walked: Vec<u32>,
    /// The cell that this step tries to enter, if that is in the maze.
    pub refused: Option<u32>,
    pub reason: Phrase,
}

/// Each move of a route, as an index of [`OFFSETS`]. A slide, or a step into a portal, is one move.
pub fn directions(maze: &Maze, route: &[u32]) -> impl Iterator<Item = usize> {
    let mut walk = endless_walk(maze);
    walk.follow(route.get(..1).unwrap_or_default());
    std::iter::from_fn(move || {
        let [from, to] = *route.get(walk.route.len().checked_sub(1)?..)?.first_chunk()?;
        let way = OFFSETS.iter().position(|&offset| beside(maze, from, offset) == Some(to))?;
        walk.step(OFFSETS[way]).ok().map(|()| way)
    })
}

fn beside(maze: &Maze, cell: u32, [down, right]: [i32; 2]) -> Option<u32> {
    let (row, col) = ((cell / maze.cols).checked_add_signed(down)?, (cell % maze.cols).checked_add_signed(right)?);
    (row < maze.rows && col < maze.cols).then(|| row * maze.cols + col)
}

/// A walk that may go on past a goal, as a route that need not be shortest may.
fn endless_walk(maze: &Maze) -> Walk {
    let mut endless = Maze { goal: None, ..maze.clone() };
    if maze.rules.win != Win::Keys {
        endless.rules.win = Win::Goal;
        maze.cells_of(GOAL).into_iter().for_each(|goal| endless.tiles_mut()[goal as usize] = FLOOR);
    }
    Walk::new(&endless)
}

/// A route as it was printed: by its directions, or by its cells.
#[derive(Default)]
struct Printed {
    ways: Vec<usize>,
    places: Vec<[i64; 2]>,
}

impl Definition {
    /// Reads the route that `lines` begin with, and walks it. If it is right, gives the judge's words for that very
    /// route, for [`with_case_number`](super::with_case_number). `None` if no route is printed there.
    pub(crate) fn judge_route(
        &self,
        maze: &Maze,
        input: &Input,
        least: Cost,
        lines: &[&str],
    ) -> Option<Result<String, BadRoute>> {
        let printed = self.printed_route(lines)?;
        let pieces = Pieces::of(maze);
        let judge = |start: u32| {
            let walk = self.walk(maze, start, &printed)?;
            let bad = |reason: Phrase| Err(BadRoute { walked: walk.route.clone(), refused: None, reason });
            let is_end = |last: &u32| ends(maze, &pieces).contains(last);
            let (steps, cost) = (walk.route.len() - 1, walk.cost.rounded());
            match self.output.any_route {
                _ if !walk.is_won() && !walk.route.last().is_some_and(is_end) => bad(ROUTE_UNFINISHED.into()),
                _ if !maze.is_within_limit(walk.cost) => bad(ROUTE_TOO_LONG.into()),
                Some(allowed) if !allowed.allows(steps as i64, input) => bad(ROUTE_TOO_LONG.into()),
                None if walk.cost != least => bad(say!(ROUTE_NOT_SHORTEST, cost, least.rounded())),
                _ => Ok(self.answer(maze, &Facts { cost: Some(walk.cost), route: &walk.route, ..Facts::default() })),
            }
        };
        // Directions do not say which start they are from.
        let mut tries = pieces.starts.iter().take(if printed.places.is_empty() { 100 } else { 1 }).map(|&it| judge(it));
        let first = tries.next()?;
        Some(if first.is_ok() { first } else { tries.find(Result::is_ok).unwrap_or(first) })
    }

    fn printed_route(&self, mut lines: &[&str]) -> Option<Printed> {
        let (letters, mut printed) = (self.output.directions, Printed::default());
        let length = |field, rest: &str| match field {
            Field::Directions => rest.len() - rest.trim_start_matches(letters).len(),
            _ => {
                number_length(rest)
                    + rest[number_length(rest)..]
                        .strip_prefix('.')
                        .map_or(0, |it| number_length(it) + usize::from(number_length(it) > 0))
            }
        };
        for parts in self.output.found.iter().filter(|parts| !parts.is_empty()) {
            let [has_places, has_ways] = [Field::Row, Field::Directions].map(|it| fields(parts).any(|own| own == it));
            let mut taken = 0;
            while let Some(values) = lines.get(taken).and_then(|line| capture(parts, line, length)) {
                let value = |field| values.iter().find(|it| it.0 == field).map(|it| it.1);
                let ways = value(Field::Directions).unwrap_or_default().chars();
                printed.ways.extend(ways.filter_map(|way| letters.iter().position(|&letter| letter == way)));
                let place = value(Field::Row).zip(value(Field::Col));
                printed.places.extend(place.map(|(row, col)| [row, col].map(|it| it.parse().unwrap_or(i64::MAX))));
                taken += 1;
                if !has_places {
                    break;
                }
            }
            // A route of no moves leaves its directions empty.
            lines = Some(&lines[taken..]).filter(|_| taken > 0 || has_ways)?;
        }
        Some(printed)
    }

    fn walk(&self, maze: &Maze, start: u32, printed: &Printed) -> Result<Walk, BadRoute> {
        let mut walk = endless_walk(maze);
        let cell_of = |place: &[i64; 2]| {
            let [row, col] =
                place.map(|value| u32::try_from(value.saturating_sub(self.count_from)).unwrap_or(u32::MAX));
            (row < maze.rows && col < maze.cols).then(|| row * maze.cols + col)
        };
        let cells: Vec<u32> = printed.places.iter().map_while(cell_of).collect();
        let bad = |walk: Walk, refused, reason| Err(BadRoute { walked: walk.route, refused, reason });
        let followed = walk.follow(if printed.places.is_empty() { std::slice::from_ref(&start) } else { &cells });
        if followed < printed.places.len() {
            let (refused, mut trial) = (cells.get(followed).copied(), endless_walk(maze));
            trial.follow(&walk.route);
            let why = refused.map_or(Some(ROUTE_LEAVES_MAZE.into()), |cell| trial.step_to(cell).err());
            let reason = say!(ROUTE_BAD_STEP, followed, why.unwrap_or(ROUTE_GOES_ELSEWHERE.into()));
            return bad(walk, refused, if followed == 0 { ROUTE_BAD_START.into() } else { reason });
        }
        for (number, &way) in (1usize..).zip(&printed.ways) {
            if let Err(why) = walk.step(OFFSETS[way]) {
                let refused = walk.route.last().and_then(|&last| beside(maze, last, OFFSETS[way]));
                return bad(walk, refused, say!(ROUTE_BAD_STEP, number, why));
            }
        }
        Ok(walk)
    }
}
