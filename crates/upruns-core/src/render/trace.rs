//! What a problem records of its algorithm, for the renderers to show.

use super::canvas::Canvas;
use super::screen::Screen;

/// The longest input of which every value is drawn. Beyond it a value would get under three
/// pixels, so pictures and pages summarise the input.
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
    /// A sentence for each step, from step 0.
    pub sentences: Vec<String>,
    /// The whole answer, to be copied.
    pub answer: Vec<Vec<i64>>,
    /// The answer as it is shown, which for a long one is only its start.
    pub lines: Vec<Vec<Entry>>,
    /// Paragraphs below the answer, for the last step.
    pub closing: Vec<String>,
}

/// A part of a line of the answer, which appears at `step`.
pub enum Entry {
    /// A value of the answer, in the colour of its run or group, or else in grey.
    Number {
        value: i64,
        colour: Option<usize>,
        step: usize,
    },
    /// Stands where numbers are left out, and says how many.
    Omission { text: String, step: usize },
}

impl Entry {
    /// The step at which it appears.
    pub fn step(&self) -> usize {
        match *self {
            Entry::Number { step, .. } | Entry::Omission { step, .. } => step,
        }
    }
}

/// Draws a trace, or says that its input is empty.
pub fn draw(trace: &dyn Trace, canvas: &mut Canvas) {
    match trace.input_len() {
        0 => canvas.paragraph("note", "The input is empty, so there is nothing to draw."),
        _ => trace.draw(canvas),
    }
}

/// How many of a trace's `steps` a page takes one by one, for an input of length `len`.
pub fn steps_shown(len: usize, steps: usize) -> usize {
    if len <= DRAWN_IN_FULL {
        steps
    } else {
        steps.min(FIRST_STEPS)
    }
}
