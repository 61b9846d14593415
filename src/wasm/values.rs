//! Text, results and errors on their way across the boundary.

use crate::read::{MAX_TEXT_BYTES, check_text_size};
use crate::{Error, ErrorCode, Note, Solution};
use js_sys::{JsString, Object, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, preserve};
use std::str::FromStr;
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

/// Copies a string in with one native call, where wasm-bindgen's own glue would loop over the characters.
pub fn text_from(value: &JsValue) -> Result<String, Error> {
    let text: &JsString =
        value.dyn_ref().ok_or_else(|| Error::new(ErrorCode::NoMaze, "The maze must be given as a string."))?;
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
    Ok(bytes.and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default())
}

pub fn parse_if_given<T: FromStr<Err = Error>>(name: Option<String>) -> Result<Option<T>, Error> {
    name.map(|name| name.parse()).transpose()
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::new().serialize_missing_as_null(true)).unwrap_or(JsValue::NULL)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[derive(Serialize)]
        struct Fields {
            code: &'static str,
            #[serde(skip_serializing_if = "Option::is_none")]
            line: Option<u32>,
            #[serde(skip_serializing_if = "Option::is_none")]
            column: Option<u32>,
        }
        let fields = to_js(&Fields { code: error.code.name(), line: error.line, column: error.column });
        Object::assign(&js_sys::Error::new(&error.message).into(), fields.unchecked_ref::<Object>()).into()
    }
}

#[derive(Serialize)]
pub struct NoteValue<'a> {
    code: &'a str,
    message: &'a str,
    cells: &'a [u32],
}

pub fn note_values(notes: &[Note]) -> Vec<NoteValue<'_>> {
    notes.iter().map(|note| NoteValue { code: note.code, message: &note.message, cells: &note.cells }).collect()
}

pub fn solution_to_js(solution: &Solution) -> JsValue {
    #[derive(Serialize)]
    struct TraceValue {
        steps: u32,
        #[serde(with = "preserve")]
        events: Uint32Array,
    }
    #[derive(Serialize)]
    struct SolutionValue<'a> {
        solved: bool,
        answer: &'a str,
        cost: Option<u32>,
        optimal: bool,
        #[serde(with = "preserve")]
        route: Uint32Array,
        rows: u32,
        cols: u32,
        explored: u32,
        notes: Vec<NoteValue<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<TraceValue>,
    }
    let &Solution { solved, ref answer, cost, optimal, ref route, rows, cols, explored, ref notes, ref trace } =
        solution;
    let trace = trace.as_ref().map(|trace| TraceValue { steps: trace.steps, events: trace.words[..].into() });
    let (route, notes) = (route[..].into(), note_values(notes));
    to_js(&SolutionValue { solved, answer, cost, optimal, route, rows, cols, explored, notes, trace })
}
