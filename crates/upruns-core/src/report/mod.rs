//! The results of `check`, `test`, `hint` and `grade`.
//!
//! What a report says is decided once, as a [`model::Report`]: by `assessment` for `test`, by
//! `hint` for a search, and by `unscored` for the rest. `text`, `html` and `json` only lay it out.

mod advice;
mod assessment;
mod attempt;
mod carets;
mod excerpt;
pub mod grades;
pub mod hint;
mod html;
pub mod json;
pub mod model;
pub mod page;
mod reason;
mod replay;
mod score;
pub mod style;
pub mod text;
mod unscored;
