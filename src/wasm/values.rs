//! Text, results and errors on their way across the boundary.

use crate::error::{Error, ErrorCode};
use crate::job::Solution;
use crate::messages::{self, Argument, general};
use crate::note::Note;
use crate::question::{self, Distances};
use crate::read::{MAX_TEXT_BYTES, check_text_size};
use js_sys::{Float64Array, Int32Array, JsString, Object, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::str::FromStr;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    type Encoded;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, buffer: &mut [u8]) -> Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

/// A struct or a map becomes a plain object, and `None` becomes null.
pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    const SERIALIZER: Serializer = Serializer::json_compatible();
    // Only a whole number past 2^53, or a map whose keys are not text, can fail.
    value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from)
}

/// Copies a string in with one native call, where wasm-bindgen's own glue would loop over the characters.
pub fn text_from(value: &JsValue) -> Result<String, Error> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| Error::new(ErrorCode::NoMaze, general::NOT_A_STRING))?;
    let units = text.length();
    check_text_size(units as usize)?;
    let encode = |capacity: usize| {
        let mut bytes = vec![0; capacity];
        let encoded = ENCODER.with(|encoder| encoder.encode_into(text, &mut bytes));
        bytes.truncate(encoded.written());
        (encoded.read() == units).then_some(bytes)
    };
    let bytes = encode(units as usize).or_else(|| encode((units as usize * 3).min(MAX_TEXT_BYTES)));
    check_text_size(bytes.as_ref().map_or(usize::MAX, Vec::len))?;
    // SAFETY: `TextEncoder` writes only whole UTF-8 characters. Checking that again costs a tenth of a small solve.
    #[allow(unsafe_code)]
    Ok(unsafe { String::from_utf8_unchecked(bytes.unwrap_or_default()) })
}

pub fn parse_if_given<T: FromStr<Err = Error>>(name: Option<String>) -> Result<Option<T>, Error> {
    name.map(|name| name.parse()).transpose()
}

/// A sentence: its key and arguments for other languages, and its English.
#[derive(Serialize, Tsify)]
pub struct Phrase {
    key: &'static str,
    #[tsify(type = "PhraseArgument[]")]
    args: Vec<Argument>,
    /// The English with its slots still empty, since a figure may reword an argument.
    template: &'static str,
}

#[wasm_bindgen(typescript_custom_section)]
const ARGUMENT: &str = "export type PhraseArgument = number | string | Phrase | PhraseArgument[];";

impl From<&messages::Phrase> for Phrase {
    fn from(phrase: &messages::Phrase) -> Self {
        Self { key: phrase.template.key, args: phrase.arguments.clone(), template: phrase.template.english }
    }
}

impl Serialize for Argument {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_f64(*number as f64),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Phrase(phrase) => Phrase::from(phrase).serialize(serializer),
            Self::List(items) => items.serialize(serializer),
        }
    }
}

/// What a thrown `Error` has beside its message.
#[derive(Serialize, Tsify)]
pub struct ErrorFields {
    code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Record<string, number>")]
    symbols: Option<Column>,
    phrase: Phrase,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let Error { code, line, column, ref message, ref phrase, .. } = error;
        let counts = Object::new();
        for (symbol, count) in &error.symbols {
            let _ = js_sys::Reflect::set(&counts, &symbol.into(), &(*count).into());
        }
        let symbols = (!error.symbols.is_empty()).then(|| Column::of(counts));
        let fields = to_js(&ErrorFields { code, line, column, symbols, phrase: phrase.into() });
        Object::assign(&js_sys::Error::new(message).into(), fields.unchecked_ref::<Object>()).into()
    }
}

/// A note as the package gives it.
#[derive(Serialize, Tsify)]
pub struct PlainNote {
    code: &'static str,
    message: String,
    cells: Vec<u32>,
}

impl From<&Note> for PlainNote {
    fn from(note: &Note) -> Self {
        Self { code: note.code, message: note.message.clone(), cells: note.cells.clone() }
    }
}

/// A note that can be worded in any language.
#[derive(Serialize, Tsify)]
pub struct WordedNote {
    code: &'static str,
    phrase: Phrase,
    cells: Vec<u32>,
}

pub fn worded(notes: &[Note]) -> Vec<WordedNote> {
    notes
        .iter()
        .map(|note| WordedNote { code: note.code, phrase: (&note.phrase).into(), cells: note.cells.clone() })
        .collect()
}

/// A list of numbers that crosses as one typed array.
#[derive(Serialize)]
pub struct Column(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Column {
    pub fn of<Array: Into<JsValue>>(array: Array) -> Self {
        Self(array.into())
    }

    pub fn whole(numbers: &[u32]) -> Self {
        Self::of(Uint32Array::from(numbers))
    }
}

/// `lib/index.d.ts` says what each field means.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outcome {
    solved: bool,
    answer: String,
    cost: Option<f64>,
    optimal: bool,
    #[tsify(type = "Uint32Array")]
    route: Column,
    rows: u32,
    cols: u32,
    explored: u32,
    notes: Vec<PlainNote>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint32Array")]
    labels: Option<Column>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Region[]")]
    regions: Option<Vec<Region>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Int32Array | Float64Array")]
    distances: Option<Column>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Log")]
    log: Option<Column>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Uint32Array")]
    visits: Option<Column>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Region {
    size: u32,
    first: u32,
    touches_border: bool,
}

fn distances_to_js(distances: &Distances) -> Column {
    match distances.0.fractions.is_empty() {
        // The same bits, in which a cell that is never reached reads as -1.
        true => Column::of(Int32Array::new(&Uint32Array::from(&distances.0.wholes[..]).buffer())),
        false => Column::of(Float64Array::from(&distances.iter().map(|it| it.unwrap_or(-1.0)).collect::<Vec<_>>()[..])),
    }
}

pub fn solution_to_js(solution: &Solution, log: Option<JsValue>) -> JsValue {
    let &Solution { solved, optimal, rows, cols, explored, .. } = solution;
    let region = |it: &question::Region| Region { size: it.size, first: it.first, touches_border: it.touches_border };
    to_js(&Outcome {
        solved,
        answer: solution.answer.clone(),
        cost: solution.exact_cost.map(f64::from),
        optimal,
        route: Column::whole(&solution.route),
        rows,
        cols,
        explored,
        notes: solution.notes.iter().map(Into::into).collect(),
        labels: solution.labels.as_deref().map(Column::whole),
        regions: solution.regions.as_ref().map(|regions| regions.iter().map(region).collect()),
        distances: solution.distances.as_ref().map(distances_to_js),
        log: log.map(Column::of),
        visits: solution.visits.as_deref().map(Column::whole),
    })
}
