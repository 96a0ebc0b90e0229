//! Telling the language of a text that has no file name, such as code pasted into a form.

use super::code::Code;
use super::keywords::is_among;
use super::references::included_headers;
use crate::program::Language;

/// Words that C++ has, and that a program in C would not use.
const ONLY_IN_CPP: &str = ":: namespace class template cin cout";

/// The language in which `text` is a whole program, if any. Prose has none.
pub fn guess_language(text: &str) -> Option<Language> {
    let with_braces = Code::parse(text, Language::Cpp);
    let indices = || 0..with_braces.tokens.len();
    let is_main = |&index: &usize| {
        let after_parameters = with_braces.partner(index + 1) + 1;
        with_braces.reads(index, "main (")
            && with_braces.before(index) != "def"
            && is_among(with_braces.text(after_parameters), "{ -> throws")
    };
    let Some(main) = indices().find(is_main) else {
        return is_python(text).then_some(Language::Python);
    };
    let language = if with_braces.before(main) == "fn" {
        Language::Rust
    } else if with_braces
        .inside(main + 1)
        .any(|it| with_braces.text(it) == "String")
    {
        Language::Java
    } else if indices().any(|it| is_among(with_braces.text(it), ONLY_IN_CPP)) || !is_like_c(text) {
        Language::Cpp
    } else {
        Language::C
    };
    Some(language)
}

/// Whether it includes only headers that are named as C's are.
fn is_like_c(text: &str) -> bool {
    let headers = included_headers(text);
    headers
        .iter()
        .all(|it| it.ends_with(".h") && !it.contains("++"))
}

/// Whether it reads or prints as a program in Python does.
fn is_python(text: &str) -> bool {
    let code = Code::parse(text, Language::Python);
    let signs = ["input ( )", "sys . stdin", "sys . stdout", "open ( 0"];
    (0..code.tokens.len()).any(|index| {
        let starts_statement = code.statement_at(index).tokens.start == index;
        starts_statement && code.reads(index, "print (")
            || signs.iter().any(|sign| code.reads(index, sign))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems;

    #[test]
    fn programs_are_told_from_each_other_and_from_prose() {
        for problem in problems::ALL {
            for solution in problem.facts().solutions.all() {
                assert_eq!(guess_language(solution.text), Some(solution.language));
            }
        }
        for (text, expected) in [
            ("#include <stdio.h>\nint main(void) {}", Some(Language::C)),
            ("#include <cstdio>\nint main() {}", Some(Language::Cpp)),
            ("def main() -> None:\n  print(1)", Some(Language::Python)),
            (
                "See the file. Its main (long) loop can print (slowly).",
                None,
            ),
            ("", None),
        ] {
            assert_eq!(guess_language(text), expected, "{text}");
        }
    }
}
