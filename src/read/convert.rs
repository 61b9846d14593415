//! Turns the grids that were found into mazes: checks their shape, and reads each symbol by the notation.

use super::grids::{Found, Grid};
use super::lines::Line;
use super::notation::Tally;
use super::symbols::{self, BLOCK, is_floor};
use super::{Fault, Notation, ReadOptions};
use crate::maze::tile::{FLOOR, GOAL, KEY, START, Tile, WALL};
use crate::maze::{Maze, Puzzle, checked_cells};
use crate::note::counted;
use crate::{ErrorCode, Note};

/// `translated` names the notation that unwrapping has already put into Treasure's symbols, if any.
pub fn all(found: &Found, translated: Option<Notation>, options: &ReadOptions) -> Result<Vec<Maze>, Fault> {
    // The cases of one file share a notation, which settles those too small to show it themselves.
    let everything = tally(found, &found.grids);
    let shared = Some(Notation::detect(&everything, options.puzzle)).filter(|best| best.misfit(&everything) == 0);
    let mut mazes = Vec::with_capacity(found.grids.len());
    for grid in &found.grids {
        let mut reader = Reader { found, rows: &found.lines[grid.rows.clone()], options, notes: found.notes.clone() };
        let notation = match (options.notation, translated) {
            (Some(asked), _) => asked,
            (None, Some(Notation::LineArt))
                if everything[usize::from(b'E')] > 0 && everything[usize::from(b'G')] == 0 =>
            {
                Notation::SToE
            }
            (None, Some(translated)) if Notation::Rescue.misfit(&everything) > 0 => translated,
            _ => reader.choose(grid, shared, &everything)?,
        };
        mazes.push(reader.read(grid, notation, translated.unwrap_or(notation))?);
    }
    Ok(mazes)
}

fn tally(found: &Found, grids: &[Grid]) -> Tally {
    let mut tally = [0; 256];
    for line in grids.iter().flat_map(|grid| &found.lines[grid.rows.clone()]) {
        line.of(found.text).iter().for_each(|&symbol| tally[usize::from(symbol)] += 1);
    }
    tally
}

struct Reader<'a> {
    found: &'a Found<'a>,
    rows: &'a [Line],
    options: &'a ReadOptions,
    notes: Vec<Note>,
}

/// Where a grid's cells lie in its lines.
struct Shape {
    cols: usize,
    /// Where spaces are floor, the indent that all rows share. Elsewhere every indent is ignored.
    margin: Option<usize>,
    /// 2 where a space follows every cell as well.
    pitch: usize,
}

