//! Arrival times as bars in their groups, with the queue below.

use super::groups::Greedy;
use crate::render::canvas::{CHARACTER, Canvas, Point};
use crate::render::chart::{self, Axes, Chart, Marks};
use crate::render::trace::DRAWN_IN_FULL;
use crate::render::words::{counted, grouped};
use std::collections::BTreeMap;

/// Space above the tallest bar for its time and its group's number.
const HEADROOM: f64 = 36.0;
/// The most cats in a close-up: as many as have space for a six-digit time on a desk.
const CLOSE_UP: usize = 13;
/// A summary counts the groups of each size up to this. Larger ones are rare, and share rows.
const EXACT_SIZES: usize = 8;

/// The names of the two charts' axes, across and up.
const ROW: [&str; 2] = ["cat", "arrival time, in the row"];
const QUEUE: [&str; 2] = ["place in the queue", "arrival time, in the queue"];

/// A cat's index, in the row or in the queue, and its time.
type Bar = (usize, i64);

pub fn draw(greedy: &Greedy, canvas: &mut Canvas) {
    if greedy.times.len() <= DRAWN_IN_FULL {
        return every_cat(greedy, canvas);
    }
    let (stepped, colours) = (greedy.stepped(), greedy.colours());
    for step in 0..=stepped {
        canvas.during(step..=step, |canvas| {
            close_up(greedy, step, &colours, canvas)
        });
    }
    canvas.since(stepped + 1, |canvas| summary(greedy, canvas));
}

fn every_cat(greedy: &Greedy, canvas: &mut Canvas) {
    let len = greedy.times.len();
    let cats = Vec::from_iter((0..len).map(|cat| (cat, greedy.time(cat))));
    let places = Vec::from_iter(greedy.queue.iter().map(|&cat| greedy.time(cat)).enumerate());
    let row = time_chart(ROW, &cats, canvas.chart_height(160.0), canvas);
    let queue = time_chart(QUEUE, &places, canvas.chart_height(130.0), canvas);
    // Labels that only some bars have are clutter, so it is all or none.
    let has_times = fits(&row, &len.to_string());
    let prefix = ["group ", "#"]
        .into_iter()
        .find(|prefix| fits(&row, &format!("{prefix}{}", greedy.groups.len())));

    let in_queue = places
        .chunk_by(|a, b| greedy.group_of[greedy.queue[a.0]] == greedy.group_of[greedy.queue[b.0]]);
    let in_row = greedy.groups.iter().map(|choice| &cats[choice.span()]);
    let groups = Vec::from_iter(in_row.zip(in_queue).zip(greedy.colours()));
    for (step, &((in_row, in_queue), colour)) in (1..).zip(&groups) {
        let name = prefix.map(|prefix| format!("{prefix}{step}"));
        canvas.during(0..=step - 1, |canvas| {
            canvas.boxes("faint", bars(&row, in_row))
        });
        canvas.since(step, |canvas| {
            canvas.coloured(Some(colour), |canvas| {
                one_group(canvas, &row, in_row, name.as_deref());
                one_group(canvas, &queue, in_queue, name.as_deref());
            });
            if has_times {
                times(canvas, &queue, in_queue);
            }
        });
    }
    if has_times {
        times(canvas, &row, &cats);
    }
    // Last, so that no bar covers a mark.
    for (step, &((in_row, in_queue), colour)) in (1..).zip(&groups) {
        canvas.during(step..=step, |canvas| {
            for (chart, group) in [(&row, in_row), (&queue, in_queue)] {
                frame(canvas, chart, group);
                if !has_times {
                    canvas.coloured(Some(colour), |canvas| halos(canvas, chart, group));
                }
            }
        });
    }
    canvas.paragraph("note", "Each band of colour is a group.");
}

/// The cats around the earliest of the group that `step` makes, or at step 0 will make first.
fn close_up(greedy: &Greedy, step: usize, colours: &[usize], canvas: &mut Canvas) {
    let (len, choice) = (greedy.times.len(), greedy.groups[step.saturating_sub(1)]);
    // A phone shows fewer, so that each keeps its time. The margins are as wide as three.
    let fitting = (canvas.width / width_of(&len.to_string())) as usize;
    let shown = fitting.saturating_sub(3).clamp(3, CLOSE_UP);
    let start = (choice.first.saturating_sub(shown / 2)).min(len - shown);
    let cats = Vec::from_iter((start..start + shown).map(|cat| (cat, greedy.time(cat))));
    let row = time_chart(ROW, &cats, 160.0, canvas);
    let mut note = format!("Drawn: {shown} of {}.", counted(len, "cat"));
    for part in cats.chunk_by(|a, b| greedy.group_of[a.0] == greedy.group_of[b.0]) {
        let group = greedy.group_of[part[0].0];
        if group < step {
            canvas.coloured(Some(colours[group]), |canvas| {
                one_group(canvas, &row, part, None)
            });
        } else {
            canvas.boxes("faint", bars(&row, part));
        }
        if group + 1 == step {
            frame(canvas, &row, part);
            let beyond = choice.by_arrival().len() - part.len();
            if beyond > 0 {
                note += &format!(" The group goes on for {} more.", grouped(beyond));
            }
        }
    }
    if cats.iter().all(|(_, time)| fits(&row, &time.to_string())) {
        times(canvas, &row, &cats);
    }
    canvas.paragraph("note", &note);
}

