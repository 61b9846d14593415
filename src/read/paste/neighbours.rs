//! What a line is, where only the lines beside it can tell.

use super::lines::{Cutter, Line, Split};
use super::look::{Kind, Look, ground_of, has_long_word, has_word, is_label, only, tally};
use crate::read::lex::{EMPTY, Span};
use crate::read::repair::Repair;

impl Cutter<'_> {
    /// A comment is not code, so a row that is commented out among others is no part of their maze.
    pub(super) fn drop_comments_among_rows(&mut self) {
        if !self.lines.iter().any(|line| line.is_comment) {
            return;
        }
        let all = std::mem::take(&mut self.lines);
        let mut runs = all.chunk_by(|one, next| one.is_comment == next.is_comment && next.gap == 0).peekable();
        let is_row = |line: &Line| {
            !line.is_comment && (line.look == Look::Row || (line.look == Look::Digits && line.width() > 2))
        };
        let mut repairs = 0;
        while let Some(run) = runs.next() {
            let is_below = run[0].gap == 0 && self.lines.last().is_some_and(is_row);
            if run[0].is_comment && (is_below || runs.peek().is_some_and(|next| next[0].gap == 0 && is_row(&next[0]))) {
                self.asides.extend(run.iter().map(|line| line.text.clone()));
                repairs = if run.iter().any(Line::is_cells) { Repair::CommentedRow } else { Repair::TextSkipped }.bit();
                self.lines.last_mut().filter(|_| is_below).into_iter().for_each(|last| last.repairs |= repairs);
                self.gap = run[0].gap;
                continue;
            }
            let (repairs, gap) =
                (run[0].repairs | std::mem::take(&mut repairs), run[0].gap.max(std::mem::take(&mut self.gap)));
            self.lines.push(Line { repairs, gap, ..run[0].clone() });
            self.lines.extend_from_slice(&run[1..]);
        }
    }

    /// Drops a comment or a question after a row, or a label before it, if the next row is as wide.
    pub(super) fn drop_words_beside_rows(&mut self) {
        for index in 0..self.lines.len() {
            let Some(row) = self.row_beside_words(&self.lines[index]) else { continue };
            let goes_with = |other: &Line| {
                let other = self
                    .row_beside_words(other)
                    .or((other.split == Split::Symbols && other.is_cells()).then(|| other.text.clone()));
                let census = other
                    .filter(|other| other.len() == row.len())
                    .map(|other| self.kinds.census(self.source.get(&other)));
                census.is_some_and(|census| {
                    !census.has(Kind::Space) && (census + self.kinds.census(self.source.get(&row))).has_floor()
                })
            };
            if [index.wrapping_sub(1), index + 1].iter().any(|&other| self.lines.get(other).is_some_and(goes_with)) {
                let mut line = self.lines[index].clone();
                self.asides.push(line.text.clone());
                line.narrow(self.source, row, Repair::WordsBeside);
                self.split(&mut line);
                self.lines[index] = line;
            }
        }
    }

    fn row_beside_words(&self, line: &Line) -> Option<Span> {
        let source = self.source;
        let mut words =
            Some(source.words(line.text.clone())).filter(|_| matches!(line.look, Look::Prose | Look::Near))?;
        let (first, last) = (words.next()?, words.last()?);
        let look = |span: &Span| if span.len() > 1 { self.kinds.look(source.get(span)) } else { Look::Prose };
        // Words that hold a size or another row are lines that ran together.
        let are_words = |span: Span, row: &Span| {
            let (text, mut words) = (source.get(&span).trim_ascii(), source.words(span));
            let has_pair = text.windows(3).any(|three| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']));
            let is_comment = text.starts_with(b"//")
                || (text.starts_with(b"# ") && text.last().is_some_and(u8::is_ascii_alphabetic));
            is_comment
                || (self.kinds.look(text) == Look::Prose
                    && !has_pair
                    && !words.any(|word| word.len() == row.len() && look(&word) == Look::Row))
        };
        let (before, after) = (line.text.start..last.start, first.end..line.text.end);
        let is_marked = !source.get(&after).trim_ascii()[0].is_ascii_alphanumeric();
        let is_labelled = matches!(source.get(&before).trim_ascii(), [.., b':' | b'=']);
        match (look(&first), look(&last)) {
            (Look::Row, _) if are_words(after.clone(), &first) => Some(first),
            (Look::Letters | Look::Digits, _) if is_marked && are_words(after.clone(), &first) => Some(first),
            (_, Look::Row) if (is_labelled || !only(source.get(&last), b".")) && are_words(before.clone(), &last) => {
                Some(last)
            }
            (_, Look::Digits)
                if is_labelled && only(source.get(&last), b"01SGE") && are_words(before.clone(), &last) =>
            {
                Some(last)
            }
            _ => None,
        }
    }

    /// Lines of one length that are mostly two symbols are rows, whatever those symbols are.
    pub(super) fn find_unknown_symbols(&mut self) {
        let (source, sheet) = (self.source, &*self.sheet);
        let may_be_row = |line: &Line| {
            let text = source.get(&line.text);
            let is_code = || {
                line.split != Split::By(b';')
                    && text.iter().any(|&byte| b";(){}=".contains(&byte) && !source.symbols.is_in_legend(byte))
            };
            let is_sentence = || line.split == Split::Symbols && text.contains(&b' ') && has_word(text);
            // Two words are no row, unless they may be runs of cells between two walls.
            let is_walled = || line.split == Split::Spaces && text.first() == text.last() && !has_word(text);
            let is_wide = || line.width() > 1 + usize::from(has_long_word(sheet.get(&line.cells)) && !is_walled());
            line.is_cells() || (is_wide() && !is_code() && !is_sentence() && !is_label(text))
        };
        let are_alike = |one: &Line, next: &Line| {
            let is_as_wide =
                one.split == next.split && one.width().abs_diff(next.width()) <= usize::from(one.width() > 3);
            (is_as_wide || one.text.len() == next.text.len()) && may_be_row(one) && may_be_row(next)
        };
        for run in self
            .lines
            .chunk_by_mut(are_alike)
            .filter(|run| run.len() > 1 && run.iter().any(|line| line.look == Look::Prose))
        {
            // A line of a table that is as wide as its rows is one of them, unless it has words.
            let is_in_table = |line: &Line| {
                matches!(line.split, Split::By(_)) && line.width() > 2 && !has_long_word(sheet.get(&line.cells))
            };
            let row =
                run.iter().find(|line| line.is_cells() && is_in_table(line)).map(|line| (line.split, line.width()));
            for line in run
                .iter_mut()
                .filter(|line| line.look == Look::Prose && is_in_table(line) && row == Some((line.split, line.width())))
            {
                line.look = Look::Near;
            }
            // Where a space is a cell, what looked like words are runs of symbols.
            let is_table =
                run.iter().all(|line| line.split == run[0].split && line.width().abs_diff(run[0].width()) < 2);
            let cells = |line: &Line| if is_table { sheet.get(&line.cells) } else { source.get(&line.text) };
            // A line of one symbol is a wall only if the others have that symbol too. Otherwise it is a rule.
            let is_plain = |cells: &[u8]| cells.iter().all(|cell| *cell == cells[0]);
            let mixed = tally(run.iter().map(cells).filter(|cells| !is_plain(cells)));
            let shares_symbols = |cells: &&[u8]| {
                cells.first().is_some_and(|&first| mixed[usize::from(first)] > 0 || !first.is_ascii_graphic())
            };
            let Some(ground) = ground_of(&tally(run.iter().map(cells).filter(shares_symbols))) else { continue };
            for line in run.iter_mut().filter(|line| matches!(line.look, Look::Prose | Look::Letters)) {
                if cells(line).iter().filter(|&&cell| ground.contains(&cell) && cell != EMPTY).count() * 3
                    >= cells(line).len()
                {
                    line.look = Look::Near;
                }
            }
        }
    }
}
