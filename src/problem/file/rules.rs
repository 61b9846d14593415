//! `[rules]`: the settings of `grid` text under the same names, and the ends that lie in corners.

use super::entry::Table;
use crate::error::Error;
use crate::maze::Rules;
use crate::maze::tile::{GOAL, START};
use crate::messages::{problem_files::*, say};
use crate::problem::layout::Layout;
use crate::problem::template::{Flaw, look_up, with_offset};
use crate::problem::{Corner, Definition, End, Parameter, Symbol, Symbols};

const ENDS: [&str; 2] = ["start", "goal"];

/// The layout gives the levels.
pub fn keys() -> impl Iterator<Item = &'static str> {
    let settings = Rules::default().settings().into_iter().map(|(name, _)| name);
    ENDS.into_iter().chain(settings.filter(|&name| name != "levels"))
}

pub fn read(table: &Table, layout: &Layout, symbols: &Symbols) -> Result<(Rules, [End; 2], Vec<Parameter>), Error> {
    let (mut rules, mut parameters) = (Rules::default(), Vec::new());
    let mut ends = ENDS.map(|end| layout.places.iter().position(|place| place == end).map_or(End::Drawn, End::Place));
    if symbols.all.iter().any(Symbol::is_heights) {
        rules.set("numbers", "heights").map_err(|cause| table.fault(cause))?;
    }
    for entry in &table.entries {
        if !keys().any(|key| key == entry.key) {
            return Err(entry.unknown_key(keys()));
        }
        let value = entry.word()?;
        if let Some(index) = ENDS.iter().position(|&end| end == entry.key) {
            let corner = End::Corner(entry.parsed(|name| look_up(name, Corner::NAMES))?);
            if std::mem::replace(&mut ends[index], corner) != End::Drawn {
                return Err(entry.fault(say!(FILE_END_TWICE, entry.key)));
            }
        } else if let Some(field) = value.strip_prefix('{').and_then(|value| value.strip_suffix('}')) {
            let (name, offset) = with_offset(field.trim());
            let number = layout.numbers.iter().position(|known| known == name);
            let number =
                number.ok_or_else(|| entry.flaw(Flaw::new(name, say!(FILE_NEEDS_FIELD, format!("{{{name}}}")))))?;
            parameters.push(Parameter { rule: entry.key.into(), number, offset });
        } else {
            rules.set(entry.key, value).map_err(|cause| entry.fault(cause))?;
        }
    }
    Ok((rules, ends, parameters))
}

/// Each end that the question needs is given in just one way, and each rule can take every value of its number.
pub fn check(problem: &Definition, file: &Table) -> Result<(), Error> {
    let wanted = problem.bare_maze(&problem.blank([1, 1, 1])).wanted_ends();
    for (index, end) in [START, GOAL].into_iter().enumerate() {
        let (is_drawn, is_set) = (problem.symbols.has(end), problem.end(end) != End::Drawn);
        if is_drawn && is_set {
            return Err(file.table("symbols")?.fault(say!(FILE_END_TWICE, ENDS[index])));
        }
        if wanted[index] && !is_drawn && !is_set && problem.reference.is_none() {
            return Err(file.table("symbols")?.fault(say!(FILE_NEEDS_END, ENDS[index])));
        }
    }
    for parameter in &problem.parameters {
        let (name, bound) = (&problem.layout.numbers[parameter.number], problem.bounds.numbers[parameter.number]);
        let values = [bound.least, bound.nearest(i64::MAX, &problem.blank([1, 1, 1]))];
        if let Some(value) = values.into_iter().find(|&value| !problem.accepts_number(parameter.number, value)) {
            let cause = say!(FILE_RULE_BOUND, parameter.rule.as_str(), value.to_string());
            return Err(file.table("bounds")?.require(name, "")?.fault(cause));
        }
    }
    Ok(())
}
