//! Commands as they are typed in a POSIX shell.

use std::ffi::OsStr;
use upruns_text::escaped;

pub fn line(words: &[impl AsRef<OsStr>]) -> String {
    let words: Vec<String> = words.iter().map(quoted).collect();
    words.join(" ")
}

/// One word that a shell reads back unchanged, and that is safe to print.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref();
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+,-./:_".contains(c);
    // `NAME=value` would be an assignment, which an option cannot be.
    let is_safe = |text: &str, c| is_plain(c) || c == '=' && text.starts_with('-');
    match word.to_str().filter(|&text| escaped(text) == text) {
        Some(text) if !text.is_empty() && text.chars().all(|c| is_safe(text, c)) => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")),
        None => {
            let spelt = word
                .as_encoded_bytes()
                .iter()
                .map(|&byte| match byte as char {
                    c if is_plain(c) => c.to_string(),
                    _ => format!("\\{byte:03o}"),
                });
            format!("$'{}'", spelt.collect::<String>())
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_stay_words() {
        assert_eq!(
            super::line(&[
                "g++",
                "-std=c++20",
                "A=b",
                "",
                "it's $(x)",
                "猫",
                "a\x1b'\n"
            ]),
            r"g++ -std=c++20 'A=b' '' 'it'\''s $(x)' '猫' $'a\033\047\012'"
        );
    }
}
