//! Finding a place for the number beside each dot of a chart.

use super::canvas::{CHARACTER, Canvas, MARGIN, Point};
use super::chart::Chart;

/// The height of a digit, with a pixel to spare above and below.
const HEIGHT: f64 = 12.0;

/// A rectangle, by its centre and half its sides.
#[derive(Clone, Copy)]
struct Area {
    centre: Point,
    half: Point,
}

impl Area {
    fn overlaps(self, other: Area) -> bool {
        (self.centre.0 - other.centre.0).abs() < self.half.0 + other.half.0
            && (self.centre.1 - other.centre.1).abs() < self.half.1 + other.half.1
    }
}

/// The space that dots and labels have taken.
pub struct Labels {
    taken: Vec<Area>,
    radius: f64,
    left: f64,
    right: f64,
}

impl Labels {
    pub fn new(
        canvas: &Canvas,
        chart: &Chart,
        dots: impl Iterator<Item = Point>,
        radius: f64,
    ) -> Self {
        let half = (radius, radius);
        Labels {
            taken: dots.map(|centre| Area { centre, half }).collect(),
            radius,
            left: chart.left,
            right: canvas.width - MARGIN / 2.0,
        }
    }

    /// Takes a place beside a dot where `text` covers nothing, and returns its centre.
    pub fn place(&mut self, dot: Point, text: &str) -> Option<Point> {
        let sides = [(0.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0)];
        let areas = sides.map(|side| self.beside(dot, text, side, self.radius + 1.0));
        let is_free = |area: &Area| !self.taken.iter().any(|other| other.overlaps(*area));
        let area = areas.into_iter().find(is_free)?;
        self.taken.push(area);
        Some(area.centre)
    }

    /// The centre of a place just above a dot's halo, whatever else is there.
    pub fn above_halo(&self, dot: Point, text: &str) -> Point {
        self.beside(dot, text, (0.0, -1.0), self.radius + 7.0)
            .centre
    }

    /// The area that is `gap` away from `dot` on that side, moved to lie between the picture's edges.
    fn beside(&self, dot: Point, text: &str, side: Point, gap: f64) -> Area {
        let half = (text.len() as f64 * CHARACTER / 2.0 + 2.0, HEIGHT / 2.0);
        let x = dot.0 + side.0 * (gap + half.0);
        let x = x.max(self.left + half.0).min(self.right - half.0);
        let centre = (x, dot.1 + side.1 * (gap + half.1));
        Area { centre, half }
    }
}
