//! Commands as they are typed in a POSIX shell.

use std::ffi::OsStr;

pub fn line(words: &[impl AsRef<OsStr>]) -> String {
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}

/// One word that a shell reads back unchanged.
pub fn quoted(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().to_string_lossy();
    let quoted = shlex::try_quote(&word).expect("an argument holds no NUL");
    quoted.into()
}
