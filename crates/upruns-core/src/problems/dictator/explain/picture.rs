//! Draws value against position, with each run as a coloured line and the proof marked.

use super::sweep::{NAMED_IN_PROOF, Sweep};
use crate::render::canvas::{COLOURS, Canvas, LegendEntry, Point, colour_class, text_width};
use crate::render::chart::{Axes, Chart, Columns, Marks, widest_value};
use crate::render::labels::{Labels, write_number};
use crate::render::words::counted;
use std::ops::RangeInclusive;

/// The most dots that all have their numbers at every step. More numbers would hide the runs.
const MOST_NUMBERED: usize = 30;
/// The most points on a line of a summary: about one for every four pixels.
const LINE_POINTS: usize = 200;
/// How many of the runs without a colour a summary draws: enough to show how they lie.
const GREY_RUNS: usize = 24;

/// Draws a short list in full. Of a long one it draws the first steps, and then a summary.
pub fn draw(sweep: &Sweep, canvas: &mut Canvas) {
    let steps = sweep.steps_shown();
    if steps == sweep.values.len() {
        draw_every_value(sweep, sweep, canvas);
        return;
    }
    // Later values never move earlier ones, so the first steps are a sweep of their own.
    let start = Sweep::new(sweep.values[..steps].to_vec(), sweep.ties);
    canvas.during(0..=steps, |canvas| {
        draw_every_value(&start, sweep, canvas);
        let all = counted(sweep.values.len(), "value");
        canvas.paragraph("note", &format!("Drawn: the first {steps} of {all}."));
    });
    canvas.since(steps + 1, |canvas| draw_summary(sweep, canvas));
}

/// How the values of a chart are marked.
struct DotStyle {
    /// Whether a dot is a disc with its number inside.
    holds_number: bool,
    radius: f64,
    /// The radius of the ring round a value of the proof.
    ring_radius: f64,
}

impl DotStyle {
    /// Discs if the numbers are short and the columns wide enough, or else small dots.
    fn new(sweep: &Sweep, chart: &Chart) -> DotStyle {
        let number_width = widest_value(&value_range(sweep));
        let disc_radius = number_width / 2.0 + 4.0;
        if number_width <= text_width("999") && 2.0 * disc_radius + 2.0 <= chart.column_width {
            return DotStyle {
                holds_number: true,
                radius: disc_radius,
                ring_radius: disc_radius + 4.0,
            };
        }
        let radius = (chart.column_width / 3.0).clamp(2.0, 5.0);
        DotStyle {
            holds_number: false,
            radius,
            ring_radius: radius + 2.5,
        }
    }
}

/// Draws `sweep` in the colours of `whole`, which it is all of or the start of.
fn draw_every_value(sweep: &Sweep, whole: &Sweep, canvas: &mut Canvas) {
    let chart = draw_axes(sweep, canvas);
    let style = DotStyle::new(sweep, &chart);
    let len = sweep.values.len();
    let dots: Vec<Point> = (0..len)
        .map(|index| chart.at(index, sweep.values[index]))
        .collect();

    canvas.since(len + 1, |canvas| {
        canvas.line("proof", sweep.proof.iter().map(|&index| dots[index]));
        for &index in &sweep.proof {
            canvas.circle("ring", dots[index], style.ring_radius);
        }
    });
    for (run, indices) in sweep.runs.iter().enumerate() {
        canvas.coloured(whole.colour(run), |canvas| {
            for pair in indices.windows(2) {
                let ends = [dots[pair[0]], dots[pair[1]]];
                canvas.since(pair[1] + 1, |canvas| canvas.line("run", ends));
            }
        });
    }
    let class = if style.holds_number { "disc" } else { "solid" };
    for (index, &dot) in dots.iter().enumerate() {
        let step = index + 1;
        canvas.during(0..=step - 1, |canvas| {
            canvas.circle("faint", dot, style.radius)
        });
        canvas.coloured(whole.colour(sweep.run_of[index]), |canvas| {
            canvas.during(step..=step, |canvas| canvas.halo(dot, style.radius));
            canvas.since(step, |canvas| canvas.circle(class, dot, style.radius));
        });
        if style.holds_number {
            write_number(canvas, "value middle", dot, sweep.values[index]);
        }
    }
    if !style.holds_number {
        let labels = Labels::new(canvas, &chart, &dots, style.ring_radius);
        write_numbers_beside(sweep, &dots, labels, canvas);
    }

    let are_later_runs_grey = whole.colour(COLOURS).is_none();
    canvas.legend(legend(sweep, are_later_runs_grey));
    if sweep.runs.len() > COLOURS && !are_later_runs_grey {
        canvas.paragraph("note", "Later runs repeat the colours.");
    }
}

