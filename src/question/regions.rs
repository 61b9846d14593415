//! Regions: which open cells belong together.

use crate::maze::Maze;
use crate::maze::tile::WALL;
use crate::search::{Found, Searched};

/// Open cells that moves join to one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// How many cells it has.
    pub size: u32,
    /// Its first cell in reading order, as `row * cols + col`.
    pub first: u32,
    /// Whether one of its cells is on the border of the maze, or of a level.
    pub touches_border: bool,
}

/// From each region's first cell and size.
pub fn describe(maze: &Maze, labels: &[u32], regions: Vec<[u32; 2]>) -> Vec<Region> {
    let mut regions: Vec<_> =
        regions.into_iter().map(|[first, size]| Region { size, first, touches_border: false }).collect();
    for region in maze.border().filter_map(|cell| labels[cell as usize].checked_sub(1)) {
        regions[region as usize].touches_border = true;
    }
    regions
}

/// Open cells side by side in one row.
#[derive(Clone, Copy)]
struct Run {
    first: u32,
    end: u32,
    /// An earlier run of the same region, or else this one.
    parent: u32,
}

/// For four moves, or for eight. With nobody watching, no flood is needed: the runs of each row are joined to those that
/// they touch in the row above, and a region is named by its first run.
pub fn by_runs(maze: &Maze, has_diagonals: bool) -> Searched {
    let (cols, reach) = (maze.cols, u32::from(has_diagonals));
    let (mut runs, mut edges, mut above) = (Vec::<Run>::new(), vec![0; cols as usize + 2], 0);
    for (row, tiles) in (0..).zip(maze.tiles.chunks(cols as usize)) {
        // Walls fall too randomly to predict, so this takes no branch.
        let (mut count, mut was_wall) = (0, true);
        for (cell, &tile) in (row * cols..).zip(tiles) {
            edges[count] = cell;
            count += usize::from(std::mem::replace(&mut was_wall, tile == WALL) != (tile == WALL));
        }
        edges[count] = (row + 1) * cols;
        let row_start = runs.len();
        for &[first, end] in edges[..=count].as_chunks().0 {
            let mut own = runs.len() as u32;
            runs.push(Run { first, end, parent: own });
            while above < row_start && runs[above].first + cols < end + reach {
                let other_end = runs[above].end + cols;
                if other_end + reach > first {
                    let other = root(&mut runs, above as u32);
                    runs[own.max(other) as usize].parent = own.min(other);
                    own = own.min(other);
                }
                if other_end > end {
                    break;
                }
                above += 1;
            }
        }
        above = row_start;
    }
    let (mut labels, mut regions) = (vec![0; maze.tiles.len()], Vec::new());
    for (index, &Run { first, end, parent }) in (0..).zip(&runs) {
        regions.extend((parent == index).then_some([first, 0]));
        let label = if parent == index { regions.len() as u32 } else { labels[runs[parent as usize].first as usize] };
        regions[label as usize - 1][1] += end - first;
        labels[first as usize..end as usize].fill(label);
    }
    let explored = regions.iter().map(|[_, size]| size).sum();
    Searched::least(Found::Regions(labels, regions), explored)
}

fn root(runs: &mut [Run], mut run: u32) -> u32 {
    while runs[run as usize].parent != run {
        let grandparent = runs[runs[run as usize].parent as usize].parent;
        runs[run as usize].parent = grandparent;
        run = grandparent;
    }
    run
}
