//! Portals, which join the cells of one letter at no cost.

use super::rule::{Definition, Guarantees, Onward, Refusal, Rule, Step, Switch};
use crate::maze::tile::{self, FIRE, LETTERS};
use crate::maze::{Maze, Measure, PieceKind, Pieces, Question, Teleport};
use crate::messages::rules::{TOO_MANY_PORTALS, TOO_MANY_TWINS};
use crate::messages::say;

/// An optional portal leads to this many of those after it, in a ring. The rest are a few free moves further on, so a
/// letter that fills the board costs no more than any other move.
const MOST_LINKS: u32 = 8;

pub const RULE: Definition = Definition {
    switches: &[Switch { name: "portals", settings: &[("teleport", "")], brush: Some(PieceKind::Portal) }],
    guarantees: |maze, pieces| {
        let is_forced = is_forced(maze);
        let own = Guarantees { is_stateless: true, surcharge: 0, ..Guarantees::NONE };
        (most(pieces) > 1).then_some(Guarantees { is_reversible: !is_forced, keeps_costs: is_forced, ..own })
    },
    conflict: |maze, pieces| match pieces.portals.iter().position(|&count| count > 2)? {
        letter if is_forced(maze) => Some(say!(TOO_MANY_TWINS, tile::door_name(letter), pieces.portals[letter])),
        _ => {
            // The way round the ring must cost nothing, and stay open.
            let can_cut_ring = pieces.has(FIRE) || maze.rules.cost == Measure::Highest;
            (can_cut_ring && most(pieces) > MOST_LINKS + 1).then(|| say!(TOO_MANY_PORTALS, MOST_LINKS + 1))
        }
    },
    build: Some(|maze, pieces| {
        let mut cells: [Vec<u32>; LETTERS] = Default::default();
        maze.for_each_piece(&mut |cell, piece| {
            tile::portal_letter(piece).into_iter().for_each(|it| cells[it].push(cell))
        });
        let links = if is_forced(maze) { 0 } else { (most(pieces) - 1).min(MOST_LINKS) as u8 };
        Box::new(Portals { maze: maze.clone(), cells, links })
    }),
    ..Definition::NEW
};

/// Regions have no walker to carry off, so there a portal only joins.
fn is_forced(maze: &Maze) -> bool {
    maze.rules.teleport == Teleport::Forced && maze.rules.question != Question::Regions
}

fn most(pieces: &Pieces) -> u32 {
    pieces.portals.into_iter().max().unwrap_or(0)
}

struct Portals {
    maze: Maze,
    cells: [Vec<u32>; LETTERS],
    /// 0 where portals are forced.
    links: u8,
}

impl Rule for Portals {
    fn apply(&mut self, step: &mut Step, _: &mut u32) -> Result<(), Refusal> {
        if self.links == 0 && !step.by.is_link() {
            step.onward = self.link(step.to, 0).map(Onward::To).or(step.onward);
        }
        Ok(())
    }

    fn links(&self) -> u8 {
        self.links
    }

    fn link(&self, cell: u32, index: u8) -> Option<u32> {
        let (ring, ahead) = (&self.cells[tile::portal_letter(self.maze.tile(cell))?], usize::from(index) + 1);
        (ahead < ring.len()).then(|| ring[(ring.partition_point(|&other| other < cell) + ahead) % ring.len()])
    }
}
