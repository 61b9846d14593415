//! The unwrapped text as a list of its filled lines, each with how it looks.

use super::symbols::{Look, look};
use super::unwrap::Lines;

#[derive(Clone, Copy)]
pub struct Line {
    /// The line without the spaces at its ends, as offsets in the text.
    pub start: u32,
    pub end: u32,
    pub indent: u16,
    pub blank_lines_before: u8,
    pub look: Look,
}

impl Line {
    pub fn width(&self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn of<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.start as usize..self.end as usize]
    }
}

pub fn filled_lines(text: &[u8]) -> Vec<Line> {
    let (mut lines, mut offset, mut blank_lines_before) = (Vec::new(), 0, 0u8);
    for line in Lines(text) {
        let (body, indent) = (line.trim_ascii(), line.len() - line.trim_ascii_start().len());
        if body.is_empty() {
            blank_lines_before = blank_lines_before.saturating_add(1);
        } else {
            let (start, indent) = ((offset + indent) as u32, indent.min(u16::MAX.into()) as u16);
            lines.push(Line { start, end: start + body.len() as u32, indent, blank_lines_before, look: look(body) });
            blank_lines_before = 0;
        }
        offset += line.len() + 1;
    }
    lines
}
