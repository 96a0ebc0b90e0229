//! Value against position: each run a coloured line, and the proof marked.

use super::sweep::Sweep;
use crate::render::canvas::{CHARACTER, COLOURS, Canvas, Key, Point, colour_class};
use crate::render::chart::{Axes, Chart, Marks};
use crate::render::labels::Labels;
use crate::render::words::counted;

/// Numbers on more dots than this hide the runs. Then only the current dot and the proof get theirs.
const MOST_NUMBERED: usize = 30;
/// A summary's line has at most this many points: about one for every four pixels.
const LINE_POINTS: usize = 200;
/// How many of the runs without a colour a summary draws: enough to show how they lie.
const GREY_RUNS: usize = 24;

pub fn draw(sweep: &Sweep, canvas: &mut Canvas) {
    let stepped = sweep.stepped();
    if stepped == sweep.values.len() {
        return every_value(sweep, sweep, canvas);
    }
    // Later values never move earlier ones, so the first steps are a sweep of their own.
    let start = Sweep::new(sweep.values[..stepped].to_vec(), sweep.ties);
    canvas.during(0..=stepped, |canvas| {
        every_value(&start, sweep, canvas);
        let all = counted(sweep.values.len(), "value");
        canvas.paragraph("note", &format!("Drawn: the first {stepped} of {all}."));
    });
    canvas.since(stepped + 1, |canvas| summary(sweep, canvas));
}

/// Draws `sweep` in the colours of `whole`, which it is all of or the start of.
fn every_value(sweep: &Sweep, whole: &Sweep, canvas: &mut Canvas) {
    let (len, chart) = (sweep.values.len(), value_chart(sweep, canvas));
    let at = |index: usize| chart.at(index, sweep.values[index]);
    let digits = sweep.values.iter().map(|value| value.to_string().len());
    let widest = digits.max().unwrap_or(0).max(2);
    let disc = widest as f64 * CHARACTER / 2.0 + 4.0;
    let holds_number = widest <= 3 && 2.0 * disc + 2.0 <= chart.slot;
    let (class, radius, ring) = if holds_number {
        ("disc", disc, disc + 4.0)
    } else {
        let radius = (chart.slot / 3.0).clamp(2.0, 5.0);
        ("solid", radius, radius + 2.5)
    };

    canvas.since(len + 1, |canvas| {
        canvas.line("proof", sweep.proof.iter().map(|&index| at(index)));
        for &index in &sweep.proof {
            canvas.circle("ring", at(index), ring);
        }
    });
    for (run, indices) in sweep.runs.iter().enumerate() {
        canvas.coloured(whole.colour(run), |canvas| {
            for pair in indices.windows(2) {
                let ends = [at(pair[0]), at(pair[1])];
                canvas.since(pair[1] + 1, |canvas| canvas.line("run", ends));
            }
        });
    }
    for (step, index) in (1..).zip(0..len) {
        let dot = at(index);
        canvas.during(0..=index, |canvas| canvas.circle("faint", dot, radius));
        canvas.coloured(whole.colour(sweep.run_of[index]), |canvas| {
            canvas.during(step..=step, |canvas| canvas.halo(dot, radius));
            canvas.since(step, |canvas| canvas.circle(class, dot, radius));
        });
        if holds_number {
            number(canvas, "", dot, &sweep.values[index].to_string());
        }
    }
    if !holds_number {
        numbers_beside(sweep, &chart, ring, canvas);
    }

    let are_later_grey = whole.colour(COLOURS).is_none();
    canvas.legend(keys(sweep, are_later_grey));
    if sweep.runs.len() > COLOURS && !are_later_grey {
        canvas.paragraph("note", "Later runs repeat the colours.");
    }
}

