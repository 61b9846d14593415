//! Signs that a text gives places otherwise than row first and from 0. They only make the reader ask.

use super::look::is_among;
use super::page::Page;
use crate::read::lex::{Source, Span, has_any};

/// Phrases are looked for in small letters, with no spaces or hyphens.
const COLUMN_FIRST: &str = "x,y col,row column,row columnfirst 列,行 先列 横坐标";
const FROM_ONE: &str = "1based 1index onebased oneindex from1 fromone startat1 startsat1 startingat1 从1";
/// As in `maze[y][x]`, `maze[y, x]` and `maze[end[1]][end[0]]`.
const INDEXED_BY_SECOND: &str = "y][ [y,x] [ny,nx] [1]][";
const UNPACKED_COLUMN_FIRST: &str = "col,row= c,r=";
const AXES: [&str; 4] = ["row", "col column", "x", "y"];

#[derive(Default)]
pub struct Conventions {
    pub counts_from_one: bool,
    says_column_first: bool,
    is_indexed_by_second: bool,
    /// It has `y, x = start`, so `y` is not the second after all.
    unpacks_y_first: bool,
}

impl Conventions {
    /// MATLAB and Julia, which count from 1, write a matrix in one pair of square brackets.
    pub fn of_maze(page: &Page) -> Self {
        let text = page.blocks.first().map_or(&[][..], |block| page.source.get(&block.span));
        let counts_from_one =
            matches!(text, [b'[', rows @ .., b']'] if has_any(rows, b";") || !has_any(rows, b"[(\"'"));
        Self { counts_from_one, ..Self::default() }
    }

    pub fn is_column_first(&self) -> bool {
        self.says_column_first || (self.is_indexed_by_second && !self.unpacks_y_first)
    }

    pub fn read_line(&mut self, source: &Source, line: &Span, is_comment: bool) {
        let (text, squeezed) = (source.get(line), source.spelling(line).to_ascii_lowercase().replace([' ', '-'], ""));
        let says = |phrases: &str| phrases.split(' ').any(|phrase| squeezed.contains(phrase));
        let words = || text.split(|byte| !byte.is_ascii_alphabetic());
        let is_sentence = !has_any(text, b"=;[{") && (!text.is_ascii() || words().any(|it| is_among(it, "is are")));
        if is_comment || is_sentence {
            let [row, col, x, y] = AXES.map(|names| words().position(|word| is_among(word, names)));
            let is_before = |one: Option<usize>, other| one.is_some() && one < other;
            // "x is the row" agrees with row first, but "y is the row" and "x is the column" do not.
            let is_y_row = is_before(y, row) && !is_before(x, row);
            let is_x_column = is_before(x, col) && !is_before(row, col);
            self.says_column_first |= says(COLUMN_FIRST) || is_before(col, row) || is_y_row || is_x_column;
            self.counts_from_one |= says(FROM_ONE);
        }
        self.says_column_first |= says(UNPACKED_COLUMN_FIRST);
        self.is_indexed_by_second |= says(INDEXED_BY_SECOND);
        self.unpacks_y_first |= says("y,x=");
        // Lua counts from 1 too.
        self.counts_from_one |= text.starts_with(b"local ");
    }
}
