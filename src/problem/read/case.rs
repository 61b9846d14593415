//! Gathers one case from its cells and its numbers, whichever form they come in.

use super::Reading;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{START, WALL};
use crate::maze::{MAX_CELLS, checked_cells};
use crate::messages::{Argument, Phrase, problems::*, reading, say};
use crate::problem::layout::Field;
use crate::problem::{Code, Definition, End, Input, Interval};
use crate::read::MAX_CASES;
use crate::read::lex::{OTHER, Source, Span};

/// Coordinates as they were given, and where.
#[derive(Clone, Copy)]
struct Place {
    coordinates: [i64; 3],
    at: usize,
}

#[derive(Default)]
struct Partial {
    /// The levels, rows and columns, once they are known.
    size: [Option<u32>; 3],
    cells: Vec<Code>,
    rows_read: usize,
    has_start: bool,
    numbers: Vec<i64>,
    places: Vec<Place>,
    counts: Vec<Option<i64>>,
    items: Vec<(Code, Place)>,
}

pub struct CaseReader<'a> {
    pub source: &'a Source<'a>,
    pub problem: &'a Definition,
    pub reading: Reading,
    /// The code of each of the lexer's bytes.
    codes: Vec<Option<Code>>,
    /// The start's symbol, if there may be only one.
    only_start: Option<Code>,
    case: Partial,
}

impl<'a> CaseReader<'a> {
    pub fn new(source: &'a Source<'a>, problem: &'a Definition) -> Self {
        let symbols = &problem.symbols;
        let codes = (0..OTHER).map(|byte| symbols.code(&source.symbols.text(byte))).chain([None]).collect();
        let only_start = symbols.code_for(START, 0).filter(|&code| symbols.of(code).count.most() == 1);
        let reading = Reading { inputs: Vec::new(), notes: Vec::new(), is_exact: true };
        let mut reader = Self { source, problem, reading, codes, only_start, case: Partial::default() };
        reader.begin();
        reader
    }

    fn begin(&mut self) {
        let layout = &self.problem.layout;
        self.case = Partial {
            numbers: vec![0; layout.numbers.len()],
            places: vec![self.origin(0); layout.places.len()],
            counts: vec![None; layout.lists.len()],
            ..Partial::default()
        };
    }

    fn origin(&self, at: usize) -> Place {
        Place { coordinates: [self.problem.count_from; 3], at }
    }

    pub fn refuse(&self, at: usize, cause: impl Into<Phrase>) -> Error {
        self.source.fault(ErrorCode::WrongFormat, at, cause)
    }

    /// How many rows the grid has over all its levels, if the input has said.
    pub fn rows_given(&self) -> Option<usize> {
        let [levels, rows, _] = self.case.size;
        rows.map(|rows| rows as usize * levels.unwrap_or(1) as usize)
    }

    pub fn count_given(&self, list: usize) -> Option<i64> {
        self.case.counts[list]
    }

    /// Takes the numbers of one line of the layout, which began at `at`.
    pub fn values(&mut self, values: impl IntoIterator<Item = (Field, i64)>, at: usize) -> Result<(), Error> {
        let (mut item, mut listed) = (self.origin(at), None);
        for (field, value) in values {
            match field {
                Field::Levels => self.size(0, value, at)?,
                Field::Rows => self.size(1, value, at)?,
                Field::Cols => self.size(2, value, at)?,
                Field::Size => self.size(1, value, at).and_then(|()| self.size(2, value, at))?,
                Field::Number(number) => {
                    let name = self.problem.layout.numbers[number].as_str();
                    let unfit = || self.refuse(at, say!(INPUT_BAD_NUMBER, name, value.to_string()));
                    self.problem.accepts_number(number, value).then_some(()).ok_or_else(unfit)?;
                    self.case.numbers[number] = value;
                }
                Field::Count(list) => self.case.counts[list] = Some(value),
                Field::Place(place, axis) => {
                    let place = &mut self.case.places[place];
                    (place.coordinates[axis as usize], place.at) = (value, at);
                }
                Field::Item(list, axis) => (item.coordinates[axis as usize], listed) = (value, Some(list)),
            }
        }
        self.case.items.extend(listed.map(|list| (self.problem.code_of_list(list), item)));
        Ok(())
    }

    fn size(&mut self, axis: usize, value: i64, at: usize) -> Result<(), Error> {
        if value < 1 {
            return Err(self.source.fault(ErrorCode::NoMaze, at, reading::EMPTY_SIZE));
        }
        let size = value.min(MAX_CELLS as i64 + 1) as u32;
        if let Some(earlier) = self.case.size[axis].replace(size).filter(|&earlier| earlier != size) {
            return Err(self.source.fault(ErrorCode::SizeMismatch, at, say!(INPUT_SIZE_DIFFERS, size, earlier)));
        }
        let [levels, rows, cols] = self.case.size.map(|size| u64::from(size.unwrap_or(1)));
        let too_large = |error: Error| self.source.fault(error.code, at, reading::TOO_MANY_CELLS);
        checked_cells(levels * rows, cols).map(drop).map_err(too_large)
    }

