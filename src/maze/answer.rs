//! A route's cost, and how a judge words it.

use super::settings::Measure;

/// A cost in fixed point, so that ties between routes with diagonals are exact and break alike on every platform.
pub type Distance = u64;
pub const ONE: Distance = 1 << 32;
pub const ROOT_TWO: Distance = 0x1_6a09_e668;

/// A cost held exactly: a whole number, plus a multiple of √2 under `octile` moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub(crate) whole: u64,
    pub(crate) root_twos: u64,
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        cost.whole as Self + cost.root_twos as Self * std::f64::consts::SQRT_2
    }
}

impl Cost {
    pub(crate) fn of(whole: u32) -> Self {
        Self { whole: whole.into(), root_twos: 0 }
    }

    /// The cost of one part of a route, and then another.
    #[inline(always)]
    pub(crate) fn then(self, next: Self, measure: Measure) -> Self {
        match measure {
            Measure::Sum => Self { whole: self.whole + next.whole, root_twos: self.root_twos + next.root_twos },
            _ => Self { whole: self.whole.max(next.whole), root_twos: 0 },
        }
    }

    #[inline(always)]
    pub(crate) fn distance(self) -> Distance {
        const MOST: u64 = (1 << 31) - 1;
        self.whole.min(MOST) * ONE + self.root_twos.min(MOST / 2) * ROOT_TWO
    }

    /// The nearest whole number.
    pub fn rounded(self) -> u64 {
        f64::from(self).round() as u64
    }

    fn with_four_decimals(self) -> String {
        format!("{:.4}", f64::from(self))
    }
}

/// A puzzle's line for a maze. A problem has its own wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// With `{}` where the number goes.
    pub solved: &'static str,
    pub unsolved: &'static str,
}

impl Wording {
    pub const fn new(solved: &'static str, unsolved: &'static str) -> Self {
        Self { solved, unsolved }
    }

    pub fn line(&self, cost: Option<Cost>, has_decimals: bool) -> String {
        let number = |cost: Cost| if has_decimals { cost.with_four_decimals() } else { cost.whole.to_string() };
        cost.map_or(self.unsolved.into(), |cost| self.solved.replace("{}", &number(cost)))
    }
}
