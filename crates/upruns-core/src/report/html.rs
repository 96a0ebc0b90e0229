//! The report of `test` as a piece of HTML, for a student's page. It gives no method away.
//!
//! It has no style and no `h1`, and all of its text is escaped. A quoted line of the source has
//! the attribute `data-line`.

use super::excerpt;
use super::reason::reason;
use crate::judge::check::Mismatch;
use crate::judge::failure::Failure;
use crate::judge::findings::Finding;
use crate::judge::{Assessment, Problem, Verdict, format};
use crate::program::{CompileError, Description};
use crate::render::words::{escape_html, grouped};

/// The verdict, what to look at, the failing input and the score.
pub fn assessment(assessment: &Assessment) -> String {
    let mut html = headline(assessment);
    for it in &assessment.findings {
        html += &finding(&assessment.program, it);
    }
    if let Some(it) = &assessment.failure {
        html += &failure(assessment, it);
    }
    html += &score(assessment);
    for note in &assessment.notes {
        html += &format!("<p class=\"note\">{}</p>\n", sentence(note));
    }
    html
}

/// The report on a source that does not build.
pub fn compile_error(error: &CompileError) -> String {
    let message = format!("<pre>{}</pre>\n", escape_html(&error.message));
    "<p class=\"verdict bad\"><strong>The program does not compile.</strong></p>\n".to_owned()
        + &section("compiler", "The compiler's first error", &message)
}

/// A line of the source with its number, or nothing if there is no such line.
pub fn source_line(program: &Description, number: usize) -> String {
    match program.source.as_ref().and_then(|it| it.line(number)) {
        Some(line) => format!(
            "<pre class=\"source\" data-line=\"{number}\">\
             <span class=\"number\">{number}</span> <code>{}</code></pre>\n",
            escape_html(&excerpt::of_source(line))
        ),
        None => String::new(),
    }
}

/// `body`, which is HTML, under a heading.
pub fn section(class: &str, title: &str, body: &str) -> String {
    let title = escape_html(title);
    format!("<section class=\"{class}\">\n<h2>{title}</h2>\n{body}</section>\n")
}

/// A message from the judge as HTML, with a capital and a full stop. What it quotes between
/// backticks is set as code.
pub fn sentence(message: &str) -> String {
    let mut chars = message.trim_end_matches('.').chars();
    let first = chars.next().unwrap_or(' ').to_ascii_uppercase();
    let text = escape_html(&format!("{first}{}.", chars.as_str()));

    let mut html = String::new();
    let mut rest = text.as_str();
    while let Some((before, opened)) = rest.split_once('`')
        && let Some((quoted, after)) = opened.split_once('`')
    {
        html += &format!("{before}<code>{quoted}</code>");
        rest = after;
    }
    html + rest
}

fn headline(assessment: &Assessment) -> String {
    let (class, text) = match (&assessment.failure, assessment.score()) {
        (Some(failure), _) => {
            let n = grouped(failure.attempt.values.len());
            ("bad", format!("{} at N = {n}", assessment.verdict()))
        }
        (None, Some(_)) => {
            let max_n = grouped(assessment.rules.suite.max_n);
            ("good", format!("accepted, for N up to {max_n}"))
        }
        (None, None) => ("good", "accepted".into()),
    };
    let text = sentence(&text);
    format!("<p class=\"verdict {class}\"><strong>{text}</strong></p>\n")
}

/// The section for one finding, with its line of the source.
pub(super) fn finding(program: &Description, finding: &Finding) -> String {
    let mut title = String::from("Something to look at");
    let mut body = String::new();
    if let Some(line) = finding.line {
        title = format!("Look at line {line}");
        body += &source_line(program, line);
    }
    body += &format!("<p>{}</p>\n", sentence(&finding.message));
    section("finding", &title, &body)
}

