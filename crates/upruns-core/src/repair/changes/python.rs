//! Mistakes that only Python allows.

use super::layout::{Place, newline};
use crate::program::Language;
use crate::repair::change::Need::{Often, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Precedence, Role, Shape, is_among};

/// The tokens in use if the program is in Python, and otherwise none.
fn tokens<'a>(subject: &'a Subject) -> &'a [usize] {
    match subject.code.language {
        Language::Python => &subject.tokens,
        _ => &[],
    }
}

/// One function of `bisect` for the other. A program that imports it by name must import the other.
pub fn bisection(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        let name = code.text(index);
        let other = match name {
            "bisect_left" => "bisect_right",
            "bisect_right" | "bisect" if code.after(index) == "(" => "bisect_left",
            _ => continue,
        };
        let import_of = |wanted: &str| {
            let is_import = |it| code.text(code.statement_at(it).tokens.start) == "from";
            (0..index).rfind(|&it| code.text(it) == wanted && is_import(it))
        };
        let rename = |it: usize, text: &str| vec![Edit::new(code.bytes(it..it + 1), text)];
        let lacks_other = code.before(index) != "." && import_of(other).is_none();
        match import_of(name).filter(|&it| lacks_other && code.before(it) != "from") {
            None => proposals.replace_token(index, other, Often),
            Some(import) => {
                let everywhere = subject.uses_of(name).iter().chain([&import]);
                proposals.add_at_places(
                    index,
                    everywhere.map(|&it| rename(it, other)).collect(),
                    Often,
                );
                let both = rename(import, &format!("{name}, {other}"));
                proposals.add_at_places(index, vec![both, rename(index, other)], Often);
            }
        }
    }
}

/// Text that should be a number, a number that should be text, or a lazy `map`.
pub fn conversion(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        if code.reads(index, ". join (") {
            let items = code.inside(index + 2);
            proposals.replace(
                items.clone(),
                format!("map(str, {})", code.quote(items)),
                Sometimes,
            );
        }
        let Some((tokens, role)) = code.arithmetic_at(index).filter(|_| code.is_name(index)) else {
            continue;
        };
        let text = code.quote(tokens.clone());
        if text.ends_with(".split()") {
            proposals.replace(tokens, format!("list(map(int, {text}))"), Often);
        } else if is_among(code.text(index), "map zip filter reversed range") && role == Role::Value
        {
            proposals.replace(tokens, format!("list({text})"), Sometimes);
        } else if text.ends_with("input()") || text.ends_with("readline()") || text.contains('/') {
            proposals.replace(tokens, format!("int({text})"), Sometimes);
        } else if code.after(index) == "[" && role != Role::Other {
            proposals.replace(tokens, format!("int({text})"), Seldom);
        }
    }
}

/// Two names for one list where there should be two lists.
pub fn separate_lists(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        let close = code.partner(index);
        if code.reads(index, "[ [") && code.after(close) == "*" {
            let count = code.operand_from(close + 2, Precedence::Sum);
            let item = code.quote(code.inside(index));
            let lists = format!("[{item} for _ in range({})]", code.quote(count.clone()));
            proposals.replace(index..count.end, lists, Often);
        }
        let is_list = subject.variables.shape(code.text(index)) > Some(Shape::Scalar);
        let is_stored = code.before(index) == "=" || code.reads(index.wrapping_sub(2), "append (");
        if is_list && is_stored && code.term(index).len() == 1 {
            proposals.replace_token(index, format!("{}[:]", code.text(index)), Sometimes);
        }
        if code.reads(index, ". clear ( )") {
            proposals.replace(index..index + 4, " = []", Sometimes);
        }
    }
}

/// A list that is one or two too short, or lacks a spare element at its ends.
pub fn padding(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        if code.reads(index, "] *") && code.after(index + 1) != "(" {
            let count = code.operand_from(index + 2, Precedence::Product);
            for more in [1, 2] {
                let longer = format!("({} + {more})", code.quote(count.clone()));
                proposals.replace(count.clone(), longer, Often);
            }
        }
        let value = code.operand_from(index + 1, Precedence::Range);
        if code.text(index) == "=" && is_among(code.after(index), "list [") && value.len() > 2 {
            let list = code.quote(value.clone());
            for padded in [
                format!("[0] + {list}"),
                format!("{list} + [0]"),
                format!("[0] + {list} + [0]"),
            ] {
                proposals.replace(value.clone(), padded, Seldom);
            }
        }
    }
}

