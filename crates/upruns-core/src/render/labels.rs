//! Writes numbers beside the dots of a chart, so that no number covers another.

use super::canvas::{Canvas, MARGIN, Point, text_width};
use super::chart::Chart;

/// The height of a label: that of a digit, with a pixel to spare above and below.
const LABEL_HEIGHT: f64 = 12.0;
/// The space between a callout's number and its box.
const CALLOUT_PADDING: f64 = 2.0;
/// The distances from its dot at which a callout may stand. The first clears a halo, and the rest
/// give room to a handful of callouts whose dots coincide.
const CALLOUT_GAPS: [f64; 6] = [7.0, 16.0, 27.0, 46.0, 65.0, 84.0];

/// A direction from a dot: -1, 0 or 1 to the right, and the same downwards.
type Direction = (f64, f64);

/// A rectangle, by its centre and its size.
#[derive(Clone, Copy)]
struct Area {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Area {
    fn around((x, y): Point, radius: f64) -> Area {
        let side = 2.0 * radius;
        Area {
            x,
            y,
            width: side,
            height: side,
        }
    }

    fn is_clear_of(self, others: &[Area]) -> bool {
        others.iter().all(|other| {
            (self.x - other.x).abs() >= (self.width + other.width) / 2.0
                || (self.y - other.y).abs() >= (self.height + other.height) / 2.0
        })
    }

    /// Its top left and bottom right corners.
    fn corners(self) -> (Point, Point) {
        let left = self.x - self.width / 2.0;
        let top = self.y - self.height / 2.0;
        ((left, top), (left + self.width, top + self.height))
    }
}

/// The places that a chart's dots and labels have taken.
pub struct Labels<'a> {
    chart: &'a Chart,
    /// A label may reach past the chart's right end, as far as this.
    right: f64,
    dot_radius: f64,
    dots: Vec<Area>,
    labels: Vec<Area>,
}

impl<'a> Labels<'a> {
    /// No labels yet, on a chart with these dots.
    pub fn new(canvas: &Canvas, chart: &'a Chart, dots: &[Point], dot_radius: f64) -> Self {
        Labels {
            chart,
            right: canvas.width - MARGIN / 2.0,
            dot_radius,
            dots: dots
                .iter()
                .map(|&dot| Area::around(dot, dot_radius))
                .collect(),
            labels: Vec::new(),
        }
    }

    /// Writes `value` just beside its dot, if there is a place where it covers no dot and no label.
    /// Returns whether there was.
    pub fn write_beside(&mut self, canvas: &mut Canvas, dot: Point, value: i64) -> bool {
        for direction in [(0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)] {
            let area = self.area_beside(dot, value, direction, 1.0, 0.0);
            if area.is_clear_of(&self.dots) && area.is_clear_of(&self.labels) {
                write_number(canvas, "value middle outlined", (area.x, area.y), value);
                self.labels.push(area);
                return true;
            }
        }
        false
    }

    /// Writes each value in a box, with a line to its dot, however crowded the chart is. This is
    /// for the few values that a sentence names. A box may cover other dots, but not these dots,
    /// another box or a label.
    pub fn call_out(&self, canvas: &mut Canvas, values: &[(Point, i64)]) {
        let mut taken = self.labels.clone();
        for &(dot, _) in values {
            taken.push(Area::around(dot, self.dot_radius));
        }
        let middle = values.iter().map(|&((x, _), _)| x).sum::<f64>() / values.len() as f64;

        let mut boxes = Vec::new();
        for &(dot, value) in values {
            // Boxes that point away from the middle keep their lines from crossing.
            let outwards = if dot.0 < middle { -1.0 } else { 1.0 };
            let area = self.callout_area(dot, value, outwards, &taken);
            canvas.circle("ring", dot, self.dot_radius);
            canvas.line("leader", [dot, (area.x, area.y)]);
            taken.push(area);
            boxes.push((area, value));
        }
        // The boxes come after all the lines, so that no line crosses a number.
        for (area, value) in boxes {
            canvas.boxes("callout", [area.corners()]);
            write_number(canvas, "value middle", (area.x, area.y), value);
        }
    }

    /// The nearest place for a callout that is not `taken`. If there is none, it is above the dot.
    fn callout_area(&self, dot: Point, value: i64, outwards: f64, taken: &[Area]) -> Area {
        let up = (0.0, -1.0);
        let directions = [
            (outwards, -1.0),
            (outwards, 0.0),
            (outwards, 1.0),
            (-outwards, -1.0),
            (-outwards, 0.0),
            (-outwards, 1.0),
            up,
            (0.0, 1.0),
        ];
        for gap in CALLOUT_GAPS {
            for direction in directions {
                let area = self.area_beside(dot, value, direction, gap, CALLOUT_PADDING);
                if area.is_clear_of(taken) {
                    return area;
                }
            }
        }
        self.area_beside(dot, value, up, CALLOUT_GAPS[0], CALLOUT_PADDING)
    }

    /// The area for a number that stands `gap` clear of its dot, moved to lie within the chart.
    fn area_beside(
        &self,
        (dot_x, dot_y): Point,
        value: i64,
        (rightwards, downwards): Direction,
        gap: f64,
        padding: f64,
    ) -> Area {
        let width = text_width(&value.to_string()) + 4.0 + 2.0 * padding;
        let height = LABEL_HEIGHT + 2.0 * padding;
        let x = dot_x + rightwards * (self.dot_radius + gap + width / 2.0);
        let y = dot_y + downwards * (self.dot_radius + gap + height / 2.0);
        Area {
            x: x.max(self.chart.left + width / 2.0)
                .min(self.right - width / 2.0),
            y: y.max(self.chart.top + height / 2.0)
                .min(self.chart.bottom - height / 2.0),
            width,
            height,
        }
    }
}

/// Writes a number with its middle at a point.
pub fn write_number(canvas: &mut Canvas, class: &str, (x, y): Point, value: i64) {
    canvas.text(class, (x, y + 4.0), &value.to_string());
}
