//! The ends as the text round a maze names them: `start = (3, 0)`, `goal = {row: 0, col: 5}` or `sr, sc = 4, 0`.

use super::conventions::Conventions;
use super::look::{Look, is_among, numbers};
use super::page::Page;
use super::walls::explains_digits;
use crate::read::lex::{Kind, Source, Span, Token, number};
use memchr::{memchr_iter, memmem};
use std::collections::VecDeque;

const ENDS: [&str; 2] = [
    "start starting entrance entry source src begin origin ball",
    "goal end ending exit destination dest dst target finish hole",
];
/// The letters that begin a name such as `sx` or `tc`.
const INITIALS: [&[u8]; 2] = [b"s", b"egt"];
const CHINESE_ENDS: [[&str; 2]; 2] = [["起点", "入口"], ["终点", "出口"]];
/// A row, a column, and the two whose order no one agrees on.
const AXES: [&str; 4] = ["row r i", "col column c j", "x", "y"];
/// Words that may stand between a name and its numbers, or be part of the name.
const FILLERS: &str =
    "is at pos position point cell node loc location coord index idx the new int make pair std tuple array np vec";

/// What a text says of the ends.
#[derive(Default)]
pub struct Named {
    /// Those of the start, then those of the goal, as row and column, where nothing casts doubt on them.
    pub places: [Vec<[u64; 2]>; 2],
    /// Numbers that may be the ends, to offer to a person.
    pub offered: Vec<u64>,
    pub is_column_first: bool,
    pub counts_from_one: bool,
    /// Some numbers or names may be places, so a guess would likely be wrong.
    pub has_others: bool,
}

pub fn read(page: &Page) -> Named {
    let source = page.source;
    // A comment is not code, unless the maze is in one too.
    let is_in_comment = page.blocks.first().is_some_and(|block| block.is_comment);
    let [mut code, mut comments] = [(); 2].map(|()| Parser::default());
    let (mut remarks, mut call, mut has_others) = (page.asides.clone(), Vec::new(), false);
    let (long_comments, mut conventions) = (long_comments(page), Conventions::of_maze(page));
    let is_live = |token: &Token| {
        let next = long_comments.partition_point(|comment| comment.end <= token.span.start);
        long_comments.get(next).is_none_or(|comment| token.span.start < comment.start)
    };
    remarks.extend(long_comments.iter().flat_map(|comment| source.lines(comment.clone())));
    for line in page.skipped().filter(|line| !matches!(line.look, Look::Parsed(_))) {
        has_others |= may_give_place(source, &line.text);
        conventions.read_line(source, &line.text, line.is_comment);
        if line.is_comment && !is_in_comment {
            remarks.push(line.text.clone());
            continue;
        }
        let tokens = source.tokens(line.text.clone()).filter(is_live);
        remarks.extend(
            tokens
                .clone()
                .filter(|token| token.kind == Kind::Comment)
                .map(|token| token.span.start + 1..token.span.end),
        );
        code.read_line(source, tokens.clone());
        call = numbers_of_call(source, tokens).unwrap_or(call);
    }
    for remark in &remarks {
        comments.read_line(source, source.tokens(remark.clone()));
        conventions.read_line(source, remark, true);
    }
    let (is_column_first, counts_from_one) = (conventions.is_column_first(), conventions.counts_from_one);
    let is_doubted = code.is_unclear || is_column_first || counts_from_one;
    let offered = [code.first_numbers(), call, comments.first_numbers()].into_iter().find(|numbers| numbers.len() == 4);
    let places = code.places();
    Named {
        offered: offered.unwrap_or_else(|| code.first_numbers()),
        is_column_first: is_column_first || code.has_fields_x_y,
        counts_from_one,
        has_others: has_others || places.iter().chain(&comments.places()).any(|places| !places.is_empty()),
        places: if is_doubted { Default::default() } else { places },
    }
}

