//! Options objects, read field by field so that an error can name the field.

use super::values::parse_if_given;
use crate::error::{Error, ErrorCode};
use crate::generate::GenerateOptions;
use crate::job::Options;
use crate::maze::{Maze, SETTINGS};
use crate::messages::{Template, options::*, say};
use crate::read::{Legend, ReadOptions, read_mazes, read_with_legend};
use js_sys::{Array, Object};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

fn bad(template: &'static Template, name: &str) -> Error {
    Error::new(ErrorCode::BadOption, say!(template, name))
}

/// The read options, with the legend that Rust keeps beside them.
pub(super) struct Reading {
    pub options: ReadOptions,
    pub legend: Option<Legend>,
}

impl Reading {
    pub fn mazes(&self, text: &str) -> Result<Vec<Maze>, Error> {
        match &self.legend {
            Some(legend) => read_with_legend(text, &self.options, legend),
            None => read_mazes(text, &self.options),
        }
    }
}

struct Given {
    names: Vec<&'static str>,
    values: Vec<JsValue>,
}

impl Given {
    fn new(options: &JsValue, names: &[&'static str]) -> Result<Self, Error> {
        let mut values = vec![JsValue::UNDEFINED; names.len()];
        if !options.is_undefined() && !options.is_null() {
            if !options.is_object() || Array::is_array(options) {
                return Err(Error::new(ErrorCode::BadOption, OPTIONS_NOT_OBJECT));
            }
            for entry in Object::entries(options.unchecked_ref::<Object>()) {
                let entry: Array = entry.unchecked_into();
                values[Error::unless_among("option", &entry.get(0).as_string().unwrap_or_default(), names)?] =
                    entry.get(1);
            }
        }
        Ok(Self { names: names.to_vec(), values })
    }

    fn value(&self, name: &str) -> &JsValue {
        &self.values[self.names.iter().position(|known| *known == name).unwrap_or(0)]
    }

    fn get<T: DeserializeOwned>(&self, name: &str, wrong: &'static Template) -> Result<Option<T>, Error> {
        serde_wasm_bindgen::from_value(self.value(name).clone()).map_err(|_| bad(wrong, name))
    }

    fn name<T: std::str::FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Error> {
        parse_if_given(self.get(name, OPTION_NOT_STRING)?)
    }

    fn flag(&self, name: &str) -> Result<bool, Error> {
        Ok(self.get(name, OPTION_NOT_FLAG)?.unwrap_or(false))
    }

    fn whole(&self, name: &str, default: u32) -> Result<u32, Error> {
        Ok(self.get(name, OPTION_NOT_WHOLE)?.unwrap_or(default))
    }
}

const SOLVING: &[&str] = &["algorithm", "order", "space", "weight", "log", "visits"];
const READING: &[&str] = &["problem", "puzzle", "notation", "swap", "pad", "rules", "legend", "start", "goal"];

impl Given {
    fn solving(&self) -> Result<Options, Error> {
        let (algorithm, order) = (self.name("algorithm")?, self.name("order")?.unwrap_or_default());
        let (space, weight) = (self.name("space")?, self.get("weight", OPTION_NOT_NUMBER)?);
        let (log, visits) = (self.flag("log")?, self.flag("visits")?);
        Ok(Options { algorithm, order, space, weight, log, visits })
    }

    /// An option that is a plain object. The entries of a `Map` would be passed over in silence.
    fn object(&self, name: &str) -> Result<&JsValue, Error> {
        let value = self.value(name);
        let is_plain = value.is_object() && !Array::is_array(value) && !value.is_instance_of::<js_sys::Map>();
        if is_plain || value.is_undefined() || value.is_null() { Ok(value) } else { Err(bad(OPTION_NOT_OBJECT, name)) }
    }

    fn legend(&self) -> Result<Option<Legend>, Error> {
        let Some(object) = Some(self.object("legend")?).filter(|value| value.is_object()) else { return Ok(None) };
        let add = |legend: Legend, entry: JsValue| {
            let entry: Array = entry.unchecked_into();
            let meaning = entry.get(1).as_string().or_else(|| js_sys::JSON::stringify(&entry.get(1)).ok()?.as_string());
            legend.with(&entry.get(0).as_string().unwrap_or_default(), &meaning.unwrap_or_default())
        };
        Object::entries(object.unchecked_ref::<Object>()).into_iter().try_fold(Legend::default(), add).map(Some)
    }

    /// A name, a file's text, or what `read_problem` gave.
    fn problem(&self) -> Result<Option<crate::problem::Problem>, Error> {
        let id = js_sys::Reflect::get(self.value("problem"), &"id".into()).ok().and_then(|id| id.as_string());
        id.map_or_else(|| self.name("problem"), |id| id.parse().map(Some))
    }

    fn reading(&self) -> Result<Reading, Error> {
        let rules = Self::new(self.object("rules")?, &SETTINGS.iter().map(|it| it.name).collect::<Vec<_>>())?;
        let cell = |name| match self.get::<Vec<u32>>(name, OPTION_NOT_CELL)?.map(<[u32; 2]>::try_from) {
            Some(Err(_)) => Err(bad(OPTION_NOT_CELL, name)),
            cell => Ok(cell.and_then(Result::ok)),
        };
        let mut options = ReadOptions { as_grid: self.value("rules").is_object(), ..ReadOptions::default() };
        for (name, value) in rules.names.iter().zip(&rules.values).filter(|(_, value)| !value.is_null_or_undefined()) {
            let text = value.as_string().or_else(|| value.as_f64().map(|number| number.to_string()));
            options = options.rule(name, &text.ok_or_else(|| bad(OPTION_NOT_STRING, name))?)?;
        }
        let options = options
            .problem(self.problem()?)
            .puzzle(self.name("puzzle")?)
            .notation(self.name("notation")?)
            .swap(self.flag("swap")?)
            .pad(self.flag("pad")?)
            .start(cell("start")?)
            .goal(cell("goal")?);
        Ok(Reading { options, legend: self.legend()? })
    }
}

pub(super) fn solve_options(options: &JsValue) -> Result<Options, Error> {
    Given::new(options, SOLVING)?.solving()
}

pub(super) fn read_options(options: &JsValue) -> Result<Reading, Error> {
    Given::new(options, READING)?.reading()
}

/// Reads `text` by the read options among `options`, which may also hold those of solving.
pub(super) fn read_to_solve(text: &str, options: &JsValue) -> Result<(Vec<Maze>, Options), Error> {
    let given = Given::new(options, &[SOLVING, READING].concat())?;
    Ok((given.reading()?.mazes(text)?, given.solving()?))
}

pub(super) fn generate_options(options: &JsValue) -> Result<GenerateOptions, Error> {
    let names = &["puzzle", "layout", "rows", "cols", "loops", "seed", "doors", "keys", "friends", "costs", "collect"];
    let (given, default) = (Given::new(options, names)?, GenerateOptions::default());
    Ok(GenerateOptions {
        puzzle: given.name("puzzle")?.unwrap_or(default.puzzle),
        layout: given.name("layout")?.unwrap_or(default.layout),
        rows: given.whole("rows", default.rows)?,
        cols: given.whole("cols", default.cols)?,
        loops: given.get("loops", OPTION_NOT_NUMBER)?.unwrap_or(default.loops),
        seed: given.whole("seed", default.seed)?,
        doors: given.whole("doors", default.doors)?,
        keys: given.whole("keys", default.keys)?,
        friends: given.whole("friends", default.friends)?,
        costs: given.whole("costs", default.costs)?,
        collect: given.whole("collect", default.collect)?,
    })
}
