//! Finds the mazes of a text: parses each shape, and keeps the blocks that are likeliest to be meant.

use super::lines::{self, Cutter, Line, Split};
use super::look::{Census, Kind, Kinds, Look, SAMPLE_ROWS, Tally, is_among, numbers, only, tally};
use super::shapes::{drawing, list};
use super::sheet::{Block, Sheet};
use super::{bare, margins, sized};
use crate::error::ErrorCode;
use crate::messages::{reading, say};
use crate::read::fault::Fault;
use crate::read::lex::{Source, Span, number};
use crate::read::limits::MAX_CASES;
use crate::read::repair::{Repair, Repairs};

pub struct Page<'a> {
    pub source: &'a Source<'a>,
    pub kinds: Kinds,
    pub sheet: Sheet,
    /// None is blank.
    pub lines: Vec<Line>,
    pub asides: Vec<Span>,
    /// The lists and the drawings, until each is taken.
    pub parsed: Vec<Block>,
    pub blocks: Vec<Block>,
    pub repairs: Repairs,
    /// It has the judge's closing `0 0`.
    pub has_end_mark: bool,
}

/// How sure it is that a block is a maze.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Slight,
    Fair,
    /// Rows of unknown symbols, or of costs.
    Foreign,
    /// A 0/1 matrix. Source code is full of them.
    Good,
    Sure,
}

impl<'a> Page<'a> {
    pub fn parse(source: &'a Source<'a>) -> Result<Self, Fault> {
        let (kinds, mut sheet, mut all) = (Kinds::new(&source.symbols), Sheet::default(), lines::all(source)?);
        margins::strip(source, &kinds, &mut all);
        lines::mark_blank_rows(source, &mut all);
        let mut parsed = drawing::parse(source, &kinds, &mut sheet, &all);
        parsed.extend(
            [false, true].into_iter().flat_map(|is_comment| list::parse(source, &kinds, &mut sheet, &all, is_comment)),
        );
        parsed.sort_by_key(|block| block.span.start);
        parsed.dedup_by(|later, earlier| later.span.start < earlier.span.end);
        let mut cutter =
            Cutter { source, kinds: &kinds, sheet: &mut sheet, lines: Vec::new(), asides: Vec::new(), gap: 0 };
        cutter.cut(&all, &mut parsed);
        let Cutter { lines, asides, .. } = cutter;
        let mut page =
            Self { source, kinds, sheet, lines, asides, parsed, blocks: Vec::new(), repairs: 0, has_end_mark: false };
        let end_marks = page.find_blocks()?;
        page.keep_likeliest();
        page.blocks.iter_mut().find_map(|block| block.fault.take()).map_or(Ok(()), Err)?;
        bare::refuse_lost_rows(&page)?;
        page.account_for_lines(end_marks)?;
        Ok(page)
    }

