//! Moves and costs other than the usual: knights, jumps, a price for each step, and free ground.

use super::moves::table;
use super::rule::{Definition, Guarantees, Switch};
use crate::maze::tile::FREE;
use crate::maze::{Moves, PieceKind};
use crate::messages::rules::NO_MOVES;

pub const RULE: Definition = Definition {
    switches: &[
        Switch { name: "free", settings: &[("step", "")], brush: Some(PieceKind::Free) },
        Switch { name: "jumps", settings: &[("jumps", "knight")], brush: None },
    ],
    guarantees: |maze, pieces| {
        let (rules, has_free) = (&maze.rules, pieces.has(FREE));
        let is_usual = !matches!(rules.moves, Moves::Knight | Moves::None) && rules.step == 1 && rules.jumps.is_empty();
        (!is_usual || has_free).then(|| {
            let moves = table(rules);
            let goes = |offset: [i8; 2]| moves.iter().any(|it| it.is_flat() && it.offset == offset);
            Guarantees {
                is_stateless: true,
                is_reversible: moves.iter().all(|it| !it.is_flat() || goes(it.offset.map(|by| -by))),
                keeps_costs: !has_free && moves.iter().all(|it| it.price == 1),
                keeps_estimate: !has_free,
                ..Guarantees::ONLY_FORBIDS
            }
        })
    },
    conflict: |maze, _| (maze.rules.moves == Moves::None && maze.rules.jumps.is_empty()).then(|| NO_MOVES.into()),
    ..Definition::NEW
};
