//! The statement, written once in what LaTeX and Markdown share: paragraphs with `$math$`.

use super::Package;
use crate::judge::facts::{Limit, Statement};
use crate::judge::{Problem, format};

const SCORING: &str = "A group of tests gives its points only if every test in it is solved.";

struct Text {
    task: &'static str,
    input: String,
    output: &'static str,
}

/// The judge adds the samples.
pub fn latex(package: &Package, is_scored: bool) -> String {
    let Text {
        task,
        input,
        output,
    } = text(package);
    let (title, credit) = (package.problem.facts().title, credit(package.problem));
    let rows = group_rows(package, |cells| cells.join(" & ") + " \\\\ \\hline\n");
    let scoring = format!(
        r"\section*{{Scoring}}
{SCORING}

\medskip\noindent
\begin{{tabular}}{{|l|l|l|}}
\hline
Group & Points & Limit \\ \hline
{rows}\end{{tabular}}

"
    );
    let scoring = if is_scored { &scoring } else { "" };
    format!(
        r"\problemname{{{title}}}

{task}
\section*{{Input}}
{input}

\section*{{Output}}
{output}

{scoring}\section*{{Origin}}
{credit}
"
    )
}

/// With the samples, in the blocks that Hydro shows side by side.
pub fn markdown(package: &Package) -> String {
    let Text {
        task,
        input,
        output,
    } = text(package);
    let credit = credit(package.problem);
    let rows = group_rows(package, |cells| format!("| {} |\n", cells.join(" | ")));
    let samples = (1..).zip(&package.samples).map(|(number, case)| {
        let input = format::input(&case.values);
        let answer = format::answer(&package.problem.answer(&case.values));
        format!("```input{number}\n{input}```\n\n```output{number}\n{answer}```\n\n")
    });
    let samples: String = samples.collect();
    format!(
        "{task}
## Input

{input}

## Output

{output}

## Samples

{samples}## Scoring

{SCORING}

| Group | Points | Limit |
|---|---|---|
{rows}
## Origin

{credit}
"
    )
}

fn text(package: &Package) -> Text {
    let max_n = number(package.max_n);
    let count = format!(r"The first line holds an integer $N$ ($1 \le N \le {max_n}$).");
    let Statement { task, list, output } = package.problem.facts().statement;
    let input = format!("{count}\nThe second line holds {list}.");
    Text {
        task,
        input,
        output,
    }
}

fn group_rows(package: &Package, row: impl Fn([String; 3]) -> String) -> String {
    let cells = package.groups.iter().map(|group| {
        let limit = match group.scoring.limit {
            Limit::Length(most) => format!(r"$N \le {}$", number(most.min(package.max_n))),
            Limit::Value(most) => format!(r"$a_i \le {}$", number(most)),
            Limit::Valley => "The times fall, then rise; either part may be empty".into(),
            Limit::None => "No further limit".into(),
        };
        [
            group.number.to_string(),
            group.scoring.points.to_string(),
            limit,
        ]
    });
    cells.map(row).collect()
}

fn credit(problem: &'static dyn Problem) -> String {
    let facts = problem.facts();
    let author = facts
        .author
        .map(|author| format!(" Its author is {author}."));
    let license = facts
        .license
        .map(|license| format!(" It is shared under {license}."));
    format!(
        "The problem comes from {}.{}{} This wording and these tests are from upruns.",
        facts.origin,
        author.unwrap_or_default(),
        license.unwrap_or_default()
    )
}

/// With thin spaces between the thousands.
fn number(value: impl ToString) -> String {
    let mut digits = value.to_string();
    for place in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert_str(place, r"\,");
    }
    digits
}
