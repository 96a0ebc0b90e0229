//! Missing assignments: a step, a reset, a marking, or a value that should be remembered.
//!
//! A variable that a loop reads but never writes is the likeliest to lack one there.

use super::layout::{Place, stepped, terminated, truth};
use super::vicinity::Vicinity;
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{Code, Precedence, Shape, StatementKind, is_among};
use std::ops::Range;

/// How many of a variable's nearest uses are looked at to learn what it holds.
const MOST_USES: usize = 16;

/// A variable that is not stepped, reset, or given a value that is at hand.
pub fn missing_assignment(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for vicinity in Vicinity::all(subject) {
        let anchor = vicinity.place.anchor;
        let is_in_loop = vicinity.place.enclosing_loop(code).is_some();
        let iterators = subject.variables.visible(anchor, Shape::Object);
        let iterators = iterators.filter(|it| vicinity.is_iterator(it));
        for name in subject
            .variables
            .visible(anchor, Shape::Scalar)
            .chain(iterators)
        {
            let uses = nearest(
                subject.uses_of(name),
                |&it| it,
                vicinity.place.token(code),
                MOST_USES,
            );
            let Some(&first) = uses.first().filter(|_| is_changeable(subject, name)) else {
                continue;
            };
            if !vicinity.can_use(first..first + 1) {
                continue;
            }
            let here = vicinity.uses_in_region(name);
            let stands_still = !here.is_empty() && !here.iter().any(|&it| code.is_written(it));
            let is_only_set_once = uses.iter().filter(|&&it| code.is_written(it)).count() == 1;
            let starts_from_a_constant = uses
                .iter()
                .any(|&it| constant_given(code, it..it + 1).is_some());
            let need = match (stands_still, is_only_set_once && starts_from_a_constant) {
                (_, true) => Sometimes,
                (true, false) => Seldom,
                (false, false) => Seldom.rarer_if(here.is_empty()),
            };
            let need = need.rarer_if(!is_in_loop);
            let mut propose =
                |expression: String, need| vicinity.propose(proposals, name, &expression, need);

            let constants = Vec::from_iter(
                uses.iter()
                    .filter_map(|&it| constant_given(code, it..it + 1)),
            );
            if constants
                .iter()
                .any(|it| is_among(it, "true false True False"))
            {
                for value in [true, false] {
                    propose(format!("{name} = {}", truth(code, value)), need);
                }
                continue;
            }
            propose(stepped(code, name, "+"), need);
            propose(
                stepped(code, name, "-"),
                need.rarer_if(!vicinity.is_iterator(name)),
            );
            if vicinity.is_iterator(name) {
                continue;
            }
            for constant in constants.into_iter().chain(["0"]) {
                propose(
                    format!("{name} = {constant}"),
                    need.rarer_if(is_only_set_once),
                );
            }
            propose(format!("{name} = 1"), need.rarer().rarer());
            let partners = partners(code, uses.iter().map(|&it| it..it + 1), &vicinity);
            for &value in &partners {
                propose(format!("{name} = {value}"), need);
            }
            for &value in vicinity.values.iter().filter(|&&it| it != name) {
                propose(format!("{name} = {value}"), need.rarer());
                propose(
                    format!("{name} = {value} + 1"),
                    need.rarer().rarer().rarer(),
                );
                let is_step = subject.is_step(value);
                propose(
                    format!("{name} += {value}"),
                    if is_step { need } else { Hardly.rarer() },
                );
            }
        }
    }
}

