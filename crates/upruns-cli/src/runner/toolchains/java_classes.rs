//! Which class names a Java source file, and which one starts the program.

use std::path::Path;
use std::{fs, io};

/// The top-level type that is declared public.
pub fn public(source: &str) -> Option<String> {
    let outline = outline(source);
    let mut words = outline.split_whitespace();
    words.find(|&word| word == "public")?;
    words.find(|word| ["class", "enum", "interface", "record"].contains(word))?;
    words.next().map(Into::into)
}

/// The words that stand outside all braces, comments and literals.
fn outline(mut rest: &str) -> String {
    let (mut outline, mut depth) = (String::new(), 0);
    while let Some(c) = rest.chars().next() {
        let is_in_word = c.is_alphanumeric() || "_$".contains(c);
        outline.push(if is_in_word && depth == 0 { c } else { ' ' });
        depth += i32::from(c == '{') - i32::from(c == '}');
        rest = past_comment_or_literal(rest).unwrap_or(&rest[c.len_utf8()..]);
    }
    outline
}

/// What follows the comment or literal that `text` starts with, if it does.
fn past_comment_or_literal(text: &str) -> Option<&str> {
    let comments = [("//", "\n"), ("/*", "*/")];
    let literals = ["\"\"\"", "\"", "'"].map(|quote| (quote, quote));
    let mut kinds = comments.into_iter().chain(literals);
    let (open, close) = kinds.find(|(open, _)| text.starts_with(open))?;
    let mut inside = text[open.len()..].chars();
    while !inside.as_str().starts_with(close) {
        if inside.next()? == '\\' && open == close {
            inside.next();
        }
    }
    inside.as_str().strip_prefix(close)
}

/// The full name of a compiled class below `folder` that has `main(String[])`: the first that is
/// `preferred`, or else the first of all.
pub fn main(folder: &Path, preferred: &[Option<&str>]) -> io::Result<Option<String>> {
    let rank = |class: &String| {
        let name = class.rsplit('.').next();
        let place = preferred.iter().position(|&wanted| wanted == name);
        (place.unwrap_or(preferred.len()), class.clone())
    };
    Ok(with_main(folder)?.into_iter().min_by_key(rank))
}

fn with_main(folder: &Path) -> io::Result<Vec<String>> {
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            classes.extend(with_main(&path)?.iter().map(|it| format!("{name}.{it}")));
            continue;
        }
        let class = fs::read(&path)?;
        let holds = |constant: &[u8]| class.windows(constant.len()).any(|at| at == constant);
        if holds(b"\x01\x00\x04main") && holds(b"([Ljava/lang/String;)V") {
            classes.push(name.into());
        }
    }
    Ok(classes)
}

#[cfg(test)]
mod tests {
    use super::public;

    #[test]
    fn the_public_class_is_found_however_the_file_is_laid_out() {
        for before in [
            "  ",
            "import java.util.*; ",
            "/*\npublic class Old {\n*/",
            "// C:\\\n// public class Old {\n",
            "class Pair { public static class Inner {} char brace = '{'; }",
            "class Text { String a = \"\\\"{\", b = \"\"\"\n\" { \"\"\"; }",
        ] {
            let source = format!("{before}public final\nclass Größe$1<T>{{}}");
            assert_eq!(public(&source).as_deref(), Some("Größe$1"), "{before}");
        }
        assert_eq!(public("class Main { public class Inner {} } /*"), None);
    }
}
