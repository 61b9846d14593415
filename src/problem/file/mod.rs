//! Reads a problem file, and refuses one that cannot work, at the line of its mistake.

mod bounds;
mod entry;
mod fields;
mod rules;

pub use fields::{Field as FileField, Value, fields_of, file_of};
#[cfg(test)]
pub use rules::keys as rule_keys;

use super::function::Function;
use super::layout::{Field, Layout, Shape};
use super::output::Output;
use super::symbols::Symbols;
use super::{Definition, Interval, Limits, Reference, Translated};
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{GOAL, PORTAL, START};
use crate::maze::{Pieces, Puzzle, Question, Rules, Teleport, tile};
use crate::messages::{Argument, problem_files::*, say};
use entry::{Entry, Table, fault};
use toml::de::{DeTable, DeValue};

pub const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;

pub const KEYS: &[&str] = &[
    "version",
    "title",
    "statement",
    "function",
    "input",
    "count_from",
    "promises",
    "example",
    "symbols",
    "counts",
    "rules",
    "output",
    "bounds",
    "limits",
    "reference",
];
pub const OUTPUT_KEYS: &[&str] = &["found", "none", "zero", "wall", "directions", "any_route"];

fn parse(text: &str) -> Result<DeTable<'_>, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::new(ErrorCode::TooLarge, FILE_TOO_LARGE));
    }
    let not_toml =
        |error: toml::de::Error| fault(text, error.span().map_or(0, |it| it.start), say!(FILE_SYNTAX, error.message()));
    DeTable::parse(text).map(toml::Spanned::into_inner).map_err(not_toml)
}

/// `name` is the one that it has in the catalogue.
pub fn read(text: &str, name: Option<&str>) -> Result<Definition, Error> {
    let document = parse(text)?;
    let file = Table::new(text, &document, 0);
    let version = file.require("version", "1")?;
    if version.number::<u32>("1", |&version| version > 0)? > VERSION {
        return Err(version.fault(FILE_NEWER));
    }
    let file = file.only(KEYS)?;

    let title = translated(file.require("title", "\"My maze\"")?)?;
    let input = file.require("input", "\"{grid}\"")?;
    let layout = input.parsed(Layout::parse)?;
    let function = file.get("function").map(|entry| entry.parsed(Function::parse)).transpose()?;
    function.iter().try_for_each(|function| layout.check_against(function)).map_err(|flaw| input.flaw(flaw))?;
    let reference = file.get("reference").map(reference).transpose()?;
    let mut symbols = symbols(&file, &layout, reference.is_some())?;
    let (rules, ends, parameters) = rules::read(&file.table("rules")?, &layout, &symbols)?;
    count(&file.table("counts")?, &mut symbols, rules)?;
    let example = file.require("example", "\"\"\"…\"\"\"")?;
    let problem = Definition {
        text: text.into(),
        name: name.unwrap_or(title.english()).into(),
        statement: file.get("statement").map_or(Ok(Translated(vec![("en".into(), String::new())])), translated)?,
        example: example.text()?.lines().map(|line| format!("{line}\n")).collect(),
        puzzle: name.and_then(|name| name.parse().ok()).unwrap_or(Puzzle::Grid),
        count_from: file.get("count_from").map_or(Ok(0), |entry| entry.number("1", |from| (0..=1).contains(from)))?,
        output: output(&file.table("output")?.only(OUTPUT_KEYS)?, rules, &layout, function.is_some())?,
        bounds: bounds::read(&file, &layout, rules)?,
        limits: limits(&file.table("limits")?.only(&["seconds", "megabytes"])?)?,
        title,
        function,
        layout,
        symbols,
        ends,
        rules,
        parameters,
        reference,
    };
    check_cells(&problem, input)?;
    rules::check(&problem, &file)?;
    bounds::check(&problem, &file)?;
    check_example(&problem, example, &file).map(|()| problem)
}

fn translated(entry: &Entry) -> Result<Translated, Error> {
    let texts = match entry.value {
        DeValue::Table(_) => {
            entry.table()?.entries.iter().map(|it| Ok((it.key.into(), it.text()?.trim().into()))).collect()
        }
        _ => entry.text().map(|text| vec![("en".into(), text.trim().into())]),
    };
    Some(Translated(texts?)).filter(|texts| !texts.0.is_empty()).ok_or_else(|| entry.expected("\"My maze\""))
}

fn reference(entry: &Entry) -> Result<Reference, Error> {
    let table = entry.table()?.only(&["language", "source"])?;
    let Some(source) = table.get("source") else { return Ok(Reference::default()) };
    let known = ["c", "cpp", "java", "python", "javascript"].map(|name| (name, name));
    let language = table.require("language", "\"python\"")?.parsed(|word| super::template::look_up(word, &known))?;
    Ok(Reference { language: language.into(), source: source.text()?.into() })
}

fn limits(table: &Table) -> Result<Limits, Error> {
    Ok(Limits {
        seconds: table.get("seconds").map(|it| it.number("2", |it| (0.001..=600.0).contains(it))).transpose()?,
        megabytes: table.get("megabytes").map(|it| it.number("256", |it| (1..=65_536).contains(it))).transpose()?,
    })
}

