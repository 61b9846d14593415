//! A route's cost, and how a judge words it.

/// A cost held exactly: a whole number, plus a multiple of √2 under `octile` moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub(crate) whole: u32,
    pub(crate) root_twos: u32,
}

impl From<Cost> for f64 {
    fn from(cost: Cost) -> Self {
        Self::from(cost.whole) + Self::from(cost.root_twos) * std::f64::consts::SQRT_2
    }
}

impl Cost {
    pub(crate) fn rounded(self) -> u32 {
        f64::from(self).round() as u32
    }

    fn with_four_decimals(self) -> String {
        format!("{:.4}", f64::from(self))
    }
}

/// The judge's line for a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    /// With `{}` where the number goes.
    pub solved: &'static str,
    pub unsolved: &'static str,
    /// The number is the cells on the route, which is one more than its moves.
    pub counts_cells: bool,
    /// A route counts only if it costs less than this.
    pub limit: Option<u32>,
}

impl Wording {
    pub const fn new(solved: &'static str, unsolved: &'static str) -> Self {
        Self { solved, unsolved, counts_cells: false, limit: None }
    }

    /// Whether the judge wants the least cost, and not just a yes or a no.
    pub fn asks_for_cost(&self) -> bool {
        self.solved.as_bytes().contains(&b'{')
    }

    pub fn line(&self, cost: Option<Cost>, has_decimals: bool) -> String {
        let Some(cost) = cost.filter(|cost| self.limit.is_none_or(|limit| cost.rounded() < limit)) else {
            return self.unsolved.into();
        };
        let Some((before, after)) = self.solved.split_once("{}") else { return self.solved.into() };
        let number = match has_decimals {
            true => cost.with_four_decimals(),
            false => (cost.whole + u32::from(self.counts_cells)).to_string(),
        };
        format!("{before}{number}{after}")
    }
}
