//! An SVG picture that grows downwards. Its look is in `assets/picture.css`.

use super::words::markup;
use std::ops::RangeInclusive;

/// Fits the column of a README unscaled.
pub const PICTURE_WIDTH: f64 = 800.0;
/// The number of colours in the style sheet's palette.
pub const COLOURS: usize = 6;
/// A generous width for one character of ordinary text. No font is at hand to measure.
pub const CHARACTER: f64 = 7.2;
/// Clear space on each side of the picture.
pub const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 20.0;

pub type Point = (f64, f64);

/// Whether a picture stands alone, and shows only the last step, or a page steps through it.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Still,
    Stepped,
}

/// A sample of a line's look, by its classes, and what such a line means.
pub struct Key {
    pub class: String,
    pub meaning: String,
}

pub struct Canvas {
    pub width: f64,
    purpose: Use,
    height: f64,
    body: String,
}

impl Canvas {
    pub fn new(width: f64, purpose: Use) -> Self {
        Canvas {
            width,
            purpose,
            height: MARGIN,
            body: String::new(),
        }
    }

    /// Takes a strip of this height, and returns its top.
    pub fn take(&mut self, height: f64) -> f64 {
        self.height += height;
        self.height - height
    }

    /// Draws what appears at `step` and stays.
    pub fn since(&mut self, step: usize, draw: impl FnOnce(&mut Self)) {
        match self.purpose {
            Use::Still => draw(self),
            Use::Stepped => self.group(&format!(r#"data-from="{step}""#), draw),
        }
    }

    /// Draws what is gone by the last step. It takes no space of its own.
    pub fn during(&mut self, steps: RangeInclusive<usize>, draw: impl FnOnce(&mut Self)) {
        if self.purpose == Use::Stepped {
            let (height, (from, to)) = (self.height, steps.into_inner());
            self.group(&format!(r#"data-from="{from}" data-to="{to}""#), draw);
            self.height = height;
        }
    }

    /// Draws in a colour of the palette, which repeats.
    pub fn coloured(&mut self, colour: usize, draw: impl FnOnce(&mut Self)) {
        self.group(&format!(r#"class="c{}""#, colour % COLOURS), draw);
    }

    pub fn text(&mut self, class: &str, (x, y): Point, text: &str) {
        let text = markup(text);
        self.push(format!(
            r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#
        ));
    }

    pub fn circle(&mut self, class: &str, (x, y): Point, radius: f64) {
        self.push(format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#
        ));
    }

    pub fn line(&mut self, class: &str, points: impl IntoIterator<Item = Point>) {
        let points: Vec<_> = points
            .into_iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        self.push(format!(
            r#"<polyline class="{class}" points="{}"/>"#,
            points.join(" ")
        ));
    }

    /// Rectangles, each given by two opposite corners.
    pub fn boxes(&mut self, class: &str, boxes: impl IntoIterator<Item = (Point, Point)>) {
        let outline = |((x, y), (u, v))| format!("M{x:.1} {y:.1}H{u:.1}V{v:.1}H{x:.1}z");
        let path: String = boxes.into_iter().map(outline).collect();
        self.push(format!(r#"<path class="{class}" d="{path}"/>"#));
    }

    /// Prose below what is drawn so far.
    pub fn paragraph(&mut self, class: &str, text: &str) {
        let columns = (self.width - 2.0 * MARGIN) / CHARACTER;
        for line in textwrap::wrap(text, columns as usize) {
            let top = self.take(LINE_HEIGHT);
            self.text(class, (MARGIN, top + 14.0), &line);
        }
    }

    /// Keys in a row that wraps, below what is drawn so far.
    pub fn legend(&mut self, keys: impl IntoIterator<Item = Key>) {
        const SAMPLE: f64 = 20.0;
        let (mut x, mut y) = (f64::INFINITY, 0.0);
        for Key { class, meaning } in keys {
            let width = SAMPLE + 6.0 + meaning.len() as f64 * CHARACTER;
            if x + width > self.width - MARGIN {
                (x, y) = (MARGIN, self.take(LINE_HEIGHT) + 10.0);
            }
            self.line(&class, [(x, y), (x + SAMPLE, y)]);
            self.text("note", (x + SAMPLE + 6.0, y + 4.0), &meaning);
            x += width + 10.0;
        }
    }

    pub fn finish(self, title: &str) -> String {
        let Canvas { width, body, .. } = self;
        let (height, title) = (self.height + MARGIN, markup(title));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="picture" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<style>
{}</style>
<rect class="paper" width="{width}" height="{height}" rx="8"/>
{body}</svg>
"#,
            include_str!("assets/picture.css")
        )
    }

    fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.push(format!("<g {attributes}>"));
        draw(self);
        self.push("</g>".into());
    }

    fn push(&mut self, element: String) {
        self.body += &element;
        self.body.push('\n');
    }
}
