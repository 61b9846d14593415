//! Tries the ways to read a picture, from the most exact to the most forgiving, and keeps the one that fits.

use super::ends::{self, Ends};
use super::ink::{Ink, Pixels};
use super::layout::{Kind, Layout};
use super::outline::Outline;
use super::plane::{Plane, Widths};
use super::{even, fine, rooms};

/// Thin lines fade when they are scaled or photographed, so they need a threshold nearer to the floor.
const THRESHOLD_FOR_THIN_LINES: u8 = 70;
const THRESHOLD_FOR_TRACING: u8 = 62;
const THRESHOLDS_FOR_BOLD_LINES: [u8; 2] = [50, 35];
const SMALL_MAP_SIDE: usize = 64;
const LARGEST_MAP_SIDE: usize = 1024;

/// What a person has settled, where the reader would otherwise choose.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub has_light_walls: Option<bool>,
    pub threshold: Option<u8>,
    /// Traces a fine grid without looking for a coarser one.
    pub is_traced: bool,
}

#[derive(Clone)]
pub struct Reading {
    pub layout: Layout,
    pub ink: Ink,
    pub ends: Option<Ends>,
    /// Whether the ends were found, and floor joins them.
    pub has_route: bool,
    pub ignored_marks: Vec<u32>,
}

/// The pixels as one ink sorts them.
struct Sorted {
    ink: Ink,
    plane: Plane,
    widths: Option<Widths>,
    exact: Option<(Layout, bool)>,
}

impl Sorted {
    fn new(pixels: &Pixels, ink: Ink) -> Self {
        let plane = ink.sort(pixels);
        Self { ink, widths: plane.mean_widths(&plane.whole()), exact: even::exact(&plane), plane }
    }

    fn has_thin_walls(&self) -> bool {
        self.widths.is_some_and(|widths| widths.path * 2 > widths.wall * 3)
    }

    fn read_as(&self, layout: Layout, widths: Widths) -> Reading {
        let (ends, ignored_marks) = ends::find(&self.plane, &layout, widths);
        let has_route = ends.as_ref().is_some_and(|ends| layout.connects(ends.cells[0], ends.cells[1], false));
        Reading { layout, ink: self.ink, ends, has_route, ignored_marks }
    }

    fn read_evenly(&self, layout: Layout) -> Reading {
        let side = layout.cell_side().round() as usize;
        self.read_as(layout, Widths { wall: side, path: side })
    }

    /// At a pixel to a cell any picture is an exact grid, so that proves nothing unless walls and paths agree.
    fn is_exact(&self) -> bool {
        let Some((layout, true)) = &self.exact else { return false };
        let is_small = self.plane.width.max(self.plane.height()) <= 2 * SMALL_MAP_SIDE;
        layout.cell_side() > 1.5 || self.widths.is_none_or(|widths| widths.path == 1 && (widths.wall <= 2 || is_small))
    }

    /// Whether a picture that no coarser grid fits is a map drawn pixel by pixel, such as a cave or a field of obstacles.
    fn is_pixel_map(&self, layout: &Layout, pixels: &Pixels) -> bool {
        let side = layout.cells.width.max(layout.cells.height());
        let is_cave = || layout.closure() > 0.8;
        let is_field =
            || Outline::of(&self.plane).is_none_or(|outline| outline.is_scattered || outline.hull().is_none());
        side <= SMALL_MAP_SIDE || (side <= LARGEST_MAP_SIDE && pixels.has_two_greys() && (is_cave() || is_field()))
    }

    fn grid(&self, pixels: &Pixels) -> Option<Reading> {
        let exact = self.exact.as_ref().map(|(layout, _)| layout);
        let is_map = |layout: &&Layout| !self.ink.has_light_walls && self.is_pixel_map(layout, pixels);
        let read = |layout: &Layout| {
            let mut reading = self.read_evenly(layout.clone());
            // Compression spreads a colour over the pixels around, which here are whole walls.
            if layout.cell_side() < 1.5 && !reading.ignored_marks.is_empty() && !pixels.has_two_greys() {
                reading.layout.unclear.clone_from(&reading.ignored_marks);
            }
            reading
        };
        if self.is_exact() { exact.map(read) } else { self.fitted().or_else(|| exact.filter(is_map).map(read)) }
    }

