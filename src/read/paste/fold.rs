//! Spares the stages most of a large maze. Rows that differ from one model row only in which ground they have are
//! taken out of the text, and put back into the maze by what the model row was read as.

use super::block::Block;
use super::look::count;
use crate::maze::tile::{START, Tile};
use crate::maze::{MAX_CELLS, Maze, Rules};
use crate::read::strict::number;
use std::ops::Range;

/// Fewer rows than this are not worth taking out.
const LEAST_ROWS: usize = 64;
/// The rows that stay at the top and the bottom, for the stages to judge the lines around them by.
const EDGE_ROWS: usize = 6;
/// How many rows are tried as the model.
const SAMPLES: usize = 16;

pub struct Fold<'a> {
    /// The text without those rows, and with its size line made to agree.
    pub text: String,
    has_size: bool,
    model: Model<'a>,
    /// Each offset in `text` at which lines were taken out, with those lines.
    cuts: Vec<(usize, &'a [u8])>,
    /// Where the model row is in `text`.
    model_at: usize,
}

#[derive(Clone, Copy)]
struct Model<'a> {
    line: &'a [u8],
    /// Its symbols, with repeats if it has fewer.
    ground: [u8; 4],
    /// Where its cells are: the first, how far apart, and how many.
    first: usize,
    pitch: usize,
    cols: usize,
}

impl<'a> Model<'a> {
    fn of(line: &'a [u8]) -> Option<Self> {
        let has_floor = line.contains(&b'.') || line.contains(&b'0');
        let present = b"#X%*+.x@T01 ".iter().filter(|&&byte| line.contains(&byte) && (byte != b' ' || !has_floor));
        let mut symbols = present.copied().cycle();
        let ground = [symbols.next()?, symbols.next()?, symbols.next()?, symbols.next()?];
        let places: Vec<usize> = (0..line.len()).filter(|&at| ground.contains(&line[at])).collect();
        let (first, pitch) = (places[0], places.get(1)? - places[0]);
        let is_even = places.windows(2).all(|pair| pair[1] - pair[0] == pitch);
        is_even.then_some(Self { line, ground, first, pitch, cols: places.len() })
    }

    fn kinds(&self) -> usize {
        (0..4).filter(|&at| !self.ground[..at].contains(&self.ground[at])).count()
    }

    /// It has no branches, so the compiler turns it into SIMD.
    fn matches(&self, line: &[u8]) -> bool {
        let is_ground = |byte: u8| self.ground.iter().fold(false, |is, &symbol| is | (byte == symbol));
        let differs = |(&byte, &own): (&u8, &u8)| u8::from((byte != own) & !(is_ground(byte) & is_ground(own)));
        line.iter().zip(self.line).map(differs).fold(0, |any, differs| any | differs) == 0
    }

