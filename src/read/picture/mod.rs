//! Pictures of mazes.
//!
//! [`ink`] sorts the pixels into wall, floor and colour, and [`outline`] tells the maze from the rest of the page.
//! Then the first of [`even`], [`rooms`] and [`fine`] that fits lays out the cells, as [`reading`] decides,
//! and [`ends`] looks for the start and the goal.

mod ends;
mod even;
mod fine;
mod ink;
mod layout;
mod outline;
mod plane;
mod reading;
mod rooms;

pub use reading::{Choices, Reading};

use super::options::ReadOptions;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{GOAL, START, WALL};
use crate::maze::{Maze, Moves, Puzzle, Win, checked_cells};
use crate::messages::{pictures, say};
use crate::note::Note;
use ink::Pixels;
use layout::{Kind, OUTSIDE};

/// Reads a picture from its RGBA pixels, row by row.
///
/// An even grid gives a cell for each square, and r x c rooms between thin walls give (2r+1) x (2c+1) cells. Any other
/// picture is traced as a fine grid. Two coloured marks or two gaps in the border are the ends. The maze's notes say
/// how it was read; among them, `no_ends` and `no_route` mean that a verdict on it would say nothing of the picture.
///
/// The notation and the padding among the options do not apply, and the swap makes light the wall.
///
/// ```
/// let (wall, floor) = ([0, 0, 0, 255], [255; 4]);
/// let pixels = [wall, floor, wall, wall, floor, wall, wall, floor, wall].concat();
/// let maze = mazelab::read_image(&pixels, 3, &Default::default())?;
/// assert_eq!(maze.text(), "3 3\nXSX\nX.X\nXGX\n");
/// # Ok::<(), mazelab::Error>(())
/// ```
///
/// # Errors
/// When the pixels do not fill whole rows, or the picture has no walls, too many cells, or cells that are not clearly
/// wall or floor.
pub fn read_image(rgba: &[u8], width: u32, options: &ReadOptions) -> Result<Maze, Error> {
    let choices = Choices { has_light_walls: options.swap.then_some(true), ..Choices::default() };
    let reading = Reading::from_rgba(rgba, width, choices)?;
    if let Some(&first) = reading.layout.unclear.first() {
        let [x, y] = reading.layout.centre(first as usize).map(|place| place as u32);
        return Err(Error::new(
            ErrorCode::BadImage,
            say!(pictures::PICTURE_UNCLEAR, reading.layout.unclear.len(), x, y),
        ));
    }
    reading.maze(reading.ends.as_ref().map(|ends| ends.cells), options)
}

impl Reading {
    pub fn from_rgba(rgba: &[u8], width: u32, choices: Choices) -> Result<Self, Error> {
        let bad = |cause| Error::new(ErrorCode::BadImage, cause);
        let pixels = Pixels::new(rgba, width as usize).ok_or_else(|| bad(pictures::PIXELS_NOT_WHOLE_ROWS))?;
        let reading = Self::of(&pixels, choices).ok_or_else(|| bad(pictures::PICTURE_BLANK))?;
        checked_cells(reading.layout.cells.height() as u64, reading.layout.cells.width as u64)?;
        Ok(reading)
    }

    /// The maze with these cells as its start and goal, unless the options name others.
    pub fn maze(&self, ends: Option<[usize; 2]>, options: &ReadOptions) -> Result<Maze, Error> {
        let layout = &self.layout;
        let mut tiles: Vec<_> =
            layout.cells.values.iter().map(|&tile| if tile == OUTSIDE { WALL } else { tile }).collect();
        if let Some([start, goal]) = ends {
            for (cell, end) in [(start, START), (goal, GOAL)] {
                tiles.get_mut(cell).into_iter().for_each(|tile| *tile = end);
            }
        }
        let maze = Maze::new(options.puzzle.unwrap_or(Puzzle::Treasure), layout.cells.width, tiles);
        let moved = ReadOptions { start: self.on_floor(options.start), goal: self.on_floor(options.goal), ..*options };
        let mut maze = moved.settle(maze)?;
        maze.repairs = self.notes(&maze, options.swap).into();
        if (moved.start, moved.goal) != (options.start, options.goal) {
            maze.repairs.push(Note::new("end_moved", pictures::END_OFF_WALL));
        }
        Ok(match options.problem {
            Some(problem) => Maze { repairs: maze.repairs.clone(), ..problem.adopt(&maze) },
            None => maze,
        })
    }

    /// Nobody can name a cell of a fine grid exactly, so one that is a wall stands for the nearest floor.
    fn on_floor(&self, place: Option<[u32; 2]>) -> Option<[u32; 2]> {
        let ([row, col], cells) = (place?.map(|index| index as usize), &self.layout.cells);
        if !self.is_traced() || row >= cells.height() || col >= cells.width {
            return place;
        }
        let cell = self.cell_near(self.layout.centre(row * cells.width + col));
        cell.map(|cell| [cell / cells.width, cell % cells.width].map(|index| index as u32)).or(place)
    }

    fn notes(&self, maze: &Maze, is_swapped: bool) -> Vec<Note> {
        let Self { layout, .. } = self;
        let wall = if self.ink.has_light_walls { pictures::LIGHT_IS_WALL } else { pictures::DARK_IS_WALL };
        let scale = layout.cell_side().round() as u32;
        let how = match layout.kind {
            Kind::Even => say!(pictures::READ_AS_EVEN_GRID, scale, wall),
            Kind::Rooms => say!(pictures::READ_AS_ROOMS, maze.rows / 2, maze.cols / 2, wall),
            Kind::Fine => say!(pictures::READ_AS_FINE_GRID, scale, wall),
        };
        let mut notes = vec![Note::new("notation", how)];
        if is_swapped {
            notes.push(Note::new("swapped", pictures::PICTURE_SWAPPED));
        }
        let end = |set: Option<u32>, tile| set.or_else(|| maze.cells_of(tile).first().copied());
        let ends = [end(maze.start, START), end(maze.goal, GOAL)];
        if let Some(found) = self.ends.as_ref().filter(|found| found.cells.map(|cell| Some(cell as u32)) == ends) {
            notes.push(Note::new("ends_guessed", found.source).about(ends.into_iter().flatten()));
        }
        let is_plain_walk = maze.rules.breaks == 0 && maze.rules.win == Win::Goal;
        match ends {
            [start, None] | [start @ None, _] if start.is_none() || maze.rules.win == Win::Goal => {
                notes.push(Note::new("no_ends", pictures::PICTURE_WITHOUT_ENDS))
            }
            [Some(start), Some(goal)]
                if is_plain_walk
                    && !layout.connects(start as usize, goal as usize, maze.rules.moves == Moves::Eight) =>
            {
                notes.push(Note::new("no_route", pictures::PICTURE_WITHOUT_ROUTE));
            }
            _ => {}
        }
        if !self.ignored_marks.is_empty() {
            notes.push(Note::new("marks_ignored", pictures::MARKS_IGNORED).about(self.ignored_marks.iter().copied()));
        }
        notes
    }
}
