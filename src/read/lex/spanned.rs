//! Bytes that remember where they came from.

use super::Span;
use crate::read::repair::{Repair, Repairs};

/// From `at` on, each byte came from `step` further than the one before it.
struct Run {
    at: u32,
    from: u32,
    step: u32,
}

#[derive(Default)]
pub struct Spanned {
    pub bytes: Vec<u8>,
    runs: Vec<Run>,
    repairs: Vec<(u32, Repairs)>,
    /// Where the latest repair was noted. Those of one line share an entry.
    noted: usize,
}

impl Spanned {
    #[inline]
    pub fn push(&mut self, byte: u8, from: usize) {
        let (at, from) = (self.bytes.len() as u32, from as u32);
        match self.runs.last_mut() {
            Some(run) if run.from.wrapping_add((at - run.at).wrapping_mul(run.step)) == from => {}
            Some(run) if at == run.at + 1 && from >= run.from => run.step = from - run.from,
            _ => self.runs.push(Run { at, from, step: 1 }),
        }
        self.bytes.push(byte);
    }

    /// Adds bytes that stood `step` apart, the first of them at `from`.
    pub fn extend<'a>(&mut self, bytes: impl IntoIterator<Item = &'a u8>, from: usize, step: u32) {
        let at = self.bytes.len();
        self.bytes.extend(bytes);
        if self.bytes.len() > at {
            self.runs.push(Run { at: at as u32, from: from as u32, step });
        }
    }

    /// Says where the end came from.
    pub fn close(mut self, from: usize) -> Self {
        self.runs.push(Run { at: self.bytes.len() as u32, from: from as u32, step: 0 });
        self
    }

    pub fn truncate(&mut self, length: usize) {
        self.bytes.truncate(length);
        while self.runs.pop_if(|run| run.at as usize >= length).is_some() {}
    }

    pub fn origin(&self, at: usize) -> usize {
        let run = self.runs[..self.runs.partition_point(|run| run.at as usize <= at)].last();
        run.map_or(0, |run| run.from as usize + (at - run.at as usize) * run.step as usize)
    }

    pub(super) fn note(&mut self, repair: Repair) {
        let at = self.bytes.len();
        match self.repairs.last_mut() {
            Some((_, all)) if *all == repair.bit() && !self.bytes[self.noted..].contains(&b'\n') => {}
            _ => self.repairs.push((at as u32, repair.bit())),
        }
        self.noted = at;
    }

    pub(super) fn repairs_in(&self, span: &Span) -> Repairs {
        let later = &self.repairs[self.repairs.partition_point(|&(at, _)| (at as usize) < span.start)..];
        later.iter().take_while(|&&(at, _)| at as usize <= span.end).fold(0, |all, (_, repairs)| all | repairs)
    }
}