/// Numbers the dots that have space beside them, the proof's first, and any dot during its step.
fn numbers_beside(sweep: &Sweep, chart: &Chart, radius: f64, canvas: &mut Canvas) {
    let len = sweep.values.len();
    let at = |index: usize| chart.at(index, sweep.values[index]);
    let mut labels = Labels::new(canvas, chart, (0..len).map(at), radius);
    let others = (0..len).filter(|index| !sweep.proof.contains(index));
    let mut at_their_step = Vec::new();
    for index in sweep.proof.iter().copied().chain(others) {
        let text = sweep.values[index].to_string();
        let is_always = len <= MOST_NUMBERED;
        let is_wanted = is_always || sweep.proof.contains(&index);
        let place = is_wanted.then(|| labels.place(at(index), &text)).flatten();
        if let Some(place) = place {
            let step = if is_always { 0 } else { len + 1 };
            canvas.since(step, |canvas| number(canvas, "outlined", place, &text));
        }
        if !is_always || place.is_none() {
            at_their_step.push((index + 1, labels.above_halo(at(index), &text), text));
        }
    }
    // Last, since these may have to cover others.
    for (step, place, text) in at_their_step {
        canvas.during(step..=step, |canvas| {
            number(canvas, "outlined", place, &text)
        });
    }
}

fn number(canvas: &mut Canvas, class: &str, (x, y): Point, text: &str) {
    let class = format!("value middle {class}");
    canvas.text(class.trim_end(), (x, y + 4.0), text);
}

fn summary(sweep: &Sweep, canvas: &mut Canvas) {
    let chart = value_chart(sweep, canvas);
    let line = |indices: &[usize]| -> Vec<_> {
        let chosen = spread(indices.len(), LINE_POINTS).map(|place| indices[place]);
        chosen
            .map(|index| chart.at(index, sweep.values[index]))
            .collect()
    };
    let coloured = sweep.runs.len().min(COLOURS);
    let grey = spread(sweep.runs.len() - coloured, GREY_RUNS).map(|later| coloured + later);
    let drawn: Vec<usize> = (0..coloured).chain(grey).collect();
    canvas.line("proof", line(&sweep.proof));
    // The first runs come last, to lie on top.
    for &run in drawn.iter().rev() {
        let points = line(&sweep.runs[run]);
        canvas.coloured(sweep.colour(run), |canvas| {
            canvas.circle("solid", points[0], 3.0);
            canvas.line("run", points);
        });
    }
    canvas.legend(keys(sweep, true));
    let (drawn, runs) = (drawn.len(), counted(sweep.runs.len(), "run"));
    let note =
        format!("Drawn: {drawn} of {runs}, each through at most {LINE_POINTS} of its values.");
    canvas.paragraph("note", &note);
}

fn value_chart(sweep: &Sweep, canvas: &mut Canvas) -> Chart {
    let values = || sweep.values.iter().copied();
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let axes = Axes {
        across: "position",
        indices: 0..sweep.values.len(),
        up: "value",
        values: low..=high,
        height: if low == high {
            100.0
        } else {
            canvas.chart_height(300.0)
        },
        marks: Marks::Dots,
    };
    Chart::new(canvas, axes)
}

/// Keys for the first runs, for the later ones if they are grey, and for the proof.
fn keys(sweep: &Sweep, are_later_grey: bool) -> impl Iterator<Item = Key> {
    let key = |colour, meaning| Key {
        class: format!("run {}", colour_class(colour)),
        meaning,
    };
    let first = (0..sweep.runs.len().min(COLOURS))
        .map(move |run| key(Some(run), format!("run {}", run + 1)));
    let has_grey = are_later_grey && sweep.runs.len() > COLOURS;
    let proof = Key {
        class: "proof".into(),
        meaning: "proof: no two can share a run".into(),
    };
    first
        .chain(has_grey.then(|| key(None, "later runs".into())))
        .chain([proof])
}

/// At most `most` indices below `len`, evenly spaced, with the first and the last.
fn spread(len: usize, most: usize) -> impl Iterator<Item = usize> {
    let count = len.min(most);
    (0..count).map(move |k| k * (len - 1) / (count - 1).max(1))
}
