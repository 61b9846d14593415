//! A maze's rules, as data and as text. What they do to a walker is in [`crate::rules`].

use super::jumps::Jumps;
use super::value::Value;
use crate::error::Error;
use crate::messages::{Argument, Phrase, reading, say};
use crate::names::named_enum;

named_enum! {
    /// What is asked of a maze.
    pub enum Question("question") {
        /// The way from a start to a goal.
        Route = "route",
        /// Which open cells belong together.
        Regions = "regions",
        /// How far each cell is from the nearest start.
        Fill = "fill",
    }
}

named_enum! {
    /// The moves that a walker may make.
    pub enum Moves("moves") {
        /// Up, right, down and left.
        Four = "four",
        /// Diagonals too, which cost as any move and may pass between two walls.
        Eight = "eight",
        /// Diagonals too, which cost √2 times as much and may not pass beside a wall.
        Octile = "octile",
        /// A chess knight's, which may jump over walls.
        Knight = "knight",
        /// None but the maze's jumps.
        None = "none",
    }
}

named_enum! {
    /// What opens a door.
    pub enum Doors("doors") {
        /// Every key of its letter.
        AllKeys = "all-keys",
        /// Any one key of its letter.
        AnyKey = "any-key",
    }
}

named_enum! {
    /// What ends a route.
    pub enum Win("win") {
        /// Standing on a goal.
        Goal = "goal",
        /// Holding every key.
        Keys = "keys",
        /// Standing on an open border cell that is not a start.
        Border = "border",
        /// Standing on any open border cell, even a start.
        Edge = "edge",
    }
}

named_enum! {
    /// The walker's heading at the start.
    pub enum Facing("facing") {
        /// The first move is no turn.
        Any = "any",
        /// Towards the row above.
        Up = "up",
        /// Towards the next column.
        Right = "right",
        /// Towards the row below.
        Down = "down",
        /// Towards the previous column.
        Left = "left",
    }
}

named_enum! {
    /// What turning round counts as.
    pub enum Reverse("reverse") {
        /// Two turns.
        Twice = "twice",
        /// One turn.
        Once = "once",
        /// It is forbidden.
        Never = "never",
    }
}

named_enum! {
    /// What spends the counter.
    pub enum Spend("spend") {
        /// There is no counter.
        Nothing = "nothing",
        /// Every move.
        Moves = "moves",
        /// Each of the maze's jumps.
        Jumps = "jumps",
        /// Entering a wall, which the counter allows.
        Walls = "walls",
    }
}

named_enum! {
    /// What fills the counter again. A refill tile always does.
    pub enum Refill("refill") {
        /// Nothing else.
        Tile = "tile",
        /// Entering any open cell.
        Floor = "floor",
        /// A change of direction.
        Turns = "turns",
    }
}

named_enum! {
    /// Where the walker slides.
    pub enum Ice("ice") {
        /// On ice tiles.
        Tiles = "tiles",
        /// Everywhere.
        All = "all",
    }
}

named_enum! {
    /// What a slide costs.
    pub enum Slide("slide") {
        /// Every cell that it enters.
        Cells = "cells",
        /// Only the first, as one move.
        Move = "move",
    }
}

named_enum! {
    /// Whether a portal leaves the walker a choice.
    pub enum Teleport("teleport") {
        /// Stepping on it carries the walker to its twin.
        Forced = "forced",
        /// From it, the walker may go to another of its letter for nothing.
        Optional = "optional",
    }
}

named_enum! {
    /// What the numbers in a maze's rows are.
    pub enum Numbers("numbers") {
        /// What the ground costs to enter.
        Costs = "costs",
        /// How high it lies.
        Heights = "heights",
    }
}

named_enum! {
    /// What a route costs.
    pub enum Measure("cost") {
        /// The sum of its moves.
        Sum = "sum",
        /// Its greatest change of height in one step.
        Steepest = "steepest",
        /// The greatest height that a step leaves or enters.
        Highest = "highest",
    }
}

