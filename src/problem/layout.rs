//! The layout of an input, line by line. The same description reads an input and writes one.
//!
//! ```text
//! {cases}                      a count of cases, only as the first line
//! {cols} {rows} {k}            the size, and numbers under any other name
//! {start.row} {start.col}      a place
//! {wall.row} {wall.col}        a list of cells: the line repeats {wall.count} times, or to the end
//! {grid}                       or {spaced grid}
//! ...                          more cases follow, to the end of the input or to the line below
//! 0 0
//! ```

use super::function::{Function, Scalar, is_name};
use super::symbols::is_listed_meaning;
use super::template::{Flaw, Part, fields, look_up, parse_line};
use crate::messages::{problem_files::*, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Levels,
    Rows,
    Cols,
    /// Both the rows and the columns of a square.
    Size,
    Number(usize),
    Place(usize, Axis),
    Count(usize),
    Item(usize, Axis),
}

/// In the order of a cell's coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Level,
    Row,
    Col,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Blank,
    Grid { spaced: bool },
    Values(Vec<Part<Field>>),
    List(usize, Vec<Part<Field>>),
}

#[derive(Clone, Debug)]
pub struct Line {
    /// As the file has it.
    pub text: String,
    pub shape: Shape,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub is_counted: bool,
    pub repeats: bool,
    pub end_mark: Option<String>,
    /// The lines of one case.
    pub lines: Vec<Line>,
    /// The names that [`Field`]s point to.
    pub numbers: Vec<String>,
    pub places: Vec<String>,
    pub lists: Vec<String>,
}

/// The fields that are lines of their own, and the sizes: no number may take their names.
const RESERVED: &[&str] = &["cases", "grid", "spaced grid", "levels", "rows", "cols", "size", "cells", "keys"];

