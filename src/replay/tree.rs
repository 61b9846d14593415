//! The search tree: a node for each entry that the frontier ever gains, under the node that found it.
//!
//! So a cell has several nodes where it is pushed twice, found again more cheaply, or entered again.

use super::timeline::{Moment, Replay, Status};
use crate::trace::{EventKind, Frontier};

/// A node has a few events, and costly ground up to nine more. A log with yet more is not worth drawing.
const MOST_EVENTS_A_NODE: usize = 12;

pub struct TreeNode {
    /// The event that found it.
    pub event: u32,
    /// An earlier node.
    pub parent: Option<usize>,
    /// At the moment: `Unseen` until it is found.
    pub status: Status,
    /// Whether it has left the frontier unexplored, because another node of its cell took its place.
    pub is_dropped: bool,
    pub is_current: bool,
    /// Whether the search explores it at any time, and a route ends there.
    pub is_goal: bool,
    /// Its latest event so far in the pass.
    latest: u32,
}

impl Replay {
    /// Every node of the moment's round in the order found, those still to come too; none if there are over `most`.
    pub fn tree(&self, moment: &Moment, most: usize) -> Option<Vec<TreeNode>> {
        let end = self.restarts.get(self.round(moment)).map_or(self.facts.len() as u32, |&restart| restart);
        let (events, current) = (self.round_start(moment)..end, self.current(moment));
        if events.len() > most.saturating_mul(MOST_EVENTS_A_NODE) {
            return None;
        }
        let (mut nodes, mut node_of) = (Vec::<TreeNode>::new(), Vec::new());
        for event in events.clone() {
            let kind = self.event(event).kind();
            if kind == EventKind::Restart {
                node_of.push(0);
                continue;
            }
            let (is_past, mut known) = (event < moment.end, self.node_for(event, &nodes));
            if matches!(kind, EventKind::Add | EventKind::AddFront) {
                known.take().into_iter().for_each(|replaced| nodes[replaced].is_dropped = is_past);
            }
            let index = known.unwrap_or(nodes.len());
            if known.is_none() {
                let parent = self.parent(event).and_then(|it| node_of.get(it.checked_sub(events.start)? as usize));
                let (parent, status, [is_dropped, is_current, is_goal]) = (parent.copied(), Status::Unseen, [false; 3]);
                nodes.push(TreeNode { event, parent, status, is_dropped, is_current, is_goal, latest: event });
            }
            if nodes.len() > most {
                return None;
            }
            node_of.push(index);
            let node = &mut nodes[index];
            node.latest = event;
            node.is_goal |= self.explores(event) && self.wins(event);
            node.is_current |= current == Some(event);
            if is_past {
                // The cell stays on the path if it is also lower down, but this node does not.
                node.status = if kind == EventKind::Back { Status::Explored } else { self.status(event) };
                node.is_dropped = kind == EventKind::Skip;
            }
        }
        Some(nodes)
    }

    /// The node that an event is about or, for one that adds an entry, the node that it replaces.
    fn node_for(&self, event: u32, nodes: &[TreeNode]) -> Option<usize> {
        let place = |event| (self.cell(event), self.layer(event));
        let last_with = |is_wanted: &dyn Fn(u32) -> bool| {
            nodes.iter().rposition(|node| place(node.event) == place(event) && is_wanted(node.latest))
        };
        let after = |kind| last_with(&|latest| self.event(latest).kind() == kind);
        let taken = || last_with(&|latest| self.links[latest as usize] == event);
        match (self.event(event).kind(), self.log.frontier) {
            (EventKind::Release, _) => after(EventKind::Wait),
            (EventKind::Enter, _) => after(EventKind::Release),
            (EventKind::Back, _) => after(EventKind::Enter),
            (_, Frontier::Path) => None,
            (EventKind::Add | EventKind::AddFront | EventKind::Seed, _) => taken(),
            _ => taken().or_else(|| after(EventKind::Expand)),
        }
    }
}
