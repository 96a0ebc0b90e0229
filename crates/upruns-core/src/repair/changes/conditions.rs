//! Conditions that are wrongly joined, too strict, too lax or missing.

use super::layout::{Place, conditional, terminated};
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Often, Rarely, Seldom, Sometimes};
use crate::repair::change::{Need, Proposals, Subject};
use crate::syntax::{Code, Precedence, Role, Shape, StatementKind, is_among};
use std::collections::BTreeMap;
use std::ops::Range;

/// How many variables are taken to be the lengths of the program's arrays. They are those that most
/// often stand as a bound or a size.
const MOST_LENGTHS: usize = 2;

/// A condition that the program may lack, as source text, with its opposite.
struct Test {
    holds: String,
    fails: String,
    need: Need,
}

/// `&&` for `||`, a side that should not be there, and sides in the wrong order.
pub fn connective(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let other = match code.text(index) {
            "&&" => "||",
            "||" => "&&",
            "and" => "or",
            "or" => "and",
            _ => continue,
        };
        let Some((left, right)) = code.operands(index) else {
            continue;
        };
        proposals.replace_token(index, other, Often);
        proposals.replace(left.start..right.end, code.quote(left.clone()), Sometimes);
        proposals.replace(left.start..right.end, code.quote(right.clone()), Sometimes);
        proposals.swap(left, right, Sometimes);
    }
}

/// A `!` too many or too few, and a condition that should always hold.
pub fn negation(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if is_among(code.text(index), "! not") && !code.is_name(index.wrapping_sub(1)) {
            proposals.remove_token(index, Sometimes);
        }
        if code.text(index) == "in" && code.statement_at(index).kind == StatementKind::If {
            match code.before(index) {
                "not" => proposals.replace(index - 1..index + 1, "in", Sometimes),
                _ => proposals.replace_token(index, "not in", Sometimes),
            }
        }
        let Some(condition) = code.condition_at(index) else {
            continue;
        };
        let clauses = code.clauses(condition.clone());
        for clause in &clauses {
            let compares = code
                .outer(clause.clone())
                .any(|it| code.precedence(it) == Some(Precedence::Comparison));
            if !compares {
                proposals.replace(
                    clause.clone(),
                    negated(code, clause.clone(), None),
                    Sometimes,
                );
            }
        }
        if clauses.len() > 1 {
            proposals.replace(
                condition.clone(),
                negated(code, condition.clone(), None),
                Rarely,
            );
        }
        if code.text(index) == "if" {
            let always = match code.language {
                Language::Python => "True",
                Language::C => "1",
                _ => "true",
            };
            proposals.replace(condition, always, Seldom);
        }
    }
}

/// One more clause in a condition: a bound that it forgets, or a test that is made elsewhere.
pub fn extra_clause(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let (and, or) = match code.language {
        Language::Python => ("and", "or"),
        _ => ("&&", "||"),
    };
    let known = KnownTests::find(subject);
    for &index in &subject.tokens {
        let Some(condition) = code.condition_at(index) else {
            continue;
        };
        let whole = code.quote(condition.clone());
        let joined = code.quote_tighter(condition.clone(), Precedence::Or);
        // A condition that leads to a jump, or has an `or` already, most likely lacks another `or`.
        // Any other most likely lacks an `and`.
        let favours_or = is_among(
            code.text(first_of_body(code, index)),
            "break continue return",
        ) || code.outer(condition.clone()).any(|it| code.text(it) == or);
        // The needs of a clause that is joined by `and`, and of one that is joined by `or`.
        let needs = |need: Need| {
            if favours_or {
                (need.rarer(), need)
            } else {
                (need, need.rarer())
            }
        };
        for test in known.bounds_checks(condition.clone()) {
            let (if_holds, if_fails) = needs(test.need);
            proposals.replace(
                condition.clone(),
                format!("{} {and} {joined}", test.holds),
                if_holds,
            );
            proposals.replace(
                condition.clone(),
                format!("{} {or} {whole}", test.fails),
                if_fails,
            );
        }
        for test in known.tests_from_elsewhere(code.owner(index), condition.clone()) {
            let (with_and, with_or) = needs(test.need);
            for clause in [&test.holds, &test.fails] {
                proposals.replace(
                    condition.clone(),
                    format!("{joined} {and} {clause}"),
                    with_and,
                );
                proposals.replace(condition.clone(), format!("{whole} {or} {clause}"), with_or);
            }
        }
    }
}

/// The first token of the body of the statement that `index` is in, if it has one.
fn first_of_body(code: &Code, index: usize) -> usize {
    let body = code.statement_at(index).bodies.first();
    let first = body.and_then(|&body| code.outline.blocks[body].statements.first());
    first.map_or(index, |&id| code.statement(id).tokens.start)
}