/// What stands within `/* */` or triple quotes, unless a maze does.
fn long_comments(page: &Page) -> Vec<Span> {
    let (source, end) = (page.source, page.source.bytes.len());
    let tokens = source.tokens(0..if memmem::find(&source.bytes, b"/*").is_some() { end } else { 0 });
    let is_long = |token: &Token| token.kind == Kind::Comment && source.get(&token.span).starts_with(b"/*");
    let mut found: Vec<Span> = tokens.filter(is_long).map(|token| token.span.start + 1..token.span.end).collect();
    // The lexer has put a line end in place of each triple quote.
    let mut quotes = memchr_iter(b'\n', &source.bytes)
        .filter_map(|at| Some((at, source.written(&(at..at + 1)).get(..3)?)))
        .filter(|(_, written)| ["\"\"\"", "'''"].contains(written));
    while let Some((start, open)) = quotes.next() {
        found.push(start..quotes.find(|&(_, close)| close == open).map_or(end, |(at, _)| at));
    }
    found.retain(|comment| {
        let next = page.blocks.partition_point(|block| block.span.end <= comment.start);
        page.blocks.get(next).is_none_or(|block| block.span.start >= comment.end)
    });
    found.sort_by_key(|comment| comment.start);
    found.dedup_by(|inner, outer| inner.start < outer.end);
    found
}

/// The end and the axis that a name speaks of, or `None` if it says anything else.
fn meaning(source: &Source, word: &Span) -> Option<(Option<usize>, Option<usize>)> {
    let text = source.get(word);
    if !text.is_ascii() {
        let written =
            source.written(word).trim_end_matches(['是', '为', '在']).trim_end_matches("坐标").trim_end_matches("位置");
        return Some((
            Some(CHINESE_ENDS.iter().position(|names| names.iter().any(|name| written.ends_with(name)))?),
            None,
        ));
    }
    let axis = |part: &[u8]| AXES.iter().position(|names| is_among(part, names));
    if let [initial, letter] = text
        && let Some(end) = INITIALS.iter().position(|letters| letters.contains(&initial.to_ascii_lowercase()))
    {
        return Some((Some(end), Some(axis(&[*letter])?)));
    }
    let (mut end, mut along, mut has_other) = (None, None, false);
    for part in parts(text) {
        let own = (ENDS.iter().position(|names| is_among(part, names)), axis(part));
        // In `maze_start` the first word only says whose it is, but `start_time` is no place.
        has_other = own.0.is_none() && (has_other || (own.1.is_none() && !is_among(part, FILLERS)));
        (end, along) = (end.or(own.0), along.or(own.1));
    }
    (!has_other).then_some((end, along))
}

/// The words of `start_row`, `startRow` or `START_ROW`.
fn parts(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    let goes_on = |one: &u8, next: &u8| {
        one.is_ascii_alphabetic()
            && (next.is_ascii_lowercase() || (next.is_ascii_uppercase() && one.is_ascii_uppercase()))
    };
    name.chunk_by(goes_on).filter(|part| *part != b"_")
}

/// Hands the numbers of a statement to its names, in order.
#[derive(Default)]
struct Parser {
    /// The rows and the columns that were given for each end.
    values: [[Vec<u64>; 2]; 2],
    /// The names that still wait for numbers: an end, and an axis unless it takes a pair.
    waiting: VecDeque<(usize, Option<usize>)>,
    /// The end whose fields may follow.
    owner: Option<usize>,
    first_of_pair: Option<u64>,
    is_assigned: bool,
    depth: usize,
    is_unclear: bool,
    has_fields_x_y: bool,
}

