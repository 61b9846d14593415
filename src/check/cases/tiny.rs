//! Every case up to a few cells. No seed is involved, so none of them is ever missed.

use crate::check::case::Case;
use crate::maze::tile::WALL;
use crate::problem::{Code, Problem, Promise};

/// How many inputs are looked through for those that keep the promises.
const MOST_TRIED: usize = 40_000;

/// All the cases of the smallest shapes, for as many whole shapes as fit in `most` cases. Of a range of symbols, the
/// first two stand for the rest, or the first of lettered ones; of a number, its two least values.
pub fn cases(problem: Problem, most: usize) -> Vec<Case> {
    let (bounds, symbols) = (&problem.bounds, &problem.symbols);
    let is_first_letter = |code: &Code| {
        let (tile, first) = (symbols.tile(*code), problem.letters().first().copied());
        !symbols.of(*code).is_lettered()
            || tile >= crate::maze::tile::PORTAL
            || first.is_none_or(|first| tile & 31 == first)
    };
    let few = symbols.all.iter().flat_map(|it| it.codes.clone().take(if it.is_lettered() { 1 } else { 2 }));
    let alphabet: Vec<Code> = few.filter(is_first_letter).collect();
    let near =
        |bound: crate::problem::Interval, more: i64| bound.least as u32..=bound.most().min(bound.least + more) as u32;
    let mut sizes: Vec<[u32; 3]> = near(bounds.levels, 1)
        .flat_map(|levels| {
            near(bounds.rows, 4).flat_map(move |rows| near(bounds.cols, 4).map(move |cols| [levels, rows, cols]))
        })
        .filter(|[_, rows, cols]| rows == cols || !problem.promises(Promise::Square))
        .collect();
    sizes.sort_by_key(|size| size.iter().map(|&side| u64::from(side)).product::<u64>());

    let (mut cases, mut tried) = (Vec::new(), 0);
    for size in sizes.into_iter().take_while(|size| size.iter().map(|&side| u64::from(side)).product::<u64>() <= 100) {
        let mut input = problem.blank(size);
        let wall = symbols.code_for(WALL, 0).filter(|_| problem.promises(Promise::OuterWall));
        let (inner, border): (Vec<u32>, Vec<u32>) =
            (0..input.cells.len() as u32).partition(|&cell| wall.is_none() || !input.is_on_border(cell));
        border.into_iter().for_each(|cell| input.cells[cell as usize] = wall.unwrap_or_default());
        let choices = [(alphabet.len(), inner.len()), (inner.len(), input.places.len()), (2, input.numbers.len())];
        let count = choices
            .iter()
            .fold(1usize, |count, &(base, digits)| count.saturating_mul(base.saturating_pow(digits as u32)));
        tried = count.saturating_add(tried);
        if tried > MOST_TRIED {
            break;
        }
        let case = |mut number: usize| {
            let mut digit = |base: usize| (number % base, number /= base).0;
            inner.iter().for_each(|&cell| input.cells[cell as usize] = alphabet[digit(alphabet.len())]);
            input.places.iter_mut().for_each(|place| *place = inner[digit(inner.len())]);
            input.numbers.iter_mut().zip(&bounds.numbers).for_each(|(it, bound)| *it = bound.least + digit(2) as i64);
            Case::new(problem, input.clone())
        };
        let whole: Vec<Case> = (0..count).filter_map(case).take(most + 1).collect();
        if cases.len() + whole.len() > most {
            break;
        }
        cases.extend(whole);
    }
    cases
}
