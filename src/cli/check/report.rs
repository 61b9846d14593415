//! A check's report, for a terminal or for an autograder.

use super::messages;
use crate::check::{Failure, Limits, Report, Submission, Verdict};
use crate::job::Options;
use crate::maze::Ice;
use crate::maze::Puzzle;
use crate::maze::tile::{ICE, PORTAL};
use crate::messages::{Phrase, Template, command, say};
use crate::problem::Problem;
use crate::solve::solve;

/// What fits a terminal.
const MOST_LINES: usize = 30;
const WIDTH: usize = 100;

pub fn json(report: &Report, submission: &Submission) -> String {
    let failure = report.failure.as_ref();
    let mistake = failure.and_then(|failure| failure.mistake);
    let object = serde_json::json!({
        "verdict": report.verdict.name(),
        "cases": report.cases,
        "input": failure.map(|failure| &failure.input),
        "expected": failure.map(|failure| &failure.expected),
        "got": failure.map(|failure| &failure.got),
        "errors": failure.map(|failure| &failure.errors).or(submission.compile_errors.as_ref()),
        "mistake": mistake.map(|mistake| mistake.name),
        "explanation": mistake.map(|mistake| mistake.explanation.english),
        "lesson": mistake.map(|mistake| format!("lessons/{}", mistake.lesson)),
        "hints": failure.iter().flat_map(|failure| &failure.hints).map(|hint| hint.english).collect::<Vec<_>>(),
        "route": failure.and_then(|failure| failure.route.as_ref()).map(|route| route.reason.english()),
        "notes": submission.notes().iter().map(Phrase::english).collect::<Vec<_>>(),
        "prints": submission.debugging_lines(),
        "seconds": (submission.used.seconds * 1000.0).round() / 1000.0,
        "megabytes": submission.used.megabytes.ceil() as u64,
    });
    format!("{object}\n")
}

pub fn text(problem: Problem, report: &Report, submission: &Submission) -> String {
    let (title, cases) = (report.verdict.title(), report.cases);
    let heading = match report.verdict {
        Verdict::Accepted => say!(messages::ACCEPTED, title, cases),
        Verdict::DoesNotCompile => say!(messages::NOT_RUN, title),
        _ => say!(messages::FAILED, title, cases),
    };
    let mut parts = vec![format!("{heading}\n")];
    if report.verdict == Verdict::Accepted || report.verdict.is_over_a_limit() {
        parts.push(usage(report.verdict, submission));
    }
    if let Some(errors) = &submission.compile_errors {
        let first: Vec<_> = errors.lines().take(MOST_LINES).collect();
        parts.push(block(messages::COMPILER.into(), &first.join("\n")));
    }
    if let Some(failure) = &report.failure {
        parts.extend(failure_parts(problem, report.verdict, failure, submission.is_call()));
    }
    parts.extend(submission.notes().iter().map(|note| paragraph(&note.english())));
    parts.join("\n")
}

/// What the program used, beside the limits. Of one that was stopped, only the limit that it met.
fn usage(verdict: Verdict, Submission { used, limits, .. }: &Submission) -> String {
    let Limits { judge_seconds, judge_megabytes, allowed } = *limits;
    let line = |name: &'static Template, used: String, judge: Option<f64>, allowed: f64, unit: &str| {
        let allowed = format!("{allowed} {unit}");
        let limits = match judge {
            Some(judge) => say!(messages::LIMITS, format!("{judge} {unit}"), allowed),
            None => say!(messages::OWN_LIMIT, allowed),
        };
        let used = if verdict == Verdict::Accepted { format!("{used} {unit}") } else { messages::OVER.english.into() };
        format!("{:<8}{used:<9}{limits}\n", name.english)
    };
    let time = line(messages::TIME, format!("{:.2}", used.seconds), judge_seconds, allowed.seconds, "s");
    let memory =
        line(messages::MEMORY, used.megabytes.ceil().max(1.0).to_string(), judge_megabytes, allowed.megabytes, "MB");
    match verdict {
        Verdict::TooSlow => time,
        Verdict::TooMuchMemory => memory,
        _ => time + &memory,
    }
}

fn failure_parts(problem: Problem, verdict: Verdict, failure: &Failure, is_call: bool) -> Vec<String> {
    let mut parts = vec![block(messages::INPUT.into(), &failure.input)];
    if failure.input.lines().count() > MOST_LINES || failure.input.lines().any(|line| line.len() > WIDTH) {
        parts.push(paragraph(messages::INPUT_CUT_SHORT.english));
    }
    parts.extend(route(problem, failure));
    parts.extend(failure.route.iter().map(|route| paragraph(&route.reason.english())));
    parts.push(if verdict == Verdict::BadFormat { difference(failure) } else { outputs(failure, is_call) });
    if !failure.errors.is_empty() {
        parts.push(block(messages::ERRORS.into(), &failure.errors));
    }
    if let Some(mistake) = failure.mistake {
        let (name, lesson) = (say!(messages::MISTAKE, mistake.name), say!(messages::LESSON, mistake.lesson));
        parts.push(format!("{name}\n{}{lesson}\n", paragraph(mistake.explanation.english)));
    } else if verdict == Verdict::WrongAnswer
        && failure.hints.is_empty()
        && failure.route.is_none()
        && !failure.case.is_by_reference
    {
        parts.push(paragraph(messages::NO_KNOWN_MISTAKE.english));
    }
    parts.extend(failure.hints.iter().map(|hint| paragraph(hint.english)));
    parts
}

