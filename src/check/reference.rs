//! Answers that come from another program, and a count of the inputs that it could not answer.

use super::case::{Case, answered_by};
use super::compare::{first_wrong, lines};
use super::output::{Ending, Outcome};
use super::report::cut_short;
use crate::error::{Error, ErrorCode};
use crate::messages::{Phrase, problems::*, say};

/// Each is a wait, so after this many the rest of the inputs are left out unasked.
const MOST_HANGS: usize = 30;

#[derive(Default)]
pub struct Reference {
    /// Of the plan's inputs.
    asked: usize,
    dropped: usize,
    hangs: usize,
    /// It has given an answer that the problem's rules do not, so they can explain no mistake.
    pub differs_from_rules: bool,
    compile_errors: Option<String>,
    /// What it said when it first failed.
    errors: Option<String>,
}

impl Reference {
    pub fn is_usable(&self) -> bool {
        self.hangs < MOST_HANGS && self.compile_errors.is_none()
    }

    /// The cases with the answers of `outcome`, or `None` if it has none. Where the rules agree, their cases are kept,
    /// since they know every right route.
    pub fn answer(&mut self, cases: &[Case], outcome: Outcome, is_planned: bool) -> Option<Vec<Case>> {
        let is_answered = outcome.ending == Ending::Finished && !outcome.output.trim().is_empty();
        self.asked += usize::from(is_planned);
        if !is_answered {
            self.dropped += usize::from(is_planned);
            self.hangs += usize::from(outcome.was_stopped());
            let errors = if outcome.ending == Ending::Uncompiled { &mut self.compile_errors } else { &mut self.errors };
            errors.get_or_insert(cut_short(&outcome.errors));
            return None;
        }
        let are_by_rules = cases.iter().all(|case| !case.is_by_reference);
        if are_by_rules && first_wrong(&outcome.output, cases).is_none() {
            return Some(cases.to_vec());
        }
        self.differs_from_rules = true;
        Some(answered_by(cases, &lines(&outcome.output)))
    }

    /// Why there can be no verdict.
    pub fn failure(&self) -> Option<Error> {
        let said =
            |errors: &Option<String>| format!("\n{}", errors.as_deref().unwrap_or_default()).trim_end().to_owned();
        let reason = match self.compile_errors {
            Some(_) => say!(REFERENCE_DOES_NOT_COMPILE, said(&self.compile_errors)),
            None if self.dropped == self.asked => say!(REFERENCE_FAILS, said(&self.errors)),
            None => return None,
        };
        Some(Error::new(ErrorCode::BadProblem, reason))
    }

    pub fn note(&self) -> Option<Phrase> {
        let is_most = self.dropped * 2 > self.asked;
        let note = if is_most { REFERENCE_MOSTLY_DROPPED } else { REFERENCE_DROPPED };
        let stopped = (self.hangs >= MOST_HANGS).then(|| say!(REFERENCE_HANGS, self.hangs));
        stopped.or((self.dropped > 0).then(|| say!(note, self.dropped, self.asked)))
    }
}
