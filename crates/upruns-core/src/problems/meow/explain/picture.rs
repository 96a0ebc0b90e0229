//! Draws arrival times as bars in their groups, with the queue below.

use super::close_up::{FEWEST_COLUMNS, cats_around};
use super::greedy::Greedy;
use crate::render::canvas::{Canvas, MARGIN, Point, text_width};
use crate::render::chart::{Axes, Chart, Columns, Marks, count_bars};
use crate::render::labels::Labels;
use crate::render::trace::DRAWN_IN_FULL;
use crate::render::words::{counted, grouped};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Space above the tallest bar for its time and its group's number.
const HEADROOM: f64 = 36.0;
/// The most columns in a close-up: as many as have space for a six-digit time on a desktop.
const MOST_COLUMNS: usize = 13;
/// The largest size of group that has its own row in a summary. Larger ones are rare.
const EXACT_SIZES: usize = 8;
/// The radius of the dot that marks the top of a thin bar.
const DOT_RADIUS: f64 = 4.0;

/// A cat in a chart.
#[derive(Clone, Copy)]
struct Bar {
    column: usize,
    time: i64,
}

impl Bar {
    fn top(self, chart: &Chart) -> Point {
        chart.at(self.column, self.time)
    }
}

/// Draws a short row in full. Of a long one it draws the first groups close up, and then a summary.
pub fn draw(greedy: &Greedy, canvas: &mut Canvas) {
    if greedy.times.len() <= DRAWN_IN_FULL {
        draw_every_cat(greedy, canvas);
        return;
    }
    let colours = greedy.colours();
    let steps = greedy.steps_shown();
    for step in 0..=steps {
        canvas.during(step..=step, |canvas| {
            draw_close_up(greedy, step, &colours, canvas)
        });
    }
    canvas.since(steps + 1, |canvas| draw_summary(greedy, canvas));
}

/// Draws two charts: the row, and the queue below it.
fn draw_every_cat(greedy: &Greedy, canvas: &mut Canvas) {
    let len = greedy.times.len();
    let row_bars = bars_of(greedy.times.iter().copied());
    let queue_bars = bars_of(greedy.queue.iter().map(|&cat| greedy.times[cat]));
    let row_axes = row_axes(
        Columns::Numbered(len),
        len as i64,
        canvas.chart_height(160.0),
    );
    let queue_axes = Axes {
        x_name: "place in the queue",
        y_name: "arrival time, in the queue",
        height: canvas.chart_height(130.0),
        values: row_axes.values.clone(),
        ..row_axes
    };
    let row = Chart::new(canvas, row_axes);
    let queue = Chart::new(canvas, queue_axes);

    // Labels that only some bars have are clutter, so it is all or none.
    let fits = |label: String| label_width(&label) <= row.column_width;
    let has_times = fits(len.to_string());
    let name_prefix = ["group ", "#"]
        .into_iter()
        .find(|prefix| fits(format!("{prefix}{}", greedy.groups.len())));

    // The bars of each group in the row, and its bars in the queue.
    let mut groups = Vec::new();
    let mut place = 0;
    for group in &greedy.groups {
        groups.push((
            &row_bars[group.span()],
            &queue_bars[place..place + group.size()],
        ));
        place += group.size();
    }
    let colours = greedy.colours();

    for (group, &(in_row, in_queue)) in groups.iter().enumerate() {
        let step = group + 1;
        let name = name_prefix.map(|prefix| format!("{prefix}{step}"));
        canvas.during(0..=step - 1, |canvas| {
            draw_bars(canvas, "faint", &row, in_row)
        });
        canvas.since(step, |canvas| {
            canvas.coloured(Some(colours[group]), |canvas| {
                draw_group(canvas, &row, in_row, name.as_deref());
                draw_group(canvas, &queue, in_queue, name.as_deref());
            });
            if has_times {
                write_times(canvas, &queue, in_queue);
            }
        });
    }
    if has_times {
        write_times(canvas, &row, &row_bars);
    }
    // The marks of the current step come last, so that no bar covers them.
    for (group, &(in_row, in_queue)) in groups.iter().enumerate() {
        let step = group + 1;
        canvas.during(step..=step, |canvas| {
            draw_frame(canvas, &row, in_row);
            draw_frame(canvas, &queue, in_queue);
            if !has_times {
                canvas.coloured(Some(colours[group]), |canvas| {
                    draw_halos(canvas, &row, in_row);
                    draw_halos(canvas, &queue, in_queue);
                });
                call_out_named_cats(greedy, group, &row, canvas);
            }
        });
    }
    canvas.paragraph("note", "Each band of colour is a group.");
}

