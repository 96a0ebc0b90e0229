//! Reading a source in C, C++, Java, Python or Rust, just well enough to change it, and to tell
//! what it declares, refers to and uses. No other code reads a program's text.
//!
//! Start at [`Code`]. It cuts the source into `tokens`, after the `preprocessor` has dropped what
//! is not compiled, and groups them into the statements of an `outline`. Throughout, an `index` is
//! a token's position and an `id` is a statement's. Lists of words are strings with spaces between
//! the words: see [`is_among`].

mod code;
mod declarations;
mod expressions;
mod fingerprint;
mod guess_language;
mod keywords;
mod linkage;
mod long;
mod loops;
mod opened_files;
mod outline;
mod own_names;
mod preprocessor;
mod reading;
mod references;
mod rewriting;
#[cfg(test)]
mod tests;
mod tokens;
mod unused;
mod variables;

pub use code::Code;
pub use declarations::{TopLevelType, has_main_function, top_level_types};
pub use expressions::{ASSIGNMENTS, COMPARISONS, Precedence, Role};
pub use fingerprint::Fingerprint;
pub use guess_language::guess_language;
pub use keywords::{PRINTS, is_among};
pub use linkage::Linkage;
pub use long::with_64_bit_long;
pub use opened_files::{OpenedFile, opened_files};
pub use outline::StatementKind;
pub use references::{
    imported_names, includes, possible_file_names, quoted_includes, starts_by_including,
};
pub use rewriting::{with_replacements, without_optimisation, without_package};
pub use tokens::{Token, TokenKind};
pub use unused::{is_line_unused, used_statements};
pub use variables::{Shape, Variables};
