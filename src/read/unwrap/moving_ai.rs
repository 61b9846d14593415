//! Moving AI `.map` files: a four-line header, then terrain letters.

use super::{Lines, Rewrite};
use crate::Notation;
use crate::read::symbols::{leading_number, only};

pub fn convert(text: &[u8], out: &mut Rewrite) {
    let mut lines = Lines(text);
    while let Some(line) = lines.next() {
        let Some((rows, cols)) = line.trim_ascii().starts_with(b"type ").then(|| header(&mut lines)).flatten() else {
            out.keep_line(line);
            continue;
        };
        out.notation = Some(Notation::MovingAi);
        out.put(format!("{rows} {cols}\n").as_bytes(), line);
        for row in lines.take_run(&mut |row| row.trim_ascii().len() as u64 == cols || only(row, b".GS@OTW \t")) {
            for (index, symbol) in row.iter().enumerate() {
                // Swamp (S) can be entered from ordinary ground; water (W) and trees (T) cannot.
                let tile = match symbol {
                    b'.' | b'G' | b'S' => b'.',
                    b'@' | b'O' | b'T' | b'W' => b'X',
                    b' ' | b'\t' => b' ',
                    _ => b'?',
                };
                out.put(&[tile], &row[index..]);
            }
            out.keep_line(&row[row.len()..]);
        }
    }
}

/// Reads the three lines after `type`, and moves past them if they are a header.
fn header(lines: &mut Lines) -> Option<(u64, u64)> {
    let mut ahead = *lines;
    let fields = [ahead.next()?, ahead.next()?, ahead.next()?].map(<[u8]>::trim_ascii);
    let number = |name: &[u8]| fields.iter().find_map(|field| leading_number(field.strip_prefix(name)?.trim_ascii()));
    let size = (number(b"height")?.0, number(b"width")?.0);
    *lines = Some(ahead).filter(|_| fields[2] == b"map")?;
    Some(size)
}