impl Reader<'_> {
    fn note(&mut self, code: &'static str, message: impl Into<String>) {
        Note::new(code, message).add_once(&mut self.notes);
    }

    fn choose(&mut self, grid: &Grid, shared: Option<Notation>, everything: &Tally) -> Result<Notation, Fault> {
        let puzzle = self.options.puzzle;
        if puzzle.is_none() && shared == Some(Notation::Treasure) && Notation::Rescue.misfit(everything) == 0 {
            let guess = if self.found.has_end_mark || everything[usize::from(b'a')] == 0 {
                Puzzle::Treasure
            } else {
                Puzzle::Rescue
            };
            let name = Notation::own(guess).describe().0;
            self.note("puzzle_guessed", format!("These symbols fit both puzzles; they were read as {name}."));
            return Ok(Notation::own(guess));
        }
        if let Some(shared) = shared {
            return Ok(shared);
        }
        let own = tally(self.found, std::slice::from_ref(grid));
        let (best, unasked) = (Notation::detect(&own, puzzle), Notation::detect(&own, None));
        if let Some(puzzle) = puzzle.filter(|_| best.misfit(&own) > 1 && unasked.misfit(&own) == 0) {
            let names = [unasked.puzzle(), puzzle].map(|puzzle| Notation::own(puzzle).describe().0);
            let cause = format!("this is a {} maze, but {} was asked for.", names[0], names[1]);
            return Err(Fault::new(ErrorCode::WrongPuzzle, self.rows[0].start as usize, cause));
        }
        // A damaged case is blamed by the notation of the whole file, if that fits it no worse.
        let usual = Notation::detect(everything, puzzle);
        Ok(if usual.misfit(&own) <= best.misfit(&own) { usual } else { best })
    }

    fn shape(&self, grid: &Grid, notation: Notation) -> Shape {
        let (text, rows) = (self.found.text, self.rows);
        let has = |test: fn(u8) -> bool| rows.iter().any(|row| symbols::count(row.of(text), test) > 0);
        let margin = rows.iter().map(|row| usize::from(row.indent)).min().unwrap_or(0);
        let end_of = |row: &Line| usize::from(row.indent) + row.width();
        let is_ragged = rows.iter().any(|row| row.width() != grid.cols.unwrap_or(rows[0].width()));
        let has_other_floor = notation != Notation::Pacman && has(|byte| is_floor(byte) || byte == b'0');
        let is_filled_out =
            |row: &Line| text.get(row.end as usize) == Some(&b' ') && text.get(rows[0].end as usize) != Some(&b' ');
        let is_indented = || is_ragged && rows.iter().any(|row| usize::from(row.indent) > margin || is_filled_out(row));
        if has_other_floor || !(has(|byte| byte == b' ') || is_indented()) {
            return Shape { cols: grid.cols.unwrap_or_else(|| most_common(rows, Line::width)), margin: None, pitch: 1 };
        }
        let (widest, usual) = (rows.iter().map(end_of).max().unwrap_or(0), most_common(rows, end_of));
        let is_spaced = |row: &Line| {
            (usize::from(row.indent) - margin) % 2 == 0
                && row.of(text).iter().skip(1).step_by(2).all(|&byte| byte == b' ')
        };
        let pitch =
            if rows.len() > 2 && rows.iter().all(is_spaced) && grid.cols != Some(widest - margin) { 2 } else { 1 };
        // One row that sticks out by a cell is too long; the others are not all short.
        let sticks_out = usual + 1 == widest && rows.iter().filter(|row| end_of(row) == widest).count() == 1;
        let drawn = (if sticks_out { usual } else { widest }.saturating_sub(margin)).div_ceil(pitch);
        let cols = grid.cols.unwrap_or(drawn).max(1);
        Shape { cols, margin: Some(margin.saturating_sub(cols.saturating_sub(drawn))), pitch }
    }

    fn read(&mut self, grid: &Grid, notation: Notation, shown: Notation) -> Result<Maze, Fault> {
        let mut shape = self.shape(grid, notation);
        if self.options.pad && grid.cols.is_none() && shape.margin.is_none() {
            shape.cols = self.rows.iter().map(Line::width).max().unwrap_or(1);
        }
        let top = self.rows[0].start as usize;
        let cells = checked_cells(self.rows.len() as u64, shape.cols as u64).map_err(|_| Fault::too_large(top))?;
        let puzzle = self.options.puzzle.unwrap_or(notation.puzzle());
        let mut tiles = Vec::with_capacity(cells.min(self.found.text.len()));
        let mut start = None;
        for (index, row) in self.rows.iter().enumerate() {
            let leading = shape.margin.map_or(0, |margin| (usize::from(row.indent) - margin) / shape.pitch);
            tiles.resize(tiles.len() + leading, FLOOR);
            for (at, &symbol) in (row.start as usize..).zip(row.of(self.found.text)).step_by(shape.pitch) {
                let tile = notation.tile(symbol).or(shape.margin.filter(|_| symbol == b' ').map(|_| FLOOR));
                let tile = tile
                    .filter(|&tile| puzzle == Puzzle::Treasure || tile < KEY)
                    .filter(|&tile| puzzle == Puzzle::Rescue || tile != crate::maze::tile::GUARD);
                let tile = tile.ok_or_else(|| stranger(symbol, at, notation, shown))?;
                if start.is_some() && tile == START && puzzle == Puzzle::Treasure {
                    return Err(Fault { other: start, ..Fault::new(ErrorCode::TwoStarts, at, "Treasure has one.") });
                }
                start = start.or((tile == START).then_some(at));
                tiles.push(tile);
            }
            self.end_row(index, &shape, grid, &mut tiles)?;
        }
        self.add_notes(grid, &shape, shown);
        let mut maze = Maze { notation: Some(shown.name()), ..Maze::new(puzzle, shape.cols, tiles) };
        maze.repairs = std::mem::take(&mut self.notes);
        if self.options.swap {
            swap_walls(&mut maze);
        }
        match shown {
            Notation::Binary => mark_corners(&mut maze),
            Notation::LineArt => mark_gaps(&mut maze),
            _ => {}
        }
        Ok(maze)
    }

    fn end_row(&mut self, index: usize, shape: &Shape, grid: &Grid, tiles: &mut Vec<Tile>) -> Result<(), Fault> {
        let (row, cols) = (&self.rows[index], shape.cols);
        let width = tiles.len() - index * cols;
        if width == cols {
            return Ok(());
        }
        let missing = cols.saturating_sub(width);
        let spaces_after = self.found.text[row.end as usize..].iter().take_while(|&&byte| byte == b' ').count();
        // Trailing spaces are often trimmed. But a gap in the right wall takes two of them, so one short is damage.
        let is_trimmed_floor =
            shape.margin.is_some() && (missing > 1 || spaces_after >= missing || tiles.last() != Some(&WALL));
        if missing == 0 || !(is_trimmed_floor || self.options.pad) {
            let source = if grid.cols.is_some() { "the size line says" } else { "the other rows have" };
            let cause = format!("row {} has {}, but {source} {cols}.", index + 1, counted(width, "cell"));
            let code = if missing == 0 { ErrorCode::LongRow } else { ErrorCode::ShortRow };
            return Err(Fault::new(code, row.end as usize - 1, cause));
        }
        if spaces_after < missing || shape.margin.is_none() {
            self.note("padded", "Rows that ended early were filled with floor.");
        }
        tiles.resize(tiles.len() + missing, FLOOR);
        Ok(())
    }

    fn add_notes(&mut self, grid: &Grid, shape: &Shape, notation: Notation) {
        let has_blocks = || self.rows.iter().any(|row| row.of(self.found.text).contains(&BLOCK));
        if notation != Notation::own(notation.puzzle()) {
            let (name, legend) = notation.describe();
            self.note("notation", format!("Read as {name}: {legend}."));
        } else if has_blocks() {
            self.note("notation", "Block characters were read as walls.");
        }
        if shape.margin.is_some() {
            self.note("spaces_are_floor", "Spaces were read as floor.");
        }
        if grid.size_was_swapped {
            self.note("size_swapped", "The size line gives columns first; the rows were read as they stand.");
        }
        if self.rows[1..].iter().any(|row| row.blank_lines_before > 0) {
            self.note("blank_lines", "Blank lines between the rows were skipped.");
        }
    }
}

