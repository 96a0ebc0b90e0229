//! Why an answer is what it is: one trace of the library's algorithm, drawn three ways.
//!
//! `dictator` and `meow` each record a trace and say what to show of it. `screen` lays that out
//! for a terminal, `canvas` and `chart` as SVG, and `page` as HTML; these know neither problem.

mod canvas;
mod chart;
mod dictator;
mod meow;
mod page;
mod screen;
mod words;

use crate::judge::Problem;
use crate::judge::problem::permutation;
use canvas::{Canvas, Use};
use page::Story;
use screen::Screen;
use upruns::queue::Permutation;
use upruns::runs::Ties;

/// Fits the column of a README unscaled.
const PICTURE_WIDTH: f64 = 800.0;
/// A longer input would leave a value under three pixels, so pictures and pages summarise it.
const DRAWN_IN_FULL: usize = 250;
/// How many steps a page takes through a longer input: enough to see the rule at work.
const FIRST_STEPS: usize = 20;

/// What an algorithm did with one input.
trait Trace {
    /// The number of values in the input.
    fn len(&self) -> usize;
    /// The problem and the size of its answer, in one line.
    fn title(&self) -> String;
    /// The problem's rule, for a reader who has not met it.
    fn rule(&self) -> String;
    /// Shows the work in a terminal.
    fn print(&self, screen: &mut Screen);
    /// Draws the work, and says at which step of the story each part appears.
    fn draw(&self, canvas: &mut Canvas);
    /// Tells the work step by step.
    fn story(&self) -> Story;
}

/// The reasons for one answer, ready to be drawn.
pub struct Explanation(Box<dyn Trace>);

impl Explanation {
    pub fn dictator(values: Vec<i64>, ties: Ties) -> Self {
        Self(Box::new(dictator::Sweep::new(values, ties)))
    }

    pub fn meow(times: Permutation) -> Self {
        Self(Box::new(meow::Greedy::new(times)))
    }

    /// At most 200 lines of at most `width` columns, styled for `anstream`.
    pub fn text(&self, width: usize) -> String {
        let mut screen = Screen::new(width, self.0.len());
        screen.heading(&self.0.title());
        screen.paragraph(&self.0.rule());
        if self.0.len() > 0 {
            self.0.print(&mut screen);
        }
        screen.finish()
    }

    /// A picture that stands alone, on a light or a dark background.
    pub fn svg(&self) -> String {
        let title = self.0.title();
        let mut canvas = Canvas::new(PICTURE_WIDTH, Use::Still);
        canvas.paragraph("title", &title);
        draw(&*self.0, &mut canvas);
        canvas.finish(&title)
    }

    /// A page that steps through the trace, and needs no other file.
    pub fn html(&self, input_name: &str) -> String {
        page::render(&*self.0, input_name)
    }
}

fn draw(trace: &dyn Trace, canvas: &mut Canvas) {
    match trace.len() {
        0 => canvas.paragraph("note", "The input is empty, so there is nothing to draw."),
        _ => trace.draw(canvas),
    }
}

/// How many of a trace's `steps` a page takes one by one, for an input of length `len`.
fn stepped(len: usize, steps: usize) -> usize {
    if len <= DRAWN_IN_FULL {
        steps
    } else {
        steps.min(FIRST_STEPS)
    }
}

/// [`Explanation::text`] under the contest's rule.
///
/// # Panics
///
/// If the problem is meow and `values` is no permutation.
pub fn text(problem: Problem, values: &[i64], width: usize) -> String {
    let explanation = match problem {
        Problem::Dictator => Explanation::dictator(values.to_vec(), Ties::Apart),
        Problem::Meow => Explanation::meow(permutation(values)),
    };
    explanation.text(width)
}
