//! Shows why an input was refused, and where.

use unicode_width::UnicodeWidthStr;
use upruns_text::{Fault, Place};

/// The cause and place, then an excerpt with carets under the spot, then any hint.
pub fn message(name: &str, fault: &Fault, place: Option<&Place>) -> String {
    let mut message = match place {
        None => format!("{name}: {fault}"),
        Some(Place {
            line,
            column,
            before,
            text,
            after,
        }) => {
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(text.width().max(1)));
            let excerpt = format!("  | {before}{text}{after}");
            format!(
                "{name}, line {line}, column {column}: {fault}\n{}\n  | {indent}{carets}",
                excerpt.trim_end()
            )
        }
    };
    if let Some(hint) = fault.hint() {
        message += &format!("\nhint: {hint}");
    }
    message
}
