//! Ice: a walker who steps on it goes on the same way, until it leaves the ice or something stops it.

use super::moves::Kind;
use super::rule::{Definition, Guarantees, Onward, Refusal, Rule, Step, Switch};
use crate::maze::tile::{ICE, WALL};
use crate::maze::{Cost, Ice, Moves, PieceKind, Slide};
use crate::messages::rules::ICE_NEEDS_STEPS;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "ice", settings: &[("ice", ""), ("slide", "")], brush: Some(PieceKind::Ice) }],
    guarantees: |maze, pieces| {
        let rest = match maze.rules.slide {
            Slide::Cells => Guarantees { keeps_estimate: true, ..Guarantees::NONE },
            Slide::Move => Guarantees { keeps_costs: pieces.costliest == 1, surcharge: 0, ..Guarantees::NONE },
        };
        (maze.rules.ice == Ice::All || pieces.has(ICE)).then_some(Guarantees { is_stateless: true, ..rest })
    },
    conflict: |maze, pieces| {
        let has_ice = maze.rules.ice == Ice::All || pieces.has(ICE);
        (has_ice && matches!(maze.rules.moves, Moves::Knight | Moves::None)).then(|| ICE_NEEDS_STEPS.into())
    },
    build: Some(|maze, _| Box::new(Sliding(maze.rules.ice, maze.rules.slide))),
    ..Definition::NEW
};

struct Sliding(Ice, Slide);

impl Rule for Sliding {
    fn apply(&mut self, step: &mut Step, _: &mut u32) -> Result<(), Refusal> {
        let is_ice = step.tile == ICE || (self.0 == Ice::All && step.tile != WALL);
        if is_ice && matches!(step.by.kind, Kind::Step | Kind::Slanted) {
            step.onward = Some(Onward::Ahead);
        }
        if step.is_carried && self.1 == Slide::Move {
            step.cost = Cost::default();
        }
        Ok(())
    }
}
