//! `mazelab [PROBLEM] [FILE]`: mazes in, the judge's output out.

use super::input::bytes_of;
use super::output::{self, Failure};
use super::{legend, named, picture};
use crate::error::{Error, ErrorCode};
use crate::job::{Options, SearchSpace};
use crate::maze::{Doors, Maze, Moves, Puzzle, Question, Win};
use crate::messages::{Argument, command, say};
use crate::note::Note;
use crate::problem::Problem;
use crate::read::{self, Legend, Notation, ReadOptions};
use crate::rules::Order;
use crate::search::Algorithm;
use crate::solve::{solve, try_verdict};
use std::path::{Path, PathBuf};

#[derive(clap::Parser)]
pub struct Answer {
    /// A name that `mazelab problems` lists, a problem file (*.toml) or "grid"; or the input, if none is named
    #[arg(value_name = "PROBLEM")]
    first: Option<PathBuf>,
    /// The file to read, as text or as a PNG, JPEG or GIF picture; "-" is standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    solving: Solving,
    #[command(flatten)]
    reading: Reading,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solving")]
struct Solving {
    /// Answer with this algorithm's own route, which may not be the best
    #[arg(long, value_parser = named(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The order in which the algorithm tries neighbours, such as DRUL [default: URDL]
    #[arg(long)]
    order: Option<Order>,
    /// What a node of the search is [default: states, or cells if there are too many]
    #[arg(long, value_parser = named(SearchSpace::ALL, SearchSpace::name))]
    space: Option<SearchSpace>,
    /// What astar multiplies its estimate by [default: 1]
    #[arg(long)]
    weight: Option<f64>,
    /// After each answer, print a line of the cells in the order that the search took them, as ROW,COL from 0
    #[arg(long)]
    visits: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
struct Reading {
    /// Read the symbols by this notation instead of detecting it
    #[arg(long, value_parser = named(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// What the symbols mean: wall, floor, start, goal, a cost, "key a" or "door a". Such as '#=wall,.=floor,E=goal'
    #[arg(long, value_name = "SYMBOL=MEANING,...", value_parser = str::parse::<Legend>, allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// The file's encoding, such as gbk, unless it has a byte-order mark [default: utf-8]
    #[arg(long, value_parser = legend::encoding)]
    encoding: Option<&'static encoding_rs::Encoding>,
    /// Swap walls and floor
    #[arg(long)]
    swap: bool,
    /// Fill short rows with floor instead of refusing them
    #[arg(long)]
    pad: bool,
    /// What is asked: a route, the regions, or how far a fill spreads
    #[arg(long, value_parser = named(Question::ALL, Question::name))]
    question: Option<Question>,
    /// The moves that a walker may make
    #[arg(long, value_parser = named(Moves::ALL, Moves::name))]
    moves: Option<Moves>,
    /// What opens a door
    #[arg(long, value_parser = named(Doors::ALL, Doors::name))]
    doors: Option<Doors>,
    /// What ends a route
    #[arg(long, value_parser = named(Win::ALL, Win::name))]
    win: Option<Win>,
    /// How many times the walker may enter a wall
    #[arg(long, value_name = "COUNT")]
    breaks: Option<u32>,
    /// Any other setting of a grid header, such as ice=all or turn=1000. Repeat it for more
    #[arg(long, value_name = "NAME=VALUE", value_parser = rule)]
    rule: Vec<(String, String)>,
    /// The only start, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = place)]
    start: Option<[u32; 2]>,
    /// The only goal, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = place)]
    goal: Option<[u32; 2]>,
}

fn rule(text: &str) -> Result<(String, String), Error> {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    ReadOptions::default().rule(name, value).map(|_| (name.into(), value.into()))
}

fn place(text: &str) -> Result<[u32; 2], &'static str> {
    let numbers =
        text.split_once(',').and_then(|(row, col)| Some([row.trim().parse().ok()?, col.trim().parse().ok()?]));
    numbers.ok_or(command::NEEDS_PLACE.english)
}

impl Reading {
    fn options(&self) -> ReadOptions {
        let options = ReadOptions::default().notation(self.notation).swap(self.swap).pad(self.pad);
        let options = options.question(self.question).moves(self.moves).doors(self.doors).win(self.win);
        let options = options.breaks(self.breaks).start(self.start).goal(self.goal);
        // Each was tried as it was parsed.
        self.rule.iter().fold(options, |options, (name, value)| options.rule(name, value).unwrap_or(options))
    }

