//! The names by which the files of a program in C, C++ or Java find each other without an import.

use super::declarations::top_level_types;
use super::preprocessor::preprocess;
use super::tokens::{TokenKind, pair_brackets};
use crate::program::Language;
use std::collections::BTreeSet;

/// The functions, or in Java the classes, that a source defines, and those that it may need.
#[derive(Default)]
pub struct Linkage {
    defined: BTreeSet<String>,
    needed: BTreeSet<String>,
}

impl Linkage {
    pub fn of(source: &str, language: Language) -> Self {
        let mut tokens = preprocess(source, language).tokens;
        let mut defined = BTreeSet::new();
        let mut needed = BTreeSet::new();
        if language == Language::Java {
            defined.extend(top_level_types(source).iter().map(|it| it.name.to_owned()));
            let words = tokens.iter().filter(|it| it.kind == TokenKind::Word);
            needed.extend(words.map(|word| word.text.to_owned()));
        } else {
            // As in C, angle brackets stay unpaired: they do not matter here.
            let partners = pair_brackets(&mut tokens, Language::C);
            let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
            for (index, token) in tokens.iter().enumerate() {
                if token.kind != TokenKind::Word || text(index + 1) != "(" {
                    continue;
                }
                match text(partners[index + 1] + 1) {
                    _ if matches!(token.text, "if" | "for" | "while" | "switch" | "catch") => {}
                    "{" | "const" | "noexcept" => _ = defined.insert(token.text.to_owned()),
                    _ => _ = needed.insert(token.text.to_owned()),
                }
            }
        }
        needed.retain(|name| !defined.contains(name));
        Linkage { defined, needed }
    }

    /// Whether `other` defines something that this source names and does not define.
    pub fn needs(&self, other: &Linkage) -> bool {
        !self.needed.is_disjoint(&other.defined)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language::{Cpp, Java};

    #[test]
    fn a_source_needs_what_it_names_and_lacks() {
        for (language, source, other, is_needed) in [
            (Cpp, "int main() { run(); }", "void run() {}", true),
            (
                Cpp,
                "int main() { if (a) b(); }",
                "void c() { if (a) {} }",
                false,
            ),
            (Cpp, "void f() {} int main() { f(); }", "void f() {}", false),
            (Java, "class A { B b; }", "class B {}", true),
            (
                Java,
                "class A { class C {} }",
                "class B { class C {} }",
                false,
            ),
        ] {
            let [source, other] = [source, other].map(|text| Linkage::of(text, language));
            assert_eq!(source.needs(&other), is_needed);
        }
    }
}
