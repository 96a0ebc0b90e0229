//! Charts: axes for values against their positions, and bars for counts.

use super::canvas::{Canvas, MARGIN, Point, text_width};
use super::words::grouped;
use std::ops::RangeInclusive;

/// The radius of the largest dot, with its ring.
const LARGEST_DOT: f64 = 22.0;
/// The least distance between two numbers on the vertical axis.
const TICK_GAP: f64 = 24.0;
/// The space between a label and the axis or bar beside it.
const LABEL_GAP: f64 = 8.0;
/// The space above a chart, for the name of its vertical axis.
const ABOVE: f64 = 28.0;
/// The space below a chart, for the numbers and the name of its horizontal axis.
const BELOW: f64 = 44.0;

/// What a chart is to show.
pub struct Axes<'a> {
    pub x_name: &'a str,
    pub columns: Columns<'a>,
    pub y_name: &'a str,
    pub values: RangeInclusive<i64>,
    pub height: f64,
    pub marks: Marks,
}

/// The columns of a chart. Each has room for one value.
#[derive(Clone, Copy)]
pub enum Columns<'a> {
    /// This many, counted from 1. Both axes show round numbers.
    Numbered(usize),
    /// A few, each with its label. Their values are to be written beside their marks, so the
    /// vertical axis has no numbers, and leaves its width to the columns.
    Labelled(&'a [String]),
}

/// What stands for a value, which decides the space kept free inside the frame.
#[derive(Clone, Copy)]
pub enum Marks {
    /// Dots, which stay clear of the frame's top and bottom.
    Dots,
    /// Bars that stand on the frame, with this much space above the tallest.
    Bars { headroom: f64 },
}

/// Axes that have been drawn. It gives each column and value its place on the canvas.
pub struct Chart {
    pub top: f64,
    pub bottom: f64,
    pub left: f64,
    pub right: f64,
    pub column_width: f64,
    values: RangeInclusive<i64>,
    lowest_y: f64,
    highest_y: f64,
}

impl Chart {
    /// Draws the axes below what is on the canvas.
    pub fn new(canvas: &mut Canvas, axes: Axes) -> Self {
        let mut left = MARGIN;
        let mut right = canvas.width - MARGIN;
        let column_count = match axes.columns {
            Columns::Numbered(count) => {
                left += widest_value(&axes.values) + LABEL_GAP;
                right -= text_width(&count.to_string()) / 3.0;
                count
            }
            Columns::Labelled(labels) => labels.len(),
        };
        let top = canvas.reserve(ABOVE + axes.height + BELOW) + ABOVE;
        let bottom = top + axes.height;
        let (lowest_y, highest_y) = match axes.marks {
            Marks::Dots => (bottom - LARGEST_DOT, top + LARGEST_DOT),
            Marks::Bars { headroom } => (bottom, top + headroom),
        };
        let chart = Chart {
            top,
            bottom,
            left,
            right,
            column_width: (right - left) / column_count as f64,
            values: axes.values,
            lowest_y,
            highest_y,
        };

        match axes.columns {
            Columns::Numbered(count) => chart.number_axes(canvas, count),
            Columns::Labelled(labels) => {
                for (column, label) in labels.iter().enumerate() {
                    chart.label_column(canvas, column, label);
                }
            }
        }
        canvas.line("axis", [(left, top), (left, bottom), (right, bottom)]);
        canvas.text("name", (MARGIN, top - 9.0), axes.y_name);
        let middle = (left + right) / 2.0;
        canvas.text("name middle", (middle, bottom + 35.0), axes.x_name);
        chart
    }

    /// The middle of a column, counted from 0.
    pub fn x(&self, column: usize) -> f64 {
        self.left + (column as f64 + 0.5) * self.column_width
    }

    /// The height at which a value stands.
    pub fn y(&self, value: i64) -> f64 {
        let lowest = *self.values.start();
        let share = match self.values.end().abs_diff(lowest) {
            0 => 0.5,
            span => value.abs_diff(lowest) as f64 / span as f64,
        };
        self.lowest_y + share * (self.highest_y - self.lowest_y)
    }

    /// The place of a value in a column.
    pub fn at(&self, column: usize, value: i64) -> Point {
        (self.x(column), self.y(value))
    }

    /// Writes round numbers along both axes, with a grid line for each value.
    fn number_axes(&self, canvas: &mut Canvas, column_count: usize) {
        let (low, high) = self.values.clone().into_inner();
        let most_steps = (self.lowest_y - self.highest_y) / TICK_GAP;
        for value in ticks(low.into(), high.into(), most_steps) {
            let y = self.y(value as i64);
            canvas.line("grid", [(self.left, y), (self.right, y)]);
            canvas.text(
                "tick end",
                (self.left - LABEL_GAP, y + 4.0),
                &value.to_string(),
            );
        }

        let least_distance = 2.0 * text_width(&column_count.to_string()) + 12.0;
        let most_steps = (self.right - self.left) / least_distance;
        for position in ticks(1, column_count as i128, most_steps) {
            self.label_column(canvas, position as usize - 1, &position.to_string());
        }
    }

    fn label_column(&self, canvas: &mut Canvas, column: usize, label: &str) {
        canvas.text("tick middle", (self.x(column), self.bottom + 17.0), label);
    }
}

/// The width of the longest number in a range, but at least that of two digits.
pub fn widest_value(values: &RangeInclusive<i64>) -> f64 {
    let widths = [*values.start(), *values.end(), 10].map(|value| text_width(&value.to_string()));
    widths.into_iter().fold(0.0, f64::max)
}

/// Draws a labelled bar for each count, one below the other.
pub fn count_bars(canvas: &mut Canvas, rows: &[(String, usize)]) {
    let largest = rows.iter().map(|&(_, count)| count).max().unwrap_or(1);
    let label_widths = rows.iter().map(|(label, _)| text_width(label));
    let left = MARGIN + label_widths.fold(0.0, f64::max) + LABEL_GAP;
    let longest_bar = canvas.width - MARGIN - text_width(&grouped(largest)) - LABEL_GAP - left;
    for (label, count) in rows {
        let top = canvas.reserve(22.0);
        let right = left + (*count as f64 / largest as f64 * longest_bar).max(1.0);
        canvas.text("value end", (left - LABEL_GAP, top + 15.0), label);
        canvas.boxes("solid grey", [((left, top + 3.0), (right, top + 19.0))]);
        canvas.text("value", (right + 6.0, top + 15.0), &grouped(*count));
    }
}

/// Round numbers in `low..=high`, with at most `most_steps` steps between the ends. They have 128
/// bits because the distance between two values may not fit in 64.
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
