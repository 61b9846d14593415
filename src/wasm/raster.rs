//! A board's cells as a picture: one pixel for each cell in view, which the canvas then scales up.

use super::run::Run;
use crate::maze::tile::{COSTLIEST, FLOOR, GUARD, ICE, START, WALL};
use crate::maze::{Ice, PieceKind, Question};
use crate::replay::Status;
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

type Colour = [u8; 4];

const SHADES: usize = 64;
/// After the shades of explored cells come the unexplored, the current path and the frontier.
const UNEXPLORED: usize = SHADES + 1;
const PATH: usize = SHADES + 2;
const FRONTIER: usize = SHADES + 3;
/// How far a cell shades, in 64ths, by how often it has been entered again.
const REENTRY_SHARES: [usize; 5] = [0, 34, 44, 54, 64];
/// A row of the palette for each kind of ground. The pieces stand on floor.
const GROUNDS: usize = START as usize;
/// How strongly a region takes its colour, in 64ths. Each round through the colours takes the next.
const REGION_SHARES: [usize; 3] = [42, 24, 58];

/// Each is 0xRRGGBB. Explored cells shade from `early` to `late`, and ground from `floor` to `terrain` by its cost or
/// its height. What is explored from the goal shades towards `backward`, and what is entered again towards `repeat`.
#[derive(Default, Deserialize, Tsify)]
pub struct CellColours {
    floor: u32,
    wall: u32,
    guard: u32,
    terrain: u32,
    early: u32,
    late: u32,
    backward: u32,
    frontier: u32,
    path: u32,
    repeat: u32,
    fire: u32,
    /// By kind of tile, and for `unreached`.
    #[tsify(type = "Record<string, number>")]
    grounds: BTreeMap<String, u32>,
    regions: Vec<u32>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Raster {
    pixels: Vec<Colour>,
    /// The top row, the left column, the height and width in pixels, and the cells from one pixel to the next.
    view: [u32; 5],
    colours: CellColours,
}

fn from_hex(colour: u32) -> Colour {
    (colour << 8 | 255).to_be_bytes()
}

/// `share` of the way from one colour to another, in 64ths.
fn mix(from: Colour, to: Colour, share: usize) -> Colour {
    std::array::from_fn(|it| ((usize::from(from[it]) * (64 - share) + usize::from(to[it]) * share) / 64) as u8)
}

#[wasm_bindgen]
impl Raster {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set_colours(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "CellColours")] colours: JsValue,
    ) -> Result<(), JsValue> {
        self.colours = serde_wasm_bindgen::from_value(colours)?;
        Ok(())
    }

    /// Colours the cells in `view`, which lies inside the maze, with the fire as it is at `time`. With no step, there
    /// is no search on them, though there may be its answer.
    pub fn paint(
        &mut self,
        run: &Run,
        step: Option<u32>,
        layer: Option<u32>,
        view: &[u32],
        time: f64,
        is_answered: bool,
    ) {
        let Some(&view) = view.first_chunk() else { return };
        let [top, left, height, width, stride] = view.map(|number| number as usize);
        self.view = view;
        self.pixels.resize(height * width, [0; 4]);
        let (palette, shown) = (self.colours.palette(run, false), run.shown(step, layer));
        let is_two_sided = shown.as_ref().is_some_and(|shown| shown.replay.is_two_sided());
        let other_side = is_two_sided.then(|| self.colours.palette(run, true));
        let events = shown.as_ref().map_or(0..0, |shown| shown.replay.round_start(&shown.moment)..shown.moment.end);
        // The shades span what is explored so far, so the order shows from the first steps on.
        let scale = ((SHADES as u64) << 32) / events.len().max(1) as u64;
        let reentered = shown.as_ref().filter(|shown| shown.replay.has_reentered(&shown.moment));
        let entry = |(status, event): (Status, u32)| {
            let shade = ((u64::from(event.saturating_sub(events.start)) * scale) >> 32) as usize;
            [UNEXPLORED, UNEXPLORED, shade, PATH, FRONTIER, FRONTIER][status as usize]
        };
        let is_plain =
            run.maze.rules.question == Question::Route && run.maze.heights.is_none() && run.fire().is_empty();
        let furthest = run
            .solution
            .as_ref()
            .filter(|_| is_answered && shown.is_none())
            .and_then(|it| it.distances.as_ref())
            .map(|all| (all, all.iter().flatten().fold(1.0, f64::max)));
        for (y, pixels) in self.pixels.chunks_mut(width.max(1)).enumerate() {
            let first = (top + y * stride) * run.maze.cols as usize + left;
            let tiles = run.maze.tiles.get(first..).unwrap_or_default().iter().step_by(stride);
            for ((pixel, &tile), cell) in pixels.iter_mut().zip(tiles).zip((first as u32..).step_by(stride)) {
                let mut palette = &palette;
                let search = match &shown {
                    None => match furthest.and_then(|(all, furthest)| Some(all.get(cell)? / furthest)) {
                        Some(share) => (share * SHADES as f64) as usize,
                        None if is_answered && tile != WALL && run.maze.rules.question == Question::Regions => 0,
                        None => UNEXPLORED,
                    },
                    Some(shown)
                        if shown.replay.layers.len() < 2
                            && shown.layer.is_none_or(|it| it == shown.replay.layer(0)) =>
                    {
                        entry(shown.replay.glance(cell, &events))
                    }
                    Some(shown) => shown.event_at(cell).map_or(UNEXPLORED, |event| {
                        let is_backward = || shown.replay.log.layers[shown.replay.layer(event) as usize].is_backward;
                        palette = other_side.as_ref().filter(|_| is_backward()).unwrap_or(palette);
                        entry((shown.replay.status(event), event))
                    }),
                };
                *pixel = palette.get(usize::from(tile)).unwrap_or(&palette[0])[search];
                if let Some(shown) = reentered.filter(|_| search < FRONTIER) {
                    let again = shown.replay.reentries(cell, shown.layer, &shown.moment);
                    *pixel = mix(
                        *pixel,
                        from_hex(self.colours.repeat),
                        REENTRY_SHARES[again.take(REENTRY_SHARES.len() - 1).count()],
                    );
                }
                if !is_plain && search != FRONTIER {
                    *pixel = self.colours.tinted(*pixel, run, cell, search != UNEXPLORED, time, is_answered);
                }
            }
        }
    }

    /// Colours a run's route from its cell at `first`, or its part in a layer, for views too far out to draw a line.
    pub fn paint_route(&mut self, run: &Run, first: usize, layer: Option<u32>, colour: u32) {
        let [top, left, height, width, stride] = self.view;
        for (index, cell) in run.route().iter().enumerate().skip(first) {
            let (y, x) =
                ((cell / run.maze.cols).wrapping_sub(top) / stride, (cell % run.maze.cols).wrapping_sub(left) / stride);
            if y < height && x < width && (layer.is_none() || layer == run.route_layers.get(index).copied()) {
                self.pixels[(y * width + x) as usize] = from_hex(colour);
            }
        }
    }

    /// A copy of the picture.
    pub fn image(&self) -> Result<ImageData, JsValue> {
        let copy = js_sys::Uint8ClampedArray::from(self.pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&copy, self.view[3])
    }
}

