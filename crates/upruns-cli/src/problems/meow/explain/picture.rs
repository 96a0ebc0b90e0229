//! Arrival times as bars in their groups, with the queue below.

use super::groups::Greedy;
use crate::render::canvas::{CHARACTER, Canvas, Point};
use crate::render::chart::{Axes, Chart, Marks};
use crate::render::trace::DRAWN_IN_FULL;
use crate::render::words::{counted, grouped};

/// Room above the tallest bar for its time and its group's number.
const HEADROOM: f64 = 36.0;

pub fn draw(greedy: &Greedy, canvas: &mut Canvas) {
    let len = greedy.times.len();
    let in_full = len <= DRAWN_IN_FULL;
    let marks = Marks::Bars {
        headroom: if in_full { HEADROOM } else { 6.0 },
    };
    let mut chart = |across, up, height| {
        Chart::new(
            canvas,
            Axes {
                across,
                len,
                up,
                values: 0..=len as i64,
                height,
                marks,
            },
        )
    };
    let row = chart("cat", "arrival time, in the row", 180.0);
    let queue = chart("place in the queue", "arrival time, in the queue", 140.0);
    if in_full {
        every_cat(greedy, &row, &queue, canvas);
    } else {
        summary(greedy, &row, &queue, canvas);
    }
}

fn every_cat(greedy: &Greedy, row: &Chart, queue: &Chart, canvas: &mut Canvas) {
    // Labels that only some bars have are clutter, so it is all or none.
    let fits = |label: String| label.len() as f64 * CHARACTER + 3.0 <= row.slot;
    let labelled = fits(greedy.times.len().to_string());
    let prefix = ["group ", "#"]
        .into_iter()
        .find(|prefix| fits(format!("{prefix}{}", greedy.groups.len())));
    let label = |canvas: &mut Canvas, chart: &Chart, index, time| {
        if labelled {
            let (x, y) = chart.at(index, time);
            canvas.text("value middle", (x, y - 4.0), &time.to_string());
        }
    };
    let mut place = 0;
    for (group, (&choice, colour)) in greedy.groups.iter().zip(greedy.colours()).enumerate() {
        let step = group + 1;
        let name = prefix.map(|prefix| format!("{prefix}{step}"));
        let in_row: Vec<_> = choice.span().map(|cat| (cat, greedy.time(cat))).collect();
        let in_queue: Vec<_> = (place..)
            .zip(choice.by_arrival().map(|cat| greedy.time(cat)))
            .collect();
        place += in_queue.len();

        canvas.during(0..=group, |canvas| {
            canvas.boxes("ghost", bars(row, &in_row))
        });
        canvas.coloured(colour, |canvas| {
            for (chart, cats) in [(row, &in_row), (queue, &in_queue)] {
                canvas.during(step..=step, |canvas| {
                    canvas.boxes("focus", [band(chart, cats)])
                });
                canvas.since(step, |canvas| {
                    one_group(canvas, chart, cats, name.as_deref())
                });
            }
        });
        in_row
            .iter()
            .for_each(|&(cat, time)| label(canvas, row, cat, time));
        canvas.since(step, |canvas| {
            in_queue
                .iter()
                .for_each(|&(place, time)| label(canvas, queue, place, time));
        });
    }
    canvas.paragraph(
        "note",
        "Each band is a group, in the same colour above and below.",
    );
}

fn one_group(canvas: &mut Canvas, chart: &Chart, cats: &[(usize, i64)], name: Option<&str>) {
    let ((left, top), (right, bottom)) = band(chart, cats);
    canvas.boxes("band", [((left, top), (right, bottom))]);
    canvas.boxes("solid", bars(chart, cats));
    if let Some(name) = name {
        canvas.text("tick middle", ((left + right) / 2.0, top + 14.0), name);
    }
}

fn band(chart: &Chart, cats: &[(usize, i64)]) -> (Point, Point) {
    let half = chart.slot / 2.0 - (chart.slot / 16.0).min(2.0);
    let (first, last) = (cats[0].0, cats[cats.len() - 1].0);
    (
        (chart.x(first) - half, chart.top),
        (chart.x(last) + half, chart.bottom),
    )
}

fn bars(chart: &Chart, cats: &[(usize, i64)]) -> impl Iterator<Item = (Point, Point)> {
    let half = (chart.slot * 0.32).min(24.0);
    cats.iter().map(move |&(index, time)| {
        let (x, y) = chart.at(index, time);
        ((x - half, y), (x + half, chart.bottom))
    })
}

fn summary(greedy: &Greedy, row: &Chart, queue: &Chart, canvas: &mut Canvas) {
    let stepped = greedy.stepped();
    let most_in_row = row.density(canvas, (0..greedy.times.len()).map(|cat| greedy.time(cat)));
    let most_in_queue = queue.density(canvas, greedy.queue.iter().map(|&cat| greedy.time(cat)));
    for (group, (choice, colour)) in greedy.groups[..stepped]
        .iter()
        .zip(greedy.colours())
        .enumerate()
    {
        let ends = [choice.first, choice.last].map(|cat| row.at(cat, greedy.time(cat)));
        canvas.during(group + 1..=group + 1, |canvas| {
            canvas.coloured(colour, |canvas| {
                canvas.line("run", ends);
                ends.into_iter()
                    .for_each(|end| canvas.circle("solid", end, 4.0));
            });
        });
    }
    let largest = greedy
        .groups
        .iter()
        .map(|&choice| choice.by_arrival().len())
        .max();
    canvas.paragraph(
        "note",
        &format!(
            "There are too many cats to draw one by one; the largest group has {}. The shading counts \
             all cats, up to {} a square in the row and {} in the queue.",
            counted(largest.unwrap_or(0), "cat"),
            grouped(most_in_row),
            grouped(most_in_queue)
        ),
    );
}
