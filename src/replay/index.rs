//! The pass that checks a log and makes a [`Replay`] of it, a slice at a time.

use super::timeline::{Moment, NONE, Replay, STRIDE, Status, fact};
use crate::error::{Error, ErrorCode};
use crate::maze::tile::{self, GUARD, WALL};
use crate::maze::{Maze, Measure, PieceKind, Pieces, Question, Spend};
use crate::messages::steps::*;
use crate::messages::{Template, say};
use crate::rules::leg;
use crate::trace::{EventKind, Frontier, Log};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

const CHART_POINTS: u32 = 160;
/// Set beside a node's latest event once the node has been explored.
const EXPLORED: u32 = 1 << 31;
const NO_EVENT: u32 = EXPLORED - 1;

type Checked<T> = Result<T, &'static Template>;

pub struct Indexer {
    replay: Replay,
    moment: Moment,
    /// Each node's latest event: by cell in layer 0, and by layer and cell in the others.
    latest: Vec<u32>,
    latest_elsewhere: FxHashMap<u64, u32>,
    /// The entries of a stack or a deque, the next to be taken last. On a path: each `Enter`, with the one that it hides if its node was there already.
    stack: VecDeque<(u32, u32)>,
    /// The latest `Expand`, from which nodes are added.
    expanding: u32,
    /// No entry of a queue is older than this.
    front: usize,
    level: u32,
    is_layer_reached: Vec<bool>,
    /// How many events, from the last, are in the history.
    filed: usize,
}

/// What an event does to its node.
struct Effect {
    status: Status,
    /// The event's parent and cost.
    way: (u32, f32),
    change: u8,
    link: u32,
}

impl Indexer {
    pub fn new(maze: &Maze, log: Log) -> Self {
        let (cells, events) = (maze.tiles.len(), log.events.len());
        let steps = log.events.iter().filter(|event| event.kind().begins_step()).count() as u32;
        let is_layer_reached = vec![false; log.layers.len()];
        let replay = Replay {
            maze: maze.clone(),
            pieces: Pieces::of(maze),
            log,
            steps,
            facts: Vec::with_capacity(events),
            parents: Vec::with_capacity(events),
            costs: Vec::with_capacity(events),
            links: Vec::with_capacity(events),
            totals: vec![Moment::default()],
            restarts: Vec::new(),
            seeds: Vec::new(),
            history: Vec::new(),
            history_starts: vec![0; cells + 1],
            pickups: Vec::new(),
            layers: Vec::new(),
            level_ends: Vec::new(),
            landmarks: Vec::new(),
            chart: vec![0; CHART_POINTS.min(steps + 1) as usize],
        };
        let (moment, latest_elsewhere, stack, front, level, filed) = Default::default();
        let (latest, expanding) = (vec![NO_EVENT; cells], NONE);
        Self { replay, moment, latest, latest_elsewhere, stack, expanding, front, level, is_layer_reached, filed }
    }

    /// Deals with about `work` events. Returns true once the replay is ready.
    ///
    /// # Errors
    /// At the first event that no search with this frontier could have made on this maze.
    pub fn advance(&mut self, work: u32) -> Result<bool, Error> {
        let (done, events) = (self.moment.end as usize, self.replay.log.events.len());
        if done == events {
            return Ok(self.file(work as usize));
        }
        for event in done..events.min(done.saturating_add(work as usize)) {
            self.read(event as u32).map_err(|fault| Error::new(ErrorCode::BadOption, say!(BAD_LOG, event, fault)))?;
        }
        Ok(false)
    }

    pub fn progress(&self) -> f32 {
        (3 * self.moment.end as usize + self.filed) as f32 / (4 * self.replay.log.events.len() + 1) as f32
    }

    pub fn finish(self) -> Replay {
        self.replay
    }

