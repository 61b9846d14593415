//! Smaller inputs to try, until no case, line, piece or number can be taken from the one that fails. Each keeps the
//! problem's bounds and promises.

use super::case::{Case, cells_in};
use super::cases::mend;
use crate::maze::tile::{self, WALL};
use crate::problem::{Code, End, Input, Problem, Promise};
use std::ops::Range;

/// The work of shrinking, in cells. Starting a program counts as many, and more for a case too large to follow by eye,
/// since little is gained there. So this is about 800 small runs, 100 large ones or 8 huge ones.
const BUDGET: usize = 8_000_000;
const CELLS_A_RUN: usize = 10_000;
const CELLS_A_LARGE_RUN: usize = 80_000;
const LARGE_CELLS: usize = 400;

#[derive(Clone)]
enum Cut {
    OnlyCase(usize),
    DropCase(usize),
    Edit(usize, Edit),
}

#[derive(Clone)]
enum Edit {
    /// Removes these levels, rows and columns. With `repairs`, the pieces there move to the next line, open corners stay
    /// open, and a limit keeps its slack.
    DropLines {
        lines: [Range<u32>; 3],
        repairs: bool,
    },
    /// Turns these to plain ground, out of all the cells that may be.
    Clear(Range<usize>),
    /// Removes these symbols: a letter's keys and doors, or its portals.
    Remove(Vec<Code>),
    /// Renumbers the cells of a range from its least, in the same order.
    Rank,
    SetNumber(usize, i64),
}

pub struct Shrinker {
    problem: Problem,
    cuts: Vec<Cut>,
    next: usize,
    /// How many cuts are yet to be tried on the present input.
    untried: usize,
    work: usize,
}

impl Shrinker {
    pub fn new(problem: Problem, cases: &[Case]) -> Self {
        let cuts = cuts(problem, cases);
        Self { problem, untried: cuts.len(), cuts, next: 0, work: 0 }
    }

    /// Goes on from `cases`, which was the last input proposed and has failed too.
    pub fn restart(&mut self, cases: &[Case]) {
        let was_edit = matches!(self.cuts[self.next - 1], Cut::Edit(..));
        self.cuts = cuts(self.problem, cases);
        (self.next, self.untried) = (if was_edit { self.next - 1 } else { 0 }, self.cuts.len());
    }

    /// Whether every cut has been tried, and not just the budget spent.
    pub fn is_minimal(&self) -> bool {
        self.untried == 0
    }

    /// The next input that is smaller than `cases` and keeps the problem's promises.
    pub fn propose(&mut self, cases: &[Case]) -> Option<Vec<Case>> {
        while self.untried > 0 && self.work < BUDGET {
            self.next = self.next % self.cuts.len() + 1;
            self.untried -= 1;
            self.work += cells_in(cases) / 16;
            let mut smaller = cases.to_vec();
            match &self.cuts[self.next - 1] {
                &Cut::OnlyCase(index) => smaller = vec![smaller.swap_remove(index)],
                &Cut::DropCase(index) => drop(smaller.remove(index)),
                Cut::Edit(index, edit) => match edit.apply(self.problem, &cases[*index]) {
                    Some(case) => smaller[*index] = case,
                    None => continue,
                },
            }
            let is_large = cases.iter().any(|case| case.cells() > LARGE_CELLS);
            self.work += cells_in(&smaller) + if is_large { CELLS_A_LARGE_RUN } else { CELLS_A_RUN };
            return Some(smaller);
        }
        None
    }

    /// Takes back the cost of a proposal that needed no run.
    pub fn uncount_run(&mut self) {
        self.work -= CELLS_A_RUN;
    }
}

