//! The known notations, as a table of legends, and which of them a set of symbols points to.

use super::look::Tally;
use crate::maze::Puzzle;
use crate::maze::tile::{FLOOR, GOAL, START, Tile, WALL};
use crate::messages::{Template, reading::*};
use crate::read::lex::{EMPTY, FIRST_BLOCK, FIRST_DOT, QUOTED_SPACE};
use crate::read::notation::Notation;

pub struct Known {
    pub notation: Notation,
    pub name: &'static Template,
    /// What it becomes, unless another puzzle is asked for.
    pub puzzle: Puzzle,
    /// A maze uses one of these. [`FIRST_BLOCK`] stands for any one block character.
    walls: &'static [u8],
    floors: &'static [u8],
    starts: &'static [u8],
    /// A maze uses one of these, too.
    goals: &'static [u8],
    /// Keys, doors and costs are written as in its puzzle.
    has_pieces: bool,
    /// It is detected only where each of these sets has a symbol present.
    needs: &'static [&'static [u8]],
}

/// With walls of `X`, the letters A, B and E are Treasure's doors.
const NOT_X: &[u8] = b"#*+\x80";
const ANY_WALL: &[u8] = b"#*+\x80X";

const TREASURE: Known = Known {
    notation: Notation::Treasure,
    name: NOTATION_TREASURE,
    puzzle: Puzzle::Treasure,
    walls: b"X",
    floors: b".",
    starts: b"S",
    goals: b"G",
    has_pieces: true,
    needs: &[],
};
const RESCUE: Known = Known {
    notation: Notation::Rescue,
    name: NOTATION_RESCUE,
    puzzle: Puzzle::Rescue,
    walls: b"#\x80",
    starts: b"r",
    goals: b"a",
    ..TREASURE
};
const ENDS_ONLY: Known = Known { walls: ANY_WALL, has_pieces: false, ..TREASURE };
pub const GRID: Known = Known {
    notation: Notation::Grid,
    name: NOTATION_GRID,
    puzzle: Puzzle::Grid,
    walls: b"#\x80",
    floors: b".1",
    starts: b"@",
    goals: b"$",
    has_pieces: true,
    needs: &[b"@"],
};

/// Of those that fit equally, the first wins.
#[rustfmt::skip]
const TABLE: &[Known] = &[
    TREASURE,
    RESCUE,
    Known { notation: Notation::RescueAt, name: NOTATION_RESCUE_AT, floors: b"@", needs: &[b"ra"], ..RESCUE },
    Known { notation: Notation::AToB, name: NOTATION_A_TO_B, starts: b"A", goals: b"B", needs: &[NOT_X, b"AB"], ..ENDS_ONLY },
    Known { notation: Notation::SToE, name: NOTATION_S_TO_E, goals: b"E", needs: &[NOT_X, b"E"], ..ENDS_ONLY },
    Known { notation: Notation::HashWalls, name: NOTATION_OTHER_WALLS, walls: NOT_X, ..TREASURE },
    Known { notation: Notation::SToE, name: NOTATION_SMALL_ENDS, walls: b"#*+\x80Xx", starts: b"s", goals: b"ge", needs: &[b"s", b"ge"], ..ENDS_ONLY },
    Known { notation: Notation::HashWalls, name: NOTATION_FROZEN_LAKE, walls: b"H", floors: b"F", needs: &[b"S", b"F", b"H"], ..ENDS_ONLY },
    Known { notation: Notation::Pacman, name: NOTATION_PACMAN, walls: b"%", floors: b" -oG", starts: b"P", goals: b".", needs: &[b"P"], ..ENDS_ONLY },
    Known { notation: Notation::Binary, name: NOTATION_BINARY, walls: b"1", floors: b"0", starts: b"Ss", goals: b"GEge", ..ENDS_ONLY },
    Known { notation: Notation::Digits, name: NOTATION_DIGITS, walls: b"", floors: b"1", starts: b"", goals: b"", needs: &[b"3456789"], ..GRID },
    GRID,
    Known { notation: Notation::MovingAi, name: NOTATION_MOVING_AI, walls: b"@OTW", floors: b".GS", starts: b"", goals: b"", needs: &[b""], ..ENDS_ONLY },
];

/// The symbol that stands for `byte` in the table.
fn plain(byte: u8) -> u8 {
    match byte {
        FIRST_BLOCK..FIRST_DOT => FIRST_BLOCK,
        FIRST_DOT..EMPTY => b'.',
        _ => byte,
    }
}

/// What each byte means, if anything.
pub type Meanings = [Option<Tile>; 256];