/// Numbers the dots where there is room: all of a few, or else those of the proof, at the last
/// step. A value that is still without a number gets a callout while a sentence names it.
fn write_numbers_beside(sweep: &Sweep, dots: &[Point], mut labels: Labels, canvas: &mut Canvas) {
    let len = dots.len();
    let last_step = len + 1;
    let mut has_number = vec![false; len];
    let callouts = |indices: &[usize], has_number: &[bool]| -> Vec<(Point, i64)> {
        let missing = indices.iter().filter(|&&index| !has_number[index]);
        missing
            .map(|&index| (dots[index], sweep.values[index]))
            .collect()
    };

    if len <= MOST_NUMBERED {
        // The proof's values choose their places first.
        let others = (0..len).filter(|index| !sweep.proof.contains(index));
        for index in sweep.proof.iter().copied().chain(others) {
            has_number[index] = labels.write_beside(canvas, dots[index], sweep.values[index]);
        }
    }
    for index in 0..len {
        let mut named = vec![index];
        named.extend(sweep.refused_by(index));
        named.extend(sweep.follows(index));
        let step = index + 1;
        canvas.during(step..=step, |canvas| {
            labels.call_out(canvas, &callouts(&named, &has_number));
        });
    }
    canvas.since(last_step, |canvas| {
        for &index in &sweep.proof {
            if !has_number[index] {
                has_number[index] = labels.write_beside(canvas, dots[index], sweep.values[index]);
            }
        }
        labels.call_out(canvas, &callouts(named_in_proof(sweep), &has_number));
    });
}

/// Draws the proof and some of the runs of a long list, each through some of its values.
fn draw_summary(sweep: &Sweep, canvas: &mut Canvas) {
    const DOT_RADIUS: f64 = 3.0;
    let chart = draw_axes(sweep, canvas);
    let dot = |index: usize| chart.at(index, sweep.values[index]);
    let line_through = |indices: &[usize]| -> Vec<Point> {
        let places = evenly_spaced(indices.len(), LINE_POINTS);
        places.map(|place| dot(indices[place])).collect()
    };
    let coloured = sweep.runs.len().min(COLOURS);
    let grey = evenly_spaced(sweep.runs.len() - coloured, GREY_RUNS).map(|later| coloured + later);
    let drawn: Vec<usize> = (0..coloured).chain(grey).collect();

    canvas.line("proof", line_through(&sweep.proof));
    // The first runs come last, to lie on top.
    for &run in drawn.iter().rev() {
        let points = line_through(&sweep.runs[run]);
        canvas.coloured(sweep.colour(run), |canvas| {
            canvas.circle("solid", points[0], DOT_RADIUS);
            canvas.line("run", points);
        });
    }
    let named = named_in_proof(sweep).iter();
    let callouts: Vec<_> = named
        .map(|&index| (dot(index), sweep.values[index]))
        .collect();
    Labels::new(canvas, &chart, &[], DOT_RADIUS).call_out(canvas, &callouts);

    canvas.legend(legend(sweep, true));
    let note = format!(
        "Drawn: {} of {}, each through at most {LINE_POINTS} of its values.",
        drawn.len(),
        counted(sweep.runs.len(), "run")
    );
    canvas.paragraph("note", &note);
}

/// The values that the last sentence of a page names. A single run needs no proof.
fn named_in_proof(sweep: &Sweep) -> &[usize] {
    match sweep.runs.len() {
        1 => &[],
        _ => sweep.start_of_proof(NAMED_IN_PROOF),
    }
}

fn draw_axes(sweep: &Sweep, canvas: &mut Canvas) -> Chart {
    let values = value_range(sweep);
    let is_flat = values.start() == values.end();
    let axes = Axes {
        x_name: "position",
        columns: Columns::Numbered(sweep.values.len()),
        y_name: "value",
        values,
        height: if is_flat {
            100.0
        } else {
            canvas.chart_height(300.0)
        },
        marks: Marks::Dots,
    };
    Chart::new(canvas, axes)
}

fn value_range(sweep: &Sweep) -> RangeInclusive<i64> {
    let lowest = sweep.values.iter().copied().min().unwrap_or(0);
    let highest = sweep.values.iter().copied().max().unwrap_or(0);
    lowest..=highest
}

/// Entries for the first runs, for the later ones if they are grey, and for the proof.
fn legend(sweep: &Sweep, are_later_runs_grey: bool) -> Vec<LegendEntry> {
    let run_entry = |colour, meaning| LegendEntry {
        class: format!("run {}", colour_class(colour)),
        meaning,
    };
    let mut entries = Vec::new();
    for run in 0..sweep.runs.len().min(COLOURS) {
        entries.push(run_entry(Some(run), format!("run {}", run + 1)));
    }
    if are_later_runs_grey && sweep.runs.len() > COLOURS {
        entries.push(run_entry(None, "later runs".into()));
    }
    entries.push(LegendEntry {
        class: "proof".into(),
        meaning: "proof: no two can share a run".into(),
    });
    entries
}

/// At most `most` indices below `len`, evenly spaced, with the first and the last.
fn evenly_spaced(len: usize, most: usize) -> impl Iterator<Item = usize> {
    let count = len.min(most);
    (0..count).map(move |k| k * (len - 1) / (count - 1).max(1))
}
