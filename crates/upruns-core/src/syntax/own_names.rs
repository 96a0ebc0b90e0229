//! Telling the names that a program's author chose from those of the language and its library.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use super::tokens::TokenKind;
use crate::program::Language;
use std::collections::HashSet;

/// The words after which a new name follows.
const INTRODUCERS: &str = "class struct enum union interface record trait type namespace def fn";

/// More tokens than any pattern has. Without a limit, a long list of names takes quadratic time.
const LONGEST_PATTERN: usize = 24;

/// The names that a program introduces. Scopes are not told apart.
pub struct OwnNames<'a> {
    /// Those of variables, functions, types and macros.
    plain: HashSet<&'a str>,
    /// Those of fields and methods. A variable called `size` does not make `list.size()` its own.
    members: HashSet<&'a str>,
}

impl<'a> OwnNames<'a> {
    pub fn find(code: &Code<'a>) -> Self {
        let mut names = OwnNames {
            plain: HashSet::new(),
            members: HashSet::new(),
        };
        for index in 0..code.tokens.len() {
            if code.kind(index) != TokenKind::Word || code.is_keyword(index) {
                continue;
            }
            let name = code.text(index);
            if code.reads(index.wrapping_sub(2), "self .") {
                names.members.insert(name);
            } else if !follows_path(code, index) && is_introduced(code, index) {
                names.plain.insert(name);
                if is_in_class_body(code, index) {
                    names.members.insert(name);
                }
            }
        }
        names
    }

    /// Whether a token is one of these names.
    pub fn has(&self, code: &Code, index: usize) -> bool {
        let name = code.text(index);
        if code.reads(index.wrapping_sub(2), "std ::") {
            false
        } else if code.is_member(index) {
            self.members.contains(name)
        } else {
            self.has_plain(name)
        }
    }

    /// Whether a variable, a function, a type or a macro has this name.
    pub fn has_plain(&self, name: &str) -> bool {
        self.plain.contains(name)
    }
}

/// Whether a name is looked up in something else, as in `a.b` and `a::b`.
fn follows_path(code: &Code, index: usize) -> bool {
    code.is_member(index) || code.before(index) == "::"
}

fn is_introduced(code: &Code, index: usize) -> bool {
    let statement = code.statement_at(index);
    let first = code.text(statement.tokens.start);
    if is_among(code.before(index), INTRODUCERS) {
        return !code.reads(index.wrapping_sub(2), "using namespace");
    }
    match code.language {
        Language::Python => code.is_declared(index) || is_bound_in_python(code, index),
        Language::Rust => code.is_declared(index) || is_bound_in_rust(code, index),
        Language::Java if code.after(index) == "->" => true,
        _ => {
            let is_alias = first == "typedef" && code.after(index) == ";"
                || first == "using" && code.after(index) == "=";
            let is_unpacked = pattern_opener(code, index, ", [ &") == "auto";
            is_alias || is_unpacked || is_in_macro_head(code, index) || is_typed(code, index)
        }
    }
}

/// Whether a name follows its type, which may be one of the library's.
fn is_typed(code: &Code, index: usize) -> bool {
    !code.is_type(index) && code.is_declared(index)
}

fn is_in_macro_head(code: &Code, index: usize) -> bool {
    let statement = code.statement_at(index);
    statement.kind == StatementKind::Macro
        && (statement.tokens.start..index).all(|it| code.kind(it) != TokenKind::End)
}

/// Whether a name is assigned to, or is a parameter or the variable of a loop.
fn is_bound_in_python(code: &Code, index: usize) -> bool {
    let start = code.statement_at(index).tokens.start;
    if code.text(start) == "def" {
        return is_among(code.before(index), "( , * **") && !is_among(code.after(index), "[ ]");
    }
    let is_annotated = index == start && code.after(index) == ":";
    let is_in_pattern = |&it: &usize| code.is_name(it) || is_among(code.text(it), ", *");
    let mut later = index..index + LONGEST_PATTERN;
    let after_pattern = later.find(|it| !is_in_pattern(it)).unwrap_or(index);
    let is_assigned = code.text(after_pattern) == "="
        && code.enclosing_bracket(index).is_none()
        && code.before(index) != ":";
    is_annotated
        || is_assigned
        || code.after(index) == ":="
        || is_among(pattern_opener(code, index, ", ( )"), "for lambda")
}

/// Whether a name is in the pattern of a `let`, a `for` or a closure.
fn is_bound_in_rust(code: &Code, index: usize) -> bool {
    let opener = pattern_opener(code, index, ", ( ) & mut");
    is_among(opener, "let for |") && !is_among(code.after(index), "( :: . [")
}

/// The token before a run of names and `punctuation` that ends at `index`: `for` in `for a, b`.
fn pattern_opener<'a>(code: &Code<'a>, index: usize, punctuation: &str) -> &'a str {
    let is_in_pattern = |&it: &usize| code.is_name(it) || is_among(code.text(it), punctuation);
    let mut earlier = (0..index).rev().take(LONGEST_PATTERN);
    earlier
        .find(|it| !is_in_pattern(it))
        .map_or("", |it| code.text(it))
}

/// Whether a name is that of a field or a method, where it is declared.
fn is_in_class_body(code: &Code, index: usize) -> bool {
    let Some(outer) = code.block_of(code.owner(index)).owner else {
        return false;
    };
    let opens_class = |it| is_among(code.text(it), "class struct union impl trait");
    code.enclosing_bracket(index).is_none() && code.own_tokens(outer).take(4).any(opens_class)
}