impl CellColours {
    /// By tile, then by what the search has done there. The ground and broken walls show through the search.
    fn palette(&self, run: &Run, is_backward: bool) -> [[Colour; FRONTIER + 1]; GROUNDS] {
        let [floor, wall, guard, terrain, early, late, backward, frontier, path] = [
            self.floor,
            self.wall,
            self.guard,
            self.terrain,
            self.early,
            self.late,
            self.backward,
            self.frontier,
            self.path,
        ]
        .map(from_hex);
        let (early, late) = if is_backward { (mix(floor, backward, 20), backward) } else { (early, late) };
        std::array::from_fn(|tile| {
            let tile = if tile as u8 == FLOOR && run.maze.rules.ice == Ice::All { ICE } else { tile as u8 };
            // A pale ground would hide the palest shades, so on it they begin further on.
            let (ground, bare, through, palest) = match (tile, self.grounds.get(run.maze.kind_of(tile).name())) {
                (WALL, _) => (wall, 64, 32, 0),
                (GUARD, _) if run.maze.kind_of(GUARD) == PieceKind::Guard => (guard, 64, 0, 0),
                (GUARD..=COSTLIEST, _) => (terrain, 1 + usize::from(tile) * 7, 6 + usize::from(tile) * 3, 0),
                (ICE, Some(&colour)) => (from_hex(colour), 64, 0, 44),
                (_, Some(&colour)) => (from_hex(colour), 64, 30, 32),
                _ => (floor, 0, 0, 0),
            };
            std::array::from_fn(|search| match search {
                UNEXPLORED => mix(floor, ground, bare),
                FRONTIER => frontier,
                PATH => mix(path, ground, through),
                shade => mix(mix(early, late, palest + shade * (SHADES - palest) / SHADES), ground, through),
            })
        })
    }

    /// What a cell's region, its height, the fire and a fill's end make of its colour.
    fn tinted(
        &self,
        mut colour: Colour,
        run: &Run,
        cell: u32,
        is_explored: bool,
        time: f64,
        is_answered: bool,
    ) -> Colour {
        let labels = run.solution.as_ref().and_then(|solution| solution.labels.as_ref()).filter(|_| is_explored);
        if let Some(index) = labels.and_then(|labels| (*labels.get(cell as usize)? as usize).checked_sub(1)) {
            let count = self.regions.len().max(1);
            let own = self.regions.get(index % count).copied().unwrap_or(self.late);
            return mix(from_hex(self.floor), from_hex(own), REGION_SHARES[index / count % REGION_SHARES.len()]);
        }
        // Blue mixed with brown or orange is mud, so these replace the search's shade.
        if run.maze.heights.is_some() && run.maze.tile(cell) != WALL {
            let [low, high] = if is_explored { [self.early, self.late] } else { [self.floor, self.terrain] };
            colour = mix(from_hex(low), from_hex(high), run.elevation(cell));
        }
        if run.caught(cell, time).is_some() {
            colour = mix(from_hex(self.floor), from_hex(self.fire), if is_explored { 30 } else { 17 });
        }
        match self.grounds.get("unreached") {
            Some(&own) if is_answered && run.is_unreached(cell) => mix(colour, from_hex(own), 12),
            _ => colour,
        }
    }
}
