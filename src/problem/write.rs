//! Cases to the text of an input, by the problem's layout.

use super::Definition;
use super::function::{Scalar, Type};
use super::input::Input;
use super::layout::{Field, Shape};
use super::symbols::Code;
use super::template::{Part, fill};

impl Definition {
    /// The cases as the judge gives them to a program. A function gets one JSON value a line.
    pub(crate) fn input_text<'a>(&self, inputs: impl IntoIterator<Item = &'a Input>) -> String {
        self.joined(inputs.into_iter().map(|input| self.case_text(input, |field| field)).collect())
    }

    /// As a program that takes the rows for the columns would want them.
    pub(crate) fn text_with_size_reversed<'a>(&self, inputs: impl IntoIterator<Item = &'a Input>) -> String {
        let reversed = |field| match field {
            Field::Rows => Field::Cols,
            Field::Cols => Field::Rows,
            other => other,
        };
        self.joined(inputs.into_iter().map(|input| self.case_text(input, reversed)).collect())
    }

    fn joined(&self, cases: Vec<String>) -> String {
        let count = if self.layout.is_counted { format!("{}\n", cases.len()) } else { String::new() };
        // Nothing but a blank line parts two grids that have no size.
        let is_bare = self.function.is_none() && !self.layout.has(Field::Rows) && !self.layout.has(Field::Size);
        let text = count + &cases.join(if is_bare && !self.holds_many_cases() { "\n" } else { "" });
        match &self.layout.end_mark {
            Some(mark) => format!("{text}{mark}\n"),
            None => format!("{}\n", text.trim_end()),
        }
    }

    /// The cases as the statement shows them, where a function's arguments have their names.
    pub(crate) fn shown_text<'a>(&self, inputs: impl IntoIterator<Item = &'a Input>) -> String {
        let Some(function) = &self.function else { return self.input_text(inputs) };
        let case = |input: &Input| {
            let named = function.arguments.iter().zip(self.arguments(input));
            named.map(|(argument, value)| format!("{} = {value}", argument.name)).collect::<Vec<_>>().join(", ") + "\n"
        };
        inputs.into_iter().map(case).collect()
    }

    /// The arguments of the function, each as JSON. Other problems have none.
    pub(crate) fn arguments(&self, input: &Input) -> Vec<String> {
        let arguments = self.function.iter().flat_map(|function| &function.arguments);
        let value = |(shape, kind): (&Shape, Type)| {
            let mut text = String::new();
            match shape {
                Shape::Grid { .. } => return self.grid_json(input, kind),
                Shape::List(list, parts) => {
                    self.write_list(*list, parts, input, &mut text);
                    return json_list(text.lines().map(String::from));
                }
                Shape::Values(parts) => fill(parts, &mut text, |field| self.value(field, input, 0)),
                Shape::Blank => {}
            }
            text.trim_end().into()
        };
        self.layout.lines.iter().map(|line| &line.shape).zip(arguments.map(|it| it.kind)).map(value).collect()
    }

    fn case_text(&self, input: &Input, source: fn(Field) -> Field) -> String {
        if self.function.is_some() {
            return self.arguments(input).join("\n") + "\n";
        }
        let (mut text, lines) = (String::new(), &self.layout.lines);
        for (index, line) in lines.iter().enumerate() {
            match line.shape {
                Shape::Blank => text.push('\n'),
                Shape::Values(ref parts) => fill(parts, &mut text, |field| self.value(source(field), input, 0)),
                Shape::List(list, ref parts) => self.write_list(list, parts, input, &mut text),
                Shape::Grid { spaced } => {
                    let parts_levels = lines.get(index + 1).is_some_and(|next| next.shape == Shape::Blank);
                    for (row, cells) in (0..).zip(self.rows_of(input)) {
                        text.extend((parts_levels && row > 0 && row % input.rows == 0).then_some('\n'));
                        text += &(cells.join(if spaced { " " } else { "" }) + "\n");
                    }
                }
            }
        }
        text
    }

    /// The grid's symbols, row by row. A cell that is in a list is plain ground there.
    pub(crate) fn rows_of(&self, input: &Input) -> impl Iterator<Item = Vec<String>> {
        let plain = self.symbols.plain();
        let text = move |&code: &Code| self.symbols.text(if self.symbols.of(code).is_listed() { plain } else { code });
        input.cells.chunks(input.cols as usize).map(move |row| row.iter().map(text).collect())
    }

    fn grid_json(&self, input: &Input, kind: Type) -> String {
        let quoted = |text: String| serde_json::Value::from(text).to_string();
        json_list(self.rows_of(input).map(|row| match kind.scalar {
            Scalar::String if kind.depth == 1 => quoted(row.concat()),
            Scalar::String | Scalar::Char => json_list(row.into_iter().map(quoted)),
            _ => json_list(row.into_iter()),
        }))
    }

    /// The code of the cells of a list. Lists come last among the symbols.
    pub(super) fn code_of_list(&self, list: usize) -> Code {
        self.symbols.all[self.symbols.all.len() - self.layout.lists.len() + list].codes.start
    }

    fn cells_of_list(&self, list: usize, input: &Input) -> impl Iterator<Item = u32> {
        let listed = self.code_of_list(list);
        (0..).zip(&input.cells).filter(move |&(_, &code)| code == listed).map(|(cell, _)| cell)
    }

    fn write_list(&self, list: usize, parts: &[Part<Field>], input: &Input, text: &mut String) {
        self.cells_of_list(list, input).for_each(|item| fill(parts, text, |field| self.value(field, input, item)));
    }

    fn value(&self, field: Field, input: &Input, item: u32) -> String {
        let coordinate = |cell, axis| i64::from(input.coordinates(cell)[axis as usize]) + self.count_from;
        let value = match field {
            Field::Levels => input.levels.into(),
            Field::Rows | Field::Size => input.rows.into(),
            Field::Cols => input.cols.into(),
            Field::Number(number) => input.numbers[number],
            Field::Place(place, axis) => coordinate(input.places[place], axis),
            Field::Count(list) => self.cells_of_list(list, input).count() as i64,
            Field::Item(_, axis) => coordinate(item, axis),
        };
        value.to_string()
    }
}

pub fn json_list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
