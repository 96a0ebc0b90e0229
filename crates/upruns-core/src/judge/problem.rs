//! All that the rest of upruns may ask of a problem.

use super::facts::Facts;
use super::mistake::Mistake;
use super::shape::{Borderline, Shape};
use crate::render::Trace;
use std::io::{self, Write};
use upruns::runs::Ties;
use upruns_text::{Input, Machine, ReadError};

/// A problem whose input is a list of integers, and whose answer is lines of integers.
///
/// Where a method takes `values`, they come from [`Problem::read`] or from a [`Shape`].
pub trait Problem: Sync {
    /// Its statement, limits and scoring.
    fn facts(&self) -> &'static Facts;

    /// The families of inputs that tests are made from. The plainest come first, since
    /// a test run reports the first that fails.
    fn shapes(&self) -> &'static [Shape];

    /// The one of them that lies at the edge of the scoring groups for special values.
    fn borderline(&self) -> &'static Borderline;

    /// The tests of `upruns package`: for each scoring group, the names of shapes with their
    /// lengths, which are cut to the largest N. A group also counts the tests of the groups within
    /// it. There may be 30 in all, since the judge Hydro limits their total time.
    fn package_cases(&self) -> &'static [&'static [(&'static str, usize)]];

    /// The mistakes that people are known to make.
    fn mistakes(&self) -> &'static [Mistake];

    /// Reads an input as people save it, and refuses one that has no answer.
    fn read(&self, machine: Machine, input: Input) -> Result<Vec<i64>, ReadError>;

    /// The lines of the right answer, by the plain algorithm.
    fn answer(&self, values: &[i64]) -> Vec<Vec<i64>>;

    /// Reads and solves an input by the tuned algorithm.
    fn solve(
        &self,
        machine: Machine,
        input: Input,
        ties: Ties,
        as_json: bool,
    ) -> Result<WriteAnswer, ReadError>;

    /// The plainest fault of an `output` that first differs from the answer on `line`.
    fn diagnose(&self, values: &[i64], output: &[Number], line: usize) -> Diagnosis;

    /// What the plain algorithm does with an input, step by step.
    fn trace(&self, values: Vec<i64>, ties: Ties) -> Box<dyn Trace>;

    /// The tuned algorithm, as one Rust file for a judge.
    fn tuned_submission(&self) -> String;

    /// The shape with this name.
    fn shape(&self, name: &str) -> Option<&'static Shape> {
        self.shapes().iter().find(|shape| shape.name == name)
    }
}

/// A function that writes an answer that has been found. Finding it comes first, so that a refused
/// input opens no output file.
pub type WriteAnswer = Box<dyn FnOnce(&mut (dyn Write + Send)) -> io::Result<()>>;

/// An integer of an output, with its line from 1.
pub struct Number {
    pub line: usize,
    pub value: i64,
}

/// The name of an output's fault, which is part of the JSON forms, and a sentence on it.
pub type Diagnosis = (&'static str, String);
