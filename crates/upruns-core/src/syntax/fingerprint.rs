//! What remains of a source without its names, comments and layout.

use super::code::Code;
use super::own_names::OwnNames;
use super::tokens::TokenKind;
use crate::program::Language;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The longest source that is parsed, in bytes. Judges take no more.
const LONGEST_SOURCE: usize = 256 << 10;

/// Equal for two sources that differ only in the names that their authors chose, in comments and in
/// layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    hash: u64,
    /// How many tokens it stands for. The fewer, the likelier two authors are to write the same.
    pub tokens: usize,
}

impl Fingerprint {
    /// A source that is longer than any solution equals only the very same text.
    pub fn of(source: &str, language: Language) -> Self {
        let mut hasher = DefaultHasher::new();
        if source.len() > LONGEST_SOURCE {
            source.hash(&mut hasher);
            return Fingerprint {
                hash: hasher.finish(),
                tokens: source.split_whitespace().count(),
            };
        }
        let code = Code::parse(source, language);
        let mut numbering = Numbering {
            own: OwnNames::find(&code),
            numbers: HashMap::new(),
        };
        let mut tokens = 0;
        for (index, token) in code.tokens.iter().enumerate() {
            if is_layout(&code, index) {
                continue;
            }
            // The depth stands for the braces or the indentation.
            if index == code.statement_at(index).tokens.start {
                depth(&code, code.owner(index)).hash(&mut hasher);
            }
            let spelling = match token.kind {
                TokenKind::Word if numbering.own.has(&code, index) => numbering.of(token.text),
                TokenKind::Quoted => numbering.in_string(token.text, language),
                _ => token.text.to_owned(),
            };
            spelling.hash(&mut hasher);
            tokens += 1;
        }
        Fingerprint {
            hash: hasher.finish(),
            tokens,
        }
    }
}

/// Numbers a program's own names in the order of their first use.
struct Numbering<'a> {
    own: OwnNames<'a>,
    numbers: HashMap<&'a str, usize>,
}

impl<'a> Numbering<'a> {
    fn of(&mut self, name: &'a str) -> String {
        let next = self.numbers.len();
        format!("#{}", self.numbers.entry(name).or_insert(next))
    }

    /// A string with a number for each name that is formatted into it, as in `{total}`.
    fn in_string(&mut self, quoted: &'a str, language: Language) -> String {
        let mut parts = quoted.split('{');
        let mut spelling = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let rest = part.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            let name = &part[..part.len() - rest.len()];
            spelling.push('{');
            if self.own.has_plain(name) {
                spelling += &self.of(name);
                spelling += rest;
            } else {
                spelling += part;
            }
        }
        match language {
            Language::Python => spelling.replace('\'', "\""),
            _ => spelling,
        }
    }
}

/// Whether a token only lays the program out, or is a string that serves as a comment.
fn is_layout(code: &Code, index: usize) -> bool {
    if code.kind(index) == TokenKind::End {
        return true;
    }
    if code.language != Language::Python {
        let is_brace = matches!(code.text(index), "{" | "}");
        return is_brace && !code.statement_at(index).bodies.is_empty();
    }
    let is_docstring = code.kind(index) == TokenKind::Quoted
        && code.statement_at(index).tokens.start == index
        && code.kind(index + 1) == TokenKind::End;
    is_docstring || code.text(index) == ";"
}

fn depth(code: &Code, statement: usize) -> usize {
    code.outline.ancestors(statement).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems;
    use crate::program::Language::{Cpp, Python};

    /// `text` with each of the words in `names` spelt otherwise.
    fn renamed(text: &str, language: Language, names: &str) -> String {
        let code = Code::parse(text, language);
        let mut renamed = text.to_owned();
        for (index, token) in code.tokens.iter().enumerate().rev() {
            if names.split(' ').any(|it| it == token.text) && !code.is_member(index) {
                renamed.insert_str(token.end(), "_2");
            }
        }
        renamed
    }

    #[test]
    fn the_plain_solutions_are_known_under_other_names() {
        let names = "n times cat cat_at catAt queue step latest earliest runs run Run value values \
                     index negated_lasts lasts refuses i line text Main";
        for problem in problems::ALL {
            for solution in problem.facts().solutions.all() {
                let (text, language) = (solution.text, solution.language);
                let disguised = renamed(text, language, names).replace('\n', "\r\n\r\n");
                assert_eq!(
                    Fingerprint::of(text, language),
                    Fingerprint::of(&disguised, language),
                    "{disguised}"
                );
            }
        }
    }

    #[test]
    fn comments_and_layout_make_no_difference() {
        for (language, one, other) in [
            (
                Python,
                "def f(a, size):\n    '''Adds.'''\n    for i, x in a:\n        print(f'{x}', a.size)",
                "def g(b, n):  # sums\n\tfor j, y in b: print(f\"{y}\", b.size)\n",
            ),
            (
                Cpp,
                "typedef long ll; struct P { ll x; }; int main() { P p; if (p.x) { p.x--; } }",
                "typedef long num;\nstruct Q {num y;};\nint main() {/* ! */ Q q; if (q.y) q.y--; }",
            ),
        ] {
            assert_eq!(
                Fingerprint::of(one, language),
                Fingerprint::of(other, language)
            );
        }
    }

    #[test]
    fn anything_else_does() {
        for (language, one, other) in [
            (Python, "a = min(1, 2)", "a = max(1, 2)"),
            (Python, "a = map(int, b)", "a = map(str, b)"),
            (Python, "a = 1\nb = 2\nf(a)", "a = 1\nb = 2\nf(b)"),
            (Python, "if a:\n f()\n g()", "if a:\n f()\ng()"),
            (Cpp, "int a = INT_MAX;", "int a = INT_MIN;"),
            (Cpp, "set<int> a;", "multiset<int> a;"),
            (
                Cpp,
                "void f() { if (a) { g(); h(); } }",
                "void f() { if (a) g(); h(); }",
            ),
        ] {
            assert_ne!(
                Fingerprint::of(one, language),
                Fingerprint::of(other, language),
                "{one}"
            );
        }
    }
}
