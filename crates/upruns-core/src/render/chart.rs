//! Charts: axes for values against their positions, and bars for counts.

use super::canvas::{CHARACTER, Canvas, MARGIN, Point};
use super::words::grouped;
use std::ops::{Range, RangeInclusive};

/// The radius of the largest dot, with its ring.
const DOT: f64 = 22.0;
/// Ticks are at least this far apart.
const TICK_GAP: f64 = 24.0;

/// What a chart is to show.
pub struct Axes<'a> {
    pub across: &'a str,
    /// From 0. The axis numbers them from 1.
    pub indices: Range<usize>,
    pub up: &'a str,
    pub values: RangeInclusive<i64>,
    pub height: f64,
    pub marks: Marks,
}

/// What stands for a value, which decides the space kept free inside the frame.
#[derive(Clone, Copy)]
pub enum Marks {
    /// Clear of the frame at either end.
    Dots,
    /// Standing on the frame, with this much space above the tallest.
    Bars { headroom: f64 },
}

/// A place on the canvas for each position and value.
pub struct Chart {
    pub top: f64,
    pub bottom: f64,
    /// The width of one position.
    pub slot: f64,
    pub left: f64,
    first_index: usize,
    /// Wider than the values, since their span may not fit in 64 bits.
    low: i128,
    span: i128,
    /// Where the lowest and the highest value stand.
    floor: f64,
    ceiling: f64,
}

impl Chart {
    /// Draws the axes below what is on the canvas.
    pub fn new(canvas: &mut Canvas, axes: Axes) -> Self {
        let (low, high) = axes.values.into_inner();
        let widest = low.to_string().len().max(high.to_string().len()).max(2);
        let left = MARGIN + widest as f64 * CHARACTER + 8.0;
        let Range { start, end } = axes.indices;
        let label = end.to_string().len() as f64 * CHARACTER;
        let right = canvas.width - MARGIN - label / 3.0;
        let top = canvas.reserve(axes.height + 72.0) + 28.0;
        let bottom = top + axes.height;
        let (floor, ceiling) = match axes.marks {
            Marks::Dots => (bottom - DOT, top + DOT),
            Marks::Bars { headroom } => (bottom, top + headroom),
        };
        let chart = Chart {
            top,
            bottom,
            slot: (right - left) / (end - start) as f64,
            left,
            first_index: start,
            low: low.into(),
            span: i128::from(high) - i128::from(low),
            floor,
            ceiling,
        };

        for value in ticks(low.into(), high.into(), (floor - ceiling) / TICK_GAP) {
            let y = chart.y(value as i64);
            canvas.line("grid", [(left, y), (right, y)]);
            canvas.text("tick end", (left - 8.0, y + 4.0), &value.to_string());
        }

        for position in ticks(
            start as i128 + 1,
            end as i128,
            (right - left) / (2.0 * label + 12.0),
        ) {
            let x = chart.x(position as usize - 1);
            canvas.text(
                "tick middle",
                (x, chart.bottom + 17.0),
                &position.to_string(),
            );
        }
        canvas.line(
            "axis",
            [(left, top), (left, chart.bottom), (right, chart.bottom)],
        );
        canvas.text("name", (MARGIN, top - 9.0), axes.up);
        canvas.text(
            "name middle",
            ((left + right) / 2.0, chart.bottom + 35.0),
            axes.across,
        );
        chart
    }

    /// The middle of the slot at this index.
    pub fn x(&self, index: usize) -> f64 {
        self.left + ((index - self.first_index) as f64 + 0.5) * self.slot
    }

    pub fn y(&self, value: i64) -> f64 {
        let share = match self.span {
            0 => 0.5,
            span => (i128::from(value) - self.low) as f64 / span as f64,
        };
        self.floor + share * (self.ceiling - self.floor)
    }

    pub fn at(&self, index: usize, value: i64) -> Point {
        (self.x(index), self.y(value))
    }
}

/// A labelled bar for each count, one below the other.
pub fn counts(canvas: &mut Canvas, rows: &[(String, usize)]) {
    let width = |text: &str| text.len() as f64 * CHARACTER + 8.0;
    let largest = rows.iter().map(|row| row.1).max().unwrap_or(1);
    let left = MARGIN + rows.iter().map(|row| width(&row.0)).fold(0.0, f64::max);
    let longest = canvas.width - MARGIN - width(&grouped(largest)) - left;
    for (label, count) in rows {
        let top = canvas.reserve(22.0);
        let right = left + (*count as f64 / largest as f64 * longest).max(1.0);
        canvas.text("value end", (left - 8.0, top + 15.0), label);
        canvas.boxes("solid grey", [((left, top + 3.0), (right, top + 19.0))]);
        canvas.text("value", (right + 6.0, top + 15.0), &grouped(*count));
    }
}

/// Round numbers in `low..=high`, with at most `most_steps` steps between the ends.
fn ticks(low: i128, high: i128, most_steps: f64) -> impl Iterator<Item = i128> {
    let step = (0..)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i128.pow(power)))
        .find(|step| high - low <= step * (most_steps as i128).max(3))
        .expect("the steps grow without end");
    let first = (low + step - 1).div_euclid(step);
    (first..=high.div_euclid(step)).map(move |multiple| multiple * step)
}

#[cfg(test)]
mod tests {
    use super::ticks;

    #[test]
    fn ticks_are_round_and_in_range() {
        let of = |low, high, most| ticks(low, high, most).collect::<Vec<_>>();
        assert_eq!(of(7, 7, 10.0), [7]);
        assert_eq!(of(-8, 5, 4.0), [-5, 0, 5]);
        assert_eq!(of(1, 60, 3.0), [20, 40, 60]);
        let big = 5 * 10_i128.pow(18);
        assert_eq!(of(i64::MIN.into(), i64::MAX.into(), 4.0), [-big, 0, big]);
    }
}
