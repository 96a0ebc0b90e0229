//! The passes, the sweep and the proof, for a terminal.

use super::sweep::Sweep;
use crate::render::screen::{Cell, Screen};
use crate::render::words::{counted, grouped};

/// Enough steps of the sweep to see its rule.
const SWEEP_STEPS: usize = 12;

pub fn print(sweep: &Sweep, screen: &mut Screen) {
    let shown = screen.steps(sweep.runs.len(), |screen, run| pass(sweep, run, screen));
    if shown < sweep.runs.len() {
        later_passes(sweep, shown, screen);
    }
    one_sweep(sweep, screen);

    screen.heading("Proof that no fewer runs will do");
    let columns = sweep.proof.iter().enumerate().map(|(run, &index)| {
        [
            Cell::faint(index + 1),
            Cell::coloured(sweep.values[index], run),
        ]
    });
    screen.table(["position", "value"], columns);
    screen.paragraph(&sweep.why_fewest(", as above"));
}

/// The values that a pass walks, in their order, each in the row `kept` or `camp`.
fn pass(sweep: &Sweep, run: usize, screen: &mut Screen) {
    let walked: Vec<usize> = (0..sweep.values.len())
        .filter(|&index| sweep.run_of[index] >= run)
        .collect();
    let kept = sweep.runs[run].len();
    screen.heading(&format!(
        "Pass {} keeps {} of {}",
        run + 1,
        grouped(kept),
        counted(walked.len(), "value")
    ));
    let value = |index: usize| sweep.values[index];
    if kept == walked.len() {
        let columns = walked
            .iter()
            .map(|&index| [Cell::coloured(value(index), run)]);
        return screen.table(["kept"], columns);
    }
    let columns = walked.iter().map(|&index| {
        if sweep.run_of[index] == run {
            [Cell::coloured(value(index), run), Cell::default()]
        } else {
            [Cell::default(), Cell::plain(value(index))]
        }
    });
    screen.table(["kept", "camp"], columns);
}

fn later_passes(sweep: &Sweep, shown: usize, screen: &mut Screen) {
    let rest = &sweep.runs[shown..];
    let (shortest, longest) = (
        rest.iter().map(Vec::len).min(),
        rest.iter().map(Vec::len).max(),
    );
    screen.heading(&format!("Left out: {}", counted(rest.len(), "later run")));
    let columns = (rest.iter().enumerate())
        .map(|(later, run)| [Cell::faint(shown + later + 1), Cell::plain(run.len())]);
    screen.table(["pass", "keeps"], columns);
    screen.paragraph(&format!(
        "The shortest has {} and the longest {}. `upruns solve` prints them all.",
        counted(shortest.unwrap_or(0), "value"),
        grouped(longest.unwrap_or(0)),
    ));
}

/// The runs' last values after each of the first steps.
fn one_sweep(sweep: &Sweep, screen: &mut Screen) {
    screen.heading("The same runs in one sweep");
    screen.paragraph(&format!(
        "Up to N passes take quadratic time, but one sweep is enough. Each value joins the first \
         run where it is {} the last value, or else opens a new run. The run before has just \
         refused it, so the runs' last values {} from one run to the next. That order lets \
         binary search find each value's run. Here are the last values after each step, with the \
         new one in brackets:",
        sweep.rises(),
        sweep.falls()
    ));
    let rows = (0..sweep.values.len().min(SWEEP_STEPS)).map(|index| {
        let lasts = (0..).map_while(|run| Some((run, sweep.last_of(run, index + 1)?)));
        let cells = lasts.map(|(run, last)| match run == sweep.run_of[index] {
            true => Cell::coloured(format!("[{last}]"), run),
            false => Cell::plain(format!("{last} ")),
        });
        (format!("step {}", index + 1), cells.collect())
    });
    let rest = sweep.values.len() - screen.rows(&Vec::from_iter(rows));
    if rest > 0 {
        screen.paragraph(&format!("  and {}", counted(rest, "more step")));
    }
}
