//! A problem's statement. `content` decides what it says, and each form has a file that lays
//! that out.

mod content;
mod html;
mod latex;
mod markdown;
mod math;
mod text;

pub use content::{Sample, Statement};
pub use html::html;
pub use latex::latex;
pub use markdown::markdown;
pub use text::text;