/// A walk through a list that should skip its first element, count from one, or go through a copy.
pub fn walk(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        if code.reads(index, "enumerate (") {
            proposals.replace_token(code.partner(index + 1), ", 1)", Sometimes);
        }
        let term = code.term(index);
        let is_list = subject.variables.shape(code.text(index)) > Some(Shape::Scalar);
        let is_read = code.before(term.end) == ")" && code.quote(term.clone()).contains(".split(");
        let is_whole = term.len() == 1 && !code.is_written(index) && code.is_variable(index);
        if is_list && is_whole || is_read && !code.is_member(index) {
            let need = Seldom.rarer_if(code.before(index) != "in" && !is_read);
            for slice in ["[1:]", "[:-1]", "[:]", "[::-1]"] {
                proposals.replace(
                    term.clone(),
                    format!("{}{slice}", code.quote(term.clone())),
                    need,
                );
            }
            proposals.replace(
                term.clone(),
                format!("sorted({})", code.quote(term)),
                Rarely,
            );
        }
        let is_slice = || {
            code.outer(code.inside(index))
                .any(|it| code.text(it) == ":")
        };
        if code.text(index) == "[" && code.follows_value(index) && is_slice() {
            proposals.replace(index..code.partner(index) + 1, "", Seldom);
        }
    }
}

/// A method that is named but not called, and a result that is dropped.
pub fn lost_call(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        let is_callable = code.is_member(index)
            && is_among(code.text(index), "sort reverse split pop clear strip")
            || code.is_name(index) && code.statement_at(index).tokens.len() == 1;
        if is_callable && code.after(index) != "(" {
            proposals.replace_token(index, format!("{}()", code.text(index)), Often);
        }
        if code.reads(index, "sorted (") && code.statement_at(index).tokens.start == index {
            proposals.replace_token(index, format!("{} = sorted", code.after(index + 1)), Often);
        }
        // `a = a.sort()`, which gives `None`.
        let start = code.statement_at(index).tokens.start;
        let gives_none =
            code.is_member(index) && is_among(code.text(index), "sort reverse append extend");
        if gives_none && code.after(start) == "=" {
            proposals.replace(start..start + 3, code.text(start + 2), Often);
        }
    }
}

/// A function that assigns to a variable outside it, and does not say so.
pub fn missing_global(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject) {
        let Some(function) = code.function_of(code.owner(index)) else {
            continue;
        };
        let name = code.text(index);
        let is_outside = |it: &usize| !code.statement(function).tokens.contains(it);
        if code.is_written(index)
            && code.term(index).len() == 1
            && subject.uses_of(name).iter().any(is_outside)
        {
            let keyword = if code.function_of(function).is_some() {
                "nonlocal"
            } else {
                "global"
            };
            let place = Place::before(function + 1);
            proposals.add(
                index,
                place.insert(code, &format!("{keyword} {name}")),
                Sometimes,
            );
        }
    }
}

/// A program that lacks `setrecursionlimit`, without which it may go only 1,000 calls deep.
pub fn deeper_recursion(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if code.language == Language::Python
        && subject.mentions("def")
        && let Some(&first) = subject.statements.first()
    {
        let at = Place::before(first).token(code);
        let line = format!("import sys; sys.setrecursionlimit(10**6){}", newline(code));
        proposals.add(
            at,
            vec![Edit::insert(code.bytes(at..at).start, line)],
            Sometimes,
        );
    }
}

/// A list that is only searched and added to, and so should be a set.
pub fn set_for_list(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in tokens(subject)
        .iter()
        .filter(|&&it| code.reads(it + 1, "= [ ]"))
    {
        let uses = subject.uses_of(code.text(index));
        if uses
            .iter()
            .any(|&it| code.before(it) == "in" && code.text(it.wrapping_sub(3)) != "for")
        {
            let appends = uses.iter().filter(|&&it| code.reads(it + 1, ". append"));
            let mut places = vec![vec![Edit::new(code.bytes(index + 2..index + 4), "set()")]];
            places.extend(appends.map(|&it| vec![Edit::new(code.bytes(it + 2..it + 3), "add")]));
            proposals.add_at_places(index, places, Often);
        }
    }
}