/// Gives their times to the cats that the reason for `group` compares.
fn call_out_named_cats(greedy: &Greedy, group: usize, row: &Chart, canvas: &mut Canvas) {
    let mut callouts = Vec::new();
    for cat in greedy.reason(group).named_cats {
        let time = greedy.times[cat];
        callouts.push((row.at(cat, time), time));
    }
    Labels::new(canvas, row, &[], DOT_RADIUS).call_out(canvas, &callouts);
}

/// Draws the cats around the group that `step` makes. At step 0, that is the first group to come.
fn draw_close_up(greedy: &Greedy, step: usize, colours: &[usize], canvas: &mut Canvas) {
    let len = greedy.times.len();
    let current = greedy.groups[step.saturating_sub(1)];
    // A phone has fewer columns, so that each has room for its time.
    let fitting = (canvas.width - 2.0 * MARGIN) / label_width(&len.to_string());
    let cats = cats_around(
        current,
        len,
        (fitting as usize).clamp(FEWEST_COLUMNS, MOST_COLUMNS),
    );

    let mut column_labels = Vec::new();
    let mut bars_by_group: BTreeMap<usize, Vec<Bar>> = BTreeMap::new();
    let mut latest = 0;
    for (column, &cat) in cats.iter().enumerate() {
        let Some(cat) = cat else {
            column_labels.push("...".to_owned());
            continue;
        };
        let time = greedy.times[cat];
        column_labels.push((cat + 1).to_string());
        bars_by_group
            .entry(greedy.group_of[cat])
            .or_default()
            .push(Bar { column, time });
        latest = latest.max(time);
    }

    let row = Chart::new(
        canvas,
        row_axes(Columns::Labelled(&column_labels), latest, 160.0),
    );
    for (&group, bars) in &bars_by_group {
        if group < step {
            canvas.coloured(Some(colours[group]), |canvas| {
                draw_group(canvas, &row, bars, None)
            });
        } else {
            draw_bars(canvas, "faint", &row, bars);
        }
        if group + 1 == step {
            draw_frame(canvas, &row, bars);
        }
        write_times(canvas, &row, bars);
    }

    let drawn = cats.iter().flatten().count();
    let mut note = format!("Drawn: {drawn} of {}.", counted(len, "cat"));
    if let Some(gap) = cats.iter().position(Option::is_none) {
        canvas.text(
            "title middle",
            (row.x(gap), (row.top + row.bottom) / 2.0),
            "...",
        );
        let in_gap = current.size() - bars_by_group[&greedy.group_of[current.first]].len();
        note += &format!(" The dots stand for {} more.", grouped(in_gap));
    }
    canvas.paragraph("note", &note);
}

/// A row of the summary: some sizes of group, and how many groups have one of them.
struct SizeClass {
    sizes: RangeInclusive<usize>,
    groups: usize,
}

