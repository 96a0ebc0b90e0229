//! Telling the program from the parts of its template that it never uses.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use super::tokens::TokenKind;
use crate::program::{Language, Source};
use std::collections::HashSet;

/// Functions that a language or its library calls, so that the program need not name them.
const CALLED_IMPLICITLY: &str = "main Main operator run compare compareTo equals hashCode toString \
    next cmp partial_cmp eq fmt drop";

/// Whether a line has code, and all of it is in functions or classes that the program never uses.
pub fn is_line_unused(source: &Source, line: usize) -> bool {
    let code = Code::parse(&source.text, source.language);
    let is_used = used_statements(&code);
    let on_line: Vec<usize> = (0..code.tokens.len())
        .filter(|&it| code.line(it) == line)
        .collect();
    !on_line.is_empty() && on_line.iter().all(|&index| !is_used[code.owner(index)])
}

/// For each statement, whether the program can reach it by following names from its start.
pub fn used_statements(code: &Code) -> Vec<bool> {
    let count = code.outline.statements.len();
    let definitions: Vec<Vec<&str>> = (0..count).map(|id| defined_names(code, id)).collect();
    let mut is_used = vec![false; count];
    let mut mentioned: HashSet<&str> = CALLED_IMPLICITLY.split_ascii_whitespace().collect();
    let mut has_grown = true;
    while has_grown {
        has_grown = false;
        for (id, names) in definitions.iter().enumerate() {
            let is_wanted = names.is_empty() || names.iter().any(|it| mentioned.contains(it));
            let owner = code.block_of(id).owner;
            if !is_used[id] && is_wanted && owner.is_none_or(|owner| is_used[owner]) {
                is_used[id] = true;
                has_grown = true;
                mentioned.extend(code.own_tokens(id).map(|index| code.text(index)));
            }
        }
    }
    is_used
}

/// The names by which other code would use a statement. One with none is used if its block is.
fn defined_names<'a>(code: &Code<'a>, id: usize) -> Vec<&'a str> {
    let statement = code.statement(id);
    let start = statement.tokens.start;
    match statement.kind {
        StatementKind::Macro => return vec![code.text(start)],
        StatementKind::Definition => {}
        // A constant of a Python template.
        StatementKind::Simple if is_python_constant(code, id) => return vec![code.text(start)],
        _ => return Vec::new(),
    }
    let holds_main = |it| code.reads(it, "main (");
    if is_among(code.text(start), "namespace @") || statement.tokens.clone().any(holds_main) {
        return Vec::new();
    }
    let mut names = Vec::new();
    let mut is_in_value = false;
    for index in code.outer(statement.tokens.clone()) {
        let text = code.text(index);
        let is_word = code.kind(index) == TokenKind::Word && !code.is_keyword(index);
        let follows_keyword = is_among(
            code.before(index),
            "class struct enum union interface def fn",
        );
        let ends_declarator = is_among(code.after(index), "( [ = , ; : { !");
        match text {
            "operator" => return vec![text],
            "=" => is_in_value = true,
            "," => is_in_value = false,
            ":" if code.language == Language::Python => break,
            _ if text.starts_with("__") && text.ends_with("__") => return Vec::new(),
            _ if text == "macro_rules" => return vec![code.text(index + 2)],
            _ if is_word && !is_in_value && (follows_keyword || ends_declarator) => {
                names.push(text)
            }
            _ => {}
        }
    }
    names
}

/// Whether a statement is a global `name = value` of Python that calls nothing, so that it has no
/// effect unless the name is used.
fn is_python_constant(code: &Code, id: usize) -> bool {
    let tokens = code.statement(id).tokens.clone();
    let calls = |index| code.text(index) == "(" && code.follows_value(index);
    code.language == Language::Python
        && code.block_of(id).owner.is_none()
        && code.after(tokens.start) == "="
        && (code.text(tokens.start + 2) == "lambda" || !tokens.clone().any(calls))
        && code.split(tokens, "=").len() == 2
}
