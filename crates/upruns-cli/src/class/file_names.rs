//! Making a name from a download fit for a file or folder on any system.

/// The most bytes of a name that are kept. Systems allow 255, and Moodle's form adds some.
const LONGEST_NAME: usize = 150;

/// The characters that Windows forbids in a name, besides control characters.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// `name` with a hyphen for each forbidden character. A long one loses its middle, since its end
/// has the extension.
pub fn portable(name: &str) -> String {
    let mut name = name.replace(|c: char| c.is_control() || FORBIDDEN.contains(&c), "-");
    // Windows would drop these, and so take one name for another.
    if name.ends_with(['.', ' ']) {
        name.pop();
        name.push('-');
    }
    if name.len() > LONGEST_NAME {
        let boundary = |from: usize| (from..name.len()).find(|&at| name.is_char_boundary(at));
        let start = boundary(LONGEST_NAME / 2).unwrap_or_default();
        let end = boundary(start + name.len() - LONGEST_NAME).unwrap_or(start);
        name.replace_range(start..end, "");
    }
    name
}

/// Whether Windows takes this name for a device, as it does `aux` and `con.py`.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let stem = stem.to_ascii_lowercase();
    match stem.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["aux", "con", "nul", "prn"].contains(&stem.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_portable() {
        assert_eq!(portable("Å <b>:\n.py"), "Å -b---.py");
        assert_eq!(portable(".."), ".-");
        let long = portable(&format!("{}.py", "答".repeat(200)));
        assert!(long.len() <= LONGEST_NAME && long.ends_with("答.py"));
        assert!(is_device("AUX.py") && is_device("com1") && !is_device("conrad"));
    }
}
