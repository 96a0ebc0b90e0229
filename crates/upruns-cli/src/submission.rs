//! The work of `submission`: choosing one of a problem's solutions, and writing it.

use crate::system::output;
use anyhow::{Result, ensure};
use std::path::Path;
use upruns_core::judge::Problem;
use upruns_core::program::Language;

/// Writes a solution to `path`, or to standard output.
///
/// Its language is `language`, or else that of the path's extension, or else Rust.
pub fn write(
    problem: &dyn Problem,
    language: Option<Language>,
    is_tuned: bool,
    path: Option<&Path>,
) -> Result<()> {
    let solutions = &problem.facts().solutions;
    let language = language.or(path.and_then(Language::of_file));
    let asked_for = language.and_then(|language| solutions.get(language));
    let plain = match asked_for {
        Some(solution) => solution,
        None => solutions
            .get(Language::Rust)
            .expect("every problem has a solution in Rust"),
    };
    let source = if is_tuned {
        ensure!(
            plain.language == Language::Rust,
            "the tuned solution is in Rust only: write it to a .rs file, or leave out --tuned \
             to get a plain one in another language"
        );
        problem.tuned_submission()
    } else {
        plain.text.to_owned()
    };
    output::write(path, |out| out.write_all(source.as_bytes()))?;

    // Tell the user if the file's name does not suit what is now in it.
    if let Some(path) = path
        && path.extension().is_some()
    {
        let file = output::shown(path);
        let right_name = plain.file_name;
        if asked_for.is_none() {
            output::note(format!("{file} is in Rust; --language picks another"));
        } else if plain.language == Language::Java && !path.ends_with(right_name) {
            output::note(format!(
                "javac builds {file} only under the name {right_name}"
            ));
        }
    }
    Ok(())
}
