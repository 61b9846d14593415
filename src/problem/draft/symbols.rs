//! What a sample's symbols seem to be: which is floor and which wall, and which occur exactly once or twice.

use super::Draft;
use crate::messages::{Argument, problem_files::*, say};
use crate::problem::file::FileField;
use crate::problem::{Definition, Input};

/// With more different numbers than this, the cells are amounts and not kinds of thing.
const MOST_KINDS: usize = 5;

/// The words as keys of `[symbols]`, with many numbers or small letters drawn together into a range.
pub fn keys(words: &[String]) -> Vec<String> {
    let mut words = words.to_vec();
    words.sort();
    words.dedup();
    let number = |word: &String| word.parse::<i32>().ok().filter(|number| number.to_string() == *word);
    let letter = |word: &String| word.parse::<char>().ok().filter(char::is_ascii_lowercase);
    let numbers: Vec<i32> = words.iter().filter_map(number).collect();
    let letters: Vec<char> = words.iter().filter_map(letter).collect();
    let mut ranges = Vec::new();
    if let Some((least, most)) = numbers.iter().min().zip(numbers.iter().max()).filter(|_| numbers.len() > MOST_KINDS) {
        words.retain(|word| number(word).is_none());
        ranges.push(format!("{least}-{most}"));
    }
    if let [first, .., last] = letters[..]
        && letters.len() > 2 * MOST_KINDS
    {
        words.retain(|word| letter(word).is_none());
        ranges.push(format!("{first}-{last}"));
    }
    [ranges, words].concat()
}

/// Adds the symbols and their counts to `draft`, and gives the promises that go with them.
pub fn describe(loose: &Definition, inputs: &[Input], draft: &mut Draft) -> Vec<String> {
    if loose.layout.grid().is_none() {
        return Vec::new();
    }
    let grids: Vec<Vec<String>> = inputs.iter().map(|input| loose.rows_of(input).flatten().collect()).collect();
    let words = grids.concat();
    let mut keys = keys(&words);
    let total = |key: &String| words.iter().filter(|word| *word == key).count();
    let is_range = |key: &String| total(key) == 0;
    let counts =
        |key: &String| grids.iter().map(|grid| grid.iter().filter(|word| *word == key).count()).collect::<Vec<_>>();
    let is_once = |key: &String| counts(key).iter().all(|&count| count == 1);
    keys.sort_by_key(|key| (!is_range(key), std::cmp::Reverse(total(key))));

    // Between 0 and 1 alone, the rarer is a wall however rare it is.
    let are_bits = keys.len() <= 2 && keys.iter().all(|key| key == "0" || key == "1");
    let has_pieces = !are_bits && keys.iter().any(is_once);
    let all_hold = |cells: &dyn Fn(&Input) -> Vec<u32>| {
        let mut held = inputs
            .iter()
            .zip(&grids)
            .flat_map(|(input, grid)| cells(input).into_iter().map(|cell| &grid[cell as usize]));
        held.next().filter(|&first| held.all(|word| word == first) && keys.contains(first)).cloned()
    };
    let among =
        |known: &[&str]| known.iter().find(|word| keys.iter().any(|key| key == *word)).map(|word| word.to_string());
    let corners =
        all_hold(&|input| vec![0, input.cells.len() as u32 - 1]).filter(|_| !has_pieces && loose.place_count() == 0);
    let border = all_hold(&|input| (0..input.cells.len() as u32).filter(|&cell| input.is_on_border(cell)).collect());
    let border =
        border.filter(|word| word != "." && !are_bits && inputs.iter().all(|input| input.rows.min(input.cols) > 2));
    let corners = corners.filter(|_| border.is_none());
    let is_ground = |key: &&String| (are_bits || !is_once(key)) && Some(*key) != border.as_ref();
    let floor = among(&["."])
        .or(all_hold(&|input| input.places.clone()))
        .or(corners.clone())
        .or(keys.iter().find(is_ground).cloned());
    let only_other = || {
        keys.iter().filter(is_ground).find(|&key| Some(key) != floor.as_ref() && !keys.iter().any(is_range)).cloned()
    };
    let wall = border.clone().or(among(&["#"])).or_else(only_other).filter(|wall| Some(wall) != floor.as_ref());

    let (mut once, mut pairs) = (Vec::new(), Vec::new());
    let mut ends =
        [("start", ["S", "s", "@", "A"]), ("goal", ["E", "G", "T", "B"])].map(|(end, known)| (end, among(&known)));
    ends.iter_mut().for_each(|(_, symbol)| drop(symbol.take_if(|it| !is_once(it) || loose.place_count() > 0)));
    // The first symbol is the ground that cases are made of.
    for key in floor.iter().chain(keys.iter().filter(|&key| Some(key) != floor.as_ref())) {
        let end = ends.iter().find(|(_, symbol)| symbol.as_ref() == Some(key)).map(|&(end, _)| end);
        let ground =
            [("floor", &floor), ("wall", &wall)].into_iter().find(|it| it.1.as_ref() == Some(key)).map(|it| it.0);
        draft.fields.push(FileField::new("symbols", key, ground.or(end).unwrap_or("other")));
        let is_paired = key.starts_with(char::is_alphabetic) && counts(key).iter().all(|count| [0, 2].contains(count));
        if ground.is_none() && is_once(key) {
            draft.fields.extend(end.is_none().then(|| FileField::new("counts", key, 1)));
            once.push(Argument::from(key.as_str()));
        } else if ground.is_none() && is_paired && !is_range(key) {
            draft.fields.push(FileField::new("counts", key, "0 or 2"));
            pairs.push(Argument::from(key.as_str()));
        }
    }
    draft.assumptions.push(say!(DRAFT_SYMBOLS, keys.iter().map(|key| key.as_str().into()).collect::<Vec<_>>()));
    draft.assumptions.extend((!once.is_empty()).then(|| say!(DRAFT_ONCE, once)));
    draft.assumptions.extend((!pairs.is_empty()).then(|| say!(DRAFT_PAIRS, pairs)));
    if let Some(wall) = border.filter(|border| Some(border) == wall.as_ref()) {
        draft.assumptions.push(say!(DRAFT_OUTER_WALL, wall));
        return vec!["outer wall".into()];
    }
    let Some(corner) = corners.filter(|corner| Some(corner) == floor.as_ref()) else { return Vec::new() };
    draft
        .fields
        .extend([FileField::new("rules", "start", "top left"), FileField::new("rules", "goal", "bottom right")]);
    draft.assumptions.push(say!(DRAFT_CORNERS, corner));
    vec!["plain ends".into()]
}