/// An `if` before a statement that should not always run.
pub fn guard_statement(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let known = KnownTests::find(subject);
    for id in subject.executable_statements() {
        let tokens = code.statement(id).tokens.clone();
        if code.statement(id).kind != StatementKind::Simple || code.is_declaration(id) {
            continue;
        }
        let statement = code.quote(tokens.clone());
        let mut guard = |test: &str, need: Need| {
            proposals.replace(
                tokens.clone(),
                conditional(code, test, statement),
                need.rarer(),
            );
        };
        for test in known.bounds_checks(tokens.clone()) {
            guard(&test.holds, test.need.rarer());
        }
        for test in known.tests_from_elsewhere(id, tokens.clone()) {
            guard(&test.holds, test.need);
            guard(&test.fails, test.need);
        }
    }
}

/// A missing `if (...) continue;` or `if (...) break;`.
pub fn early_exit(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let known = KnownTests::find(subject);
    for id in subject.executable_statements() {
        let place = Place::before(id);
        let owner = code.block_of(id).owner;
        if owner.is_none() || owner != place.enclosing_loop(code) {
            continue;
        }
        // The tests are about what the loop has just named, or is about to use.
        let siblings = &code.block_of(id).statements;
        let position = siblings.partition_point(|&it| it < id);
        // Before the first statement of a body comes the loop itself.
        let previous = if position == 0 {
            id - 1
        } else {
            siblings[position - 1]
        };
        let start = code.statement(previous).tokens.start;
        let tokens = start..code.statement(id).tokens.end;
        let mut tests = known.tests_from_elsewhere(id, tokens);
        let mut bounds = known.bounds_checks(code.statement(id).tokens.clone());
        bounds.retain(|test| test.need <= Sometimes);
        tests.extend(bounds.into_iter().map(|test| Test {
            need: Rarely,
            ..test
        }));
        for test in tests {
            // Such a line nearly always stands at the top of its loop.
            let need = if position <= 1 {
                test.need
            } else {
                test.need.rarer()
            };
            for (jump, need) in [("continue", need), ("break", need.rarer())] {
                for clause in [&test.holds, &test.fails] {
                    let statement = conditional(code, clause, &terminated(code, jump));
                    proposals.add(place.token(code), place.insert(code, &statement), need);
                }
            }
        }
    }
}

/// What new conditions are made from: the lengths, conditions and flags that the program has.
struct KnownTests<'a> {
    subject: &'a Subject<'a>,
    /// The variables that seem to be lengths, the likeliest first.
    lengths: Vec<&'a str>,
    /// The tokens of each clause of the program's conditions.
    clauses: Vec<Range<usize>>,
    /// The name of each array that is given a truth value, 0 or 1.
    flags: Vec<&'a str>,
}

impl<'a> KnownTests<'a> {
    fn find(subject: &'a Subject<'a>) -> Self {
        let code = &subject.code;
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        let mut clauses = Vec::new();
        let mut flags = Vec::new();
        for &index in &subject.tokens {
            let name = code.text(index);
            let shape = subject.variables.shape(name);
            if let Some((tokens, Role::Bound | Role::Size)) = code.arithmetic_at(index)
                && shape == Some(Shape::Scalar)
                && code.precedence(tokens.end) != Some(Precedence::Comparison)
            {
                *counts.entry(name).or_default() += 1;
            }
            if let Some(condition) = code.condition_at(index).filter(|_| name != "for") {
                clauses.extend(code.clauses(condition));
            }
            let end = code.term(index).end;
            let is_set =
                code.text(end) == "=" && is_among(code.after(end), "true True 1 false False 0");
            if shape == Some(Shape::Array) && is_set && !flags.contains(&name) {
                flags.push(name);
            }
        }
        let mut lengths: Vec<&str> = counts.keys().copied().collect();
        lengths.sort_by_key(|name| std::cmp::Reverse(counts[name]));
        lengths.truncate(MOST_LENGTHS);
        KnownTests {
            subject,
            lengths,
            clauses,
            flags,
        }
    }