/// Draws how many groups have each size. A bar for each of so many cats would only be noise.
fn draw_summary(greedy: &Greedy, canvas: &mut Canvas) {
    let mut classes: Vec<SizeClass> = Vec::new();
    for (size, groups) in greedy.count_by_size(0) {
        // Large groups share a row for each power of ten, and sizes below 100 share the first.
        let magnitude = |size: usize| size.ilog10().max(1);
        match classes.last_mut() {
            Some(class)
                if *class.sizes.start() > EXACT_SIZES
                    && magnitude(*class.sizes.start()) == magnitude(size) =>
            {
                class.sizes = *class.sizes.start()..=size;
                class.groups += groups;
            }
            _ => classes.push(SizeClass {
                sizes: size..=size,
                groups,
            }),
        }
    }

    let mut rows = Vec::new();
    for SizeClass { sizes, groups } in classes {
        let (smallest, largest) = sizes.into_inner();
        let mut label = counted(largest, "cat");
        if smallest < largest {
            label = format!("{} to {label}", grouped(smallest));
        }
        rows.push((label, groups));
    }
    canvas.paragraph("name", "how many groups have each size");
    count_bars(canvas, &rows);
}

/// The axes of a chart of the row, for times up to `latest`.
fn row_axes(columns: Columns, latest: i64, height: f64) -> Axes {
    Axes {
        x_name: "cat",
        columns,
        y_name: "arrival time, in the row",
        values: 0..=latest,
        height,
        marks: Marks::Bars { headroom: HEADROOM },
    }
}

/// A bar for each time, from the first column on.
fn bars_of(times: impl Iterator<Item = i64>) -> Vec<Bar> {
    times
        .enumerate()
        .map(|(column, time)| Bar { column, time })
        .collect()
}

/// The width of a label over a bar, with a gap to the next one.
fn label_width(label: &str) -> f64 {
    text_width(label) + 3.0
}

/// Writes each bar's time over it.
fn write_times(canvas: &mut Canvas, chart: &Chart, bars: &[Bar]) {
    for bar in bars {
        let (x, y) = bar.top(chart);
        canvas.text("value middle", (x, y - 4.0), &bar.time.to_string());
    }
}

/// Draws a group's bars on a band of their colour, under the group's name if it has one.
fn draw_group(canvas: &mut Canvas, chart: &Chart, bars: &[Bar], name: Option<&str>) {
    let (left, right) = band_edges(chart, bars);
    canvas.boxes("band", [((left, chart.top), (right, chart.bottom))]);
    draw_bars(canvas, "solid", chart, bars);
    if let Some(name) = name {
        canvas.text(
            "tick middle",
            ((left + right) / 2.0, chart.top + 14.0),
            name,
        );
    }
}

/// Draws bars, each tall enough to see however early its time is.
fn draw_bars(canvas: &mut Canvas, class: &str, chart: &Chart, bars: &[Bar]) {
    let half_width = (chart.column_width * 0.32).min(24.0);
    let corners = bars.iter().map(|bar| {
        let (x, y) = bar.top(chart);
        let top = y.min(chart.bottom - 2.0);
        ((x - half_width, top), (x + half_width, chart.bottom))
    });
    canvas.boxes(class, corners);
}

/// Draws a frame round the bars of the current step's group.
fn draw_frame(canvas: &mut Canvas, chart: &Chart, bars: &[Bar]) {
    let (left, right) = band_edges(chart, bars);
    canvas.boxes(
        "frame",
        [((left - 2.0, chart.top), (right + 2.0, chart.bottom))],
    );
}

/// Marks a group's outer two bars, for charts in which a bar may be a pixel wide.
fn draw_halos(canvas: &mut Canvas, chart: &Chart, bars: &[Bar]) {
    let mut ends = vec![bars[0].top(chart), bars[bars.len() - 1].top(chart)];
    ends.dedup();
    for top in ends {
        canvas.halo(top, DOT_RADIUS);
        canvas.circle("solid", top, DOT_RADIUS);
    }
}

/// The left and right edges of the band behind a group's bars.
fn band_edges(chart: &Chart, bars: &[Bar]) -> (f64, f64) {
    let half_width = chart.column_width / 2.0 - (chart.column_width / 16.0).min(2.0);
    let left = chart.x(bars[0].column) - half_width;
    let right = chart.x(bars[bars.len() - 1].column) + half_width;
    (left, right)
}
