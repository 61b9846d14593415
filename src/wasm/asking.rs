//! What the playground needs in order to ask about a text, or to mend it.

use super::options::read_options;
use super::values::{text_from, to_js};
use crate::error::Error;
use crate::maze::Maze;
use crate::read::{Notation, ends, meaning_of, require_ends, survey};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct SymbolGuess {
    symbol: String,
    count: u32,
    /// Its likeliest meaning, as a legend words it.
    guess: String,
}

/// What could be asked about a text, and about its first maze if it can be read.
#[derive(Serialize, Tsify, Default)]
#[serde(rename_all = "camelCase")]
pub struct Questions {
    symbols: Vec<SymbolGuess>,
    /// A known notation fits the symbols.
    is_recognised: bool,
    /// Some letters that it reads as keys, doors or guards are more likely ends or ground.
    doubts_letters: bool,
    /// The numbers that the text gives for the ends, or that stand beside the maze.
    numbers: Vec<f64>,
    /// They stand in code, which counts from 0.
    is_in_code: bool,
    is_column_first: bool,
    lacks_start: bool,
    lacks_goal: bool,
    /// It has no verdict until it is given its ends.
    needs_ends: bool,
    /// It is a 0/1 matrix, and nothing shows that 1 is the wall.
    may_be_swapped: bool,
}

#[wasm_bindgen(unchecked_return_type = "Questions")]
pub fn questions(text: &JsValue, options: &JsValue) -> Result<JsValue, Error> {
    let (text, reading) = (text_from(text)?, read_options(options)?);
    let survey = survey(&text, &reading.options, reading.legend.as_ref());
    let guess = |(symbol, count, tile)| SymbolGuess { symbol, count, guess: meaning_of(tile) };
    let mut questions = Questions {
        symbols: survey.symbols.into_iter().map(guess).collect(),
        is_recognised: survey.is_recognised,
        numbers: survey.numbers.into_iter().map(|number| number as f64).collect(),
        is_in_code: survey.is_in_code,
        is_column_first: survey.is_column_first,
        ..Questions::default()
    };
    if let Ok([maze, ..]) = reading.mazes(&text).as_deref() {
        let missing = ends::missing(maze);
        let lacking = missing.iter().filter(|&&is_missing| is_missing).count();
        [questions.lacks_start, questions.lacks_goal] = missing;
        questions.needs_ends = require_ends(maze).is_err();
        questions.doubts_letters = lacking > 0 && ends::doubtful_letter(maze, lacking).is_some();
        questions.may_be_swapped = maze.notation == Some(Notation::Binary.name()) && ends::may_ones_be_floor(maze);
    }
    Ok(to_js(&questions))
}

/// The text with its short rows filled out, if it can be written so that it gives the mazes that `pad` gives.
#[wasm_bindgen]
pub fn padded_text(text: &str, options: &JsValue) -> Result<Option<String>, Error> {
    let mut reading = read_options(options)?;
    reading.options.pad = true;
    let mazes = reading.mazes(text)?;
    reading.options.pad = false;
    let gives_them = |padded: &String| {
        reading.mazes(padded).is_ok_and(|again| again.iter().map(Maze::text).eq(mazes.iter().map(Maze::text)))
    };
    Ok(crate::read::padded_text(text, reading.legend.as_ref(), &mazes).filter(gives_them))
}
