//! What a problem records of its algorithm, for the renderers to show.

use super::canvas::Canvas;
use super::screen::Screen;

/// A longer input would leave a value under three pixels, so pictures and pages summarise it.
pub const DRAWN_IN_FULL: usize = 250;
/// How many steps a page takes through a longer input: enough to see the rule at work.
pub const FIRST_STEPS: usize = 20;

/// What an algorithm did with one input.
pub trait Trace {
    /// The number of values in the input.
    fn input_len(&self) -> usize;
    /// The problem and the size of its answer, in one line.
    fn title(&self) -> String;
    /// The problem's rule, for a reader who has not met it.
    fn rule(&self) -> String;
    /// Shows the work in a terminal.
    fn print(&self, screen: &mut Screen);
    /// Draws the work, and says at which step of a page each part appears.
    fn draw(&self, canvas: &mut Canvas);
    /// Describes the work step by step.
    fn page_text(&self) -> PageText;
}

/// What a page tells beside the picture.
pub struct PageText {
    /// One for each step, from step 0.
    pub sentences: Vec<String>,
    /// The answer, or the first lines of a long one.
    pub lines: Vec<Vec<Entry>>,
    /// Paragraphs below the answer, for the last step.
    pub closing: Vec<String>,
}

/// A part of a line of the answer, which appears at `step`.
pub enum Entry {
    Number {
        value: i64,
        colour: Option<usize>,
        step: usize,
    },
    /// Stands where numbers are left out, and says how many.
    Omission { text: String, step: usize },
}

pub fn draw(trace: &dyn Trace, canvas: &mut Canvas) {
    match trace.input_len() {
        0 => canvas.paragraph("note", "The input is empty, so there is nothing to draw."),
        _ => trace.draw(canvas),
    }
}

/// How many of a trace's `steps` a page takes one by one, for an input of length `len`.
pub fn stepped(len: usize, steps: usize) -> usize {
    if len <= DRAWN_IN_FULL {
        steps
    } else {
        steps.min(FIRST_STEPS)
    }
}