/// How many groups have each size. So many times would be noise, unless the row has a pattern.
fn summary(greedy: &Greedy, canvas: &mut Canvas) {
    let mut classes = BTreeMap::new();
    for size in greedy.groups.iter().map(|choice| choice.by_arrival().len()) {
        // Powers of ten keep the rows few, however large a group is.
        let class = (size.min(EXACT_SIZES + 1), size.ilog10().max(1));
        let (least, most, count) = classes.entry(class).or_insert((size, size, 0));
        (*least, *most, *count) = (size.min(*least), size.max(*most), *count + 1);
    }
    let rows = classes.into_values().map(|(least, most, count)| {
        let cats = counted(most, "cat");
        match least == most {
            true => (cats, count),
            false => (format!("{} to {cats}", grouped(least)), count),
        }
    });
    canvas.paragraph("name", "how many groups have each size");
    chart::counts(canvas, &Vec::from_iter(rows));
}

fn time_chart([across, up]: [&str; 2], cats: &[Bar], height: f64, canvas: &mut Canvas) -> Chart {
    let axes = Axes {
        across,
        indices: cats[0].0..cats[0].0 + cats.len(),
        up,
        values: 0..=cats.iter().map(|&(_, time)| time).max().unwrap_or(0),
        height,
        marks: Marks::Bars { headroom: HEADROOM },
    };
    Chart::new(canvas, axes)
}

/// Whether a label is narrow enough to stand over one bar.
fn fits(chart: &Chart, label: &str) -> bool {
    width_of(label) <= chart.slot
}

/// With a gap to the next one.
fn width_of(label: &str) -> f64 {
    label.len() as f64 * CHARACTER + 3.0
}

fn times(canvas: &mut Canvas, chart: &Chart, cats: &[Bar]) {
    for &(index, time) in cats {
        let (x, y) = chart.at(index, time);
        canvas.text("value middle", (x, y - 4.0), &time.to_string());
    }
}

/// Marks the current step's group.
fn frame(canvas: &mut Canvas, chart: &Chart, group: &[Bar]) {
    let ((left, top), (right, bottom)) = band(chart, group);
    canvas.boxes("frame", [((left - 2.0, top), (right + 2.0, bottom))]);
}

/// Marks a group's outer two bars, for charts in which a bar may be a pixel wide.
fn halos(canvas: &mut Canvas, chart: &Chart, group: &[Bar]) {
    let mut ends = vec![group[0], group[group.len() - 1]];
    ends.dedup();
    for (index, time) in ends {
        canvas.halo(chart.at(index, time), 4.0);
        canvas.circle("solid", chart.at(index, time), 4.0);
    }
}

fn one_group(canvas: &mut Canvas, chart: &Chart, group: &[Bar], name: Option<&str>) {
    let ((left, top), (right, bottom)) = band(chart, group);
    canvas.boxes("band", [((left, top), (right, bottom))]);
    canvas.boxes("solid", bars(chart, group));
    if let Some(name) = name {
        canvas.text("tick middle", ((left + right) / 2.0, top + 14.0), name);
    }
}

/// Two corners of the area behind a group's bars.
fn band(chart: &Chart, group: &[Bar]) -> (Point, Point) {
    let half = chart.slot / 2.0 - (chart.slot / 16.0).min(2.0);
    let (first, last) = (group[0].0, group[group.len() - 1].0);
    (
        (chart.x(first) - half, chart.top),
        (chart.x(last) + half, chart.bottom),
    )
}

/// Two corners of each bar, which is tall enough to see however early its time.
fn bars(chart: &Chart, cats: &[Bar]) -> impl Iterator<Item = (Point, Point)> {
    let half = (chart.slot * 0.32).min(24.0);
    cats.iter().map(move |&(index, time)| {
        let (x, y) = chart.at(index, time);
        (
            (x - half, y.min(chart.bottom - 2.0)),
            (x + half, chart.bottom),
        )
    })
}
