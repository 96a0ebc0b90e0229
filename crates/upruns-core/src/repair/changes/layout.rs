//! Writing new code as the source does: in its language, its indentation and its line endings.

use crate::program::Language;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Code, Shape, StatementKind, is_among};
use std::ops::Range;

/// A place for a new statement: just before or just after an old one, in the same block.
#[derive(Clone, Copy)]
pub struct Place {
    /// The id of the old statement.
    pub anchor: usize,
    pub is_after: bool,
    /// Whether the old statement is an `if`, and the new one is to be its `else`.
    pub is_else: bool,
}

impl Place {
    pub fn before(anchor: usize) -> Self {
        Place {
            anchor,
            is_after: false,
            is_else: false,
        }
    }

    pub fn after(anchor: usize) -> Self {
        Place {
            anchor,
            is_after: true,
            is_else: false,
        }
    }

    /// Each place in the code that is run, listed once and in order. Those right after a jump are left out,
    /// since they are never reached.
    pub fn all(subject: &Subject) -> Vec<Place> {
        let code = &subject.code;
        let mut places = Vec::new();
        for id in subject.executable_statements() {
            if code.block_of(id).statements.first() == Some(&id) {
                places.push(Place::before(id));
            }
            if !is_jump(code, id) {
                places.push(Place::after(id));
            }
        }
        places.sort_by_key(|place| place.token(code));
        places
    }

    /// The place of the `else` of each `if` that has none.
    pub fn new_branches<'a>(subject: &'a Subject) -> impl Iterator<Item = Place> + use<'a> {
        let code = &subject.code;
        let lacks_else = |&id: &usize| {
            code.statement(id).kind == StatementKind::If
                && !code.own_tokens(id).any(|it| code.text(it) == "else")
        };
        subject
            .executable_statements()
            .filter(lacks_else)
            .map(|id| Place {
                is_else: true,
                ..Place::after(id)
            })
    }

    /// The statements that follow it in its block.
    pub fn following<'a>(self, code: &'a Code) -> &'a [usize] {
        let siblings = &code.block_of(self.anchor).statements;
        match (self.is_else, self.is_after) {
            (true, _) => &[],
            (false, true) => code.outline.later_siblings(self.anchor),
            (false, false) => &siblings[siblings.partition_point(|&it| it < self.anchor)..],
        }
    }

    /// The anchor's token that is next to this place.
    pub fn token(self, code: &Code) -> usize {
        let tokens = &code.statement(self.anchor).tokens;
        if self.is_after {
            tokens.end - 1
        } else {
            tokens.start
        }
    }

    /// The innermost loop that it is in.
    pub fn enclosing_loop(self, code: &Code) -> Option<usize> {
        let mut outer = code.outline.ancestors(self.anchor).skip(1);
        outer.find(|&id| code.statement(id).kind == StatementKind::Loop)
    }

    /// The edits that put `statement` here. Its later lines are indented relative to its first.
    pub fn insert(self, code: &Code, statement: &str) -> Vec<Edit> {
        let bytes = code.bytes(code.statement(self.anchor).tokens.clone());
        let is_python = code.language == Language::Python;
        let needs_braces = !is_python && !self.is_else && !code.block_of(self.anchor).is_enclosed;
        let statement = match code.language {
            _ if !self.is_else => statement.to_owned(),
            Language::Python => format!("else:\n    {statement}"),
            Language::Rust => format!("else {{ {statement} }}"),
            _ => format!("else {statement}"),
        };
        let mut opening = String::new();
        let mut closing = String::new();
        let mut end = bytes.end;
        let separator = match (indentation(code, bytes.start), line_end(code, bytes.end)) {
            (Some(indentation), Some(line_end)) if !needs_braces => {
                end = line_end;
                format!("{}{indentation}", newline(code))
            }
            _ if is_python => "; ".to_owned(),
            _ => " ".to_owned(),
        };
        let statement = statement.replace('\n', &separator);
        if self.is_after {
            closing = separator + &statement;
        } else {
            opening = statement + &separator;
        }
        if needs_braces {
            opening.insert_str(0, "{ ");
            closing += " }";
        }
        vec![
            Edit::insert(bytes.start, opening),
            Edit::insert(end, closing),
        ]
    }
}

/// Whether a statement is a `break`, a `continue`, a `return` or a `goto`.
pub fn is_jump(code: &Code, id: usize) -> bool {
    is_among(
        code.text(code.statement(id).tokens.start),
        "break continue return goto",
    )
}

/// An expression as a statement of the program's language.
pub fn terminated(code: &Code, expression: &str) -> String {
    match code.language {
        Language::Python => expression.to_owned(),
        _ => format!("{expression};"),
    }
}

/// The statement that runs `statement` if `condition` holds.
pub fn conditional(code: &Code, condition: &str, statement: &str) -> String {
    match code.language {
        Language::Python => format!("if {condition}: {statement}"),
        Language::Rust => format!("if {condition} {{ {statement} }}"),
        _ => format!("if ({condition}) {statement}"),
    }
}

