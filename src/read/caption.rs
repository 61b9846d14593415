//! A line that says what a maze's array cannot: its rules, its ends and what its symbols mean.
//!
//! `mazelab: moves=eight start=0,2 legend 1=wall,0=floor,3=goal`

use super::legend::Legend;
use super::options::ReadOptions;
use super::paste;
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{FLOOR, GOAL, START};
use crate::maze::{Maze, Puzzle, Rules};
use crate::messages::{general, say};
use std::fmt;

const MARK: &str = "mazelab:";
const LEGEND: &str = " legend ";

#[derive(Default)]
pub struct Caption {
    pub rules: Rules,
    pub start: Option<[u32; 2]>,
    pub goal: Option<[u32; 2]>,
    /// The top, left, rows and columns of the maze, where a wall was drawn round it.
    pub inside: Option<[u32; 4]>,
    /// Each symbol with its meaning.
    pub legend: Vec<(String, String)>,
}

impl fmt::Display for Caption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |numbers: &[u32]| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let mut settings = self.rules.changes();
        settings.extend(self.start.map(|place| ("start", list(&place))));
        settings.extend(self.goal.map(|place| ("goal", list(&place))));
        settings.extend(self.inside.map(|area| ("inside", list(&area))));
        let settings: String = settings.iter().map(|(name, value)| format!(" {name}={value}")).collect();
        let legend: Vec<_> = self.legend.iter().map(|(symbol, meaning)| format!("{symbol}={meaning}")).collect();
        write!(out, "{MARK}{settings}{LEGEND}{}", legend.join(","))
    }
}

/// The mazes of a text that has a caption. What `options` say overrules it.
pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Result<Vec<Maze>, Error>> {
    let at = text.find(MARK)?;
    let end = text[at..].find(['\n', '\r', '"']).map_or(text.len(), |length| at + length);
    let line = format!("{} ", text[at + MARK.len()..end].trim_end());
    let (settings, legend) = line.split_once(LEGEND)?;
    // The caption's whole line goes, and the lines keep their numbers.
    let first = text[..at].rfind(['\n', '\r']).map_or(0, |before| before + 1);
    let last = text[at..].find(['\n', '\r']).map_or(text.len(), |length| at + length);
    let is_alone = !text[first..at].contains('[') && !text[end..last].contains('[');
    let rest = if is_alone { [&text[..first], &text[last..]] } else { [&text[..at], &text[end..]] }.concat();
    Some(legend.trim_end().parse().and_then(|legend| read_as(&rest, settings, &legend, options)))
}

fn read_as(text: &str, settings: &str, legend: &Legend, options: &ReadOptions) -> Result<Vec<Maze>, Error> {
    let (mut own, mut inside) = (ReadOptions::default(), None);
    for setting in settings.split_whitespace() {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        match name {
            "start" => own.start = Some(numbers(setting, value)?),
            "goal" => own.goal = Some(numbers(setting, value)?),
            "inside" => inside = Some(numbers(setting, value)?),
            _ => own = own.rule(name, value)?,
        }
    }
    // Heights change how the cells are read. The other settings wait until the maze has its true size.
    let reading = ReadOptions::default().pad(options.pad).swap(options.swap);
    let reading =
        if own.rules.numbers == Rules::DEFAULT.numbers { reading } else { reading.rule("numbers", "heights")? };
    let settle = |maze: Maze| {
        let maze = inside.and_then(|area| cropped(&maze, area)).unwrap_or(maze);
        options.settle(own.settle(without_guessed_ends(maze, legend))?)
    };
    reading.settle_all(paste::read(text, &reading, Some(legend))?)?.into_iter().map(settle).collect()
}

fn numbers<const COUNT: usize>(setting: &str, value: &str) -> Result<[u32; COUNT], Error> {
    let numbers: Option<Vec<u32>> = value.split(',').map(|number| number.parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| Error::new(ErrorCode::BadOption, say!(general::BAD_CAPTION, setting)))
}

fn cropped(maze: &Maze, [top, left, rows, cols]: [u32; 4]) -> Option<Maze> {
    let lines = maze.tiles.chunks(maze.cols as usize).skip(top as usize).take(rows as usize);
    let tiles: Option<Vec<_>> = lines.map(|line| line.get(left as usize..)?.get(..cols as usize)).collect();
    tiles
        .map(|tiles| tiles.concat())
        .filter(|tiles| !tiles.is_empty())
        .map(|tiles| Maze::new(Puzzle::Grid, cols as usize, tiles))
}

/// A caption names every end that there is.
fn without_guessed_ends(mut maze: Maze, legend: &Legend) -> Maze {
    for end in [START, GOAL].into_iter().filter(|&end| legend.entries.iter().all(|entry| entry.1 != end)) {
        maze.cells_of(end).into_iter().for_each(|cell| maze.tiles_mut()[cell as usize] = FLOOR);
        *(if end == START { &mut maze.start } else { &mut maze.goal }) = None;
    }
    Maze { repairs: Default::default(), ..maze }
}
