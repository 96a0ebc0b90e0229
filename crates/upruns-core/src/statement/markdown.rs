//! The statement in Markdown, with `$math$`.

use super::content::{SCORING, Sample, Statement};

/// Without the title, which judges keep apart. Each has its own markup for samples, so `sample`
/// writes one, given its number.
pub fn markdown(statement: &Statement, sample: impl Fn(usize, &Sample) -> String) -> String {
    let Statement {
        limits,
        task,
        input,
        output,
        credit,
        link,
        ..
    } = statement;
    let samples = (1..).zip(&statement.samples);
    let samples: String = samples
        .map(|(number, it)| sample(number, it) + "\n\n")
        .collect();
    let row = |cells: &[String; 3]| format!("| {} |\n", cells.join(" | "));
    let header = row(&statement.groups[0]);
    let rows: String = statement.groups[1..].iter().map(row).collect();
    format!(
        "{task}

{limits}

## Input

{input}

## Output

{output}

## Samples

{samples}## Scoring

{SCORING}

{header}|---|---|---|
{rows}
## Origin

{credit}

<{link}>
"
    )
}