/// The expression that adds one to `target`, or with the `sign` `-` takes one from it.
pub fn stepped(code: &Code, target: &str, sign: &str) -> String {
    match code.is_like_c() {
        true => format!("{target}{sign}{sign}"),
        false => format!("{target} {sign}= 1"),
    }
}

/// How the language writes a truth value.
pub fn truth(code: &Code, value: bool) -> &'static str {
    let [no, yes] = match code.language {
        Language::Python => ["False", "True"],
        Language::C => ["0", "1"],
        _ => ["false", "true"],
    };
    if value { yes } else { no }
}

/// The language's operator for negation.
pub fn not(code: &Code) -> &'static str {
    if code.language == Language::Python {
        "not "
    } else {
        "!"
    }
}

/// The language's operator for a condition that needs both its sides.
pub fn and(code: &Code) -> &'static str {
    if code.language == Language::Python {
        "and"
    } else {
        "&&"
    }
}

/// The expression that is `yes` if `condition` holds, and otherwise `no`.
pub fn choice(code: &Code, condition: &str, yes: &str, no: &str) -> String {
    match code.language {
        Language::Python => format!("{yes} if {condition} else {no}"),
        Language::Rust => format!("if {condition} {{ {yes} }} else {{ {no} }}"),
        _ => format!("{condition} ? {yes} : {no}"),
    }
}

/// The expression for the number of elements in a container.
pub fn length_of(subject: &Subject, container: &str) -> String {
    let code = &subject.code;
    let is_array = subject.variables.shape(container) == Some(Shape::Array);
    match code.language {
        Language::Python => format!("len({container})"),
        Language::Rust => format!("{container}.len()"),
        Language::Java if is_array => format!("{container}.length"),
        Language::Java => format!("{container}.size()"),
        Language::C | Language::Cpp => format!("(int){container}.size()"),
    }
}

/// The expression for the last element of a list that can grow.
pub fn last_of(subject: &Subject, list: &str) -> String {
    match subject.code.language {
        Language::Python => format!("{list}[-1]"),
        Language::Rust => format!("{list}[{list}.len() - 1]"),
        Language::Java => format!("{list}.get({list}.size() - 1)"),
        Language::C | Language::Cpp => format!("{list}.back()"),
    }
}

/// The tokens of statements that follow each other in one block.
pub fn tokens_of(code: &Code, statements: &[usize]) -> Range<usize> {
    let first = code.statement(statements[0]);
    let last = code.statement(statements[statements.len() - 1]);
    first.tokens.start..last.tokens.end
}

/// The text of statements that follow each other, without the indentation of the first.
pub fn unindented(code: &Code, statements: &[usize]) -> String {
    let bytes = code.bytes(tokens_of(code, statements));
    let indentation = indentation(code, bytes.start).unwrap_or_default();
    let lines = code.source[bytes]
        .lines()
        .map(|line| line.strip_prefix(indentation).unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}

/// The edit that takes out statements that follow each other, with any lines that they fill.
pub fn removal(code: &Code, statements: &[usize]) -> Edit {
    let bytes = code.bytes(tokens_of(code, statements));
    let block = code.block_of(statements[0]);
    let is_python = code.language == Language::Python;
    // A body must not be left empty, unless it has braces.
    if block.statements.len() == statements.len() && (is_python || !block.is_enclosed) {
        return Edit::new(bytes, if is_python { "pass" } else { "{}" });
    }
    match (indentation(code, bytes.start), line_end(code, bytes.end)) {
        (Some(indentation), Some(line_end)) => {
            let above = &code.source[..bytes.start - indentation.len()];
            Edit::new(
                above.strip_suffix(newline(code)).unwrap_or(above).len()..line_end,
                "",
            )
        }
        _ => Edit::new(bytes, if is_python { "pass" } else { "" }),
    }
}

/// The line ending that the source uses.
pub fn newline(code: &Code) -> &'static str {
    let first_line = code.source.split('\n').next().unwrap_or_default();
    if first_line.ends_with('\r') {
        "\r\n"
    } else {
        "\n"
    }
}

/// What stands before `byte` on its line, if that is only white space.
pub fn indentation<'a>(code: &Code<'a>, byte: usize) -> Option<&'a str> {
    let before = &code.source[..byte];
    let above = before.trim_end_matches([' ', '\t']);
    (above.is_empty() || above.ends_with('\n')).then(|| &before[above.len()..])
}

/// Where the line of `byte` ends, if at most a comment follows on it.
fn line_end(code: &Code, byte: usize) -> Option<usize> {
    let rest = code.source[byte..].lines().next().unwrap_or_default();
    let after = rest.trim_start();
    (after.is_empty() || after.starts_with("//") || after.starts_with('#'))
        .then_some(byte + rest.len())
}
