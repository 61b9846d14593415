//! One walker, moved by hand. It keeps only its own route, so it needs no budget however many states there are.

use crate::maze::{AROUND, Cost, Maze, Moves, Pieces};
use crate::messages::Phrase;
use crate::messages::walking::*;
use crate::rules::{Action, Features, Layer, Move, Rulebook, State, ends};

pub struct Walk {
    book: Rulebook,
    pub pieces: Pieces,
    ends: Vec<u32>,
    collects_keys: bool,
    /// Every cell entered. Empty only if the maze has no start.
    pub route: Vec<u32>,
    pub cost: Cost,
    /// Each state that the walker has been in, with the index in the route where it began.
    states: Vec<(usize, State)>,
}

/// A move that can be made now.
pub struct Choice {
    pub by: Move,
    /// The cells that it enters.
    pub cells: Vec<u32>,
}

impl Walk {
    /// It stands nowhere until [`Self::follow`].
    pub fn new(maze: &Maze) -> Self {
        let pieces = Pieces::of(maze);
        let (ends, collects_keys) = (ends(maze, &pieces), Features::of(maze, &pieces).collects_keys);
        let (route, cost, states) = Default::default();
        Self { book: Rulebook::new(maze, &pieces), pieces, ends, collects_keys, route, cost, states }
    }

    pub fn maze(&self) -> &Maze {
        &self.book.maze
    }

    /// Begins again and walks `route`, as far as it keeps to the rules and has not won. Returns how many of its cells
    /// that is. If it begins with no start, the walker stands on the first. The middle of a slide may be left out.
    pub fn follow(&mut self, route: &[u32]) -> usize {
        (self.route, self.cost, self.states) = Default::default();
        let own = route.first().filter(|cell| self.pieces.starts.binary_search(cell).is_ok());
        let Some(&start) = own.or(self.pieces.starts.first()) else { return 0 };
        self.route.push(start);
        self.states.push((0, self.book.start(start)));
        let mut walked = usize::from(own.is_some());
        while let Some((cell, state)) = self.position().ok().filter(|_| (1..route.len()).contains(&walked)) {
            let Some((action, cells)) = self.book.action_along(cell, &state, &route[walked..]) else { break };
            walked += self.act(action).map_or(0, |()| cells);
        }
        walked
    }

    /// Moves by so many rows down and columns right, or says why not.
    pub fn step(&mut self, offset: [i32; 2]) -> Result<(), Phrase> {
        let is_diagonal = AROUND[4..].iter().any(|it| it.map(i32::from) == offset);
        let lack =
            if is_diagonal && self.maze().rules.moves == Moves::Four { MOVE_IS_DIAGONAL } else { MOVE_IS_TOO_FAR };
        let fits = |&(_, by): &(Action, &Move)| by.is_flat() && by.offset.map(i32::from) == offset;
        let actions = (0..).zip(&self.book.moves).filter(fits).map(|(action, _)| action).collect();
        self.act_first(actions, lack.into())
    }

    /// Makes the move that first enters `to`, or else one that ends there, or says why not.
    pub fn step_to(&mut self, to: u32) -> Result<(), Phrase> {
        let ((cell, state), cols) = (self.position()?, self.maze().cols);
        let all = 0..self.book.moves.len() as Action;
        let aims =
            |&action: &Action| self.book.aim(cell, self.book.moves[usize::from(action)]).is_ok_and(|it| it == to);
        let mut actions: Vec<Action> = all.clone().filter(aims).collect();
        actions.extend(all.filter(|&action| self.book.act(cell, &state, action).is_ok_and(|it| it.cell == to)));
        match actions.is_empty() {
            true => self.step([(to / cols) as i32 - (cell / cols) as i32, (to % cols) as i32 - (cell % cols) as i32]),
            false => self.act_first(actions, MOVE_IS_TOO_FAR.into()),
        }
    }

