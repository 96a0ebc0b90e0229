//! Shows the passes, the sweep and the proof in a terminal.

use super::sweep::Sweep;
use crate::render::screen::{Cell, Screen};
use crate::render::words::{counted, grouped};

/// How many steps of the sweep are shown: enough to see its rule.
const SWEEP_STEPS: usize = 12;

/// Prints as many passes as fit, then the sweep, then the proof.
pub fn print(sweep: &Sweep, screen: &mut Screen) {
    let shown = screen.steps(sweep.runs.len(), |screen, run| {
        print_pass(sweep, run, screen)
    });
    if shown < sweep.runs.len() {
        print_later_passes(sweep, shown, screen);
    }
    print_sweep(sweep, screen);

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
fn print_pass(sweep: &Sweep, run: usize, screen: &mut Screen) {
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
        screen.table(["kept"], columns);
        return;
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

/// Sums up the passes after the first `shown`, by how many values each keeps.
fn print_later_passes(sweep: &Sweep, shown: usize, screen: &mut Screen) {
    let rest = &sweep.runs[shown..];
    let shortest = rest.iter().map(Vec::len).min().unwrap_or(0);
    let longest = rest.iter().map(Vec::len).max().unwrap_or(0);
    screen.heading(&format!("Left out: {}", counted(rest.len(), "later run")));
    let columns = rest
        .iter()
        .enumerate()
        .map(|(later, run)| [Cell::faint(shown + later + 1), Cell::plain(run.len())]);
    screen.table(["pass", "keeps"], columns);
    screen.paragraph(&format!(
        "The shortest has {} and the longest {}. `upruns solve` prints them all.",
        counted(shortest, "value"),
        grouped(longest),
    ));
}

/// The runs' last values after each of the first steps.
fn print_sweep(sweep: &Sweep, screen: &mut Screen) {
    screen.heading("The same runs in one sweep");
    screen.paragraph(&format!(
        "Up to N passes take quadratic time, but one sweep is enough. Each value joins the first \
         run where it is {} the last value, or else opens a new run. The run before has just \
         refused it, so the runs' last values {} from one run to the next. That order lets \
         binary search find each value's run. Here are the last values after each step, with the \
         new one in brackets:",
        sweep.comparison(),
        sweep.falling_words()
    ));
    let mut rows = Vec::new();
    for step in 1..=sweep.values.len().min(SWEEP_STEPS) {
        rows.push((format!("step {step}"), last_values_after(sweep, step)));
    }
    let rest = sweep.values.len() - screen.rows(&rows);
    if rest > 0 {
        screen.paragraph(&format!("  and {}", counted(rest, "more step")));
    }
}

/// The last value of each run that is open after `step`, with the newest in brackets.
fn last_values_after(sweep: &Sweep, step: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    for run in 0.. {
        let Some(index) = sweep.last_of(run, step) else {
            break;
        };
        let value = sweep.values[index];
        if index + 1 == step {
            cells.push(Cell::coloured(format!("[{value}]"), run));
        } else {
            cells.push(Cell::plain(format!("{value} ")));
        }
    }
    cells
}
