//! Value against position: each run a coloured line, and the proof marked.

use super::sweep::Sweep;
use crate::render::canvas::{CHARACTER, COLOURS, Canvas, Key};
use crate::render::chart::{Axes, Chart, Marks};
use crate::render::words::{counted, grouped};

/// A summary's line has at most this many points: about one for every two pixels.
const LINE_POINTS: usize = 400;
/// A summary has at most this many bars, so that each is a pixel wide on a phone.
const BARS: usize = 200;

pub fn draw(sweep: &Sweep, canvas: &mut Canvas) {
    let stepped = sweep.stepped();
    if stepped == sweep.values.len() {
        return every_value(sweep, canvas);
    }
    // Later values never move earlier ones, so the first steps are a sweep of their own.
    let start = Sweep::new(sweep.values[..stepped].to_vec(), sweep.ties);
    canvas.during(0..=stepped, |canvas| {
        every_value(&start, canvas);
        canvas.paragraph(
            "note",
            &format!("The first {stepped} values. The last step shows all."),
        );
    });
    canvas.since(stepped + 1, |canvas| summary(sweep, canvas));
}

fn every_value(sweep: &Sweep, canvas: &mut Canvas) {
    let (len, chart) = (sweep.values.len(), value_chart(sweep, canvas));
    let at = |index: usize| chart.at(index, sweep.values[index]);
    let labels: Vec<String> = sweep.values.iter().map(i64::to_string).collect();
    let widest = labels.iter().map(String::len).max().unwrap_or(0).max(2);
    let disc = widest as f64 * CHARACTER / 2.0 + 4.0;
    let labelled = widest <= 3 && 2.0 * disc + 6.0 <= chart.slot;
    let radius = if labelled {
        disc
    } else {
        (chart.slot / 3.0).clamp(2.0, 5.0)
    };

    canvas.since(len + 1, |canvas| {
        canvas.line("proof", sweep.proof.iter().map(|&i| at(i)))
    });
    for (run, indices) in sweep.runs.iter().enumerate() {
        canvas.coloured(run, |canvas| {
            for pair in indices.windows(2) {
                canvas.since(pair[1] + 1, |canvas| {
                    canvas.line("run", [at(pair[0]), at(pair[1])])
                });
            }
        });
    }
    for (index, label) in labels.iter().enumerate() {
        let (x, y) = at(index);
        canvas.during(0..=index, |canvas| canvas.circle("ghost", (x, y), radius));
        canvas.coloured(sweep.run_of[index], |canvas| {
            let step = index + 1;
            canvas.during(step..=step, |canvas| {
                canvas.circle("focus", (x, y), radius + 8.0)
            });
            let class = if labelled { "disc" } else { "solid" };
            canvas.since(step, |canvas| canvas.circle(class, (x, y), radius));
        });
        if labelled {
            canvas.text("value middle", (x, y + 4.0), label);
        }
    }
    canvas.since(len + 1, |canvas| {
        for &index in &sweep.proof {
            canvas.circle("ring", at(index), radius + if labelled { 4.0 } else { 2.5 });
        }
    });

    canvas.legend(keys((0..sweep.runs.len()).take(COLOURS)));
    if sweep.runs.len() > COLOURS {
        canvas.paragraph("note", "Later runs repeat the colours.");
    }
}

fn summary(sweep: &Sweep, canvas: &mut Canvas) {
    let chart = value_chart(sweep, canvas);
    let most = chart.density(canvas, sweep.values.iter().copied());
    let line = |indices: &[usize]| -> Vec<_> {
        let chosen = spread(indices.len(), LINE_POINTS).map(|place| indices[place]);
        chosen
            .map(|index| chart.at(index, sweep.values[index]))
            .collect()
    };
    let drawn = spread(sweep.runs.len(), COLOURS);
    canvas.line("proof", line(&sweep.proof));
    for (colour, run) in drawn.clone().enumerate() {
        let points = line(&sweep.runs[run]);
        canvas.coloured(colour, |canvas| {
            canvas.circle("solid", points[0], 3.5);
            canvas.line("run", points);
        });
    }
    canvas.legend(keys(drawn.clone()));
    canvas.paragraph(
        "note",
        &format!(
            "Drawn: {} of {}, each through at most {LINE_POINTS} of its values. The shading \
             counts all values, up to {} a square.",
            drawn.len(),
            counted(sweep.runs.len(), "run"),
            grouped(most)
        ),
    );
    canvas.take(8.0);
    run_lengths(sweep, canvas);
}

fn run_lengths(sweep: &Sweep, canvas: &mut Canvas) {
    let lengths: Vec<i64> = sweep.runs.iter().map(|run| run.len() as i64).collect();
    let longest = |lengths: &[i64]| lengths.iter().copied().max().unwrap_or(0);
    let per_bar = lengths.len().div_ceil(BARS);
    let across = match per_bar {
        1 => "run".into(),
        _ => format!("run (a bar is the longest of {})", grouped(per_bar)),
    };
    let axes = Axes {
        across: &across,
        len: lengths.len(),
        up: "length",
        values: 0..=longest(&lengths),
        height: 110.0,
        marks: Marks::Bars { headroom: 6.0 },
    };
    let chart = Chart::new(canvas, axes);
    let bars = lengths.chunks(per_bar).enumerate().map(|(bar, lengths)| {
        let first = bar * per_bar;
        let middle = (chart.x(first) + chart.x(first + lengths.len() - 1)) / 2.0;
        let half = (lengths.len() as f64 * chart.slot * 0.4).min(24.0);
        (
            (middle - half, chart.bottom),
            (middle + half, chart.y(longest(lengths))),
        )
    });
    canvas.boxes("ghost", bars);
}

fn value_chart(sweep: &Sweep, canvas: &mut Canvas) -> Chart {
    let values = || sweep.values.iter().copied();
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let axes = Axes {
        across: "position",
        len: sweep.values.len(),
        up: "value",
        values: low..=high,
        height: if low == high { 100.0 } else { 300.0 },
        marks: Marks::Dots,
    };
    Chart::new(canvas, axes)
}

/// Keys for these runs, in the palette's order, and for the proof.
fn keys(runs: impl Iterator<Item = usize>) -> impl Iterator<Item = Key> {
    let runs = runs.enumerate().map(|(colour, run)| Key {
        class: format!("run c{colour}"),
        meaning: format!("run {}", run + 1),
    });
    runs.chain([Key {
        class: "proof".into(),
        meaning: "proof: no two can share a run".into(),
    }])
}

/// At most `most` indices below `len`, evenly spaced, with the first and the last.
fn spread(len: usize, most: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let count = len.min(most);
    (0..count).map(move |k| k * (len - 1) / (count - 1).max(1))
}