impl Parser {
    fn read_line(&mut self, source: &Source, tokens: impl Iterator<Item = Token>) {
        let (mut tokens, mut previous) = (tokens.filter(|token| token.kind != Kind::Comment).peekable(), b' ');
        while let Some(token) = tokens.next() {
            let text = source.get(&token.span);
            let kind = if token.kind == Kind::Text && number(text).is_some() { Kind::Number } else { token.kind };
            match (kind, token.first) {
                (Kind::Word | Kind::Text, _) => match meaning(source, &token.span) {
                    Some((Some(end), axis)) => {
                        if std::mem::take(&mut self.is_assigned) {
                            self.waiting.clear();
                        }
                        (self.owner, self.first_of_pair, self.depth) = (Some(end), None, 0);
                        self.waiting.push_back((end, axis));
                    }
                    Some((None, Some(axis)))
                        if tokens
                            .peek()
                            .is_some_and(|next| next.kind == Kind::Number || b"=:".contains(&next.first)) =>
                    {
                        self.has_fields_x_y |= axis > 1 && self.owner.is_some();
                        self.waiting = self.owner.map(|end| (end, Some(axis))).into_iter().collect();
                    }
                    Some((None, None)) => {}
                    // A type, as in `Vec2(4, 0)`.
                    _ if self.is_assigned
                        && token.first.is_ascii_uppercase()
                        && tokens.peek().is_some_and(|next| next.kind == Kind::Open) => {}
                    _ => self.forget(),
                },
                (Kind::Number, _) => {
                    let is_computed =
                        tokens.peek().is_some_and(|next| b"+-*/".contains(&next.first) && text.last() != Some(&b'.'));
                    let is_argument = previous == b',' && !self.is_assigned && self.first_of_pair.is_none();
                    match number(text.strip_suffix(b".").or(text.strip_suffix(b".0")).unwrap_or(text))
                        .filter(|_| !is_computed && !is_argument)
                    {
                        Some(value) => self.take_number(value),
                        None => self.forget(),
                    }
                }
                (Kind::Open, _) => self.depth += 1,
                (Kind::Close, _) => self.depth = self.depth.saturating_sub(1),
                (_, b'=' | b':') if previous != b'=' => (self.is_assigned, self.first_of_pair) = (true, None),
                (_, b',' | b'.') => {}
                _ => self.forget(),
            }
            previous = token.first;
        }
        if self.depth == 0 {
            self.forget();
        }
    }

    fn forget(&mut self) {
        self.waiting.clear();
        (self.owner, self.first_of_pair, self.is_assigned, self.depth) = (None, None, false, 0);
    }

    fn take_number(&mut self, value: u64) {
        match (self.waiting.front().copied(), self.first_of_pair.take()) {
            (Some((_, None)), None) => return self.first_of_pair = Some(value),
            (Some((end, None)), Some(row)) => {
                self.values[end].iter_mut().zip([row, value]).for_each(|(values, value)| values.push(value))
            }
            (Some((end, Some(axis))), _) => {
                self.is_unclear |= axis > 1;
                self.values[end][axis % 2].push(value);
            }
            // More numbers than a place has.
            (None, _) => self.is_unclear |= self.owner.is_some(),
        }
        self.waiting.pop_front();
    }

    fn places(&self) -> [Vec<[u64; 2]>; 2] {
        self.values.each_ref().map(|[rows, cols]| rows.iter().zip(cols).map(|(&row, &col)| [row, col]).collect())
    }

    fn first_numbers(&self) -> Vec<u64> {
        self.places().iter().filter_map(|places| places.last()).flatten().copied().collect()
    }
}

/// The four numbers of a call such as `bfs(maze, (4, 0), (0, 5))`.
fn numbers_of_call(source: &Source, tokens: impl Iterator<Item = Token>) -> Option<Vec<u64>> {
    let mut previous = Kind::Mark;
    let arguments =
        tokens.skip_while(|token| std::mem::replace(&mut previous, token.kind) != Kind::Word || token.first != b'(');
    let values =
        arguments.filter(|token| token.kind == Kind::Number).take(5).map(|token| number(source.get(&token.span)));
    values.collect::<Option<Vec<_>>>().filter(|values| values.len() == 4)
}

/// Whether a line may give an end in some other way: by two numbers and a comma, or by a number and an end's name.
fn may_give_place(source: &Source, line: &Span) -> bool {
    let (text, written) = (source.get(line), source.written(line));
    let is_name = |part: &[u8]| ENDS.iter().any(|names| is_among(part, names)) || is_among(part, "sx sy sr sc si sj");
    let has_name = || parts(text).any(is_name) || CHINESE_ENDS.as_flattened().iter().any(|name| written.contains(name));
    let count = numbers(text).take(2).count();
    (count == 2 && text.contains(&b',') && !explains_digits(written)) || (count > 0 && has_name())
}
