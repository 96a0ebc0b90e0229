//! Which existing files a verb may replace. Every verb asks here before it starts its work.

use super::{files, output};
use anyhow::{Result, bail};
use std::fs;
use std::path::Path;

const SOURCE_EXTENSIONS: &[&str] = &[
    "bat", "c", "c++", "cc", "cpp", "cs", "cxx", "d", "dart", "def", "f90", "go", "h", "h++", "hh",
    "hpp", "hs", "hxx", "inc", "inl", "ipp", "ipynb", "java", "jl", "js", "kt", "kts", "lua", "m",
    "mjs", "ml", "nim", "pas", "php", "pl", "ps1", "py", "pyi", "pyw", "r", "rb", "rs", "scala",
    "sh", "swift", "tcc", "tpp", "ts", "zig",
];
const TABLE_EXTENSIONS: &[&str] = &[
    "csv", "numbers", "ods", "tab", "tsv", "xls", "xlsb", "xlsm", "xlsx",
];
const DOCUMENT_EXTENSIONS: &[&str] = &[
    "doc", "docx", "jpeg", "jpg", "md", "odt", "pdf", "png", "pptx", "tex", "zip",
];

/// What a verb is about to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// An answer or a failing input, whose file may have any name.
    Numbers,
    /// HTML.
    Page,
    /// SVG.
    Picture,
    /// A program.
    Source,
    /// A class's marks.
    Sheet,
    /// A zip.
    Archive,
}

/// The option of every verb that writes a file.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Overwrite {
    /// Replace even a source, a sheet or an input
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Fails if writing `content` to `path` would cost somebody their work. `reads` are the files
    /// that the same call reads. As on the command line, `-` is a standard stream.
    pub fn check(self, path: &Path, content: Content, reads: &[&Path]) -> Result<()> {
        // A device, a FIFO or an empty file holds nothing that could be lost.
        let holds_something = fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() > 0);
        if self.force || path.as_os_str() == "-" || !holds_something {
            return Ok(());
        }
        // Writing to a symbolic link replaces its target, so both names count. An open descriptor,
        // such as `/dev/stdout`, is only added to.
        let Some(target) = files::follow_links(path) else {
            return Ok(());
        };
        let is_path = |read: &&Path| match read.to_str() {
            Some("-") => files::is_standard_input(path),
            _ => files::is_same_file(path, read),
        };
        let reason = if reads.iter().any(is_path) {
            Some("is read by this call")
        } else {
            reason_to_keep(path, content).or_else(|| reason_to_keep(&target, content))
        };
        match reason {
            Some(reason) => bail!(
                "{} {reason}, so it was left as it is\n\
                 hint: name another file, or pass --force to replace this one",
                output::shown(path)
            ),
            None => Ok(()),
        }
    }
}

/// Why `content` must not replace an existing file of this name, if there is a reason.
fn reason_to_keep(path: &Path, content: Content) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    // Editors and learning platforms turn `cats.py` into `cats.py.txt`.
    let inner_name = name.strip_suffix(".txt").unwrap_or(&name);
    let is_other_than = |extensions| name.contains('.') && !has_extension(&name, extensions);
    match content {
        _ if has_extension(inner_name, SOURCE_EXTENSIONS) => Some("is a source file"),
        _ if has_extension(inner_name, TABLE_EXTENSIONS) => Some("is a table or a sheet"),
        Content::Page if is_other_than(&["htm", "html", "xhtml"]) => Some("is not an HTML page"),
        Content::Picture if is_other_than(&["svg"]) => Some("is not an SVG picture"),
        Content::Numbers if has_extension(&name, DOCUMENT_EXTENSIONS) => {
            Some("is a document or an archive")
        }
        Content::Numbers | Content::Page | Content::Picture => None,
        // People change these by hand afterwards, whatever name they gave them.
        Content::Source | Content::Sheet | Content::Archive => Some("already exists"),
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, extension)| extensions.contains(&extension))
}

#[cfg(test)]
mod tests {
    use super::Content::{Archive, Numbers, Page, Picture, Sheet, Source};
    use super::*;

    #[test]
    fn only_an_earlier_answer_page_or_picture_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        for (name, replaced_by) in [
            ("a.out", &[Numbers][..]),
            ("notes.txt", &[Numbers]),
            ("Page.HTML", &[Numbers, Page]),
            ("a.svg", &[Numbers, Picture]),
            ("result", &[Numbers, Page, Picture]),
            ("Main.JAVA", &[]),
            ("cats.py.txt", &[]),
            ("marks.xlsx", &[]),
            ("essay.pdf", &[]),
        ] {
            let path = folder.path().join(name);
            for content in [Numbers, Page, Picture, Source, Sheet, Archive] {
                let is_allowed = |force| Overwrite { force }.check(&path, content, &[]).is_ok();
                fs::write(&path, "").unwrap();
                assert!(is_allowed(false), "{name}");
                fs::write(&path, "work").unwrap();
                assert_eq!(is_allowed(false), replaced_by.contains(&content), "{name}");
                assert!(is_allowed(true), "{name}");
            }
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_does_not_hide_what_a_file_is() {
        let folder = tempfile::tempdir().unwrap();
        let [source, input, symbolic, hard] =
            ["mine.py", "a.in", "a.out", "b.out"].map(|name| folder.path().join(name));
        fs::write(&source, "work").unwrap();
        fs::write(&input, "work").unwrap();
        std::os::unix::fs::symlink(&source, &symbolic).unwrap();
        fs::hard_link(&input, &hard).unwrap();
        for (link, reason) in [(symbolic, "is a source"), (hard, "is read by this call")] {
            let error = Overwrite::default().check(&link, Numbers, &[&input]);
            assert!(error.unwrap_err().to_string().contains(reason));
        }
    }
}