    fn fitted(&self) -> Option<Reading> {
        let outline = Outline::of(&self.plane)?;
        let Widths { wall, path } = outline.widths;
        let rooms = || rooms::fitted(&outline).map(|layout| self.read_as(layout, outline.widths));
        let even = || even::fitted(&self.plane, &outline.area).map(|layout| self.read_evenly(layout));
        if wall.max(path) * 4 > wall.min(path) * 5 { rooms().or_else(even) } else { even().or_else(rooms) }
    }
}

impl Reading {
    /// `None` if the picture has no walls.
    pub fn of(pixels: &Pixels, choices: Choices) -> Option<Self> {
        let mut ink = Ink::of(pixels)?;
        ink.threshold = choices.threshold.unwrap_or(ink.threshold);
        let sort = |ink: Ink| Sorted::new(pixels, ink);
        let with_walls = |has_light_walls| {
            let sorted = sort(ink.with_light_walls(has_light_walls));
            let is_faint = sorted.widths.is_some_and(|widths| widths.wall <= 2 && widths.path > 2 * widths.wall + 2);
            match choices.threshold {
                None if is_faint => sort(sorted.ink.with_threshold(THRESHOLD_FOR_THIN_LINES)),
                _ => sorted,
            }
        };
        let mut first = with_walls(choices.has_light_walls.unwrap_or(false));
        // Walls are seldom much thicker than paths.
        let is_open_question = choices.has_light_walls.is_none() && !first.has_thin_walls();
        let mut second = is_open_question.then(|| with_walls(true));
        if let Some(light) = second.as_mut().filter(|light| light.has_thin_walls() && !first.is_exact()) {
            std::mem::swap(&mut first, light);
        }
        let local = || sort(first.ink.local().with_threshold(choices.threshold.unwrap_or(THRESHOLD_FOR_TRACING)));
        let traced = |local: &Sorted| {
            Outline::of(&local.plane).map(|outline| local.read_as(fine::sampled(&outline), outline.widths))
        };
        if choices.is_traced {
            return traced(&local());
        }
        let found = first.grid(pixels);
        if found.as_ref().is_some_and(Self::is_sound) {
            return found;
        }
        let other = second.and_then(|second| second.grid(pixels)).filter(|other| other.is_better_than(found.as_ref()));
        let found = other.or(found);
        if found.as_ref().is_some_and(|found| found.is_sound() || first.is_exact()) {
            return found;
        }
        // A shadow, a dark watermark or ruled paper may have been taken for walls.
        let local = local();
        let lit = local.fitted();
        let is_rough = found.as_ref().is_none_or(|found| !found.layout.unclear.is_empty());
        let thresholds = THRESHOLDS_FOR_BOLD_LINES.iter().filter(|_| is_rough && choices.threshold.is_none());
        let bolder = thresholds.filter_map(|&threshold| sort(first.ink.with_threshold(threshold)).fitted());
        // Where both ends were found clearly, no route is an answer and not a fault.
        let may_retry = is_rough || found.as_ref().is_some_and(|found| found.ends.is_none());
        let mut others = lit.clone().into_iter().chain(bolder).take_while(|_| may_retry);
        others.find(Self::is_sound).or(found).or(lit).or_else(|| traced(&local))
    }

    /// Whether it is all that a maze should be: clear walls, one of them round it, and a route between two ends.
    fn is_sound(&self) -> bool {
        self.has_route && self.layout.unclear.is_empty() && self.layout.closure() > 0.8
    }

    /// Whether this reading, with the less likely colour for wall, is so much more like a maze that it wins.
    fn is_better_than(&self, likely: Option<&Self>) -> bool {
        let closure = self.layout.closure();
        match likely {
            None => closure > 0.9 || (closure > 0.8 && self.has_route),
            Some(likely) if likely.has_route => self.has_route && closure > 0.95,
            Some(_) => self.has_route && closure > 0.85,
        }
    }

    pub fn is_traced(&self) -> bool {
        self.layout.kind == Kind::Fine
    }

    /// Whether a clear grid was found, with a route between the only two ends, so that there is nothing to ask.
    pub fn is_certain(&self) -> bool {
        let has_rival = self.ends.as_ref().is_some_and(|ends| ends.has_rival);
        self.has_route && !self.is_traced() && !has_rival && self.layout.unclear.is_empty()
    }

    pub fn cell_near(&self, point: [f32; 2]) -> Option<usize> {
        ends::nearest_open(&self.layout, point)
    }
}
