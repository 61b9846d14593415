//! Heights: a limit on how far a step may rise or fall, and a route that costs its worst step. A teleport is no step.

use super::moves::table;
use super::rule::{Definition, Guarantees, Refusal, Rule, Step, Switch};
use crate::maze::tile::FREE;
use crate::maze::{Cost, Maze, Measure, Moves, Numbers, PieceKind, Rules};
use crate::messages::rules::{MOVE_CLIMBS, MOVE_DROPS, NEEDS_HEIGHTS, WORST_STEP_ALONE};

pub const RULE: Definition = Definition {
    switches: &[Switch {
        name: "heights",
        settings: &[("numbers", "heights"), ("climb", "1"), ("drop", ""), ("cost", "")],
        brush: Some(PieceKind::Height),
    }],
    guarantees: |maze, _| {
        let rest = if maze.rules.cost == Measure::Sum { Guarantees::ONLY_FORBIDS } else { Guarantees::NONE };
        let is_reversible = maze.rules.climb == maze.rules.drop;
        is_in_play(&maze.rules).then_some(Guarantees { is_stateless: true, is_reversible, ..rest })
    },
    conflict: |maze, pieces| {
        let rules = &maze.rules;
        let has_prices = || {
            let has_ground = pieces.costliest > 1 || pieces.has(FREE);
            has_ground || rules.turn > 0 || rules.moves == Moves::Octile || table(rules).iter().any(|it| it.price != 1)
        };
        match rules.numbers {
            Numbers::Costs => is_in_play(rules).then(|| NEEDS_HEIGHTS.into()),
            Numbers::Heights => (rules.cost != Measure::Sum && has_prices()).then(|| WORST_STEP_ALONE.into()),
        }
    },
    build: Some(|maze, _| Box::new(Heights(maze.clone()))),
    ..Definition::NEW
};

fn is_in_play(rules: &Rules) -> bool {
    rules.climb.is_some() || rules.drop.is_some() || rules.cost != Measure::Sum
}

struct Heights(Maze);

impl Rule for Heights {
    fn apply(&mut self, step: &mut Step, _: &mut u32) -> Result<(), Refusal> {
        let (rules, from, to) = (&self.0.rules, self.0.height(step.from), self.0.height(step.to));
        let (limit, template) = if to > from { (rules.climb, MOVE_CLIMBS) } else { (rules.drop, MOVE_DROPS) };
        let change = if step.by.is_link() { 0 } else { from.abs_diff(to) };
        if let Some(limit) = limit.filter(|&limit| change > limit) {
            return Err(Refusal { numbers: [change, limit], ..template.into() });
        }
        match rules.cost {
            Measure::Sum => {}
            Measure::Steepest => step.cost = Cost::of(change),
            Measure::Highest => step.cost = Cost::of(from.max(to)),
        }
        Ok(())
    }
}
