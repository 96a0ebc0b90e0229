//! The program in a Jupyter notebook, of nbformat 4.

use anyhow::{Context, Result};
use serde_json::Value;
use std::path::Path;
use upruns_core::program::Language;
use upruns_text::escaped;

/// The cell magics that run the rest of their cell as Python.
const MAGICS_OF_PYTHON: [&str; 4] = ["capture", "prun", "time", "timeit"];

/// The code cells in their order, or `None` if they hold no code.
///
/// On Colab a cell saves the program with `%%writefile`, and the others only try it out. So the
/// last cell that saves a source is the program, if there is one.
pub fn program(json: &str) -> Result<Option<(Language, String)>> {
    let notebook: Value = serde_json::from_str(json).context("it is not a notebook")?;
    let cells = notebook["cells"].as_array();
    let cells = cells.context("it is not a notebook of nbformat 4")?;
    let language = language_of(&notebook["metadata"])?;

    let mut text = String::new();
    let mut saved = None;
    for cell in cells.iter().filter(|cell| cell["cell_type"] == "code") {
        let cell = text_of(&cell["source"]);
        let Some(after_mark) = cell.trim_start().strip_prefix("%%") else {
            text += &without_magics(&cell, language);
            continue;
        };
        let (magic, body) = after_mark.split_once('\n').unwrap_or((after_mark, ""));
        match Vec::from_iter(magic.split_whitespace())[..] {
            ["writefile" | "file", name] => {
                if let Some(language) = Language::of_file(Path::new(name)) {
                    saved = Some((language, format!("{}\n", body.trim_end())));
                }
            }
            [name, ..] if MAGICS_OF_PYTHON.contains(&name) => {
                text += &without_magics(body, language);
            }
            _ => {}
        }
    }
    let has_code = !text.trim().is_empty();
    Ok(saved.or(has_code.then_some((language, text))))
}

/// The language of the notebook's kernel, which is Python unless it says otherwise.
fn language_of(metadata: &Value) -> Result<Language> {
    let of_kernel = metadata["kernelspec"]["language"].as_str();
    let Some(name) = of_kernel.or(metadata["language_info"]["name"].as_str()) else {
        return Ok(Language::Python);
    };
    // Kernels add a version, as in `C++17` and `python3`.
    let bare = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let mut languages = Language::ALL.into_iter();
    languages
        .find(|language| language.name().eq_ignore_ascii_case(bare))
        .with_context(|| format!("it is a notebook in {}", escaped(name)))
}

/// A cell's text, which is stored as one string or as a list of lines.
fn text_of(source: &Value) -> String {
    match source.as_array() {
        Some(lines) => lines.iter().filter_map(Value::as_str).collect(),
        None => source.as_str().unwrap_or_default().to_owned(),
    }
}

/// A cell in which `%magic` and `!command`, which only Jupyter runs, do nothing.
fn without_magics(cell: &str, language: Language) -> String {
    let mut text = String::new();
    for line in cell.lines() {
        let code = line.trim_start();
        // The operators `%` and `!=` may start a line too, within brackets.
        let is_magic = match code.as_bytes() {
            [b'%', next, ..] => next.is_ascii_alphabetic(),
            [b'!', next, ..] => *next != b'=',
            _ => false,
        };
        if is_magic && language == Language::Python {
            let indentation = &line[..line.len() - code.len()];
            text += &format!("{indentation}pass  # {code}\n");
        } else {
            text += &format!("{line}\n");
        }
    }
    text
}