    pub fn choices(&mut self) -> Vec<Choice> {
        let Ok((cell, state)) = self.position() else { return Vec::new() };
        let actions = 0..self.book.moves.len() as Action;
        let choice = |action| {
            self.book.act(cell, &state, action).ok()?;
            Some(Choice { by: self.book.moves[usize::from(action)], cells: self.book.passed.clone() })
        };
        actions.filter_map(choice).collect()
    }

    pub fn is_won(&self) -> bool {
        self.route.last().zip(self.states.last()).is_some_and(|(cell, (_, state))| match self.collects_keys {
            true => self.book.missing(state).is_empty(),
            false => self.ends.binary_search(cell).is_ok(),
        })
    }

    /// What the walker holds now.
    pub fn layer(&self) -> Layer {
        self.states.last().map_or(Layer::default(), |(_, state)| self.book.describe(state))
    }

    /// Each layer that the walker has been in, with the index in the route where it came there.
    pub fn layers(&self) -> impl Iterator<Item = (usize, Layer)> {
        self.states.iter().map(|(index, state)| (*index, self.book.describe(state)))
    }

    fn position(&self) -> Result<(u32, State), Phrase> {
        let last = self.route.last().zip(self.states.last()).filter(|_| !self.is_won());
        last.map(|(&cell, &(_, state))| (cell, state)).ok_or_else(|| WALK_IS_OVER.into())
    }

    /// Makes the first of these moves that can be made, or says why the very first cannot.
    fn act_first(&mut self, actions: Vec<Action>, lack: Phrase) -> Result<(), Phrase> {
        self.position()?;
        let mut reason = None;
        for action in actions {
            let Err(refusal) = self.act(action) else { return Ok(()) };
            reason.get_or_insert(refusal);
        }
        Err(reason.unwrap_or(lack))
    }

    fn act(&mut self, action: Action) -> Result<(), Phrase> {
        let (cell, state) = self.position()?;
        let landing = self.book.act(cell, &state, action)?;
        self.route.extend(&self.book.passed);
        self.states.extend((landing.state != state).then_some((self.route.len() - 1, landing.state)));
        self.cost = self.cost.then(landing.cost, self.maze().rules.cost);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Cells, Graph, States};
    use super::*;
    use crate::testing::{grid_texts, maze, maze_texts, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(600))]

        #[test]
        fn a_walker_may_do_just_what_a_search_may(
            text in prop_oneof![maze_texts(5), grid_texts(4)], actions in prop::collection::vec(0..8u8, 0..80),
        ) {
            let (maze, mut walk) = (maze(&text), Walk::new(&maze(&text)));
            let features = Features::of(&maze, &walk.pieces);
            let mut graph: Box<dyn Graph> = match features.has_states() {
                true => Box::new(States::new(&maze, &walk.pieces)),
                false => Box::new(Cells::<false>::new(&maze, &walk.pieces)),
            };
            let mut node = graph.starts()[0];
            walk.follow(&[]);
            for action in actions {
                prop_assert_eq!((walk.route.last().copied(), walk.is_won()), (Some(graph.cell(node)), graph.is_goal(node)));
                let may_try = usize::from(action) < graph.actions() && !walk.is_won();
                let (next, offset) = (may_try.then(|| graph.successor(node, action)).flatten(), AROUND[usize::from(action)]);
                prop_assert_eq!(walk.choices().iter().any(|it| it.by.offset == offset), next.is_some());
                prop_assert_eq!(walk.step(offset.map(i32::from)).is_ok(), next.is_some());
                node = next.map_or(node, |edge| edge.to);
            }
            let before = (walk.route.clone(), walk.layer(), walk.cost);
            prop_assert_eq!(walk.follow(&[&before.0[..], &[u32::MAX, 0]].concat()), before.0.len());
            prop_assert_eq!((walk.route.clone(), walk.layer(), walk.cost), before);
        }
    }
}