/// Text under a title, cut to fit. A program's output must not drive the terminal, so control characters are escaped.
fn block(title: Phrase, text: &str) -> String {
    let shown = |line: &str| {
        let plain =
            |symbol: char| if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() };
        let more = if line.chars().count() > WIDTH { " [...]" } else { "" };
        format!("  {}{more}\n", line.chars().take(WIDTH).map(plain).collect::<String>())
    };
    let count = text.lines().count();
    let lines: String = text.lines().take(if count > MOST_LINES { 5 } else { count }).map(shown).collect();
    format!("{title}\n{lines}{}", if count > MOST_LINES { "  [...]\n" } else { "" })
}

fn paragraph(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < 80) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.into()),
        }
    }
    lines.join("\n") + "\n"
}

fn outputs(failure: &Failure, is_call: bool) -> String {
    let got = if failure.got.trim().is_empty() { messages::NOTHING.english } else { &failure.got };
    block(messages::EXPECTED.into(), &failure.expected)
        + &block(if is_call { messages::RETURNED } else { messages::GOT }.into(), got)
}

/// Both outputs in quotes, with line feeds and the like spelt out, and a mark under the first difference.
fn difference(failure: &Failure) -> String {
    let [expected, got] =
        [&failure.expected, &failure.got].map(|text| format!("\"{}\"", text.replace("\r\n", "\n").escape_default()));
    let same = expected.chars().zip(got.chars()).take_while(|(one, other)| one == other).count();
    block(messages::EXPECTED.into(), &expected)
        + &block(messages::GOT.into(), &format!("{got}\n{}^", " ".repeat(same.min(WIDTH))))
}

/// The wrong case in the problem's own symbols, with an arrow after each cell that the route leaves. That is the right
/// route, unless the program printed a wrong one.
fn route(problem: Problem, failure: &Failure) -> Option<String> {
    const ARROWS: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']];
    let Failure { case, number, route: printed, .. } = failure;
    let (maze, fits) = (&case.maze, case.maze.rows as usize <= MOST_LINES && 2 * case.maze.cols as usize <= WIDTH);
    let is_shown = fits && !case.is_by_reference;
    let right = || solve(maze, &Options::default()).ok().map(|it| it.route).filter(|route| route.len() > 1);
    let route = is_shown.then(|| printed.as_ref().map(|printed| printed.walked.clone()).or_else(right))??;
    let (mut marks, mut moves) = (vec![' '; maze.tiles.len()], String::new());
    for step in route.windows(2) {
        let [from, to] = [step[0], step[1]].map(|cell| case.input.coordinates(cell).map(|it| it as usize));
        let near = |axis: usize| (to[axis] + 1).wrapping_sub(from[axis]);
        let beside = ARROWS.get(near(1)).and_then(|row| row.get(near(2))).filter(|_| from[0] == to[0]);
        let (arrow, mark) = (*beside.unwrap_or(&'»'), &mut marks[step[0] as usize]);
        *mark = match [(*mark).min(arrow), (*mark).max(arrow)] {
            [' ', _] => arrow,
            [one, other] if one == other => arrow,
            ['←', '→'] | ['←' | '→', '↔'] => '↔',
            ['↑', '↓'] | ['↑' | '↓', '↕'] => '↕',
            _ => '•',
        };
        moves.push(arrow);
    }
    printed.iter().filter_map(|printed| printed.refused).for_each(|cell| marks[cell as usize] = '✗');
    // An input with no grid has no symbols of its own.
    let or_usual = |(own, &tile): (String, _)| {
        if own.is_empty() { Puzzle::Grid.symbol(tile).map_or('?', char::from).into() } else { own }
    };
    let symbols: Vec<String> = problem.rows_of(&case.input).flatten().zip(maze.tiles.iter()).map(or_usual).collect();
    let width = symbols.iter().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    let width = width + usize::from(width > 1);
    let cells: Vec<String> =
        symbols.iter().zip(marks).map(|(symbol, mark)| format!("{symbol:>width$}{mark}")).collect();
    let rows: Vec<String> =
        cells.chunks(maze.cols as usize).map(|row| row.concat().trim_end().to_owned() + "\n").collect();
    let rows = rows.chunks(case.input.rows as usize).map(<[_]>::concat).collect::<Vec<_>>().join("\n");
    if printed.is_some() {
        return Some(block(command::OWN_ROUTE.into(), &rows));
    }
    let title = if failure.expected.trim_end() != case.line().trim_end() {
        say!(messages::ROUTE_OF_CASE, *number)
    } else {
        messages::ROUTE.into()
    };
    let count = route.len() - 1;
    let moves = match maze.rules.limit.filter(|&limit| count >= limit as usize) {
        Some(limit) => say!(messages::MOVES_TOO_LATE, count, moves, limit),
        // A slide or a teleport passes cells that are no moves.
        None if maze.rules.ice == Ice::All || [ICE, PORTAL].iter().any(|&it| problem.has(it)) => {
            say!(messages::WAYS, moves)
        }
        None => say!(messages::MOVES, count, moves),
    };
    Some(block(title, &rows) + &format!("  {moves}\n"))
}
