//! An SVG picture that grows downwards. Its look is in `assets/picture.css`.

use super::words::escape_html;
use std::ops::RangeInclusive;

/// The width of a picture on a desktop, in pixels. It fits the column of a README unscaled.
pub const PICTURE_WIDTH: f64 = 800.0;
/// The number of colours in the style sheet's palette.
pub const COLOURS: usize = 6;
/// A generous width for one character of ordinary text. No font is at hand to measure.
const CHAR_WIDTH: f64 = 7.2;
/// Clear space on each side of the picture.
pub const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 20.0;

/// Pixels from the left and from the top.
pub type Point = (f64, f64);

/// Whether a picture stands alone, and shows only the last step, or a page steps through it.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Still,
    Stepped,
}

/// An entry of a legend: the classes of a kind of line, and what such a line means.
pub struct LegendEntry {
    pub class: String,
    pub meaning: String,
}

/// The class for a colour of the palette, counted round and round, or for grey if it is `None`.
pub fn colour_class(colour: Option<usize>) -> String {
    match colour {
        Some(colour) => format!("c{}", colour % COLOURS),
        None => "grey".to_owned(),
    }
}

/// About how many pixels wide ordinary text is.
pub fn text_width(text: &str) -> f64 {
    text.len() as f64 * CHAR_WIDTH
}

/// A picture that is being drawn. Each shape takes the names of its classes in the style sheet.
pub struct Canvas {
    pub width: f64,
    mode: Mode,
    /// Where the next strip starts.
    cursor: f64,
    height: f64,
    body: String,
}

impl Canvas {
    /// An empty picture.
    pub fn new(width: f64, mode: Mode) -> Self {
        Canvas {
            width,
            mode,
            cursor: MARGIN,
            height: MARGIN,
            body: String::new(),
        }
    }

    /// The height for a chart that is `height` tall on a desktop. A phone has less to spare.
    pub fn chart_height(&self, height: f64) -> f64 {
        if self.width < PICTURE_WIDTH {
            0.7 * height
        } else {
            height
        }
    }

    /// Reserves a strip of this height, and returns its top.
    pub fn reserve(&mut self, height: f64) -> f64 {
        let top = self.cursor;
        self.cursor += height;
        self.height = self.height.max(self.cursor);
        top
    }

    /// Draws what appears at `step` of a page and then stays. A still picture always has it.
    pub fn since(&mut self, step: usize, draw: impl FnOnce(&mut Self)) {
        match self.mode {
            Mode::Still => draw(self),
            Mode::Stepped => self.group(&format!(r#"data-from="{step}""#), draw),
        }
    }

    /// Draws what shows only at these steps of a page. What is drawn next takes the same place.
    pub fn during(&mut self, steps: RangeInclusive<usize>, draw: impl FnOnce(&mut Self)) {
        if self.mode == Mode::Stepped {
            let cursor = self.cursor;
            let (from, to) = steps.into_inner();
            self.group(&format!(r#"data-from="{from}" data-to="{to}""#), draw);
            self.cursor = cursor;
        }
    }

    /// Draws in a colour of the palette, or in grey.
    pub fn coloured(&mut self, colour: Option<usize>, draw: impl FnOnce(&mut Self)) {
        self.group(&format!(r#"class="{}""#, colour_class(colour)), draw);
    }

    /// One line of text, whose baseline passes through the point.
    pub fn text(&mut self, class: &str, (x, y): Point, text: &str) {
        let text = escape_html(text);
        self.push(format!(
            r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#
        ));
    }

    /// A circle round the point.
    pub fn circle(&mut self, class: &str, (x, y): Point, radius: f64) {
        self.push(format!(
            r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#
        ));
    }

    /// Marks the point that the current step is about, whose own mark has this radius.
    pub fn halo(&mut self, centre: Point, radius: f64) {
        self.circle("halo", centre, radius + 8.0);
    }

    /// A line through the points, in their order.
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
        let mut path = String::new();
        for ((left, top), (right, bottom)) in boxes {
            path += &format!("M{left:.1} {top:.1}H{right:.1}V{bottom:.1}H{left:.1}z");
        }
        self.push(format!(r#"<path class="{class}" d="{path}"/>"#));
    }

    /// Prose below what is drawn so far.
    pub fn paragraph(&mut self, class: &str, text: &str) {
        let columns = (self.width - 2.0 * MARGIN) / CHAR_WIDTH;
        for line in textwrap::wrap(text, columns as usize) {
            let top = self.reserve(LINE_HEIGHT);
            self.text(class, (MARGIN, top + 14.0), &line);
        }
    }

    /// A legend, in a row that wraps, below what is drawn so far.
    pub fn legend(&mut self, entries: Vec<LegendEntry>) {
        const SAMPLE_LENGTH: f64 = 20.0;
        const TEXT_OFFSET: f64 = SAMPLE_LENGTH + 6.0;
        let mut x = MARGIN;
        let mut y = self.reserve(LINE_HEIGHT) + LINE_HEIGHT / 2.0;
        for LegendEntry { class, meaning } in entries {
            let width = TEXT_OFFSET + text_width(&meaning);
            if x + width > self.width - MARGIN {
                x = MARGIN;
                y = self.reserve(LINE_HEIGHT) + LINE_HEIGHT / 2.0;
            }
            self.line(&class, [(x, y), (x + SAMPLE_LENGTH, y)]);
            self.text("note", (x + TEXT_OFFSET, y + 4.0), &meaning);
            x += width + 10.0;
        }
    }

    /// The picture as SVG. Screen readers say its `title`.
    pub fn finish(self, title: &str) -> String {
        let Canvas { width, body, .. } = self;
        let height = self.height + MARGIN;
        let title = escape_html(title);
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
