//! The sweep, value by value, for a page.

use super::sweep::Sweep;
use crate::render::trace::{Entry, Line, Story};
use crate::render::words::counted;

pub fn story(sweep: &Sweep) -> Story {
    let stepped = sweep.stepped();
    let mut sentences = vec![
        "One sweep does all the passes at once: each value joins the first run that it can \
         follow. Step on with the buttons or the arrow keys."
            .to_owned(),
    ];
    sentences.extend((0..stepped).map(|index| placement(sweep, index)));
    sentences.push(match sweep.values.len() - stepped {
        0 => sweep.why_fewest(),
        rest => format!(
            "Left out: the steps for {}, which go the same way. {}",
            counted(rest, "later value"),
            sweep.why_fewest()
        ),
    });

    // The stepped values reach no later run than this, and no later place in a run.
    let lines = sweep
        .runs
        .iter()
        .take(stepped)
        .enumerate()
        .map(|(colour, run)| Line {
            entries: (run.iter().take(stepped))
                .map(|&index| Entry {
                    value: sweep.values[index],
                    colour,
                    step: index.min(stepped) + 1,
                })
                .collect(),
            left_out: run.len().saturating_sub(stepped),
        });
    Story {
        sentences,
        lines: lines.collect(),
        lines_left_out: sweep.runs.len().saturating_sub(stepped),
    }
}

/// Why the value at `index` joins its run.
fn placement(sweep: &Sweep, index: usize) -> String {
    let (value, run, rises) = (sweep.values[index], sweep.run_of[index], sweep.rises());
    let end_of = |run: usize| {
        let latest = sweep.runs[run]
            .iter()
            .take_while(|&&other| other < index)
            .last();
        latest.map(|&other| sweep.values[other])
    };
    let refused = match run.checked_sub(1).and_then(end_of) {
        None => String::new(),
        Some(end) if run == 1 => {
            format!(" Pass 1 sends it to the camp: it is not {rises} {end}, the end of run 1.")
        }
        Some(end) => format!(
            " Passes 1 to {run} send it to the camp: it is not {rises} {end}, the lowest end of \
             their runs."
        ),
    };
    let pass = run + 1;
    let kept = match end_of(run) {
        None => format!("It is the first value that pass {pass} meets, so it opens run {pass}."),
        Some(end) => {
            format!("It is {rises} {end}, the end of run {pass}, so pass {pass} keeps it.")
        }
    };
    format!("Position {} holds {value}.{refused} {kept}", index + 1)
}
