//! The values that a number may take: `5`, `1 to 100`, `1 to cells`, `2 or more`, `0 or 2`, `any`.

use super::input::Input;

/// Past this, sums and differences of bounds could overflow.
const LARGEST: i64 = 1_000_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub least: i64,
    most: Most,
    /// Only the two ends are allowed.
    ends_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Most {
    Number(i64),
    Rows,
    Cols,
    Cells,
}

impl Interval {
    pub const ANY: Self = Self::new(0, LARGEST);
    pub const ONE: Self = Self::new(1, 1);
    pub const NONE_OR_TWO: Self = Self { ends_only: true, ..Self::new(0, 2) };

    pub const fn new(least: i64, most: i64) -> Self {
        Self { least, most: Most::Number(most), ends_only: false }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let number = |word: &str| word.parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number));
        let interval = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["any"] => Self::ANY,
            [only] => Self::new(number(only)?, number(only)?),
            [least, "or", "more"] => Self::new(number(least)?, LARGEST),
            [least, "or", most] => Self { ends_only: true, ..Self::new(number(least)?, number(most)?) },
            [least, "to", most] => {
                let most = match most {
                    "rows" | "size" => Most::Rows,
                    "cols" => Most::Cols,
                    "cells" => Most::Cells,
                    _ => Most::Number(number(most)?),
                };
                Self { least: number(least)?, most, ends_only: false }
            }
            _ => return None,
        };
        (interval.least <= interval.most()).then_some(interval)
    }

    /// The most in any input.
    pub fn most(self) -> i64 {
        if let Most::Number(most) = self.most { most } else { LARGEST }
    }

    pub fn most_in(self, input: &Input) -> i64 {
        match self.most {
            Most::Number(most) => most,
            Most::Rows => input.rows.into(),
            Most::Cols => input.cols.into(),
            Most::Cells => input.cells.len() as i64,
        }
    }

    pub fn is_bounded(self) -> bool {
        self.most != Most::Number(LARGEST)
    }

    /// The one value, if only one is allowed.
    pub fn only(self) -> Option<i64> {
        (self.least == self.most()).then_some(self.least)
    }

    /// `value` if it is allowed, and otherwise one near it that is.
    pub fn nearest(self, value: i64, input: &Input) -> i64 {
        let most = self.most_in(input).max(self.least);
        if self.ends_only && value > self.least { most } else { value.clamp(self.least, most) }
    }

    pub fn allows(self, value: i64, input: &Input) -> bool {
        value <= self.most_in(input) && self.nearest(value, input) == value
    }
}
