//! Which of the rules matter in a given maze, and what they guarantee together.

use super::RULES;
use super::moves::table;
use super::rule::Guarantees;
use crate::maze::tile;
use crate::maze::{Maze, Measure, Moves, Pieces, Question, Win};
use crate::messages::{Template, rules, solving};

#[derive(Clone, Copy, Debug)]
pub struct Features {
    pub question: Question,
    pub guarantees: Guarantees,
    pub measure: Measure,
    /// No move costs more than this, but for the √2 of a diagonal.
    pub dearest_move: u32,
    /// Some ground costs more than 1.
    pub has_costs: bool,
    pub has_diagonals: bool,
    pub is_octile: bool,
    pub has_keys: bool,
    pub has_doors: bool,
    /// Some door can be opened.
    pub has_locks: bool,
    pub has_breaks: bool,
    pub collects_keys: bool,
    /// The judge wants the least cost, and not just a yes or a no.
    pub asks_for_cost: bool,
    pub has_several_starts: bool,
    pub starts_on_door: bool,
}

impl Features {
    pub fn of(maze: &Maze, pieces: &Pieces) -> Self {
        let (rules, has_keys) = (&maze.rules, pieces.key_count() > 0);
        let in_play = RULES.iter().filter_map(|rule| (rule.guarantees)(maze, pieces));
        let guarantees = in_play.fold(Guarantees { compiles: pieces.is_classic(), ..Guarantees::ALL }, Guarantees::and);
        let price = if guarantees.keeps_costs { 1 } else { table(rules).iter().map(|it| it.price).max().unwrap_or(0) };
        let is_on_door = |&start: &u32| tile::door_letter(maze.tile(start)).is_some();
        Self {
            question: rules.question,
            guarantees,
            measure: rules.cost,
            dearest_move: (u32::from(price) * pieces.costliest).saturating_add(guarantees.surcharge),
            has_costs: pieces.costliest > 1,
            has_diagonals: matches!(rules.moves, Moves::Eight | Moves::Octile),
            is_octile: rules.moves == Moves::Octile,
            has_keys,
            has_doors: pieces.doors != 0,
            has_locks: pieces.keyed_doors() != 0,
            has_breaks: rules.breaks > 0,
            collects_keys: rules.win == Win::Keys && rules.question == Question::Route && has_keys,
            asks_for_cost: maze.asks_for_cost(),
            has_several_starts: pieces.starts.len() > 1,
            starts_on_door: pieces.starts.iter().any(is_on_door),
        }
    }

    pub fn every_move_costs_one(&self) -> bool {
        self.guarantees.keeps_costs && !self.has_costs && !self.is_octile
    }

    /// Four steps that each cost 1, and nothing in the way but walls.
    pub fn is_plain(&self) -> bool {
        self.guarantees.compiles && !self.has_states() && !self.has_costs && !self.has_diagonals
    }

    /// Whether a cell can stand for more than one state.
    pub fn has_layers(&self) -> bool {
        !self.guarantees.is_stateless
    }

    /// Whether searching states is any different from searching cells.
    pub fn has_states(&self) -> bool {
        self.has_layers() || self.has_doors
    }

    /// Why a search of cells alone would give a wrong verdict, if it would.
    pub fn need_for_states(&self) -> Option<&'static Template> {
        match self {
            Self { has_breaks: true, .. } => Some(solving::CELLS_WITH_BREAKS),
            Self { collects_keys: true, .. } => Some(solving::CELLS_WITH_COLLECTING),
            Self { starts_on_door: true, .. } | Self { has_several_starts: true, has_locks: true, .. } => {
                Some(solving::CELLS_WITH_STARTS)
            }
            Self { question: Question::Fill, has_locks: true, .. } => Some(rules::CELLS_WITH_RULES),
            _ => (self.has_layers() && !self.guarantees.compiles).then_some(rules::CELLS_WITH_RULES),
        }
    }
}
