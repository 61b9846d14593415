//! The checker, for the playground. The page runs the learner's program, and keeps the time.

use super::values::{Phrase, to_js};
use crate::check::{self, Driver, Ending, Language, Limits, Outcome, Report, Resources, Stage};
use crate::error::Error;
use crate::messages::{Template, say};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// One run to make.
#[derive(Serialize, Tsify)]
pub struct CheckTask<'a> {
    input: &'a str,
    /// The lines whose prints are silenced, for `Source.program`.
    muted: Vec<usize>,
    /// What the run may use, on a judge's machine.
    seconds: f64,
    megabytes: f64,
    /// No right program comes near any limit on this input.
    small: bool,
    /// The problem's reference program is to make this run.
    reference: bool,
    #[tsify(type = "\"testing\" | \"shrinking\" | \"diagnosing\"")]
    stage: &'static str,
    /// While testing: how many inputs have passed, out of how many.
    passed: usize,
    inputs: usize,
}

/// The code to run, and its driver. For Python, `after` is a script that loads the code from `program.py`.
#[derive(Serialize, Tsify)]
pub struct DrivenCode {
    before: String,
    code: String,
    after: String,
}

/// What a check knows of the program, beside its answers.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckRemarks {
    notes: Vec<Phrase>,
    /// The lines of debugging prints.
    prints: Vec<usize>,
    /// The most that a run used, and the judge's own limits.
    seconds: f64,
    megabytes: f64,
    judge_seconds: Option<f64>,
    judge_megabytes: Option<f64>,
}

/// A printed route that is wrong: its cells up to the first bad step, and the cell that this step tries to enter.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckRoute<'a> {
    walked: &'a [u32],
    refused: Option<u32>,
    reason: Phrase,
}

#[derive(Serialize, Tsify)]
pub struct CheckMistake {
    name: &'static str,
    explanation: Phrase,
    /// A file of `lessons/`.
    lesson: &'static str,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckFailure<'a> {
    /// In the problem's format; read it with the option `problem`. It may hold several cases.
    input: &'a str,
    expected: &'a str,
    got: &'a str,
    /// As it was told.
    errors: &'a str,
    /// The canonical text of the first case that is wrong, and its number from 1: in `input`, or in a whole sheet.
    maze: String,
    number: usize,
    route: Option<CheckRoute<'a>>,
    mistake: Option<CheckMistake>,
    hints: Vec<Phrase>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CheckReport<'a> {
    /// As in the command's JSON.
    verdict: &'static str,
    title: Phrase,
    cases: usize,
    failure: Option<CheckFailure<'a>>,
}

fn sentence(template: &'static Template) -> Phrase {
    (&say!(template)).into()
}

fn report_to_js(report: &Report) -> JsValue {
    let failure = report.failure.as_ref().map(|failure| CheckFailure {
        input: &failure.input,
        expected: &failure.expected,
        got: &failure.got,
        errors: &failure.errors,
        maze: failure.case.maze.text(),
        route: failure.route.as_ref().map(|it| CheckRoute {
            walked: &it.walked,
            refused: it.refused,
            reason: (&it.reason).into(),
        }),
        number: failure.number,
        mistake: failure.mistake.map(|it| CheckMistake {
            name: it.name,
            explanation: sentence(it.explanation),
            lesson: it.lesson,
        }),
        hints: failure.hints.iter().map(|hint| sentence(hint)).collect(),
    });
    let (verdict, title) = (report.verdict.name(), sentence(report.verdict.title()));
    to_js(&CheckReport { verdict, title, cases: report.cases, failure })
}

/// A learner's code, for one problem.
#[wasm_bindgen]
pub struct Source(check::Source);

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, language: &str, code: &str) -> Result<Source, Error> {
        let index = Error::unless_among("language", language, &["c", "cpp", "java", "python", "javascript"])?;
        let language = [Language::C, Language::Cpp, Language::Java, Language::Python, Language::JavaScript][index];
        Ok(Self(check::Source::new(problem.parse()?, language, code)))
    }

    /// Whether a driver calls its function. Otherwise it is a whole program.
    pub fn is_call(&self) -> bool {
        self.0.function.is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "DrivenCode")]
    pub fn program(&self, muted: &[usize]) -> JsValue {
        let Driver { before, after } = self.0.driver();
        to_js(&DrivenCode { before, code: self.0.code(muted), after })
    }

    /// Parts a driver's output into what the code printed, and what its function returned.
    #[wasm_bindgen(unchecked_return_type = "[printed: string, answer: string | null]")]
    pub fn answer_in(output: &str) -> JsValue {
        to_js(&check::answer_in(output))
    }

    /// The text of `bits/stdc++.h`.
    pub fn all_headers() -> String {
        check::ALL_HEADERS.into()
    }

    /// A program that prints more bytes than this is stopped, and told as `flooded`.
    pub fn most_output() -> usize {
        check::MAX_OUTPUT_BYTES
    }
}

