//! What a report shows of one run: what went in, what came out, and what is wrong with that.

use super::excerpt::{self, Focus};
use super::model::{Block, Content, Line, Listing, Medium};
use super::reason::reason;
use crate::judge::check::Mismatch;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, Problem, Verdict, format};

/// The failure that a test of the whole suite ended on.
pub fn failing(assessment: &Assessment, attempt: &Attempt) -> Vec<Block> {
    let mut listings = vec![input(attempt)];
    // What a program printed before it crashed or was stopped tells little.
    let has_outputs = attempt.mismatch.is_some();
    if has_outputs {
        listings.extend(outputs_of(assessment, attempt));
    }
    let mut blocks = vec![Block::Listings(listings)];
    if has_outputs {
        blocks.push(legend(true));
        blocks.extend(note_on_final_spaces(&attempt.run.stdout));
    }
    blocks.extend(errors(excerpt::of_stderr(&attempt.run.stderr)));
    blocks.push(Block::Paragraph(reason(assessment, attempt)));
    blocks
}

/// A run that the student has asked to see, with its output whether it passed or not.
pub fn requested(assessment: &Assessment, attempt: &Attempt, medium: Medium) -> Vec<Block> {
    let mut listings = vec![input(attempt)];
    listings.extend(outputs_of(assessment, attempt));
    let mut blocks = vec![Block::Listings(listings)];

    let run = &attempt.run;
    if medium == Medium::Browser {
        let stdout = String::from_utf8_lossy(&run.stdout);
        if !excerpt::fits(&stdout) {
            blocks.push(listing(Content::WholeOutput, excerpt::scrolled(&stdout)));
        }
        blocks.extend(errors(excerpt::scrolled(&run.stderr)));
    } else {
        blocks.extend(errors(excerpt::of_stderr(&run.stderr)));
    }
    if attempt.verdict != Verdict::Accepted {
        blocks.push(Block::Paragraph(reason(assessment, attempt)));
    }
    blocks
}

/// The note that explains the signs in the outputs, and their mark if one `has_difference`.
pub fn legend(has_difference: bool) -> Block {
    let mut legend = "· is a space and ↵ the end of a line.".to_owned();
    if has_difference {
        legend += " The first difference is marked.";
    }
    Block::Note(legend)
}

/// A note for an `output` with a space at a line's end, which looks like a difference and is none.
fn note_on_final_spaces(output: &[u8]) -> Option<Block> {
    let output = String::from_utf8_lossy(output);
    let has_final_space = output.lines().any(|line| line.ends_with(' '));
    has_final_space.then(|| Block::Note("A space at the end of a line is no fault.".into()))
}

/// A listing that stands alone.
pub fn listing(content: Content, lines: Vec<Line>) -> Block {
    Block::Listings(vec![Listing { content, lines }])
}

/// The answer to `values` and a program's `output`, each around their first difference.
pub fn outputs(
    problem: &dyn Problem,
    values: &[i64],
    output: &[u8],
    mismatch: Option<&Mismatch>,
) -> [Listing; 2] {
    let answer = problem.answer(values);
    let mut in_answer = Focus::default();
    let mut in_output = Focus::default();
    if let Some(Mismatch { difference, .. }) = mismatch {
        // All words before the first difference agree, so it has the same number in both texts.
        let lines_above = answer.iter().take(difference.line - 1);
        let index = lines_above.flatten().count() + difference.position - 1;
        // Where a line has ended, the next word is not the one that differs.
        let focus = |is_marked| Focus { index, is_marked };
        in_answer = focus(difference.expected.is_some());
        in_output = focus(difference.found.is_some());
    }
    let expected = Listing {
        content: Content::Expected,
        lines: excerpt::around(&format::answer(&answer), in_answer),
    };
    let printed = Listing {
        content: Content::Output,
        lines: match output {
            [] => vec![Line::plain("(nothing)")],
            _ => excerpt::around(&String::from_utf8_lossy(output), in_output),
        },
    };
    [expected, printed]
}

fn outputs_of(assessment: &Assessment, attempt: &Attempt) -> [Listing; 2] {
    let problem = assessment.rules.suite.problem;
    let mismatch = attempt.mismatch.as_ref();
    outputs(problem, &attempt.values, &attempt.run.stdout, mismatch)
}

fn input(attempt: &Attempt) -> Listing {
    Listing {
        content: Content::Input,
        lines: excerpt::start(&format::input(&attempt.values)),
    }
}

fn errors(lines: Vec<Line>) -> Option<Block> {
    (!lines.is_empty()).then(|| listing(Content::Errors, lines))
}
