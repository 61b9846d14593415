//! Random mixes of rules and questions, against a plain reference. It works on the text, always keeps the whole state, and
//! shares no code with the crate.

mod common;

use common::{cost, seeded};
use mazelab::{Algorithm, ErrorCode, Options, Solution, read_mazes, solve};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

const STEPS: [[i32; 2]; 8] = [[-1, 0], [0, 1], [1, 0], [0, -1], [-1, 1], [1, 1], [1, -1], [-1, -1]];
const KNIGHT: [[i32; 2]; 8] = [[-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1]];

/// Each is some settings, and the symbols that come with them.
const INGREDIENTS: &[(&str, &str)] = &[
    ("moves=eight", ""),
    ("moves=knight", ""),
    ("jumps=knight:2", ""),
    ("moves=none jumps=0,1;1,0:3", ""),
    ("step=0 jumps=0,2;2,0", ""),
    ("", "00"),
    ("", "37"),
    ("", "aA"),
    ("win=keys", "a"),
    ("win=edge", ""),
    ("breaks=1", "#"),
    ("levels=2", ""),
    ("turn=3", ""),
    ("turn=1 reverse=once step=0", ""),
    ("turn=5 facing=right", ""),
    ("spend=jumps counter=1 jumps=knight", ""),
    ("spend=moves counter=3", "+"),
    ("spend=walls counter=1 refill=floor", "##"),
    ("spend=moves counter=2 refill=turns reverse=never", ""),
    ("", "*"),
    ("portals=P", "P"),
    ("portals=P teleport=optional", "P"),
    ("", "~~~"),
    ("ice=all", ""),
    ("slide=move", "~~~"),
    ("numbers=heights climb=1", ""),
    ("numbers=heights climb=2 drop=2", ""),
    ("numbers=heights cost=steepest", ""),
    ("numbers=heights cost=highest", ""),
];

#[derive(Clone)]
struct Board {
    settings: BTreeMap<&'static str, &'static str>,
    cols: usize,
    cells: Vec<(char, u32)>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Walker {
    cell: usize,
    keys: BTreeSet<usize>,
    broken: u32,
    /// Levels, rows and columns.
    heading: Option<[i32; 3]>,
    left: u32,
    time: u32,
}

impl std::fmt::Debug for Board {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:?}", self.text())
    }
}

impl Board {
    fn is(&self, name: &str, value: &str) -> bool {
        self.settings.get(name) == Some(&value)
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.settings.get(name).map(|value| value.parse().unwrap())
    }

    fn text(&self) -> String {
        let settings: String = self.settings.iter().map(|(name, value)| format!(" {name}={value}")).collect();
        let cell = |&(symbol, height): &(char, u32)| match self.is("numbers", "heights") {
            true => format!("{symbol}:{height} "),
            false => symbol.into(),
        };
        let rows: String =
            self.cells.chunks(self.cols).map(|row| String::from_iter(row.iter().map(cell)) + "\n").collect();
        format!("grid {} {}{settings}\n{rows}", self.cells.len() / self.cols, self.cols)
    }

    fn solve(&self, options: Options) -> Result<Solution, ErrorCode> {
        solve(&read_mazes(&self.text(), &Default::default()).unwrap()[0], &options).map_err(|error| error.code)
    }

