//! `mazelab check` and `mazelab cases`.

mod family;
#[allow(dead_code, reason = "nothing lists these")]
mod messages;
mod process;
mod program;
mod report;
mod toolchain;

use super::output::{self, Failure};
use super::problem;
use crate::check::{Language, Sheet, Source, Stage, Submission, Verdict};
use crate::messages::{Template, command, say};
use crate::problem::Problem;
use program::{Origin, Program, Scratch};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Cases {
    /// A name that `mazelab problems` lists, or a problem file (*.toml)
    problem: PathBuf,
    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Cases {
    pub fn run(self) -> Result<(), Failure> {
        output::print(&Sheet::new(problem::named(&self.problem)?, self.seed).map_err(Failure::usage)?.input())
    }
}

#[derive(clap::Args)]
pub struct Check {
    /// A name that `mazelab problems` lists, or a problem file (*.toml). Leave it out with --sample
    #[arg(required_unless_present = "sample")]
    problem: Option<PathBuf>,
    /// The program as it would be sent to the judge: *.c, *.cpp, *.java, *.py or *.js
    #[arg(required_unless_present_any = ["command", "sample"], conflicts_with_all = ["command", "sample"])]
    source: Option<PathBuf>,
    /// A program that gives the right answers, as a source file
    #[arg(long, value_name = "REFERENCE")]
    against: Option<PathBuf>,
    /// In place of PROBLEM, a sample input from which to draft it
    #[arg(long, value_name = "FILE", requires = "against")]
    sample: Option<PathBuf>,
    /// Run the reference program that the problem file holds
    #[arg(long, conflicts_with = "against")]
    run_reference: bool,
    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// The processor time allowed for one input [default: the judge's, times an allowance for the language]
    #[arg(long, value_name = "SECONDS", value_parser = |text: &str| amount(text, 0.001, messages::NEEDS_SECONDS))]
    time_limit: Option<f64>,
    /// The memory allowed [default: the judge's, times an allowance for the language]
    #[arg(long, value_name = "MB", value_parser = |text: &str| amount(text, 16.0, messages::NEEDS_MEGABYTES))]
    memory_limit: Option<f64>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// In place of SOURCE, a command that runs the program, such as: ./a.out
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn amount(text: &str, least: f64, complaint: &Template) -> Result<f64, &'static str> {
    text.parse().ok().filter(|amount| (least..=1e6).contains(amount)).ok_or(complaint.english)
}

impl Check {
    /// With a sample there is no PROBLEM, so the first word is the source.
    fn take_problem(&mut self) -> Result<Problem, Failure> {
        let Some(sample) = &self.sample else { return problem::named(&self.problem.take().unwrap_or_default()) };
        self.source = self.problem.take();
        match self.source.is_some() == self.command.is_empty() {
            true => problem::from_sample(sample, self.against.as_deref()),
            false => Err(Failure::usage(command::NEEDS_ONE_PROGRAM.english)),
        }
    }

    fn reference(&self, problem: Problem) -> Result<Option<Origin>, Failure> {
        if let Some(file) = &self.against {
            return Origin::read(problem, file)
                .map(Some)
                .map_err(|it| Failure::usage(format!("{}: {it}", file.display())));
        }
        let Some(held) = &problem.reference else { return Ok(None) };
        match Language::named(&held.language) {
            None => Err(Failure::usage(say!(command::NEEDS_AGAINST, problem.name()))),
            Some(_) if !self.run_reference => Err(Failure::usage(say!(command::NEEDS_CONSENT, problem.name()))),
            Some(language) => Ok(Some(Origin::Source(Source::new(problem, language, &held.source), ".".into()))),
        }
    }

    pub fn run(mut self) -> Result<(), Failure> {
        let problem = self.take_problem()?;
        let reference = self.reference(problem)?;
        let cannot_run = |error: io::Error| match &self.source {
            Some(file) => Failure::usage(format!("{}: {error}", file.display())),
            None => cannot_start(Path::new(&self.command[0]), &error),
        };
        let origin = match &self.source {
            Some(file) => Origin::read(problem, file).map_err(cannot_run)?,
            None => Origin::Command(self.command.clone()),
        };
        let mut submission =
            Submission::new(problem, self.seed, origin.source().cloned(), reference.as_ref().and_then(Origin::source))
                .map_err(Failure::usage)?;
        let allowed = &mut submission.limits.allowed;
        allowed.seconds = self.time_limit.unwrap_or(allowed.seconds);
        allowed.megabytes = self.memory_limit.unwrap_or(allowed.megabytes);

        let scratch = Scratch::new().map_err(cannot_run)?;
        let (mut program, mut progress) = (Program::new(origin, &scratch), Progress::default());
        let mut reference = reference.map(|origin| Program::new(origin, &scratch));
        while let Some(task) = submission.task() {
            progress.show(task.stage, submission.progress());
            let (outcome, used) = match reference.as_mut().filter(|_| task.is_for_reference) {
                Some(reference) => reference.run(task.input, &[], task.allowed).map_err(Failure::usage)?,
                None => program.run(task.input, &task.muted, task.allowed).map_err(cannot_run)?,
            };
            submission.tell(outcome, used);
        }
        progress.clear();
        submission.reference_failure().map_or(Ok(()), |error| Err(Failure::usage(error)))?;
        let report = submission.report();
        output::print(&if self.json {
            report::json(&report, &submission)
        } else {
            report::text(problem, &report, &submission)
        })?;
        if let Some((file, failure)) = self.save.as_ref().zip(report.failure.as_ref()) {
            std::fs::write(file, &failure.input)
                .map_err(|error| Failure::usage(format!("{}: {error}", file.display())))?;
        }
        if report.verdict == Verdict::Accepted { Ok(()) } else { Err(Failure::already_told()) }
    }
}

fn cannot_start(program: &Path, error: &io::Error) -> Failure {
    const SOURCES: &[&str] = &["c", "cc", "cpp", "cxx", "cs", "go", "java", "js", "kt", "mjs", "py", "rb", "rs"];
    let template = if !program.is_file() {
        messages::CANNOT_START
    } else if program.extension().is_some_and(|extension| SOURCES.iter().any(|source| extension == *source)) {
        messages::CANNOT_START_SOURCE
    } else if error.kind() == io::ErrorKind::NotFound && program.components().count() == 1 {
        messages::CANNOT_START_HERE
    } else {
        messages::CANNOT_START
    };
    Failure::usage(say!(template, program.display().to_string(), error.to_string()))
}

/// One line on standard error that is rewritten in place, or a line for each stage where that is not a terminal.
#[derive(Default)]
struct Progress {
    stage: Option<Stage>,
    runs: usize,
    width: usize,
}

impl Progress {
    fn show(&mut self, stage: Stage, [passed, inputs]: [usize; 2]) {
        let is_new = self.stage.replace(stage) != Some(stage);
        self.runs = if is_new { 1 } else { self.runs + 1 };
        let (title, count) = match stage {
            Stage::Testing => (messages::PROGRESS_TESTING, format!("{}/{inputs}", passed + 1)),
            Stage::Shrinking => (messages::PROGRESS_SHRINKING, self.runs.to_string()),
            Stage::Diagnosing => (messages::PROGRESS_DIAGNOSING, self.runs.to_string()),
        };
        if io::stderr().is_terminal() {
            self.rewrite(&format!("{} {count}", title.english));
        } else if is_new {
            output::remark(title.english);
        }
    }

    fn rewrite(&mut self, line: &str) {
        self.width = self.width.max(line.len());
        let _ = write!(io::stderr(), "{line:0$}\r", self.width);
    }

    fn clear(&mut self) {
        if self.width > 0 {
            self.rewrite("");
        }
    }
}
