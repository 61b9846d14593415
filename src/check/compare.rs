//! Holds a program's output against the right answers, as a judge would.

use super::case::{Answer, Case, output_of, unsolved};
use super::verdict::Verdict;
use crate::maze::Maze;
use crate::problem::{BadRoute, with_case_number};

/// Stands for a wrong answer of several parts, whose first number is right.
pub const WRONG_IN_DETAIL: Answer = Answer::MAX;

/// The first case that an output gets wrong.
pub struct Wrong {
    pub index: usize,
    /// The lines of output before it.
    pub line: usize,
    pub route: Option<BadRoute>,
}

/// The lines as a judge compares them: without white space at their ends, or blank lines at the end.
pub fn lines(output: &str) -> Vec<&str> {
    let output = output.trim_ascii_end();
    let lines = output.lines().flat_map(|line| line.trim_ascii_end().split('\r'));
    lines.map(str::trim_ascii_end).collect()
}

pub fn first_wrong(output: &str, cases: &[Case]) -> Option<Wrong> {
    first_unlike(output, cases, &|line| cases[0].problem.output.compared(line))
}

/// Lines are alike if `essence` gives the same for both.
fn first_unlike(output: &str, cases: &[Case], essence: &dyn Fn(&str) -> String) -> Option<Wrong> {
    let (problem, mut got, mut line) = (cases[0].problem, lines(output), 0);
    // A route of no moves is an empty line, which some print and some do not.
    let is_kept = |line: &&str| !line.is_empty() || !problem.output.prints_route();
    got.retain(is_kept);
    for (index, case) in cases.iter().enumerate() {
        let rest = got.get(line..).unwrap_or_default();
        let least = case.cost.filter(|_| problem.output.prints_route() && !case.is_by_reference);
        let right = match least.and_then(|least| problem.judge_route(&case.maze, &case.input, least, rest)) {
            Some(Err(route)) => return Some(Wrong { index, line, route: Some(route) }),
            Some(Ok(words)) => with_case_number(&words, index + 1),
            None => case.numbered(index + 1),
        };
        let right: Vec<&str> = lines(&right).into_iter().filter(is_kept).collect();
        let is_last = index + 1 == cases.len();
        let own = if is_last { rest } else { &rest[..right.len().min(rest.len())] };
        if own.len() != right.len()
            || own.iter().zip(&right).any(|(got, right)| got != right && essence(got) != essence(right))
        {
            return Some(Wrong { index, line, route: None });
        }
        line += right.len();
    }
    None
}

pub fn compare(output: &str, cases: &[Case]) -> Verdict {
    if first_wrong(output, cases).is_none() {
        return Verdict::Accepted;
    }
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let has_right_values = match is_simple(cases) {
        true => {
            answers_in(output, &cases[0].maze).into_iter().eq(cases.iter().map(Case::answer))
                || (cases.len() > 1 && unspaced(output) == unspaced(&output_of(cases)))
        }
        false => values(output) == values(&output_of(cases)) || first_unlike(output, cases, &values).is_none(),
    };
    if has_right_values { Verdict::BadFormat } else { Verdict::WrongAnswer }
}

/// Whether each answer is one number, or a yes or a no.
fn is_simple(cases: &[Case]) -> bool {
    cases[0].problem.output.is_simple() && !cases[0].is_by_reference
}

