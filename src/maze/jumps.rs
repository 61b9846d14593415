//! A table of moves, such as `knight;0,3:2`.

use super::value::Value;
use crate::messages::{Argument, Phrase, rules as words, say};

/// The rows down and the columns right that a move goes.
pub type Offset = [i8; 2];

/// Up, right, down and left, then the diagonals clockwise from up-right.
pub const AROUND: [Offset; 8] = [[-1, 0], [0, 1], [1, 0], [0, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]];
pub const KNIGHT: [Offset; 8] = [[-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1]];

const NAMES: [&str; 5] = ["four", "diagonal", "eight", "knight", "5x5"];
const MOST_ENTRIES: usize = 16;
/// With the ordinary moves, levels and portals, an action must fit in six bits.
const MOST_JUMPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    /// An index into [`NAMES`].
    Named(u8),
    One(Offset),
}

impl Shape {
    fn offsets(self) -> Vec<Offset> {
        match self {
            Self::One(offset) => vec![offset],
            Self::Named(0) => AROUND[..4].into(),
            Self::Named(1) => AROUND[4..].into(),
            Self::Named(2) => AROUND.into(),
            Self::Named(3) => KNIGHT.into(),
            Self::Named(_) => {
                (-2..=2).flat_map(|down| (-2..=2).map(move |right| [down, right])).filter(|it| *it != [0, 0]).collect()
            }
        }
    }
}

/// Moves that pass over walls, each with a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jumps([Option<(Shape, u16)>; MOST_ENTRIES]);

impl Jumps {
    pub(crate) const NONE: Self = Self([None; MOST_ENTRIES]);

    /// Each jump's rows down and columns right, and its cost.
    pub fn iter(&self) -> impl Iterator<Item = ([i8; 2], u16)> {
        let entries = self.0.iter().map_while(|entry| *entry);
        entries.flat_map(|(shape, cost)| shape.offsets().into_iter().map(move |offset| (offset, cost)))
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }
}

fn entry(text: &str) -> Option<(Shape, u16)> {
    let (shape, cost) = text.split_once(':').unwrap_or((text, "1"));
    let shape = match shape.split_once(',') {
        Some((down, right)) => Shape::One([down.parse().ok()?, right.parse().ok()?]),
        None => Shape::Named(NAMES.iter().position(|&name| name == shape)? as u8),
    };
    let is_sound = !matches!(shape, Shape::One([0, 0] | [i8::MIN, _] | [_, i8::MIN]));
    is_sound.then_some((shape, cost.parse().ok()?))
}

impl Value for Jumps {
    fn read(_: &str, text: &str) -> Result<Self, Phrase> {
        let (mut jumps, too_many) = (Self::NONE, || say!(words::TOO_MANY_JUMPS, MOST_ENTRIES, MOST_JUMPS));
        for (index, part) in text.split(';').filter(|_| text != "none").enumerate() {
            let read = entry(part).ok_or_else(|| say!(words::BAD_JUMP, part, NAMES.map(Argument::from).to_vec()))?;
            *jumps.0.get_mut(index).ok_or_else(too_many)? = Some(read);
        }
        if jumps.iter().count() > MOST_JUMPS { Err(too_many()) } else { Ok(jumps) }
    }

    fn write(&self) -> String {
        let write = |&(shape, cost): &(Shape, u16)| {
            let cost = if cost == 1 { String::new() } else { format!(":{cost}") };
            match shape {
                Shape::Named(index) => format!("{}{cost}", NAMES[usize::from(index)]),
                Shape::One([down, right]) => format!("{down},{right}{cost}"),
            }
        };
        if self.is_empty() { "none".into() } else { self.0.iter().flatten().map(write).collect::<Vec<_>>().join(";") }
    }
}
