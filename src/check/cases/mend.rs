//! Makes an input keep those promises that a small change can keep. Chance alone would seldom do it.

use crate::maze::tile::{self, GOAL, START, Tile, WALL};
use crate::problem::{Code, Definition, End, Input, Promise};

pub fn mend(problem: &Definition, input: &mut Input) {
    let (symbols, plain) = (&problem.symbols, problem.symbols.plain());
    let margin = problem.promises(Promise::OuterWall);
    if let Some(wall) = symbols.code_for(WALL, 0).filter(|_| margin) {
        wall_the_border(problem, input, wall);
    }
    for &promise in &problem.bounds.promises {
        let mut open = |ends: &[Tile], whatever_is_there: bool| {
            for cell in ends.iter().filter_map(|&end| input.cell_of(problem.end(end))).collect::<Vec<_>>() {
                let code = &mut input.cells[cell as usize];
                *code = if whatever_is_there || symbols.tile(*code) == WALL { plain } else { *code };
            }
        };
        match promise {
            Promise::OpenStart => open(&[START], false),
            Promise::OpenEnds | Promise::OneShortestRoute => open(&[START, GOAL], false),
            Promise::PlainEnds => open(&[START, GOAL], true),
            Promise::At(end, corner) => move_end(problem, input, end, |input, _| input.corner(corner, margin.into())),
            Promise::GoalOnBorder => move_end(problem, input, GOAL, nearest_on_border),
            Promise::KeyForEveryDoor => {
                let [keys, _] = problem.letters_in(input);
                let has_no_key =
                    |code: Code| tile::door_letter(symbols.tile(code)).is_some_and(|it| keys >> it & 1 == 0);
                input.cells.iter_mut().filter(|code| has_no_key(**code)).for_each(|door| *door = plain);
            }
            Promise::KeysInOrder => close_gaps(problem, input),
            Promise::EachNumberOnce => {
                let mut order: Vec<usize> = (0..input.cells.len()).collect();
                // Ties fall by a hash of the cell, or level ground would always rise towards the goal.
                order.sort_by_key(|&cell| (input.cells[cell], (cell as u32 + 1).wrapping_mul(0x9e37_79b9)));
                let last = symbols.of(plain).codes.end - 1;
                order.into_iter().zip(plain..).for_each(|(cell, code)| input.cells[cell] = code.min(last));
            }
            _ => {}
        }
    }
    for index in 0..input.places.len() {
        let code = &mut input.cells[input.places[index] as usize];
        *code = if symbols.tile(*code) == WALL { plain } else { *code };
    }
    for (index, bound) in problem.bounds.numbers.iter().enumerate() {
        input.numbers[index] = bound.nearest(input.numbers[index], input);
    }
}

/// A piece or a place on the border moves one cell in, if that is free.
fn wall_the_border(problem: &Definition, input: &mut Input, wall: Code) {
    let inside = |input: &Input, cell: u32| {
        let [level, row, col] = input.coordinates(cell);
        let within = |at: u32, side: u32| at.max(1).min(side.saturating_sub(2));
        input.cell_at([level, within(row, input.rows), within(col, input.cols)])
    };
    for cell in 0..input.cells.len() as u32 {
        if input.is_on_border(cell) {
            let (code, inner) =
                (std::mem::replace(&mut input.cells[cell as usize], wall), inside(input, cell) as usize);
            if problem.symbols.of(code).is_piece() && !problem.symbols.of(input.cells[inner]).is_piece() {
                input.cells[inner] = code;
            }
        }
    }
    input.places = input.places.iter().map(|&place| inside(input, place)).collect();
}

fn nearest_on_border(input: &Input, cell: u32) -> u32 {
    let ([level, row, col], [last_row, last_col]) = (input.coordinates(cell), [input.rows - 1, input.cols - 1]);
    let sides =
        [(row, [0, col]), (last_row - row, [last_row, col]), (col, [row, 0]), (last_col - col, [row, last_col])];
    sides.into_iter().min().map_or(cell, |(_, [row, col])| input.cell_at([level, row, col]))
}

fn move_end(problem: &Definition, input: &mut Input, end: Tile, place: impl Fn(&Input, u32) -> u32) {
    for from in problem.cells_of_end(end, input) {
        let to = place(input, from);
        match problem.end(end) {
            End::Place(index) => input.places[index] = to,
            _ => {
                input.cells.swap(from as usize, to as usize);
                let left = &mut input.cells[from as usize];
                *left = if problem.symbols.tile(*left) == WALL { problem.symbols.plain() } else { *left };
            }
        }
    }
}

/// Renames keys and their doors to the first letters.
fn close_gaps(problem: &Definition, input: &mut Input) {
    let ([keys, _], symbols) = (problem.letters_in(input), &problem.symbols);
    let renamings: Vec<(usize, u8)> = tile::letters_in(keys).zip(problem.letters()).collect();
    for code in &mut input.cells {
        let tile = symbols.tile(*code);
        let Some(letter) = tile::key_letter(tile).or(tile::door_letter(tile)) else { continue };
        let renamed = renamings.iter().find(|&&(old, _)| old == letter).map(|&(_, new)| tile - letter as u8 + new);
        *code = renamed.and_then(|tile| symbols.code_for(tile, 0)).unwrap_or(symbols.plain());
    }
}
