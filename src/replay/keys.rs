//! Which keys are held at a moment, and which layers a route passes through.

use super::timeline::{Moment, Replay, Status};
use crate::graph::Walk;
use crate::rules::{Keyring, Layer};
use crate::trace::KeysHeld;

impl Replay {
    /// The cells of the keys held. Where nodes hold their own, they are those of `layer`, or else of the current node.
    pub fn keys(&self, moment: &Moment, layer: Option<u32>) -> Vec<u32> {
        if self.log.keys_held == KeysHeld::Layer {
            let layer = layer.or(self.current(moment).map(|event| self.layer(event)));
            return layer.map_or(Vec::new(), |layer| self.log.layers[layer as usize].keys.clone());
        }
        let explored = self.pickups.iter().take_while(|&&event| event < moment.end).map(|&event| self.cell(event));
        let is_on_path = |&key: &u32| self.glance(key, &(0..moment.end)).0 == Status::Path;
        explored.filter(|key| self.log.keys_held == KeysHeld::Explored || is_on_path(key)).collect()
    }

    pub fn keyring(&self, keys: &[u32]) -> Keyring {
        Keyring::holding(&self.maze, &self.pieces, keys)
    }

    /// Whether an event that explores a key's cell finds the key still there.
    pub(super) fn picks_up(&self, event: u32) -> bool {
        match self.log.keys_held {
            KeysHeld::Layer => self.parent(event).is_none_or(|parent| {
                let count = |event| self.log.layers[self.layer(event) as usize].keys.len();
                count(event) > count(parent)
            }),
            KeysHeld::Explored => !self.explores_again(event),
            KeysHeld::Path => !self.event(event).is_repeat(),
        }
    }

    /// The layer of each cell of a route.
    pub fn layers_along(&self, route: &[u32]) -> Vec<u32> {
        if let Some(backward) = self.log.layers.iter().position(|layer| layer.is_backward) {
            let end = self.at(self.steps);
            let forward = route.iter().take_while(|&&cell| self.history(cell, Some(0), &end).next().is_some()).count();
            return (0..route.len()).map(|index| if index < forward { 0 } else { backward as u32 }).collect();
        }
        if self.log.layers.len() == 1 {
            return vec![0; route.len()];
        }
        let (mut walk, mut layers) = (Walk::new(&self.maze), Vec::new());
        walk.follow(route);
        let find = |layer: &Layer| self.log.layers.iter().position(|logged| logged == layer);
        let mut logged = 0;
        for (index, mut layer) in walk.layers() {
            layers.resize(index, logged);
            // A search that takes the soonest first keeps no time in its layers.
            logged = find(&layer).or_else(|| find(layer.forget_clock())).unwrap_or(0) as u32;
        }
        layers.resize(route.len(), logged);
        layers
    }
}