/// Call `task`, run it and `tell` what happened, until `task` gives null. Then ask for the `report`.
#[wasm_bindgen]
pub struct Submission(check::Submission);

#[wasm_bindgen]
impl Submission {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, seed: u32, source: &Source) -> Result<Submission, Error> {
        let problem: crate::problem::Problem = problem.parse()?;
        let held = problem.reference.as_ref();
        let reference =
            held.and_then(|it| Some(check::Source::new(problem, Language::named(&it.language)?, &it.source)));
        Ok(Self(check::Submission::new(problem, seed, Some(source.0.clone()), reference.as_ref())?))
    }

    #[wasm_bindgen(unchecked_return_type = "CheckTask | null")]
    pub fn task(&self) -> JsValue {
        let [passed, inputs] = self.0.progress();
        to_js(&self.0.task().map(|task| {
            let stage = match task.stage {
                Stage::Testing => "testing",
                Stage::Shrinking => "shrinking",
                Stage::Diagnosing => "diagnosing",
            };
            let Resources { seconds, megabytes } = task.allowed;
            CheckTask {
                input: task.input,
                muted: task.muted,
                seconds,
                megabytes,
                small: task.is_small,
                reference: task.is_for_reference,
                stage,
                passed,
                inputs,
            }
        }))
    }

    /// `errors` is an exception's text, or standard error. It comes back in the report, and is never judged.
    pub fn tell(
        &mut self,
        ending: &str,
        output: String,
        errors: String,
        seconds: f64,
        megabytes: f64,
    ) -> Result<(), Error> {
        let endings = [
            ("finished", Ending::Finished),
            ("crashed", Ending::Crashed),
            ("timed_out", Ending::TimedOut),
            ("flooded", Ending::Flooded),
            ("out_of_memory", Ending::OutOfMemory),
            ("uncompiled", Ending::Uncompiled),
            ("unjudged", Ending::Unjudged),
        ];
        let (_, ending) = endings[Error::unless_among("ending", ending, &endings.map(|(name, _)| name))?];
        self.0.tell(Outcome { ending, output, errors }, Resources { seconds, megabytes });
        Ok(())
    }

    /// Throws if the problem's reference program did not work.
    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn report(&self) -> Result<JsValue, Error> {
        self.0.reference_failure().map_or_else(|| Ok(report_to_js(&self.0.report())), Err)
    }

    #[wasm_bindgen(unchecked_return_type = "CheckRemarks")]
    pub fn remarks(&self) -> JsValue {
        let (Resources { seconds, megabytes }, Limits { judge_seconds, judge_megabytes, .. }) =
            (self.0.used, self.0.limits);
        let (notes, prints) = (self.0.notes().iter().map(Phrase::from).collect(), self.0.debugging_lines().into());
        to_js(&CheckRemarks { notes, prints, seconds, megabytes, judge_seconds, judge_megabytes })
    }
}

/// Every case in one input, as `mazelab cases` prints it, for problems whose `many_cases` is true.
#[wasm_bindgen]
pub struct CaseSheet(check::Sheet);

#[wasm_bindgen]
impl CaseSheet {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, seed: u32) -> Result<CaseSheet, Error> {
        Ok(Self(check::Sheet::new(problem.parse()?, seed)?))
    }

    pub fn input(&self) -> String {
        self.0.input()
    }

    /// Judges what a program printed for `input()`.
    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn judge(&self, output: &str) -> JsValue {
        report_to_js(&self.0.judge(output))
    }
}
