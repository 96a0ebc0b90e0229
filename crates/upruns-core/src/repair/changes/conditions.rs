//! Conditions that are wrongly joined, too strict, too lax or missing.

use super::layout::{Place, conditional, length_of, not, terminated, truth};
use super::values::neighbours;
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Often, Rarely, Seldom, Sometimes};
use crate::repair::change::{Need, Proposals};
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{Code, Precedence, Role, Shape, StatementKind, is_among};
use std::collections::BTreeSet;
use std::ops::Range;

/// How many of the nearest clauses of other conditions are tried in one.
const MOST_CLAUSES: usize = 12;

/// A new condition is about at most this many of the tokens that it stands before.
const MOST_TOKENS: usize = 50;

/// A condition that the program may lack, as source text, with its opposite.
struct Test {
    holds: String,
    fails: String,
    need: Need,
}

impl Test {
    /// The test that a call or an element is true.
    fn of(code: &Code, holds: String, need: Need) -> Self {
        Test {
            fails: format!("{}{holds}", not(code)),
            holds,
            need,
        }
    }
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
            proposals.replace(condition, truth(code, true), Seldom);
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
        // A missing test may be about what the condition guards, as well as about what it has.
        let statement = &code.statement_at(index).tokens;
        let guarded = match code.text(index) {
            "if" if code.statement_at(index).kind == StatementKind::Simple => statement.clone(),
            _ => condition.start..statement.end.min(condition.end + MOST_TOKENS / 3),
        };
        for test in known.bounds_checks(condition.end..guarded.end) {
            proposals.replace(
                condition.clone(),
                format!("{joined} {and} {}", test.holds),
                test.need.rarer(),
            );
        }
        for test in known.tests_from_elsewhere(code.owner(index), guarded) {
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
    flags: BTreeSet<&'a str>,
}

impl<'a> KnownTests<'a> {
    fn find(subject: &'a Subject<'a>) -> Self {
        let code = &subject.code;
        let conditions = subject.tokens.iter().filter(|&&it| code.text(it) != "for");
        let conditions = conditions.filter_map(|&it| code.condition_at(it));
        KnownTests {
            subject,
            lengths: subject.lengths(),
            clauses: conditions.flat_map(|it| code.clauses(it)).collect(),
            flags: subject.flag_arrays(),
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
        for index in tokens.take(MOST_TOKENS).filter(|&it| code.is_variable(it)) {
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
                        &length_of(self.subject, code.quote(array)),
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
                    &length_of(self.subject, code.quote(index..end)),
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
        let tokens = tokens.start..tokens.end.min(tokens.start + MOST_TOKENS);
        let is_scalar = |name: &&str| variables.shape(name) == Some(Shape::Scalar);
        let mut own_names = variables.among(code, tokens.clone());
        own_names.retain(|name| is_scalar(name) && !variables.is_out_of_scope(name, statement));
        let mut tests = Vec::new();
        let clauses = nearest(&self.clauses, |it| it.start, tokens.start, MOST_CLAUSES);
        for clause in clauses
            .iter()
            .filter(|it| it.start < tokens.start || it.end > tokens.end)
        {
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
        tests.extend(self.markings(statement, tokens.clone(), own_names));
        tests.extend(self.comparisons_with_neighbours(tokens));
        tests
    }

    /// Tests such as `used[i]` and `i in seen`: each array of flags and each set, at each index among
    /// `tokens` and each of `names`.
    fn markings(&self, statement: usize, tokens: Range<usize>, names: Vec<&'a str>) -> Vec<Test> {
        let code = &self.subject.code;
        let variables = &self.subject.variables;
        let is_usable =
            |it: &Range<usize>| variables.unknown(code, it.clone(), statement).is_empty();
        let brackets =
            tokens.filter(|&it| code.text(it) == "[" && code.is_variable(it.wrapping_sub(1)));
        let elements = Vec::from_iter(
            brackets
                .map(|it| it - 1..code.partner(it) + 1)
                .filter(is_usable),
        );
        let mut indices = Vec::from_iter(
            elements
                .iter()
                .map(|it| (code.quote(code.inside(it.start + 1)), Sometimes)),
        );
        indices.extend(elements.into_iter().map(|it| (code.quote(it), Seldom)));
        indices.extend(
            names
                .into_iter()
                .filter(|it| !self.lengths.contains(it))
                .map(|it| (it, Seldom)),
        );

        let mut tests = Vec::new();
        for (index, need) in indices {
            let flags = variables
                .visible(statement, Shape::Array)
                .filter(|it| self.flags.contains(it));
            tests.extend(flags.map(|flag| Test::of(code, format!("{flag}[{index}]"), need)));
            for set in variables.visible(statement, Shape::Object) {
                let is_searched = |&it: &usize| {
                    is_among(code.text(it + 2), "count find contains")
                        || code.before(it) == "in" && code.text(it.wrapping_sub(3)) != "for"
                };
                if self.subject.uses_of(set).iter().any(is_searched) {
                    tests.push(match code.language {
                        Language::Python => Test {
                            holds: format!("{index} in {set}"),
                            fails: format!("{index} not in {set}"),
                            need,
                        },
                        Language::Java => Test::of(code, format!("{set}.contains({index})"), need),
                        Language::Rust => {
                            Test::of(code, format!("{set}.contains(&({index}))"), need)
                        }
                        _ => Test::of(code, format!("{set}.count({index})"), need),
                    });
                }
            }
        }
        tests
    }

    /// Tests such as `a[i] > a[i - 1]`, for the elements among `tokens`.
    fn comparisons_with_neighbours(&self, tokens: Range<usize>) -> Vec<Test> {
        let code = &self.subject.code;
        let mut tests = Vec::new();
        for index in
            tokens.filter(|&it| code.is_variable(it) && !self.flags.contains(code.text(it)))
        {
            let element = code.quote(code.term(index));
            tests.extend(
                neighbours(self.subject, code.term(index))
                    .iter()
                    .map(|neighbour| Test {
                        holds: format!("{element} > {neighbour}"),
                        fails: format!("{element} < {neighbour}"),
                        need: Rarely,
                    }),
            );
        }
        tests
    }
}

/// Methods that need their container to have an element.
const TAKES_ELEMENT: &str = "back front top pop pop_back begin rbegin peek last getLast first";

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
