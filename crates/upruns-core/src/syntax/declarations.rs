//! What a source declares at its top level.

use super::preprocessor::preprocess;
use super::tokens::{TokenKind, tokenize};
use crate::program::Language;

/// A class, enum, interface or record that a Java source declares outside all others.
pub struct TopLevelType<'a> {
    pub name: &'a str,
    pub is_public: bool,
}

/// Whether a source in C, C++, Java or Rust has a function called `main`, in code that is compiled.
pub fn has_main_function(source: &str, language: Language) -> bool {
    let tokens = preprocess(source, language).tokens;
    let mut triples = tokens
        .windows(3)
        .map(|it| [it[0].text, it[1].text, it[2].text]);
    // Old C needs no type before it.
    let starts_with_it =
        matches!(&tokens[..], [name, open, ..] if [name.text, open.text] == ["main", "("]);
    starts_with_it || triples.any(|words| matches!(words, [before, "main", "("] if before != "."))
}

/// The top-level types of a Java source, in their order.
pub fn top_level_types(source: &str) -> Vec<TopLevelType<'_>> {
    let tokens = tokenize(source, 0..source.len(), Language::Java);
    let mut types = Vec::new();
    let mut depth = 0;
    let mut is_public = false;
    for pair in tokens.windows(2) {
        let next = pair[1];
        match pair[0].text {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth != 0 => {}
            "public" => is_public = true,
            "class" | "enum" | "interface" | "record" if next.kind == TokenKind::Word => {
                let name = next.text;
                types.push(TopLevelType { name, is_public });
                is_public = false;
            }
            _ => {}
        }
    }
    types
}

#[cfg(test)]
mod tests {
    use super::*;

    fn public_type(source: &str) -> Option<&str> {
        let mut types = top_level_types(source).into_iter();
        types.find(|it| it.is_public).map(|it| it.name)
    }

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
            assert_eq!(public_type(&source), Some("Größe$1"), "{before}");
        }
        assert_eq!(public_type("class Main { public class Inner {} } /*"), None);
    }

    #[test]
    fn a_main_function_counts_only_if_it_is_compiled() {
        for (source, has_main) in [
            ("main() {}", true),
            ("#include <a>\nsigned main\n(void) {}", true),
            (
                "// int main() {}\nchar *a = \"main()\"; int domain();",
                false,
            ),
            ("#ifdef TEST\nint main() {}\n#endif", false),
            ("void f() { other.main(); }", false),
        ] {
            assert_eq!(has_main_function(source, Language::C), has_main, "{source}");
        }
    }
}
