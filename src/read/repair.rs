//! What the reader can do to a text or guess about it, each with the note that tells of it.

use crate::messages::{Template, reading::*};
use crate::note::Note;

macro_rules! repairs {
    ($($name:ident: $code:literal, $template:ident;)+) => {
        #[derive(Clone, Copy)]
        pub enum Repair { $($name,)+ }

        const NOTES: &[(&str, &Template)] = &[$(($code, $template),)+];
    };
}

repairs! {
    LookAlikes: "look_alikes", LOOK_ALIKES_READ;
    Ellipsis: "ellipsis", ELLIPSIS_READ;
    Markup: "markup", MARKUP_REMOVED;
    Margin: "margin", MARGIN_REMOVED;
    LineNumbers: "line_numbers", LINE_NUMBERS_REMOVED;
    Labels: "line_numbers", LABELS_REMOVED;
    SourceCode: "source_code", TAKEN_FROM_CODE;
    Cells: "cells", CELLS_JOINED;
    EmptyCells: "empty_cells", EMPTY_CELLS_ARE_FLOOR;
    SpacedCells: "spaced_cells", SPACES_REMOVED;
    LineBreaks: "line_breaks", LINE_BREAKS_RESTORED;
    AfterEnd: "after_end", AFTER_END_SKIPPED;
    SizeSkipped: "size_skipped", SIZE_SKIPPED;
    CaseCount: "case_count", CASE_COUNT_READ;
    TextSkipped: "text_skipped", TEXT_SKIPPED;
    WordsBeside: "text_skipped", WORDS_BESIDE_SKIPPED;
    NumbersBeside: "text_skipped", NUMBERS_SKIPPED;
    GuessedTreasure: "puzzle_guessed", GUESSED_TREASURE;
    GuessedRescue: "puzzle_guessed", GUESSED_RESCUE;
    Padded: "padded", ROWS_PADDED;
    SpacesAreFloor: "spaces_are_floor", SPACES_ARE_FLOOR;
    SizeSwapped: "size_swapped", SIZE_SWAPPED;
    BlankLines: "blank_lines", BLANK_LINES_SKIPPED;
    Swapped: "swapped", WALLS_SWAPPED;
    OnesAreFloor: "swapped", ONES_ARE_FLOOR;
    OnesAreWalls: "walls_named", ONES_ARE_WALLS;
    EndsOnOnes: "swapped", ENDS_ON_ONES;
    Frame: "frame", FRAME_REMOVED;
    CommentedRow: "commented_rows", COMMENTED_ROWS_SKIPPED;
}

/// A set of repairs, one bit each.
pub type Repairs = u32;

impl Repair {
    pub const fn bit(self) -> Repairs {
        1 << self as u32
    }

    pub fn when(self, is_made: bool) -> Repairs {
        if is_made { self.bit() } else { 0 }
    }
}

pub fn notes(repairs: Repairs) -> Vec<Note> {
    let mut notes = Vec::new();
    for (_, &(code, template)) in NOTES.iter().enumerate().filter(|(index, _)| repairs >> index & 1 != 0) {
        Note::new(code, template).add_once(&mut notes);
    }
    notes
}
