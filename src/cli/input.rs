//! A file or standard input, up to the limit on text.

use crate::read::MAX_TEXT_BYTES;
use std::io::{self, Read};
use std::path::Path;

pub fn bytes_of(file: Option<&Path>) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = match file {
        Some(file) => Box::new(std::fs::File::open(file)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    input.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
