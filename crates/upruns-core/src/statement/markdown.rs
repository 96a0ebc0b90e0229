//! The statement in Markdown, with `$math$`.

use super::content::{SCORING, Sample, Statement};

/// The statement without its title, which judges store apart. Each judge has its own syntax for
/// samples, so `write_sample` writes one, given its number from 1.
pub fn markdown(statement: &Statement, write_sample: impl Fn(usize, &Sample) -> String) -> String {
    let Statement {
        limits,
        task,
        input,
        output,
        credit,
        link,
        ..
    } = statement;
    let mut samples = String::new();
    for (number, sample) in (1..).zip(&statement.samples) {
        samples += &write_sample(number, sample);
        samples += "\n\n";
    }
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
