//! A maze as a program or a spreadsheet would hold it, in symbols that the user chooses.
//!
//! Each text is read back. If it does not give the same maze by itself, it gains a [caption](crate::read::caption).

mod line_art;
mod symbols;
#[cfg(test)]
mod tests;

pub use symbols::Symbols;

use crate::error::{Error, ErrorCode};
use crate::maze::tile::{GOAL, LetterSet, START, Tile};
use crate::maze::{Maze, Numbers};
use crate::messages::general;
use crate::names::named_enum;
use crate::read::caption::{Caption, Shape};
use crate::read::{ReadOptions, read_mazes};

named_enum! {
    /// A way to write a maze's cells.
    pub enum Format("format") {
        /// A list of strings, or of lists of numbers.
        Python = "python",
        /// An array that C and C++ both take.
        C = "c",
        /// An array.
        Java = "java",
        /// A list, which is inside an object if it has a caption.
        Json = "json",
        /// A line for each row.
        Csv = "csv",
        /// Rooms between `+---+` and `|`.
        LineArt = "line-art",
    }
}

pub struct Written {
    pub text: String,
    pub has_caption: bool,
    /// Whether reading the text gives the same cells and rules.
    pub reads_back: bool,
}

/// # Errors
/// For line art of a maze that is not made of rooms, and for numbers that would be taken for heights.
pub fn write(maze: &Maze, format: Format, symbols: &Symbols) -> Result<Written, Error> {
    let maze = maze.freed();
    let shape = if format == Format::Csv { Shape::Csv } else { Shape::List };
    let mut caption = Caption { shape, rules: maze.rules, legend: symbols.legend(), ..Caption::default() };
    let has_heights = maze.rules.numbers == Numbers::Heights;
    let is_hidden = |&(tile, ref symbol): &(Tile, String)| !symbols.is_floor(tile) && !symbol.starts_with('-');
    if has_heights && symbols.is_numbers() && symbols.0.iter().any(is_hidden) {
        return Err(Error::new(ErrorCode::BadOption, general::NUMBERS_ARE_HEIGHTS));
    }
    caption.legend.retain(|(symbol, _)| !has_heights || (symbols.is_numbers() && symbol.starts_with('-')));
    // An end that has no symbol of its own is given by its place.
    let place = |end| match maze.places_of(end)[..] {
        [cell] if maze.setting(end).is_some() || (!symbols.shows(end) && (symbols.is_numbers() || !has_heights)) => {
            Some([cell / maze.cols, cell % maze.cols])
        }
        _ => None,
    };
    (caption.start, caption.goal) = (place(START), place(GOAL));
    let cell = |cell| match maze.rules.numbers {
        Numbers::Heights if !symbols.is_numbers() => maze.cell_text(cell, LetterSet::MAX),
        Numbers::Heights if symbols.is_floor(maze.tile(cell)) => maze.height(cell).to_string(),
        _ => symbols.of(maze.tile(cell)).into(),
    };
    let rows = (0..maze.rows).map(|row| (row * maze.cols..(row + 1) * maze.cols).map(cell).collect::<Vec<String>>());
    let body = match format {
        Format::LineArt => line_art::draw(&maze, symbols, &mut caption)?,
        Format::Csv => rows.map(|row| row.join(",") + "\n").collect(),
        _ => array(format, &maze, rows, symbols.is_numbers()),
    };
    let reads_back = |text: &str| {
        read_mazes(text, &ReadOptions::default())
            .is_ok_and(|read| matches!(&read[..], [read] if read.freed().text() == maze.text()))
    };
    if reads_back(&body) {
        return Ok(Written { text: body, has_caption: false, reads_back: true });
    }
    let text = match format {
        Format::Python => format!("# {caption}\n{body}"),
        Format::C | Format::Java => format!("// {caption}\n{body}"),
        Format::Json => format!("{{\n\"note\": \"{caption}\",\n\"maze\": {body}}}\n"),
        Format::Csv | Format::LineArt => format!("{body}{caption}\n"),
    };
    Ok(Written { reads_back: reads_back(&text), text, has_caption: true })
}

fn array(format: Format, maze: &Maze, rows: impl Iterator<Item = Vec<String>>, is_numbers: bool) -> String {
    let (open, close) = if matches!(format, Format::C | Format::Java) { ("{", "}") } else { ("[", "]") };
    let between = if maze.rules.numbers == Numbers::Heights { " " } else { "" };
    let line = |row: Vec<String>| match is_numbers {
        true => format!("    {open}{}{close}", row.join(", ")),
        false => format!("    \"{}\"", row.join(between)),
    };
    let (before, after) = match (format, is_numbers) {
        (Format::Python, _) => ("maze = ".into(), ""),
        (Format::C, true) => (format!("const int maze[{}][{}] = ", maze.rows, maze.cols), ";"),
        (Format::C, false) => (format!("const char *maze[{}] = ", maze.rows), ";"),
        (Format::Java, true) => ("int[][] maze = ".into(), ";"),
        (Format::Java, false) => ("String[] maze = ".into(), ";"),
        _ => (String::new(), ""),
    };
    format!("{before}{open}\n{}\n{close}{after}\n", rows.map(line).collect::<Vec<_>>().join(",\n"))
}