    fn latest(&mut self, cell: u32, layer: u32) -> &mut u32 {
        match layer {
            0 => &mut self.latest[cell as usize],
            _ => self.latest_elsewhere.entry(u64::from(layer) << 32 | u64::from(cell)).or_insert(NO_EVENT),
        }
    }

    fn read(&mut self, event: u32) -> Checked<()> {
        let (kind, cell, layer) = (self.replay.event(event).kind(), self.replay.cell(event), self.replay.layer(event));
        if cell as usize >= self.latest.len() || layer as usize >= self.is_layer_reached.len() {
            return Err(LOG_OUTSIDE);
        }
        let known = *self.latest(cell, layer);
        let round_start = self.replay.restarts.last().copied().unwrap_or(0);
        let old = Some(known & NO_EVENT).filter(|&old| old != NO_EVENT && old >= round_start);
        let effect = match self.replay.log.frontier {
            Frontier::Path => self.on_path(event, kind, old)?,
            _ => self.in_frontier(event, kind, old)?,
        };
        if effect.way.0 == NONE && matches!(kind, EventKind::Seed | EventKind::Enter) && self.finds_regions() {
            self.replay.seeds.push(event);
        }
        let explores = matches!(kind, EventKind::Expand | EventKind::Enter);
        let exploring = if known & EXPLORED == 0 { fact::EXPLORES } else { fact::EXPLORES_AGAIN };
        let facts = effect.status as u8
            | effect.change
            | (u8::from(explores) * exploring)
            | (u8::from(kind.begins_step()) * fact::BEGINS_STEP);
        self.replay.facts.push(facts);
        self.replay.parents.push(effect.way.0);
        self.replay.costs.push(effect.way.1);
        self.replay.links.push(effect.link);
        if kind != EventKind::Restart {
            *self.latest(cell, layer) = event | (known & EXPLORED) | (u32::from(explores) * EXPLORED);
            self.replay.history_starts[cell as usize] += 1;
        }
        if kind.begins_step() {
            self.note_level(event, kind, old);
        }
        self.moment.count(facts);
        self.note_totals(event, kind, facts);
        Ok(())
    }

    fn in_frontier(&mut self, event: u32, kind: EventKind, old: Option<u32>) -> Checked<Effect> {
        let (frontier, status) = (self.replay.log.frontier, old.map_or(Status::Unseen, |old| self.replay.status(old)));
        let effect = |status, way, change| Ok(Effect { status, way, change, link: NONE });
        let after = match kind {
            EventKind::AddFront if frontier != Frontier::Deque => return Err(LOG_WRONG_KIND),
            EventKind::Seed if !self.finds_regions() => return Err(LOG_WRONG_KIND),
            EventKind::Add | EventKind::AddFront | EventKind::Seed | EventKind::Release => {
                let way = match kind {
                    EventKind::Seed => self.way_from(NONE, event)?,
                    EventKind::Release => {
                        self.way_of(old.filter(|_| status == Status::Waiting).ok_or(LOG_NOT_WAITING)?)
                    }
                    _ => self.way_from(self.expanding, event)?,
                };
                let replaced = old.filter(|_| status.is_in_frontier() && !frontier.keeps_spent_entries());
                match replaced {
                    Some(old) => self.replay.links[old as usize] = event,
                    None if frontier == Frontier::Stack || kind == EventKind::AddFront => {
                        self.stack.push_back((event, NONE))
                    }
                    None if frontier == Frontier::Deque => self.stack.push_front((event, NONE)),
                    None => {}
                }
                return effect(Status::Queued, way, if replaced.is_some() { 0 } else { fact::GROWS });
            }
            EventKind::Expand => Status::Explored,
            EventKind::Wait => Status::Waiting,
            EventKind::Fight if frontier == Frontier::Queue => Status::Delayed,
            EventKind::Skip if frontier.keeps_spent_entries() && !status.is_in_frontier() => status,
            _ => return Err(LOG_WRONG_KIND),
        };
        let old = old.ok_or(LOG_NOT_NEXT)?;
        if kind == EventKind::Expand {
            self.expanding = event;
            if frontier == Frontier::Unordered && status == Status::Explored {
                return effect(after, self.way_of(old), 0);
            }
        }
        let entry = match frontier {
            Frontier::Stack | Frontier::Deque => {
                self.stack.pop_back().map(|(top, _)| top).filter(|&top| self.is_same_node(top, event))
            }
            Frontier::Queue => self.front_of_queue().filter(|&front| front == old),
            _ => status.is_in_frontier().then_some(old),
        };
        let entry = entry.ok_or(LOG_NOT_NEXT)?;
        self.replay.links[entry as usize] = event;
        let way = self.way_of(if kind == EventKind::Skip { old } else { entry });
        effect(after, way, if kind == EventKind::Fight { 0 } else { fact::SHRINKS })
    }

