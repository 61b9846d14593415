//! The `mazelab` command: a maze file in, the judge's output out.

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use mazelab::{Algorithm, MAX_TEXT_BYTES, Notation, Options, Order, Puzzle, ReadOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Prints the judge's output for each maze in FILE, or in standard input.
///
/// The puzzle is detected unless it is named. Notes and errors go to standard error.
/// The exit status is 0 when the input was read, solvable or not; 1 for bad input; 2 for bad usage.
#[derive(Parser)]
#[command(version, override_usage = "mazelab [OPTIONS] [treasure|rescue] [FILE]")]
struct Arguments {
    /// "treasure" or "rescue", or the file if no puzzle is named
    #[arg(value_name = "PUZZLE")]
    first: Option<PathBuf>,
    /// The file to read; "-" is standard input
    file: Option<PathBuf>,
    /// Answer with this algorithm's own route, which may not be the best
    #[arg(long, value_parser = PossibleValuesParser::new(Algorithm::ALL.iter().map(|it| it.name())).try_map(|name| name.parse::<Algorithm>()))]
    algorithm: Option<Algorithm>,
    /// The order in which the algorithm tries neighbours, such as DRUL [default: URDL]
    #[arg(long)]
    order: Option<Order>,
    /// Read the symbols by this notation instead of detecting it
    #[arg(long, value_parser = PossibleValuesParser::new(Notation::ALL.iter().map(|it| it.name())).try_map(|name| name.parse::<Notation>()))]
    notation: Option<Notation>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let puzzle = arguments.first.as_ref().and_then(|first| first.to_str()?.parse::<Puzzle>().ok());
    let file = match (puzzle, &arguments.first, &arguments.file) {
        (Some(_), _, file) | (None, file, None) => file.as_deref().filter(|file| *file != Path::new("-")),
        (None, ..) => {
            let message = "with two arguments, the first must be \"treasure\" or \"rescue\"";
            <Arguments as clap::CommandFactory>::command().error(clap::error::ErrorKind::InvalidValue, message).exit()
        }
    };
    let written = answer(&arguments, puzzle, file).and_then(|output| match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    });
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let source = file.map_or(String::new(), |file| format!("{}: ", file.display()));
            report(&format!("error: {source}{error}"));
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn report(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn answer(
    arguments: &Arguments,
    puzzle: Option<Puzzle>,
    file: Option<&Path>,
) -> Result<String, Box<dyn std::error::Error>> {
    let input: Box<dyn Read> = match file {
        Some(file) => Box::new(std::fs::File::open(file)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    input.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let reading = ReadOptions::default().puzzle(puzzle).notation(arguments.notation);
    let mazes = mazelab::read_mazes(&mazelab::decode_text(&bytes)?, &reading)?;
    drop(bytes);
    let options = Options::default().algorithm(arguments.algorithm).order(arguments.order.unwrap_or_default());
    let mut output = String::new();
    for (number, maze) in (1..).zip(&mazes) {
        let case = if mazes.len() > 1 { format!("case {number}: ") } else { String::new() };
        let (answer, notes) = if arguments.algorithm.is_some() {
            let solution = mazelab::solve(maze, &options).map_err(|error| format!("{case}{error}"))?;
            (solution.answer, solution.notes)
        } else {
            let verdict = mazelab::verdict(maze);
            (verdict.answer, verdict.notes)
        };
        notes.iter().for_each(|note| report(&format!("note: {case}{}", note.message)));
        output += &(answer + "\n");
    }
    Ok(output)
}
