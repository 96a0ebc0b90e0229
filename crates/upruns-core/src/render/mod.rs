//! Drawing what a problem records: `screen` for a terminal, `canvas`, `chart` and `labels` as
//! SVG, and `page` as HTML.

pub mod canvas;
pub mod chart;
mod explanation;
pub mod labels;
mod page;
pub mod screen;
pub mod trace;
pub mod words;

pub use explanation::Explanation;
pub use trace::Trace;
