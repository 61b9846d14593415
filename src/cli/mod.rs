//! The `mazelab` command, a file for each of its uses. Nothing else in the crate knows of files or processes.

mod answer;
mod check;
mod generate;
mod input;
mod legend;
mod output;
mod picture;
mod problem;

use answer::Answer;
use check::{Cases, Check};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use generate::Generate;
use output::Failure;
use std::process::ExitCode;

/// Prints the judge's output for each maze in FILE, or in standard input.
///
/// Treasure, Rescue and `grid` text are detected; any other problem must be named. Notes and errors go to standard
/// error. The exit status is 0 when the input was read, solvable or not; 1 for bad input; 2 for bad usage.
#[derive(Parser)]
#[command(name = "mazelab", version, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    answer: Answer,
}

#[derive(Subcommand)]
enum Command {
    /// Lists the problems
    Problems,
    /// Prints a problem file to edit, drafted from a sample input
    Draft(problem::Draft),
    /// Prints a maze that can be solved. The same options give the same maze
    Generate(Generate),
    /// Prints test input for a problem: every case where an input holds many, and otherwise one
    Cases(Cases),
    /// Runs a program on test inputs, and shows the smallest that it gets wrong, and why
    ///
    /// The program reads standard input and prints the judge's output. It is NOT sandboxed: it can do whatever you can.
    /// The exit status is 0 when it is accepted; 1 when it is not; 2 for bad usage or a program that cannot start.
    Check(Check),
}

/// Runs the command on this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, answer } = Arguments::parse();
    let result = match command {
        None => answer.run(),
        Some(Command::Problems) => output::print(&problem::list()),
        Some(Command::Draft(draft)) => draft.run(),
        Some(Command::Generate(generate)) => generate.run(),
        Some(Command::Cases(cases)) => cases.run(),
        Some(Command::Check(check)) => check.run(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Reads a value by its name, and lists the names in the help.
fn named<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: std::str::FromStr<Err = crate::error::Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}