/// An element that is not marked, counted, or given a value that is at hand.
pub fn missing_store(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for vicinity in Vicinity::all(subject) {
        let at = vicinity.place.token(code);
        for array in subject
            .variables
            .visible(vicinity.place.anchor, Shape::Array)
        {
            let uses = nearest(subject.uses_of(array), |&it| it, at, MOST_USES)
                .iter()
                .copied();
            let indexed = uses.filter(|&it| code.after(it) == "[" && !code.is_declared(it));
            let terms = Vec::from_iter(indexed.map(|it| code.term(it)));
            let mut constants = Vec::from_iter(
                terms
                    .iter()
                    .filter_map(|it| constant_given(code, it.clone())),
            );
            let is_flag = terms.iter().any(|it| code.is_tested(it.clone()));
            if is_flag && constants.is_empty() {
                constants.extend([true, false].map(|value| truth(code, value)));
            }
            let is_written_here = vicinity
                .uses_in_region(array)
                .iter()
                .any(|&it| code.is_written(it));
            let is_ever_written = terms.iter().any(|it| code.is_written(it.start));
            let partners = partners(code, terms.iter().cloned(), &vicinity);

            // The elements that the program names, and then those at any index that is at hand.
            let named = terms
                .iter()
                .filter(|&it| vicinity.can_use(it.clone()) && code.before(it.end) != ")");
            let named = named.map(|term| {
                let is_near = vicinity.region.contains(&term.start);
                (
                    code.quote(term.clone()).to_owned(),
                    Sometimes.rarer_if(!is_near),
                )
            });
            let at_hand = vicinity.values.iter().map(|index| {
                let is_likely =
                    !index.contains('[') && (is_flag || !is_ever_written || !is_written_here);
                (format!("{array}[{index}]"), Seldom.rarer_if(!is_likely))
            });
            for (element, need) in named.chain(at_hand) {
                let mut propose = |expression: String, need| {
                    vicinity.propose(proposals, array, &expression, need)
                };
                for constant in &constants {
                    propose(
                        format!("{element} = {constant}"),
                        need.rarer_if(is_written_here),
                    );
                }
                if is_flag && !constants.contains(&"0") {
                    continue;
                }
                for value in partners.iter().filter(|&&it| it != element) {
                    propose(
                        format!("{element} = {value}"),
                        need.rarer_if(is_ever_written),
                    );
                }
                let need = need.rarer().rarer_if(is_ever_written);
                propose(format!("{element} = 0"), need);
                propose(stepped(code, &element, "+"), need);
                propose(stepped(code, &element, "-"), need);
                for value in vicinity
                    .values
                    .iter()
                    .filter(|&&it| it != element && need <= Rarely)
                {
                    propose(
                        format!("{element} = {value}"),
                        need.rarer_if(value.contains('[')),
                    );
                }
            }
        }
    }
}

/// A mark that is missing just outside an array, where it would end a walk through it.
pub fn missing_sentinel(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let (flags, lengths) = (subject.flag_arrays(), subject.lengths());
    let Some(length) = lengths.first() else {
        return;
    };
    let is_outermost_loop = |&id: &usize| {
        code.statement(id).kind == StatementKind::Loop
            && Place::before(id).enclosing_loop(code).is_none()
    };
    for id in subject.executable_statements().filter(is_outermost_loop) {
        let used = subject
            .variables
            .among(code, code.statement(id).tokens.clone());
        for flag in used.into_iter().filter(|it| flags.contains(it)) {
            let (first, last) = (format!("{flag}[0]"), format!("{flag}[{length} + 1]"));
            let both = format!("{first} = {last}");
            for target in [first, last, both, format!("{flag}[{length}]")] {
                let statement = terminated(code, &format!("{target} = {}", truth(code, true)));
                let place = Place::before(id);
                proposals.add(place.token(code), place.insert(code, &statement), Seldom);
            }
        }
    }
}

/// Whether a variable is one that a program would assign again: no constant, and no counter of a
/// `for` that only its head sets.
fn is_changeable(subject: &Subject, name: &str) -> bool {
    let code = &subject.code;
    let Some(&first) = subject.uses_of(name).first() else {
        return false;
    };
    let is_constant = |it| is_among(code.text(it), "const constexpr final");
    let is_loops_own = code.language == Language::Python && code.before(first) == "for";
    !code.is_macro(first) && !is_loops_own && !code.own_tokens(code.owner(first)).any(is_constant)
}

/// The number or truth value that is assigned to `target` just here, if one is.
fn constant_given<'a>(code: &Code<'a>, target: Range<usize>) -> Option<&'a str> {
    let value = code.operand_from(target.end + 1, Precedence::Range);
    let is_constant = |it| {
        code.integer(it).is_some()
            || is_among(
                code.text(it),
                "- true false True False nullptr null None NULL",
            )
    };
    (code.text(target.end) == "=" && !value.is_empty() && value.clone().all(is_constant))
        .then(|| code.quote(value))
}

/// What the program compares with any of `terms`, or assigns to them, as far as it can be used in
/// `vicinity`.
fn partners<'a>(
    code: &Code<'a>,
    terms: impl Iterator<Item = Range<usize>>,
    vicinity: &Vicinity,
) -> Vec<&'a str> {
    let compares = |it| code.precedence(it) == Some(Precedence::Comparison);
    let mut partners = Vec::new();
    for term in terms {
        let partner = if compares(term.end) || code.text(term.end) == "=" {
            code.operand_from(term.end + 1, Precedence::Comparison)
        } else if compares(term.start.wrapping_sub(1)) {
            code.operand_before(term.start - 1, Precedence::Comparison)
        } else {
            continue;
        };
        let text = code.quote(partner.clone());
        let has_variable = partner.clone().any(|it| code.is_variable(it));
        if has_variable
            && !text.contains('\n')
            && vicinity.can_use(partner)
            && !partners.contains(&text)
        {
            partners.push(text);
        }
    }
    partners
}
