//! Chooses the legend that a block is read by: the user's, or a known notation's.

use super::look::Tally;
use super::notations::{GRID, Known, Meanings};
use crate::maze::Puzzle;
use crate::maze::tile::{FLOOR, GOAL, START, WALL};
use crate::messages::{Argument, reading, say};
use crate::note::Note;
use crate::read::lex::{EMPTY, QUOTED_SPACE, Symbols};
use crate::read::notation::Notation;
use crate::read::options::ReadOptions;
use crate::read::repair::{Repair, Repairs};

pub struct Choice {
    pub known: &'static Known,
    /// What the user is told that it was read as.
    pub notation: Notation,
    pub puzzle: Puzzle,
    pub meanings: Meanings,
    pub repairs: Repairs,
    pub note: Option<Note>,
}

pub struct Chooser<'a> {
    pub symbols: &'a Symbols,
    pub options: &'a ReadOptions,
    /// The notation that a parser knew by its shape.
    pub shape: Option<Notation>,
    pub everything: Tally,
    pub has_end_mark: bool,
    /// What the text round a 0/1 matrix says.
    pub wall_digit: Option<u8>,
}

impl Chooser<'_> {
    /// The choice for every block, if one suits them all. That settles those too small to show their notation.
    pub fn shared(&self) -> Option<Choice> {
        let (tally, puzzle) = (&self.everything, self.options.puzzle);
        if self.symbols.has_legend {
            return Some(self.choice(&GRID, tally));
        }
        if let Some(known) = self.options.notation.or(self.shape).and_then(Known::of) {
            let (best, misfit) = Known::detect(tally, None);
            return Some(self.choice(if best.notation == known.notation && misfit == 0 { best } else { known }, tally));
        }
        let (mut best, 0) = Known::detect(tally, puzzle) else { return None };
        let (rescue, has) = (Known::of(Notation::Rescue)?, |symbol: u8| tally[usize::from(symbol)] > 0);
        let is_guess = puzzle.is_none() && best.notation == Notation::Treasure && rescue.misfit(tally) == 0;
        let is_rescue = is_guess && !self.has_end_mark && has(b'a');
        if is_rescue {
            best = rescue;
        } else if self.shape.is_some() && best.notation == Notation::Rescue && puzzle.is_none() && !has(b'r') {
            best = Known::of(Notation::HashWalls).filter(|known| known.misfit(tally) == 0).unwrap_or(best);
        }
        let guess = if is_rescue { Repair::GuessedRescue } else { Repair::GuessedTreasure };
        let choice = self.choice(best, tally);
        Some(Choice { repairs: choice.repairs | guess.when(is_guess), ..choice })
    }

    /// The choice for one block, or else the puzzle that it is of, when another was asked for.
    pub fn own(&self, own: &Tally) -> Result<Choice, Puzzle> {
        let puzzle = self.options.puzzle;
        let (best, misfit) = Known::detect(own, puzzle);
        if misfit == 0 {
            return Ok(self.choice(best, own));
        }
        if let (Some(_), (unasked, 0)) = (puzzle, Known::detect(own, None)) {
            return Err(unasked.puzzle);
        }
        // A damaged case is blamed by the notation of the whole file, if that fits it no worse.
        let usual = Known::detect(&self.everything, puzzle).0;
        Ok(self.choice(if usual.misfit(own) <= misfit { usual } else { best }, own))
    }

    fn choice(&self, known: &'static Known, tally: &Tally) -> Choice {
        let symbols = self.symbols;
        let puzzle = self.options.puzzle.filter(|_| !symbols.has_legend).unwrap_or(known.puzzle);
        let mut meanings =
            known.meanings(&std::array::from_fn(|byte| if symbols.is_in_legend(byte as u8) { 0 } else { tally[byte] }));
        for (meaning, given) in meanings.iter_mut().zip(symbols.meanings) {
            *meaning = given.or(meaning.filter(|&tile| puzzle.symbol(tile).is_some()));
        }
        let wall_digit = self.wall_digit.filter(|_| known.notation == Notation::Binary);
        for bit in b"01".iter().filter(|_| wall_digit == Some(0)) {
            meanings[usize::from(*bit)] = meanings[usize::from(*bit)].map(|tile| tile ^ WALL);
        }
        let notation = self.shape.filter(|_| self.options.notation.is_none()).unwrap_or(known.notation);
        let has_blocks = (0x80..=u8::MAX).any(|byte| meanings[usize::from(byte)] == Some(WALL));
        let note = match notation {
            _ if symbols.has_legend && self.shape.is_none() => None,
            Notation::LineArt => Some(reading::READ_AS_LINE_ART.into()),
            Notation::MovingAi => Some(reading::READ_AS_MOVING_AI.into()),
            Notation::Digits => Some(reading::READ_AS_DIGITS.into()),
            _ if notation.own_puzzle().is_some() && !has_blocks => None,
            _ => Some(say!(reading::READ_AS, known.name, self.describe(&meanings))),
        };
        let has_spaces = tally[usize::from(QUOTED_SPACE)] > 0 && !symbols.is_in_legend(b' ');
        let repairs = Repair::OnesAreFloor.when(wall_digit == Some(0))
            | Repair::OnesAreWalls.when(wall_digit == Some(1))
            | Repair::SpacesAreFloor.when(has_spaces);
        Choice { known, notation, puzzle, meanings, repairs, note: note.map(|phrase| Note::new("notation", phrase)) }
    }

    /// Each symbol of the ground and the ends, with what it was read as.
    fn describe(&self, meanings: &Meanings) -> Vec<Argument> {
        let roles = [
            (WALL, reading::IS_WALL),
            (FLOOR, reading::IS_FLOOR),
            (START, reading::IS_START),
            (GOAL, reading::IS_GOAL),
        ];
        let shown = (b'!'..=u8::MAX).filter(|byte| ![EMPTY, QUOTED_SPACE].contains(byte));
        let with_role = |(tile, template)| {
            shown
                .clone()
                .filter(move |&byte| meanings[usize::from(byte)] == Some(tile))
                .map(move |byte| say!(template, self.symbols.text(byte)).into())
        };
        roles.into_iter().flat_map(with_role).collect()
    }
}
