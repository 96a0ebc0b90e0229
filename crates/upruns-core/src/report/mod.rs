//! The results of `check`, `test`, `hint` and `grade`: as text and HTML for people, and as JSON and
//! CSV.

pub mod excerpt;
pub mod grades;
pub mod hint;
pub mod html;
pub mod json;
pub mod page;
pub mod reason;
mod replay;
pub mod style;
pub mod text;
