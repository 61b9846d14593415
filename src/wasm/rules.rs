//! The rules, as the panel that changes them sees them.

use super::editor::MazeEditor;
use super::values::to_js;
use crate::error::Error;
use crate::maze::PieceKind;
use crate::rules;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SwitchInfo {
    name: &'static str,
    settings: Vec<&'static str>,
    brush: Option<PieceKind>,
}

#[wasm_bindgen(unchecked_return_type = "SwitchInfo[]")]
pub fn switches() -> JsValue {
    let info = |it: &rules::Switch| SwitchInfo {
        name: it.name,
        settings: it.settings.iter().map(|it| it.0).collect(),
        brush: it.brush,
    };
    to_js(&rules::switches().map(info).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl MazeEditor {
    /// As `name=value` in a header.
    pub fn set_setting(&mut self, name: &str, value: String) -> Result<(), Error> {
        self.0.set_settings(&[(name, value)])
    }

    pub fn set_switch(&mut self, name: &str, is_on: bool) -> Result<(), Error> {
        rules::switches().filter(|it| it.name == name).try_for_each(|switch| self.0.set_switch(switch, is_on))
    }
}
