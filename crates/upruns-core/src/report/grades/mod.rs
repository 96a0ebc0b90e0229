//! The results of `grade`: a [`Sheet`] with a [`Row`] for each student or file, a page for each
//! student, and one for the coach.

mod faults;
mod histogram;
mod index_page;
mod row;
mod sheet;
mod student_page;

pub use index_page::index_page;
pub use row::{Grade, Outcome, Row};
pub use sheet::Sheet;
pub use student_page::student_page;

/// What both kinds of page add to the style that all pages share.
const STYLE: &str = include_str!("page.css");
