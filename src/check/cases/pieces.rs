//! Starts, goals, keys, doors and the like, put on ground that has been laid.

use super::ground::around;
use super::random::Random;
use crate::maze::Win;
use crate::maze::tile::{self, DOOR, FIRE, GOAL, KEY, START, Tile, WALL};
use crate::problem::{Code, Definition, End, Input, Promise, Symbol};

/// More keys than this, where any may be fetched next, would be too many states for a right program in a slow language.
const MOST_FREE_KEYS: usize = 6;

fn letter_of(tile: Tile) -> Option<usize> {
    tile::key_letter(tile).or(tile::door_letter(tile)).or(tile::portal_letter(tile))
}

/// The letters of the keys, in the order to use them.
fn key_letters(problem: &Definition, random: &mut Random) -> Vec<u8> {
    if problem.promises(Promise::KeysInOrder) { problem.letters() } else { random.shuffled(problem.letters()) }
}

/// Every symbol that is a piece. Of those with letters, only the first `count` letters are left in.
fn kinds<'a>(problem: &'a Definition, count: usize, random: &mut Random) -> Vec<(&'a Symbol, Code, bool)> {
    let symbols = &problem.symbols;
    let keys: Vec<usize> = key_letters(problem, random).into_iter().take(count).map(usize::from).collect();
    let mut portals = random.shuffled(symbols.tiles().filter_map(tile::portal_letter).collect());
    portals.truncate(count);
    let is_used = |tile: Tile| match (letter_of(tile), tile::portal_letter(tile)) {
        (None, _) => true,
        (_, Some(letter)) => portals.contains(&letter),
        (Some(letter), None) => keys.contains(&letter) || !symbols.has(KEY + letter as u8),
    };
    let pieces = symbols.all.iter().filter(|symbol| symbol.is_piece());
    let codes = pieces.flat_map(|symbol| symbol.codes.clone().take(tile::LETTERS).map(move |code| (symbol, code)));
    codes.map(|(symbol, code)| (symbol, code, is_used(symbols.tile(code)))).collect()
}

/// The cells that a piece may take, in reading order.
fn free_cells(problem: &Definition, input: &Input) -> Vec<usize> {
    let is_free = |&cell: &usize| {
        let symbol = problem.symbols.of(input.cells[cell]);
        !symbol.is_piece() && symbol.first_tile() != Some(WALL)
    };
    (0..input.cells.len()).filter(is_free).collect()
}

/// Puts each piece on an open cell of its own. `None` if there is no room for them.
fn put(problem: &Definition, input: &mut Input, pieces: &[Code], random: &mut Random) -> Option<()> {
    let mut free = free_cells(problem, input);
    pieces.iter().try_for_each(|&piece| random.take(&mut free).map(|cell| input.cells[cell] = piece))
}

fn choose_places(problem: &Definition, input: &mut Input, random: &mut Random) -> Option<()> {
    let free = Some(free_cells(problem, input)).filter(|free| !free.is_empty() || input.places.is_empty())?;
    input.places.iter_mut().for_each(|place| *place = *random.pick(&free) as u32);
    Some(())
}

/// Puts a random set of pieces on random cells.
pub fn scatter(problem: &Definition, input: &mut Input, random: &mut Random) -> Option<()> {
    let room = free_cells(problem, input).len();
    let most = problem.letters().len().clamp(3, MOST_FREE_KEYS).min(1 + room / 5);
    let least = usize::from(problem.bounds.keys.least > 0 || random.percent(90));
    let letters = random.between(least, most);
    let mut pieces = Vec::new();
    for (symbol, code, is_used) in kinds(problem, letters, random) {
        let (tile, most) = (problem.symbols.tile(code), symbol.count.most_in(input));
        let wanted = match tile {
            _ if !is_used => 0,
            _ if (3..=16).contains(&most) => random.between(0, (most as usize).min(1 + room / 3)),
            START | FIRE if random.percent(25) => random.between(0, room * 2 / 3),
            START | GOAL | FIRE => *random.pick(&[0, 1, 1, 1, 1, 2, 2, 3, 5]),
            tile::PORTAL.. => *random.pick(&[1, 2, 2, 2, 2, 3, 4]),
            DOOR.. if problem.promises(Promise::DoorForEveryKey) => 1,
            DOOR.. => *random.pick(&[0, 1, 1, 1, 1, 2, 2, 3]),
            KEY.. if problem.promises(Promise::KeysInOrder) => 1,
            KEY.. if letters > 3 => *random.pick(&[0, 1, 1, 1, 1, 1, 2]),
            _ => *random.pick(&[0, 1, 1, 1, 1, 2, 2, 3]),
        };
        pieces.extend(vec![code; symbol.count.nearest(wanted as i64, input).min(room as i64 + 1) as usize]);
    }
    put(problem, input, &pieces, random)?;
    // From most cells of a small maze the border is one move away, so most of it is usually walled.
    let wall = problem.symbols.code_for(WALL, 0).filter(|_| matches!(problem.rules.win, Win::Border | Win::Edge));
    if let Some(wall) = wall.filter(|_| random.percent(80)) {
        for cell in free_cells(problem, input) {
            if input.is_on_border(cell as u32) && random.percent(85) {
                input.cells[cell] = wall;
            }
        }
    }
    choose_places(problem, input, random)
}