    fn all(&self, symbol: char) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].0 == symbol).collect()
    }

    fn beside(&self, cell: usize, by: [i32; 3]) -> Option<usize> {
        let levels = self.number("levels").unwrap_or(1) as usize;
        let sizes = [levels, self.cells.len() / self.cols / levels, self.cols];
        let place = [cell / self.cols / sizes[1], cell / self.cols % sizes[1], cell % self.cols];
        (0..3).try_fold(0, |index, axis| {
            let next = place[axis].checked_add_signed(by[axis] as isize).filter(|&it| it < sizes[axis])?;
            Some(index * sizes[axis] + next)
        })
    }

    fn is_on_border(&self, cell: usize) -> bool {
        STEPS[..4].iter().any(|&[down, right]| self.beside(cell, [0, down, right]).is_none())
    }

    /// Each move, its price, and whether it is a step, a jump or neither.
    fn moves(&self) -> Vec<([i32; 3], u32, &'static str)> {
        let (price, flat) = (self.number("step").unwrap_or(1), |[down, right]: [i32; 2]| [0, down, right]);
        let mut moves: Vec<_> = match self.settings.get("moves").copied() {
            Some("knight") => KNIGHT.map(|it| (flat(it), price, "")).into(),
            Some("none") => Vec::new(),
            moves => STEPS[..if moves.is_some() { 8 } else { 4 }].iter().map(|&it| (flat(it), price, "step")).collect(),
        };
        for entry in self.settings.get("jumps").into_iter().flat_map(|table| table.split(';')) {
            let (shape, price) = entry.split_once(':').unwrap_or((entry, "1"));
            let one = shape.split_once(',').map(|(down, right)| vec![[down.parse().unwrap(), right.parse().unwrap()]]);
            moves.extend(one.unwrap_or(KNIGHT.into()).into_iter().map(|it| (flat(it), price.parse().unwrap(), "jump")));
        }
        moves.extend([([-1, 0, 0], price, ""), ([1, 0, 0], price, "")]);
        moves
    }

    fn fire(&self) -> BTreeMap<usize, u32> {
        let mut times: BTreeMap<usize, u32> = self.all('*').into_iter().map(|cell| (cell, 0)).collect();
        for time in 1..self.cells.len() as u32 {
            let ways = [[0, 0, 1], [0, 0, -1], [0, 1, 0], [0, -1, 0], [1, 0, 0], [-1, 0, 0]];
            let next: Vec<usize> =
                times.keys().flat_map(|&cell| ways.map(|by| self.beside(cell, by))).flatten().collect();
            next.into_iter()
                .filter(|&cell| self.cells[cell].0 != '#')
                .for_each(|cell| _ = times.entry(cell).or_insert(time));
        }
        times
    }

    /// Whether the walker could go on from where it is to `to`, fire apart.
    fn may_enter(&self, walker: &Walker, to: usize, is_sliding: bool) -> bool {
        let ((symbol, height), here) = (self.cells[to], self.cells[walker.cell].1);
        let limit = self.number(if height > here { "climb" } else { "drop" });
        let (breaks, counts_walls) = (self.number("breaks"), self.is("spend", "walls"));
        limit.is_none_or(|limit| height.abs_diff(here) <= limit)
            && match symbol {
                '#' => !is_sliding && breaks.map_or(counts_walls, |most| walker.broken < most),
                'A' => !walker.keys.is_empty() && walker.keys.len() == self.all('a').len(),
                _ => true,
            }
    }

    /// Every move from here: where it ends, what it costs, and the cells that it enters.
    fn successors(&self, from: &Walker, fire: &BTreeMap<usize, u32>) -> Vec<(Walker, u32, Vec<usize>)> {
        let (full, portals) = (self.number("counter").unwrap_or(0), self.all('P'));
        let twins =
            |cell: usize| Vec::from_iter(portals.iter().copied().filter(|&it| it != cell && portals.contains(&cell)));
        let enter = |(walker, total, cells): &mut (Walker, u32, Vec<usize>), to: usize, price: u32, is_hop: bool| {
            let ((symbol, height), here) = (self.cells[to], self.cells[walker.cell].1);
            *total = match self.settings.get("cost").copied() {
                Some("steepest") => (*total).max(if is_hop { 0 } else { height.abs_diff(here) }),
                Some(_) => (*total).max(height).max(here),
                None => *total + price,
            };
            walker.cell = to;
            walker.keys.extend((symbol == 'a').then_some(to));
            walker.broken += u32::from(symbol == '#' && self.number("breaks").is_some());
            walker.left =
                if symbol == '+' || (symbol != '#' && self.is("refill", "floor")) { full } else { walker.left };
            walker.time = if fire.is_empty() { 0 } else { (walker.time + price).min(40) };
            cells.push(to);
            fire.get(&to).is_none_or(|&burns| walker.time < burns).then_some(())
        };
        let ground = |cell: usize| self.cells[cell].0.to_digit(10).unwrap_or(1);
        let is_forced = !self.is("teleport", "optional") && !self.is("question", "regions");
        let attempt = |(by, price, kind): ([i32; 3], u32, &str)| {
            let (to, mut way) = (self.beside(from.cell, by)?, (from.clone(), 0, Vec::new()));
            let (turns, reverses) = (from.heading.is_some_and(|it| it != by), from.heading == Some(by.map(|it| -it)));
            let spends = self.is("spend", "moves")
                || (self.is("spend", "jumps") && kind == "jump")
                || (self.is("spend", "walls") && self.cells[to].0 == '#');
            let left = if turns && self.is("refill", "turns") { full } else { from.left };
            (way.0.left, way.0.heading) = (left.checked_sub(spends.into())?, Some(by));
            if !self.may_enter(from, to, false) || (reverses && self.is("reverse", "never")) {
                return None;
            }
            let count = u32::from(turns) + u32::from(reverses && !self.is("reverse", "once"));
            enter(&mut way, to, price * ground(to) + count * self.number("turn").unwrap_or(0), false)?;
            loop {
                let (cell, symbol) = (way.0.cell, self.cells[way.0.cell].0);
                if let Some(&twin) = twins(cell).first().filter(|_| is_forced) {
                    return enter(&mut way, twin, 0, true).map(|()| way);
                }
                let slides = kind == "step" && (symbol == '~' || (self.is("ice", "all") && symbol != '#'));
                let Some(next) = self.beside(cell, by).filter(|&next| slides && self.may_enter(&way.0, next, true))
                else {
                    return Some(way);
                };
                enter(&mut way, next, if self.is("slide", "move") { 0 } else { price * ground(next) }, false)?;
            }
        };
        let hop = |twin| {
            let mut way = (from.clone(), 0, Vec::new());
            enter(&mut way, twin, 0, true).filter(|()| !is_forced).map(|()| way)
        };
        self.moves().into_iter().filter_map(attempt).chain(twins(from.cell).into_iter().filter_map(hop)).collect()
    }

    fn start(&self, cell: usize) -> Walker {
        let (heading, left) = (self.is("facing", "right").then_some([0, 0, 1]), self.number("counter").unwrap_or(0));
        Walker { cell, keys: BTreeSet::new(), broken: 0, heading, left, time: 0 }
    }

    fn wins(&self, walker: &Walker) -> bool {
        match self.settings.get("win").copied() {
            Some("keys") => walker.keys.len() == self.all('a').len(),
            Some(_) => self.cells[walker.cell].0 != '#' && self.is_on_border(walker.cell),
            None => self.cells[walker.cell].0 == '$',
        }
    }

    fn then(&self, cost: u32, price: u32) -> u32 {
        if self.settings.contains_key("cost") { cost.max(price) } else { cost + price }
    }

    /// The least cost of every state.
    fn spread(&self, starts: Vec<usize>) -> BTreeMap<Walker, u32> {
        let mut heap: BinaryHeap<_> = starts.into_iter().map(|cell| Reverse((0, self.start(cell)))).collect();
        let (mut done, fire) = (BTreeMap::new(), self.fire());
        while let Some(Reverse((cost, walker))) = heap.pop() {
            if let Entry::Vacant(entry) = done.entry(walker) {
                let onward = self.successors(entry.key(), &fire).into_iter();
                heap.extend(onward.map(|(next, price, _)| Reverse((self.then(cost, price), next))));
                entry.insert(cost);
            }
        }
        done
    }

    /// Every cost at which a walker can win by entering just these cells.
    fn costs_along(&self, route: &[u32]) -> BTreeSet<u32> {
        let (route, fire) = (Vec::from_iter(route.iter().map(|&cell| cell as usize)), self.fire());
        let (mut ways, mut costs) = (BTreeSet::from([(1, self.start(route[0]), 0)]), BTreeSet::new());
        while let Some((walked, walker, cost)) = ways.pop_first().filter(|_| self.cells[route[0]].0 == '@') {
            costs.extend((walked == route.len() && self.wins(&walker)).then_some(cost));
            let fitting = self.successors(&walker, &fire).into_iter().filter(|it| route[walked..].starts_with(&it.2));
            ways.extend(fitting.map(|(next, price, cells)| (walked + cells.len(), next, self.then(cost, price))));
        }
        costs
    }
}