fn symbols(file: &Table, layout: &Layout, has_reference: bool) -> Result<Symbols, Error> {
    let (mut symbols, table, input) = (Symbols::default(), file.table("symbols")?, file.require("input", "")?);
    match (layout.grid(), table.entries.is_empty()) {
        (Some(_), true) => return Err(table.fault(FILE_NEEDS_SYMBOLS)),
        (None, false) => return Err(table.fault(FILE_SYMBOLS_UNUSED)),
        (None, true) => {
            let ground = if layout.lists.iter().any(|list| list == "floor") { "wall" } else { "floor" };
            symbols.add_listed(ground).map_err(|flaw| input.flaw(flaw))?;
        }
        (Some(_), false) => {}
    }
    let unknown =
        |symbols: &Symbols| symbols.all.iter().find(|it| it.first_tile().is_none() && !has_reference).cloned();
    for entry in &table.entries {
        entry.parsed(|meaning| symbols.add(entry.key, meaning))?;
        unknown(&symbols).map_or(Ok(()), |symbol| Err(entry.fault(say!(FILE_NEEDS_REFERENCE, symbol.key))))?;
    }
    layout.lists.iter().try_for_each(|list| symbols.add_listed(list)).map_err(|flaw| input.flaw(flaw))?;
    let place = layout.places.iter().find(|place| !has_reference && !["start", "goal"].contains(&place.as_str()));
    match unknown(&symbols).map(|symbol| symbol.key).or(place.cloned()) {
        Some(name) => Err(input.fault(say!(FILE_NEEDS_REFERENCE, name))),
        None => Ok(symbols),
    }
}

fn count(table: &Table, symbols: &mut Symbols, rules: Rules) -> Result<(), Error> {
    for symbol in &mut symbols.all {
        symbol.count = match symbol.first_tile() {
            Some(START | GOAL) if rules.question == Question::Route && symbol.codes.len() == 1 => Interval::ONE,
            Some(PORTAL..) if rules.teleport == Teleport::Forced => Interval::NONE_OR_TWO,
            _ => Interval::ANY,
        };
    }
    for entry in &table.entries {
        if !symbols.all.iter().any(|symbol| symbol.key == entry.key) {
            return Err(entry.unknown_key(symbols.all.iter().map(|symbol| symbol.key.as_str())));
        }
        for symbol in symbols.all.iter_mut().filter(|symbol| symbol.key == entry.key) {
            symbol.count = entry.interval()?;
            if symbol.count.least < 0 || symbol.codes.len() > tile::LETTERS {
                return Err(entry.fault(say!(FILE_BAD_COUNT, entry.key, tile::LETTERS)));
            }
        }
    }
    Ok(())
}

fn output(table: &Table, rules: Rules, layout: &Layout, is_json: bool) -> Result<Output, Error> {
    let mut output = Output::new(rules.question, is_json);
    for entry in &table.entries {
        let lines = || entry.parsed(|text| super::output::parse(text, rules.question));
        let words = || entry.parsed(super::output::parse_words);
        match (entry.key, entry.value) {
            ("found", _) => output.found = lines()?,
            ("none", _) => output.none = words()?,
            ("zero", _) => output.zero = Some(words()?),
            ("wall", _) => output.wall = Some(entry.word()?.into()),
            ("directions", _) => {
                let letters = entry.text()?.chars().collect::<Vec<_>>().try_into().ok();
                let are_distinct =
                    |it: &[char; 4]| (0..4).all(|at| !it[at].is_whitespace() && !it[..at].contains(&it[at]));
                output.directions = letters.filter(are_distinct).ok_or_else(|| entry.expected("\"NESW\""))?;
            }
            (_, &DeValue::Boolean(any)) => output.any_route = any.then_some(Interval::ANY),
            _ => output.any_route = Some(entry.interval()?),
        }
    }
    match (output.unsuited(rules, layout.has(Field::Levels)), table.get("found")) {
        (Some(cause), Some(found)) => Err(found.fault(cause)),
        _ => Ok(output),
    }
}

/// Refuses symbols that the layout has no way to write.
fn check_cells(problem: &Definition, input: &Entry) -> Result<(), Error> {
    let is_grid = |shape: &Shape| matches!(shape, Shape::Grid { .. });
    let grid = problem.layout.lines.iter().position(|line| is_grid(&line.shape));
    let (symbols, kind) = (&problem.symbols, problem.function.as_ref().zip(grid).map(|(it, at)| it.arguments[at].kind));
    let is_packed = kind.map_or(problem.layout.grid() == Some(false), |kind| kind.depth == 1);
    if is_packed && !symbols.are_single() {
        return Err(input.fault(FILE_NEEDS_SPACES));
    }
    let is_numeric = kind.is_some_and(|kind| matches!(kind.scalar, super::Scalar::Int | super::Scalar::Long));
    if is_numeric && !symbols.are_numbers() { Err(input.fault(FILE_NEEDS_NUMBERS)) } else { Ok(()) }
}

/// The example must be read, and the rules must have a meaning on it.
fn check_example(problem: &Definition, example: &Entry, file: &Table) -> Result<(), Error> {
    let reading = problem.read_input(&problem.example).map_err(|error| {
        // The cause alone, since its place is the example's and not the file's.
        let cause = error.line.and(error.phrase.arguments.last().cloned()).unwrap_or(Argument::Phrase(error.phrase));
        example.inner_fault(error.line, say!(FILE_BAD_EXAMPLE, cause))
    })?;
    let maze = problem.bare_maze(&reading.inputs[0]);
    match crate::rules::check(&maze, &Pieces::of(&maze)) {
        Err(error) if problem.reference.is_none() => Err(file.table("rules")?.fault(error.phrase)),
        _ => Ok(()),
    }
}
