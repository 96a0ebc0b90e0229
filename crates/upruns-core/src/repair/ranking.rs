//! The order in which changes are tried: the likeliest first, given how the program fails.

use super::candidate::Candidate;
use super::change::{Change, Mends, Subject};
use super::changes;
use crate::judge::findings::Kind;
use crate::judge::{Assessment, Verdict};
use crate::program::Language;
use crate::syntax::{StatementKind, is_among};
use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The penalty for being about three times less likely, as one value of `Need` is than the one
/// before. It is 2 so that there can be half steps. Changes are tried from the lowest penalty up.
const STEP: i32 = 2;

/// An input is small if its length and all its values are at most this. No array or type is too
/// small for such a one.
const SMALL: i64 = 16;

/// Words that mark a function as a helper for input or output. Such a one usually comes with a
/// template, and so is seldom at fault.
const INPUT_OUTPUT_WORDS: &str = "getchar getchar_unlocked fread fwrite putchar putchar_unlocked \
    readLine read hasMoreTokens hasMoreElements read_line read_to_string \
    BytesIO istream ostream writable";

/// What the way in which a program fails says about its fault.
#[derive(Clone, Default)]
pub struct Symptoms {
    /// Whether the failing input is long or has large values.
    pub needs_large_input: bool,
    /// Whether it runs out of time or memory on a long input.
    pub is_too_costly: bool,
    pub findings: Vec<Kind>,
    /// The lines that findings name.
    pub lines: Vec<usize>,
}

impl Symptoms {
    pub fn of(assessment: &Assessment) -> Self {
        let values: &[i64] = match &assessment.failure {
            Some(failure) => &failure.attempt.values,
            None => &[],
        };
        let is_long = values.len() > SMALL as usize;
        let is_over_limit = matches!(
            assessment.verdict(),
            Verdict::TimeLimit | Verdict::MemoryLimit
        );
        Symptoms {
            needs_large_input: is_long || values.iter().any(|&value| value > SMALL),
            is_too_costly: is_long && is_over_limit,
            findings: assessment.findings.iter().map(|it| it.kind).collect(),
            lines: assessment
                .findings
                .iter()
                .filter_map(|it| it.main_line())
                .collect(),
        }
    }

    /// Whether there is a finding of one of these kinds.
    pub fn has_any(&self, kinds: &[Kind]) -> bool {
        self.findings.iter().any(|kind| kinds.contains(kind))
    }

    /// How many steps less likely it is that the fault is of this sort. `None` rules it out.
    fn steps_against(&self, mends: Mends) -> Option<i32> {
        let is_bad_access = self.has_any(&[Kind::OutOfBounds, Kind::Exception]);
        Some(match mends {
            Mends::Logic if self.needs_large_input => 1,
            Mends::Logic => 0,
            Mends::Size if self.is_too_costly => 2,
            Mends::Size if self.needs_large_input && is_bad_access => -1,
            Mends::Size if self.needs_large_input || is_bad_access => 0,
            Mends::Size => 3,
            Mends::Overflow if self.has_any(&[Kind::Overflow]) => -2,
            Mends::Overflow if self.is_too_costly || is_bad_access => 2,
            Mends::Overflow if self.needs_large_input => 0,
            Mends::Overflow => 3,
            Mends::Slowness if self.is_too_costly => -2,
            Mends::Slowness => return None,
            Mends::Unset
                if self.has_any(&[Kind::Uninitialised, Kind::MissingReturn, Kind::Unsteady]) =>
            {
                -3
            }
            Mends::Unset => 1,
        })
    }
}

/// The changes to a program, the likeliest first.
pub fn ranked(subject: &Subject, symptoms: &Symptoms) -> Vec<Change> {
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
    let by_statement: Vec<i32> = statements
        .map(|id| statement_penalty(subject, id, &suspects))
        .collect();

    let mut scored = Vec::new();
    for change in changes::all(subject) {
        let Some(steps) = symptoms.steps_against(change.mends) else {
            continue;
        };
        let mut penalty =
            STEP * (change.need as i32 + steps) + by_statement[code.owner(change.focus)];
        if symptoms.lines.contains(&code.line(change.focus)) {
            penalty -= STEP;
        }
        // Outside a function, a change to C++ needs a build of its own, which costs a hundred others.
        let is_outside = !code.block_of(code.owner(change.focus)).is_run;
        let is_indicated = change.mends != Mends::Logic && steps <= 0;
        if code.language == Language::Cpp && is_outside && !is_indicated {
            penalty += 3 * STEP;
        }
        scored.push((penalty, change));
    }
    scored.sort_by_key(|(penalty, _)| *penalty);
    scored.into_iter().map(|(_, change)| change).collect()
}

/// The penalty for any change in this statement. `suspects` are the variables on the lines that
/// findings name, and a statement that uses one is favoured.
fn statement_penalty(subject: &Subject, id: usize, suspects: &BTreeSet<&str>) -> i32 {
    let code = &subject.code;
    let is_input_or_output = code.function_of(id).is_some_and(|function| {
        let mut tokens = code.statement(function).tokens.clone();
        let is_main_part = code
            .own_tokens(function)
            .any(|it| is_among(code.text(it), "main solve run"));
        !is_main_part && tokens.any(|it| is_among(code.text(it), INPUT_OUTPUT_WORDS))
    });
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

/// The sources that have been put forward, so that none is tried twice.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    /// Records a candidate's source, and tells whether this is the first time.
    pub fn is_new(&mut self, candidate: &Candidate) -> bool {
        let mut hasher = DefaultHasher::new();
        // Spaces inside a line tell nothing apart, but those that indent Python do.
        for line in candidate.draft.text.lines() {
            (line.len() - line.trim_start().len()).hash(&mut hasher);
            let is_literal = line.contains(['"', '\'']);
            line.bytes()
                .filter(|&it| is_literal || it != b' ')
                .for_each(|byte| hasher.write_u8(byte));
        }
        self.0.insert(hasher.finish())
    }
}