fn failure(assessment: &Assessment, failure: &Failure) -> String {
    let problem = assessment.rules.suite.problem;
    let attempt = &failure.attempt;
    let mut body = String::new();
    if let Some(mistake) = failure.mistake {
        let symptom = escape_html(mistake.symptom.unwrap_or(mistake.description));
        body += &format!("<p class=\"mistake\">The program {symptom}.</p>\n");
    }
    body += "<div class=\"texts\">\n";
    let input = excerpt::start(&format::input(&attempt.values));
    body += &figure("input", "Input", &escape_html(&input.join("\n")));
    // What a program printed before it crashed or was stopped tells little.
    if let Some(mismatch) = &attempt.mismatch {
        body += &outputs(problem, &attempt.values, &attempt.run.stdout, mismatch);
    }
    body += "</div>\n";
    let stderr = excerpt::of_stderr(&attempt.run.stderr).join("\n");
    if !stderr.is_empty() {
        body += &figure("stderr", "Standard error", &escape_html(&stderr));
    }
    for line in reason(assessment, attempt) {
        body += &format!("<p class=\"reason\">{}</p>\n", sentence(&line));
    }
    let title = if failure.is_smallest(problem) {
        "The shortest input that fails"
    } else {
        "An input that fails"
    };
    section("failure", title, &body)
}

/// The answer and the output, each around the first word in which they differ.
pub(super) fn outputs(
    problem: &dyn Problem,
    values: &[i64],
    stdout: &[u8],
    mismatch: &Mismatch,
) -> String {
    let answer = problem.answer(values);
    // All words before the first difference agree, so it has the same number in both texts.
    let lines_above = answer.iter().take(mismatch.difference.line - 1);
    let focus = lines_above.flatten().count() + mismatch.difference.position - 1;
    // Where a line has ended, the next word is not the one that differs.
    let shown = |text: &str, has_word: bool| {
        if has_word {
            marked(text, focus)
        } else {
            escape_html(&excerpt::around(text, focus).join("\n"))
        }
    };
    let difference = &mismatch.difference;
    let expected = shown(&format::answer(&answer), difference.expected.is_some());
    let output = match stdout {
        [] => "(nothing)".into(),
        stdout => shown(&String::from_utf8_lossy(stdout), difference.found.is_some()),
    };
    figure("expected", "Expected", &expected) + &figure("output", "Output", &output)
}

/// An excerpt of `text` as HTML, with its word number `focus` marked.
fn marked(text: &str, focus: usize) -> String {
    // Two characters for private use hold the mark's place while the text is cut and escaped.
    const START: &str = "\u{e000}";
    const END: &str = "\u{e001}";
    let mut text = text.replace(START, "\u{fffd}").replace(END, "\u{fffd}");
    if let Some(word) = text.split_ascii_whitespace().nth(focus) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let marked = format!("{START}{word}{END}");
        text.replace_range(start..start + word.len(), &marked);
    }
    let mut html = escape_html(&excerpt::around(&text, focus).join("\n"));
    if html.contains(START) && !html.contains(END) {
        html += END;
    }
    html.replace(START, "<mark>").replace(END, "</mark>")
}

/// Preformatted `html` under a caption.
pub(super) fn figure(class: &str, caption: &str, html: &str) -> String {
    format!(
        "<figure class=\"{class}\"><figcaption>{caption}</figcaption><pre>{html}</pre></figure>\n"
    )
}

fn score(assessment: &Assessment) -> String {
    let Some(score) = assessment.score() else {
        return String::new();
    };
    let mut table = String::from(
        "<table>\n<thead><tr><th>Inputs</th><th>Verdict</th>\
         <th class=\"points\">Points</th></tr></thead>\n<tbody>\n",
    );
    for &(group, verdict) in &assessment.card.groups {
        let (class, earned) = match verdict {
            Verdict::Accepted => ("good", group.points),
            _ => ("bad", 0),
        };
        table += &format!(
            "<tr><td>{}</td><td class=\"{class}\">{verdict}</td>\
             <td class=\"points\">{earned} of {}</td></tr>\n",
            escape_html(&group.limit.to_string().replace("<=", "≤")),
            group.points
        );
    }
    table += &format!(
        "</tbody>\n</table>\n<p class=\"note\">A group gives its points only if every input in it \
         is solved. N was at most {}, and each input had {} s.</p>\n",
        grouped(assessment.rules.suite.max_n),
        assessment.time_limit.as_secs_f64()
    );
    section("score", &format!("Score: {score} of 100"), &table)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_sets_its_quotes_as_code() {
        assert_eq!(sentence("not `<` but `"), "Not <code>&lt;</code> but `.");
    }

    #[test]
    fn one_word_is_marked_and_all_stays_text() {
        assert_eq!(marked("1 <b> 3\n", 1), "1·<mark>&lt;b&gt;</mark>·3↵");
        assert_eq!(marked("\u{e000}", 1), "\u{fffd}");
        assert!(marked(&"7".repeat(500), 0).ends_with("7...</mark>"));
    }
}