fn stranger(symbol: u8, at: usize, notation: Notation, shown: Notation) -> Fault {
    let (name, legend) = shown.describe();
    if symbol.is_ascii_alphabetic() && notation.tile(symbol).is_none() && notation.tile(symbol ^ 32).is_some() {
        let cause = format!(
            "is in the wrong case for {name} ({legend}). \
             Machine translation changes capitals; copy the maze from the original page."
        );
        return Fault::new(ErrorCode::CaseLost, at, cause);
    }
    Fault::new(ErrorCode::UnknownSymbol, at, format!("has no meaning here in {name} ({legend})."))
}

/// The measure that most rows share, by majority vote; of two rows that differ, the larger.
fn most_common(rows: &[Line], measure: impl Fn(&Line) -> usize) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for value in rows.iter().map(&measure) {
        leader = if lead == 0 { value } else { leader };
        lead += if value == leader { 1 } else { -1 };
    }
    if lead > 0 { leader } else { rows.iter().map(measure).max().unwrap_or(leader) }
}

pub fn swap_walls(maze: &mut Maze) {
    maze.tiles_mut().iter_mut().filter(|tile| **tile <= WALL).for_each(|tile| *tile ^= WALL);
    maze.repairs.push(Note::new("swapped", "Walls and floor were swapped."));
}

fn has_no_ends(maze: &Maze) -> bool {
    !maze.tiles.iter().any(|&tile| tile == START || tile == GOAL)
}

fn mark_ends(maze: &mut Maze, [start, goal]: [usize; 2], message: &str) {
    (maze.tiles_mut()[start], maze.tiles_mut()[goal]) = (START, GOAL);
    maze.repairs.push(Note::new("ends_guessed", message).about([start as u32, goal as u32]));
}

/// A corner that is a wall stays one: a matrix with a closed border has its ends in gaps, or none.
fn mark_corners(maze: &mut Maze) {
    let last = maze.tiles.len() - 1;
    if has_no_ends(maze) && last > 0 && maze.tiles[0] == FLOOR && maze.tiles[last] == FLOOR {
        mark_ends(maze, [0, last], "No start or goal is marked, so the top left and bottom right corners are used.");
    }
    mark_gaps(maze);
}

/// Makes the start and the goal of the gaps in the border, if there are exactly two.
pub fn mark_gaps(maze: &mut Maze) {
    let (rows, cols) = (maze.rows as usize, maze.cols as usize);
    let is_gap = |cell: usize| {
        let (row, col) = (cell / cols, cell % cols);
        (row == 0 || col == 0 || row + 1 == rows || col + 1 == cols) && maze.tiles.get(cell) == Some(&FLOOR)
    };
    let border = (0..rows).flat_map(|row| {
        let step = if row == 0 || row + 1 == rows { 1 } else { (cols - 1).max(1) };
        (row * cols..(row + 1) * cols).step_by(step)
    });
    let begins_gap = |&cell: &usize| {
        is_gap(cell) && !(cell % cols > 0 && is_gap(cell - 1)) && !(cell >= cols && is_gap(cell - cols))
    };
    let mut gaps = border.filter(begins_gap);
    if let (Some(start), Some(goal), None, true) = (gaps.next(), gaps.next(), gaps.next(), has_no_ends(maze)) {
        mark_ends(maze, [start, goal], "The two gaps in the border are used as the start and the goal.");
    }
}
