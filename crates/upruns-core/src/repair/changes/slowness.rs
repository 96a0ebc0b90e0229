//! Habits that make a right program too slow.

use super::layout::{Place, is_jump, terminated};
use crate::program::Language;
use crate::repair::change::Need::{Often, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Precedence, Shape, StatementKind, is_among};

/// A container that is copied at each call or each turn of a loop.
pub fn pass_by_reference(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if code.language != Language::Cpp {
        return;
    }
    for &id in &subject.statements {
        let copies = code.own_tokens(id).filter(|&index| {
            code.is_name(index)
                && code.is_declared(index)
                && subject.variables.shape(code.text(index)) > Some(Shape::Scalar)
                && !is_among(code.before(index), "& *")
                && is_among(code.after(index), ", ) : =")
        });
        let copies: Vec<usize> = copies.collect();
        let by_reference = |&index: &usize| {
            Edit::new(
                code.bytes(index..index + 1),
                format!("&{}", code.text(index)),
            )
        };
        // Each copy alone, and then all of the statement's at once.
        for index in &copies {
            proposals.add(*index, vec![by_reference(index)], Often);
        }
        if let Some(&first) = copies.first() {
            proposals.add(first, copies.iter().map(by_reference).collect(), Often);
        }
    }
}

/// Streams that are flushed at each line, or kept in step with C's.
pub fn faster_streams(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.text(index) == "endl" && code.statement_at(index).kind != StatementKind::Macro {
            let start = if code.before(index) == "::" {
                index - 2
            } else {
                index
            };
            proposals.replace(start..index + 1, "'\\n'", Sometimes);
        }
        if code.reads(index, "main (")
            && subject.mentions("cin")
            && !subject.mentions("sync_with_stdio")
        {
            // The statement after the definition of `main` is the first in its body.
            let place = Place::before(code.owner(index) + 1);
            if code.outline.statements.len() > place.anchor {
                let statement = "std::ios::sync_with_stdio(false); std::cin.tie(nullptr);";
                proposals.add(place.token(code), place.insert(code, statement), Sometimes);
            }
        }
    }
}

/// A call that walks or copies a whole container, where another does not.
pub fn faster_call(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let name = code.text(index);
        let term = code.term(index);
        match (code.language, name) {
            // On a set, only the member function searches the tree.
            (Language::Cpp, "lower_bound" | "upper_bound" | "find" | "count")
                if !code.is_member(index) =>
            {
                let arguments = code.arguments(index + 1);
                let (Some(first), Some(value)) = (arguments.first(), arguments.last()) else {
                    continue;
                };
                let start = if code.before(index) == "::" {
                    index - 2
                } else {
                    index
                };
                for container in subject.variables.among(code, first.clone()) {
                    let call = format!("{container}.{name}({})", code.quote(value.clone()));
                    proposals.replace(start..term.end, call, Often);
                }
            }
            (Language::Java, "LinkedList") => {
                let alike = code
                    .own_tokens(code.owner(index))
                    .filter(|&it| code.text(it) == name);
                let edits = alike.map(|it| Edit::new(code.bytes(it..it + 1), "ArrayList"));
                proposals.add(index, edits.collect(), Often);
            }
            (Language::Java, "String") if code.reads(index + 2, "= \"\"") => {
                proposals.add_at_places(index, string_builder(subject, index + 1), Often);
            }
            (Language::Rust, "clone") if code.before(index) == "." => {
                let copied = code.operand_before(index - 1, Precedence::Product);
                proposals.replace(
                    copied.start..index + 3,
                    format!("&{}", code.quote(copied)),
                    Often,
                );
            }
            (Language::Python, "[") if code.reads(index, "[ : ]") => {
                proposals.replace(index..index + 3, "", Often)
            }
            _ => {}
        }
        // `all = all + more` builds the whole anew.
        let target = code.quote(term.clone());
        let repeated = term.end + 1..term.end + 1 + term.len();
        if code.is_variable(index)
            && code.text(term.end) == "="
            && code.text(repeated.end) == "+"
            && code.quote(repeated.clone()) == target
        {
            proposals.replace(term.end..repeated.end + 1, "+=", Often);
        }
    }
}

/// The edits that make a `StringBuilder` of the Java string that is declared at `name`.
fn string_builder(subject: &Subject, name: usize) -> Vec<Vec<Edit>> {
    let code = &subject.code;
    let variable = code.text(name);
    let declaration = format!("StringBuilder {variable} = new StringBuilder()");
    let mut places = vec![vec![Edit::new(code.bytes(name - 1..name + 3), declaration)]];
    for &index in subject.uses_of(variable).iter().filter(|&&it| it > name) {
        let added = code.operand_from(index + 2, Precedence::Range);
        let (end, text) = match code.after(index) {
            "+=" => (
                added.end,
                format!("{variable}.append({})", code.quote(added)),
            ),
            "." if code.after(index + 1) == "trim" => (index + 1, format!("{variable}.toString()")),
            _ => continue,
        };
        places.push(vec![Edit::new(code.bytes(index..end), text)]);
    }
    places
}

/// A loop that goes on after it has found what it looks for.
pub fn stop_early(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let place = Place::after(id);
        if code.ends_branch(id) && !is_jump(code, id) && place.enclosing_loop(code).is_some() {
            proposals.add(
                place.token(code),
                place.insert(code, &terminated(code, "break")),
                Seldom,
            );
        }
    }
}
