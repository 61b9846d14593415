//! Pictures: `read_image` for the package, and a reading that can be adjusted, for the playground.

use super::editor::Cases;
use super::options::read_options;
use super::package::maze_to_js;
use super::values::to_js;
use crate::error::{Error, ErrorCode};
use crate::job::Options;
use crate::messages::pictures;
use crate::read::picture::{Choices, Reading};
use crate::read::{ReadOptions, saved};
use crate::solve::solve;
use js_sys::{Uint8Array, Uint8ClampedArray};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
struct Pixels {
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array | Uint8ClampedArray")]
    data: JsValue,
    width: u32,
    height: u32,
}

/// The bytes and the width.
fn pixels_from(image: &JsValue) -> Result<(Vec<u8>, u32), Error> {
    let bad = || Error::new(ErrorCode::BadImage, pictures::NOT_AN_IMAGE);
    let Pixels { data, width, height } = serde_wasm_bindgen::from_value(image.clone()).map_err(|_| bad())?;
    let bytes = data.dyn_ref().map(Uint8Array::to_vec).or_else(|| data.dyn_ref().map(Uint8ClampedArray::to_vec));
    let fits = |bytes: &Vec<u8>| bytes.len() as u128 == u128::from(width) * u128::from(height) * 4;
    Ok((bytes.filter(fits).ok_or_else(bad)?, width))
}

#[wasm_bindgen]
pub fn read_image(
    #[wasm_bindgen(unchecked_param_type = "Pixels")] image: &JsValue,
    options: &JsValue,
) -> Result<JsValue, Error> {
    let (options, (rgba, width)) = (read_options(options)?.options, pixels_from(image)?);
    Ok(maze_to_js(&crate::read::read_image(&rgba, width, &options)?))
}

/// The maze's text in a picture or a page that mazelab saved.
#[wasm_bindgen]
pub fn saved_text(file: &[u8]) -> Option<String> {
    saved::saved_text(file)
}

#[wasm_bindgen]
pub fn png_with_text(png: &[u8], text: &str) -> Vec<u8> {
    saved::png_with_text(png, text)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PictureInfo {
    rows: usize,
    cols: usize,
    /// In pixels, on average.
    cell_side: f32,
    /// No grid was found, so the cells are small squares of pixels.
    is_traced: bool,
    has_light_walls: bool,
    /// Where floor begins, in percent of the way from the wall's brightness to the floor's.
    threshold: u8,
    /// Nothing is left to ask.
    is_certain: bool,
    /// How many cells are not clearly wall or floor.
    unclear: usize,
    /// The start's and the goal's cells, if both were found.
    ends: Option<[usize; 2]>,
}

/// A picture, and how it was last read. Points are `[x, y]` in its pixels.
#[wasm_bindgen]
pub struct Picture {
    rgba: Vec<u8>,
    width: u32,
    reading: Reading,
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Pixels")] image: &JsValue) -> Result<Picture, Error> {
        let (rgba, width) = pixels_from(image)?;
        Ok(Self { reading: Reading::from_rgba(&rgba, width, Choices::default())?, rgba, width })
    }

    /// After an error the last reading stands.
    pub fn read_again(&mut self, has_light_walls: bool, threshold: Option<u8>, is_traced: bool) -> Result<(), Error> {
        let choices = Choices { has_light_walls: Some(has_light_walls), threshold, is_traced };
        Reading::from_rgba(&self.rgba, self.width, choices).map(|reading| self.reading = reading)
    }

    #[wasm_bindgen(unchecked_return_type = "PictureInfo")]
    pub fn info(&self) -> JsValue {
        let Reading { layout, ink, ends, .. } = &self.reading;
        to_js(&PictureInfo {
            rows: layout.cells.height(),
            cols: layout.cells.width,
            cell_side: layout.cell_side(),
            is_traced: self.reading.is_traced(),
            has_light_walls: ink.has_light_walls,
            threshold: ink.threshold,
            is_certain: self.reading.is_certain(),
            unclear: layout.unclear.len(),
            ends: ends.as_ref().map(|ends| ends.cells),
        })
    }

    /// The open cell that a point means.
    pub fn cell_near(&self, x: f32, y: f32) -> Option<usize> {
        self.reading.cell_near([x, y])
    }

    /// The middle of each cell: x, y, x, y.
    pub fn points(&self, cells: &[u32]) -> Vec<f32> {
        let layout = &self.reading.layout;
        cells
            .iter()
            .filter(|&&cell| (cell as usize) < layout.cells.values.len())
            .flat_map(|&cell| layout.centre(cell as usize))
            .collect()
    }

    /// For each pixel of a preview of this size: 0 for floor, 1 for wall, or 2 where it is not part of the maze.
    pub fn preview(&self, width: u32, height: u32) -> Vec<u8> {
        let scale = self.width as f32 / width as f32;
        let point = |at: u32| [at % width, at / width].map(|place| (place as f32 + 0.5) * scale);
        (0..width * height).map(|at| self.reading.layout.is_wall_at(point(at)).map_or(2, u8::from)).collect()
    }

    /// The cells of a shortest route between two open ones; none if walls part them.
    pub fn route(&self, start: usize, goal: usize) -> Result<Vec<u32>, Error> {
        Ok(solve(&self.reading.maze(Some([start, goal]), &ReadOptions::default())?, &Options::default())?.route)
    }

    /// The maze between two open cells, or between the ends that were found in it.
    pub fn cases(&self, start: Option<usize>, goal: Option<usize>) -> Result<Cases, Error> {
        let ends = start.zip(goal).map(Into::into).or(self.reading.ends.as_ref().map(|ends| ends.cells));
        Ok(Cases(vec![self.reading.maze(ends, &ReadOptions::default())?]))
    }
}
