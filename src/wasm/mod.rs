//! The only code that knows about JavaScript. Small values cross by serde and bulk by typed array, always as copies.
//!
//! [`package`] is the public package. The classes in the other files serve the element and the playground alone.

#[cfg(feature = "package")]
mod asking;
mod brushes;
#[cfg(feature = "package")]
mod check;
mod drawing;
mod editor;
mod ground;
#[cfg(feature = "package")]
mod homework;
mod inspecting;
#[cfg(feature = "package")]
mod log;
#[cfg(feature = "package")]
mod options;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "package")]
mod picture;
#[cfg(feature = "package")]
mod playground;
#[cfg(feature = "package")]
mod problems;
mod raster;
mod rules;
mod run;
mod saved;
mod scene;
#[cfg(feature = "package")]
mod selection;
#[cfg(feature = "package")]
mod transfer;
mod tree;
mod values;
mod walk;
#[cfg(feature = "package")]
mod watch;
#[cfg(feature = "package")]
mod writing;
