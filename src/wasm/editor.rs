//! A session's handle on the mazes that it shows and edits.

use super::brushes::can_draw;
use super::values::{Phrase, WordedNote, parse_if_given, text_from, to_js, worded};
use crate::edit::{Document, Rooms};
use crate::error::Error;
use crate::maze::tile::{self, COSTLIEST, FLOOR, GOAL, GUARD, KEY, LETTERS, START, Tile, WALL};
use crate::maze::{Doors, Maze, Moves, PieceKind, Pieces, Puzzle, Question, Win};
use crate::messages;
use crate::read::{ReadOptions, read_mazes, read_with_legend};
use crate::rules::{Features, Switch, check, switches, table};
use crate::search::Algorithm;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Piece {
    kind: PieceKind,
    /// A key's or a door's letter, from 0; else what the cell costs to enter.
    value: u32,
}

impl Piece {
    pub fn of(maze: &Maze, tile: Tile) -> Self {
        Self { kind: maze.kind_of(tile), value: if tile >= KEY { (tile & 31).into() } else { tile::entry_cost(tile) } }
    }
}

#[derive(Serialize, Tsify)]
pub struct RuleSettings {
    moves: Moves,
    doors: Doors,
    win: Win,
    breaks: u32,
}

/// Why an algorithm cannot run on the maze.
#[derive(Serialize, Tsify)]
pub struct Objection {
    algorithm: Algorithm,
    phrase: Phrase,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Summary {
    puzzle: Puzzle,
    /// Its problem's name, which for one's own is its title; and the `id` that reads it back.
    problem: Option<&'static str>,
    problem_id: Option<&'static str>,
    question: Question,
    rules: RuleSettings,
    /// The settings that are not at their default, each as its name and its value.
    changes: Vec<(&'static str, String)>,
    /// The names of the rules that are on.
    switches: Vec<&'static str>,
    /// Why the rules have no meaning together.
    conflict: Option<Phrase>,
    /// Its problem's format decides its rules.
    is_bound: bool,
    /// What its rules have added to the board.
    tiles: Vec<PieceKind>,
    levels: u32,
    /// The heading at the start: 0 is up, and 1 right.
    facing: Option<u32>,
    /// Some move goes to a cell that does not touch.
    has_leaps: bool,
    enters_walls: bool,
    rows: u32,
    cols: u32,
    cases: u32,
    current: u32,
    cells_in_all: u32,
    notation: Option<&'static str>,
    notes: Vec<WordedNote>,
    /// What a route's cost is in.
    #[tsify(type = "\"moves\" | \"time\" | \"cost\"")]
    measure: &'static str,
    /// The cell of the first start, or 0.
    start: u32,
    has_costs: bool,
    has_keys: bool,
    has_doors: bool,
    /// Searching cells and searching states are different searches, and both can be made.
    has_states: bool,
    /// Only states can be searched.
    needs_states: bool,
    unsuited: Vec<Objection>,
    /// A route counts only if it costs less than this.
    limit: Option<u32>,
    /// What can be drawn, and the letters that keys and doors can have.
    brushes: Vec<PieceKind>,
    letters: String,
    /// The same, with what would make a Treasure or Rescue maze a `grid` one.
    all_brushes: Vec<PieceKind>,
    all_letters: String,
    /// The brushes of the rules that are off.
    spare_brushes: Vec<PieceKind>,
    /// The row and the column of the first room, while walls are shown as lines.
    rooms: Option<[u32; 2]>,
    /// A wall that keeps them from being shown so, though they are wanted to be.
    obstacle: Option<u32>,
}

/// The kinds of piece, and the letters, whose tiles pass `test`.
fn palette(maze: &Maze, test: &dyn Fn(Tile) -> bool) -> (Vec<PieceKind>, String) {
    let letters: String = (0..LETTERS).filter(|&letter| test(KEY + letter as Tile)).map(tile::door_name).collect();
    let mut kinds: Vec<_> =
        [WALL, FLOOR, START, GOAL].into_iter().filter(|&it| test(it)).map(|it| maze.kind_of(it)).collect();
    let others = [
        (PieceKind::Guard, maze.kind_of(GUARD) == PieceKind::Guard),
        (PieceKind::Key, !letters.is_empty()),
        (PieceKind::Door, (0..LETTERS).any(|letter| test(KEY + letter as Tile) && test(tile::DOOR + letter as Tile))),
        (PieceKind::Terrain, test(COSTLIEST)),
    ];
    kinds.extend(others.into_iter().filter_map(|(kind, is_offered)| is_offered.then_some(kind)));
    (kinds, letters)
}

/// Mazes that have been read or made, and are not yet in an editor.
#[wasm_bindgen]
pub struct Cases(pub(super) Vec<Maze>);

#[wasm_bindgen]
impl Cases {
    pub fn read(
        text: &JsValue,
        puzzle: Option<String>,
        problem: Option<String>,
        legend: Option<String>,
    ) -> Result<Cases, Error> {
        let options = ReadOptions::default().puzzle(parse_if_given(puzzle)?).problem(parse_if_given(problem)?);
        match parse_if_given(legend)? {
            Some(legend) => read_with_legend(&text_from(text)?, &options, &legend).map(Self),
            None => read_mazes(&text_from(text)?, &options).map(Self),
        }
    }
}

/// Refuses a text by its size alone, so that it need not be fetched or inflated first.
#[wasm_bindgen]
pub fn check_size(bytes: f64) -> Result<(), Error> {
    crate::read::check_text_size(bytes as usize)
}

#[wasm_bindgen]
pub struct MazeEditor(pub(super) Document);

#[wasm_bindgen]
impl MazeEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(cases: Cases) -> Self {
        Self(Document::new(cases.0))
    }

    pub fn replace(&mut self, cases: Cases) {
        self.0.replace(cases.0);
    }

    /// Asks for walls as thin lines, or as blocks.
    pub fn want_lines(&mut self, wants_lines: bool) {
        self.0.wants_lines = wants_lines;
    }

    pub fn select(&mut self, case: usize) {
        self.0.select(case);
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        let (document, maze) = (&self.0, self.0.maze());
        let (pieces, rules, rooms) = (Pieces::of(maze), maze.rules, document.rooms());
        let features = Features::of(maze, &pieces);
        let objection = |&algorithm: &Algorithm| {
            let reason = algorithm.descriptor().unsuited(&features)?;
            Some(Objection { algorithm, phrase: (&messages::Phrase::from(reason)).into() })
        };
        let (mut brushes, letters) = palette(maze, &|tile| maze.accepts(tile) && maze.puzzle.symbol(tile).is_some());
        let (mut all_brushes, all_letters) =
            palette(maze, &|tile| maze.accepts(tile) && (tile < KEY || maze.puzzle != Puzzle::Rescue));
        let (on, off): (Vec<_>, Vec<_>) = switches().partition(|it| maze.is_switched_on(it, &pieces));
        let brushes_of = |switches: &[&Switch]| -> Vec<PieceKind> {
            switches.iter().filter_map(|it| it.brush).filter(|&kind| can_draw(maze, kind)).collect()
        };
        brushes.extend(brushes_of(&on));
        all_brushes.extend(brushes_of(&on));
        to_js(&Summary {
            question: rules.question,
            changes: rules.changes(),
            switches: on.iter().map(|it| it.name).collect(),
            conflict: check(maze, &pieces).err().map(|error| (&error.phrase).into()),
            is_bound: maze.bound_by().is_some(),
            tiles: maze.rule_tiles(&pieces),
            levels: if maze.rows.is_multiple_of(rules.levels) { rules.levels } else { 1 },
            facing: (rules.facing as u32).checked_sub(1).filter(|_| !pieces.starts.is_empty()),
            has_leaps: pieces.portal_letters() != 0 || table(&rules).iter().any(|it| it.is_leap()),
            enters_walls: rules.enters_walls(),
            spare_brushes: brushes_of(&off),
            puzzle: maze.puzzle,
            problem: maze.problem.map(crate::problem::Problem::name),
            problem_id: maze.problem.map(crate::problem::Problem::id),
            rules: RuleSettings { moves: rules.moves, doors: rules.doors, win: rules.win, breaks: rules.breaks },
            rows: maze.rows,
            cols: maze.cols,
            cases: document.cases().len() as u32,
            current: document.current() as u32,
            cells_in_all: document.cases().iter().map(|maze| maze.tiles.len() as u32).sum(),
            notation: maze.notation,
            notes: worded(&maze.notes_from(&pieces)),
            measure: match maze.kind_of(GUARD) {
                PieceKind::Guard => "time",
                _ if features.every_move_costs_one() => "moves",
                _ => "cost",
            },
            start: pieces.starts.first().copied().unwrap_or(0),
            has_costs: features.has_costs,
            has_keys: features.has_keys,
            has_doors: features.has_doors,
            has_states: features.has_states() && features.need_for_states().is_none(),
            needs_states: features.need_for_states().is_some(),
            unsuited: Algorithm::ALL.iter().filter_map(objection).collect(),
            limit: maze.rules.limit,
            brushes,
            letters,
            all_brushes,
            all_letters,
            rooms: rooms.map(|Rooms { row, col }| [row, col]),
            obstacle: (document.wants_lines && rooms.is_none()).then(|| Rooms::obstacle(maze)).flatten(),
        })
    }

    pub fn text(&self) -> String {
        self.0.maze().text()
    }

    pub fn height(&self, cell: u32) -> u32 {
        self.0.maze().height(cell)
    }

    #[wasm_bindgen(unchecked_return_type = "Piece")]
    pub fn piece(&self, cell: u32) -> JsValue {
        to_js(&Piece::of(self.0.maze(), self.0.maze().shown_tile(cell)))
    }
}
