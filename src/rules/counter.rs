//! A bounded counter: so many jumps, a fuse, so many walls in a row, or so many moves in one direction.

use super::moves::Kind;
use super::rule::{Definition, Guarantees, Part, Refusal, Rule, Step, Switch};
use crate::maze::tile::{REFILL, WALL};
use crate::maze::{PieceKind, Refill, Rules, Spend};
use crate::messages::rules::*;
use crate::messages::say;

pub const RULE: Definition = Definition {
    switches: &[Switch {
        name: "counter",
        settings: &[("spend", "moves"), ("counter", "10"), ("refill", "")],
        brush: Some(PieceKind::Refill),
    }],
    guarantees: |maze, _| (maze.rules.spend != Spend::Nothing).then_some(Guarantees::ONLY_FORBIDS),
    conflict: |maze, _| match maze.rules {
        Rules { spend: Spend::Nothing, counter: 0, refill: Refill::Tile, .. } => None,
        Rules { spend: Spend::Nothing, .. } => Some(COUNTER_NOT_SPENT.into()),
        Rules { spend: Spend::Jumps, jumps, .. } if jumps.is_empty() => Some(NO_JUMPS_TO_COUNT.into()),
        Rules { spend: Spend::Moves | Spend::Jumps, refill: Refill::Floor, breaks: 0, .. } => {
            Some(COUNTER_NEVER_FALLS.into())
        }
        _ => None,
    },
    build: Some(|maze, _| {
        let Rules { spend, counter, refill, .. } = maze.rules;
        Box::new(Counter { spend, refill, full: counter.saturating_add(1) })
    }),
    part: Some(Part { name: "counter", label: |left| say!(PART_COUNTER, left), is_clock: false }),
};

struct Counter {
    spend: Spend,
    refill: Refill,
    full: u32,
}

impl Rule for Counter {
    fn start(&mut self, _: u32) -> u32 {
        self.full
    }

    /// A turn refills before the move is paid for, and the ground afterwards. Slides and teleports spend nothing.
    fn apply(&mut self, step: &mut Step, part: &mut u32) -> Result<(), Refusal> {
        if step.turns && self.refill == Refill::Turns {
            *part = self.full;
        }
        let spends = match self.spend {
            Spend::Moves => !step.is_carried && !step.by.is_link(),
            Spend::Jumps => step.by.kind == Kind::Jump,
            _ => step.tile == WALL,
        };
        if spends && *part <= 1 {
            return Err(MOVE_SPENDS_TOO_MUCH.into());
        }
        let refills = step.tile == REFILL || (self.refill == Refill::Floor && step.tile != WALL);
        *part = if refills { self.full } else { *part - u32::from(spends) };
        Ok(())
    }
}
