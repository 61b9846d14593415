//! The board's cell layer: one pixel for each cell in view, which the canvas then scales up.

use super::run::Run;
use crate::maze::tile::{GUARD, WALL};
use crate::replay::status;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// The colours that [`Layer::paint`] takes, each as four bytes.
const FLOOR_COLOUR: usize = 0;
const WALL_COLOUR: usize = 1;
const GUARD_COLOUR: usize = 2;
const EARLY_COLOUR: usize = 3;
const LATE_COLOUR: usize = 4;
const FRONTIER_COLOUR: usize = 5;
const COLOURS: usize = 6;

const SHADES: u64 = 64;

#[wasm_bindgen]
#[derive(Default)]
pub struct Layer {
    pixels: Vec<[u8; 4]>,
    /// The top row, the left column, the height and width in pixels, and the cells from one pixel to the next.
    view: [u32; 5],
}

#[wasm_bindgen]
impl Layer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Colours the cells in `view`, which lies inside the maze. The search is shown only if `with_search`.
    pub fn paint(&mut self, run: &Run, view: &[u32], colours: &[u8], with_search: bool) {
        let (Some(&view), Some(colours)) = (view.first_chunk(), colours.as_chunks::<4>().0.first_chunk::<COLOURS>())
        else {
            return;
        };
        let [top, left, height, width, stride] = view.map(|number| number as usize);
        self.view = view;
        self.pixels.resize(height * width, [0; 4]);
        // One table, so that the loop has no branches: the shades, then the ground by tile, then the frontier.
        let mut table = [colours[FLOOR_COLOUR]; 256];
        for shade in 0..=SHADES as usize {
            let mix = |channel: usize| {
                let ends = [EARLY_COLOUR, LATE_COLOUR].map(|end| usize::from(colours[end][channel]));
                ((ends[0] * (SHADES as usize - shade) + ends[1] * shade) / SHADES as usize) as u8
            };
            table[128 + shade] = std::array::from_fn(mix);
        }
        (table[usize::from(WALL)], table[usize::from(GUARD)], table[255]) =
            (colours[WALL_COLOUR], colours[GUARD_COLOUR], colours[FRONTIER_COLOUR]);
        let search = run.shown().filter(|_| with_search);
        // The shades span what is explored so far, so the order shows from the first steps on.
        let scale = search.map_or(0, |(replay, _)| (SHADES << 32) / u64::from(replay.explored().max(1)));
        for (y, pixels) in self.pixels.chunks_mut(width.max(1)).enumerate() {
            let first = (top + y * stride) * run.maze.cols as usize + left;
            let tiles = run.maze.tiles.get(first..).unwrap_or_default().iter().step_by(stride);
            let Some((replay, survey)) = search else {
                pixels.iter_mut().zip(tiles).for_each(|(pixel, &tile)| *pixel = table[usize::from(tile)]);
                continue;
            };
            for ((pixel, &tile), cell) in pixels.iter_mut().zip(tiles).zip((first..).step_by(stride)) {
                let shade = 128 | ((u64::from(survey.visit_order[cell]) * scale) >> 32) as u8;
                let by_status = u64::from_le_bytes([tile, tile, shade, 255, 255, 255, 255, 255]);
                *pixel = table[usize::from((by_status >> (8 * (replay.states[cell] & status::MASK))) as u8)];
            }
        }
    }

    /// Colours the first `cells` of a run's route, for views too far out to draw it as a line.
    pub fn paint_route(&mut self, run: &Run, cells: usize, colour: &[u8]) {
        let (Some(solution), Some(&colour)) = (&run.solution, colour.first_chunk()) else { return };
        let [top, left, height, width, stride] = self.view;
        for cell in solution.route.iter().take(cells) {
            let (y, x) =
                ((cell / run.maze.cols).wrapping_sub(top) / stride, (cell % run.maze.cols).wrapping_sub(left) / stride);
            if y < height && x < width {
                self.pixels[(y * width + x) as usize] = colour;
            }
        }
    }

    pub fn put(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(self.pixels.as_flattened()), self.view[3])?;
        context.put_image_data(&image, 0.0, 0.0)
    }
}
