//! Shows why an input was refused, and where.

use unicode_width::UnicodeWidthStr;
use upruns_text::Refusal;

/// The place and cause, then an excerpt with carets under the spot, then the hints.
pub fn message(name: &str, refusal: &Refusal, hints: &[String]) -> String {
    let cause = &refusal.cause;
    let mut lines = match &refusal.place {
        None => vec![format!("{name}: {cause}")],
        Some(at) => {
            let excerpt = format!("  | {}{}{}", at.before, at.text, at.after);
            let indent = " ".repeat(at.before.width());
            vec![
                format!("{name}, line {}, column {}: {cause}", at.line, at.column),
                excerpt.trim_end().into(),
                format!("  | {indent}{}", "^".repeat(at.text.width().max(1))),
            ]
        }
    };
    lines.extend(hints.iter().map(|hint| format!("hint: {hint}")));
    lines.join("\n")
}