    fn mazes(&self, bytes: &[u8], options: &ReadOptions) -> Result<Vec<Maze>, String> {
        let is_picture = picture::is_picture(bytes);
        let saved = is_picture.then(|| read::saved::saved_text(bytes)).flatten();
        let bytes = saved.as_ref().map_or(bytes, String::as_bytes);
        if is_picture && saved.is_none() {
            return Ok(vec![picture::maze(bytes, options)?]);
        }
        read::check_text_size(bytes.len()).map_err(|error| error.message)?;
        let text = self.encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes).0;
        let mazes = match &self.legend {
            Some(legend) => read::read_with_legend(&text, options, legend),
            None => read::read_mazes(&text, options),
        };
        mazes.and_then(|mazes| mazes.iter().try_for_each(read::require_ends).map(|()| mazes)).map_err(|error| {
            let advice = legend::advice(&error, &text).map_or(String::new(), |advice| format!("\n{advice}"));
            with_fitting_problems(&error, &text, options) + &advice
        })
    }
}

/// Adds the problems that would read `text`, since only Treasure and Rescue are detected.
fn with_fitting_problems(error: &Error, text: &str, options: &ReadOptions) -> String {
    let is_about_text = ![ErrorCode::BadOption, ErrorCode::TooLarge].contains(&error.code);
    let others = is_about_text.then(|| crate::problem::fitting_problems(text)).into_iter().flatten();
    let names: Vec<Argument> =
        others.filter(|&other| Some(other) != options.problem).map(|other| other.name().into()).collect();
    if names.is_empty() { error.to_string() } else { format!("{error}\n{}", say!(command::FITS_PROBLEMS, names)) }
}

impl Answer {
    pub fn run(self) -> Result<(), Failure> {
        let word = self.first.as_ref().map(|word| word.to_string_lossy());
        let reading = self.reading.options();
        let own = self
            .first
            .as_deref()
            .filter(|word| super::problem::is_file(word))
            .map(super::problem::named)
            .transpose()?;
        let (reading, file) = match word.map(|word| (word.parse::<Puzzle>(), word.parse::<Problem>())) {
            _ if own.is_some() => (reading.problem(own), &self.file),
            Some((Ok(puzzle), _)) => (reading.puzzle(puzzle), &self.file),
            Some((_, Ok(problem))) => (reading.problem(problem), &self.file),
            Some((_, Err(unknown))) if self.file.is_some() => return Err(Failure::usage(unknown)),
            _ => (reading, &self.first),
        };
        reading.check_against_problem().map_err(Failure::usage)?;
        let file = file.as_deref().filter(|&file| file != Path::new("-"));
        let source = file.map_or(String::new(), |file| format!("{}: ", file.display()));
        let bad_input = |message: String| Failure::input(format!("{source}{message}"));
        let bytes = bytes_of(file).map_err(|error| bad_input(error.to_string()))?;
        let mazes = self.reading.mazes(&bytes, &reading).map_err(bad_input)?;
        drop(bytes);
        output::print(&self.solving.answers(&mazes).map_err(|error| match error.code {
            ErrorCode::BadOption => Failure::usage(error),
            _ => bad_input(error.message),
        })?)
    }
}

impl Solving {
    fn answers(&self, mazes: &[Maze]) -> Result<String, Error> {
        let mut answers = String::new();
        for (number, maze) in (1..).zip(mazes) {
            let case = if mazes.len() > 1 { format!("case {number}: ") } else { String::new() };
            let (lines, notes) =
                self.answer(maze).map_err(|error| Error { message: format!("{case}{error}"), ..error })?;
            notes.iter().for_each(|note| output::remark(&format!("note: {case}{}", note.message)));
            answers += &(lines + "\n");
        }
        Ok(answers)
    }

    fn answer(&self, maze: &Maze) -> Result<(String, Vec<Note>), Error> {
        if self.algorithm.is_none() && self.space.is_none() && self.weight.is_none() && !self.visits {
            return try_verdict(maze).map(|verdict| (verdict.answer, verdict.notes));
        }
        let options = Options::default().algorithm(self.algorithm).order(self.order.unwrap_or_default());
        let solution = solve(maze, &options.space(self.space).weight(self.weight).visits(self.visits))?;
        let place = |cell: &u32| format!("{},{}", cell / maze.cols, cell % maze.cols);
        let visits =
            solution.visits.map(|cells| format!("\n{}", cells.iter().map(place).collect::<Vec<_>>().join(" ")));
        Ok((solution.answer + &visits.unwrap_or_default(), solution.notes))
    }
}
