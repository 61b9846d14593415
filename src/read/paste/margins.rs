//! What stands to the left of every line: quote and comment marks, bullets, and line numbers.

use super::lines::Line;
use super::look::{Kinds, has_word, size_line};
use crate::read::lex::{Source, number};
use crate::read::repair::Repair;
use crate::read::strict::Header;

/// Each mark, and whether it makes a comment.
const MARKS: [(&[u8], bool); 8] = [
    (b"//", true),
    (b">", false),
    (b"--", true),
    (b"#", true),
    (b"%", true),
    (b";", true),
    (b"*", false),
    (b"-", false),
];

/// How many margins may stand one within another.
const MOST_MARGINS: usize = 4;

pub fn strip(source: &Source, kinds: &Kinds, lines: &mut Vec<Line>) {
    for _ in 0..MOST_MARGINS {
        // Rows of heights may begin with `# ` or count up, and have no margin that their header lacks.
        if lines.iter().any(|line| Header::has_heights(source.get(&line.text))) {
            return;
        }
        let has_marks = strip_marks(source, lines);
        let has_numbers = strip_numbers(source, kinds, lines);
        if !(strip_brackets(source, lines) || has_marks || has_numbers) {
            break;
        }
    }
    drop_numbers_between(source, lines);
    // R prints a matrix's rows after `[1,]`, under a line of `[,1]`.
    for line in lines {
        let text = source.get(&line.text);
        let digits = text.iter().skip(1).take_while(|byte| byte.is_ascii_digit()).count();
        if digits > 0 && text[0] == b'[' && text[1 + digits..].starts_with(b",] ") {
            line.narrow(source, line.text.start + digits + 3..line.span.end, Repair::Labels);
        } else if text.starts_with(b"[,1] ") {
            line.narrow(source, line.span.end..line.span.end, Repair::Labels);
        }
    }
}

fn strip_marks(source: &Source, lines: &mut [Line]) -> bool {
    let (mut first, mut is_changed) = (0, false);
    while first < lines.len() {
        let text = |line: &Line| source.get(&line.text);
        let Some(&(mark, is_comment)) = MARKS.iter().find(|(mark, _)| text(&lines[first]).starts_with(mark)) else {
            first += 1;
            continue;
        };
        let end = first + lines[first..].iter().take_while(|line| text(line).starts_with(mark)).count();
        let run = &lines[first..end];
        let mut rests = run.iter().map(|line| &text(line)[mark.len()..]);
        let is_spaced = rests.clone().all(|rest| rest.first().is_none_or(|&next| next == b' '));
        let outside = [first.wrapping_sub(1), end].map(|index| lines.get(index).map_or(&[][..], text));
        let is_margin = match mark {
            b"//" => !source.symbols.is_in_legend(b'/'),
            b">" if is_spaced => !source.symbols.is_in_legend(b'>') || rests.any(is_content),
            b">" => {
                run.len() > 1
                    && !source.symbols.is_in_legend(b'>')
                    && outside.iter().all(|line| size_line(line).is_none())
            }
            // The others are cells as often, and a line that is as long as its neighbours is a row like them.
            _ => {
                let is_row = outside.iter().any(|line| line.len() == run[0].text.len() && !line.contains(&b','));
                let is_drawn = mark == b"#"
                    && run.len() > 2
                    && !is_row
                    && run.iter().all(|line| line.indent() == run[0].indent())
                    && size_line(outside[0]).is_none()
                    && rests.clone().take(2).any(|rest| rest.trim_ascii_start().starts_with(b"###"));
                let is_in_block = mark == b"*" && outside[0].starts_with(b"/*");
                is_spaced && (is_in_block || ((run.len() > 1 || !is_row) && (is_drawn || rests.any(is_content))))
            }
        };
        // The line that closes a block comment begins as its margin does.
        let is_closed = mark == b"*" && end - first > 1 && text(&lines[end - 1]) == b"*/";
        if is_closed {
            let close = lines[end - 1].span.end;
            lines[end - 1].narrow(source, close..close, Repair::Markup);
            continue;
        }
        for line in lines[first..end].iter_mut().filter(|_| is_margin) {
            let start = line.text.start + mark.len();
            line.narrow(
                source,
                start + usize::from(source.get(&(start..line.span.end)).starts_with(b" "))..line.span.end,
                Repair::Margin,
            );
            line.is_comment |= is_comment;
        }
        (first, is_changed) = (end, is_changed || is_margin);
    }
    is_changed
}

/// Whether what follows a mark could not be the rest of a row that the mark began.
fn is_content(rest: &[u8]) -> bool {
    let is_solid =
        |word: &[u8]| word.len() > 1 && word.iter().any(|byte| b".,;\t\"'[{=01".contains(byte) || !byte.is_ascii());
    size_line(rest).is_some()
        || has_word(rest)
        || rest.contains(&b'|')
        || rest.split(|&byte| byte == b' ').any(is_solid)
}

