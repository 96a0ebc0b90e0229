//! The passes and the proof, for a terminal.

use super::sweep::Sweep;
use crate::render::screen::{Cell, Screen};
use crate::render::words::{counted, grouped};

pub fn print(sweep: &Sweep, screen: &mut Screen) {
    let shown = screen.steps(sweep.runs.len(), |screen, run| pass(sweep, run, screen));
    if shown < sweep.runs.len() {
        later_passes(sweep, shown, screen);
    }

    screen.heading("Proof that no fewer runs will do");
    let columns = sweep.proof.iter().enumerate().map(|(run, &index)| {
        [
            Cell::faint(index + 1),
            Cell::coloured(sweep.values[index], run),
        ]
    });
    screen.table(["position", "value"], columns);
    screen.paragraph(&sweep.why_fewest());
}

/// The values that a pass walks, in their order, each in the row of its fate.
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
