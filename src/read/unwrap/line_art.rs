//! Mazes drawn with `+` or `o` posts, `-` and `|`. Each post, wall and room becomes one cell.

use super::{Lines, Rewrite};
use crate::Notation;
use crate::read::symbols::{count, is_piece};

pub fn convert(text: &[u8], out: &mut Rewrite) {
    let mut lines = Lines(text);
    while let Some(line) = lines.next() {
        let Some(art) = Art::from_top(line).filter(|art| art.has_rooms_next(lines)) else {
            out.keep_line(line);
            continue;
        };
        let (mut ahead, mut rows) = (lines, 1);
        while art.has_rooms_next(ahead) {
            ahead.next_filled();
            ahead.next_filled();
            rows += 2;
        }
        out.notation = Some(Notation::LineArt);
        out.put(format!("{rows} {}\n", art.rooms * 2 + 1).as_bytes(), line);
        art.put_row(line, true, out);
        for row in 1..rows {
            match lines.next_filled() {
                Some(line) if row % 2 == 1 || art.has_posts(line) => art.put_row(line, row % 2 == 0, out),
                line => out.keep_line(line.unwrap_or(lines.0)),
            }
        }
    }
}

struct Art {
    post: u8,
    indent: usize,
    /// Characters from one post to the next.
    pitch: usize,
    rooms: usize,
}

impl Art {
    fn from_top(line: &[u8]) -> Option<Self> {
        let top = line.trim_ascii();
        let post = *top.first().filter(|post| b"+o".contains(post))?;
        let pitch = top[1..].iter().position(|&byte| byte == post)? + 1;
        let is_drawn = count(top, |byte| b"+o- ".contains(&byte)) + 2 >= top.len() && top.contains(&b'-');
        let (indent, rooms) = (line.len() - line.trim_ascii_start().len(), (top.len() - 1).div_ceil(pitch));
        (pitch > 1 && is_drawn).then_some(Self { post, indent, pitch, rooms })
    }

    fn has_posts(&self, line: &[u8]) -> bool {
        line.iter().filter(|&&byte| byte == self.post).take(2).count() == 2
    }

    /// Whether a line of rooms comes next. One with words in it belongs to a table.
    fn has_rooms_next(&self, mut lines: Lines) -> bool {
        lines.next_filled().is_some_and(|line| {
            let has_word = line.windows(3).any(|three| three.iter().all(u8::is_ascii_alphanumeric));
            let lies_between_posts = lines.next_filled().is_some_and(|below| self.has_posts(below));
            let is_near_full = line.len() * 8 >= self.rooms * self.pitch;
            !has_word && !line.contains(&b'-') && is_near_full && (line.contains(&b'|') || lies_between_posts)
        })
    }

    /// Anything out of place becomes `?`, which is reported later, at its position.
    fn put_row(&self, line: &[u8], has_posts: bool, out: &mut Rewrite) {
        let line = line.trim_ascii_end();
        let from = |column: usize| &line[line.len().min(self.indent + column)..];
        for room in 0..=self.rooms {
            let (edge, inside) = (from(room * self.pitch), from(room * self.pitch + 1));
            let edge_tile = match (edge.first(), has_posts) {
                (Some(b'|'), _) | (Some(b'+' | b'o' | b'-' | b' '), true) => b'X',
                (None | Some(b' '), false) => b'.',
                (Some(&piece), false) if is_piece(piece) => piece,
                _ => b'?',
            };
            out.put(&[edge_tile], edge);
            let inside = if room < self.rooms { &inside[..inside.len().min(self.pitch - 1)] } else { inside };
            let content = inside.trim_ascii();
            let tile = match content {
                [] if room == self.rooms => break,
                [] => b'.',
                [piece] if is_piece(*piece) => *piece,
                _ if has_posts && inside.iter().all(|&byte| byte == b'-') => b'X',
                _ => b'?',
            };
            out.put(&[tile], content);
        }
        out.keep_line(&line[line.len()..]);
    }
}
