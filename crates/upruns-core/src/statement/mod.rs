//! A problem's statement. `content` decides what it says, and one file a form lays that out.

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
