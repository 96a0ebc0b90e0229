//! Reading a source in any of the five languages, just well enough to change it, and to tell
//! which parts of it are used.

mod code;
mod expressions;
mod keywords;
mod outline;
mod preprocessor;
#[cfg(test)]
mod tests;
mod tokens;
mod unused;
mod variables;

pub use code::Code;
pub use expressions::{ASSIGNMENTS, COMPARISONS, Precedence, Role};
pub use keywords::is_among;
pub use outline::StatementKind;
pub use tokens::{Token, TokenKind};
pub use unused::{is_line_unused, used_statements};
pub use variables::{Shape, Variables};
