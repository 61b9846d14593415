//! What a search did: its log.

mod event;
mod log;

pub use event::{Event, EventKind};
pub use log::{Frontier, KeysHeld, Log};
