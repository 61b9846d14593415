//! Mazes drawn with one digit for walls and spaces for floor, which would otherwise be taken for lists of numbers.

use super::rewrite::{Lines, Rewrite};

/// The shortest stretch of wall that the top row must have.
const LEAST_WALL: usize = 4;

pub fn convert(text: &[u8], out: &mut Rewrite) {
    let mut lines = Lines(text);
    while let Some(top) = lines.peek() {
        let digit = top.trim_ascii().first().copied().filter(u8::is_ascii_digit).unwrap_or(b'\n');
        let is_row = |line: &[u8]| {
            let mut others = line.iter().filter(|&&byte| byte != digit && byte != b' ');
            line.len() * 2 > top.len()
                && line.contains(&digit)
                && others.by_ref().take(2).all(|byte| !b"01,;\t".contains(byte))
                && others.next().is_none()
        };
        if !is_row(top) || !top.windows(LEAST_WALL).any(|part| part == [digit; LEAST_WALL]) {
            out.keep_line(top);
            lines.next();
            continue;
        }
        let block = lines.take_run(&mut |line| is_row(line));
        if block.count() < 3 || !block.into_iter().any(|line| line.trim_ascii().contains(&b' ')) {
            out.keep(block.0);
            continue;
        }
        let wall = out.symbols.stand_in(digit);
        for (index, &byte) in block.0.iter().enumerate() {
            out.put(if byte == digit { wall } else { byte }, &block.0[index..]);
        }
    }
}
