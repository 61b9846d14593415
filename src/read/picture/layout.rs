//! The cells that were found in a picture, and where each lies in it.

use super::plane::Plane;
use crate::maze::tile::WALL;

/// In a fine grid, a cell beyond the maze's outer wall. It becomes a wall, so that no route goes round the maze.
pub const OUTSIDE: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Walls and paths are equally thick.
    Even,
    /// Thin walls between rooms, each of which is one cell.
    Rooms,
    /// No grid was found, so a cell is a small square of pixels.
    Fine,
}

#[derive(Clone)]
pub struct Layout {
    pub kind: Kind,
    /// Where each column begins and the last one ends, in pixels; then the same for rows.
    pub edges: [Vec<f32>; 2],
    pub cells: Plane,
    /// Cells that were not clearly wall or floor.
    pub unclear: Vec<u32>,
}

impl Layout {
    pub fn new(kind: Kind, edges: [Vec<f32>; 2], values: Vec<u8>) -> Self {
        Self { kind, cells: Plane { width: edges[0].len() - 1, values }, edges, unclear: Vec::new() }
    }

    /// The average width of a cell, in pixels.
    pub fn cell_side(&self) -> f32 {
        (self.edges[0][self.cells.width] - self.edges[0][0]) / self.cells.width as f32
    }

    pub fn is_open(&self, cell: usize) -> bool {
        !matches!(self.cells.values[cell], WALL | OUTSIDE)
    }

    /// The cell under a point, or the nearest one if the point is off the grid.
    pub fn cell_at(&self, point: [f32; 2]) -> usize {
        let [col, row] = [0, 1].map(|axis| {
            let edges = &self.edges[axis];
            edges.partition_point(|&edge| edge <= point[axis]).clamp(1, edges.len() - 1) - 1
        });
        row * self.cells.width + col
    }

    pub fn centre(&self, cell: usize) -> [f32; 2] {
        let place = [cell % self.cells.width, cell / self.cells.width];
        [0, 1].map(|axis| (self.edges[axis][place[axis]] + self.edges[axis][place[axis] + 1]) / 2.0)
    }

    /// `None` where the point is not part of the maze.
    pub fn is_wall_at(&self, point: [f32; 2]) -> Option<bool> {
        let value = self.cells.values[self.cell_at(point)];
        (value != OUTSIDE && self.distance_to(point) == 0.0).then_some(value == WALL)
    }

    /// How far off the grid a point is, in pixels.
    pub fn distance_to(&self, point: [f32; 2]) -> f32 {
        let off = |edges: &[f32], at: f32| (edges[0] - at).max(at - edges[edges.len() - 1]).max(0.0);
        off(&self.edges[0], point[0]).max(off(&self.edges[1], point[1]))
    }

    /// The border's cells, clockwise from the top left.
    pub fn border(&self) -> Vec<usize> {
        let (cols, rows) = (self.cells.width, self.cells.height());
        if cols == 1 || rows == 1 {
            return (0..cols * rows).collect();
        }
        let (right, left) = ((1..rows).map(|row| row * cols + cols - 1), (1..rows - 1).map(|row| row * cols));
        (0..cols).chain(right).chain(((rows - 1) * cols..rows * cols - 1).rev()).chain(left.rev()).collect()
    }

    /// The share of the border that is wall.
    pub fn closure(&self) -> f32 {
        let border = self.border();
        border.iter().filter(|&&cell| !self.is_open(cell)).count() as f32 / border.len() as f32
    }

    /// Drops `depth` rows or columns from each side for as long as `is_spare` passes the shares of wall in the outermost
    /// one, and in the one that would take its place.
    pub fn trim(&mut self, depth: usize, is_spare: impl Fn(f32, f32) -> bool) {
        let mut kept = self.cells.whole();
        for (axis, is_end) in [(0, false), (0, true), (1, false), (1, true)] {
            while kept[axis].len() > depth + 2 {
                let share = |inset: usize| {
                    let (mut line, at) =
                        (kept.clone(), if is_end { kept[axis].end - 1 - inset } else { kept[axis].start + inset });
                    line[axis] = at..at + 1;
                    self.cells.wall_share(&line)
                };
                match is_spare(share(0), share(depth)) {
                    true if is_end => kept[axis].end -= depth,
                    true => kept[axis].start += depth,
                    false => break,
                }
            }
        }
        let ([across, down], width) = (&kept, self.cells.width);
        let moved = |&cell: &u32| {
            let (col, row) = (cell as usize % width, cell as usize / width);
            (across.contains(&col) && down.contains(&row))
                .then(|| ((row - down.start) * across.len() + col - across.start) as u32)
        };
        self.unclear = self.unclear.iter().filter_map(moved).collect();
        let values = down.clone().flat_map(|row| &self.cells.values[row * width..][across.clone()]).copied().collect();
        self.cells = Plane { width: across.len(), values };
        self.edges = [0, 1].map(|axis| self.edges[axis][kept[axis].start..=kept[axis].end].to_vec());
    }

    /// A plane in which the cells that `wanted` passes are the ones to walk over with [`Plane::take`].
    pub fn only(&self, wanted: impl Fn(usize) -> bool) -> Plane {
        Plane {
            width: self.cells.width,
            values: (0..self.cells.values.len()).map(|cell| wanted(cell).into()).collect(),
        }
    }

    pub fn connects(&self, start: usize, goal: usize, diagonals: bool) -> bool {
        let mut is_reached = false;
        self.only(|cell| self.is_open(cell)).take(start, diagonals, |_| true, |cell| is_reached |= cell == goal);
        is_reached
    }
}