/// The numbers and words of a text, without its spaces, its capitals or the marks that part values.
fn values(text: &str) -> String {
    let parts = text.split(|symbol: char| symbol.is_whitespace() || ",;:[]()".contains(symbol));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// One answer for each case, if the output has just that many.
pub fn answers(output: &str, cases: &[Case]) -> Option<Vec<Answer>> {
    if is_simple(cases) {
        return Some(answers_in(output, &cases[0].maze)).filter(|answers| answers.len() == cases.len());
    }
    let Some(Wrong { index, line, route }) = first_wrong(output, cases) else {
        return Some(cases.iter().map(Case::answer).collect());
    };
    let (case, none) = (&cases[index], cases[index].problem.output.none());
    let own = lines(output).get(line..)?.join("\n");
    let usual = output_of(cases) + &none;
    let is_foreign =
        |symbol: char| symbol.is_alphabetic() && !usual.contains(symbol) && !case.problem.output.says(symbol);
    if own.is_empty()
        || index + 1 < cases.len()
        || (route.is_none() && !case.is_by_reference && own.contains(is_foreign))
    {
        return None;
    }
    let first = numbers_in(without_case_number(&own.to_ascii_lowercase()))
        .first()
        .copied()
        .filter(|_| case.problem.output.number().is_some());
    let last = match first {
        _ if values(&own) == values(&with_case_number(&none, index + 1)) => unsolved(&case.maze),
        first => first.unwrap_or(WRONG_IN_DETAIL),
    };
    let last = if last == case.answer() { WRONG_IN_DETAIL } else { last };
    Some(cases[..index].iter().map(Case::answer).chain([last]).collect())
}

/// The simple answers in `output`, whatever the case, the punctuation and the stray characters around them.
pub fn answers_in(output: &str, maze: &Maze) -> Vec<Answer> {
    let Some(problem) = maze.problem else { return Vec::new() };
    let words = |cost| without_case_number(&maze.answer(cost).to_ascii_lowercase()).to_owned();
    let [yes, no] = [Some(Default::default()), None].map(|cost| letters(&words(cost)));
    let mut answers = Vec::new();
    for line in output.split(['\n', '\r']).map(str::to_ascii_lowercase) {
        let line = without_case_number(&line);
        if problem.output.is_yes_or_no() {
            answers.extend(yes_or_no(line, [(&yes, 0), (&no, unsolved(maze))]));
        } else {
            answers.extend(numbers_in(line));
            answers.extend(std::iter::repeat_n(unsolved(maze), times_said(&no, &letters(line))));
        }
    }
    answers
}

fn letters(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// Other problems want "Case #1: " or "Part 1: " before each answer, and the habit travels.
fn without_case_number(line: &str) -> &str {
    let number = ["case", "part"]
        .iter()
        .find_map(|label| line.trim_start().strip_prefix(label))
        .map(|rest| rest.trim_start_matches([' ', '#']));
    number.map_or(line, |rest| rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit()))
}

fn numbers_in(mut line: &str) -> Vec<Answer> {
    let mut numbers = Vec::new();
    while let Some(start) = line.find(|symbol: char| symbol.is_ascii_digit()) {
        let sign = if line[..start].ends_with('-') { -1 } else { 1 };
        let rest = line[start..].trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        numbers.push(sign * line[start..line.len() - rest.len()].parse().unwrap_or(Answer::MAX));
        // "3.0" is 3.
        line = rest.strip_prefix('.').map_or(rest, |decimals| decimals.trim_start_matches('0'));
    }
    numbers
}

/// How many times `text` holds `message`. A message that is mistyped, but four fifths there, counts once.
fn times_said(message: &[u8], text: &[u8]) -> usize {
    if message.is_empty() {
        return 0;
    }
    let whole = text.windows(message.len()).filter(|window| *window == message).count();
    let is_mistyped = || text.len() < message.len() * 2 && common_length(message, text) * 5 >= message.len() * 4;
    if whole == 0 { usize::from(is_mistyped()) } else { whole }
}

/// The length of the longest common subsequence.
fn common_length(one: &[u8], other: &[u8]) -> usize {
    let mut row = vec![0; other.len() + 1];
    for letter in one {
        let above = row.clone();
        for (index, partner) in other.iter().enumerate() {
            row[index + 1] = if letter == partner { above[index] + 1 } else { row[index].max(above[index + 1]) };
        }
    }
    row[other.len()]
}

/// The answers that the letters of `line` are made of, each with at most one stray letter after it: "yesnnon" is two,
/// "none" is none.
fn yes_or_no(line: &str, known: [(&[u8], Answer); 2]) -> Vec<Answer> {
    let (all, mut answers, mut may_skip) = (letters(line), Vec::new(), false);
    let mut rest = &all[..];
    while !rest.is_empty() {
        let said = known.iter().filter(|(text, _)| !text.is_empty() && rest.starts_with(text));
        match said.max_by_key(|(text, _)| text.len()) {
            Some((text, answer)) => {
                answers.push(*answer);
                (rest, may_skip) = (&rest[text.len()..], true);
            }
            None if may_skip => (rest, may_skip) = (&rest[1..], false),
            None => return Vec::new(),
        }
    }
    answers
}
