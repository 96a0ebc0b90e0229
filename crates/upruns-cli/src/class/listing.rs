//! Lists of names in messages.

use upruns_text::escaped;

/// The most names that a message lists. So many fill a few lines.
pub const MOST_NAMES: usize = 12;

/// The first few names, safe to print.
pub fn listed(names: &[impl AsRef<str>]) -> String {
    match names.split_at_checked(MOST_NAMES) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", all_listed(first), rest.len())
        }
        _ => all_listed(names),
    }
}

/// All of the names, safe to print.
pub fn all_listed(names: &[impl AsRef<str>]) -> String {
    let names: Vec<String> = names.iter().map(|name| escaped(name.as_ref())).collect();
    names.join(", ")
}
