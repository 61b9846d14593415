//! A function's arguments, named or in order. Lists may be written as in JSON, Python, C++ or Java.

use super::case::{CaseReader, whole_number};
use crate::error::Error;
use crate::messages::{Argument, problems::*, say};
use crate::problem::layout::{Field, Shape};
use crate::problem::template::{Part, fields, number_length};
use crate::problem::{Function, Scalar};
use crate::read::lex::{Kind, Span, Token, Tokens};

pub fn read(case: &mut CaseReader, function: &Function, section: Span) -> Result<(), Error> {
    // The first line may have a margin.
    let start = case.source.filled_lines(section.clone()).next().map_or(section.end, |line| line.start);
    let tokens = case.source.tokens(start..section.end);
    let mut parser = Parser { case, function, tokens, argument: 0 };
    while let Some(first) = parser.peek() {
        parser.arguments()?;
        parser.case.end_case(start_of(&first))?;
    }
    Ok(())
}

struct Parser<'a, 'b> {
    case: &'b mut CaseReader<'a>,
    function: &'b Function,
    tokens: Tokens<'a>,
    /// The one being read.
    argument: usize,
}

fn start_of(token: &Token) -> usize {
    token.span.start - usize::from(token.kind == Kind::Text)
}

impl Parser<'_, '_> {
    fn peek(&self) -> Option<Token> {
        self.tokens.clone().find(|token| token.kind != Kind::Comment)
    }

    fn take(&mut self, is_wanted: impl Fn(&Token) -> bool) -> Option<Token> {
        let mut rest = self.tokens.clone();
        let token = rest.find(|token| token.kind != Kind::Comment).filter(is_wanted)?;
        self.tokens = rest;
        Some(token)
    }

    fn take_mark(&mut self, marks: &[u8]) -> bool {
        self.take(|token| marks.contains(&token.first)).is_some()
    }

    /// Where the next token is, or where one is missing.
    fn here(&self) -> usize {
        self.peek().map_or(self.tokens.at, |token| start_of(&token))
    }

    fn missing(&self, at: usize) -> Error {
        let (problem, argument) = (self.case.problem, &self.function.arguments[self.argument]);
        let line = &problem.layout.lines[self.argument];
        let form = if argument.kind.depth == 1 && line.text.starts_with('[') {
            &line.text
        } else {
            &argument.kind.to_string()
        };
        self.case.refuse(at, say!(INPUT_NEEDS_ARGUMENT, argument.name.as_str(), form.replace(['{', '}'], "")))
    }

    fn arguments(&mut self) -> Result<(), Error> {
        let mut left: Vec<usize> = (0..self.function.arguments.len()).collect();
        while let Some(&next) = left.first() {
            let named = self.name()?.unwrap_or(next);
            self.argument = if left.contains(&named) { named } else { next };
            if self.argument != named {
                return Err(self.missing(self.here()));
            }
            left.retain(|&other| other != named);
            let at = self.here();
            match &self.case.problem.layout.lines[named].shape {
                Shape::Values(parts) => self.values(parts)?,
                Shape::List(_, parts) => self.list(&mut |parser| parser.values(parts))?,
                _ => self.list(&mut Self::row).and_then(|()| self.case.end_grid(at))?,
            }
            self.take_mark(b",;");
        }
        Ok(())
    }

    /// Takes `name =`, if it is there, and gives the argument's position.
    fn name(&mut self) -> Result<Option<usize>, Error> {
        let before = self.tokens.clone();
        let Some(word) = self.take(|token| token.kind == Kind::Word).filter(|_| self.take_mark(b"=:")) else {
            self.tokens = before;
            return Ok(None);
        };
        let name = self.case.source.spelling(&(word.span.start..word.span.end.min(word.span.start + 40)));
        let mut known = self.function.arguments.iter().map(|argument| argument.name.as_str());
        let listed: Vec<Argument> = known.clone().map(Argument::from).collect();
        known.position(|known| known.eq_ignore_ascii_case(&name)).map(Some).ok_or_else(|| {
            self.case
                .refuse(word.span.start, say!(INPUT_UNKNOWN_ARGUMENT, name, self.case.problem.name.as_str(), listed))
        })
    }

    /// Reads a list by calling `item` for each of its items.
    fn list(&mut self, item: &mut dyn FnMut(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        let open = self.take(|token| token.kind == Kind::Open).ok_or_else(|| self.missing(self.here()))?;
        let close = if open.first == b'(' { b')' } else { open.first + 2 };
        while !self.take_mark(&[close]) {
            if self.peek().is_some() {
                item(self)?;
            }
            if !self.take_mark(b",") && self.peek().is_none_or(|next| next.first != close) {
                let goes_on =
                    self.peek().is_some_and(|next| matches!(next.kind, Kind::Number | Kind::Open | Kind::Text));
                let mark = if goes_on { ',' } else { char::from(close) };
                return Err(self.case.refuse(self.here(), say!(INPUT_NEEDS_MARK, mark)));
            }
        }
        Ok(())
    }

    fn row(&mut self) -> Result<(), Error> {
        let (at, kind) = (self.here(), self.function.arguments[self.argument].kind);
        let text = self.take(|token| token.kind == Kind::Text);
        self.case.reading.is_exact &= text.is_some() == (kind.depth == 1);
        match text {
            Some(text) => text.span.into_iter().try_for_each(|at| self.case.cell(at..at + 1))?,
            None => self.list(&mut |parser| {
                let cell = parser.take(|token| !matches!(token.kind, Kind::Open | Kind::Close) && token.first != b',');
                let cell = cell.ok_or_else(|| parser.missing(parser.here()))?;
                let wants_quotes = matches!(kind.scalar, Scalar::Char | Scalar::String);
                parser.case.reading.is_exact &= (cell.kind == Kind::Text) == wants_quotes;
                parser.case.cell(cell.span)
            })?,
        }
        self.case.end_row(at)
    }

    fn number(&mut self) -> Result<i64, Error> {
        let at = self.here();
        let text = self.take(|token| token.kind == Kind::Number).map(|token| self.case.source.spelling(&token.span));
        let whole = text.filter(|text| number_length(text) == text.len());
        whole.map(|text| whole_number(&text)).ok_or_else(|| self.missing(at))
    }

    /// A number, or a list of as many as the layout's line has fields.
    fn values(&mut self, parts: &[Part<Field>]) -> Result<(), Error> {
        let (at, mut numbers) = (self.here(), Vec::new());
        let mut number = |parser: &mut Self| parser.number().map(|number| numbers.push(number));
        if parts.len() == 1 {
            number(self)?
        } else {
            self.list(&mut number)?
        }
        if numbers.len() != fields(parts).count() {
            return Err(self.missing(at));
        }
        self.case.values(fields(parts).zip(numbers), at)
    }
}