fn boards(question: &'static str) -> impl Strategy<Value = Board> {
    let mix = prop::collection::vec(select(INGREDIENTS), 0..4);
    (1..=3usize, 2..=5usize, mix).prop_flat_map(move |(half_rows, cols, mix)| {
        let pairs = mix.iter().flat_map(|it| it.0.split(' ')).filter_map(|setting| setting.split_once('='));
        let settings: BTreeMap<_, _> = pairs.chain([("question", question)]).collect();
        let symbols: Vec<char> = mix.iter().flat_map(|it| it.1.chars()).chain(".......##".chars()).collect();
        let cells = prop::collection::vec((select(symbols), 0..5u32), 2 * half_rows * cols);
        (cells, any::<[Index; 2]>()).prop_map(move |(mut cells, places)| {
            // A few of each keep the states few, and a portal with one twin.
            for (symbol, most) in [('a', 3), ('*', 1), ('P', if settings.contains_key("teleport") { 4 } else { 2 })] {
                cells.iter_mut().filter(|it| it.0 == symbol).skip(most).for_each(|it| it.0 = '.');
            }
            places.iter().zip(['$', '@']).for_each(|(place, end)| place.get_mut(&mut cells).0 = end);
            Board { settings: settings.clone(), cols, cells }
        })
    })
}

