//! `mazelab check` and `mazelab cases`.

mod family;
#[allow(dead_code, reason = "nothing lists these")]
mod messages;
mod process;
mod program;
mod report;
mod toolchain;

use super::named;
use super::output::{self, Failure};
use crate::check::{Sheet, Stage, Submission, Verdict};
use crate::messages::{Template, say};
use crate::problems::Problem;
use program::{Origin, Program, Scratch};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Cases {
    #[arg(value_parser = named(Problem::ALL, Problem::name))]
    problem: Problem,
    /// Another seed gives other cases
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Cases {
    pub fn run(self) -> Result<(), Failure> {
        output::print(&Sheet::new(self.problem, self.seed).input())
    }
}

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    cases: Cases,
    /// The program as it would be sent to the judge: *.c, *.cpp, *.java, *.py or *.js
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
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
    pub fn run(self) -> Result<(), Failure> {
        let Cases { problem, seed } = self.cases;
        let cannot_run = |error: io::Error| match &self.source {
            Some(file) => Failure::usage(format!("{}: {error}", file.display())),
            None => cannot_start(Path::new(&self.command[0]), &error),
        };
        let origin = match &self.source {
            Some(file) => Origin::read(problem, file).map_err(cannot_run)?,
            None => Origin::Command(self.command.clone()),
        };
        let mut submission = Submission::new(problem, seed, origin.source().cloned());
        let allowed = &mut submission.limits.allowed;
        allowed.seconds = self.time_limit.unwrap_or(allowed.seconds);
        allowed.megabytes = self.memory_limit.unwrap_or(allowed.megabytes);

        let scratch = Scratch::new().map_err(cannot_run)?;
        let (mut program, mut progress) = (Program::new(origin, &scratch), Progress::default());
        while let Some(task) = submission.task() {
            progress.show(task.stage, submission.progress());
            let (outcome, used) = program.run(task.input, &task.muted, task.allowed).map_err(cannot_run)?;
            submission.tell(outcome, used);
        }
        progress.clear();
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
