//! The forms in which a source is handed in. `test`, `hint` and `grade` all take them through
//! [`source_in`], so a student can check the very file that they hand in.

mod notebook;
mod online_text;

use anyhow::Result;
use std::path::Path;
use upruns_core::judge::Assessment;
use upruns_core::program::Language;
use upruns_core::shell;
use upruns_core::syntax::guess_language;

/// How a file holds a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As a compiler takes it.
    Plain,
    /// The same, but an editor has added `.txt` to its name.
    WithTxt,
    /// In the code cells of a Jupyter notebook.
    Notebook,
    /// Pasted into a platform's editor, which saves it as HTML.
    OnlineText,
}

/// A source as a compiler takes it.
pub struct Unwrapped {
    pub form: Form,
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl Form {
    /// The form that a file of this name has, if it may hold a source.
    pub fn of_name(name: &str) -> Option<Form> {
        let (stem, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "txt" => language_before_txt(stem).map(|_| Form::WithTxt),
            "ipynb" => Some(Form::Notebook),
            "html" | "htm" => Some(Form::OnlineText),
            _ => Language::of_file(Path::new(name)).map(|_| Form::Plain),
        }
    }

    /// The name under which a compiler takes the source from a file of this name.
    pub fn source_name(self, name: &str, language: Language) -> String {
        let (stem, _extension) = name.rsplit_once('.').unwrap_or_default();
        match self {
            Form::Plain => name.to_owned(),
            Form::WithTxt => without_copy_number(stem).to_owned(),
            Form::Notebook | Form::OnlineText => format!("{stem}.{}", extension(language)),
        }
    }
}

/// The source that a file of this name holds, or `None` if it holds none. It fails if the file is
/// damaged, or its program is in another language.
pub fn source_in(name: &str, bytes: Vec<u8>) -> Result<Option<Unwrapped>> {
    let Some(form) = Form::of_name(name) else {
        return Ok(None);
    };
    let as_bytes = |(language, text): (Language, String)| (language, text.into_bytes());
    let found = match form {
        Form::Plain => Language::of_file(Path::new(name)).zip(Some(bytes)),
        Form::WithTxt => language_before_txt(&name[..name.len() - ".txt".len()]).zip(Some(bytes)),
        Form::Notebook => notebook::program(&upruns_text::decode(&bytes))?.map(as_bytes),
        Form::OnlineText => {
            let text = online_text::pasted(&upruns_text::decode(&bytes));
            guess_language(&text).zip(Some(text)).map(as_bytes)
        }
    };
    Ok(found.map(|(language, bytes)| Unwrapped {
        form,
        language,
        bytes,
    }))
}

/// Lets `upruns test` show a failure again, if no compiler would take the file at `path` as it is.
pub fn replay_through_upruns(assessment: &mut Assessment, path: &Path) {
    if Form::of_name(&path.to_string_lossy()).is_some_and(|form| form != Form::Plain) {
        let problem = assessment.rules.suite.problem.facts().name;
        // With `./` in front, it cannot be taken for an option.
        let is_like_option = path.to_string_lossy().starts_with('-');
        let path = Path::new(if is_like_option { "." } else { "" }).join(path);
        let file = shell::quoted(&path);
        assessment.program.build_command = None;
        assessment.program.run_command = format!("upruns test {problem} {file} --input -");
    }
}

fn language_before_txt(stem: &str) -> Option<Language> {
    Language::of_file(Path::new(without_copy_number(stem)))
}

/// `cats.py` for `cats.py-1` and `cats.py (1)`, as platforms and browsers number a second file.
fn without_copy_number(stem: &str) -> &str {
    let bare = stem.trim_end_matches(|c: char| c.is_ascii_digit() || "()".contains(c));
    bare.strip_suffix(['-', ' ']).unwrap_or(stem)
}

fn extension(language: Language) -> &'static str {
    match language {
        Language::Rust => "rs",
        Language::C => "c",
        Language::Cpp => "cpp",
        Language::Python => "py",
        Language::Java => "java",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn unwrapped(name: &str, text: &str) -> Option<(String, String)> {
        let source = source_in(name, text.into()).unwrap()?;
        let name = source.form.source_name(name, source.language);
        Some((name, String::from_utf8(source.bytes).unwrap()))
    }

    fn notebook(cells: &[&str]) -> String {
        let mut all = vec![json!({ "cell_type": "markdown", "source": "# Cats" })];
        for cell in cells {
            let lines = Vec::from_iter(cell.split_inclusive('\n'));
            all.push(json!({ "cell_type": "code", "source": lines }));
        }
        json!({ "nbformat": 4, "cells": all }).to_string()
    }

    #[test]
    fn txt_is_taken_off_the_name_of_a_source_only() {
        assert_eq!(
            unwrapped("a.py.TXT", "x"),
            Some(("a.py".into(), "x".into()))
        );
        assert_eq!(
            unwrapped("a.c-2.txt", "x"),
            Some(("a.c".into(), "x".into()))
        );
        assert_eq!(unwrapped("notes.txt", "print(1)"), None);
    }

    #[test]
    fn a_notebook_gives_its_code_without_what_only_jupyter_runs() {
        let cells = [
            "!pip list\n%matplotlib inline",
            "%%bash\nls",
            "%%time\na = (7\n  % 2\n  != 0)\nif a:\n    %pwd",
        ];
        let expected = "pass  # !pip list\npass  # %matplotlib inline\n\
                        a = (7\n  % 2\n  != 0)\nif a:\n    pass  # %pwd\n";
        let found = unwrapped("a.ipynb", &notebook(&cells));
        assert_eq!(found, Some(("a.py".into(), expected.into())));

        let cells = ["%%writefile b.cpp\nint main() {}", "!g++ b.cpp"];
        let found = unwrapped("a.ipynb", &notebook(&cells));
        assert_eq!(found, Some(("a.cpp".into(), "int main() {}\n".into())));
        assert_eq!(unwrapped("a.ipynb", &notebook(&[" "])), None);
    }

    #[test]
    fn a_notebook_that_cannot_be_judged_says_why() {
        let in_r = json!({ "cells": [], "metadata": { "kernelspec": { "language": "R" } } });
        for (text, reason) in [("{", "it is not a notebook"), (&in_r.to_string(), "in R")] {
            let error = source_in("a.ipynb", text.into()).err().unwrap();
            assert!(error.to_string().contains(reason), "{error}");
        }
    }

    #[test]
    fn pasted_code_is_read_as_each_editor_saves_it() {
        let expected = "if 1 < 2:\n    print(\"a & b\")\n";
        for html in [
            "<p>My print(s):</p><pre><code>if 1 &lt; 2:\n    print(&quot;a &amp; b&#34;)</code></pre>",
            "<p>if 1 &lt; 2:</p>\r\n<p>&nbsp; &nbsp; print(\"a &amp; b\")</p>",
            "<p dir=\"ltr\">if 1 &lt; 2:<br />\n\u{a0}\u{a0}\u{a0} <b>print</b>(\"a &amp; b\")<br></p>",
            "<head><title>A</title></head><h1>Cats: A</h1>\n<div>\n  <div>if 1 &lt; 2:</div>\
             <div>    print(\"a &amp; b\")</div></div>",
            "<body>if 1 &lt; 2:\n    print(\"a &amp; b\")</body>",
        ] {
            let found = unwrapped("onlinetext.html", html);
            assert_eq!(
                found,
                Some(("onlinetext.py".into(), expected.into())),
                "{html}"
            );
        }
        assert_eq!(unwrapped("onlinetext.html", "<p>See my file.</p>"), None);
    }
}