impl Known {
    pub fn of(notation: Notation) -> Option<&'static Self> {
        TABLE.iter().find(|known| known.notation == notation)
    }

    pub fn tile(&self, byte: u8) -> Option<Tile> {
        let symbol = plain(byte);
        let roles = [
            (self.walls, WALL),
            (self.floors, FLOOR),
            (self.starts, START),
            (self.goals, GOAL),
            (if self.notation == Notation::Digits { &[] } else { &[EMPTY, QUOTED_SPACE] }, FLOOR),
        ];
        let is_piece = |&tile: &Tile| match self.notation {
            Notation::Digits => (WALL + 1..START).contains(&tile),
            _ => self.has_pieces && ![FLOOR, WALL, START, GOAL].contains(&tile),
        };
        let role = roles.iter().find(|(symbols, _)| symbols.contains(&symbol)).map(|&(_, tile)| tile);
        role.or_else(|| self.puzzle.tile(symbol).filter(is_piece))
    }

    /// What the symbols that occur mean. Of two that could each be the wall or the goal, the rarer has no meaning:
    /// it is as likely a drawn path, or some other mark.
    pub fn meanings(&self, tally: &Tally) -> Meanings {
        let (mut meanings, mut owners) = ([None; 256], [None::<usize>; 2]);
        for byte in (0..256).filter(|&byte| tally[byte] > 0) {
            meanings[byte] = self.tile(byte as u8);
            let role = [Some(WALL), Some(GOAL)].iter().position(|role| *role == meanings[byte]);
            if let Some(role) = role.filter(|_| self.notation != Notation::MovingAi) {
                let rival = owners[role].unwrap_or(byte);
                let (winner, loser) = if tally[byte] > tally[rival] { (byte, rival) } else { (rival, byte) };
                (meanings[loser], meanings[winner], owners[role]) = (None, self.tile(byte as u8), Some(winner));
            }
        }
        // Beside spaces, a zero is as likely the wall.
        if tally[usize::from(b'0')] > 0 {
            meanings[usize::from(QUOTED_SPACE)] = None;
        }
        meanings
    }

    /// Whether `byte` has no meaning, but would in the other case.
    pub fn is_wrong_case(&self, byte: u8) -> bool {
        byte.is_ascii_alphabetic() && self.tile(byte).is_none() && self.tile(byte ^ 32).is_some()
    }

    /// How badly the symbols fit: 0 when all are this notation's. One in the wrong case counts for less than a stranger.
    pub fn misfit(&self, tally: &Tally) -> u64 {
        let (meanings, mut present, mut misfit) = (self.meanings(tally), Vec::new(), 0);
        for byte in (0..=u8::MAX).filter(|&byte| tally[usize::from(byte)] > 0) {
            present.push(plain(byte));
            if meanings[usize::from(byte)].is_none() && byte != b' ' {
                misfit += u64::from(tally[usize::from(byte)]) * if self.is_wrong_case(byte) { 2 } else { 6 };
            }
        }
        let is_likely = self.needs.iter().all(|symbols| symbols.iter().any(|symbol| present.contains(symbol)))
            && (self.notation != Notation::Grid || is_likely_grid(tally));
        if is_likely { misfit } else { u64::MAX }
    }

    /// The best fit among the notations that can give `puzzle`, and its misfit.
    pub fn detect(tally: &Tally, puzzle: Option<Puzzle>) -> (&'static Self, u64) {
        let has_any =
            |symbols: &[u8]| (0..=u8::MAX).any(|byte| tally[usize::from(byte)] > 0 && symbols.contains(&plain(byte)));
        let can_give = |known: &&Self| match (puzzle, known.notation) {
            (Some(Puzzle::Rescue), Notation::Treasure | Notation::Grid | Notation::Digits) => false,
            (Some(Puzzle::Rescue), Notation::HashWalls) => !has_any(b"abcdeABCDE") && has_any(NOT_X),
            (Some(Puzzle::Treasure), _) => known.puzzle == Puzzle::Treasure,
            _ => true,
        };
        let mut best = (&TABLE[0], u64::MAX);
        for known in TABLE.iter().filter(can_give) {
            let misfit = if best.1 == 0 { 0 } else { known.misfit(tally) };
            best = if misfit < best.1 { (known, misfit) } else { best };
        }
        best
    }
}

/// With no header, `grid` needs its own ends, and a door for each key's letter.
fn is_likely_grid(tally: &Tally) -> bool {
    let has = |byte: u8| tally[usize::from(byte)] > 0;
    let has_lone_start = tally[usize::from(b'@')] == 1 && has(b'.') && !(b'a'..=b'z').any(has);
    (has(b'$') || has_lone_start) && (b'a'..=b'z').all(|key| has(key) == has(key ^ 32))
}
