//! A problem, ready for a judge to import.
//!
//! `model` holds what every judge gets: the tests from `cases`, and how the known mistakes fare on
//! them in `scores`. Each of the `formats` lays that out as `files`, with the `submissions` and
//! `validators` that its judge takes, and `destination` puts the result on the disk.

mod cases;
pub mod destination;
mod files;
mod formats;
mod model;
mod scores;
mod submissions;
mod validators;

pub use formats::Format;
pub use model::{MAX_N, Package};