    fn cells(&self, line: &'a [u8]) -> impl Iterator<Item = &'a u8> {
        line[self.first..].iter().step_by(self.pitch).take(self.cols)
    }
}

impl<'a> Fold<'a> {
    /// The rows are the lines as long as one in the middle of the text, where a maze that fills most of it must be. The
    /// model is one with many kinds of ground, since it stands only for rows that have no other.
    pub fn of(text: &'a str) -> Option<Self> {
        let bytes = text.as_bytes();
        let mut lines = bytes[bytes.len() / 2..].split_inclusive(|&byte| byte == b'\n').skip(1).take(3);
        let model =
            lines.find_map(|line| Model::of(Some(line).filter(|line| line.len() * LEAST_ROWS < bytes.len())?))?;
        let (middle, length) = (model.line.as_ptr().addr() - bytes.as_ptr().addr(), model.line.len());
        let ends_line = |line: &&[u8]| line.ends_with(b"\n");
        let top = middle - length * bytes[..middle].rchunks_exact(length).take_while(ends_line).count();
        let height = bytes[top..].chunks_exact(length).take_while(ends_line).count();
        let rows = bytes[top..].chunks_exact(length).take(height).step_by(height.div_ceil(SAMPLES).max(1));
        let model = rows
            .filter_map(Model::of)
            // A size line can be as long as a row.
            .filter(|other| other.cols >= model.cols)
            .fold(model, |best, other| if other.kinds() > best.kinds() { other } else { best });
        let middle = model.line.as_ptr().addr() - bytes.as_ptr().addr();
        let mut taken: Vec<Range<usize>> = Vec::new();
        for at in (EDGE_ROWS..height.saturating_sub(EDGE_ROWS)).map(|row| top + row * length) {
            if at != middle && bytes[at - 1] == b'\n' && model.matches(&bytes[at..at + length]) {
                match taken.last_mut() {
                    Some(last) if last.end == at => last.end += length,
                    _ => taken.push(at..at + length),
                }
            }
        }
        let rows = taken.iter().map(Range::len).sum::<usize>() / length;
        if rows < LEAST_ROWS || rows * length * 2 < bytes.len() {
            return None;
        }
        let head = &text[..taken[0].start];
        let map_height = head.find("\nwidth ").map(|end| head[..end].trim_ascii_end().len());
        let size = map_height.or_else(|| head.rfind(&format!(" {}", model.cols))).and_then(|end| {
            let start = text[..end].trim_end_matches(|each: char| each.is_ascii_digit()).len();
            Some((start..end, number(&bytes[start..end])?.checked_sub(rows as u64)?))
        });
        let (mut folded, mut from) = match &size {
            Some((digits, left)) => (format!("{}{left}", &text[..digits.start]), digits.end),
            None => (String::new(), 0),
        };
        let (mut cuts, mut model_at) = (Vec::new(), 0);
        for lines in taken.into_iter().chain(std::iter::once(bytes.len()..bytes.len())) {
            if (from..lines.start).contains(&middle) {
                model_at = folded.len() + middle - from;
            }
            folded += &text[from..lines.start];
            from = lines.end;
            cuts.extend((!lines.is_empty()).then(|| (folded.len(), &bytes[lines])));
        }
        Some(Self { text: folded, has_size: size.is_some(), model, cuts, model_at })
    }

    /// `rows` runs from the maze's first row to its last, in `text`. `None` unless each line there was read as one row
    /// like the model, and all that was taken out lies among them.
    pub fn unfold(&self, maze: &Maze, block: &Block, rows: Range<usize>) -> Option<Maze> {
        let (Model { ground, first, pitch, cols, line }, text) = (self.model, self.text.as_bytes());
        let breaks = |range: Range<usize>| text.get(range).map(|part| count(part, |byte| byte == b'\n'));
        let cells =
            maze.tiles.len() + self.cuts.iter().map(|(_, lines)| lines.len() / line.len() * cols).sum::<usize>();
        let is_regular = maze.cols as usize == cols && breaks(rows.clone())? + 1 == maze.rows as usize;
        let is_sized_alike = block.size.is_some() == self.has_size
            && !block.size_was_swapped
            && maze.rules == Rules::default()
            && maze.start.or(maze.goal).is_none();
        if !is_regular || !is_sized_alike || cells > MAX_CELLS || self.cuts.last()?.0 > rows.end {
            return None;
        }
        let read = maze.tiles.chunks(cols).nth(breaks(rows.start..self.model_at)?)?;
        let tiles =
            ground.map(|symbol| self.model.cells(line).position(|&byte| byte == symbol).map_or(0, |at| read[at]));
        let tile_of = |&byte: &u8| (0..4).fold(0, |tile, at| tile | (Tile::from(byte == ground[at]) * tiles[at]));
        if !self.model.cells(line).map(tile_of).eq(read.iter().copied()) || tiles.iter().any(|&tile| tile >= START) {
            return None;
        }
        let (mut all, mut rest, mut from) = (Vec::with_capacity(cells), &maze.tiles[..], rows.start);
        for &(at, lines) in &self.cuts {
            let kept;
            (kept, rest) = rest.split_at(breaks(std::mem::replace(&mut from, at)..at)? * cols);
            all.extend_from_slice(kept);
            for row in lines.chunks(line.len()) {
                match pitch {
                    1 => all.extend(row[first..first + cols].iter().map(tile_of)),
                    _ => all.extend(self.model.cells(row).map(tile_of)),
                }
            }
        }
        all.extend_from_slice(rest);
        Some(Maze { notation: maze.notation, ..Maze::new(maze.puzzle, cols, all) })
    }
}
