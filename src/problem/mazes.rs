//! A problem's cases as mazes, and mazes as its cases.

use super::input::{End, Input};
use super::layout::Field;
use super::{Definition, Parameter, Problem};
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{self, FLOOR, GOAL, START, Tile, WALL};
use crate::maze::{Maze, Numbers, Puzzle, Rules};
use crate::messages::{Phrase, problems::*, say};
use std::sync::Arc;

const ENDS: [Tile; 2] = [START, GOAL];

impl Parameter {
    /// A value too large for a rule is as good as the largest.
    fn set(&self, rules: &mut Rules, number: i64) -> Result<(), Phrase> {
        rules.set(&self.rule, &number.saturating_add(self.offset).min(u32::MAX.into()).to_string())
    }

    fn get(&self, rules: &Rules) -> Option<i64> {
        let (_, value) = rules.settings().into_iter().find(|&(name, _)| name == self.rule)?;
        Some(value.parse::<i64>().ok()? - self.offset)
    }
}

impl Definition {
    /// Whether every rule that this number sets can take the value.
    pub(super) fn accepts_number(&self, number: usize, value: i64) -> bool {
        let mut rules = self.rules;
        self.parameters.iter().filter(|it| it.number == number).all(|it| it.set(&mut rules, value).is_ok())
    }

    /// Plain ground of this many levels, rows and columns, with every number at its least.
    pub(crate) fn blank(&self, [levels, rows, cols]: [u32; 3]) -> Input {
        let cells = vec![self.symbols.plain(); (levels * rows * cols) as usize];
        let numbers = self.bounds.numbers.iter().map(|bound| bound.least).collect();
        Input { levels, rows, cols, cells, numbers, places: vec![0; self.layout.places.len()] }
    }

    /// The case under the problem's rules, but not in its words.
    pub(super) fn bare_maze(&self, input: &Input) -> Maze {
        let tiles = input.cells.iter().map(|&code| self.symbols.tile(code)).collect();
        let mut maze = Maze::new(self.puzzle, input.cols as usize, tiles);
        maze.rules = Rules { levels: input.levels, ..self.rules };
        for parameter in &self.parameters {
            // Reading and the bounds have both refused a value that does not fit.
            let _ = parameter.set(&mut maze.rules, input.numbers[parameter.number]);
        }
        let heights = || Arc::new(input.cells.iter().map(|&code| self.symbols.height(code)).collect());
        maze.heights = (self.rules.numbers == Numbers::Heights).then(heights);
        [maze.start, maze.goal] = self.ends.map(|end| input.cell_of(end));
        if self.has_corner_ends() || maze.start.or(maze.goal).is_none() {
            maze
        } else {
            maze.with_ends_drawn().unwrap_or(maze)
        }
    }

    /// The problem's rules, with the values that `maze` has for those that each case gives.
    pub(crate) fn rules_for(&self, maze: &Maze) -> Rules {
        let mut rules =
            Rules { levels: if self.layout.has(Field::Levels) { maze.rules.levels } else { 1 }, ..self.rules };
        for parameter in &self.parameters {
            let value = parameter.get(&maze.rules).unwrap_or(self.bounds.numbers[parameter.number].most());
            let _ = parameter.set(&mut rules, value);
        }
        rules
    }

    /// The case that gives `maze`, or why the format cannot hold it.
    pub(crate) fn input_of(&self, maze: &Maze) -> Result<Input, Phrase> {
        let (name, rules) = (self.name.as_str(), self.rules_for(maze));
        let settings = rules.settings().into_iter().zip(maze.rules.settings());
        let mut differences = settings.filter(|(wanted, own)| wanted != own && !self.leaves_open(wanted.0));
        if let Some(((rule, value), _)) = differences.next() {
            return Err(say!(FORMAT_NEEDS_RULE, name, rule, value));
        }
        let mut input = self.blank([rules.levels, maze.rows / rules.levels, maze.cols]);
        let is_given = |field| self.layout.has(field) || self.layout.has(Field::Size);
        let sides = [(Field::Rows, self.bounds.rows, input.rows), (Field::Cols, self.bounds.cols, input.cols)];
        let is_fixed = self.layout.grid().is_none() || self.holds_many_cases();
        let misfits = |&(field, bound, side): &(Field, super::Interval, u32)| {
            is_fixed && !is_given(field) && bound.only().is_some_and(|only| only != i64::from(side))
        };
        if (self.layout.has(Field::Size) && input.rows != input.cols) || sides.iter().any(misfits) {
            return Err(say!(FORMAT_NEEDS_SHAPE, name, input.rows, input.cols));
        }
        for parameter in &self.parameters {
            input.numbers[parameter.number] = parameter.get(&rules).unwrap_or_default();
        }
        let tiles = self.place_ends(maze, &mut input)?;
        let by_tile: Vec<_> = (0..=Tile::MAX).map(|tile| self.symbols.code_for(tile, 0)).collect();
        for (cell, &tile) in (0..).zip(&tiles) {
            let code = match rules.numbers {
                Numbers::Heights => self.symbols.code_for(tile, maze.height(cell)),
                Numbers::Costs => by_tile[usize::from(tile)],
            };
            let lacks = |what| say!(FORMAT_LACKS_TILE, name, what, cell / maze.cols + 1, cell % maze.cols + 1);
            let code = code.ok_or_else(|| lacks(describe(tile)))?;
            if rules.numbers == Numbers::Heights && tile != WALL && self.symbols.height(code) != maze.height(cell) {
                return Err(lacks(say!(FORMAT_HEIGHT, maze.height(cell))));
            }
            input.cells[cell as usize] = code;
        }
        Ok(input)
    }

