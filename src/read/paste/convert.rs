//! Turns a block into a maze: checks the width of each row, and reads each symbol by the legend that was chosen.

use super::choose::Choice;
use super::sheet::{Block, Sheet, most_common};
use crate::error::ErrorCode;
use crate::maze::tile::{FLOOR, START, Tile, WALL};
use crate::maze::{Maze, Puzzle};
use crate::messages::{reading, say};
use crate::read::fault::{Fault, line_and_column};
use crate::read::lex::{EMPTY, FIRST_BLOCK, FIRST_DOT, OTHER, QUOTED_SPACE, REPLACED, Source, Span, Spanned, Symbols};
use crate::read::options::ReadOptions;
use crate::read::strict;

/// Stands in a row for a symbol with no meaning.
const UNKNOWN: Tile = u8::MAX;

pub struct Converter<'a> {
    pub source: &'a Source<'a>,
    pub symbols: &'a Symbols,
    pub sheet: &'a Sheet,
    pub options: &'a ReadOptions,
}

impl Converter<'_> {
    pub fn by_legend(&self, block: &Block, choice: &Choice) -> Result<Maze, Fault> {
        let widest = || block.rows.iter().map(Span::len).max().unwrap_or(0);
        let cols = if self.options.pad && !block.is_sized { widest().max(block.width()) } else { block.width() }.max(1);
        self.sheet.check_room(block.rows.len(), cols, block.span.start)?;
        let table = choice.meanings.map(|tile| tile.unwrap_or(UNKNOWN));
        let (mut tiles, mut start) = (Vec::with_capacity(self.sheet.end().min(block.rows.len() * cols)), None);
        for (index, row) in block.rows.iter().enumerate() {
            tiles.extend(self.sheet.get(row).iter().map(|&symbol| table[usize::from(symbol)]));
            let own = &tiles[index * cols..];
            let has_pieces = own.iter().fold(0, |all, tile| all | tile) >= START;
            for (at, &tile) in row
                .clone()
                .zip(own)
                .filter(|(_, tile)| has_pieces && matches!(**tile, START | UNKNOWN))
                .take(if has_pieces { usize::MAX } else { 0 })
            {
                if tile == UNKNOWN {
                    return Err(self.stranger(at, choice));
                }
                if let Some(first) = start.replace(at).filter(|_| choice.puzzle.definition().has_one_start) {
                    let [line, column] =
                        line_and_column(self.source.text, self.source.origin(self.sheet.cells.origin(first)));
                    return Err(Fault::new(
                        ErrorCode::TwoStarts,
                        self.sheet.cells.origin(at),
                        say!(reading::SECOND_START, line, column),
                    ));
                }
            }
            if row.len() > cols || (row.len() < cols && !self.options.pad) {
                let template = if block.is_sized { reading::ROW_AGAINST_SIZE } else { reading::ROW_AGAINST_OTHERS };
                let code = if row.len() > cols { ErrorCode::LongRow } else { ErrorCode::ShortRow };
                return Err(Fault::new(
                    code,
                    self.sheet.cells.origin(row.end.saturating_sub(1)),
                    say!(template, index + 1, row.len(), cols),
                ));
            }
            tiles.resize((index + 1) * cols, if self.options.swap { WALL } else { FLOOR });
        }
        Ok(Maze { notation: Some(choice.notation.name()), ..Maze::new(choice.puzzle, cols, tiles) })
    }

    fn stranger(&self, cell: usize, choice: &Choice) -> Fault {
        let (byte, known, at) = (self.sheet.cells.bytes[cell], choice.known, self.sheet.cells.origin(cell));
        let symbol = self.symbols.text(byte);
        let cause = match byte {
            REPLACED => reading::BAD_BYTE.into(),
            OTHER => reading::TOO_MANY_SYMBOLS.into(),
            b' ' | QUOTED_SPACE => reading::SPACE_BESIDE_FLOOR.into(),
            _ if self.symbols.has_legend => say!(reading::NOT_IN_LEGEND, symbol),
            _ if known.is_wrong_case(byte) => {
                return Fault::new(
                    ErrorCode::CaseLost,
                    at,
                    say!(reading::WRONG_CASE, symbol, known.name, char::from(byte ^ 32)),
                );
            }
            _ if known.tile(byte) == Some(WALL) || b"X*+".contains(&byte) && choice.meanings.contains(&Some(WALL)) => {
                say!(reading::SECOND_WALL, symbol)
            }
            _ => say!(reading::NOT_IN_NOTATION, symbol, known.name),
        };
        Fault::new(ErrorCode::UnknownSymbol, at, cause)
    }

    /// Writes the block out clean under a `grid` header, for the one parser that knows that text. With no header of its
    /// own, its cells are heights.
    pub fn by_header(&self, block: &Block, header: Option<&Span>) -> Result<Maze, Fault> {
        let (source, sheet, mut clean) = (self.source, self.sheet, Spanned::default());
        let has_heights = header.is_none_or(|header| strict::Header::has_heights(source.get(header)));
        let words = |row: &Span| sheet.words(source, row);
        match header {
            Some(header) => clean.extend(source.get(header), header.start, 1),
            None => {
                let cols = most_common(block.rows.iter().map(|row| words(row).len()));
                clean.extend(
                    format!("grid {} {cols} numbers=heights", block.rows.len()).as_bytes(),
                    block.span.start,
                    0,
                );
            }
        }
        let mut write = |byte: u8, from: usize| match byte {
            ..FIRST_BLOCK => clean.push(byte, from),
            FIRST_BLOCK..FIRST_DOT => clean.push(b'#', from),
            FIRST_DOT..=QUOTED_SPACE => clean.push(b'.', from),
            _ => self.symbols.text(byte).bytes().for_each(|part| clean.push(part, from)),
        };
        for row in &block.rows {
            let end = sheet.cells.origin(row.end.saturating_sub(1));
            write(b'\n', end);
            if has_heights {
                for word in words(row) {
                    source.get(&word).iter().zip(word).for_each(|(&byte, at)| write(byte, at));
                    write(b' ', end);
                }
                continue;
            }
            for (cell, &byte) in row.clone().zip(sheet.get(row)) {
                let meant = self.symbols.meanings[usize::from(byte)].and_then(|tile| Puzzle::Grid.symbol(tile));
                write(meant.unwrap_or(byte), sheet.cells.origin(cell));
            }
            (row.len()..block.width()).filter(|_| self.options.pad).for_each(|_| write(EMPTY, end));
        }
        let mazes = strict::read(&String::from_utf8_lossy(&clean.bytes), Some(Puzzle::Grid));
        let maze = mazes.map_err(|fault| Fault { at: clean.origin(fault.at), ..fault })?.pop();
        let maze = maze.ok_or_else(|| Fault::new(ErrorCode::NoMaze, block.span.start, reading::SIZE_EXPECTED))?;
        Ok(Maze { needs_ends: header.is_none(), ..maze })
    }
}