/// Each algorithm that suits the board, after the default solve. There are none if its rules have no meaning together.
fn solutions(board: &Board) -> Vec<(Option<Algorithm>, Solution)> {
    let algorithms = std::iter::once(None).chain(Algorithm::ALL.iter().copied().map(Some));
    let solved = algorithms.filter_map(|algorithm| match board.solve(Options::default().algorithm(algorithm)) {
        Err(ErrorCode::NotApplicable) => None,
        result => Some((algorithm, result.unwrap())),
    });
    let solutions: Vec<_> = solved.collect();
    assert!(solutions.first().is_none_or(|first| first.0.is_none() && solutions.len() > 4));
    solutions
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 1_000_000, ..seeded(1500) })]

    #[test]
    fn every_route_is_legal_and_least_where_it_says_so(board in boards("route")) {
        let solutions = solutions(&board);
        prop_assume!(!solutions.is_empty());
        let least = board.spread(board.all('@')).into_iter().filter(|(it, _)| board.wins(it)).map(|it| it.1).min();
        for (algorithm, solution) in solutions {
            prop_assert_eq!(solution.solved, least.is_some(), "{:?}", algorithm);
            let Some(cost) = cost(&solution) else { continue };
            prop_assert!(board.costs_along(&solution.route).contains(&cost), "{:?}: {:?}", algorithm, solution);
            prop_assert!(!solution.optimal || Some(cost) == least, "{:?} claims too much", algorithm);
            let is_exact = matches!(algorithm, None | Some(Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Bfs01));
            prop_assert!(solution.optimal || !is_exact, "{:?} claims too little", algorithm);
        }
    }

    #[test]
    fn a_fill_reaches_the_right_cells_and_is_least_where_it_says_so(board in boards("fill")) {
        let solutions = solutions(&board);
        prop_assume!(!solutions.is_empty());
        let reached = board.spread(board.all('@'));
        let nearest = |cell: usize| reached.iter().filter(|it| it.0.cell == cell && board.cells[cell].0 != '#').map(|it| *it.1).min();
        let least: Vec<Option<u32>> = (0..board.cells.len()).map(nearest).collect();
        let is_full = least.iter().flatten().count() == board.cells.len() - board.all('#').len();
        for (algorithm, solution) in solutions {
            let own: Vec<_> = solution.distances.as_ref().unwrap().iter().map(|it| it.map(|it| it as u32)).collect();
            prop_assert!(own.iter().zip(&least).all(|(own, least)| own.is_some() == least.is_some() && own >= least));
            prop_assert_eq!(cost(&solution), own.iter().copied().max().flatten().filter(|_| is_full));
            let is_exact = solution.optimal || matches!(algorithm, None | Some(Algorithm::Dijkstra | Algorithm::Bfs01));
            prop_assert!(!is_exact || own == least, "{:?}: {:?}", algorithm, own);
            prop_assert_eq!(solution.notes.iter().any(|note| note.code == "unreached"), !is_full);
        }
    }

    #[test]
    fn regions_are_numbered_in_reading_order(board in boards("regions")) {
        let solutions = solutions(&board);
        prop_assume!(!solutions.is_empty());
        let (mut labels, mut regions) = (vec![0; board.cells.len()], Vec::new());
        while let Some(first) = (0..labels.len()).find(|&cell| labels[cell] == 0 && board.cells[cell].0 != '#') {
            let cells: BTreeSet<usize> = board.spread(vec![first]).into_keys().map(|it| it.cell).collect();
            regions.push((first as u32, cells.len() as u32, cells.iter().any(|&cell| board.is_on_border(cell))));
            cells.into_iter().for_each(|cell| labels[cell] = regions.len() as u32);
        }
        for (algorithm, solution) in solutions {
            let own: Vec<_> = solution.regions.unwrap().iter().map(|it| (it.first, it.size, it.touches_border)).collect();
            prop_assert_eq!((&solution.labels.unwrap(), &own), (&labels, &regions), "{:?}", algorithm);
            prop_assert_eq!(solution.answer, regions.len().to_string());
        }
    }

    #[test]
    fn canonical_text_keeps_a_maze_whole(board in boards("route")) {
        let text = |text: &str| read_mazes(text, &Default::default()).unwrap()[0].text();
        let once = text(&board.text());
        prop_assert_eq!(&text(&once), &once);
        let again = solve(&read_mazes(&once, &Default::default()).unwrap()[0], &Options::default());
        prop_assert_eq!(again.map_err(|error| error.code), board.solve(Options::default()));
    }
}

