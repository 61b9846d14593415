//! A problem file from a sample input. Layouts are proposed, likeliest first, and the first under which the sample reads
//! is taken. Then the symbols and the bounds are drawn from what was read. Every guess is told.

mod arguments;
mod lines;
mod symbols;

use super::file::{self, FileField, Value, file_of};
use super::layout::{Field, Layout};
use super::read::{Sections, filled_lines, lex};
use super::{Definition, Input};
use crate::error::{Error, ErrorCode};
use crate::messages::{Phrase, problem_files::*, say};

/// A sample is small. This bounds the work of trying every layout on it.
const MAX_BYTES: usize = 100_000;
/// Sides reach at least this, even where the sample is smaller. Nearly every statement allows it.
const LEAST_LONGEST_SIDE: u32 = 8;

pub struct Draft {
    pub fields: Vec<FileField>,
    pub assumptions: Vec<Phrase>,
}

/// One way to read a sample.
#[derive(Clone, Default)]
struct Proposal {
    layout: String,
    function: Option<String>,
    count_from: i64,
    /// How many cases it expects, if the sample says.
    cases: Option<usize>,
    /// Whatever could be a cell.
    words: Vec<String>,
}

/// `program` is the source of a solution, in which to look for a function's name.
pub fn draft(sample: &str, program: Option<&str>) -> Result<Draft, Error> {
    if sample.len() > MAX_BYTES {
        return Err(Error::new(ErrorCode::TooLarge, DRAFT_TOO_LARGE));
    }
    let source = lex(sample, ["\\".to_owned()].into_iter().filter(|_| sample.contains('/')));
    let section = Sections::of(&source).inputs.first().cloned().unwrap_or_default();
    let lines = filled_lines(&source, section.clone(), !source.bytes.starts_with(b"> "));
    let lines: Vec<String> = lines.iter().map(|line| source.spelling(line)).collect();
    let example = lines.join("\n") + "\n";
    let has_gap = source.get(&source.trim(section.clone())).windows(2).any(|pair| pair == b"\n\n");
    let proposals =
        arguments::proposals(&source, section, program).into_iter().chain(lines::proposals(&lines, has_gap));
    let mut drafts = proposals.filter_map(|proposal| proposal.complete(&example));
    drafts.next().ok_or_else(|| Error::new(ErrorCode::WrongFormat, DRAFT_UNREADABLE))
}

impl Draft {
    pub fn text(&self) -> String {
        file_of(&self.fields)
    }
}

impl Proposal {
    fn head(&self, example: &str) -> Vec<FileField> {
        let top = [("version", "1"), ("title", "My problem"), ("input", &self.layout), ("example", example)];
        let mut fields: Vec<_> = top.map(|(key, value)| FileField::new("", key, value)).into();
        fields.extend(self.function.iter().map(|function| FileField::new("", "function", function)));
        fields.extend((self.count_from == 1).then(|| FileField::new("", "count_from", 1)));
        fields.push(FileField::empty_table("reference"));
        fields
    }

    /// The sample's cases, read with every word for a symbol and any bounds.
    fn read(&self, example: &str, layout: &Layout) -> Option<(Definition, Vec<Input>)> {
        let mut fields = self.head(example);
        let names = sides(layout).into_iter().chain(layout.numbers.iter().map(String::as_str));
        fields.extend(names.map(|name| FileField::new("bounds", name, "1 to 100")));
        fields.extend(symbols::keys(&self.words).iter().map(|key| FileField::new("symbols", key, "other")));
        let loose = file::read(&file_of(&fields), None).ok()?;
        let reading = loose.read_input(example).ok().filter(|reading| reading.notes.is_empty())?;
        Some((loose, reading.inputs)).filter(|(_, inputs)| self.cases.is_none_or(|cases| cases == inputs.len()))
    }

    fn complete(&self, example: &str) -> Option<Draft> {
        let layout = Layout::parse(&self.layout).ok()?;
        let (loose, inputs) = self.read(example, &layout)?;
        let shown = self.function.clone().unwrap_or_else(|| self.layout.lines().collect::<Vec<_>>().join(" / "));
        let mut draft = Draft { fields: self.head(example), assumptions: vec![say!(DRAFT_LAYOUT, shown)] };
        draft.assumptions.extend((!layout.places.is_empty()).then(|| say!(DRAFT_COUNTS_FROM, self.count_from as u64)));
        let mut promises = symbols::describe(&loose, &inputs, &mut draft);
        if inputs.iter().all(|input| input.rows == input.cols) && !layout.has(Field::Size) {
            promises.push("square".into());
            draft.assumptions.push(DRAFT_SQUARE.into());
        }
        draft.add_bounds(&layout, &inputs, promises.iter().any(|promise| promise == "outer wall"));
        let value = Value::List(promises);
        draft.fields.extend(
            (value != Value::List(Vec::new())).then(|| FileField { value, ..FileField::new("", "promises", "") }),
        );
        draft.assumptions.push(DRAFT_NO_OTHER_PROMISE.into());
        // A wrong guess at where counting begins puts an end in a wall.
        let problem = file::read(&draft.text(), None).ok()?;
        problem.read_input(example).ok()?.inputs.iter().all(|input| problem.allows(input)).then_some(draft)
    }
}

fn sides(layout: &Layout) -> Vec<&'static str> {
    let flat: &[_] = if layout.has(Field::Size) { &["size"] } else { &["rows", "cols"] };
    layout.has(Field::Levels).then_some("levels").into_iter().chain(flat.iter().copied()).collect()
}

impl Draft {
    fn add_bounds(&mut self, layout: &Layout, inputs: &[Input], has_outer_wall: bool) {
        let mut told = Vec::new();
        let mut bound = |name: &str, usual: [i64; 2], seen: &dyn Fn(&Input) -> i64| {
            let [least, most] = inputs.iter().map(seen).fold(usual, |[least, most], it| [least.min(it), most.max(it)]);
            self.fields.push(FileField::new("bounds", name, format!("{least} to {most}")));
            told.push(say!(DRAFT_BOUND, name, least.to_string(), most.to_string()).into());
        };
        let usual = [if has_outer_wall { 3 } else { 2 }, LEAST_LONGEST_SIDE.into()];
        for side in sides(layout) {
            match side {
                "levels" => bound(side, [1, 3], &|input| input.levels.into()),
                "cols" => bound(side, usual, &|input| input.cols.into()),
                _ => bound(side, usual, &|input| input.rows.into()),
            }
        }
        for (index, name) in layout.numbers.iter().enumerate() {
            bound(name, [1, 1], &|input| input.numbers[index]);
        }
        self.assumptions.push(say!(DRAFT_BOUNDS, told));
    }
}
