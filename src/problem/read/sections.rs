//! Finds the inputs on a page that was copied whole: what follows `Input:` or `Sample Input`, up to the next heading.

use crate::read::lex::{Source, Span};

/// A page that has these headings uses the plain ones for its prose.
const SAMPLE_HEADINGS: &[&str] = &["sample input", "example input", "样例输入", "输入样例", "예제 입력"];
const INPUT_HEADINGS: &[&str] = &["input", "输入", "입력"];
const EXAMPLE_HEADINGS: &[&str] = &["example", "示例"];
/// What follows one of these is not input.
const OTHER_HEADINGS: &[&str] = &[
    "sample output",
    "example output",
    "output",
    "expected",
    "explanation",
    "constraints",
    "样例输出",
    "输出样例",
    "输出",
    "解释",
    "예제 출력",
    "출력",
];
const COPY_BUTTONS: &[&str] = &["copy", "复制", "복사"];
/// No heading is longer, with its marks and its number.
const LONGEST_HEADING: usize = 40;

pub struct Sections {
    /// One for each example on a page, or else just one.
    pub inputs: Vec<Span>,
    pub skips_text: bool,
}

impl Sections {
    pub fn of(source: &Source) -> Self {
        let head = |line: Span| (source.spelling(&(line.start..line.end.min(line.start + LONGEST_HEADING))), line);
        let has_letter = |line: &Span| source.get(line).iter().take(LONGEST_HEADING).any(|&byte| byte >= b'A');
        let mut lines = source.filled_lines(source.all()).peekable();
        let first = lines.peek().map_or(0, |line| line.start);
        let heads: Vec<_> = lines.filter(has_letter).map(head).collect();
        let has = |headings| heads.iter().any(|(text, _)| after_heading(text, headings).is_some());
        let opening = [SAMPLE_HEADINGS, INPUT_HEADINGS, EXAMPLE_HEADINGS].into_iter().find(|headings| has(headings));
        let (mut inputs, mut from, mut skips_text) = (Vec::new(), opening.is_none().then_some(0), false);
        for (text, line) in &heads {
            let rest = match opening {
                Some(headings) => after_heading(text, headings),
                None => Some(text.as_str()).filter(|_| from.is_none() && is_assignment(text)),
            };
            if rest.is_some() || [OTHER_HEADINGS, EXAMPLE_HEADINGS].iter().any(|it| after_heading(text, it).is_some()) {
                skips_text |= from.is_none() && line.start > first;
                inputs.extend(from.map(|from| from..line.start));
                from = rest.map(|rest| line.end.min(line.start + text[..text.len() - rest.len()].chars().count()));
            }
            skips_text |= from.is_none();
        }
        inputs.extend(from.map(|from| from..source.bytes.len()));
        Self { inputs, skips_text }
    }
}

fn is_assignment(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, _)| name.trim_end().bytes().all(|byte| byte.is_ascii_alphabetic()))
}

/// What follows the heading that `line` begins with, as in `**Input:** k = 1` or `Sample Input 2`.
fn after_heading<'a>(line: &'a str, headings: &[&str]) -> Option<&'a str> {
    let strip = |text: &'a str, words: &[&str]| {
        let is_prefix = |word: &&&str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
        words.iter().find(is_prefix).map(|word| &text[word.len()..])
    };
    let is_filler = |symbol: char| symbol.is_whitespace() || "#*".contains(symbol);
    let (marks, title) = line.split_at(line.len() - line.trim_start_matches(is_filler).len());
    let rest = strip(title, headings)?;
    // "#input#" is a row of keys.
    if marks.ends_with('#') || rest.starts_with('#') {
        return None;
    }
    let rest = rest.trim_start_matches(|symbol: char| is_filler(symbol) || symbol.is_ascii_digit());
    match rest.strip_prefix(':') {
        Some(rest) => Some(rest.strip_prefix("**").filter(|_| marks.ends_with("**")).unwrap_or(rest)),
        None => Some(strip(rest, COPY_BUTTONS).unwrap_or(rest)).filter(|rest| rest.is_empty()),
    }
}