fn answer(text: &str) -> Result<String, String> {
    mazelab::judge(&text.replace('/', "\n"), &Default::default())
        .map(|line| line.trim().into())
        .map_err(|it| it.message)
}

#[test]
fn each_rule_on_a_small_maze() {
    let cases = [
        ("grid 3 3 moves=knight/@#./###/.$.", "1"),
        ("grid 1 5 step=0 jumps=5x5/@.#.$", "1"),
        ("grid 2 2 turn=1000 facing=right/$./@#", "1001"),
        ("grid 1 6 spend=moves counter=3/@..+.$", "5"),
        ("grid 1 6 spend=moves counter=3/@...+$", "-1"),
        ("grid 1 6 spend=walls counter=2 refill=floor/@##.#$", "5"),
        ("grid 2 3/@.$/..*", "-1"),
        ("grid 1 6/*.@..$", "3"),
        ("grid 1 5 portals=P/@P#P$", "2"),
        ("grid 1 7/@aⒶ#ⒶA$", "4"),
        ("grid 1 4 ice=all/@.$.", "-1"),
        ("grid 1 5 slide=move/@~~~$", "1"),
        ("grid 2 2 numbers=heights cost=steepest/@1 9/3 $6", "3"),
        ("grid 2 3 levels=2/@#$//...", "4"),
        ("grid 1 3 limit=2/@.$", "-1"),
        ("grid 1 4 limit=2 question=fill/@...", "3"),
        ("grid 2 2 moves=octile question=fill/@./..", "1.4142"),
    ];
    assert_eq!(cases.map(|(text, _)| (text, answer(text).unwrap())), cases.map(|(text, line)| (text, line.into())));
}

#[test]
fn rules_with_no_meaning_together_say_why() {
    let cases = [
        ("grid 1 3 question=regions/~..", "one way"),
        ("grid 1 3 question=regions/a.A", "no walker"),
        ("grid 1 5 portals=P/@PPP$", "one twin"),
        ("grid 3 1 levels=2/@/./$", "equal levels"),
        ("grid 1 2 climb=1/@$", "need heights"),
        ("grid 1 2 counter=3/@$", "Nothing spends"),
        ("grid 1 3 moves=octile/@$*", "whole numbers"),
        ("grid 1 2 numbers=heights cost=steepest turn=1/@ $", "worst step"),
        ("grid 1 12 numbers=heights cost=highest portals=P teleport=optional/@ P P P P P P P P P P $", "at most 9"),
        ("grid 1 2 jumps=0,0/@$", "not a jump"),
    ];
    for (text, reason) in cases {
        assert!(answer(text).is_err_and(|message| message.contains(reason)), "{text}: {:?}", answer(text));
    }
}

#[test]
fn a_search_pays_for_the_move_that_it_made_and_never_past_two_billion() {
    let by = |text: &str, algorithm| {
        solve(&read_mazes(text, &Default::default()).unwrap()[0], &Options::default().algorithm(algorithm))
    };
    let costs = [Algorithm::Dfs, Algorithm::Dijkstra].map(|it| cost(&by("grid 1 2 jumps=0,1:0\n@$", it).unwrap()));
    assert_eq!(costs, [Some(1), Some(0)]);
    let far = format!("grid 1 40000 step=65535 question=fill\n{:.<40000}", "@");
    assert_eq!(by(&far, Algorithm::Bfs).unwrap_err().code, ErrorCode::Budget);
    assert_eq!(by("grid 2 2 question=fill\n@.\n..", Algorithm::Dfs).unwrap().notes[0].code, "not_nearest");
}