/// For a large case: the start in the first open cell, the goal in the last, and a few of every other piece.
pub fn spread(problem: &Definition, input: &mut Input, is_crowded: bool, random: &mut Random) -> Option<()> {
    let free = free_cells(problem, input);
    let ends = [(START, *free.first()?), (GOAL, *free.last()?)];
    choose_places(problem, input, random)?;
    let mut placed = Vec::new();
    for (end, cell) in ends {
        match (problem.end(end), problem.symbols.code_for(end, 0)) {
            (End::Place(place), _) => input.places[place] = cell as u32,
            (_, Some(code)) => (input.cells[cell], _) = (code, placed.push(code)),
            _ => {}
        }
    }
    let letters = match problem.letters().len() {
        0 => tile::LETTERS,
        count @ ..=10 => count,
        _ => MOST_FREE_KEYS - 1,
    };
    let mut pieces = Vec::new();
    for (symbol, code, is_used) in kinds(problem, letters, random) {
        let (tile, most) = (problem.symbols.tile(code), symbol.count.most_in(input));
        let wanted = match tile {
            _ if !is_used => 0,
            _ if most <= 16 => most,
            // Many cells of one letter punish a search that goes through them all from each.
            tile::PORTAL.. if is_crowded => free.len() as i64 / 100,
            tile::PORTAL.. => 2,
            START | FIRE if is_crowded => 5,
            FIRE => 0,
            _ => 1,
        };
        let count = symbol.count.nearest(wanted, input).min(free.len() as i64) as usize;
        pieces.extend(vec![code; count.saturating_sub(placed.contains(&code).into())]);
    }
    put(problem, input, &pieces, random)
}

/// Moves the keys before their doors, which is what a single corridor needs.
pub fn keys_first(problem: &Definition, input: &mut Input) {
    let tile = |code: Code| problem.symbols.tile(code);
    let cells: Vec<usize> =
        (0..input.cells.len()).filter(|&cell| (KEY..tile::PORTAL).contains(&tile(input.cells[cell]))).collect();
    let mut pieces: Vec<Code> = cells.iter().map(|&cell| input.cells[cell]).collect();
    pieces.sort_unstable_by_key(|&code| tile(code));
    cells.into_iter().zip(pieces).for_each(|(cell, piece)| input.cells[cell] = piece);
}

/// Puts `tile` on a cell: as its symbol, or as a place, or else leaves plain ground.
fn draw(problem: &Definition, input: &mut Input, cell: usize, tile: Option<Tile>) {
    if let Some(End::Place(place)) = tile.filter(|tile| [START, GOAL].contains(tile)).map(|end| problem.end(end)) {
        input.places[place] = cell as u32;
    }
    input.cells[cell] = tile.and_then(|tile| problem.symbols.code_for(tile, 0)).unwrap_or(problem.symbols.plain());
}

pub fn has_doors(problem: &Definition) -> bool {
    problem.letters().into_iter().any(|letter| problem.symbols.has(DOOR + letter)) && problem.symbols.has(WALL)
}

/// Uses every letter, in corridors. Keys lie in dead ends, each behind the door of the key two before it, and any goal
/// behind the last door. So the maze can be solved, and few sets of keys can ever be held.
pub fn chain(problem: &Definition, input: &mut Input, random: &mut Random) -> Option<()> {
    let size = [(input.levels * input.rows) as usize, input.cols as usize];
    let is_open = |cell: usize| {
        problem.symbols.tile(input.cells[cell]) != WALL
            && !(problem.promises(Promise::OuterWall) && input.is_on_border(cell as u32))
    };
    let open = |cell: usize| around(cell, size, false).filter(|&next| is_open(next)).collect::<Vec<_>>();
    let dead_end = |cell: usize| match open(cell)[..] {
        [mouth] if is_open(cell) && open(mouth).len() == 2 => Some([cell, mouth]),
        _ => None,
    };
    let ends = random.shuffled((0..input.cells.len()).filter_map(dead_end).collect());
    let mut others: Vec<usize> = (0..input.cells.len()).filter(|&cell| open(cell).len() > 2 && is_open(cell)).collect();
    let letters = key_letters(problem, random);
    for (index, &[end, mouth]) in ends.iter().take(letters.len() + 2).enumerate() {
        draw(problem, input, end, letters.get(index).map(|letter| KEY + letter));
        draw(problem, input, mouth, index.checked_sub(2).map(|earlier| DOOR + letters[earlier]));
    }
    let &[last, _] = ends.get(letters.len() + 1).or(ends.last())?;
    if problem.has(GOAL) {
        draw(problem, input, last, Some(GOAL));
    }
    draw(problem, input, random.take(&mut others)?, Some(START));
    Some(())
}

/// A corridor with a row of dead ends, each holding a key behind the door of the one before. One of the two orders makes
/// any search meet every door before its key, which a fixed number of passes cannot get through.
pub fn comb(problem: &Definition, first_key_is_nearest: bool, random: &mut Random) -> Option<Input> {
    let letters: Vec<u8> = key_letters(problem, random).into_iter().take(MOST_FREE_KEYS).collect();
    let margin = usize::from(problem.promises(Promise::OuterWall));
    let cols = 2 * letters.len() + 2 + 2 * margin;
    let mut input = problem.blank([1, 3 + 2 * margin as u32, cols as u32]);
    input.cells[(1 + margin) * cols..].fill(problem.symbols.code_for(WALL, 0)?);
    let at = |row: usize, col: usize| (row + margin) * cols + col + margin;
    for index in 0..=letters.len() {
        let col = 1 + 2 * if first_key_is_nearest { index } else { letters.len() - index };
        draw(problem, &mut input, at(1, col), index.checked_sub(1).map(|earlier| DOOR + letters[earlier]));
        draw(problem, &mut input, at(2, col), Some(letters.get(index).map_or(GOAL, |letter| KEY + letter)));
    }
    draw(problem, &mut input, at(0, 0), Some(START));
    Some(input)
}
