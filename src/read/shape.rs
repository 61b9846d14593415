//! Measures a grid. That is plain unless spaces are its floor, when rows may begin late and end early.

use super::Notation;
use super::grids::Grid;
use super::lines::Line;
use super::symbols::{self, is_floor};

/// Where a grid's cells lie in its lines.
pub struct Shape {
    pub cols: usize,
    /// Where spaces are floor, the indent that all rows share. Elsewhere every indent is ignored.
    pub margin: Option<usize>,
    /// 2 where a space follows every cell as well.
    pub pitch: usize,
}

impl Shape {
    pub fn of(text: &[u8], rows: &[Line], grid: &Grid, notation: Notation) -> Self {
        let has = |test: fn(u8) -> bool| rows.iter().any(|row| symbols::count(row.of(text), test) > 0);
        let margin = rows.iter().map(|row| usize::from(row.indent)).min().unwrap_or(0);
        let end_of = |row: &Line| usize::from(row.indent) + row.width();
        let is_ragged = rows.iter().any(|row| row.width() != grid.cols.unwrap_or(rows[0].width()));
        let has_other_floor = notation != Notation::Pacman && has(|byte| is_floor(byte) || byte == b'0');
        let is_filled_out =
            |row: &Line| text.get(row.end as usize) == Some(&b' ') && text.get(rows[0].end as usize) != Some(&b' ');
        let is_indented = || is_ragged && rows.iter().any(|row| usize::from(row.indent) > margin || is_filled_out(row));
        if has_other_floor || !(has(|byte| byte == b' ') || is_indented()) {
            return Self { cols: grid.cols.unwrap_or_else(|| most_common(rows, Line::width)), margin: None, pitch: 1 };
        }
        let (widest, usual) = (rows.iter().map(end_of).max().unwrap_or(0), most_common(rows, end_of));
        let is_spaced = |row: &Line| {
            (usize::from(row.indent) - margin) % 2 == 0
                && row.of(text).iter().skip(1).step_by(2).all(|&byte| byte == b' ')
        };
        let pitch =
            if rows.len() > 2 && rows.iter().all(is_spaced) && grid.cols != Some(widest - margin) { 2 } else { 1 };
        // One row that sticks out by a cell is too long; the others are not all short.
        let sticks_out = usual + 1 == widest && rows.iter().filter(|row| end_of(row) == widest).count() == 1;
        let drawn = (if sticks_out { usual } else { widest }.saturating_sub(margin)).div_ceil(pitch);
        let cols = grid.cols.unwrap_or(drawn).max(1);
        Self { cols, margin: Some(margin.saturating_sub(cols.saturating_sub(drawn))), pitch }
    }
}

/// The measure that most rows share, by majority vote; of two rows that differ, the larger.
fn most_common(rows: &[Line], measure: impl Fn(&Line) -> usize) -> usize {
    let (mut leader, mut lead) = (0, 0);
    for value in rows.iter().map(&measure) {
        leader = if lead == 0 { value } else { leader };
        lead += if value == leader { 1 } else { -1 };
    }
    if lead > 0 { leader } else { rows.iter().map(measure).max().unwrap_or(leader) }
}