macro_rules! named_values {
    ($($type:ty),+) => {
        $(impl Value for $type {
            fn read(name: &str, text: &str) -> Result<Self, Phrase> {
                let choices = || Self::choices().into_iter().map(Argument::from).collect::<Vec<_>>();
                text.parse().map_err(|_| say!(reading::BAD_SETTING, name, text, choices()))
            }

            fn write(&self) -> String {
                self.name().into()
            }

            fn choices() -> Vec<&'static str> {
                Self::ALL.iter().map(|each| each.name()).collect()
            }
        })+
    };
}
named_values!(Question, Moves, Doors, Win, Facing, Reverse, Spend, Refill, Ice, Slide, Teleport, Numbers, Measure);

/// One field of [`Rules`].
pub struct Setting {
    pub name: &'static str,
    pub choices: fn() -> Vec<&'static str>,
    pub get: fn(&Rules) -> String,
    set: fn(&mut Rules, &str) -> Result<(), Phrase>,
}

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr;)+) => {
        /// The rules that a maze is played by. Treasure and Rescue have the default ones.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Rules { $($(#[$doc])* pub $name: $type,)+ }

        impl Rules {
            pub(crate) const DEFAULT: Self = Self { $($name: $default,)+ };
        }

        /// In the order of a header.
        pub const SETTINGS: &[Setting] = &[$(Setting {
            name: stringify!($name),
            choices: <$type>::choices,
            get: |rules| rules.$name.write(),
            set: |rules, text| Value::read(stringify!($name), text).map(|value| rules.$name = value),
        },)+];
    };
}

settings! {
    /// What is asked.
    question: Question = Question::Route;
    /// The moves that a walker may make.
    moves: Moves = Moves::Four;
    /// What each of those moves costs, times the cost of the ground.
    step: u16 = 1;
    /// More moves, each with its own cost.
    jumps: Jumps = Jumps::NONE;
    /// How many equal levels the rows are cut into.
    levels: u32 = 1;
    /// What opens a door.
    doors: Doors = Doors::AllKeys;
    /// What ends a route.
    win: Win = Win::Goal;
    /// How many times the walker may enter a wall, at a cost of 1.
    breaks: u32 = 0;
    /// What a change of direction costs.
    turn: u16 = 0;
    /// The heading at the start.
    facing: Facing = Facing::Any;
    /// What turning round counts as.
    reverse: Reverse = Reverse::Twice;
    /// What spends the counter.
    spend: Spend = Spend::Nothing;
    /// How much a full counter holds.
    counter: u32 = 0;
    /// What fills the counter again.
    refill: Refill = Refill::Tile;
    /// Where the walker slides.
    ice: Ice = Ice::Tiles;
    /// What a slide costs.
    slide: Slide = Slide::Cells;
    /// Whether a portal leaves the walker a choice.
    teleport: Teleport = Teleport::Forced;
    /// What the numbers in the rows are.
    numbers: Numbers = Numbers::Costs;
    /// The most that a step may rise.
    climb: Option<u32> = None;
    /// The most that a step may fall.
    drop: Option<u32> = None;
    /// What a route costs.
    cost: Measure = Measure::Sum;
    /// A route counts only if it costs less than this.
    limit: Option<u32> = None;
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Rules {
    /// Each setting's name and value, in the order of a header.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        SETTINGS.iter().map(|setting| (setting.name, (setting.get)(self))).collect()
    }

    /// Those of [`Self::settings`] that are not at their default.
    pub(crate) fn changes(&self) -> Vec<(&'static str, String)> {
        if *self == Self::DEFAULT {
            return Vec::new();
        }
        self.settings()
            .into_iter()
            .zip(Self::DEFAULT.settings())
            .filter(|(own, usual)| own != usual)
            .map(|it| it.0)
            .collect()
    }

    /// Sets one setting, as `name=value` in a header does.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        let names = || SETTINGS.iter().map(|setting| Argument::from(setting.name)).collect::<Vec<_>>();
        let setting = SETTINGS.iter().find(|setting| setting.name == name);
        (setting.ok_or_else(|| say!(reading::UNKNOWN_SETTING, name, names()))?.set)(self, value)
    }

    /// Whether a wall can ever be stood on.
    pub(crate) fn enters_walls(&self) -> bool {
        self.breaks > 0 || self.spend == Spend::Walls
    }
}
