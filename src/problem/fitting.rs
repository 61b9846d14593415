//! Which problems of the catalogue a pasted input could belong to.

use super::Problem;
use super::read::{Reading, Sections};
use crate::maze::Question;
use crate::read::lex::Source;

/// The problems whose input `text` could be, likeliest first. One that reads it only by forgiving something, or whose
/// bounds it passes, is left out where another fits exactly.
pub fn fitting_problems(text: &str) -> Vec<Problem> {
    let source = Source::new(text, None);
    let sections = Sections::of(&source);
    let rate = |&problem: &Problem| {
        let Reading { inputs, is_exact, .. } = problem.read_sections(&source, &sections).ok()?;
        let is_whole = problem.holds_many_cases() || inputs.len() <= sections.inputs.len();
        let misfit = (!is_exact, !is_whole || !inputs.iter().all(|input| problem.allows(input)));
        let is_used =
            |codes: &std::ops::Range<u32>| inputs.iter().flat_map(|it| &it.cells).any(|it| codes.contains(it));
        let unused = problem.symbols.all.iter().filter(|symbol| !is_used(&symbol.codes)).count();
        let range = problem.symbols.all.last().map_or(0, |last| last.codes.end);
        let is_flood = problem.rules.question != Question::Route;
        Some((misfit, (sections.skips_text && !is_named(problem, text), unused, range, is_flood), problem))
    };
    let mut fits: Vec<_> = Problem::ALL.iter().filter_map(rate).collect();
    fits.sort_by_key(|&(misfit, rank, _)| (misfit, rank));
    let best = fits.first().map(|&(misfit, ..)| misfit);
    fits.into_iter().filter(|&(misfit, ..)| Some(misfit) == best).map(|(.., problem)| problem).collect()
}

/// Whether the page around the input has the problem's title, or its function's name.
fn is_named(problem: Problem, text: &str) -> bool {
    let titles = problem.title.0.iter().filter_map(|(_, title)| Some(title.split_once([':', '：'])?.1.trim()));
    titles.chain(problem.function.iter().map(|function| function.name.as_str())).any(|name| text.contains(name))
}
