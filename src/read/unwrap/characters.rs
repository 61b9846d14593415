//! Turns UTF-8 into one byte per character, with one kind of line end and plain ASCII for look-alikes.

use super::Rewrite;
use crate::read::symbols::{BLOCK, OTHER, span};

pub fn simplify(mut text: &[u8], out: &mut Rewrite) {
    loop {
        let (plain, rest) = span(text, |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t'));
        out.keep(plain);
        let Some(&lead) = rest.first() else { return out.break_line(rest) };
        let length = (lead.leading_ones() as usize).clamp(1, rest.len());
        let first_bits = u32::from(lead) & 0xff >> length;
        let code = rest[1..length].iter().fold(first_bits, |code, byte| code << 6 | u32::from(byte & 0x3f));
        if !rest.starts_with(b"\r\n") {
            put_character(code, rest, out);
        }
        text = &rest[length..];
    }
}

pub fn put_character(code: u32, source: &[u8], out: &mut Rewrite) {
    let mut look_alike = |byte: u8| {
        out.note("look_alikes", "Full-width and look-alike characters were read as plain ones.");
        byte
    };
    let byte = match code {
        0 | 0x1a | 0xad | 0x200b..=0x200f | 0x2060 | 0xfe0e | 0xfe0f | 0xfeff => return,
        0x0a..=0x0d | 0x85 | 0x2028 | 0x2029 => b'\n',
        0x09 | 0x20..=0x7e => code as u8,
        0xa0 | 0x2000..=0x200a | 0x202f | 0x205f | 0x3000 => look_alike(b' '),
        0xff01..=0xff5e => look_alike((code - 0xfee0) as u8),
        0xb7 | 0x2024 | 0x2591 | 0x25a1 | 0x2b1c | 0x3002 => look_alike(b'.'),
        0x3001 => look_alike(b':'),
        0x2013 | 0x2014 => {
            // Blog software makes these of the two or three hyphens in line art.
            let hyphen = look_alike(b'-');
            return out.put(&[hyphen; 3][..code as usize - 0x2011], source);
        }
        0x2018 | 0x2019 => b'\'',
        0x201c | 0x201d => b'"',
        0x2586..=0x2589 | 0x2592 | 0x2593 | 0x25a0 | 0x25fc | 0x2b1b => BLOCK,
        0x2026 | 0x22ef => {
            out.note("ellipsis", "Each ellipsis (…) was read as three dots.");
            return out.put(b"...", source);
        }
        _ => OTHER,
    };
    out.put(&[byte], source);
}