    fn on_path(&mut self, event: u32, kind: EventKind, old: Option<u32>) -> Checked<Effect> {
        let top = self.stack.back().map_or(NONE, |&(top, _)| top);
        let old_with = |status| old.filter(|&old| self.replay.status(old) == status);
        let effect = |status, way, change| Ok(Effect { status, way, change, link: top });
        match kind {
            EventKind::Enter => {
                // A door that waited keeps the way by which it was found, wherever its key lay.
                let way =
                    old_with(Status::Queued).map_or_else(|| self.way_from(top, event), |door| Ok(self.way_of(door)))?;
                self.stack.push_back((event, old_with(Status::Path).unwrap_or(NONE)));
                effect(Status::Path, way, fact::GROWS)
            }
            EventKind::Back => {
                let (_, hidden) =
                    self.stack.pop_back().filter(|&(top, _)| self.is_same_node(top, event)).ok_or(LOG_NOT_NEXT)?;
                let (status, shown) = if hidden == NONE { (Status::Explored, top) } else { (Status::Path, hidden) };
                let link = self.replay.links[top as usize];
                Ok(Effect { status, way: self.way_of(shown), change: fact::SHRINKS, link })
            }
            EventKind::Wait => effect(Status::Waiting, self.way_from(top, event)?, 0),
            EventKind::Release => {
                effect(Status::Queued, self.way_of(old_with(Status::Waiting).ok_or(LOG_NOT_WAITING)?), 0)
            }
            EventKind::Restart if top == NONE => {
                self.replay.restarts.push(event);
                effect(Status::Unseen, (NONE, 0.0), 0)
            }
            _ => Err(LOG_WRONG_KIND),
        }
    }

    fn finds_regions(&self) -> bool {
        self.replay.maze.rules.question == Question::Regions
    }

    fn is_same_node(&self, one: u32, other: u32) -> bool {
        (self.replay.cell(one), self.replay.layer(one)) == (self.replay.cell(other), self.replay.layer(other))
    }

    fn front_of_queue(&mut self) -> Option<u32> {
        let Replay { facts, links, .. } = &self.replay;
        let is_waiting = |&entry: &usize| links[entry] == NONE && Status::from_bits(facts[entry]).is_in_frontier();
        self.front = (self.front..facts.len()).find(is_waiting)?;
        Some(self.front as u32)
    }

    fn way_of(&self, event: u32) -> (u32, f32) {
        (self.replay.parents[event as usize], self.replay.cost(event))
    }

