//! How much text is read.

use crate::error::{Error, ErrorCode};
use crate::messages::reading;

/// The longest text that is read: 64 MiB.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Each case costs memory beyond its cells, so a text of nothing but tiny cases needs a limit of its own.
pub const MAX_CASES: usize = 1_000_000;

/// So does each line of a text that is not clean.
pub const MAX_LINES: usize = 8_000_000;

pub fn check_text_size(bytes: usize) -> Result<(), Error> {
    match bytes {
        ..=MAX_TEXT_BYTES => Ok(()),
        _ => Err(Error::new(ErrorCode::TooLarge, reading::TEXT_TOO_LARGE)),
    }
}
