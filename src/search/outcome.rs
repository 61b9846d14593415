//! What a finished search has found, read from its parents.

use super::context::Search;
use super::costs::Costs;
use super::descriptor::Descriptor;
use super::plan::{Plan, SearchSpace};
use super::tree::Tree;
use super::visited::SEEN;
use crate::graph::{Graph, Node, Route};
use crate::maze::tile::{self, WALL};
use crate::maze::{Cost, Distance, ONE, Question};
use crate::rules::Layer;
use crate::trace::Log;

pub enum Found {
    Nothing,
    Route(Route),
    /// The way to the goal passes doors that waited, whose keys have still to be fetched.
    Tree(Box<Tree>),
    /// By cell, its region from 1; and each region's first cell and size.
    Regions(Vec<u32>, Vec<[u32; 2]>),
    /// By cell, the least cost of the nodes that were explored there; and the greatest of those.
    Distances(Costs, Cost),
}

pub struct Searched {
    pub found: Found,
    pub is_least: bool,
    pub explored: u32,
    pub log: Option<Log>,
    pub visits: Option<Vec<u32>>,
}

impl Searched {
    /// The best result, with no record of how it was found.
    pub fn least(found: Found, explored: u32) -> Self {
        Self { found, is_least: true, explored, log: None, visits: None }
    }
}

pub(super) fn conclude<G: Graph>(
    mut search: Search<G>,
    filled: Option<Found>,
    descriptor: &Descriptor,
    plan: Plan,
) -> Searched {
    let (doors_wait, visits) = (search.features.has_locks && !search.grows(), search.visits.take().unwrap_or_default());
    let found = match (search.features.question, search.route.take(), search.goal) {
        (Question::Regions, ..) => regions(&search, &visits),
        (Question::Fill, ..) => filled.unwrap_or(Found::Nothing),
        (_, Some(nodes), _) => Found::Route(search.graph.route(nodes, &|_| None)),
        (_, None, None) => Found::Nothing,
        (_, None, Some(goal)) => {
            let route = route_to(&mut search, goal);
            let is_door = |&cell: &u32| tile::door_letter(search.maze.tile(cell)).is_some();
            if doors_wait && route.cells.iter().any(is_door) { tree(&search, goal) } else { Found::Route(route) }
        }
    };
    let Search { graph, features, mut log, explored, weight, .. } = search;
    if let Some(log) = &mut log {
        log.layers = graph.layers();
        if log.event_layers.last().is_some_and(|&layer| layer as usize == log.layers.len()) {
            log.layers.push(Layer { is_backward: true, ..Layer::default() });
        }
    }
    let is_sound = !doors_wait && weight <= 1.0 && plan.space != SearchSpace::CellMarks;
    let is_least = features.question == Question::Regions || (is_sound && (descriptor.is_least)(&features));
    let visits = plan.visits.then(|| visits.into_iter().map(|node| graph.cell(node)).collect());
    Searched { found, is_least, explored, log, visits }
}

fn route_to<G: Graph>(search: &mut Search<G>, node: Node) -> Route {
    let mut nodes = search.visited.ancestry(&search.graph, node);
    nodes.reverse();
    search.graph.route(nodes, &|node| search.visited.action(node))
}

fn tree<G: Graph>(search: &Search<G>, goal: Node) -> Found {
    let graph = &search.graph;
    let mut tree = Tree::new(search.maze.clone(), graph.cell(goal), graph.keys_used().to_vec());
    for node in (0..search.visited.len() as u32).filter(|&node| search.visited.has(node, SEEN)) {
        tree.link(graph.cell(node), search.arrival(node).parent_and_action().map(|(_, action)| action));
    }
    Found::Tree(Box::new(tree))
}

fn regions<G: Graph>(search: &Search<G>, visits: &[Node]) -> Found {
    let (mut labels, mut regions) = (vec![0; search.maze.tiles.len()], Vec::new());
    for (&first, &end) in search.seeds.iter().zip(search.seeds.iter().skip(1).chain([&search.explored])) {
        regions.push([search.graph.cell(visits[first as usize]), end - first]);
        for &node in &visits[first as usize..end as usize] {
            labels[search.graph.cell(node) as usize] = regions.len() as u32;
        }
    }
    Found::Regions(labels, regions)
}

/// A node is explored after its parent, so one pass prices every way.
pub(super) fn distances<G: Graph>(search: &mut Search<G>) -> Found {
    let visits = search.visits.take().unwrap_or_default();
    let (mut by_node, mut by_cell) = (Costs::new(search.graph.nodes()), Costs::unreached(search.maze.tiles.len()));
    for &node in &visits {
        let way = search.arrival(node).parent_and_action();
        let edge =
            way.and_then(|(parent, action)| Some((by_node.get(parent), search.graph.successor(parent, action)?)));
        let (cost, cell) = (edge.map_or(0, |(before, edge)| search.extend(before, edge)), search.graph.cell(node));
        by_node.set(node, cost);
        if search.graph.tile(node) != WALL && cost < by_cell.get(cell) {
            by_cell.set(cell, cost);
        }
    }
    let is_nearest = |&&node: &&Node| by_node.get(node) == by_cell.get(search.graph.cell(node));
    let furthest = visits.iter().filter(is_nearest).map(|&node| (by_node.get(node), node)).max();
    search.visits = Some(visits);
    let exact = |(cost, node): (Distance, Node)| match cost.is_multiple_of(ONE) {
        true => Cost::of((cost / ONE) as u32),
        false => route_to(search, node).cost,
    };
    Found::Distances(by_cell, furthest.map_or(Cost::default(), exact))
}
