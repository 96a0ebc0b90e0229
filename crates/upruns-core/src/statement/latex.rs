//! The statement in LaTeX, for the Kattis formats.

use super::content::{SCORING, Statement};

/// The statement without its samples and its limits on time and memory, which the judge adds.
/// It has the table of scoring groups if `is_scored`.
pub fn latex(statement: &Statement, is_scored: bool) -> String {
    let Statement {
        title,
        task,
        input,
        output,
        credit,
        link,
        ..
    } = statement;
    let scoring = if is_scored { &scoring(statement) } else { "" };
    format!(
        r"\problemname{{{title}}}

{task}

\section*{{Input}}
{input}

\section*{{Output}}
{output}

{scoring}\section*{{Origin}}
{credit}

\noindent\url{{{link}}}
"
    )
}

fn scoring(statement: &Statement) -> String {
    let row = |cells: &[String; 3]| cells.join(" & ") + " \\\\ \\hline\n";
    let rows: String = statement.groups.iter().map(row).collect();
    format!(
        r"\section*{{Scoring}}
{SCORING}

\medskip\noindent
\begin{{tabular}}{{|l|l|l|}}
\hline
{rows}\end{{tabular}}

"
    )
}