/// Takes off `/*`, `*/` and the `**` of bold.
fn strip_brackets(source: &Source, lines: &mut [Line]) -> bool {
    let inside_bold = |text: &[u8]| {
        text.len() > 4 && text.starts_with(b"**") && text.ends_with(b"**") && !text[2..text.len() - 2].contains(&b'*')
    };
    let mut is_changed = false;
    for index in 0..lines.len() {
        let has_stars = |line: &Line| !inside_bold(source.get(&line.text)) && source.get(&line.text).contains(&b'*');
        let (span, text) = (lines[index].text.clone(), source.get(&lines[index].text));
        let stars = |text: &[u8]| 1 + text[1..].iter().take_while(|&&byte| byte == b'*').count();
        let (opens, closes) = (text.starts_with(b"/*"), text.ends_with(b"*/"));
        let is_bold = inside_bold(text)
            && ![index.wrapping_sub(1), index + 1].iter().any(|&beside| lines.get(beside).is_some_and(has_stars));
        let [left, right] = match is_bold {
            true => [2, 2],
            false => [
                if opens { stars(text) } else { 0 },
                if closes && (opens || !text.windows(2).any(|two| two == b"/*")) { 2 } else { 0 },
            ],
        };
        if left + right > 0 {
            let line = &mut lines[index];
            let start = if left > 0 { span.start + left } else { line.span.start };
            line.narrow(source, start..(span.end - right).max(start), Repair::Markup);
            (line.is_comment, is_changed) = (line.is_comment || (opens && closes), true);
        }
    }
    is_changed
}

/// Takes off numbers that count up, with the mark and the spaces after each.
fn strip_numbers(source: &Source, kinds: &Kinds, lines: &mut [Line]) -> bool {
    let (mut first, mut is_changed) = (0, false);
    while first < lines.len() {
        let text = source.get(&lines[first].text);
        let digits = text.iter().take(8).take_while(|byte| byte.is_ascii_digit()).count();
        // The first number may be glued to a size, as in `12 4`.
        let starts = [number(&text[..digits]), Some(1).filter(|_| text.starts_with(b"1"))];
        let run = starts
            .into_iter()
            .flatten()
            .map(|start| (start, numbered(source, &lines[first..], start)))
            .find(|(_, run)| run.len() > 1);
        let Some((start, run)) = run else {
            first += 1;
            continue;
        };
        let rest = |&(index, at): &(usize, usize)| source.get(&(at..lines[first + index].span.end));
        let spaces = |text: &[u8]| text.iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let has_mark = |mark: &&&[u8]| {
            let is_glued = **mark != b"." && **mark != b"|";
            run.iter().map(rest).all(|rest| {
                rest.strip_prefix(**mark).is_some_and(|rest| is_glued || rest.is_empty() || spaces(rest) > 0)
            })
        };
        let mark = [&b"."[..], b":", b")", b" |", b"|"].iter().find(has_mark).map_or(0, |mark| mark.len());
        let filled = || run.iter().map(|place| &rest(place)[mark..]).filter(|rest| !rest.trim_ascii().is_empty());
        let gap = filled().map(|rest| if rest[0] == b'\t' { 1 } else { spaces(rest) }).min();
        // The first column of a table may count up too. What tells line numbers from it is a gap of their own.
        let is_column = |rest: &[u8]| {
            let (own, cells) = rest.split_at(spaces(rest));
            let next = &cells[cells.iter().take_while(|byte| !byte.is_ascii_whitespace()).count()..];
            let is_digits = kinds
                .census(&cells.iter().copied().filter(|byte| !b",;\t".contains(byte)).take(64).collect::<Vec<_>>())
                .is_matrix();
            b",;".contains(&rest[0])
                || (is_digits
                    && (own.is_empty()
                        || own == &next[..spaces(next)]
                        || (own == b" " && cells.trim_ascii().len() < 3)))
        };
        let is_gutter = (mark > 0
            || filled().skip(1).filter(|rest| is_column(rest)).count() * 2 + 1 < filled().count())
            && (start < 2 || run.len() > 2 || mark > 0);
        if let Some(gap) = gap.filter(|_| is_gutter) {
            for &(index, at) in &run {
                let line = &mut lines[first + index];
                line.narrow(source, (at + mark + gap).min(line.span.end)..line.span.end, Repair::LineNumbers);
            }
            is_changed = true;
        }
        first += run[run.len() - 1].0 + 1;
    }
    is_changed
}

/// The lines that count up from `start`: the index of each, and where its number ends.
fn numbered(source: &Source, lines: &[Line], start: u64) -> Vec<(usize, usize)> {
    let filled = lines
        .iter()
        .enumerate()
        .take_while(|&(index, line)| !line.text.is_empty() || !lines[index - 1].text.is_empty());
    let after_number = |((index, line), count): ((usize, &Line), u64)| {
        let (text, digits) = (source.get(&line.text), count.checked_ilog10().unwrap_or(0) as usize + 1);
        let is_it = |length: &usize| text.get(..*length).and_then(number) == Some(count);
        Some((index, line.text.start + (digits..digits + if count > 0 { 3 } else { 1 }).find(is_it)?))
    };
    filled.filter(|(_, line)| !line.text.is_empty()).zip(start..).map_while(after_number).collect()
}

/// Drops line numbers that were copied each to a line of its own, between the lines that they number.
fn drop_numbers_between(source: &Source, lines: &mut Vec<Line>) {
    let filled: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].text.is_empty()).collect();
    let (mut first, mut is_dropped) = (0, vec![false; lines.len()]);
    while first < filled.len() {
        let counts_up = |&(&index, count): &(&usize, u64)| number(source.get(&lines[index].text)) == Some(count);
        let count = filled[first..].iter().step_by(2).zip(1..).take_while(counts_up).count();
        for &index in filled[first..].iter().step_by(2).take(if count > 2 { count } else { 0 }) {
            is_dropped[index] = true;
            lines.get_mut(index + 1).into_iter().for_each(|next| next.repairs |= Repair::LineNumbers.bit());
        }
        first += (count * 2).max(2) - 1;
    }
    let mut is_dropped = is_dropped.into_iter();
    lines.retain(|_| is_dropped.next() == Some(false));
}