impl Layout {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let mut layout = Self::default();
        for line in text.trim().lines().map(str::trim) {
            let shape = match line {
                "{cases}" if layout.lines.is_empty() && !layout.is_counted => {
                    layout.is_counted = true;
                    continue;
                }
                "..." if !layout.repeats => {
                    layout.repeats = true;
                    continue;
                }
                _ if layout.repeats && (layout.end_mark.is_some() || layout.is_counted || line.contains('{')) => {
                    return Err(Flaw::new(line, FILE_AFTER_DOTS));
                }
                _ if layout.repeats => {
                    layout.end_mark = (!line.is_empty()).then(|| line.into());
                    continue;
                }
                "" => Shape::Blank,
                "{grid}" | "{spaced grid}" => Shape::Grid { spaced: line != "{grid}" },
                _ => {
                    let parts = parse_line(line, |name| layout.field(name, text))?;
                    let list =
                        fields(&parts).find_map(|it| if let Field::Item(list, _) = it { Some(list) } else { None });
                    match list {
                        None => Shape::Values(parts),
                        Some(list) if fields(&parts).all(|it| matches!(it, Field::Item(own, _) if own == list)) => {
                            Shape::List(list, parts)
                        }
                        Some(_) => return Err(Flaw::new(line, FILE_LIST_ALONE)),
                    }
                }
            };
            layout.lines.push(Line { text: line.into(), shape });
        }
        layout.check().map(|()| layout)
    }

    fn field(&mut self, name: &str, layout: &str) -> Result<Field, Flaw> {
        let index_in = |names: &mut Vec<String>, name: &str| {
            names.iter().position(|known| known == name).unwrap_or_else(|| {
                names.push(name.into());
                names.len() - 1
            })
        };
        Ok(match name.split_once('.') {
            None if name == "levels" => Field::Levels,
            None if name == "rows" => Field::Rows,
            None if name == "cols" => Field::Cols,
            None if name == "size" => Field::Size,
            None if RESERVED[..3].contains(&name) => return Err(Flaw::new(name, say!(FILE_OWN_LINE, name))),
            None if is_name(name) && !RESERVED.contains(&name) => Field::Number(index_in(&mut self.numbers, name)),
            Some((mark, "count")) if is_name(mark) => Field::Count(index_in(&mut self.lists, mark)),
            Some((mark, axis)) if is_name(mark) => {
                let axis = look_up(axis, &[("row", Axis::Row), ("col", Axis::Col), ("level", Axis::Level)])?;
                match is_listed_meaning(mark) || layout.contains(&format!("{{{mark}.count}}")) {
                    true => Field::Item(index_in(&mut self.lists, mark), axis),
                    false => Field::Place(index_in(&mut self.places, mark), axis),
                }
            }
            _ => return Err(Flaw::unknown(name, ["rows", "cols", "size", "levels", "k", "start.row", "wall.count"])),
        })
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.lines.iter().flat_map(|line| match &line.shape {
            Shape::Values(parts) | Shape::List(_, parts) => fields(parts),
            Shape::Blank | Shape::Grid { .. } => fields(&[]),
        })
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields().any(|own| own == field)
    }

    /// Whether its cells are parted by spaces, if it has a grid.
    pub fn grid(&self) -> Option<bool> {
        self.lines.iter().find_map(|line| if let Shape::Grid { spaced } = line.shape { Some(spaced) } else { None })
    }

    /// Refuses a layout that could be written but not read back.
    fn check(&self) -> Result<(), Flaw> {
        let mut seen = Vec::new();
        let mut grids = 0;
        for Line { text, shape } in &self.lines {
            match shape {
                Shape::Blank => {}
                Shape::Grid { .. } => grids += 1,
                Shape::Values(parts) | Shape::List(_, parts) => {
                    if parts.windows(2).any(|pair| matches!(pair, [Part::Field(_), Part::Field(_)])) {
                        return Err(Flaw::new(text, FILE_FIELDS_TOUCH));
                    }
                    for field in fields(parts) {
                        let is_late =
                            matches!(field, Field::Count(list) if seen.contains(&Field::Item(list, Axis::Row)));
                        if seen.contains(&field) || is_late {
                            return Err(Flaw::new(text, if is_late { FILE_COUNT_LATE } else { FILE_FIELD_TWICE }));
                        }
                        seen.push(field);
                    }
                }
            }
            if grids > 1 {
                return Err(Flaw::new(text, FILE_FIELD_TWICE));
            }
        }
        let lacks = |field: String| Err(Flaw::new("", say!(FILE_NEEDS_FIELD, format!("{{{field}}}"))));
        if grids == 0 && seen.is_empty() {
            return lacks("grid".into());
        }
        let axes = [(Axis::Row, "row"), (Axis::Col, "col"), (Axis::Level, "level")];
        for (axis, word) in axes.into_iter().take(if seen.contains(&Field::Levels) { 3 } else { 2 }) {
            let places = self.places.iter().enumerate().map(|(index, name)| (Field::Place(index, axis), name));
            let items = self.lists.iter().enumerate().map(|(index, name)| (Field::Item(index, axis), name));
            if let Some((_, name)) = places.chain(items).find(|(field, _)| !seen.contains(field)) {
                return lacks(format!("{name}.{word}"));
            }
        }
        Ok(())
    }

    /// A function takes one case, with a line of the layout for each argument.
    pub fn check_against(&self, function: &Function) -> Result<(), Flaw> {
        if self.is_counted || self.repeats || self.has(Field::Levels) || self.lines.len() != function.arguments.len() {
            return Err(Flaw::new("", say!(FILE_ARGUMENT_LINES, function.arguments.len())));
        }
        for (Line { text, shape }, argument) in self.lines.iter().zip(&function.arguments) {
            let is_in_brackets = text.starts_with('[') && text.ends_with(']');
            let suits = match (shape, argument.kind.scalar, argument.kind.depth) {
                (Shape::Grid { .. }, Scalar::String, 1 | 2) => true,
                (Shape::Grid { .. }, Scalar::Int | Scalar::Long | Scalar::Char, 2) => true,
                (Shape::Values(parts), Scalar::Int | Scalar::Long, 0) => matches!(parts[..], [Part::Field(_)]),
                (Shape::Values(_), Scalar::Int | Scalar::Long, 1) => is_in_brackets,
                (Shape::List(..), Scalar::Int | Scalar::Long, 2) => is_in_brackets,
                _ => false,
            };
            if !suits {
                return Err(Flaw::new(
                    text,
                    say!(FILE_ARGUMENT_TYPE, argument.name.as_str(), argument.kind.to_string()),
                ));
            }
        }
        Ok(())
    }
}