    pub fn code(&self, cell: &Span) -> Option<Code> {
        match *self.source.get(cell) {
            [byte] => self.codes[usize::from(byte)],
            ref word if word.len() <= 32 => self.problem.symbols.code(&self.source.spelling(cell)),
            _ => None,
        }
    }

    /// Takes the next cell of the grid.
    pub fn cell(&mut self, cell: Span) -> Result<(), Error> {
        let code = self.code(&cell).ok_or_else(|| self.unknown(&cell))?;
        if Some(code) == self.only_start && std::mem::replace(&mut self.case.has_start, true) {
            let cause = say!(INPUT_SECOND_START, self.problem.name.as_str());
            return Err(self.source.fault(ErrorCode::TwoStarts, cell.start, cause));
        }
        if self.case.cells.len() == MAX_CELLS {
            return Err(self.source.fault(ErrorCode::TooLarge, cell.start, reading::TOO_MANY_CELLS));
        }
        self.case.cells.push(code);
        Ok(())
    }

    fn unknown(&self, cell: &Span) -> Error {
        let written = self.problem.symbols.all.iter().filter(|symbol| !symbol.is_listed());
        let mut known: Vec<Argument> = written.map(|symbol| format!("\"{}\"", symbol.key).into()).collect();
        known.dedup();
        let symbol = self.source.spelling(&(cell.start..cell.end.min(cell.start + 40)));
        let cause = say!(INPUT_UNKNOWN_SYMBOL, symbol, self.problem.name.as_str(), known);
        self.source.fault(ErrorCode::UnknownSymbol, cell.start, cause)
    }

    /// Closes the row that began at `at`.
    pub fn end_row(&mut self, at: usize) -> Result<(), Error> {
        let Partial { size: [_, _, cols], cells, rows_read, .. } = &mut self.case;
        let width = (cells.len() - *rows_read * cols.unwrap_or(0) as usize) as u32;
        let cols = *cols.get_or_insert(width);
        *rows_read += 1;
        if width != cols {
            let code = if width < cols { ErrorCode::ShortRow } else { ErrorCode::LongRow };
            return Err(self.source.fault(code, at, say!(INPUT_ROW_WIDTH, width, cols)));
        }
        Ok(())
    }

    /// Closes the grid that began at `at`.
    pub fn end_grid(&mut self, at: usize) -> Result<(), Error> {
        let rows = if self.case.cells.is_empty() { 0 } else { self.case.rows_read };
        self.size(1, (rows / self.case.size[0].unwrap_or(1) as usize) as i64, at)
    }

    /// Closes the case that began at `at`. The reader is then ready for the next.
    pub fn end_case(&mut self, at: usize) -> Result<(), Error> {
        let (problem, case) = (self.problem, std::mem::take(&mut self.case));
        let (symbols, bounds) = (&problem.symbols, &problem.bounds);
        if self.reading.inputs.len() == MAX_CASES {
            return Err(self.source.fault(ErrorCode::TooLarge, at, reading::TOO_MANY_MAZES));
        }
        let side = |axis: usize, bound: Interval| case.size[axis].unwrap_or(bound.least as u32);
        let (levels, rows, cols) = (side(0, bounds.levels), side(1, bounds.rows), side(2, bounds.cols));
        let mut input = Input { levels, rows, cols, cells: case.cells, numbers: case.numbers, places: Vec::new() };
        if input.cells.is_empty() {
            input.cells = vec![0; checked_cells(u64::from(levels) * u64::from(rows), cols.into())?];
        }
        for (code, place) in case.items {
            let cell = self.locate(place, &input)?;
            input.cells[cell as usize] = code;
        }
        input.places = case.places.iter().map(|&place| self.locate(place, &input)).collect::<Result<_, _>>()?;
        if let End::Place(place) = problem.end(START)
            && symbols.tile(input.cells[input.places[place] as usize]) == WALL
        {
            return Err(self.refuse(case.places[place].at, say!(INPUT_START_ON_WALL, problem.count_from as u64)));
        }
        let needed = symbols.code_for(START, 0).filter(|&code| symbols.of(code).count == Interval::ONE);
        if let Some(start) = needed.filter(|start| !input.cells.contains(start)) {
            return Err(self.refuse(at, say!(INPUT_NO_START, symbols.text(start))));
        }
        self.reading.inputs.push(input);
        self.begin();
        Ok(())
    }

    fn locate(&self, Place { coordinates, at }: Place, input: &Input) -> Result<u32, Error> {
        let from = self.problem.count_from;
        let coordinates = coordinates.map(|value| u32::try_from(value.saturating_sub(from)).unwrap_or(u32::MAX));
        match coordinates.iter().zip([input.levels, input.rows, input.cols]).all(|(&value, side)| value < side) {
            true => Ok(input.cell_at(coordinates)),
            false => Err(self.refuse(at, say!(INPUT_PLACE_OUTSIDE, input.rows, input.cols, from as u64))),
        }
    }
}

/// A whole number. One too large to hold reads as the largest, which no maze can tell from it.
pub fn whole_number(text: &str) -> i64 {
    text.parse().unwrap_or(if text.starts_with('-') { i64::MIN } else { i64::MAX })
}
