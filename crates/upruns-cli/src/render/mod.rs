//! Drawing what a problem records: `screen` for a terminal, `canvas` and `chart` as SVG, and
//! `page` as HTML.

pub mod canvas;
pub mod chart;
mod explanation;
mod page;
pub mod screen;
pub mod trace;
pub mod words;

pub use explanation::Explanation;
pub use screen::terminal_width;
pub use trace::Trace;
