//! Heading: the state holds the direction of the last move, and a move in any other is a turn. A teleport keeps it.

use super::moves::{Kind, Move};
use super::rule::{Definition, Guarantees, Part, Refusal, Rule, Step, Switch};
use crate::maze::{AROUND, Refill, Reverse, Rules};
use crate::messages::rules::{MOVE_REVERSES, PART_HEADING};
use crate::messages::say;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "heading", settings: &[("turn", "5"), ("facing", ""), ("reverse", "")], brush: None }],
    guarantees: |maze, _| {
        let rules = &maze.rules;
        let own = Guarantees { keeps_costs: rules.turn == 0, surcharge: reversal(rules), ..Guarantees::ONLY_FORBIDS };
        (rules.turn > 0 || rules.reverse == Reverse::Never || rules.refill == Refill::Turns).then_some(own)
    },
    build: Some(|maze, _| Box::new(Heading(maze.rules))),
    part: Some(Part { name: "heading", label: |code| say!(PART_HEADING, decode(code).name()), is_clock: false }),
    ..Definition::NEW
};

/// What turning round costs.
fn reversal(rules: &Rules) -> u32 {
    u32::from(rules.turn) * if rules.reverse == Reverse::Twice { 2 } else { 1 }
}

/// The steps to neighbours are 0 to 7, in the order of [`AROUND`]. Any other direction has its offset in its low bytes.
fn encode(offset: [i8; 2], is_level: bool) -> u32 {
    let step = AROUND.iter().position(|&step| step == offset && !is_level);
    step.map_or(u32::from_be_bytes([0, 1 + u8::from(is_level), offset[0] as u8, offset[1] as u8]), |step| step as u32)
}

fn decode(code: u32) -> Move {
    let [_, kind, down, right] = code.to_be_bytes();
    let offset = AROUND.get(code as usize).copied().unwrap_or([down as i8, right as i8]);
    Move { offset, kind: if kind == 2 { Kind::Level } else { Kind::Jump }, price: 0 }
}

struct Heading(Rules);

impl Rule for Heading {
    fn start(&mut self, _: u32) -> u32 {
        // `any` is 0, and the four directions follow in their usual order.
        self.0.facing as u32
    }

    fn apply(&mut self, step: &mut Step, heading: &mut u32) -> Result<(), Refusal> {
        if step.by.is_link() {
            return Ok(());
        }
        let part = |offset| 1 + encode(offset, step.by.kind == Kind::Level);
        let before = std::mem::replace(heading, part(step.by.offset));
        step.turns = before != 0 && before != *heading;
        let reverses = step.turns && before == part(step.by.offset.map(|by| -by));
        if reverses && self.0.reverse == Reverse::Never {
            return Err(MOVE_REVERSES.into());
        }
        step.cost.whole +=
            u64::from(if reverses { reversal(&self.0) } else { u32::from(step.turns) * u32::from(self.0.turn) });
        Ok(())
    }
}
