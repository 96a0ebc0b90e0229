//! What a search has to tell the student, short of the change itself. It names no flag or command,
//! since a page shows it too.

use crate::judge::Assessment;
use crate::judge::facts::Limit;
use crate::program::Language;
use crate::repair::{
    Difference, Ending, LARGEST_SOURCE, Lead, Outcome, Search, Shortfall, Strength,
};

/// The words for one search.
pub struct Advice {
    /// The outcome in a sentence or two.
    pub summary: String,
    /// The lines of the source that it is about, from 1.
    pub lines: Vec<usize>,
    /// Paragraphs that follow those lines.
    pub remarks: Vec<String>,
}

impl Advice {
    pub fn of(assessment: &Assessment, search: &Search) -> Self {
        let lines = match &search.outcome {
            Outcome::Refused(hazard) => vec![hazard.line],
            _ => search.lead().map_or(Vec::new(), |lead| lead.lines.clone()),
        };
        let mut remarks = Vec::new();
        if let Outcome::NoFix(shortfall) = &search.outcome {
            remarks.extend(what_works(&shortfall.strengths));
            remarks.push(why_it_stopped(search.tried, shortfall.ending));
            // Python needs no building, so it loses little.
            if search.was_unbatched && assessment.program.language != Some(Language::Python) {
                remarks.push("So few were tried because each had to be built by itself.".into());
            }
        }
        Advice {
            summary: summary(assessment, search),
            lines,
            remarks,
        }
    }
}

fn summary(assessment: &Assessment, search: &Search) -> String {
    match &search.outcome {
        Outcome::Passes if assessment.findings.is_empty() => {
            "The program passes every test, so there is nothing to change.".into()
        }
        Outcome::Passes => "The program passes every test, so no changes were tried. But testing \
                            it found something to look at."
            .into(),
        Outcome::Refused(hazard) => format!(
            "No changes were tried, because line {} {}, and a changed program could do that to \
             the wrong ones. Take that out and ask again.",
            hazard.line, hazard.action
        ),
        Outcome::TooLong { line } => format!(
            "No changes were tried, because the source is too long: it passes {} kB on line \
             {line}. Take out what the program does not use, and ask again.",
            LARGEST_SOURCE / 1000
        ),
        Outcome::Fix(lead) => format!("{} makes every test pass.", change(assessment, lead)),
        Outcome::NoFix(shortfall) => summary_without_fix(assessment, shortfall),
    }
}

fn summary_without_fix(assessment: &Assessment, shortfall: &Shortfall) -> String {
    const SLOW: &str = "its method is too slow: its time grows much faster than the list does.";
    let change = shortfall.partial.as_ref().map(|it| change(assessment, it));
    match (change, shortfall.ending) {
        (None, Ending::SlowMethod) => {
            format!("The program's answers are right wherever it ends in time. But {SLOW}")
        }
        (Some(change), Ending::SlowMethod) => {
            format!(
                "{change} makes the answers right on short lists. But more is wrong, for {SLOW}"
            )
        }
        (Some(change), _) => format!(
            "{change} mends the smallest failures, and breaks none of the inputs that were tried. \
             But more is wrong: the program then still fails other tests."
        ),
        (None, _) => "No small change was found that makes every test pass. The fault may be \
                      larger than a few lines, or it may lie in the idea."
            .into(),
    }
}

/// A change and its lines, as the start of a sentence.
fn change(assessment: &Assessment, lead: &Lead) -> String {
    let noun = if lead.lines.len() == 1 {
        "line"
    } else {
        "lines"
    };
    let numbers = listed(lead.lines.iter().map(usize::to_string).collect());
    if Difference::between(assessment.program.text(), &lead.source).only_adds() {
        format!("A small addition next to {noun} {numbers}")
    } else {
        format!("A small change on {noun} {numbers}")
    }
}

fn what_works(strengths: &[Strength]) -> Option<String> {
    let inputs = strengths.iter().map(|strength| match strength {
        Strength::ShorterThan(2) => "one value".into(),
        Strength::ShorterThan(length) => format!("fewer than {length} values"),
        Strength::DistinctValues => "no equal values".into(),
        Strength::Rising => "a few values in increasing order".into(),
        Strength::Falling => "a few values in decreasing order".into(),
        Strength::Group(Limit::Length(most)) => format!("at most {most} values"),
        Strength::Group(Limit::Value(most)) => format!("no value above {most}"),
        Strength::Group(Limit::Valley) => "values that fall and then rise".into(),
        Strength::Group(Limit::None) => "any values".into(),
    });
    let inputs = listed(inputs.map(|it: String| format!("with {it}")).collect());
    (!strengths.is_empty()).then(|| format!("As it is, the program passes every test {inputs}."))
}

fn why_it_stopped(tried: usize, ending: Ending) -> String {
    match ending {
        Ending::OutOfChanges => format!("The changes ran out: all {tried} were tried."),
        Ending::OutOfWork => {
            format!("The work ran out after {tried} changes, with less likely ones left to try.")
        }
        Ending::SlowMethod => {
            format!("None of the {tried} likeliest changes makes it fast enough.")
        }
    }
}

/// The items as in "a, b and c".
fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} and {last}", items.join(", "))
    }
}
