//! The layouts that a sample of text could have: lines of numbers, a grid, and perhaps more numbers.

use super::Proposal;

const MOST_LINES_ABOVE: usize = 4;
const MOST_NUMBERS_IN_LINE: usize = 7;

/// The names that numbers side by side could have, if they give the size. The commonest come first.
const SIZES: &[&[&str]] = &[
    &["rows", "cols"],
    &["cols", "rows"],
    &["size"],
    &["levels", "rows", "cols"],
    &["cols", "rows", "levels"],
    &["rows", "cols", "levels"],
    &["rows"],
];

fn numbers(line: &str) -> Option<Vec<i64>> {
    let numbers: Option<Vec<i64>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
    numbers.filter(|numbers| numbers.len() <= MOST_NUMBERS_IN_LINE)
}

fn numbers_of(lines: &[String]) -> Option<Vec<Vec<i64>>> {
    lines.iter().map(|line| numbers(line)).collect()
}

pub fn proposals(lines: &[String], has_gap: bool) -> Vec<Proposal> {
    let count = lines.first().and_then(|line| line.parse::<usize>().ok()).filter(|&count| count < lines.len());
    let is_mark = |line: &&String| numbers(line).is_some_and(|all| all.iter().all(|&it| it <= 0 && it == all[0]));
    let mark = lines.last().filter(is_mark).map(|mark| format!("\n...\n{mark}"));
    let gap = if has_gap { "\n" } else { "" };
    let mut proposals = Vec::new();
    // An empty board is likelier than a grid of numbers with several lines under it.
    for below in [Some(0), Some(1), None, Some(2), Some(3)] {
        for counted in [count, None].into_iter().take(if count.is_some() { 2 } else { 1 }) {
            let own = &lines[usize::from(counted.is_some())..];
            let cases = below.map_or_else(|| without_grid(own), |below| with_grid(own, below));
            for case in cases {
                let with = |layout: String, cases| Proposal { layout, cases, ..case.clone() };
                if counted.is_some() {
                    proposals.push(with(format!("{{cases}}\n{}{gap}", case.layout), counted));
                    continue;
                }
                proposals.extend(
                    mark.iter()
                        .map(|mark| with(format!("{}{gap}{mark}", case.layout), None))
                        .filter(|_| case.layout != "{spaced grid}"),
                );
                proposals.push(with(case.layout.clone(), Some(1)));
                proposals.push(with(format!("{}{gap}\n...", case.layout), None));
            }
        }
    }
    let packed =
        || lines.iter().flat_map(|line| line.chars()).filter(|it| !it.is_whitespace()).map(String::from).collect();
    let spaced = || lines.iter().flat_map(|line| line.split_whitespace()).map(String::from).collect();
    let words: [Vec<String>; 2] =
        [packed(), spaced()].map(|mut words: Vec<String>| (words.sort(), words.dedup(), words).2);
    for proposal in &mut proposals {
        let style = ["{grid}", "{spaced grid}"].iter().position(|grid| proposal.layout.contains(grid));
        proposal.words = style.map_or(Vec::new(), |style| words[style].clone());
    }
    // A grid with nothing about it fits almost any text, so it is the last resort.
    proposals.sort_by_key(|it| !it.layout.contains("{rows}") && !it.layout.contains("{size}"));
    proposals
}

