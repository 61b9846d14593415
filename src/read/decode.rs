//! Bytes to text. Mazes are ASCII, so in a legacy encoding it is enough to keep the rest out of their way.

use super::check_text_size;
use crate::Error;
use std::borrow::Cow;

/// Decodes a file: UTF-8, UTF-16 with or without a byte-order mark, or GBK or Windows-1252 around an ASCII maze.
///
/// From the last two, only the characters that can be part of a maze are kept; the others become U+FFFD.
///
/// ```
/// assert_eq!(mazelab::decode_text(b"\xff\xfeS\0.\0G\0")?, "\u{feff}S.G");
/// # Ok::<(), mazelab::Error>(())
/// ```
///
/// # Errors
/// When there are more than [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES) bytes.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_text_size(bytes.len())?;
    if let Some(big_endian) = utf16_order(bytes) {
        let unit = |pair: &[u8; 2]| if big_endian { u16::from_be_bytes(*pair) } else { u16::from_le_bytes(*pair) };
        let characters = char::decode_utf16(bytes.as_chunks().0.iter().map(unit));
        return Ok(characters.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect());
    }
    Ok(match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(from_gbk(bytes).unwrap_or_else(|| bytes.iter().copied().map(from_windows_1252).collect())),
    })
}

/// `Some(true)` for big-endian UTF-16, `Some(false)` for little-endian.
fn utf16_order(bytes: &[u8]) -> Option<bool> {
    let pairs = bytes.as_chunks::<2>().0;
    let zeros = |side: usize| pairs.iter().take(4096).filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    match pairs.first()? {
        [0xff, 0xfe] => Some(false),
        [0xfe, 0xff] => Some(true),
        _ => (zeros(0).max(zeros(1)) * 4 > pairs.len().min(4096)).then(|| zeros(0) > zeros(1)),
    }
}

/// `None` unless nearly all the other characters are from GB 2312, where both bytes are high.
fn from_gbk(mut bytes: &[u8]) -> Option<String> {
    let (mut text, mut common, mut rare) = (String::with_capacity(bytes.len()), 0, 0);
    while let Some((&lead, rest)) = bytes.split_first() {
        bytes = rest;
        if lead.is_ascii() {
            text.push(char::from(lead));
            continue;
        }
        let (&trail, rest) = bytes.split_first().filter(|(trail, _)| **trail >= 0x40)?;
        bytes = rest;
        *if lead > 0xa0 && trail > 0xa0 { &mut common } else { &mut rare } += 1;
        text.push(match (lead, trail) {
            (0xa1, 0xa1) => '\u{3000}',
            (0xa1, 0xad) => '…',
            (0xa1, 0xf6) | (0xa8, 0x80) => '█',
            (0xa3, 0xa1..=0xfe) => char::from_u32(0xff00 + u32::from(trail - 0xa0))?,
            _ => char::REPLACEMENT_CHARACTER,
        });
    }
    (common > rare * 4).then_some(text)
}

fn from_windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    }
}