    /// The tiles with just those ends drawn that the format draws. The others go into `input`.
    fn place_ends(&self, maze: &Maze, input: &mut Input) -> Result<Vec<Tile>, Phrase> {
        let mut tiles: Vec<Tile> =
            maze.tiles.iter().map(|&tile| if ENDS.contains(&tile) { FLOOR } else { tile }).collect();
        for (end, setting) in ENDS.into_iter().zip([maze.start, maze.goal]) {
            let (cells, name) = (setting.map_or_else(|| maze.cells_of(end), |cell| vec![cell]), self.name.as_str());
            let needs_one = say!(FORMAT_NEEDS_ONE, name, describe(end), cells.len());
            match self.end(end) {
                End::Corner(corner) if cells == [input.corner(corner, 0)] => {}
                End::Corner(_) => return Err(say!(FORMAT_NEEDS_CORNERS, name)),
                End::Place(place) if cells.len() == 1 && (end == GOAL || tiles[cells[0] as usize] != WALL) => {
                    input.places[place] = cells[0];
                }
                End::Place(_) => return Err(needs_one),
                // Treasure and Rescue are answered even with no start.
                End::Drawn
                    if end == START
                        && self.count_of(START) == [1, 1]
                        && cells.len() != 1
                        && (self.puzzle == Puzzle::Grid || cells.len() > 1) =>
                {
                    return Err(needs_one);
                }
                End::Drawn => {
                    for cell in cells {
                        if std::mem::replace(&mut tiles[cell as usize], end) != FLOOR {
                            return Err(say!(FORMAT_NEEDS_PLAIN_END, name, cell / maze.cols + 1, cell % maze.cols + 1));
                        }
                    }
                }
            }
        }
        Ok(tiles)
    }
}

impl Problem {
    pub(crate) fn maze(self, input: &Input) -> Maze {
        Maze { problem: Some(self), ..self.bare_maze(input) }
    }

    /// The same tiles under this problem's rules, ends and wording. Whether the format can hold the tiles is for
    /// [`Self::write`] to say.
    pub(crate) fn adopt(self, maze: &Maze) -> Maze {
        let mut adopted =
            Maze { puzzle: self.puzzle, rules: self.rules_for(maze), problem: Some(self), ..maze.clone() };
        let mut settings = [maze.start, maze.goal];
        for (end, setting) in ENDS.into_iter().zip(&mut settings) {
            if let End::Corner(corner) = self.end(end) {
                maze.cells_of(end).into_iter().for_each(|old| adopted.tiles_mut()[old as usize] = FLOOR);
                *setting = Some(corner.cell(maze.rows, maze.cols, 0));
            } else if let Some(cell) = setting.take_if(|_| self.puzzle != Puzzle::Grid) {
                adopted.tiles_mut()[cell as usize] = end;
            }
        }
        [adopted.start, adopted.goal] = settings;
        let height = |cell: u32| {
            let code = self.symbols.code_for(adopted.tile(cell), maze.height(cell));
            code.map_or(0, |code| self.symbols.height(code))
        };
        let heights = || Arc::new((0..maze.rows * maze.cols).map(height).collect());
        adopted.heights = (self.rules.numbers == Numbers::Heights).then(heights);
        adopted
    }

    /// The mazes as this problem's input, which reads back as the same mazes. A function's arguments have their names,
    /// as the statement's examples show them.
    ///
    /// # Errors
    /// `wrong_format`, with the reason, when the format cannot hold a maze's tiles, ends or rules.
    pub(crate) fn write(self, mazes: &[Maze]) -> Result<String, Error> {
        let inputs: Result<Vec<_>, _> = mazes.iter().map(|maze| self.input_of(maze)).collect();
        Ok(self.shown_text(&inputs.map_err(|reason| Error::new(ErrorCode::WrongFormat, reason))?))
    }
}

fn describe(tile: Tile) -> Phrase {
    match (tile, tile::key_letter(tile), tile::door_letter(tile)) {
        (_, Some(letter), _) => say!(FORMAT_KEY, tile::key_name(letter)),
        (_, _, Some(letter)) => say!(FORMAT_DOOR, tile::door_name(letter)),
        (WALL, ..) => FORMAT_WALL.into(),
        (START, ..) => FORMAT_START.into(),
        (GOAL, ..) => FORMAT_GOAL.into(),
        (tile::PORTAL.., ..) => FORMAT_PORTAL.into(),
        (tile::ICE, ..) => FORMAT_ICE.into(),
        (tile::FIRE, ..) => FORMAT_FIRE.into(),
        (tile::REFILL, ..) => FORMAT_REFILL.into(),
        _ => say!(FORMAT_COST, tile::entry_cost(tile)),
    }
}
