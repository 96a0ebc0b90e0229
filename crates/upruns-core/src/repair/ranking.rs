//! The order in which changes are tried: the likeliest first, given how the program fails.

use super::change::{Change, Mends};
use super::changes;
use super::edit::Edit;
use super::subject::Subject;
use super::symptoms::Symptoms;
use crate::syntax::{Code, StatementKind, is_among};
use std::collections::{BTreeSet, HashSet};

/// How unlikely a change is. Changes are tried from the lowest penalty up.
pub type Penalty = i32;

/// The penalty for being about three times less likely, as one value of `Need` is than the one
/// before. It is 2 so that there can be half steps.
pub const STEP: Penalty = 2;

/// The most changes that are kept for one program. The work never lasts for more.
const MOST_CHANGES: usize = 30_000;

/// Words that mark a function as a helper for input or output. Such a one usually comes with a
/// template, and so is seldom at fault.
const INPUT_OUTPUT_WORDS: &str = "getchar getchar_unlocked fread fwrite putchar putchar_unlocked \
    readLine read hasMoreTokens hasMoreElements read_line read_to_string \
    BytesIO istream ostream writable";

/// The different changes to a program, the likeliest first.
pub fn ranked(subject: &Subject, symptoms: &Symptoms) -> Vec<(Penalty, Change)> {
    let code = &subject.code;
    let on_named_lines = subject
        .tokens
        .iter()
        .filter(|&&it| symptoms.lines.contains(&code.line(it)));
    let suspects: BTreeSet<&str> = on_named_lines
        .filter(|&&it| code.is_variable(it))
        .map(|&it| code.text(it))
        .collect();
    let statements = 0..code.outline.statements.len();
    let helpers: HashSet<usize> = statements
        .clone()
        .filter(|&id| is_for_input_or_output(code, id))
        .collect();
    let by_statement: Vec<Penalty> = statements
        .map(|id| statement_penalty(code, id, &helpers, &suspects))
        .collect();

    let penalty_of = |change: &Change| {
        let steps = symptoms.steps_against(change.mends)?;
        let statement = code.owner(change.focus);
        let mut penalty = STEP * (change.need as Penalty + steps) + by_statement[statement];
        if symptoms.lines.contains(&code.line(change.focus)) {
            penalty -= STEP;
        }
        // Outside a function, a change to C or C++ needs a build of its own, which costs as much as
        // a hundred others.
        let is_outside = !code.block_of(statement).is_run;
        let is_indicated = change.mends != Mends::Logic && steps <= 0;
        if code.is_c_or_cpp() && is_outside && !is_indicated {
            penalty += 3 * STEP;
        }
        Some(penalty)
    };

    let mut ranked = Vec::new();
    for changes in changes::by_kind(subject) {
        ranked.extend(
            changes
                .into_iter()
                .filter_map(|it| Some((penalty_of(&it)?, it))),
        );
        ranked.sort_by_key(|(penalty, _)| *penalty);
        ranked.truncate(MOST_CHANGES);
    }
    let mut seen: HashSet<Vec<Edit>> = HashSet::new();
    ranked.retain(|(_, change)| {
        seen.insert(
            change
                .edits
                .iter()
                .map(|it| it.trimmed(code.source))
                .collect(),
        )
    });
    ranked
}

/// Whether a statement defines a helper for input or output.
fn is_for_input_or_output(code: &Code, id: usize) -> bool {
    let mut tokens = code.statement(id).tokens.clone();
    code.has_definition_body(id)
        && !code
            .own_tokens(id)
            .any(|it| is_among(code.text(it), "main solve run"))
        && tokens.any(|it| is_among(code.text(it), INPUT_OUTPUT_WORDS))
}

/// The penalty for any change in this statement. `helpers` are the functions for input and output.
/// `suspects` are the variables on the lines that findings name, and a statement that uses one is
/// favoured.
fn statement_penalty(
    code: &Code,
    id: usize,
    helpers: &HashSet<usize>,
    suspects: &BTreeSet<&str>,
) -> Penalty {
    let is_input_or_output = code.function_of(id).is_some_and(|it| helpers.contains(&it));
    let is_macro_with_parameters = code.statement(id).kind == StatementKind::Macro
        && code.after(code.statement(id).tokens.start) == "(";
    if is_input_or_output || is_macro_with_parameters {
        2 * STEP
    } else if code
        .own_tokens(id)
        .any(|it| suspects.contains(code.text(it)))
    {
        -STEP / 2
    } else {
        0
    }
}
