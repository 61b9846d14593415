//! The maze's own text, which every picture and page that mazelab saves carries inside it.

use super::lex::{self, Source};

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// The capitals say that an editor which changes the pixels must drop the chunk, so it cannot go stale.
const CHUNK: &[u8] = b"maZE";
/// The chunk's first byte. The text follows it, in UTF-8.
const VERSION: u8 = 1;
/// The signature and the header chunk, which must come first.
const PNG_HEAD: usize = 33;

/// The text in a PNG's chunk, or in the `<maze-lab>` elements of an SVG or a page.
pub fn saved_text(file: &[u8]) -> Option<String> {
    let Some(mut rest) = file.strip_prefix(PNG_SIGNATURE) else {
        let source = Source::new(std::str::from_utf8(file).ok().filter(|_| lex::has_figures(file))?, None);
        return Some(source.spelling(&source.all()).trim_matches('\n').to_owned() + "\n");
    };
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (chunk, after) =
            after.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(CHUNK.len())?)?;
        let (sum, after) = after.split_first_chunk()?;
        if let Some([VERSION, text @ ..]) = chunk.strip_prefix(CHUNK) {
            return String::from_utf8(text.to_vec())
                .ok()
                .filter(|_| crc32fast::hash(chunk) == u32::from_be_bytes(*sum));
        }
        rest = after;
    }
}

pub fn png_with_text(png: &[u8], text: &str) -> Vec<u8> {
    let (head, rest) = png.split_at(PNG_HEAD.min(png.len()));
    let chunk = [CHUNK, &[VERSION], text.as_bytes()].concat();
    [head, &(text.len() as u32 + 1).to_be_bytes(), &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat()
}