/// With `below` lines of numbers under the grid.
fn with_grid(lines: &[String], below: usize) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for above in 0..=MOST_LINES_ABOVE {
        let Some((head, row)) = lines.get(..above).and_then(numbers_of).zip(lines.get(above)) else { break };
        let is_spaced = row.contains(char::is_whitespace);
        // With no size above them, words are a sentence and not cells.
        let is_word = |word: &str| word.chars().filter(|symbol| symbol.is_alphabetic()).count() > 2;
        if above == 0 && is_spaced && row.split_whitespace().any(is_word) {
            continue;
        }
        let width = if is_spaced { row.split_whitespace().count() } else { row.chars().count() } as i64;
        let (flat, grid) = (head.concat(), if is_spaced { "{spaced grid}" } else { "{grid}" });
        let sizes = SIZES
            .iter()
            .flat_map(|names| (0..(flat.len() + 1).saturating_sub(names.len())).map(move |at| (at, *names)));
        for (at, names) in sizes.chain((above == 0).then_some((0, &[][..]))) {
            let value = |name| names.iter().position(|&own| own == name).map(|index| flat[at + index]);
            let rows = value("rows").or(value("size")).map(|rows| rows.saturating_mul(value("levels").unwrap_or(1)));
            let end = rows.map_or(lines.len().saturating_sub(below), |rows| above.saturating_add(rows as usize));
            let Some(foot) = lines.get(end..end.saturating_add(below)).and_then(numbers_of) else { continue };
            // Rows alone could be any number, so they must be the only one.
            if value("cols").or(value("size")).map_or(flat.len() <= 1, |cols| cols == width) {
                proposals.extend(named(&[&head[..], &foot].concat(), (at, names), |mut lines| {
                    lines.insert(above, grid.into());
                    lines
                }));
            }
        }
    }
    proposals
}

/// An empty board, on which cells are listed or places are given.
fn without_grid(lines: &[String]) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    let Some(all) = numbers_of(lines) else { return proposals };
    for above in 1..=MOST_LINES_ABOVE.min(all.len()) {
        let (head, rest) = all.split_at(above);
        let count = head[above - 1].last().copied().unwrap_or(0) as usize;
        let is_list = count > 0 && rest.get(..count).is_some_and(|items| items.iter().all(|item| item.len() == 2));
        for names in SIZES[..3].iter().filter(|names| names.len() + usize::from(is_list) <= head.concat().len()) {
            let mut head = head.to_vec();
            if is_list {
                head[above - 1].pop();
            }
            proposals.extend(named(&head, (0, names), |mut lines| {
                if is_list {
                    lines[above - 1] = format!("{} {{wall.count}}", lines[above - 1]).trim().into();
                    lines.push(
                        if names[0] == "cols" { "{wall.col} {wall.row}" } else { "{wall.row} {wall.col}" }.into(),
                    );
                }
                lines
            }));
        }
    }
    proposals
}

/// Names the numbers that are not the size: pairs as places, counted from 1 or from 0, and failing that as plain numbers.
fn named(
    lines: &[Vec<i64>],
    (at, size): (usize, &[&str]),
    finish: impl Fn(Vec<String>) -> Vec<String>,
) -> Vec<Proposal> {
    let propose = |count_from: Option<i64>| {
        let mut places = ["start", "goal"].into_iter().flat_map(|end| [format!("{end}.row"), format!("{end}.col")]);
        let (mut numbers, mut first) = (["k", "m", "t", "p", "q", "u", "v"].into_iter().map(String::from), 0);
        let name_line = |line: &Vec<i64>| {
            let own = first..first + line.len();
            let size_name = |index: usize| size.get(index.checked_sub(at)?);
            let are_places =
                count_from.is_some() && own.clone().filter(|&index| size_name(index).is_none()).count() % 2 == 0;
            let name = |index| {
                let other = || are_places.then(|| places.next()).flatten().or_else(|| numbers.next());
                Some(format!("{{{}}}", size_name(index).map(|name| name.to_string()).or_else(other)?))
            };
            first = own.end;
            Some(own.map(name).collect::<Option<Vec<_>>>()?.join(" "))
        };
        let layout = finish(lines.iter().map(name_line).collect::<Option<_>>()?).join("\n");
        let count_from = count_from.filter(|_| layout.contains(".row}")).unwrap_or(0);
        Some(Proposal { layout, count_from, ..Proposal::default() })
    };
    let mut proposals: Vec<_> = [Some(1), Some(0), None].into_iter().filter_map(propose).collect();
    proposals.dedup_by(|one, other| (&one.layout, one.count_from) == (&other.layout, other.count_from));
    proposals
}
