//! What the text round a 0/1 matrix says of which digit is the wall.

use super::look::is_among;
use crate::read::lex::length_while;

/// How far a digit may stand from the word that explains it.
const REACH: usize = 16;

/// Words for floor, then for a wall.
const GROUNDS: [&str; 2] = [
    "path paths open free floor road empty passage passable walkable 路 通 空 可",
    "wall walls blocked block obstacle obstacles barrier impassable 墙 障 不",
];
const MEANS: &str = "is are means for marks represents denotes indicates 表 代 为 是";
const PASSES: &str = "pass walk walked enter cross go through";
const DENIALS: &str = "no not cannot t never";
/// A clause with one of these is code, or speaks of a count or a result.
const OTHER_TOPICS: &str = "= [ { < > + if return returns print output there case example test length number step steps from at \
    visited unvisited seen 例 第 从 输";
const FILLERS: &str = "a an the s 示";

/// The words of a line. A number is one, and so is each mark and each Chinese character.
fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let goes_on = |one: &u8, next: &u8| {
        (one.is_ascii_alphabetic() && next.is_ascii_alphabetic())
            || matches!([one, next], [b'0'..=b'9', b'0'..=b'9' | b'.'] | [b'.', b'0'..=b'9'])
            || (*one >= 0x80 && next & 0xc0 == 0x80)
    };
    line.chunk_by(goes_on).filter(|word| !b" '\"`".contains(&word[0]) && (word[0] < b'A' || !is_among(word, FILLERS)))
}

/// A doubtful claim sets one of these bits, by its ground, so it takes one about floor and one about walls to be sure.
const SURE: u32 = 0b11;

/// How strongly a line says that 1 is a wall, and that it is floor: by `1 = path`, `0 is a wall` or `WALL = 0`.
fn votes(line: &[u8]) -> [u32; 2] {
    let (mut votes, mut recent) = ([0; 2], [&line[..0]; 2]);
    let ground = |word: &[u8]| GROUNDS.iter().position(|names| word.len() > 1 && is_among(word, names));
    for word in words(line) {
        let [subject, link] = recent;
        // After a colon or a dash may come a title, as in "Case 1: open field", so one such is not enough.
        let weight = |link: &[u8]| match link {
            b":" | b"-" => 1,
            b"=" | b">" => 2,
            _ => 2 * u32::from(link.len() > 1 && is_among(link, MEANS)),
        };
        let claim = match (subject, link, word) {
            (&[bit @ (b'0' | b'1')], _, name) => Some((bit, name, weight(link))),
            // `WALL = 0` is a constant, but `path = 1` or `Walls = 0` may be a counter.
            (name @ [first, .., last], b"=", &[bit @ (b'0' | b'1')] | &[bit @ (b'0' | b'1'), b'.'])
            | (b"define", name @ [first, .., last], &[bit @ (b'0' | b'1')]) => {
                let is_counter = first.is_ascii_lowercase() && bit == b'0' && ground(name) == Some(0);
                let is_constant = !first.is_ascii_lowercase() && last | 32 != b's';
                Some((bit, name, u32::from(!is_counter) + u32::from(is_constant)))
            }
            _ => None,
        };
        if let Some((bit, name, weight @ 1..)) = claim
            && let Some(ground) = ground(name)
        {
            votes[usize::from(bit - b'0') ^ ground] |= if weight > 1 { SURE } else { 1 << ground };
        }
        recent = if weight(link) > 0 && weight(word) > 0 { [subject, word] } else { [link, word] };
    }
    votes
}

pub fn explains_digits(line: &str) -> bool {
    votes(line.as_bytes()) != [0; 2]
}

/// The digit that the text says is the wall, if it nowhere says the opposite.
pub fn wall_digit(text: &str) -> Option<u8> {
    match worded_lines(text).map(votes).fold([0; 2], |all, more| [all[0] | more[0], all[1] | more[1]]) {
        [SURE, 0] => Some(1),
        [0, SURE] => Some(0),
        _ => None,
    }
}

/// Whether some clause may say that 1 is the floor, in words too free to act on: `0 means you cannot pass`.
pub fn may_say_ones_are_floor(text: &str) -> bool {
    let may_say = |clause: &[&[u8]]| {
        let find = |names: &str| clause.iter().position(|word| is_among(word, names));
        let (at, is_one) = find("0 zero zeros").map(|at| (at, false)).or(find("1 ones").map(|at| (at, true)))?;
        let is_floor = match [find(GROUNDS[0]).or(find(PASSES)), find(GROUNDS[1])] {
            _ if find(OTHER_TOPICS).is_some() => return None,
            [None, None] => return clause.get(at + 1).map(|link| is_among(link, "means represents denotes 表 代")),
            [_, wall] => wall.is_none() != find(DENIALS).is_some(),
        };
        Some(is_floor == is_one)
    };
    worded_lines(text).any(|line| {
        let words: Vec<_> = words(line).collect();
        words.split(|word| is_among(word, ", ; . # / ( ) and ， ； 。")).any(|clause| may_say(clause) == Some(true))
    })
}

/// Only what lies near words is looked at, since the matrix itself may be huge.
fn worded_lines(text: &str) -> impl Iterator<Item = &[u8]> {
    let is_no_letter = |byte: u8| ((byte | 32).wrapping_sub(b'a') >= 26) & byte.is_ascii();
    let mut rest = text.as_bytes();
    let stretches = std::iter::from_fn(move || {
        rest = &rest[length_while(rest, is_no_letter).saturating_sub(REACH)..];
        let worded = rest.chunks(REACH).skip(1).take_while(|part| !part.iter().all(|&byte| is_no_letter(byte))).count();
        rest.split_off(..rest.len().min((worded + 2) * REACH)).filter(|near| !near.is_empty())
    });
    stretches.flat_map(|near| near.split(|&byte| byte == b'\n'))
}