    /// Tests that keep the indices among `tokens` in range, and their containers from being empty.
    fn bounds_checks(&self, tokens: Range<usize>) -> Vec<Test> {
        let code = &self.subject.code;
        let mut tests = Vec::new();
        // Adds the test `left holds right`, whose opposite is `left fails right`.
        let mut compare = |left: &str, [holds, fails]: [&str; 2], right: &str, need| {
            tests.push(Test {
                holds: format!("{left} {holds} {right}"),
                fails: format!("{left} {fails} {right}"),
                need,
            });
        };
        for index in tokens.filter(|&it| code.is_variable(it)) {
            let name = code.text(index);
            if let Some((tokens, role @ (Role::Index | Role::Argument))) = code.arithmetic_at(index)
            {
                let need = if role == Role::Index {
                    Sometimes
                } else {
                    Rarely
                };
                let value = code.quote(tokens);
                compare(value, [">=", "<"], "0", need);
                compare(value, [">", "<="], "0", need);
                if code.language == Language::Rust && value != name {
                    compare(name, [">", "=="], "0", need);
                }
                for (rank, length) in self.lengths.iter().enumerate() {
                    let need = if rank == 0 { need } else { need.rarer() };
                    compare(value, ["<", ">="], length, need);
                    compare(value, ["<=", ">"], length, need);
                }
                if role == Role::Index && code.language != Language::C {
                    let array = code.operand_before(index - 1, Precedence::Product);
                    compare(
                        value,
                        ["<", ">="],
                        &length_of(code, code.quote(array)),
                        need.rarer(),
                    );
                }
            }
            let takes_element =
                |it| is_among(code.text(it), TAKES_ELEMENT) || code.reads(it, "[ - 1 ]");
            if let Some(taking) = code
                .outer(code.term(index))
                .skip(1)
                .find(|&it| takes_element(it))
            {
                let end = if code.text(taking) == "[" {
                    taking
                } else {
                    taking - 1
                };
                compare(
                    &length_of(code, code.quote(index..end)),
                    [">", "=="],
                    "0",
                    Sometimes,
                );
            }
            // An iterator that is followed.
            if code.language == Language::Cpp
                && (code.after(index) == "->" || code.before(index) == "*")
            {
                for container in self
                    .subject
                    .variables
                    .visible(code.owner(index), Shape::Object)
                {
                    compare(name, ["!=", "=="], &format!("{container}.end()"), Seldom);
                }
            }
        }
        tests
    }

    /// The program's other tests, also with a variable replaced by one of those among `tokens`.
    fn tests_from_elsewhere(&self, statement: usize, tokens: Range<usize>) -> Vec<Test> {
        let code = &self.subject.code;
        let variables = &self.subject.variables;
        let is_scalar = |name: &&str| variables.shape(name) == Some(Shape::Scalar);
        let mut own_names = variables.among(code, tokens.clone());
        own_names.retain(is_scalar);
        let mut tests = Vec::new();
        for clause in self.clauses.iter().filter(|it| !tokens.contains(&it.start)) {
            let unknown = variables.unknown(code, clause.clone(), statement);
            let mut add = |renaming: Option<(&str, &str)>, need| {
                let (old, new) = renaming.unwrap_or_default();
                tests.push(Test {
                    holds: code.quote_renamed(clause.clone(), old, new),
                    fails: negated(code, clause.clone(), renaming),
                    need,
                });
            };
            if unknown.is_empty() {
                add(None, Rarely);
            }
            for old in variables
                .among(code, clause.clone())
                .into_iter()
                .filter(is_scalar)
            {
                if unknown.iter().all(|&it| it == old) && !self.lengths.contains(&old) {
                    for &new in own_names.iter().filter(|&&new| new != old) {
                        add(Some((old, new)), Hardly);
                    }
                }
            }
        }
        // Tests such as `used[i]`: each array of flags, at each index that these tokens offer.
        let mut indices: Vec<&str> = own_names.clone();
        indices.retain(|name| !self.lengths.contains(name));
        let brackets = tokens.filter(|&it| code.text(it) == "[" && code.follows_value(it));
        indices.extend(brackets.flat_map(|it| {
            [
                code.quote(code.inside(it)),
                code.quote(it - 1..code.partner(it) + 1),
            ]
        }));
        for flag in variables
            .visible(statement, Shape::Array)
            .filter(|it| self.flags.contains(it))
        {
            for index in &indices {
                let holds = format!("{flag}[{index}]");
                tests.push(Test {
                    fails: format!("{}{holds}", not(code)),
                    holds,
                    need: Seldom,
                });
            }
        }
        tests
    }
}

/// Methods that need their container to have an element.
const TAKES_ELEMENT: &str = "back front top pop pop_back begin rbegin peek last getLast first";

/// The expression for the number of elements in a container.
pub fn length_of(code: &Code, container: &str) -> String {
    let is_java_array = || {
        code.tokens
            .windows(2)
            .any(|it| it[0].text == container && it[1].text == "[")
    };
    match code.language {
        Language::Python => format!("len({container})"),
        Language::Rust => format!("{container}.len()"),
        Language::Java if is_java_array() => format!("{container}.length"),
        Language::Java => format!("{container}.size()"),
        Language::C | Language::Cpp => format!("(int){container}.size()"),
    }
}

/// The language's operator for negation.
fn not(code: &Code) -> &'static str {
    if code.language == Language::Python {
        "not "
    } else {
        "!"
    }
}

/// The opposite of a condition, perhaps with one variable renamed.
fn negated(code: &Code, tokens: Range<usize>, renaming: Option<(&str, &str)>) -> String {
    let (old, new) = renaming.unwrap_or_default();
    let is_simple = code
        .outer(tokens.clone())
        .all(|it| code.precedence(it).is_none());
    if is_simple && is_among(code.text(tokens.start), "! not") {
        return code.quote_renamed(tokens.start + 1..tokens.end, old, new);
    }
    let text = code.quote_renamed(tokens, old, new);
    if is_simple {
        format!("{}{text}", not(code))
    } else {
        format!("{}({text})", not(code))
    }
}