    fn way_from(&self, parent: u32, event: u32) -> Checked<(u32, f32)> {
        let Replay { maze, log, pieces, .. } = &self.replay;
        let (cell, layer) = (self.replay.cell(event), &log.layers[self.replay.layer(event) as usize]);
        if maze.tile(cell) == WALL && layer.broken == 0 && maze.rules.spend != Spend::Walls {
            return Err(LOG_ON_WALL);
        }
        if parent == NONE {
            let is_root = layer.is_backward || self.finds_regions() || pieces.starts.binary_search(&cell).is_ok();
            return if is_root { Ok((NONE, 0.0)) } else { Err(LOG_NOT_A_START) };
        }
        let (from, before) = (self.replay.cell(parent), self.replay.cost(parent));
        let by_cells = || if layer.is_backward { leg(maze, cell, from) } else { leg(maze, from, cell) };
        let logged = log.prices.get(event as usize).map(|&bits| f32::from_bits(bits));
        let price = logged.or_else(|| Some(f64::from(by_cells()?) as f32)).ok_or(LOG_NO_MOVE)?;
        let cost = match maze.rules.cost {
            _ if log.counts_moves => before + 1.0,
            Measure::Sum => before + price,
            _ => before.max(price),
        };
        Ok((parent, cost))
    }

    fn note_level(&mut self, event: u32, kind: EventKind, entry: Option<u32>) {
        let (replay, Moment { step, frontier, .. }) = (&self.replay, self.moment);
        let level = match replay.log.frontier {
            // A ring is whatever stood in the queue when the last ring ended; it is named by its own last step.
            Frontier::Queue if kind == EventKind::Seed => step + 1,
            Frontier::Queue if step == self.level => step + frontier,
            Frontier::Queue => self.level,
            Frontier::Priority => entry.map_or(0, |entry| replay.rank(entry)[0].to_bits()),
            Frontier::Deque if kind == EventKind::Skip => self.level,
            Frontier::Unordered | Frontier::Deque => replay.cost(event).to_bits(),
            Frontier::Path => u32::from(kind == EventKind::Back),
            Frontier::Stack if replay.current(&self.moment) == replay.parent(event) => self.level,
            Frontier::Stack => step,
        };
        if std::mem::replace(&mut self.level, level) != level {
            self.replay.level_ends.push(step);
        }
    }

    fn note_totals(&mut self, event: u32, kind: EventKind, facts: u8) {
        let (replay, moment) = (&mut self.replay, self.moment);
        let (tile, layer) = (replay.maze.tile(replay.cell(event)), replay.layer(event));
        if (moment.end as usize).is_multiple_of(STRIDE) {
            replay.totals.push(moment);
        }
        if !std::mem::replace(&mut self.is_layer_reached[layer as usize], true) {
            replay.layers.push((layer, moment.step));
        }
        let span = u64::from(moment.step) * replay.chart.len() as u64 / (u64::from(replay.steps) + 1);
        replay.chart[span as usize] = replay.chart[span as usize].max(moment.frontier);
        if replay.seeds.last() == Some(&event) {
            return replay.landmarks.push(moment.step);
        }
        if tile < GUARD || !kind.begins_step() || matches!(kind, EventKind::Back | EventKind::Restart) {
            return;
        }
        let is_key = tile::key_letter(tile).is_some();
        if is_key && layer == 0 && facts & fact::EXPLORES != 0 {
            replay.pickups.push(event);
        }
        if if is_key {
            replay.picks_up(event)
        } else {
            tile > tile::KEY || replay.maze.kind_of(tile) == PieceKind::Guard
        } {
            replay.landmarks.push(moment.step);
        }
    }

    /// Sorts up to `work` more events into the history by cell, from the last. Returns true when all are there.
    fn file(&mut self, work: usize) -> bool {
        let Replay { log, facts, history, history_starts, .. } = &mut self.replay;
        if self.filed == 0 {
            let mut total = 0;
            for count in history_starts.iter_mut() {
                total += *count;
                *count = total;
            }
            *history = vec![0; total as usize];
            (self.latest, self.latest_elsewhere) = Default::default();
        }
        for (index, event) in log.events.iter().enumerate().rev().skip(self.filed).take(work.max(1)) {
            self.filed += 1;
            if event.kind() != EventKind::Restart {
                let start = &mut history_starts[event.cell() as usize];
                *start -= 1;
                history[*start as usize] = (index as u32) << 3 | u32::from(facts[index] & 7);
            }
        }
        self.filed == log.events.len()
    }
}