/// Stretches of `0..count`: its halves, then its quarters, and so on down to single items, or to 256 stretches.
fn stretches(count: usize) -> Vec<Range<usize>> {
    let lengths =
        std::iter::successors(Some(count.div_ceil(2).max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    let of_length = |length: usize| (0..count).step_by(length).map(move |start| start..count.min(start + length));
    lengths.take_while(|length| count / length <= 256).flat_map(of_length).collect()
}

fn cuts(problem: Problem, cases: &[Case]) -> Vec<Cut> {
    let whole = if cases.len() > 1 { 0..cases.len() } else { 0..0 };
    let mut cuts: Vec<Cut> = whole.clone().map(Cut::OnlyCase).chain(whole.map(Cut::DropCase)).collect();
    for (index, Case { input, .. }) in cases.iter().enumerate() {
        let both_ways =
            |lines: [Range<u32>; 3]| [true, false].map(|repairs| Edit::DropLines { lines: lines.clone(), repairs });
        let lower = |(number, &value): (usize, &i64)| {
            let least = problem.bounds.numbers[number].least;
            let values = [least, least + (value - least) / 2, value - 1].into_iter();
            values.filter(move |lower| (least..value).contains(lower)).map(move |lower| Edit::SetNumber(number, lower))
        };
        let edits = (lines_to_drop(problem, input).into_iter().flat_map(both_ways))
            .chain(letters(problem, input).into_iter().map(Edit::Remove))
            .chain(stretches(clearable(problem, input).len()).into_iter().map(Edit::Clear))
            .chain([Edit::Rank])
            .chain(input.numbers.iter().enumerate().flat_map(lower));
        cuts.extend(edits.map(|edit| Cut::Edit(index, edit)));
    }
    cuts
}

/// Those that remove the most cells come first.
fn lines_to_drop(problem: Problem, input: &Input) -> Vec<[Range<u32>; 3]> {
    let lines = |count: u32| stretches(count as usize).into_iter().map(|lines| lines.start as u32..lines.end as u32);
    let mut all: Vec<_> = lines(input.levels).map(|levels| [levels, 0..0, 0..0]).collect();
    if problem.promises(Promise::Square) {
        for rows in lines(input.rows) {
            let fits = |cols: &Range<u32>| cols.len() == rows.len() && (input.rows <= 8 || *cols == rows);
            all.extend(lines(input.cols).filter(fits).map(|cols| [0..0, rows.clone(), cols]));
        }
    } else {
        all.extend(
            lines(input.rows).map(|rows| [0..0, rows, 0..0]).chain(lines(input.cols).map(|cols| [0..0, 0..0, cols])),
        );
    }
    all.sort_by_key(|lines| size_without(input, lines).iter().product::<u32>());
    all
}

fn size_without(input: &Input, lines: &[Range<u32>; 3]) -> [u32; 3] {
    std::array::from_fn(|axis| [input.levels, input.rows, input.cols][axis] - lines[axis].len() as u32)
}

/// For each letter in the case, the symbols that must go together.
fn letters(problem: Problem, input: &Input) -> Vec<Vec<Code>> {
    let symbols = &problem.symbols;
    let codes =
        |firsts: &[u8], letter: u8| firsts.iter().filter_map(|first| symbols.code_for(first + letter, 0)).collect();
    let sets =
        (0..tile::LETTERS as u8).flat_map(|it| [codes(&[tile::KEY, tile::DOOR], it), codes(&[tile::PORTAL], it)]);
    sets.filter(|set: &Vec<Code>| set.iter().any(|code| input.cells.contains(code))).collect()
}

/// The cells that are not plain ground, an outer wall, or a piece of which there must be just so many.
fn clearable(problem: Problem, input: &Input) -> Vec<usize> {
    let (plain, has_outer_wall) = (problem.symbols.plain(), problem.promises(Promise::OuterWall));
    let is_kept = |cell: usize| {
        let code = input.cells[cell];
        code == plain
            || problem.symbols.of(code).count.only().is_some()
            || (has_outer_wall && input.is_on_border(cell as u32))
    };
    (0..input.cells.len()).filter(|&cell| !is_kept(cell)).collect()
}

impl Edit {
    fn apply(&self, problem: Problem, case: &Case) -> Option<Case> {
        let (mut input, plain) = (Input::clone(&case.input), problem.symbols.plain());
        match *self {
            Self::DropLines { ref lines, repairs } => input = without_lines(problem, &input, lines, repairs)?,
            Self::Clear(ref stretch) => {
                clearable(problem, &input)[stretch.clone()].iter().for_each(|&cell| input.cells[cell] = plain);
            }
            Self::Remove(ref codes) => {
                input.cells.iter_mut().filter(|code| codes.contains(code)).for_each(|it| *it = plain)
            }
            Self::Rank => {
                let range = Some(problem.symbols.of(plain)).filter(|symbol| symbol.codes.len() > 10)?.codes.clone();
                let mut used: Vec<Code> = input.cells.iter().copied().filter(|code| range.contains(code)).collect();
                used.sort_unstable();
                used.dedup();
                input
                    .cells
                    .iter_mut()
                    .for_each(|code| *code = used.binary_search(code).map_or(*code, |rank| plain + rank as Code));
            }
            Self::SetNumber(number, value) => input.numbers[number] = value,
        }
        mend(&problem, &mut input);
        // Mending may undo a cut, or make another input that is no simpler. To accept those would go round for ever.
        let weight = |input: &Input| {
            let codes: u64 = input.cells.iter().map(|&code| u64::from(code)).sum();
            (input.cells.len(), input.cells.iter().filter(|&&code| code != plain).count(), codes, input.numbers.clone())
        };
        let smaller =
            Some(input).filter(|input| weight(input) < weight(&case.input)).and_then(|it| Case::new(problem, it))?;
        let limit = problem.parameters.iter().find(|parameter| parameter.rule == "limit");
        let (Self::DropLines { repairs: true, .. }, Some(limit), Some(before), Some(after)) =
            (self, limit, case.least, smaller.least)
        else {
            return Some(smaller);
        };
        let mut input = Input::clone(&smaller.input);
        input.numbers[limit.number] += i64::from(after) - i64::from(before);
        mend(&problem, &mut input);
        Case::new(problem, input)
    }
}

fn without_lines(problem: Problem, old: &Input, lines: &[Range<u32>; 3], repairs: bool) -> Option<Input> {
    let ([levels, rows, cols], symbols) =
        (Some(size_without(old, lines)).filter(|size| !size.contains(&0))?, &problem.symbols);
    let is_dropped = |cell: u32| old.coordinates(cell).iter().zip(lines).any(|(line, dropped)| dropped.contains(line));
    let cells = || (0..).zip(old.cells.iter().copied());
    let kept = cells().filter(|&(cell, _)| !is_dropped(cell)).map(|(_, code)| code).collect();
    let mut new = Input { levels, rows, cols, cells: kept, numbers: old.numbers.clone(), places: Vec::new() };
    let moved = |new: &Input, cell: u32| {
        new.cell_at(std::array::from_fn(|axis| {
            let (line, dropped) = (old.coordinates(cell)[axis], &lines[axis]);
            (line + dropped.start - line.clamp(dropped.start, dropped.end)).min([levels, rows, cols][axis] - 1)
        }))
    };
    new.places = old.places.iter().map(|&place| moved(&new, place)).collect();
    if repairs {
        for (cell, piece) in cells().filter(|&(cell, code)| symbols.of(code).is_piece() && is_dropped(cell)) {
            let place = moved(&new, cell) as usize;
            new.cells[place] = if symbols.of(new.cells[place]).is_piece() { new.cells[place] } else { piece };
        }
        for end in problem.ends.into_iter().filter(|end| matches!(end, End::Corner(_))) {
            let (was, now) = (old.cell_of(end)? as usize, new.cell_of(end)? as usize);
            if symbols.tile(new.cells[now]) == WALL {
                new.cells[now] = old.cells[was];
            }
        }
    }
    Some(new)
}