    pub fn text(&self, line: usize) -> &'a [u8] {
        self.lines.get(line).map_or(&[], |line| self.source.get(&line.text))
    }

    pub fn census(&self, rows: &[Span]) -> Census {
        rows.iter().fold(Census::default(), |all, row| all + self.kinds.census(self.sheet.get(row)))
    }

    /// Returns how many closing lines of zeros there are.
    fn find_blocks(&mut self) -> Result<usize, Fault> {
        let (mut index, mut is_closed, mut end_marks) = (0, false, 0);
        while let Some(&Line { look, .. }) = self.lines.get(index) {
            let (known, text) = (self.blocks.len(), self.text(index));
            let follows_maze = self.blocks.last().is_some_and(|block| block.lines.end == index);
            let is_end_mark =
                only(text, b"0 ,;\t") && (numbers(text).count() == 2 || (follows_maze && text == b"0 0 0"));
            // The judge reads nothing after `0 0`, but a page goes on to its next sample after a title.
            is_closed &= look != Look::Prose || self.text(index).starts_with(b"grid ");
            index = if is_end_mark && (follows_maze || self.lines[index].alike == 1 || self.text(index + 1) == text) {
                (is_closed, self.has_end_mark, end_marks) = (follows_maze || is_closed, true, end_marks + 1);
                index + 1
            } else if let Some(next) = if is_closed { None } else { sized::take(self, index)? } {
                next
            } else if let Look::Parsed(block) = look {
                self.blocks.push(Block { lines: index..index + 1, ..std::mem::take(&mut self.parsed[block]) });
                index + 1
            } else {
                bare::take(self, index)
            };
            if is_closed && self.blocks.split_off(known).iter().any(|block| self.census(&block.rows).ends() > 0) {
                self.repairs |= Repair::AfterEnd.bit();
            }
            if self.blocks.len() > MAX_CASES {
                return Err(Fault::new(ErrorCode::TooLarge, self.lines[index - 1].text.start, reading::TOO_MANY_MAZES));
            }
        }
        Ok(end_marks)
    }

    fn rank(&self, block: &Block) -> Rank {
        if block.is_sized || block.shape.is_some() || block.repairs & Repair::Frame.bit() != 0 {
            return Rank::Sure;
        }
        let (census, rows, cols) =
            (self.census(&block.rows[..block.rows.len().min(SAMPLE_ROWS)]), block.rows.len(), block.width());
        let is_doubtful = |line: &Line| matches!(line.look, Look::Near | Look::Parsed(_));
        match (rows, cols) {
            (1, _) | (_, ..2) if census.is_matrix() => Rank::Slight,
            _ if census.is_matrix() && (self.is_scratch_table(block) || self.is_table_of_moves(block)) => Rank::Slight,
            (_, 2) if census.is_matrix() => Rank::Fair,
            _ if census.is_matrix() && census.of(&[Kind::Digit]) * 4 < census.of(&[Kind::Bit]) => Rank::Good,
            _ if bare::is_maze(&census, rows, cols) => Rank::Sure,
            _ if self.lines[block.lines.clone()].iter().all(|line| line.look == Look::Letters) => Rank::Slight,
            (3.., 3..) => Rank::Foreign,
            (2.., 2..) if census.is_matrix() || self.lines[block.lines.clone()].iter().any(is_doubtful) => Rank::Fair,
            _ => Rank::Slight,
        }
    }

    /// Whether a matrix is all zeros, and named as one that a program will fill in.
    fn is_scratch_table(&self, block: &Block) -> bool {
        let mut words = self.text(block.lines.start.wrapping_sub(1)).split(|byte| !byte.is_ascii_alphabetic());
        words.any(|word| is_among(word, "visited vis seen dist sol solution mark book"))
            && block.rows.iter().all(|row| only(self.sheet.get(row), b"0"))
    }

    /// Whether a list is like `{{0, 1}, {-1, 0}}`, as nearly every program for a maze has.
    fn is_table_of_moves(&self, block: &Block) -> bool {
        let (text, side) = (self.source.get(&block.span), block.rows.len().min(block.width()));
        let is_list = matches!(self.lines[block.lines.start].look, Look::Parsed(_));
        is_list
            && (side == 2 || [block.rows.len(), side] == [6, 3])
            && text.windows(2).any(|two| two == b"-1")
            && numbers(text).all(|step| step < 3)
    }

    /// The words just above a matrix, less numbers and marks. A list of pairs with none is more likely a route.
    fn heading(&self, block: &Block) -> Option<Vec<u8>> {
        let above = block
            .lines
            .start
            .checked_sub(1)
            .filter(|&line| self.lines[line].look == Look::Prose)
            .map_or(&[][..], |line| self.text(line));
        let is_list = matches!(self.lines[block.lines.start].look, Look::Parsed(_));
        match above {
            _ if block.is_sized || !self.census(&block.rows[..1.min(block.rows.len())]).is_matrix() => None,
            _ if above.starts_with(b"Input") || above.starts_with(b"Example") => Some(b"Input".to_vec()),
            [] if !is_list || block.width() < 3 => None,
            _ => Some(above.iter().copied().filter(|&byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).collect()),
        }
    }

    fn keep_likeliest(&mut self) {
        let blocks = std::mem::take(&mut self.blocks);
        let is_in_legend = |block: &Block| {
            block.rows.iter().flat_map(|row| self.sheet.get(row)).all(|&cell| self.source.symbols.is_in_legend(cell))
        };
        let ranks: Vec<Rank> = blocks
            .iter()
            .map(|block| self.rank(block).max(if is_in_legend(block) { Rank::Fair } else { Rank::Slight }))
            .collect();
        // A comment is not code: a maze in one counts only if there is no other.
        let has_code = blocks.iter().zip(&ranks).any(|(block, &rank)| !block.is_comment && rank >= Rank::Good);
        let ranked = || blocks.iter().zip(&ranks).filter(|(block, _)| !(has_code && block.is_comment));
        // Among prose, a scrap that could be a maze is more likely a word.
        let least = if self.lines.iter().any(|line| line.look == Look::Prose) { Rank::Fair } else { Rank::Slight };
        let needed = ranked().map(|(_, &rank)| rank).fold(least, Rank::max);
        // A matrix under the same words as a likelier one, such as `Input: grid =`, is another case.
        let model = ranked().find(|&(_, &rank)| rank == needed).and_then(|(block, _)| self.heading(block));
        let is_kept = |block: &Block, rank| {
            !(has_code && block.is_comment) && (rank == needed || (model.is_some() && self.heading(block) == model))
        };
        self.blocks = blocks
            .into_iter()
            .zip(ranks)
            .filter(|(block, rank)| is_kept(block, *rank))
            .map(|(block, _)| block)
            .collect();
    }

    fn account_for_lines(&mut self, end_marks: usize) -> Result<(), Fault> {
        let first = self.blocks.first().filter(|first| first.lines.start == 1 && first.is_sized);
        let count = first.and_then(|_| number(self.text(0).split(|byte| b",;".contains(byte)).next()?));
        if let Some(count) = count.filter(|&count| count > self.blocks.len() as u64) {
            return Err(Fault::new(
                ErrorCode::CasesMissing,
                self.lines[0].text.start,
                say!(reading::CASES_MISSING, count, self.blocks.len()),
            ));
        }
        let is_skipped = self.skipped().nth(end_marks + usize::from(count.is_some())).is_some();
        self.repairs |= Repair::CaseCount.when(count.is_some()) | Repair::TextSkipped.when(is_skipped);
        Ok(())
    }

    /// The lines that are neither rows nor a size.
    pub fn skipped(&self) -> impl Iterator<Item = &Line> {
        let mut blocks = self.blocks.iter().peekable();
        self.lines.iter().enumerate().filter_map(move |(index, line)| {
            while blocks.next_if(|block| block.lines.end <= index).is_some() {}
            let is_in = |block: &&Block| {
                index >= block.lines.start && (index == block.lines.start || line.span.end > block.span.start)
            };
            Some(line).filter(|_| !blocks.peek().is_some_and(is_in))
        })
    }

    /// The numbers that stand beside a block, and are neither its size nor a count of cases.
    pub fn numbers_beside(&self, index: usize) -> Vec<u64> {
        let block = &self.blocks[index];
        let is_bare = |line: &&Line| only(self.source.get(&line.text), b"0123456789 ,;[](){}\n");
        let after = self.blocks.get(index + 1).map_or(self.lines.len(), |next| next.lines.start);
        let before = index.checked_sub(1).map_or(0, |last| self.blocks[last].lines.end);
        // Lone numbers above a maze are its side, its size on two lines, or line numbers.
        let has_several = |line: &&Line| line.split != Split::Symbols || matches!(line.look, Look::Parsed(_));
        let head = self.lines[block.lines.clone()].iter().take_while(|line| line.span.end <= block.span.start);
        let above = &self.lines[before..block.lines.start];
        let above = &above
            [above.len() - above.iter().rev().take(4).take_while(|line| !block.is_sized && is_bare(line)).count()..];
        let below = &self.lines[block.lines.end..after];
        let is_closing = below.len() == 1 && only(self.text(block.lines.end), b"0 ");
        let below = below.iter().take(if is_closing { 0 } else { 4 }).take_while(is_bare);
        let lines = above.iter().chain(head).filter(is_bare).filter(has_several).chain(below);
        let has_size =
            block.is_sized && is_bare(&&self.lines[block.lines.start]) && has_several(&&self.lines[block.lines.start]);
        lines.flat_map(|line| numbers(self.source.get(&line.text)).take(8)).skip(if has_size { 2 } else { 0 }).collect()
    }
}

pub fn tally_of(sheet: &Sheet, blocks: &[Block]) -> Tally {
    tally(blocks.iter().flat_map(|block| &block.rows).map(|row| sheet.get(row)))
}
